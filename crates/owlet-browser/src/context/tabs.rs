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

/// Dropping it closes the tab.
pub struct HiddenTab(pub Page);

impl Drop for HiddenTab {
    fn drop(&mut self) {
        if let Ok(id) = self.0.read(|tab| tab.id.clone()) {
            self.0.context().root().tell(CloseTargetParams::new(id));
        }
    }
}

impl Tab {
    pub(crate) fn info(&self, state: &State) -> TabInfo {
        let (url, title) = (self.url(), self.title.clone());
        TabInfo {
            tab_id: format!("tab_{}", self.number),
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
            let opener = target.opener_id.as_ref().and_then(|opener| state.tab(opener));
            // It is announced before the command that made it has said its id.
            let is_hidden = state.hidden_opening > 0 && target.opener_id.is_none();
            let is_full = !is_hidden && state.shown_tabs().count() >= MOST_TABS;
            let is_unwanted = state.popup_policy == PopupPolicy::Block && opener.is_some();
            if opener.is_some_and(|it| it.is_hidden) {
                return true;
            }
            if is_full || is_unwanted {
                let asked = opener.and_then(|opener| opener.window_asked.clone());
                let url =
                    crate::clipped(owlet_net::without_password(&asked.unwrap_or_default().1), 2000);
                state.blocked_popups.truncate(1000);
                state.blocked_popups.push((opened_at, url));
                return true;
            }
            if let Some(opener) = opener.filter(|_| target.can_access_opener).map(|it| it.number) {
                state.storage.copy_session(opener, opened_at);
            }
            state.tabs.push(Tab {
                id: id.clone(),
                session: session.clone(),
                opener: target.opener_id,
                opened_at,
                number: opened_at,
                is_hidden,
                is_claimed: false,
                is_offline: false,
                crashed: false,
                owed: None,
                title: String::new(),
                frames: vec![main],
                current_frame: None,
                requests: HashMap::new(),
                last_request_event: Instant::now(),
                asset_loaded_at: 0,
                window_asked: None,
                interrupted: None,
                script_stopped_at: 0,
                pinged: Default::default(),
                file_chooser: None,
                modifiers: 0,
                secret_shown_at: 0,
                last_view: None,
                tool_replies: Vec::new(),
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
        let root = self.root();
        tokio::spawn(async move {
            let _ = tokio::time::timeout(Duration::from_secs(1), resumed).await;
            root.tell(CloseTargetParams::new(id));
        });
    }

    pub(super) fn on_tab_closed(self: &Arc<Self>, event: &Event) {
        let Some(Target { target_id: id, .. }) = event.parse() else { return };
        if self.read(|state| state.tab(&id).is_some()) {
            self.update(|state| forget_tab(state, &id));
            self.renew_overrides();
        }
    }

    pub fn active_page(self: &Arc<Self>) -> Option<Page> {
        self.read(|state| state.tab(&state.active).map(|tab| Page::new(self, tab)))
    }

    /// The active tab. If a page has closed the last one, a blank one is opened.
    pub async fn page(self: &Arc<Self>) -> Result<Page> {
        match self.active_page() {
            Some(page) => Ok(page),
            None => self.new_tab().await,
        }
    }

    /// Opens a blank tab and makes it the active one.
    pub async fn new_tab(self: &Arc<Self>) -> Result<Page> {
        if self.read(|state| state.shown_tabs().count()) >= MOST_TABS {
            return Err(Error::Invalid(format!(
                "a context holds {MOST_TABS} tabs; close one first"
            )));
        }
        let page = self.open_tab(false).await?;
        let id = page.read(|tab| tab.id.clone())?;
        self.update(|state| state.active = id);
        Ok(page)
    }

    /// A tab for Owlet's own work, which the caller does not see.
    pub async fn hidden_tab(self: &Arc<Self>) -> Result<HiddenTab> {
        // In a task, so that the tab is closed even if its caller has given up.
        let context = self.clone();
        let opened = tokio::spawn(async move { context.open_tab(true).await.map(HiddenTab) });
        opened.await.map_err(|_| Error::Closed)?
    }

    async fn open_tab(self: &Arc<Self>, is_hidden: bool) -> Result<Page> {
        // A tab's first document has to load.
        let _running = if is_hidden { None } else { Some(self.thaw().await) };
        let blank = CreateTargetParams {
            browser_context_id: self.id(),
            ..CreateTargetParams::new("about:blank")
        };
        self.update(|state| state.hidden_opening += usize::from(is_hidden));
        let made = self.root().send(blank).await;
        self.update(|state| {
            state.hidden_opening -= usize::from(is_hidden);
            for tab in state.tabs.iter_mut().filter(|tab| !tab.is_claimed) {
                tab.is_claimed = made.as_ref().is_ok_and(|it| *it.target_id.inner() == tab.id);
                tab.is_hidden = if tab.is_claimed {
                    is_hidden
                } else {
                    tab.is_hidden && state.hidden_opening > 0
                };
            }
        });
        let id = made?.target_id;
        let ready = |state: &State| {
            let tab = state.tab(id.inner())?;
            let is_ready =
                tab.frames.first().is_some_and(|main| main.probe.is_some() && main.loaded);
            (is_ready || tab.crashed).then(|| Page::new(self, tab))
        };
        let page = self.wait_for("opening a tab", OPEN_DEADLINE, ready).await?;
        // Answered only after all the set-up before it.
        page.ready().await?;
        Ok(page)
    }

    /// The active tab's URL, without asking the browser.
    pub fn url(&self) -> String {
        self.read(|state| state.tab(&state.active).map_or_default(Tab::url))
    }

    pub async fn tabs(&self) -> Vec<TabInfo> {
        let ids: Vec<String> = self.read(|state| {
            state.shown_tabs().filter(|it| it.owed.is_none()).map(|it| it.id.clone()).collect()
        });
        for id in ids {
            self.refresh_title(&id).await;
        }
        self.read(|state| state.shown_tabs().map(|tab| tab.info(state)).collect())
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
            state.shown_tabs().find(|tab| tab.info(state).tab_id == name).map(|tab| tab.id.clone())
        };
        let hint = "call browser_get_tabs for the open ones";
        self.read(found).ok_or_else(|| Error::Unknown { what: "tab", id: name.to_owned(), hint })
    }

    pub fn page_of(self: &Arc<Self>, name: &str) -> Result<Page> {
        let id = self.tab_named(name)?;
        self.read(|state| state.tab(&id).map(|tab| Page::new(self, tab))).ok_or(Error::TabClosed)
    }

    pub fn active_tab(&self) -> Option<TabInfo> {
        self.read(|state| state.tab(&state.active).map(|tab| tab.info(state)))
    }

    pub fn switch_tab(self: &Arc<Self>, name: &str) -> Result<()> {
        let id = self.tab_named(name)?;
        self.update(|state| state.active = id);
        self.active_page().iter().for_each(Page::bring_to_front);
        Ok(())
    }

    pub async fn close_tab(self: &Arc<Self>, name: &str) -> Result<()> {
        let id = self.tab_named(name)?;
        if self.read(|state| state.shown_tabs().count()) == 1 {
            self.new_tab().await?;
        }
        self.hand_on_overrides(&id).await;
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

pub(super) fn forget_tab(state: &mut State, id: &str) {
    let Some(index) = state.tabs.iter().position(|tab| tab.id == id) else { return };
    let tab = state.tabs.remove(index);
    tab.worlds().for_each(|world| state.handles.lock().forget_document(world.document));
    state.dialogs.closed(id);
    if state.active == id {
        let next =
            tab.opener.and_then(|opener| state.tab(&opener)).or(state.shown_tabs().next_back());
        state.active = next.map_or_default(|tab| tab.id.clone());
    }
}
