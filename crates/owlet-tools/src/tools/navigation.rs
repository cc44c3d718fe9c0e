//! Loading pages, and moving through history.

use owlet_browser::{Arrival, PageInfo, WaitUntil};

use super::{prelude::*, tabs::activate_tab};

pub fn register(tools: &mut Registry) {
    tools
        .add::<Navigate>()
        .add::<Reload>()
        .add::<GoBack>()
        .add::<GoForward>()
        .add::<CanGoBack>()
        .add::<CanGoForward>()
        .add::<SetContent>()
        .add::<GetPageInfo>();
}

/// Opens a URL in the active tab. Call browser_observe next, or pass `observe:true`.
#[derive(Deserialize, ToSchema)]
struct Navigate {
    /// An http, https or data URL, or about:blank.
    url: Option<String>,
    /// Instead of a URL.
    action: Option<Move>,
    /// By default, the active tab.
    tab_id: Option<String>,
    /// By default: until the page has rendered, without failing if it is slow.
    wait_until: Option<WaitUntil>,
    /// Milliseconds; 30000 by default.
    timeout: Option<u64>,
}

impl Tool for Navigate {
    const SPEC: Spec = Spec::action("browser_navigate")
        .needs_one_of(&["url", "action"])
        .for_agents(&["url"])
        .leaves_page();
    type On = Page;
    type Output = Done<Arrival>;

    fn waits(&self) -> Duration {
        millis(self.timeout, 0)
    }

    async fn run(self, page: &Page, call: &Call) -> Result<Done<Arrival>> {
        let (until, limit) = (self.wait_until, call.timeout(self.timeout, 30_000));
        let page = activate_tab(page, self.tab_id.as_deref()).await?;
        Ok(arrived(match (self.url, self.action) {
            (Some(url), None) => page.navigate(&call.page_url(&url).await?, until, limit).await?,
            (None, Some(Move::Back)) => page.step(-1, until, limit).await?,
            (None, Some(Move::Forward)) => page.step(1, until, limit).await?,
            (None, Some(Move::Reload)) => {
                page.reload_if_lost().await?;
                page.reload(false, until, limit).await?
            }
            _ => {
                return Err(ToolError::invalid("action", "give a url or an action, not both"));
            }
        }))
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Move {
    Back,
    Forward,
    Reload,
}

fn arrived(arrival: Arrival) -> Done<Arrival> {
    let message = match (&arrival.download, arrival.settled) {
        (Some(_), _) => "The URL is a download; the page is as it was",
        _ if arrival.dialog.as_ref().is_some_and(|it| it.accepted.is_none()) => {
            "A dialog is holding up the page; call browser_handle_dialog"
        }
        (_, false) => "The page is still loading",
        _ => "Loaded the page",
    };
    done_with(message, arrival)
}

/// Loads the current page again.
#[derive(Deserialize, ToSchema)]
struct Reload {
    ignore_cache: Option<bool>,
    /// By default: until the page has rendered, without failing if it is slow.
    wait_until: Option<WaitUntil>,
    /// Milliseconds; 30000 by default.
    timeout: Option<u64>,
}

impl Tool for Reload {
    const SPEC: Spec = Spec::action("browser_reload");
    type On = Page;
    type Output = Done<Arrival>;

    fn waits(&self) -> Duration {
        millis(self.timeout, 0)
    }

    async fn run(self, page: &Page, call: &Call) -> Result<Done<Arrival>> {
        Ok(arrived(
            page.reload(
                self.ignore_cache == Some(true),
                self.wait_until,
                call.timeout(self.timeout, 30_000),
            )
            .await?,
        ))
    }
}

/// Goes one step back in the tab's history.
#[derive(Deserialize, ToSchema)]
struct GoBack {
    /// By default: until the page has rendered, without failing if it is slow.
    wait_until: Option<WaitUntil>,
    /// Milliseconds; 30000 by default.
    timeout: Option<u64>,
}

impl Tool for GoBack {
    const SPEC: Spec = Spec::action("browser_go_back").leaves_page().for_agents(&[]);
    type On = Page;
    type Output = Done<Arrival>;

    fn waits(&self) -> Duration {
        millis(self.timeout, 0)
    }

    async fn run(self, page: &Page, call: &Call) -> Result<Done<Arrival>> {
        Ok(arrived(page.step(-1, self.wait_until, call.timeout(self.timeout, 30_000)).await?))
    }
}

/// Goes one step forward in the tab's history.
#[derive(Deserialize, ToSchema)]
struct GoForward {
    /// By default: until the page has rendered, without failing if it is slow.
    wait_until: Option<WaitUntil>,
    /// Milliseconds; 30000 by default.
    timeout: Option<u64>,
}

impl Tool for GoForward {
    const SPEC: Spec = Spec::action("browser_go_forward").leaves_page();
    type On = Page;
    type Output = Done<Arrival>;

    fn waits(&self) -> Duration {
        millis(self.timeout, 0)
    }

    async fn run(self, page: &Page, call: &Call) -> Result<Done<Arrival>> {
        Ok(arrived(page.step(1, self.wait_until, call.timeout(self.timeout, 30_000)).await?))
    }
}

/// Whether there is a page to go back to.
#[derive(Deserialize, ToSchema)]
struct CanGoBack {}

impl Tool for CanGoBack {
    const SPEC: Spec = Spec::new("browser_can_go_back");
    type On = Page;
    type Output = bool;

    async fn run(self, page: &Page, _: &Call) -> Result<bool> {
        Ok(page.info().await?.can_go_back)
    }
}

/// Whether there is a page to go forward to.
#[derive(Deserialize, ToSchema)]
struct CanGoForward {}

impl Tool for CanGoForward {
    const SPEC: Spec = Spec::new("browser_can_go_forward");
    type On = Page;
    type Output = bool;

    async fn run(self, page: &Page, _: &Call) -> Result<bool> {
        Ok(page.info().await?.can_go_forward)
    }
}

/// Replaces the document with this HTML. The URL stays.
#[derive(Deserialize, ToSchema)]
struct SetContent {
    html: String,
}

impl Tool for SetContent {
    const SPEC: Spec = Spec::action("browser_set_content");
    type On = Page;
    type Output = Done<Outcome>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Outcome>> {
        Ok(done_with("Set the content", page.set_content(&self.html).await?))
    }
}

/// The active tab's URL and title, and whether it can go back or forward.
#[derive(Deserialize, ToSchema)]
struct GetPageInfo {}

impl Tool for GetPageInfo {
    const SPEC: Spec = Spec::new("browser_get_page_info");
    type On = Page;
    type Output = PageInfo;

    async fn run(self, page: &Page, _: &Call) -> Result<PageInfo> {
        Ok(page.info().await?)
    }
}
