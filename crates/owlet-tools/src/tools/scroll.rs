//! Scrolling.

use super::prelude::*;

pub fn register(tools: &mut Registry) {
    tools.add::<ScrollBy>().add::<ScrollToTop>().add::<ScrollToBottom>().add::<ScrollToElement>();
}

#[derive(Serialize, ToSchema)]
struct Scrolled {
    #[serde(flatten)]
    outcome: Outcome,
    /// Pixels really moved.
    scrolled_x: i64,
    scrolled_y: i64,
}

/// Further than any page is long.
const ALL_THE_WAY: f64 = 1e9;

async fn scroll(page: &Page, within: Option<Selector>, x: f64, y: f64) -> Result<Done<Scrolled>> {
    let (outcome, (scrolled_x, scrolled_y)) = page.scroll_by(within.as_ref(), x, y).await?;
    let message = if (scrolled_x, scrolled_y) == (0, 0) {
        "There is no further to scroll that way"
    } else {
        "Scrolled"
    };
    Ok(done_with(message, Scrolled { outcome, scrolled_x, scrolled_y }))
}

/// Scrolls the page, or its main pane if the page itself does not scroll, and waits for content
/// that this loads.
#[derive(Deserialize, ToSchema)]
struct ScrollBy {
    /// Pixels down; negative is up.
    y: Option<f64>,
    /// Pixels right.
    x: Option<f64>,
    /// Scroll this pane, or the one that holds this element.
    selector: Option<Selector>,
}

impl Tool for ScrollBy {
    const SPEC: Spec = Spec::action("browser_scroll_by").for_agents(&["y", "selector"]);
    type On = Page;
    type Output = Done<Scrolled>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Scrolled>> {
        scroll(page, self.selector, self.x.unwrap_or(0.0), self.y.unwrap_or(0.0)).await
    }
}

/// Scrolls to the top of the page, or of a pane.
#[derive(Deserialize, ToSchema)]
struct ScrollToTop {
    /// The pane, or an element in it.
    selector: Option<Selector>,
}

impl Tool for ScrollToTop {
    const SPEC: Spec = Spec::action("browser_scroll_to_top");
    type On = Page;
    type Output = Done<Scrolled>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Scrolled>> {
        scroll(page, self.selector, 0.0, -ALL_THE_WAY).await
    }
}

/// Scrolls to the bottom of the page, or of a pane.
#[derive(Deserialize, ToSchema)]
struct ScrollToBottom {
    /// The pane, or an element in it.
    selector: Option<Selector>,
}

impl Tool for ScrollToBottom {
    const SPEC: Spec = Spec::action("browser_scroll_to_bottom");
    type On = Page;
    type Output = Done<Scrolled>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Scrolled>> {
        scroll(page, self.selector, 0.0, ALL_THE_WAY).await
    }
}

/// Brings an element, or the start of a region, on screen.
#[derive(Deserialize, ToSchema)]
struct ScrollToElement {
    /// A handle from browser_observe, such as b12, or any other selector.
    selector: Selector,
}

impl Tool for ScrollToElement {
    const SPEC: Spec = Spec::action("browser_scroll_to_element");
    type On = Page;
    type Output = Done<Outcome>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Outcome>> {
        Ok(done_with(
            format!("Scrolled to {}", self.selector),
            page.scroll_to(&self.selector).await?,
        ))
    }
}
