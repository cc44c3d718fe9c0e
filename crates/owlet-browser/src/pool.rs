//! The browser as the rest of Owlet sees it, with a few unused contexts ready to hand out.

use std::{
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use owlet_net::{Access, Network};
use parking_lot::Mutex;

use crate::{Context, Launch, Memory, Result, Usage, chromium::Supervisor};

const WARM_CONTEXTS: usize = 2;
/// Starting a renderer takes a core for a while, so it waits for a pause between calls...
const QUIET: Duration = Duration::from_millis(25);
/// ...but not for ever.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

pub struct Browser {
    supervisor: Arc<Supervisor>,
    pub network: Arc<Network>,
    warm: Mutex<Vec<Arc<Context>>>,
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
        let browser = Arc::new(Self {
            supervisor,
            network,
            warm: Mutex::new(vec![first]),
            filling: tokio::sync::Mutex::default(),
            calls: Usage::default(),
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
        let warm = std::iter::from_fn(|| self.warm.lock().pop()).find(|it| it.is_usable());
        let context = match warm {
            Some(context) => context,
            None => Context::open(&self.supervisor, &self.network).await?,
        };
        tokio::spawn(self.clone().refill());
        context.gate().open(access);
        context.update(|state| state.is_handed_out = true);
        Ok(context)
    }

    async fn refill(self: Arc<Self>) {
        let Ok(_filling) = self.filling.try_lock() else { return };
        while self.warm.lock().len() < WARM_CONTEXTS {
            let _ = tokio::time::timeout(LONGEST_WAIT, self.calls.idle_for(QUIET)).await;
            match Context::open(&self.supervisor, &self.network).await {
                Ok(context) => self.warm.lock().push(context),
                Err(error) => return tracing::debug!(%error, "could not warm a context"),
            }
        }
    }

    /// Ends the browser and removes its files.
    pub async fn stop(&self) {
        self.supervisor.stop().await;
    }
}
