//! Keeps a browser running, with a few unused contexts ready to hand out.

use std::{sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio::sync::watch;

use crate::{Context, Launch, Result, chromium::Chromium};

const WARM_CONTEXTS: usize = 2;
/// Starting a renderer takes a core for a while, so it waits for a pause between calls...
const QUIET: Duration = Duration::from_millis(25);
/// ...but not for ever.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

pub struct Browser {
    launch: Launch,
    chromium: tokio::sync::Mutex<Arc<Chromium>>,
    warm: Mutex<Vec<Arc<Context>>>,
    /// Held while the pool is being refilled.
    filling: tokio::sync::Mutex<()>,
    calls: watch::Sender<usize>,
}

/// Marks a call as running, for as long as it is held.
pub struct Busy(watch::Sender<usize>);

impl Drop for Busy {
    fn drop(&mut self) {
        self.0.send_modify(|calls| *calls -= 1);
    }
}

impl Browser {
    /// Returns once a first context has opened, which shows that renderers can start.
    pub async fn start(launch: Launch) -> Result<Arc<Self>> {
        let chromium = Chromium::start(&launch).await?;
        let first = Context::open(chromium.clone()).await?;
        let browser = Arc::new(Self {
            launch,
            chromium: chromium.into(),
            warm: Mutex::new(vec![first]),
            filling: tokio::sync::Mutex::default(),
            calls: watch::Sender::new(0),
        });
        tokio::spawn(browser.clone().refill());
        Ok(browser)
    }

    pub async fn version(&self) -> String {
        self.chromium.lock().await.version.clone()
    }

    /// Starts the browser again if it has stopped.
    pub async fn ensure_running(&self) -> Result<()> {
        self.running().await.map(drop)
    }

    async fn running(&self) -> Result<Arc<Chromium>> {
        let mut chromium = self.chromium.lock().await;
        if chromium.session().is_closed() {
            tracing::warn!("the browser has stopped; starting it again");
            *chromium = Chromium::start(&self.launch).await?;
        }
        Ok(chromium.clone())
    }

    /// A context that nobody has used.
    pub async fn new_context(self: &Arc<Self>) -> Result<Arc<Context>> {
        let warm = std::iter::from_fn(|| self.warm.lock().pop()).find(|it| it.is_usable());
        let context = match warm {
            Some(context) => context,
            None => Context::open(self.running().await?).await?,
        };
        tokio::spawn(self.clone().refill());
        Ok(context)
    }

    pub fn busy(&self) -> Busy {
        self.calls.send_modify(|calls| *calls += 1);
        Busy(self.calls.clone())
    }

    async fn refill(self: Arc<Self>) {
        let Ok(_filling) = self.filling.try_lock() else { return };
        while self.warm.lock().len() < WARM_CONTEXTS {
            let _ = tokio::time::timeout(LONGEST_WAIT, self.pause_in_calls()).await;
            let chromium = self.chromium.lock().await.clone();
            match Context::open(chromium).await {
                Ok(context) => self.warm.lock().push(context),
                Err(error) => return tracing::debug!(%error, "could not warm a context"),
            }
        }
    }

    async fn pause_in_calls(&self) {
        let mut calls = self.calls.subscribe();
        while calls.wait_for(|calls| *calls == 0).await.is_ok() {
            if tokio::time::timeout(QUIET, calls.changed()).await.is_err() {
                return;
            }
        }
    }

    /// Ends the browser and removes its files.
    pub async fn stop(&self) {
        let chromium = self.chromium.lock().await;
        chromium.process.kill();
        let _ = tokio::time::timeout(Duration::from_secs(2), chromium.session().closed()).await;
        let _ = tokio::fs::remove_dir_all(chromium.process.scratch.path()).await;
    }
}
