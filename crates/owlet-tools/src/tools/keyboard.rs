//! Typing and key presses.

use owlet_browser::{Chord, Focus};

use super::prelude::*;

pub fn register(tools: &mut Registry) {
    tools
        .add::<Type>()
        .add::<ClearInput>()
        .add::<PressKey>()
        .add::<KeyboardCombo>()
        .add::<TakeFocus>()
        .add::<Blur>()
        .add::<SelectAll>();
}

/// Types at the end of a field, keeping what it holds; browser_clear_input empties it. Dates and
/// times take their ISO form. Fails if the field does not take the text.
#[derive(Deserialize, ToSchema)]
struct Type {
    /// A handle such as x27, or any other selector. By default, the focused element.
    selector: Option<Selector>,
    text: String,
}

impl Tool for Type {
    const SPEC: Spec = Spec::action("browser_type").for_agents(&["selector"]);
    type On = Page;
    type Output = Done<Outcome>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Outcome>> {
        let outcome = page.type_text(self.selector.as_ref(), &self.text).await?;
        Ok(done_with("Typed the text", outcome))
    }
}

/// Empties a field.
#[derive(Deserialize, ToSchema)]
struct ClearInput {
    /// A handle from browser_observe, such as x27, or any other selector.
    selector: Selector,
}

impl Tool for ClearInput {
    const SPEC: Spec = Spec::action("browser_clear_input").for_agents(&[]);
    type On = Page;
    type Output = Done<Outcome>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Outcome>> {
        Ok(done_with(
            format!("Cleared {}", self.selector),
            page.replace_text(&self.selector, "").await?,
        ))
    }
}

/// Presses a key in the focused element.
#[derive(Deserialize, ToSchema)]
struct PressKey {
    /// One character, a name such as Enter, Tab, Escape or ArrowDown, or a chord such as Ctrl+A.
    key: String,
    /// Keys to hold: Control, Shift, Alt or Meta.
    modifiers: Option<Vec<String>>,
}

impl Tool for PressKey {
    const SPEC: Spec = Spec::action("browser_press_key").for_agents(&[]);
    type On = Page;
    type Output = Done<Outcome>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Outcome>> {
        let keys = [self.modifiers.unwrap_or_default(), vec![self.key]].concat();
        Ok(done_with("Pressed the key", page.press_key(&Chord::parse(&keys.join("+"))?).await?))
    }
}

/// Presses a key while holding modifiers.
#[derive(Deserialize, ToSchema)]
struct KeyboardCombo {
    /// Such as Ctrl+A or Shift+Tab.
    combo: String,
}

impl Tool for KeyboardCombo {
    const SPEC: Spec = Spec::action("browser_keyboard_combo");
    type On = Page;
    type Output = Done<Outcome>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Outcome>> {
        Ok(done_with("Pressed the keys", page.press_key(&Chord::parse(&self.combo)?).await?))
    }
}

/// Gives an element the keyboard, without clicking it.
#[derive(Deserialize, ToSchema)]
struct TakeFocus {
    /// A handle from browser_observe, such as b12, or any other selector.
    selector: Selector,
}

impl Tool for TakeFocus {
    const SPEC: Spec = Spec::action("browser_focus");
    type On = Page;
    type Output = Done<Outcome>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Outcome>> {
        let outcome = page.change_focus(&self.selector, Focus::Focus).await?;
        Ok(done_with(format!("Focused {}", self.selector), outcome))
    }
}

/// Takes the keyboard from an element, which makes many forms check it.
#[derive(Deserialize, ToSchema)]
struct Blur {
    /// A handle from browser_observe, such as b12, or any other selector.
    selector: Selector,
}

impl Tool for Blur {
    const SPEC: Spec = Spec::action("browser_blur");
    type On = Page;
    type Output = Done<Outcome>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Outcome>> {
        let outcome = page.change_focus(&self.selector, Focus::Blur).await?;
        Ok(done_with(format!("Left {}", self.selector), outcome))
    }
}

/// Selects all the text of a field or any other element.
#[derive(Deserialize, ToSchema)]
struct SelectAll {
    /// A handle from browser_observe, such as b12, or any other selector.
    selector: Selector,
}

impl Tool for SelectAll {
    const SPEC: Spec = Spec::action("browser_select_all");
    type On = Page;
    type Output = Done<Outcome>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Outcome>> {
        let outcome = page.change_focus(&self.selector, Focus::Select).await?;
        Ok(done_with(format!("Selected the text of {}", self.selector), outcome))
    }
}
