//! Keeps one browser running: replaces it when it dies or stops answering.

use std::{
    sync::{
        Arc, Weak,
        atomic::{AtomicBool, AtomicU64, Ordering},
    },
    time::Duration,
};

use futures_util::{FutureExt, future::BoxFuture};
use tokio::{
    sync::Mutex,
    time::{sleep, timeout},
};

use super::{Chromium, Launch, scratch::Root};
use crate::{Error, Result};

const CHECK_EVERY: Duration = Duration::from_millis(500);
const LONGEST_SILENCE: Duration = Duration::from_secs(20);

pub(crate) struct Supervisor {
    launch: Launch,
    current: Mutex<Arc<Chromium>>,
    pub scratch: Root,
    pub restarts: AtomicU64,
    is_stopped: AtomicBool,
}

impl Supervisor {
    pub async fn start(launch: Launch) -> Result<Arc<Self>> {
        let scratch = Root::new().map_err(Error::Scratch)?;
        let chromium = Chromium::start(&launch, &scratch).await?;
        let (current, restarts, is_stopped) = (chromium.clone().into(), 0.into(), false.into());
        let supervisor = Arc::new(Self { launch, current, scratch, restarts, is_stopped });
        tokio::spawn(watch(Arc::downgrade(&supervisor), chromium));
        Ok(supervisor)
    }

    /// The browser, started again first if it has stopped.
    pub async fn running(self: &Arc<Self>) -> Result<Arc<Chromium>> {
        let mut current = self.current.lock().await;
        if self.is_stopped.load(Ordering::Relaxed) {
            return Err(Error::Closed);
        }
        if current.session().is_closed() {
            tracing::warn!("the browser has stopped; starting it again");
            current.process.kill();
            *current = Chromium::start(&self.launch, &self.scratch).await?;
            self.restarts.fetch_add(1, Ordering::Relaxed);
            tokio::spawn(watch(Arc::downgrade(self), current.clone()));
        }
        Ok(current.clone())
    }

    /// Ends the browser that is running now.
    pub async fn kill(&self) {
        let current = self.current.lock().await;
        current.process.kill();
        let _ = timeout(Duration::from_secs(2), current.session().closed()).await;
    }

    /// Ends the browser for good, and removes all temporary files.
    pub async fn stop(&self) {
        self.is_stopped.store(true, Ordering::Relaxed);
        self.kill().await;
        let _ = tokio::fs::remove_dir_all(self.scratch.path()).await;
    }
}

fn watch(supervisor: Weak<Supervisor>, chromium: Arc<Chromium>) -> BoxFuture<'static, ()> {
    async move {
        let Some(most) = supervisor.upgrade().map(|it| it.launch.most_page_memory) else { return };
        let checks = async {
            loop {
                sleep(CHECK_EVERY).await;
                if chromium.is_in_use()
                    && timeout(LONGEST_SILENCE, chromium.end_renderers_over(most)).await.is_err()
                {
                    tracing::warn!("the browser does not answer; ending it");
                    chromium.process.kill();
                }
            }
        };
        tokio::select! {
            () = chromium.session().closed() => {}
            never = checks => never,
        }
        if let Some(supervisor) = supervisor.upgrade()
            && let Err(error) = supervisor.running().await
            && !matches!(error, Error::Closed)
        {
            tracing::error!(%error, "the browser did not start again; the next call will retry");
        }
    }
    .boxed()
}
