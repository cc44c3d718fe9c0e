//! Decides which requests the browser pauses, and answers them.

use std::{sync::Arc, time::Duration};

use base64::prelude::*;
use owlet_cdp::{
    Event, Session,
    protocol::{
        fetch::*,
        network::{
            ErrorReason, ResourceType, SetBypassServiceWorkerParams, SetCacheDisabledParams,
        },
    },
};
use owlet_net::Blocker;
use serde::Deserialize;

use super::{BlockerStats, Context, Headers, Rule, RuleAction, State, Tab, pdf};
use crate::Result;

/// How long a request is held to learn which page made it.
const PAGE_PATIENCE: Duration = Duration::from_secs(2);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Paused {
    pub request_id: String,
    /// Its id in the events of the Network domain.
    #[serde(default)]
    network_id: String,
    request: Request,
    #[serde(default)]
    frame_id: String,
    resource_type: String,
    pub response_status_code: Option<u16>,
    response_error_reason: Option<String>,
    #[serde(default)]
    pub response_headers: Vec<HeaderEntry>,
}

#[derive(Deserialize)]
struct Request {
    url: String,
    method: String,
    headers: Headers,
}

impl State {
    /// Tells a session what to pause. That costs each request a round trip, so it is as little as
    /// may be.
    pub(crate) fn intercept(
        &self,
        is_offline: bool,
        session: &Session,
    ) -> impl Future<Output = Result<()>> + use<> {
        let of_kind = |kind, stage| RequestPattern {
            url_pattern: None,
            resource_type: Some(kind),
            request_stage: Some(stage),
        };
        // In case they are PDFs.
        let documents = of_kind(ResourceType::Document, RequestStage::Response);
        // A shared worker's requests can be paused only if that was asked before its script came.
        let worker_scripts = of_kind(ResourceType::Other, RequestStage::Request);
        let must_see_all = is_offline || self.rules.apply();
        let all = (must_see_all || self.rules.blocker.is_some()).then(RequestPattern::default);
        session.tell(SetBypassServiceWorkerParams::new(must_see_all));
        session.tell(SetCacheDisabledParams::new(must_see_all));
        let patterns = Some(all.into_iter().chain([documents, worker_scripts]).collect());
        let told = session.send(EnableParams { patterns, handle_auth_requests: None });
        async { Ok(told.await.map(drop)?) }
    }

    /// The URL of the page or worker that made a request, unless that is still in doubt. The
    /// browser pauses a request, but the page's process tells of its document, so a new page's first
    /// requests can overtake the news of it. What that process has itself told of cannot.
    fn source_of(&self, paused: &Paused, tab_id: &str, session: &Session) -> Option<String> {
        let Some(tab) = self.tab(tab_id) else {
            let worker = self.workers.iter().find(|it| it.session.id() == session.id());
            return Some(worker.map_or_default(|it| it.origin.clone()));
        };
        let is_leaving = tab.frame(tab_id).is_some_and(|main| main.navigation.is_some());
        let is_told_of =
            tab.requests.contains_key(&paused.network_id) && tab.frame(&paused.frame_id).is_some();
        (!is_leaving || is_told_of).then(|| tab.url())
    }
}

