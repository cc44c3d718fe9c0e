//! What has happened in a context since it was last asked, in ABP's terms.

use serde::Serialize;
use serde_json::{Value, json};

use super::{Context, DownloadStatus, Moment, State, Tab};

#[derive(Clone, Debug, Serialize)]
pub struct PageEvent {
    pub r#type: &'static str,
    pub data: Value,
}

/// How things stood at the last report.
#[derive(Default)]
pub(crate) struct Told {
    at: Moment,
    tabs: Vec<String>,
    downloading: Vec<String>,
    open_dialogs: Vec<String>,
}

#[derive(Default)]
struct Found(Vec<(Moment, PageEvent)>);

impl Found {
    fn add(&mut self, at: Moment, r#type: &'static str, data: Value) {
        self.0.push((at, PageEvent { r#type, data }));
    }

    fn in_tab(&mut self, tab: &Tab, state: &State) {
        let (since, tab_id) = (state.told.at, tab.info(state).tab_id);
        if let Some(opener) = tab.opener.as_ref().filter(|_| tab.opened_at > since) {
            let opener = state.tab(opener).map(|it| it.info(state).tab_id);
            let data = json!({ "new_tab_id": tab_id, "opener_tab_id": opener, "url": tab.url() });
            self.add(tab.opened_at, "popup", data);
        }
        for frame in tab.frames.iter().filter(|it| it.url.starts_with("http") || it.id == tab.id) {
            let (at, url) =
                (frame.committed_at.max(frame.moved_at), crate::clipped(frame.url.clone(), 2000));
            if at > since {
                let data = json!({ "tab_id": tab_id, "url": url, "frame_id": frame.id, "is_main_frame": frame.id == tab.id });
                self.add(at, "navigation", data);
            }
        }
        if let Some(chooser) = tab.file_chooser.as_ref().filter(|it| it.at > since) {
            let kind = if chooser.takes_many { "open_multiple" } else { "open" };
            let data = json!({ "tab_id": tab_id, "id": chooser.id(), "chooser_type": kind, "multiple": chooser.takes_many, "pending": true });
            self.add(chooser.at, "file_chooser", data);
        }
    }

    fn dialogs(&mut self, State { dialogs, told, .. }: &State) {
        for it in &dialogs.seen {
            if it.at > told.at {
                let data = json!({ "id": it.id, "dialog_type": it.r#type, "message": it.message, "default_prompt": it.default_value, "pending": it.accepted.is_none() });
                self.add(it.at, "dialog", data);
            } else if it.accepted.is_some() && told.open_dialogs.contains(&it.id) {
                self.add(told.at, "dialog_closed", json!({ "id": it.id, "accepted": it.accepted }));
            }
        }
    }

    fn downloads(&mut self, State { downloads, told, now, .. }: &State) {
        for it in
            downloads.seen.iter().filter(|it| it.at > told.at || told.downloading.contains(&it.id))
        {
            let data = json!({ "download_id": it.id, "url": it.url, "filename": it.filename });
            if it.at > told.at {
                self.add(it.at, "download_started", data.clone());
            }
            if it.status == DownloadStatus::Completed {
                self.add(*now, "download_completed", data);
            }
        }
    }
}

impl Context {
    /// Oldest first.
    pub fn take_events(&self) -> Vec<PageEvent> {
        let (state, mut found) = (&mut *self.state.lock(), Found::default());
        state.shown_tabs().for_each(|tab| found.in_tab(tab, state));
        found.dialogs(state);
        found.downloads(state);
        let tabs: Vec<_> = state.shown_tabs().map(|tab| tab.info(state).tab_id).collect();
        for closed in state.told.tabs.iter().filter(|it| !tabs.contains(it)) {
            found.add(state.now, "tab_closed", json!({ "tab_id": closed }));
        }
        let running =
            state.downloads.seen.iter().filter(|it| it.status == DownloadStatus::InProgress);
        state.told = Told {
            at: state.now,
            tabs,
            downloading: running.map(|it| it.id.clone()).collect(),
            open_dialogs: state.dialogs.open().map(|it| it.id.clone()).collect(),
        };
        found.0.sort_by_key(|(at, _)| *at);
        found.0.into_iter().map(|(_, event)| event).collect()
    }
}
