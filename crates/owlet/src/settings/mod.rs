//! Every setting, as a flag and as an `OWL_*` variable. The flag wins.

mod access;
mod endpoint;
mod engine;
mod models;
mod values;

pub use access::AccessSettings;
use clap::{Args, ValueEnum};
pub use endpoint::EndpointSettings;
pub use engine::{Api, BrowserSettings, DataSettings, EngineSettings};
use owlet_server::McpProfile;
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
    #[command(flatten)]
    pub mcp: McpSettings,
}

#[derive(Args)]
pub struct McpSettings {
    /// The tools that MCP clients are shown: agent, automation, webdev, step or full
    #[arg(
        long,
        env = "OWL_MCP_PROFILE",
        value_name = "PROFILE",
        default_value = "agent",
        help_heading = "MCP"
    )]
    pub mcp_profile: McpProfile,
}

#[derive(Args)]
pub struct LogSettings {
    /// off, error, warn, info, debug or trace [default: info, or warn for run]
    #[arg(long, env = "OWL_LOG", value_name = "LEVEL", global = true)]
    pub log: Option<LevelFilter>,
    #[arg(long, env = "OWL_LOG_FORMAT", default_value = "text", ignore_case = true, global = true)]
    pub log_format: LogFormat,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}
