//! Workers, whose requests are logged and ruled like a page's.

use std::sync::Arc;

use owlet_cdp::{Event, Session, js_protocol::runtime::RunIfWaitingForDebuggerParams};
use serde::Deserialize;

use super::{Context, console, network_log};
use crate::chromium::{auto_attach, release};

impl Context {
    /// A dedicated worker has a tab, which pauses its requests for it. Any other has none.
    pub(crate) fn adopt_worker(self: &Arc<Self>, session: Session, tab: Option<&str>) {
        let (context, tab_id) = (Arc::downgrade(self), tab.unwrap_or_default().to_owned());
        session.listen(move |session, event| {
            if let Some(context) = context.upgrade() {
                context.on_worker_event(&tab_id, session, event);
            }
        });
        session.tell(network_log::reporting());
        console::enable_runtime(&session);
        if tab.is_some() {
            session.tell(auto_attach());
        } else {
            self.update(|state| {
                drop(state.intercept(false, &session));
                state.workers.push(session.clone());
            });
        }
        session.tell(RunIfWaitingForDebuggerParams::default());
    }

    fn on_worker_event(self: &Arc<Self>, tab: &str, session: &Session, event: &Event) {
        match event.method {
            "Fetch.requestPaused" => self.on_paused(tab, session, event),
            "Runtime.consoleAPICalled" | "Runtime.exceptionThrown" => self.on_console(tab, event),
            // A service worker that is started again waits again.
            "Inspector.targetReloadedAfterCrash" => {
                session.tell(RunIfWaitingForDebuggerParams::default())
            }
            "Target.attachedToTarget" => match event.parse::<super::Attached>() {
                Some(it) if it.target_info.r#type == "worker" => {
                    self.adopt_worker(session.sibling(&it.session_id), Some(tab))
                }
                other => other.into_iter().for_each(|it| release(session, it.session_id)),
            },
            method if method.starts_with("Network.") => self.log_network(tab, session, event),
            _ => {}
        }
    }

    pub(super) fn on_worker_gone(&self, event: &Event) {
        #[derive(Deserialize)]
        struct Detached {
            #[serde(rename = "sessionId")]
            session: String,
        }
        if let Some(Detached { session }) = event.parse() {
            self.state.lock().workers.retain(|worker| worker.id() != session);
        }
    }
}
