//! Mouse and keyboard, by coordinates.

use owlet_browser::{Button, Chord, Press, Stroke};

use crate::{
    prelude::*,
    tools::{capture::Style, tabs::activate_tab},
};

const MOST_IN_A_CALL: usize = 3;

pub fn register(tools: &mut Registry) {
    tools.add::<Action>().add::<Scroll>().add::<Slider>();
}

fn require_few<T>(name: &str, items: &[T]) -> Result<()> {
    let is_few = (1..=MOST_IN_A_CALL).contains(&items.len());
    is_few.ok_or_else(|| ToolError::invalid(name, format!("give 1 to {MOST_IN_A_CALL}")))
}

/// Does 1 to 3 mouse and keyboard actions in order, such as click, type and ENTER, and waits for
/// what each sets off. Points are pixels of the screenshot.
#[derive(Deserialize, ToSchema)]
struct Action {
    actions: Vec<Input>,
    /// How the returned picture is made, in step mode.
    screenshot: Option<Style>,
    /// By default, the active tab.
    tab_id: Option<String>,
}

#[derive(Deserialize, ToSchema)]
struct Input {
    r#type: Kind,
    /// For mouse_click and mouse_hover.
    x: Option<f64>,
    y: Option<f64>,
    /// left by default.
    button: Option<Button>,
    /// 1 to 3.
    click_count: Option<u8>,
    /// For keyboard_type, which types at the caret.
    text: Option<String>,
    /// For keyboard_press: a character, or ENTER, TAB, ESCAPE, BACKSPACE, ARROWDOWN and so on.
    key: Option<String>,
    /// For keyboard_press; press by default.
    action: Option<Stroke>,
    /// Held meanwhile: SHIFT, CONTROL, ALT or META.
    modifiers: Option<Vec<String>>,
    /// For mouse_drag.
    start_x: Option<f64>,
    start_y: Option<f64>,
    end_x: Option<f64>,
    end_y: Option<f64>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Kind {
    MouseClick,
    MouseHover,
    MouseDrag,
    KeyboardType,
    KeyboardPress,
}

/// An input with all that its kind needs.
enum Checked {
    Click(Selector, Press),
    Hover(Selector),
    Drag(Selector, Selector),
    Type(String),
    Press(Chord, Stroke),
}

fn given<T>(value: Option<T>, name: &str) -> Result<T> {
    value.ok_or_else(|| ToolError::needs(name))
}

impl Input {
    /// Also the keys to hold around it.
    fn check(self) -> Result<(Checked, Option<Chord>)> {
        let modifiers = self.modifiers.unwrap_or_default();
        let point =
            || Ok::<_, ToolError>(Selector::Point(given(self.x, "x")?, given(self.y, "y")?));
        let checked = match self.r#type {
            Kind::MouseClick => {
                let count = Some(self.click_count.unwrap_or(1)).filter(|it| (1..=3).contains(it));
                let count =
                    count.ok_or_else(|| ToolError::invalid("click_count", "it must be 1 to 3"))?;
                Checked::Click(point()?, Press::Of(self.button.unwrap_or_default(), count))
            }
            Kind::MouseHover => Checked::Hover(point()?),
            Kind::MouseDrag => Checked::Drag(
                Selector::Point(given(self.start_x, "start_x")?, given(self.start_y, "start_y")?),
                Selector::Point(given(self.end_x, "end_x")?, given(self.end_y, "end_y")?),
            ),
            Kind::KeyboardType => Checked::Type(given(self.text, "text")?),
            Kind::KeyboardPress => {
                // Every key's name is in capitals, so A is not shifted.
                let keys = [modifiers, vec![given(self.key, "key")?.to_lowercase()]].concat();
                return Ok((
                    Checked::Press(Chord::parse(&keys.join("+"))?, self.action.unwrap_or_default()),
                    None,
                ));
            }
        };
        let held = (!modifiers.is_empty()).then(|| Chord::parse(&modifiers.join("+")));
        Ok((checked, held.transpose()?))
    }
}

impl Checked {
    async fn perform(&self, page: &Page) -> owlet_browser::Result<Outcome> {
        match self {
            Self::Click(point, press) => page.click(point, *press).await,
            Self::Hover(point) => page.hover(point, Duration::ZERO).await,
            Self::Drag(from, to) => page.drag(from, &[], to).await,
            Self::Type(text) => page.type_text(None, text).await,
            Self::Press(chord, stroke) => page.strike(chord, *stroke).await,
        }
    }
}

impl Tool for Action {
    const SPEC: Spec = Spec::action("browser_action");
    type On = Page;
    type Output = Done<Outcome>;

