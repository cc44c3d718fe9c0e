//! Loads pages.

use std::time::Duration;

use owlet_cdp::protocol::page::{
    NavigateParams, ReloadParams, SetDocumentContentParams, StopLoadingParams,
};
use serde::{Deserialize, Serialize};
use tokio::time::timeout;
use url::Url;
use utoipa::ToSchema;

use super::{
    Outcome, Page,
    load_failure::{explain, is_egress_failure},
};
use crate::{
    Dialog, DialogKind, Download, Error, PageTool, Result,
    context::{Frame, Moment, State, Tab},
};

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum WaitUntil {
    Commit,
    Domcontentloaded,
    Load,
    Networkidle,
    Fullscroll,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct Arrival {
    pub url: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub http_status: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status_text: Option<String>,
    /// False if the page had not loaded when the wait ended.
    pub settled: bool,
    /// The URL turned out to be a file; the page is as it was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub download: Option<Download>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dialog: Option<Dialog>,
    /// What the page offers to browser_webmcp_call_tool.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub webmcp_tools: Vec<PageTool>,
}

/// With no `wait_until`, how long a slow server is waited for before the call returns anyway.
const UNASKED_WAIT: Duration = Duration::from_secs(20);
const NETWORK_IDLE: Duration = Duration::from_millis(500);

/// A navigation that waits for its server holds up every other call, so one that fails or is
/// cancelled is stopped.
struct StopIfUnanswered<'a> {
    page: &'a Page,
    since: Moment,
    is_armed: bool,
}

impl Drop for StopIfUnanswered<'_> {
    fn drop(&mut self) {
        let Self { page, since, is_armed } = *self;
        if is_armed && page.frame(&page.tab).is_ok_and(|main| main.committed_at <= since) {
            page.session.tell(StopLoadingParams::default());
        }
    }
}

impl Page {
    pub async fn navigate(
        &self,
        url: &Url,
        until: Option<WaitUntil>,
        limit: Duration,
    ) -> Result<Arrival> {
        self.travel(url.as_str(), until, limit, async {
            let reply = self.session.send(NavigateParams::new(url.as_str())).await?;
            match reply.error_text {
                // A download, an empty answer or a refused unload leaves the page as it was.
                Some(_) if reply.is_download == Some(true) && self.read(|tab| tab.is_hidden)? => {
                    Err(failed(url.as_str(), "it is a file, and no page".to_owned()))
                }
                Some(why) if why == "net::ERR_ABORTED" && reply.is_download == Some(true) => Ok(()),
                // An error status with no body is still the server's answer.
                Some(why) if why == "net::ERR_HTTP_RESPONSE_CODE_FAILURE" => Ok(()),
                // The error page that follows has the cause.
                Some(why) if is_egress_failure(&why) => Ok(()),
                Some(why) => Err(failed(url.as_str(), explain(&why))),
                None => Ok(()),
            }
        })
        .await
    }

    pub async fn reload(
        &self,
        ignore_cache: bool,
        until: Option<WaitUntil>,
        limit: Duration,
    ) -> Result<Arrival> {
        let reload = ReloadParams { ignore_cache: Some(ignore_cache), ..Default::default() };
        let start = async { Ok(self.session.send(reload).await.map(drop)?) };
        self.travel(&self.url(), until, limit, start).await
    }

