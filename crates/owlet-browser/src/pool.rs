//! The browser as the rest of Owlet sees it, with a few unused contexts ready to hand out.

use std::{
    collections::VecDeque,
    sync::{Arc, Weak, atomic::Ordering},
    time::Duration,
};

use owlet_net::{Access, Network};
use parking_lot::Mutex;
use tokio::{task::JoinHandle, time::timeout};

use crate::{Context, Launch, Memory, Result, Usage, chromium::Supervisor};

const WARM_CONTEXTS: usize = 2;
/// Starting a renderer takes a core for a while, so it waits for a pause between calls...
const QUIET: Duration = Duration::from_millis(25);
/// ...but not for ever.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

pub struct Browser {
    supervisor: Arc<Supervisor>,
    pub network: Arc<Network>,
    /// Oldest first. Some may still be opening.
    warm: Mutex<VecDeque<JoinHandle<Result<Arc<Context>>>>>,
    /// Held while the pool is being refilled.
    filling: tokio::sync::Mutex<()>,
    /// The calls that are running.
    pub calls: Usage,
}

impl Browser {
    /// Returns once a first context has opened, which shows that renderers can start.
    pub async fn start(launch: Launch, network: Arc<Network>) -> Result<Arc<Self>> {
        let supervisor = Supervisor::start(launch).await?;
        let first = Context::open(&supervisor, &network).await?;
        let calls = Usage::default();
        tokio::spawn(rehearse(Arc::downgrade(&first), calls.clone()));
        let browser = Arc::new(Self {
            supervisor,
            network,
            warm: Mutex::new([tokio::spawn(async { Ok(first) })].into()),
            filling: tokio::sync::Mutex::default(),
            calls,
        });
        tokio::spawn(browser.clone().refill());
        Ok(browser)
    }

    /// Starts the browser again if it has stopped.
    pub async fn version(&self) -> Result<String> {
        Ok(self.supervisor.running().await?.version.clone())
    }

    pub fn restarts(&self) -> u64 {
        self.supervisor.restarts.load(Ordering::Relaxed)
    }

    pub async fn memory(&self) -> Result<Memory> {
        Ok(self.supervisor.running().await?.memory().await)
    }

    /// Replaces the browser's process. Each context comes back on its next call.
    pub async fn restart(&self) -> Result<()> {
        self.supervisor.kill().await;
        self.supervisor.running().await.map(drop)
    }

    /// A context that nobody has used.
    pub async fn new_context(self: &Arc<Self>, access: Access) -> Result<Arc<Context>> {
        let warm = self.warm.lock().pop_front();
        // Callers outrun the pool, so the next ones' contexts start beside this one.
        let is_drained = warm.as_ref().is_none_or(|it| !it.is_finished());
        let warm = warm.unwrap_or_else(|| self.prepare());
        while is_drained && self.add_warm() {}
        let context = match warm.await {
            Ok(Ok(context)) if context.is_usable() => context,
            _ => Context::open(&self.supervisor, &self.network).await?,
        };
        tokio::spawn(self.clone().refill());
        context.gate().open(access);
        context.update(|state| state.is_handed_out = true);
        Ok(context)
    }

    async fn refill(self: Arc<Self>) {
        let Ok(_filling) = self.filling.try_lock() else { return };
        while self.warm.lock().len() < WARM_CONTEXTS {
            let _ = timeout(LONGEST_WAIT, self.calls.idle_for(QUIET)).await;
            self.add_warm();
        }
    }

    /// Says whether there was room for another.
    fn add_warm(&self) -> bool {
        let mut warm = self.warm.lock();
        let has_room = warm.len() < WARM_CONTEXTS;
        warm.extend(has_room.then(|| self.prepare()));
        has_room
    }

    fn prepare(&self) -> JoinHandle<Result<Arc<Context>>> {
        let (supervisor, network, calls) =
            (self.supervisor.clone(), self.network.clone(), self.calls.clone());
        tokio::spawn(async move {
            let context = Context::open(&supervisor, &network).await?;
            tokio::spawn(rehearse(Arc::downgrade(&context), calls));
            Ok(context)
        })
    }

    /// Ends the browser and removes its files.
    pub async fn stop(&self) {
        self.supervisor.stop().await;
    }
}

/// Spends a pause on what would otherwise slow the context's first page (see `rehearsal.js`).
async fn rehearse(context: Weak<Context>, calls: Usage) {
    if timeout(LONGEST_WAIT, calls.idle_for(QUIET)).await.is_ok()
        && let Some(context) = context.upgrade()
    {
        context.read(|state| {
            let unused = state.tabs.iter().filter(|_| !state.is_handed_out);
            unused.flat_map(|tab| tab.worlds()).for_each(|world| drop(world.start("rehearse", ())));
        });
    }
}
