//! The operator's tools.

use futures_util::future::join_all;
use tokio::time::timeout;
use tracing::Level;

use super::prelude::*;

const PATIENCE: Duration = Duration::from_secs(10);

pub fn register(tools: &mut Registry) {
    tools.add::<RestartBrowser>().add::<ReadLogs>();
}

/// Replaces the browser's process. Each context comes back on its next call, with its cookies,
/// storage and tabs. For the operator.
#[derive(Deserialize, ToSchema)]
struct RestartBrowser {
    /// Do not give running calls up to 10 s to finish.
    force: Option<bool>,
}

impl Tool for RestartBrowser {
    const SPEC: Spec = Spec::new("server_restart_browser").for_operator();
    type On = Server;
    type Output = Done;

    async fn run(self, _: &Server, call: &Call) -> Result<Done> {
        let leases = call.service.contexts.of(&call.caller);
        let patience = if self.force == Some(true) { Duration::ZERO } else { PATIENCE };
        let _turns = join_all(leases.iter().map(|it| timeout(patience, it.queue.lock()))).await;
        let saved = join_all(leases.iter().map(|it| it.context.checkpoint()));
        let _ = timeout(Duration::from_secs(2), saved).await;
        call.service.browser.restart().await?;
        Ok(done("Restarted the browser"))
    }
}

/// Reads from the last 5,000 lines of a log. For the operator.
#[derive(Deserialize, ToSchema)]
struct ReadLogs {
    /// browser by default.
    source: Option<Source>,
    /// tail by default.
    mode: Option<Part>,
    /// How many; 100 by default.
    lines: Option<usize>,
    /// For range. Lines count from 1, among those that match.
    start_line: Option<usize>,
    end_line: Option<usize>,
    /// Only lines that hold this text, in any case.
    filter: Option<String>,
    /// Only lines at least this severe.
    level: Option<Severity>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Source {
    Browser,
    Server,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Part {
    Head,
    Tail,
    Range,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "UPPERCASE")]
enum Severity {
    Debug,
    Info,
    Warn,
    Error,
}

#[derive(Serialize, ToSchema)]
struct Lines {
    lines: Vec<String>,
    /// How many match.
    total_lines: usize,
}

impl Tool for ReadLogs {
    const SPEC: Spec = Spec::new("server_read_logs").for_operator();
    type On = Server;
    type Output = Lines;

    async fn run(self, _: &Server, call: &Call) -> Result<Lines> {
        let log = match self.source {
            Some(Source::Server) => &call.service.logs.server,
            Some(Source::Browser) | None => &call.service.logs.browser,
        };
        let least = match self.level {
            Some(Severity::Error) => Level::ERROR,
            Some(Severity::Warn) => Level::WARN,
            Some(Severity::Info) => Level::INFO,
            Some(Severity::Debug) | None => Level::TRACE,
        };
        let wanted = self.filter.unwrap_or_default().to_lowercase();
        let all = log.lines(|level, line| level <= least && line.to_lowercase().contains(&wanted));
        let (total_lines, count) = (all.len(), self.lines.unwrap_or(100));
        let (first, count) = match self.mode {
            Some(Part::Head) => (0, count),
            Some(Part::Tail) | None => (total_lines.saturating_sub(count), count),
            Some(Part::Range) => {
                let first = self.start_line.unwrap_or(1).saturating_sub(1);
                (first, self.end_line.map_or(count, |end| end.saturating_sub(first)))
            }
        };
        Ok(Lines { lines: all.into_iter().skip(first).take(count).collect(), total_lines })
    }
}
