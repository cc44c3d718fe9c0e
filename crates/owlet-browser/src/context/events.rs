//! Sets up each new session, and passes each of its events to the part that it concerns.

use std::sync::Arc;

use owlet_cdp::{
    Event, Session,
    js_protocol::runtime,
    protocol::{dom_storage, log, page, performance},
};
use serde::Deserialize;

use super::{
    Context, State, console, network_log,
    update::{Update, change_for},
};
use crate::{
    chromium::{auto_attach, release},
    scripts,
};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Attached {
    pub session_id: String,
    pub target_info: Target,
}

#[derive(Deserialize, Default)]
#[serde(rename_all = "camelCase", default)]
pub(crate) struct Target {
    pub target_id: String,
    pub r#type: String,
    pub url: String,
    pub browser_context_id: String,
    pub opener_id: Option<String>,
    pub can_access_opener: bool,
    pub parent_frame_id: Option<String>,
}

impl Context {
    /// Readies a tab's session, or that of a frame in another process, and lets it run.
    pub(super) fn set_up(self: &Arc<Self>, session: &Session, tab: &str) {
        let (context, tab_id) = (Arc::downgrade(self), tab.to_owned());
        session.listen(move |session, event| {
            if let Some(context) = context.upgrade() {
                context.on_event(&tab_id, session, event);
            }
        });
        let script =
            |source: &str, world: Option<&str>| page::AddScriptToEvaluateOnNewDocumentParams {
                world_name: world.map(str::to_owned),
                run_immediately: Some(true),
                ..page::AddScriptToEvaluateOnNewDocumentParams::new(source)
            };
        session.tell(page::EnableParams::default());
        session.tell(page::SetLifecycleEventsEnabledParams::new(true));
        console::enable_runtime(session);
        session.tell(performance::EnableParams::default());
        // The probe comes first, to hear what the hook reports.
        session.tell(script(&scripts::PROBE, Some(scripts::PROBE_WORLD)));
        if self.read(|state| state.is_stepped && state.tab(tab).is_some_and(|it| !it.is_hidden)) {
            session.tell(script(scripts::CLOCK, None));
            self.ready_to_freeze(session);
        }
        session.tell(script(scripts::HOOK, None));
        session.tell(network_log::reporting());
        session.tell(page::SetInterceptFileChooserDialogParams::new(true));
        session.tell(dom_storage::EnableParams::default());
        session.tell(log::EnableParams::default());
        drop(
            session.send_raw::<serde_json::Value, _>("WebMCP.enable".into(), serde_json::json!({})),
        );
        drop(self.read(|state| state.tab(tab).map(|tab| state.intercept(tab.is_offline, session))));
        session.tell(auto_attach());
        let is_tab =
            self.read(|state| state.tab(tab).is_some_and(|it| it.session.id() == session.id()));
        drop(self.read(|state| state.emulation.apply(session, is_tab)));
        session.tell(runtime::RunIfWaitingForDebuggerParams::default());
    }

    /// Events of the browser's own session, which every context hears.
    pub(crate) fn on_browser_event(self: &Arc<Self>, event: &Event) {
        match event.method {
            "Target.detachedFromTarget" => {
                self.on_tab_closed(event);
                self.on_worker_gone(event);
            }
            "Browser.downloadWillBegin" => self.on_download_begun(event),
            "Browser.downloadProgress" => self.on_download_progress(event),
            _ => {}
        }
    }

    fn on_event(self: &Arc<Self>, tab: &str, session: &Session, event: &Event) {
        if event.method.starts_with("Network.") {
            self.log_network(tab, session, event);
        }
        let apply = match event.method {
            "Runtime.consoleAPICalled" | "Runtime.exceptionThrown" | "Log.entryAdded" => {
                return self.on_console(tab, event);
            }
            method if method.starts_with("WebMCP.") => return self.on_webmcp(tab, event),
            "Target.attachedToTarget" => return self.on_child_target(tab, session, event),
            "Page.javascriptDialogOpening" => return self.on_dialog(tab, session, event),
            "Page.javascriptDialogClosed" => return self.on_dialog_closed(tab),
            "Debugger.paused" => return self.on_debugger_paused(tab, session),
            "Page.screencastFrame" => return self.on_screen_frame(tab, session, event),
            "Fetch.requestPaused" => return self.on_paused(tab, session, event),
            method if method.starts_with("DOMStorage.") => return self.on_storage(tab, event),
            method => change_for(method),
        };
        if let Some(apply) = apply
            && let Some(fields) = event.parse()
        {
            self.update_tab(tab, session, |update| apply(update, fields));
        }
        if event.method == "Runtime.executionContextCreated" {
            self.freeze_new_document(tab);
        }
    }

    fn update_tab(&self, tab: &str, session: &Session, apply: impl FnOnce(&mut Update)) {
        self.update(|state| {
            let now = state.tick();
            let State { tabs, handles, stored, .. } = state;
            if let Some(tab) = tabs.iter_mut().find(|it| it.id == tab) {
                apply(&mut Update { tab, handles, stored, session, now, gate: self.gate() });
            }
        });
    }

    fn on_child_target(self: &Arc<Self>, tab: &str, parent: &Session, event: &Event) {
        let Some(Attached { session_id, target_info }) = event.parse() else { return };
        match target_info.r#type.as_str() {
            "iframe" => {}
            "worker" => return self.adopt_dedicated_worker(&parent.sibling(&session_id), tab),
            _ => return release(parent, session_id),
        }
        let Target { target_id, parent_frame_id, .. } = target_info;
        self.update_tab(tab, parent, |update| update.attached(&target_id, parent_frame_id));
        self.set_up(&parent.sibling(&session_id), tab);
    }
}
