//! Workers, whose requests are logged and ruled like a page's.

use std::sync::Arc;

use owlet_cdp::{Event, Session, js_protocol::runtime::RunIfWaitingForDebuggerParams};
use serde::Deserialize;
use url::Url;

use super::{Context, console, network_log};
use crate::chromium::{auto_attach, release};

/// A shared or service worker, which belongs to no tab.
pub(crate) struct Worker {
    pub session: Session,
    pub origin: String,
}

impl Context {
    pub(crate) fn adopt_worker(self: &Arc<Self>, session: &Session, url: &str) {
        self.listen_to_worker(session, "");
        let origin = Url::parse(url).map(|it| it.origin().ascii_serialization());
        self.update(|state| {
            drop(state.intercept(false, session));
            state
                .workers
                .push(Worker { session: session.clone(), origin: origin.unwrap_or_default() });
        });
        session.tell(RunIfWaitingForDebuggerParams::default());
    }

    /// Its tab pauses its requests for it.
    pub(super) fn adopt_dedicated_worker(self: &Arc<Self>, session: &Session, tab: &str) {
        self.listen_to_worker(session, tab);
        session.tell(auto_attach());
        session.tell(RunIfWaitingForDebuggerParams::default());
    }

    fn listen_to_worker(self: &Arc<Self>, session: &Session, tab: &str) {
        let (context, tab_id) = (Arc::downgrade(self), tab.to_owned());
        session.listen(move |session, event| {
            if let Some(context) = context.upgrade() {
                context.on_worker_event(&tab_id, session, event);
            }
        });
        session.tell(network_log::reporting());
        console::enable_runtime(session);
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
                    self.adopt_dedicated_worker(&session.sibling(&it.session_id), tab)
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
            self.state.lock().workers.retain(|worker| worker.session.id() != session);
        }
    }
}
