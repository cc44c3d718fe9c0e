//! What the operator has decided.

use std::{ffi::OsString, path::PathBuf, sync::Arc, time::Duration};

use owlet_net::Blocker;
use owlet_store::DataDir;

#[derive(Clone)]
pub struct Config {
    pub data_dir: DataDir,
    /// Folders beyond its own that a caller may read and write.
    pub file_roots: Vec<PathBuf>,
    /// Only this machine can call, so the operator may use its files and private networks.
    pub is_local: bool,
    /// Where clients reach the server, if that is not where it listens.
    pub public_url: Option<url::Url>,
    /// What links begin with, if there is a server.
    pub base_url: Option<String>,
    pub history: owlet_store::history::Limits,
    pub ffmpeg: PathBuf,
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
    pub blocker: Option<Arc<Blocker>>,
    /// With `{query}`, `{page}` and `{offset}` to fill in.
    pub search_url: String,
    pub google_search_url: String,
    /// Tor's SOCKS host and port.
    pub tor: (url::Host, u16),
}

/// For a program that the server starts. The settings are left out, since they hold its secrets.
pub fn environment_for_child() -> impl Iterator<Item = (OsString, OsString)> {
    std::env::vars_os().filter(|(name, _)| !name.as_encoded_bytes().starts_with(b"OWL_"))
}
