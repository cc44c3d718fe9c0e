//! The browser, what it may reach, and the limits on its use.

use std::{path::PathBuf, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use clap::{ArgAction, Args, builder::BoolishValueParser};
use nix::sys::resource::{Resource::RLIMIT_NOFILE, getrlimit, setrlimit};
use owlet_browser::{Browser, Launch};
use owlet_net::{Blocker, Network};
use owlet_store::{DataDir, history::Limits};
use owlet_tools::{Config, Logs, Service};

use super::values::{
    Networks, contexts, host_and_port, listed_path, megabytes, millis, networks, url_pattern,
};

#[derive(Args)]
pub struct DataSettings {
    /// Where the token, files and a downloaded browser are kept [default: the user's data folder]
    #[arg(long, env = "OWL_DATA_DIR", value_name = "FOLDER")]
    data_dir: Option<PathBuf>,
}

#[derive(Args)]
#[command(next_help_heading = "Browser")]
pub struct BrowserSettings {
    #[command(flatten)]
    pub data: DataSettings,
    /// Chromium or Chrome [default: the best one installed]
    #[arg(long, env = "OWL_BROWSER_PATH", value_name = "PROGRAM")]
    pub browser_path: Option<PathBuf>,
    /// Chromium's sandbox; turn it off only for pages that you trust
    #[arg(long, env = "OWL_BROWSER_SANDBOX", value_name = "on|off", default_value = "on")]
    #[arg(action = ArgAction::Set, value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    browser_sandbox: bool,
    /// A page's process is ended when it holds more memory than this
    #[arg(long, env = "OWL_MAX_PAGE_MEMORY_MB", default_value = "2048", value_parser = megabytes)]
    max_page_memory_mb: u64,
}

#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub struct EngineSettings {
    /// Private networks, as CIDRs separated by commas, that any caller and page may reach
    #[arg(long, env = "OWL_ALLOW_NETWORKS", value_name = "CIDRS", value_parser = networks)]
    allow_networks: Option<Networks>,
    /// Folders, separated by commas, that all callers may upload from and download to
    #[arg(long, env = "OWL_FILE_ROOTS", value_name = "FOLDERS", value_delimiter = ',', value_parser = listed_path)]
    file_roots: Vec<PathBuf>,
    /// Milliseconds within which a call is answered, unless its own timeout is longer
    #[arg(long, env = "OWL_HTTP_TIMEOUT", value_name = "MS", default_value = "30000", value_parser = millis)]
    timeout: Duration,
    /// Milliseconds that a job may take
    #[arg(long, env = "OWL_JOB_TIMEOUT", value_name = "MS", default_value = "3600000", value_parser = millis)]
    job_timeout: Duration,
    /// Milliseconds for which an ended job is kept
    #[arg(long, env = "OWL_JOB_RETENTION", value_name = "MS", default_value = "3600000", value_parser = millis)]
    job_retention: Duration,
    /// How many jobs are kept for each caller; the oldest ended one makes room
    #[arg(long, env = "OWL_MAX_JOBS", default_value_t = 1000)]
    max_jobs: usize,
    /// How many contexts may be open
    #[arg(long, env = "OWL_MAX_CONTEXTS", default_value = "200", value_parser = contexts)]
    max_contexts: usize,
    /// How many of those one tenant may hold
    #[arg(long, env = "OWL_MAX_CONTEXTS_PER_TENANT", default_value = "50", value_parser = contexts)]
    max_contexts_per_tenant: usize,
    /// Seconds without a call or job after which a context closes; 0 means never
    #[arg(long, env = "OWL_CONTEXT_IDLE_SECS", default_value_t = 1800)]
    context_idle_secs: u32,
    /// The largest download or stored file
    #[arg(long, env = "OWL_MAX_FILE_MB", default_value = "2048", value_parser = megabytes)]
    max_file_mb: u64,
    /// The largest result of a call
    #[arg(long, env = "OWL_MAX_RESULT_MB", default_value = "64", value_parser = megabytes)]
    max_result_mb: u64,
    /// Days for which recorded actions and tasks are kept
    #[arg(long, env = "OWL_HISTORY_DAYS", default_value = "30")]
    history_days: std::num::NonZeroU16,
    /// The history's size, past which the oldest records go
    #[arg(long, env = "OWL_HISTORY_MB", default_value = "2048", value_parser = megabytes)]
    history_mb: u64,

    /// Filter lists such as EasyList, separated by commas, with which to block adverts and trackers
    #[arg(long, env = "OWL_FILTER_LISTS", value_name = "FILES", value_delimiter = ',', value_parser = listed_path, help_heading = "Services")]
    filter_lists: Vec<PathBuf>,
    /// The results page of browser_search's default provider, with {query}, and {page} or {offset}
    #[arg(long, env = "OWL_SEARCH_URL", value_name = "URL", value_parser = url_pattern, help_heading = "Services")]
    #[arg(default_value = "https://html.duckduckgo.com/html/?q={query}&s={offset}")]
    search_url: String,
    /// The same for the provider google
    #[arg(long, env = "OWL_SEARCH_URL_GOOGLE", value_name = "URL", value_parser = url_pattern, help_heading = "Services")]
    #[arg(default_value = "https://www.google.com/search?q={query}&start={offset}")]
    search_url_google: String,
    /// The program that encodes video recordings
    #[arg(
        long,
        env = "OWL_FFMPEG",
        value_name = "PROGRAM",
        default_value = "ffmpeg",
        help_heading = "Services"
    )]
    ffmpeg: PathBuf,
    /// Tor's SOCKS port, for use_tor
    #[arg(long, env = "OWL_TOR_PROXY", value_name = "HOST:PORT", default_value = "127.0.0.1:9050", value_parser = host_and_port, help_heading = "Services")]
    tor_proxy: (url::Host, u16),

    #[command(flatten)]
    pub browser: BrowserSettings,
    #[command(flatten)]
    models: super::models::ModelSettings,
}

