//! Every setting, as a flag and as an `OWL_*` variable. The flag wins.

use std::{path::PathBuf, time::Duration};

use anyhow::{Context, Result};
use clap::{ArgAction, Args, ValueEnum, builder::BoolishValueParser, value_parser};
use owlet_browser::Launch;
use owlet_store::DataDir;

#[derive(Args)]
pub struct BrowserSettings {
    /// Where the token, files and a downloaded browser are kept [default: the user's data folder]
    #[arg(long, env = "OWL_DATA_DIR", value_name = "FOLDER")]
    data_dir: Option<PathBuf>,
    /// Chromium or Chrome [default: the best one installed]
    #[arg(long, env = "OWL_BROWSER_PATH", value_name = "PROGRAM")]
    pub browser_path: Option<PathBuf>,
    /// Chromium's sandbox; turn it off only for pages that you trust
    #[arg(long, env = "OWL_BROWSER_SANDBOX", value_name = "on|off", default_value = "on")]
    #[arg(action = ArgAction::Set, value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    browser_sandbox: bool,
}

#[derive(Args)]
pub struct ServerSettings {
    /// The address to listen on
    #[arg(long, env = "OWL_HTTP_HOST", default_value = "127.0.0.1")]
    pub host: String,
    /// The port to listen on; 0 takes any free one
    #[arg(long, env = "OWL_HTTP_PORT", default_value_t = 8080)]
    pub port: u16,
    /// The operator's token [default: one generated and kept in the data folder]
    #[arg(long, env = "OWL_HTTP_TOKEN", hide_env_values = true)]
    pub token: Option<String>,
    /// Print the token at start even if it was set and not generated
    #[arg(long, env = "OWL_SHOW_TOKEN", value_parser = BoolishValueParser::new())]
    pub show_token: bool,
    /// Milliseconds within which a call is answered, unless its own timeout is longer
    #[arg(long, env = "OWL_HTTP_TIMEOUT", value_name = "MS", default_value = "30000", value_parser = millis)]
    pub timeout: Duration,

    /// With jwt, each token's subject is a tenant, and a static token works only if it is set
    #[arg(long, env = "OWL_AUTH_MODE", default_value = "token", ignore_case = true)]
    pub auth_mode: AuthMode,
    /// The RSA public key, in PEM, that JWTs are checked with
    #[arg(long, env = "OWL_JWT_PUBLIC_KEY", value_name = "FILE")]
    pub jwt_public_key: Option<PathBuf>,
    /// The issuer that JWTs must name
    #[arg(long, env = "OWL_JWT_ISSUER")]
    pub jwt_issuer: Option<String>,
    /// The audience that JWTs must name
    #[arg(long, env = "OWL_JWT_AUDIENCE")]
    pub jwt_audience: Option<String>,
    /// Seconds by which clocks may differ
    #[arg(long, env = "OWL_JWT_CLOCK_SKEW", default_value_t = 60, value_parser = value_parser!(u64).range(..=86_400))]
    pub jwt_clock_skew: u64,

    /// Milliseconds that a job may take
    #[arg(long, env = "OWL_JOB_TIMEOUT", value_name = "MS", default_value = "3600000", value_parser = millis)]
    pub job_timeout: Duration,
    /// Milliseconds for which an ended job is kept
    #[arg(long, env = "OWL_JOB_RETENTION", value_name = "MS", default_value = "3600000", value_parser = millis)]
    pub job_retention: Duration,
    /// How many jobs are kept; the oldest ended one makes room
    #[arg(long, env = "OWL_MAX_JOBS", default_value_t = 1000)]
    pub max_jobs: usize,
    /// Folders, separated by commas, that callers may upload from and download to
    #[arg(long, env = "OWL_FILE_ROOTS", value_name = "FOLDERS", value_delimiter = ',')]
    pub file_roots: Vec<PathBuf>,

    #[command(flatten)]
    pub browser: BrowserSettings,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum AuthMode {
    Token,
    Jwt,
}

fn millis(text: &str) -> Result<Duration> {
    let millis = text
        .trim()
        .parse::<std::num::NonZeroU32>()
        .context("give a positive number of milliseconds")?;
    Ok(Duration::from_millis(millis.get().into()))
}

impl BrowserSettings {
    pub fn data_dir(&self) -> Result<DataDir> {
        let usual = || Some(directories::ProjectDirs::from("", "", "owlet")?.data_dir().to_owned());
        let path = self
            .data_dir
            .clone()
            .or_else(usual)
            .context("there is no home folder; set OWL_DATA_DIR")?;
        Ok(DataDir::open(&path)?)
    }

    pub fn launch(&self, data_dir: &DataDir) -> Result<Launch> {
        let program =
            owlet_browser::find_browser(self.browser_path.as_deref(), &data_dir.browsers())?;
        Ok(Launch { program, sandbox: self.browser_sandbox })
    }
}
