//! Everything that calls share, from start to stop.

mod attached;
mod config;
mod links;
mod logs;
mod metrics;
mod owned;

use std::{path::PathBuf, sync::Arc, time::Duration};

use owlet_browser::{Browser, Usage};
use owlet_store::{Files, history::History};
use tokio::{
    sync::watch,
    time::{sleep, timeout},
};
use tokio_util::sync::CancellationToken;

pub use self::{
    attached::Attached,
    config::{Config, environment_for_child},
    links::{Link, Refusal, Right},
    logs::{Log, Logs},
    owned::{Entry, Kind, Owned},
};
use self::{links::Signer, metrics::Metrics};
use crate::{
    Caller, Jobs, Lease, Recorder, Registry,
    contexts::{Contexts, Seats},
    crawl::Crawl,
    error::Result,
    tools::HttpSession,
    video,
};

/// How long a stopping server waits for the results of the last jobs to be fetched.
const LAST_POLL: Duration = Duration::from_secs(3);

pub struct Service {
    pub registry: Registry,
    pub jobs: Jobs,
    pub config: Config,
    pub attached: Attached,
    pub browser: Arc<Browser>,
    pub history: History,
    pub(crate) contexts: Contexts,
    pub(crate) videos: Owned<PathBuf>,
    signer: Signer,
    pub(crate) crawls: Owned<Crawl>,
    pub(crate) http_sessions: Owned<HttpSession>,
    pub(crate) seats: Seats,
    pub(crate) logs: Logs,
    pub(crate) metrics: Metrics,
    /// Calls and jobs that have been admitted and have not ended.
    pub(crate) work: Usage,
    /// Set when a caller asks the server to stop, to the time that running work gets.
    pub(crate) shutdown: watch::Sender<Option<Duration>>,
    /// From here on, no new work is taken.
    pub(crate) draining: CancellationToken,
    /// From here on, unfinished work fails.
    pub(crate) stopped: CancellationToken,
}

impl Service {
    pub fn new(browser: Arc<Browser>, registry: Registry, config: Config, logs: Logs) -> Arc<Self> {
        Arc::new(Self {
            registry,
            history: config.data_dir.history(config.history),
            videos: Owned::new(video::FILES, Some(video::LINK_LIFE)),
            signer: Signer::default(),
            shutdown: watch::Sender::default(),
            attached: Attached::default(),
            crawls: Owned::new(Crawl::KIND, Some(config.job_retention)),
            http_sessions: Owned::new(HttpSession::KIND, config.context_idle),
            jobs: Jobs::new(config.max_jobs, config.job_retention),
            browser,
            contexts: Contexts::new(config.context_idle),
            seats: Seats::new(config.max_contexts, config.max_contexts_per_tenant),
            logs,
            metrics: Metrics::default(),
            work: Usage::default(),
            draining: CancellationToken::new(),
            stopped: CancellationToken::new(),
            config,
        })
    }

    /// Whether the browser is running, after starting it again if it had stopped.
    pub async fn is_healthy(&self) -> bool {
        self.browser.version().await.is_ok()
    }

    pub(crate) fn is_local_operator(&self, caller: &Caller) -> bool {
        self.config.is_local && *caller == Caller::Operator
    }

    pub fn context(&self, caller: &Caller, id: &str) -> Result<Arc<Lease>> {
        self.contexts.get(caller, id)
    }

    pub fn files_of(&self, caller: &Caller) -> Files {
        let Config { data_dir, file_roots, largest_file, .. } = &self.config;
        let working_dir = std::env::current_dir().ok().filter(|_| self.is_local_operator(caller));
        data_dir.files(caller.tenant(), file_roots, *largest_file).also_reading(working_dir)
    }

    /// Completes when the server has stopped its work.
    pub async fn has_stopped(&self) {
        self.stopped.cancelled().await;
    }

    /// Completes when the operator calls `browser_shutdown`, with the time that running work gets.
    pub async fn is_asked_to_stop(&self) -> Duration {
        self.shutdown
            .subscribe()
            .wait_for(Option::is_some)
            .await
            .ok()
            .and_then(|it| *it)
            .unwrap_or_default()
    }

    /// How many more contexts it would open now.
    pub fn room(&self) -> usize {
        if self.is_draining() { 0 } else { self.seats.free() }
    }

    /// Of two calls at once, only one gets the last seat.
    pub fn claim_room(&self) -> Option<crate::Claim> {
        if self.is_draining() { None } else { self.seats.claim() }
    }

    /// Counts as a running call, which a stopping server waits for.
    pub fn hold(&self) -> impl Drop + Send + use<> {
        self.work.begin()
    }

    pub fn is_draining(&self) -> bool {
        self.draining.is_cancelled()
    }

    /// Refuses new work, and completes when the rest is done.
    pub async fn drain(&self) {
        self.draining.cancel();
        self.work.idle_for(Duration::ZERO).await;
        let fetched = async {
            while self.jobs.has_news(LAST_POLL) {
                sleep(Duration::from_millis(20)).await;
            }
        };
        let _ = timeout(LAST_POLL, fetched).await;
    }

    /// Fails what is still running, so that each call has an answer, and ends the browser.
    pub async fn stop(&self) {
        self.draining.cancel();
        self.stopped.cancel();
        let leases = self.contexts.of(&Caller::Operator);
        leases.iter().filter_map(|lease| lease.recorder.as_ref()).for_each(Recorder::end);
        let videos =
            futures_util::future::join_all(leases.iter().map(|lease| video::finish(lease)));
        let _ = tokio::join!(
            self.browser.stop(),
            self.history.flush(LAST_POLL),
            timeout(LAST_POLL, videos)
        );
    }
}
