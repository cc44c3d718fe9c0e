//! The mouse.

use owlet_browser::{Button, Press};

use super::prelude::*;

pub fn register(tools: &mut Registry) {
    tools.add::<Click>().add::<DoubleClick>().add::<RightClick>().add::<Hover>();
}

/// Clicks an element, scrolling to it first, and waits for what the click sets off. `effect` says
/// what happened. Fails if the element is hidden, disabled or covered.
#[derive(Deserialize, ToSchema)]
struct Click {
    /// A handle from browser_observe, such as b12, or any other selector.
    selector: Selector,
    /// Keep the button down for this long.
    hold_ms: Option<u64>,
}

impl Tool for Click {
    const SPEC: Spec = Spec::action("browser_click").for_agents(&[]);
    type On = Page;
    type Output = Done<Outcome>;

    fn waits(&self) -> Duration {
        millis(self.hold_ms, 0)
    }

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Outcome>> {
        let outcome = page.click(&self.selector, Press::Single(self.waits())).await?;
        Ok(done_with(format!("Clicked {}", self.selector), outcome))
    }
}

/// Double-clicks an element.
#[derive(Deserialize, ToSchema)]
struct DoubleClick {
    /// A handle from browser_observe, such as b12, or any other selector.
    selector: Selector,
}

impl Tool for DoubleClick {
    const SPEC: Spec = Spec::action("browser_double_click");
    type On = Page;
    type Output = Done<Outcome>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Outcome>> {
        let outcome = page.click(&self.selector, Press::Of(Button::Left, 2)).await?;
        Ok(done_with(format!("Double-clicked {}", self.selector), outcome))
    }
}

/// Right-clicks an element, which opens the page's own context menu if it has one.
#[derive(Deserialize, ToSchema)]
struct RightClick {
    /// A handle from browser_observe, such as b12, or any other selector.
    selector: Selector,
}

impl Tool for RightClick {
    const SPEC: Spec = Spec::action("browser_right_click");
    type On = Page;
    type Output = Done<Outcome>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Outcome>> {
        let outcome = page.click(&self.selector, Press::Of(Button::Right, 1)).await?;
        Ok(done_with(format!("Right-clicked {}", self.selector), outcome))
    }
}

/// Moves the pointer onto an element and leaves it there, to open a menu or tooltip.
#[derive(Deserialize, ToSchema)]
struct Hover {
    /// A handle from browser_observe, such as b12, or any other selector.
    selector: Selector,
    /// Milliseconds to stay before returning.
    duration: Option<u64>,
}

impl Tool for Hover {
    const SPEC: Spec = Spec::action("browser_hover").for_agents(&[]);
    type On = Page;
    type Output = Done<Outcome>;

    fn waits(&self) -> Duration {
        millis(self.duration, 0)
    }

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Outcome>> {
        let outcome = page.hover(&self.selector, self.waits()).await?;
        Ok(done_with(format!("Hovering over {}", self.selector), outcome))
    }
}
