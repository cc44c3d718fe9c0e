//! What the operator has decided.

use std::{path::PathBuf, time::Duration};

use owlet_store::DataDir;

#[derive(Clone, Debug)]
pub struct Config {
    pub data_dir: DataDir,
    /// Folders beyond its own that a caller may read and write.
    pub file_roots: Vec<PathBuf>,
    /// Only this machine can call, so the operator may use its files and private networks.
    pub is_local: bool,
    pub call_timeout: Duration,
    pub job_timeout: Duration,
    pub job_retention: Duration,
    pub max_jobs: usize,
    pub max_contexts: usize,
    pub max_contexts_per_tenant: usize,
    pub context_idle: Option<Duration>,
    /// In bytes.
    pub largest_file: u64,
    pub largest_result: u64,
}
