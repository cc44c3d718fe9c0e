//! Brings a context back after its browser has died.
//!
//! Cookies and tabs are noted before each reply, and storage as it changes. A context is restored on
//! its next call, so a new browser is not flooded, and a tab loads when it is next used.

use std::{sync::Arc, time::Duration};

use owlet_store::Cookie;

use super::{Context, Home, Moment, State, tabs::forget_tab};
use crate::{Error, Result};

const QUITTING: Duration = Duration::from_secs(1);

#[derive(Clone, Default)]
pub(crate) struct Checkpoint {
    at: Moment,
    cookies: Vec<Cookie>,
    tabs: Vec<SavedTab>,
}

#[derive(Clone)]
struct SavedTab {
    number: Moment,
    url: String,
    title: String,
    is_active: bool,
}

impl Context {
    /// Notes what a caller is about to be told is so.
    pub async fn checkpoint(&self) -> Result<()> {
        let at = self.state.lock().tick();
        let (root, cookies) = (self.root(), self.cookies().await);
        // A browser that has been told to quit closes its tabs and contexts before its pipe.
        if (cookies.is_err() || self.read(|state| state.tabs.is_empty() && !state.is_restoring))
            && !self.is_closed()
            && tokio::time::timeout(QUITTING, root.closed()).await.is_ok()
        {
            return Err(owlet_cdp::Error::Closed("the call".to_owned()).into());
        }
        let cookies = cookies?;
        let state = &mut *self.state.lock();
        let tabs = state.shown_tabs().map(|tab| SavedTab {
            number: tab.number,
            url: tab.url(),
            title: tab.title.clone(),
            is_active: tab.id == state.active,
        });
        let tabs: Vec<_> = tabs.collect();
        if !state.is_restoring && at > state.checkpoint.at {
            let is_open = |number| state.tabs.iter().any(|tab| tab.number == number);
            state.storage.retain(|(tab, _)| tab.is_none_or(is_open));
            state.checkpoint = Checkpoint { at, cookies, tabs };
        }
        Ok(())
    }

    /// Whether the context or a tab has been brought back since this was last asked.
    pub fn take_recovered(&self) -> bool {
        std::mem::take(&mut self.state.lock().recovered)
    }

    fn is_lost(&self) -> bool {
        self.root().is_closed() || self.read(|state| state.is_restoring)
    }

    /// Restores the context, if its browser has died.
    pub async fn recover(self: &Arc<Self>) -> Result<()> {
        if !self.is_lost() {
            return Ok(());
        }
        let _alone = self.restoring.lock().await;
        // An attempt that is cut short leaves the checkpoint as it was, for the next one.
        if self.is_lost() { Box::pin(self.restore()).await } else { Ok(()) }
    }

    async fn restore(self: &Arc<Self>) -> Result<()> {
        let Checkpoint { cookies, tabs, .. } = self.update(write_off);
        let _running = self.thaw().await;
        let home = Home::new(&self.supervisor, &self.egress, self.scratch.path()).await?;
        home.route_events_to(self);
        *self.home.lock() = home;
        if self.is_closed() {
            self.close();
            return Err(Error::Closed);
        }
        self.set_cookies(&cookies).await?;
        self.apply_emulation(self.emulation()).await?;
        let mut local = self.read(State::origins_to_restore);
        let mut active = None;
        for SavedTab { number, url, title, is_active } in tabs {
            let page = self.new_tab().await?;
            page.update(|tab| tab.number = number)?;
            let session = self.read(|state| state.storage.of(Some(number)));
            page.seed_storage(std::mem::take(&mut local), session).await?;
            let owed =
                Some(url).filter(|it| it != "about:blank" && owlet_net::page_url(it).is_ok());
            let id = page.update(|tab| {
                (tab.owed, tab.title) = (owed, title);
                tab.id.clone()
            })?;
            active = active.or(is_active.then_some(id));
        }
        if self.read(|state| state.tabs.is_empty()) {
            self.new_tab().await?.seed_storage(local, Vec::new()).await?;
        }
        self.update(|state| {
            state.active = active.unwrap_or(state.active.clone());
            (state.is_restoring, state.recovered) = (false, true);
        });
        Ok(())
    }
}

/// Forgets all that went with the old browser.
fn write_off(state: &mut State) -> Checkpoint {
    state.is_restoring = true;
    state.workers.clear();
    while let Some(id) = state.tabs.last().map(|tab| tab.id.clone()) {
        forget_tab(state, &id);
    }
    state.downloads.fail_all("the browser stopped");
    state.checkpoint.clone()
}
