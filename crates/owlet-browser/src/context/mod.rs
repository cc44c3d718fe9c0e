//! An isolated browser context, and all that the browser has reported about it.
//!
//! Events update one `State` under one lock. Calls read it, or wait on it with `until`.

mod dialogs;
mod downloads;
mod emulation;
mod events;
mod pdf;
mod state;
mod tabs;

use std::{sync::Arc, time::Duration};

pub use dialogs::{Dialog, DialogAction, DialogKind};
pub use downloads::{Download, DownloadStatus};
pub use emulation::Emulation;
pub(crate) use events::Attached;
use owlet_cdp::{
    Session,
    protocol::{browser::*, target::*},
};
use parking_lot::Mutex;
pub use pdf::{PDF_COMMAND, pdf_as_html};
pub(crate) use state::{Frame, Moment, Request, State, Tab, World};
pub use tabs::{PopupPolicy, TabInfo};
use tokio::sync::watch;

use crate::{
    Error, Result,
    chromium::{Chromium, Scratch},
};

pub struct Context {
    chromium: Arc<Chromium>,
    pub(crate) id: BrowserContextId,
    /// Downloads arrive here, and uploads are staged here.
    pub(crate) scratch: Scratch,
    state: Mutex<State>,
    changed: watch::Sender<()>,
}

impl Context {
    pub(crate) async fn open(chromium: Arc<Chromium>) -> Result<Arc<Self>> {
        let parent = chromium.process.scratch.path();
        let scratch = Scratch::new_in(parent)
            .map_err(|cause| owlet_store::Error::Io { path: parent.to_owned(), cause })?;
        let created = chromium.session().send(CreateBrowserContextParams::default()).await?;
        let id = created.browser_context_id;
        chromium.session().tell(SetDownloadBehaviorParams {
            behavior: SetDownloadBehaviorBehavior::AllowAndName,
            browser_context_id: Some(id.clone()),
            download_path: Some(scratch.path().display().to_string()),
            events_enabled: Some(true),
        });
        let (state, changed) = (Mutex::default(), watch::Sender::new(()));
        let context = Arc::new(Self { chromium, id, scratch, state, changed });
        let key = context.id.inner().clone();
        context.chromium.contexts.lock().insert(key, Arc::downgrade(&context));
        context.new_tab().await?;
        Ok(context)
    }

    pub(crate) fn root(&self) -> &Session {
        self.chromium.session()
    }

    pub(crate) fn read<T>(&self, read: impl FnOnce(&State) -> T) -> T {
        read(&self.state.lock())
    }

    pub(crate) fn update<T>(&self, update: impl FnOnce(&mut State) -> T) -> T {
        let result = update(&mut self.state.lock());
        self.changed.send_replace(());
        result
    }

    pub(crate) fn with_handles<T>(&self, work: impl FnOnce(&mut owlmark::Handles) -> T) -> T {
        work(&mut self.read(|state| state.handles.clone()).lock())
    }

    /// Waits until `check` has an answer. Fails if the context or the browser goes first.
    pub(crate) async fn until<T>(&self, check: impl Fn(&State) -> Option<T>) -> Result<T> {
        let mut changed = self.changed.subscribe();
        loop {
            match self.read(|state| (state.closed, check(state))) {
                (true, _) => return Err(Error::Closed),
                (_, Some(answer)) => return Ok(answer),
                _ => {}
            }
            tokio::select! {
                _ = changed.changed() => {}
                () = self.root().closed() => {
                    return Err(owlet_cdp::Error::Closed("the call".to_owned()).into());
                }
            }
        }
    }

    /// Like `until`, but fails once `limit` has passed.
    pub(crate) async fn wait_for<T>(
        &self,
        what: &str,
        limit: Duration,
        check: impl Fn(&State) -> Option<T>,
    ) -> Result<T> {
        let late = |_| Error::WaitTimeout { what: what.to_owned(), ms: limit.as_millis() };
        tokio::time::timeout(limit, self.until(check)).await.map_err(late)?
    }

    /// Completes, with the reason, when the context can no longer be used.
    pub async fn ended(&self) -> Error {
        match self.until(|_| None::<Error>).await {
            Ok(error) | Err(error) => error,
        }
    }

    /// Whether its browser has stopped.
    pub fn is_lost(&self) -> bool {
        self.root().is_closed()
    }

    pub(crate) fn is_usable(&self) -> bool {
        !self.is_lost()
            && self.read(|state| !state.closed && state.tabs.iter().all(|tab| !tab.crashed))
    }

    /// Ends calls that are running, and discards everything that the context held.
    pub fn close(&self) {
        if !self.update(|state| std::mem::replace(&mut state.closed, true)) {
            self.root().tell(DisposeBrowserContextParams::new(self.id.clone()));
            self.chromium.contexts.lock().remove(self.id.inner());
        }
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        self.close();
    }
}
