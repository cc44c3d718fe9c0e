//! Decides which requests the browser pauses, and answers them.

use owlet_cdp::{
    Event, Session,
    protocol::{fetch::*, network::ResourceType},
};
use serde::Deserialize;

use super::{Context, Tab, pdf};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Paused {
    pub request_id: String,
    pub response_status_code: Option<u16>,
    #[serde(default)]
    pub response_headers: Vec<HeaderEntry>,
}

impl Tab {
    /// Documents are looked at once they are answered, in case they are PDFs.
    pub(crate) fn interception(&self) -> EnableParams {
        let documents = RequestPattern {
            url_pattern: None,
            resource_type: Some(ResourceType::Document),
            request_stage: Some(RequestStage::Response),
        };
        let pattern = if self.is_offline { RequestPattern::default() } else { documents };
        EnableParams { patterns: Some(vec![pattern]), handle_auth_requests: None }
    }
}

impl Context {
    pub(super) fn on_paused(&self, tab: &str, session: &Session, event: &Event) {
        let Some(paused) = event.parse::<Paused>() else { return };
        if !self.read(|state| state.tab(tab).is_some_and(|tab| tab.is_offline)) {
            return pdf::on_document(session, paused);
        }
        session.tell(FulfillRequestParams {
            response_headers: Some(vec![HeaderEntry::new("Content-Type", "text/html")]),
            body: Some(String::new().into()),
            ..FulfillRequestParams::new(paused.request_id, 200)
        });
    }
}
