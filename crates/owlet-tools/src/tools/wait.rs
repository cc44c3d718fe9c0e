//! Waiting. Actions and observations wait by themselves, so these are for what comes later.

use owlet_browser::Presence;
use owlet_net::UrlPattern;

use super::prelude::*;

pub fn register(tools: &mut Registry) {
    tools
        .add::<Wait>()
        .add::<WaitForSelector>()
        .add::<WaitForText>()
        .add::<WaitForNetworkIdle>()
        .add::<WaitForFunction>()
        .add::<WaitForUrl>();
}

/// Pauses for a fixed time. In step mode, it skips that much of the page's time.
#[derive(Deserialize, ToSchema)]
struct Wait {
    /// Milliseconds.
    timeout: u64,
}

impl Tool for Wait {
    const SPEC: Spec = Spec::new("browser_wait").paced(Pace::Turn);
    type On = Page;
    type Output = Done;

    fn waits(&self) -> Duration {
        Duration::from_millis(self.timeout)
    }

    async fn run(self, page: &Page, _: &Call) -> Result<Done> {
        if page.context().is_stepped() {
            page.fast_forward(self.waits()).await?;
        } else {
            tokio::time::sleep(self.waits()).await;
        }
        Ok(done(format!("Waited {} ms", self.timeout)))
    }
}

/// Waits until an element is visible, or in another state.
#[derive(Deserialize, ToSchema)]
struct WaitForSelector {
    selector: Selector,
    state: Option<Presence>,
    /// Milliseconds; 5000 by default.
    timeout: Option<u64>,
}

impl Tool for WaitForSelector {
    const SPEC: Spec = Spec::action("browser_wait_for_selector");
    type On = Page;
    type Output = Done;

    fn waits(&self) -> Duration {
        millis(self.timeout, 0)
    }

    async fn run(self, page: &Page, call: &Call) -> Result<Done> {
        page.wait_for_selector(
            &self.selector,
            self.state.unwrap_or_default(),
            call.timeout(self.timeout, 5_000),
        )
        .await?;
        Ok(done(format!("Waited for {}", self.selector)))
    }
}

/// Waits until the page shows a text.
#[derive(Deserialize, ToSchema)]
struct WaitForText {
    text: String,
    /// Look only in this element.
    selector: Option<Selector>,
    /// Milliseconds; 10000 by default.
    timeout: Option<u64>,
}

impl Tool for WaitForText {
    const SPEC: Spec = Spec::action("browser_wait_for_text").for_agents(&["timeout"]);
    type On = Page;
    type Output = Done;

    fn waits(&self) -> Duration {
        millis(self.timeout, 0)
    }

    async fn run(self, page: &Page, call: &Call) -> Result<Done> {
        page.wait_for_text(&self.text, self.selector.as_ref(), call.timeout(self.timeout, 10_000))
            .await?;
        Ok(done("The text is there"))
    }
}

/// Waits until no request has begun or ended for a while. Returns at once if that is so already.
#[derive(Deserialize, ToSchema)]
struct WaitForNetworkIdle {
    /// Milliseconds of quiet; 500 by default.
    idle_time: Option<u64>,
    /// Milliseconds; 30000 by default.
    timeout: Option<u64>,
}

impl Tool for WaitForNetworkIdle {
    const SPEC: Spec = Spec::new("browser_wait_for_network_idle").paced(Pace::Running);
    type On = Page;
    type Output = Done;

    fn waits(&self) -> Duration {
        millis(self.timeout, 0)
    }

    async fn run(self, page: &Page, call: &Call) -> Result<Done> {
        page.wait_for_network_idle(millis(self.idle_time, 500), call.timeout(self.timeout, 30_000))
            .await?;
        Ok(done("The network is idle"))
    }
}

/// Waits until JavaScript gives a truthy value.
#[derive(Deserialize, ToSchema)]
struct WaitForFunction {
    /// An expression, a body with `return`, or a function.
    js_function: String,
    /// Milliseconds between tries; 16 by default.
    polling: Option<u64>,
    /// Milliseconds; 30000 by default.
    timeout: Option<u64>,
}

impl Tool for WaitForFunction {
    const SPEC: Spec = Spec::new("browser_wait_for_function").paced(Pace::Running);
    type On = Page;
    type Output = Done<Truthy>;

    fn waits(&self) -> Duration {
        millis(self.timeout, 0)
    }

    async fn run(self, page: &Page, call: &Call) -> Result<Done<Truthy>> {
        let every = millis(self.polling.map(|ms| ms.clamp(1, 60_000)), 16);
        let value = page
            .wait_for_function(&self.js_function, every, call.timeout(self.timeout, 30_000))
            .await?;
        Ok(done_with("The condition holds", Truthy { value }))
    }
}

#[derive(Serialize, ToSchema)]
struct Truthy {
    value: Value,
}

/// Waits until the tab's URL matches.
#[derive(Deserialize, ToSchema)]
struct WaitForUrl {
    /// Part of the URL, or a glob for all of it if it holds `*`.
    url_pattern: Option<String>,
    /// The same as `url_pattern`.
    url: Option<String>,
    /// Read the pattern as a glob even without `*`.
    is_regex: Option<bool>,
    /// Milliseconds; 30000 by default.
    timeout: Option<u64>,
}

impl Tool for WaitForUrl {
    const SPEC: Spec = Spec::new("browser_wait_for_url").paced(Pace::Running);
    type On = Page;
    type Output = Done<Reached>;

    fn waits(&self) -> Duration {
        millis(self.timeout, 0)
    }

    async fn run(self, page: &Page, call: &Call) -> Result<Done<Reached>> {
        let limit = call.timeout(self.timeout, 30_000);
        let pattern =
            self.url_pattern.or(self.url).ok_or_else(|| ToolError::needs("url_pattern"))?;
        let read = if self.is_regex == Some(true) { UrlPattern::glob } else { UrlPattern::new };
        let pattern = read(&pattern).map_err(|why| ToolError::invalid("url_pattern", why))?;
        let url = page.wait_for_url(|url| pattern.matches(url), limit).await?;
        Ok(done_with("The URL matches", Reached { url }))
    }
}

#[derive(Serialize, ToSchema)]
struct Reached {
    url: String,
}
