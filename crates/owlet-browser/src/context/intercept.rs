//! Decides which requests the browser pauses, and answers them.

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
use serde::Deserialize;

use super::{Context, Headers, Rule, RuleAction, State, pdf};
use crate::Result;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Paused {
    pub request_id: String,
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
        // In case they are PDFs.
        let documents = RequestPattern {
            url_pattern: None,
            resource_type: Some(ResourceType::Document),
            request_stage: Some(RequestStage::Response),
        };
        let must_see_all = is_offline || self.rules.apply();
        let all = (must_see_all || self.rules.blocker.is_some()).then(RequestPattern::default);
        session.tell(SetBypassServiceWorkerParams::new(must_see_all));
        session.tell(SetCacheDisabledParams::new(must_see_all));
        let patterns = Some(all.into_iter().chain([documents]).collect());
        let told = session.send(EnableParams { patterns, handle_auth_requests: None });
        async { Ok(told.await.map(drop)?) }
    }
}

impl Context {
    pub(super) fn on_paused(&self, tab_id: &str, session: &Session, event: &Event) {
        let Some(paused) = event.parse::<Paused>() else { return };
        if paused.response_status_code.is_some() || paused.response_error_reason.is_some() {
            return pdf::on_document(session, paused);
        }
        let Paused { request, resource_type: kind, .. } = &paused;
        let mut state = self.state.lock();
        let (is_offline, page) =
            state.tab(tab_id).map(|tab| (tab.is_offline, tab.url())).unwrap_or_default();
        if is_offline {
            return paused.fulfil(session, 200, ("Content-Type", "text/html"), "");
        }
        if let Some(rule) = state.rules.matching(&request.url) {
            return paused.obey(session, &rule);
        }
        let is_page_itself = kind == "Document" && paused.frame_id == tab_id;
        let Some(blocker) = state.rules.blocker.as_ref().filter(|_| !is_page_itself) else {
            return paused.pass(session, None);
        };
        if blocker.blocks(&request.url, &request.method, kind, &page) {
            state.rules.stats.total_blocked += 1;
            paused.block(session);
        } else {
            state.rules.stats.total_allowed += 1;
            paused.pass(session, None);
        }
    }
}

impl Paused {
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
