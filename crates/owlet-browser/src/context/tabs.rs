//! A context's tabs, and which of them is active.

use std::{collections::HashMap, sync::Arc, time::Duration};

use owlet_cdp::{
    Event, Session,
    protocol::target::{CloseTargetParams, CreateTargetParams, GetTargetInfoParams},
};
use serde::{Deserialize, Serialize};
use tokio::time::Instant;
use utoipa::ToSchema;

use super::{Context, Frame, State, Tab, events::Target};
use crate::{Error, Page, Result};

const OPEN_DEADLINE: Duration = Duration::from_secs(20);
/// Popups past this many tabs are blocked.
const MOST_TABS: usize = 50;

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PopupPolicy {
    Allow,
    Block,
    #[default]
    NewTab,
    Background,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct TabInfo {
    pub tab_id: String,
    pub url: String,
    pub title: String,
    pub active: bool,
}

impl Tab {
    pub(crate) fn info(&self, state: &State) -> TabInfo {
        let (url, title) = (self.url(), self.title.clone());
        TabInfo {
            tab_id: format!("tab_{}", self.opened_at),
            url,
            title,
            active: self.id == state.active,
        }
    }
}

impl Context {
    pub(crate) fn adopt_tab(self: &Arc<Self>, session: Session, target: Target) {
        let id = target.target_id;
        let is_blocked = self.update(|state| {
            let opened_at = state.tick();
            let main = Frame { id: id.clone(), url: "about:blank".to_owned(), ..Frame::default() };
            let is_refused =
                state.popup_policy == PopupPolicy::Block || state.tabs.len() >= MOST_TABS;
            if let Some(opener) = target.opener_id.as_ref().filter(|_| is_refused) {
                let asked = state.tab(opener).and_then(|opener| opener.window_asked.clone());
                state.blocked_popups.truncate(1000);
                state.blocked_popups.push((opened_at, asked.unwrap_or_default().1));
                return true;
            }
            state.tabs.push(Tab {
                id: id.clone(),
                session: session.clone(),
                opener: target.opener_id,
                opened_at,
                crashed: false,
                title: String::new(),
                frames: vec![main],
                current_frame: None,
                requests: HashMap::new(),
                last_request_event: Instant::now(),
                asset_loaded_at: 0,
                window_asked: None,
                script_stopped_at: 0,
                pinged: Default::default(),
                file_chooser: None,
                last_view: None,
                drag: None,
            });
            false
        });
        if is_blocked {
            self.discard_popup(&session, id);
        } else {
            self.set_up(&session, &id);
        }
    }

    /// The opener's script waits until its popup runs, so the popup runs, with no network.
    fn discard_popup(&self, session: &Session, id: String) {
        session.tell(owlet_cdp::protocol::fetch::EnableParams::default());
        let resumed =
            session.send(owlet_cdp::js_protocol::runtime::RunIfWaitingForDebuggerParams::default());
        let root = self.root().clone();
        tokio::spawn(async move {
            let _ = tokio::time::timeout(Duration::from_secs(1), resumed).await;
            root.tell(CloseTargetParams::new(id));
        });
    }

    pub(super) fn on_tab_closed(&self, event: &Event) {
        let Some(Target { target_id: id, .. }) = event.parse() else { return };
        if self.read(|state| state.tab(&id).is_some()) {
            self.update(|state| forget_tab(state, &id));
        }
    }

    /// The active tab. If a page has closed the last one, a blank one is opened.
    pub async fn page(self: &Arc<Self>) -> Result<Page> {
        match self.read(|state| state.tab(&state.active).map(|tab| Page::new(self, tab))) {
            Some(page) => Ok(page),
            None => self.new_tab().await,
        }
    }

    /// Opens a blank tab and makes it the active one.
    pub async fn new_tab(self: &Arc<Self>) -> Result<Page> {
        if self.read(|state| state.tabs.len()) >= MOST_TABS {
            return Err(Error::Invalid(format!(
                "a context holds {MOST_TABS} tabs; close one first"
            )));
        }
        let blank = CreateTargetParams {
            browser_context_id: Some(self.id.clone()),
            ..CreateTargetParams::new("about:blank")
        };
        let id = self.root().send(blank).await?.target_id;
        let ready = |state: &State| {
            let tab = state.tab(id.inner())?;
            let is_ready =
                tab.frames.first().is_some_and(|main| main.probe.is_some() && main.loaded);
            (is_ready || tab.crashed).then(|| Page::new(self, tab))
        };
        let page = self.wait_for("opening a tab", OPEN_DEADLINE, ready).await?;
        // Answered only after all the set-up before it.
        page.ready().await?;
        self.update(|state| state.active = id.into());
        Ok(page)
    }

    /// The active tab's URL, without asking the browser.
    pub fn url(&self) -> String {
        self.read(|state| state.tab(&state.active).map(Tab::url).unwrap_or_default())
    }

    pub async fn tabs(&self) -> Vec<TabInfo> {
        let ids: Vec<String> =
            self.read(|state| state.tabs.iter().map(|tab| tab.id.clone()).collect());
        for id in ids {
            self.refresh_title(&id).await;
        }
        self.read(|state| state.tabs.iter().map(|tab| tab.info(state)).collect())
    }

    /// Asks the browser, which answers even while the page is busy or shows a dialog.
    pub(crate) async fn refresh_title(&self, id: &str) {
        let ask = GetTargetInfoParams { target_id: Some(id.to_owned().into()) };
        if let Ok(answer) = self.root().send(ask).await {
            self.update(|state| state.tab_mut(id).map(|tab| tab.title = answer.target_info.title));
        }
    }

    fn tab_named(&self, name: &str) -> Result<String> {
        let found = |state: &State| {
            state.tabs.iter().find(|tab| tab.info(state).tab_id == name).map(|tab| tab.id.clone())
        };
        let hint = "call browser_get_tabs for the open ones";
        self.read(found).ok_or_else(|| Error::Unknown { what: "tab", id: name.to_owned(), hint })
    }

    pub fn switch_tab(&self, name: &str) -> Result<()> {
        let id = self.tab_named(name)?;
        self.update(|state| state.active = id);
        Ok(())
    }

    pub async fn close_tab(self: &Arc<Self>, name: &str) -> Result<()> {
        let id = self.tab_named(name)?;
        if self.read(|state| state.tabs.len()) == 1 {
            self.new_tab().await?;
        }
        self.remove_tab(&id).await;
        Ok(())
    }

    pub(crate) async fn remove_tab(&self, id: &str) {
        // It fails only if the tab has gone already.
        let _ = self.root().send(CloseTargetParams::new(id.to_owned())).await;
        self.update(|state| forget_tab(state, id));
    }

    pub fn set_popup_policy(&self, policy: PopupPolicy) {
        self.update(|state| state.popup_policy = policy);
    }

    pub fn blocked_popups(&self) -> Vec<String> {
        self.read(|state| state.blocked_popups.iter().map(|(_, url)| url.clone()).collect())
    }
}

fn forget_tab(state: &mut State, id: &str) {
    let Some(index) = state.tabs.iter().position(|tab| tab.id == id) else { return };
    let tab = state.tabs.remove(index);
    tab.worlds().for_each(|world| state.handles.lock().forget_document(world.document));
    state.dialogs.closed(id);
    if state.active == id {
        let next = tab.opener.and_then(|opener| state.tab(&opener)).or(state.tabs.last());
        state.active = next.map(|tab| tab.id.clone()).unwrap_or_default();
    }
}