/// Where a server is.
pub struct Api {
    pub address: std::net::SocketAddr,
    /// The URL at which this machine reaches it.
    pub endpoint: String,
    pub public_url: Option<url::Url>,
}

impl DataSettings {
    pub fn open(&self) -> Result<DataDir> {
        let usual = || Some(directories::ProjectDirs::from("", "", "owlet")?.data_dir().to_owned());
        let path = self.data_dir.clone().or_else(usual);
        Ok(DataDir::open(&path.context("there is no home folder; set OWL_DATA_DIR")?)?)
    }
}

impl BrowserSettings {
    pub fn launch(&self, data_dir: &DataDir) -> Result<Launch> {
        let program =
            owlet_browser::find_browser(self.browser_path.as_deref(), &data_dir.browsers())?;
        Ok(Launch {
            program,
            sandbox: self.browser_sandbox,
            most_page_memory: self.max_page_memory_mb,
        })
    }
}

impl EngineSettings {
    fn blocker(&self) -> Result<Option<Arc<Blocker>>> {
        let read = |path: &PathBuf| {
            let text = std::fs::read(path)
                .map_err(|it| it.to_string())
                .and_then(|it| owlet_store::text_of(&it));
            text.map_err(|why| {
                anyhow::anyhow!("cannot use {} of OWL_FILTER_LISTS: {why}", path.display())
            })
        };
        let paths: Vec<_> = self.filter_lists.iter().filter(|it| **it != PathBuf::new()).collect();
        let blocker = Blocker::new(paths.iter().copied().map(read).collect::<Result<_>>()?);
        let blocker = blocker.map_err(|index| {
            anyhow::anyhow!("{} of OWL_FILTER_LISTS holds no filter rules", paths[index].display())
        })?;
        Ok((!paths.is_empty()).then(|| blocker.into()))
    }

    /// Starts the browser and the tools, for a server if there is `api`.
    pub async fn start(self, api: Option<Api>, logs: Logs) -> Result<Arc<Service>> {
        // Each connection of a page takes two descriptors, and the usual soft limit is 1,024.
        let _ = getrlimit(RLIMIT_NOFILE)
            .and_then(|(soft, hard)| setrlimit(RLIMIT_NOFILE, hard.min(65_536).max(soft), hard));
        let data_dir = self.browser.data.open()?;
        let launch = self.browser.launch(&data_dir)?;
        if !launch.sandbox {
            tracing::warn!("Chromium's sandbox is off; open only pages that you trust");
        }
        let blocker = self.blocker()?;
        let network = Network::new(
            self.allow_networks.unwrap_or_default().0,
            api.as_ref().map(|it| it.address.port()),
        );
        let browser = Browser::start(launch, network).await?;
        tracing::info!(version = browser.version().await?, "started the browser");
        let config = Config {
            data_dir,
            file_roots: self.file_roots,
            is_local: api.as_ref().is_none_or(|it| it.address.ip().is_loopback()),
            call_timeout: self.timeout,
            job_timeout: self.job_timeout,
            job_retention: self.job_retention,
            max_jobs: self.max_jobs,
            max_contexts: self.max_contexts,
            max_contexts_per_tenant: self.max_contexts_per_tenant,
            context_idle: Some(Duration::from_secs(self.context_idle_secs.into()))
                .filter(|it| !it.is_zero()),
            largest_file: self.max_file_mb,
            largest_result: self.max_result_mb,
            base_url: api
                .as_ref()
                .map(|it| it.public_url.as_ref().map_or(it.endpoint.clone(), url::Url::to_string)),
            public_url: api.and_then(|it| it.public_url),
            history: Limits {
                age: Duration::from_secs(u64::from(self.history_days.get()) * 86_400),
                bytes: self.history_mb,
            },
            ffmpeg: self.ffmpeg,
            blocker,
            search_url: self.search_url,
            google_search_url: self.search_url_google,
            tor: self.tor_proxy,
        };
        let service = Service::new(browser, owlet_agent::registry(), config, logs);
        self.models.attach_to(&service);
        Ok(service)
    }
}
