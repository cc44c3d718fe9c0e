//! Every setting, as a flag and as an `OWL_*` variable. The flag wins.

mod access;
mod engine;
mod values;

pub use access::AccessSettings;
use clap::{Args, ValueEnum};
pub use engine::{BrowserSettings, EngineSettings};
use tracing::level_filters::LevelFilter;

#[derive(Args)]
pub struct ServerSettings {
    #[command(flatten)]
    pub access: AccessSettings,
    #[command(flatten)]
    pub engine: EngineSettings,
    /// Seconds that calls and jobs get to finish once the server is told to stop
    #[arg(long, env = "OWL_DRAIN_SECS", default_value_t = 25)]
    pub drain_secs: u32,
}

#[derive(Args)]
pub struct LogSettings {
    /// off, error, warn, info, debug or trace
    #[arg(long, env = "OWL_LOG", value_name = "LEVEL", default_value = "info", global = true)]
    pub log: LevelFilter,
    #[arg(long, env = "OWL_LOG_FORMAT", default_value = "text", ignore_case = true, global = true)]
    pub log_format: LogFormat,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}