    pub(super) async fn travel(
        &self,
        url: &str,
        until: Option<WaitUntil>,
        limit: Duration,
        start: impl Future<Output = Result<()>>,
    ) -> Result<Arrival> {
        if let Some(id) =
            self.context.read(|state| Some(state.dialogs.open_in(&self.tab)?.id.clone()))
        {
            self.context.answer_dialog(&id, false, None).await?;
        }
        // If the document stays, its router's work is waited for like an action's.
        let world = self.frame(&self.tab)?.probe;
        world.iter().for_each(|world| drop(world.start("beginAction", ())));
        let action = self.action_in(world.into_iter().collect());
        let since = self.context.read(|state| state.now);
        let mut unanswered = StopIfUnanswered { page: self, since, is_armed: true };
        let journey = async {
            self.update(|tab| tab.crashed = false)?;
            self.unless_stuck(start).await?;
            self.unless_stuck(self.context.until(|state| self.has_arrived(state, since))).await?;
            let main = self.frame(&self.tab)?;
            if main.committed_at <= since {
                if self.context.read(|state| refused_to_leave(state, since)) {
                    return Err(failed(url, explain("net::ERR_ABORTED")));
                }
                return action.finish(async { Ok(()) }).await.map(|outcome| outcome.settled);
            }
            match main.failure.filter(|_| main.shows_error && main.response.is_none()) {
                Some(why) => Err(failed(url, why)),
                None => self.reach(until).await,
            }
        };
        let limit = if until.is_some() { limit } else { limit.min(UNASKED_WAIT) };
        let settled = match (timeout(limit, journey).await, until) {
            (Ok(Err(Error::DialogOpen(_))), _) | (Err(_), None) => false,
            (Ok(settled), _) => settled?,
            (Err(_), Some(_)) => {
                let has_answered = self.frame(&self.tab)?.committed_at > since;
                let goal = if has_answered { "finish loading" } else { "answer" };
                return Err(Error::NavigationTimeout {
                    url: shown(url),
                    goal,
                    ms: limit.as_millis(),
                });
            }
        };
        unanswered.is_armed = false;
        let Frame { url, response, committed_at, moved_at, .. } = self.frame(&self.tab)?;
        let response = response.filter(|_| committed_at.max(moved_at) > since);
        let (http_status, status_text) = response.map(|it| (it.status, it.status_text)).unzip();
        let (download, dialog) = self.context.read(|state| {
            (state.downloads.since(since).cloned(), state.dialogs.since(since).cloned())
        });
        let webmcp_tools = self.read(Tab::page_tools)?;
        Ok(Arrival { url, http_status, status_text, settled, download, dialog, webmcp_tools })
    }

    fn has_arrived(&self, state: &State, since: Moment) -> Option<()> {
        let (main, children) = state.tab(&self.tab)?.frames.split_first()?;
        let moved = main.committed_at > since || main.moved_at > since;
        // A step in the history may concern only a frame.
        let in_frame =
            main.navigation.is_none() && children.iter().any(|it| it.committed_at > since);
        let stayed = state.downloads.since(since).is_some() || refused_to_leave(state, since);
        (moved || in_frame || (stayed && !state.tab(&self.tab)?.is_hidden)).then_some(())
    }

    async fn reach(&self, until: Option<WaitUntil>) -> Result<bool> {
        let Some(until) = until else { return Ok(!self.ready().await?.busy) };
        let is_reached = |main: &Frame| match until {
            WaitUntil::Commit => true,
            WaitUntil::Domcontentloaded => main.parsed.is_some(),
            _ => main.loaded && main.navigation.is_none_or(|it| !it.started),
        };
        self.within(Duration::MAX, |tab| tab.frames.first().is_some_and(is_reached)).await?;
        match until {
            WaitUntil::Networkidle => self.network_idle(NETWORK_IDLE).await?,
            WaitUntil::Fullscroll => self.scroll_through().await?,
            _ => {}
        }
        Ok(true)
    }

    /// Returns once no request has begun or ended for `idle`. Event streams do not count.
    pub(super) async fn network_idle(&self, idle: Duration) -> Result<()> {
        loop {
            self.arrived(&self.tab, Duration::MAX).await?;
            let is_stream = |kind: &str| matches!(kind, "EventSource" | "Media" | "Other");
            self.within(Duration::MAX, |tab| tab.requests.values().all(|it| is_stream(&it.kind)))
                .await?;
            let last = self.read(|tab| tab.last_request_event)?;
            let left = idle.saturating_sub(last.elapsed());
            if left.is_zero() || !self.within(left, |tab| tab.last_request_event != last).await? {
                return Ok(());
            }
        }
    }

    pub async fn stop_loading(&self) -> Result<()> {
        Ok(self.session.send(StopLoadingParams::default()).await.map(drop)?)
    }

    pub async fn set_content(&self, html: &str) -> Result<Outcome> {
        if self.frame(&self.tab)?.navigation.is_some() {
            self.stop_loading().await?;
        }
        let world = self.world_now(&self.current_frame()?).await?;
        let action = self.begin_now(&world).await?;
        let write = world.session.send(SetDocumentContentParams::new(world.frame.clone(), html));
        action.finish(async { self.unless_stuck(write).await.map(drop) }).await
    }
}

fn refused_to_leave(state: &State, since: Moment) -> bool {
    state
        .dialogs
        .since(since)
        .is_some_and(|it| it.r#type == DialogKind::Beforeunload && it.accepted == Some(false))
}

fn failed(url: &str, why: String) -> Error {
    Error::Navigation { url: shown(url), why }
}

fn shown(url: &str) -> String {
    owlet_net::without_password(url).chars().take(200).collect()
}