impl Context {
    pub(super) fn on_paused(self: &Arc<Self>, tab_id: &str, session: &Session, event: &Event) {
        let Some(paused) = event.parse::<Paused>() else { return };
        if paused.response_status_code.is_some() || paused.response_error_reason.is_some() {
            return pdf::on_document(session, paused);
        }
        let mut state = self.state.lock();
        if state.tab(tab_id).is_some_and(|tab| tab.is_offline) {
            return paused.fulfil(session, 200, ("Content-Type", "text/html"), "");
        }
        if let Some(rule) = state.rules.matching(&paused.request.url) {
            return paused.obey(session, &rule);
        }
        let is_page_itself = paused.resource_type == "Document" && paused.frame_id == tab_id;
        let Some(blocker) = state.rules.blocker.clone().filter(|_| !is_page_itself) else {
            return paused.pass(session, None);
        };
        if let Some(source) = state.source_of(&paused, tab_id, session) {
            return paused.filter(session, &blocker, &source, &mut state.rules.stats);
        }
        let (context, tab_id, session) = (self.clone(), tab_id.to_owned(), session.clone());
        tokio::spawn(async move {
            let known = |state: &State| state.source_of(&paused, &tab_id, &session);
            let known = context.wait_for("a request's page", PAGE_PATIENCE, known).await;
            let mut state = context.state.lock();
            let source = known.ok().or_else(|| state.tab(&tab_id).map(Tab::url));
            paused.filter(&session, &blocker, &source.unwrap_or_default(), &mut state.rules.stats);
        });
    }
}

impl Paused {
    fn filter(&self, session: &Session, blocker: &Blocker, source: &str, stats: &mut BlockerStats) {
        if blocker.blocks(&self.request.url, &self.request.method, &self.resource_type, source) {
            stats.total_blocked += 1;
            self.block(session);
        } else {
            stats.total_allowed += 1;
            self.pass(session, None);
        }
    }

    fn obey(&self, session: &Session, rule: &Rule) {
        let kind = ("Content-Type", rule.mock_content_type.as_deref().unwrap_or("text/plain"));
        match (rule.action, &rule.redirect_url) {
            (RuleAction::Block, _) => self.block(session),
            (RuleAction::Mock, _) if self.header("access-control-request-method").is_some() => {
                self.fulfil(session, 204, kind, "");
            }
            (RuleAction::Mock, _) => {
                let body = rule.mock_body.as_deref().unwrap_or_default();
                self.fulfil(session, rule.mock_status.unwrap_or(200), kind, body);
            }
            // The tab's URL says where it really is. Anything else is swapped unseen.
            (RuleAction::Redirect, Some(url)) if self.resource_type == "Document" => {
                self.fulfil(session, 307, ("Location", url), "");
            }
            (RuleAction::Allow | RuleAction::Redirect, url) => self.pass(session, url.clone()),
        }
    }

    fn header(&self, name: &str) -> Option<&str> {
        let mut headers = self.request.headers.iter();
        headers.find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    fn pass(&self, session: &Session, url: Option<String>) {
        session.tell(ContinueRequestParams {
            url,
            ..ContinueRequestParams::new(self.request_id.clone())
        });
    }

    fn block(&self, session: &Session) {
        session.tell(FailRequestParams::new(self.request_id.clone(), ErrorReason::BlockedByClient));
    }

    /// A page of any origin may read the answer.
    fn fulfil(&self, session: &Session, status: u16, (name, value): (&str, &str), body: &str) {
        let is_bare_text =
            name == "Content-Type" && value.starts_with("text/") && !value.contains("charset");
        let value = if is_bare_text { &format!("{value}; charset=utf-8") } else { value };
        let headers = [
            (name, Some(value)),
            ("Access-Control-Allow-Origin", self.header("origin")),
            ("Access-Control-Allow-Credentials", self.header("origin").and(Some("true"))),
            ("Access-Control-Allow-Methods", self.header("access-control-request-method")),
            ("Access-Control-Allow-Headers", self.header("access-control-request-headers")),
        ];
        let headers =
            headers.into_iter().filter_map(|(name, value)| Some(HeaderEntry::new(name, value?)));
        session.tell(FulfillRequestParams {
            response_headers: Some(headers.collect()),
            // Chromium refuses a status that it has no phrase for.
            response_phrase: Some(
                hyper::StatusCode::from_u16(status)
                    .ok()
                    .and_then(|it| it.canonical_reason())
                    .unwrap_or("Mock")
                    .into(),
            ),
            body: Some(BASE64_STANDARD.encode(body).into()),
            ..FulfillRequestParams::new(self.request_id.clone(), status)
        });
    }
}
