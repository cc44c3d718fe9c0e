//! An isolated browser context, and all that the browser has reported about it.
//!
//! Events update one `State` under one lock. Calls read it, or wait on it with `until`.

mod console;
mod cookies;
mod dialogs;
mod downloads;
mod emulation;
mod events;
mod freeze;
mod happenings;
mod intercept;
mod network_log;
mod pdf;
mod profile;
mod recovery;
mod rules;
mod screencast;
mod secrets;
mod state;
mod storage;
mod tabs;
mod update;
pub(crate) mod webmcp;
mod workers;

use std::{path::Path, sync::Arc, time::Duration};

pub use console::{ConsoleEntry, ConsoleLevel};
pub use dialogs::{Dialog, DialogAction, DialogKind};
pub use downloads::{Download, DownloadStatus};
pub use emulation::Emulation;
pub(crate) use events::Attached;
pub use freeze::Running;
pub use happenings::PageEvent;
pub use network_log::{Body, Exchange, Headers};
use owlet_cdp::{
    Session,
    protocol::{browser::*, target::*},
};
use owlet_net::{Egress, Gate, Network};
use parking_lot::Mutex;
pub use pdf::{PDF_COMMAND, run_pdf_command};
pub(crate) use profile::listed;
pub use rules::{BlockerStats, Rule, RuleAction};
pub use screencast::Screen;
pub(crate) use state::{Frame, Interrupted, Moment, Request, State, Tab, World};
pub(crate) use storage::Items;
pub use tabs::{HiddenTab, PopupPolicy, TabInfo};
use tempfile::TempDir;
use tokio::sync::watch;
pub use webmcp::PageTool;

use crate::{
    Error, Result,
    chromium::{Contexts, Supervisor},
};

pub struct Context {
    supervisor: Arc<Supervisor>,
    home: Mutex<Home>,
    egress: Arc<Egress>,
    /// Downloads arrive here, and uploads are staged here.
    pub(crate) scratch: TempDir,
    state: Mutex<State>,
    changed: watch::Sender<()>,
    screen: watch::Sender<bytes::Bytes>,
    /// Held while the context is being restored in a new browser.
    restoring: tokio::sync::Mutex<()>,
}

/// The context as one browser process knows it. Dropping it discards what the browser holds.
struct Home {
    root: Session,
    id: BrowserContextId,
    routes: Contexts,
    is_discarded: bool,
}

impl Home {
    async fn new(supervisor: &Arc<Supervisor>, egress: &Egress, downloads: &Path) -> Result<Self> {
        let chromium = supervisor.running().await?;
        let (root, routes) = (chromium.session().clone(), chromium.contexts.clone());
        let created = root.send(CreateBrowserContextParams {
            proxy_server: Some(format!("socks5://{}", egress.address)),
            // Chromium would otherwise reach loopback and link-local addresses directly.
            proxy_bypass_list: Some("<-loopback>".to_owned()),
            ..Default::default()
        });
        // In a task, so that the context is discarded even if its caller has given up.
        let made = tokio::spawn(async {
            Ok::<_, Error>(Self {
                id: created.await?.browser_context_id,
                root,
                routes,
                is_discarded: false,
            })
        });
        let home = made.await.map_err(|_| Error::Closed)??;
        home.root.tell(SetDownloadBehaviorParams {
            behavior: SetDownloadBehaviorBehavior::AllowAndName,
            browser_context_id: Some(home.id.clone()),
            download_path: Some(downloads.display().to_string()),
            events_enabled: Some(true),
        });
        Ok(home)
    }

    fn route_events_to(&self, context: &Arc<Context>) {
        self.routes.lock().insert(self.id.inner().clone(), Arc::downgrade(context));
    }

    fn discard(&mut self) {
        if !std::mem::replace(&mut self.is_discarded, true) {
            self.root.tell(DisposeBrowserContextParams::new(self.id.clone()));
            self.routes.lock().remove(self.id.inner());
        }
    }
}

impl Drop for Home {
    fn drop(&mut self) {
        self.discard();
    }
}

impl Context {
    pub(crate) async fn open(
        supervisor: &Arc<Supervisor>,
        network: &Arc<Network>,
    ) -> Result<Arc<Self>> {
        let scratch = supervisor.scratch.folder().map_err(Error::Scratch)?;
        let egress = Arc::new(Egress::listen(network).await.map_err(Error::Egress)?);
        let context = Arc::new(Self {
            home: Home::new(supervisor, &egress, scratch.path()).await?.into(),
            supervisor: supervisor.clone(),
            egress,
            scratch,
            state: Mutex::default(),
            changed: watch::Sender::new(()),
            screen: watch::Sender::default(),
            restoring: tokio::sync::Mutex::default(),
        });
        context.home.lock().route_events_to(&context);
        context.new_tab().await?;
        Ok(context)
    }

    /// The browser's own session.
    pub(crate) fn root(&self) -> Session {
        self.home.lock().root.clone()
    }

    /// Its id in the browser, as commands take it.
    pub(crate) fn id(&self) -> Option<BrowserContextId> {
        Some(self.home.lock().id.clone())
    }

    pub fn egress(&self) -> &Arc<Egress> {
        &self.egress
    }

    pub fn gate(&self) -> &Gate {
        &self.egress.gate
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
        let (mut changed, root) = (self.changed.subscribe(), self.root());
        loop {
            match self.read(|state| (state.closed, check(state))) {
                (true, _) => return Err(Error::Closed),
                (_, Some(answer)) => return Ok(answer),
                _ => {}
            }
            tokio::select! {
                _ = changed.changed() => {}
                () = root.closed() => {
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

    pub fn is_closed(&self) -> bool {
        self.read(|state| state.closed)
    }

    pub(crate) fn is_usable(&self) -> bool {
        !self.root().is_closed() && self.read(|state| state.tabs.iter().all(|tab| !tab.crashed))
    }

    /// Ends calls that are running, and discards everything that the context held.
    pub fn close(&self) {
        self.update(|state| state.closed = true);
        self.home.lock().discard();
        self.egress.close();
    }
}