    async fn run(self, page: &Page, call: &Call) -> Result<Done<Outcome>> {
        require_few("actions", &self.actions)?;
        let inputs = self.actions.into_iter().map(Input::check).collect::<Result<Vec<_>>>()?;
        let context = activate_tab(page, self.tab_id.as_deref()).await?.context().clone();
        call.framing.get_or_init(|| self.screenshot.unwrap_or_default().framing(page));
        let (mut outcome, mut count) = (Outcome::default(), 0);
        for (input, held) in &inputs {
            // An earlier one may have opened a tab.
            let page = context.page().await?;
            let partly = |cause: owlet_browser::Error| ToolError::Partly {
                cause: Box::new(cause.into()),
                report: json!({ "actions_done": count }),
            };
            outcome.absorb(
                page.holding(held.as_ref(), Box::pin(input.perform(&page)))
                    .await
                    .map_err(partly)?,
            );
            count += 1;
            if context.pending_dialog().is_some() {
                break;
            }
        }
        let cut = if count < inputs.len() { "; a dialog stopped the rest" } else { "" };
        Ok(done_with(format!("Did {count} of {} actions{cut}", inputs.len()), outcome))
    }
}

/// Turns the mouse wheel over a point, which scrolls the pane that is there.
#[derive(Deserialize, ToSchema)]
struct Scroll {
    x: f64,
    y: f64,
    /// Pixels; positive is to the right.
    delta_x: Option<f64>,
    /// Pixels; positive is down.
    delta_y: Option<f64>,
    /// 1 to 3 turns, instead of the deltas.
    scrolls: Option<Vec<WheelTurn>>,
    /// By default, the active tab.
    tab_id: Option<String>,
}

#[derive(Deserialize, ToSchema)]
struct WheelTurn {
    delta_px: f64,
    direction: Axis,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Axis {
    X,
    Y,
}

impl Tool for Scroll {
    const SPEC: Spec =
        Spec::action("browser_scroll").needs_one_of(&["delta_y", "delta_x", "scrolls"]);
    type On = Page;
    type Output = Done<Outcome>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Outcome>> {
        let along = |turn: WheelTurn| match turn.direction {
            Axis::X => (turn.delta_px, 0.0),
            Axis::Y => (0.0, turn.delta_px),
        };
        let deltas = match (self.scrolls, self.delta_x, self.delta_y) {
            (Some(turns), ..) => turns.into_iter().map(along).collect(),

            (None, x, y) => vec![(x.unwrap_or(0.0), y.unwrap_or(0.0))],
        };
        require_few("scrolls", &deltas)?;
        let page = activate_tab(page, self.tab_id.as_deref()).await?;
        let mut outcome = Outcome::default();
        for delta in deltas {
            outcome.absorb(page.wheel((self.x, self.y), delta).await?);
        }
        Ok(done_with("Turned the wheel", outcome))
    }
}

/// Drags a slider's thumb to where a value lies on its track. Horizontal takes y, x_start, x_end and
/// current_x; vertical takes x, y_start, y_end and current_y. The track's start stands for `min`.
#[derive(Deserialize, ToSchema)]
struct Slider {
    orientation: Orientation,
    min: f64,
    max: f64,
    target_value: f64,
    y: Option<f64>,
    x_start: Option<f64>,
    x_end: Option<f64>,
    current_x: Option<f64>,
    x: Option<f64>,
    y_start: Option<f64>,
    y_end: Option<f64>,
    current_y: Option<f64>,
    /// By default, the active tab.
    tab_id: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Orientation {
    Horizontal,
    Vertical,
}

impl Tool for Slider {
    const SPEC: Spec = Spec::action("browser_slider");
    type On = Page;
    type Output = Done<Outcome>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Outcome>> {
        let share = (self.target_value - self.min) / (self.max - self.min);
        if !(0.0..=1.0).contains(&share) {
            return Err(ToolError::invalid(
                "target_value",
                "it must lie between min and max, which must differ",
            ));
        }
        let place = |start: f64, end: f64| start + (end - start) * share;
        let (from, to) = match self.orientation {
            Orientation::Horizontal => {
                let y = given(self.y, "y")?;
                let x = place(given(self.x_start, "x_start")?, given(self.x_end, "x_end")?);
                (Selector::Point(given(self.current_x, "current_x")?, y), Selector::Point(x, y))
            }
            Orientation::Vertical => {
                let x = given(self.x, "x")?;
                let y = place(given(self.y_start, "y_start")?, given(self.y_end, "y_end")?);
                (Selector::Point(x, given(self.current_y, "current_y")?), Selector::Point(x, y))
            }
        };
        let outcome =
            activate_tab(page, self.tab_id.as_deref()).await?.drag_at_once(&from, &to).await?;
        Ok(done_with(format!("Dragged from {from} to {to}"), outcome))
    }
}
