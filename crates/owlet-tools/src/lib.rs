//! The tools, and the one path by which every call reaches them.
//!
//! A tool is declared once, in its family's file under `tools/`. Transports call
//! [`Service::dispatch`], and describe the API from [`Service::registry`].

mod contexts;
mod dispatch;
mod error;
mod jobs;
mod params;
mod registry;
mod reply;
mod schema;
mod tool;
mod tools;

use std::{path::PathBuf, sync::Arc, time::Duration};

pub use dispatch::Dispatched;
pub use error::{Fault, ToolError};
pub use jobs::{JobState, JobView, Jobs};
use owlet_browser::Browser;
use owlet_store::DataDir;
pub use registry::{Declared, Registry};

/// Who is calling.
#[derive(Clone, Debug, PartialEq)]
pub enum Caller {
    Operator,
    Tenant(String),
}

impl Caller {
    fn may_use(&self, owner: &Caller) -> bool {
        self == owner || *self == Self::Operator
    }
}

#[derive(Clone, Debug)]
pub struct Config {
    pub data_dir: DataDir,
    /// Folders beyond its own that a caller may read and write.
    pub file_roots: Vec<PathBuf>,
    /// A folder from which the operator may also upload.
    pub working_dir: Option<PathBuf>,
    pub call_timeout: Duration,
    pub job_timeout: Duration,
    pub job_retention: Duration,
    pub max_jobs: usize,
}

pub struct Service {
    pub registry: Registry,
    pub jobs: Jobs,
    browser: Arc<Browser>,
    contexts: contexts::Contexts,
    config: Config,
}

impl Service {
    pub fn new(browser: Arc<Browser>, config: Config) -> Arc<Self> {
        let mut registry = Registry::default();
        tools::register(&mut registry);
        let jobs = Jobs::new(config.max_jobs, config.job_retention);
        Arc::new(Self { registry, jobs, browser, contexts: contexts::Contexts::default(), config })
    }

    /// Whether the browser is running, after starting it again if it had stopped.
    pub async fn is_ready(&self) -> bool {
        self.browser.ensure_running().await.is_ok()
    }
}

fn now_ms() -> u64 {
    let elapsed = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
    u64::try_from(elapsed.as_millis()).unwrap_or(u64::MAX)
}
