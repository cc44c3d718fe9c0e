//! Sends the log to standard error, and keeps its latest lines for `server_read_logs`.

use std::io::{self, IsTerminal, Write};

use owlet_tools::{Log, Logs};
use tracing::{Level, Metadata, level_filters::LevelFilter};
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::{Layer, filter::Targets, fmt, prelude::*};

use crate::settings::{LogFormat, LogSettings};

/// The log is flushed when the guard is dropped.
pub fn start(settings: &LogSettings, is_service: bool) -> (Logs, WorkerGuard) {
    let level =
        settings.log.unwrap_or(if is_service { LevelFilter::INFO } else { LevelFilter::WARN });
    // Lines are dropped if nobody reads them, and calls go on.
    let (stderr, guard) =
        NonBlockingBuilder::default().buffered_lines_limit(4096).finish(io::stderr());
    let printed = fmt::layer().with_writer(stderr).with_target(false);
    let printed = match settings.log_format {
        LogFormat::Json => printed.json().flatten_event(true).with_span_list(false).boxed(),
        LogFormat::Text => printed.with_ansi(io::stderr().is_terminal()).boxed(),
    };
    // Libraries stay silent at every level: some would print passwords and parameters.
    let ours = |browser| {
        Targets::new().with_target("owlet", level).with_target(owlet_browser::LOG_TARGET, browser)
    };
    let is_verbose = level >= LevelFilter::DEBUG;
    let logs = Logs::default();
    let kept = fmt::layer().with_ansi(false).with_target(false).with_writer(Keeper(logs.clone()));
    tracing_subscriber::registry()
        .with(kept.with_filter(ours(LevelFilter::WARN)))
        .with(printed.with_filter(ours(if is_verbose {
            LevelFilter::WARN
        } else {
            LevelFilter::OFF
        })))
        .init();
    (logs, guard)
}

struct Keeper(Logs);

struct Line<'a>(&'a Log, Level);

impl<'a> fmt::MakeWriter<'a> for Keeper {
    type Writer = Line<'a>;

    fn make_writer(&'a self) -> Line<'a> {
        Line(&self.0.server, Level::INFO)
    }

    fn make_writer_for(&'a self, event: &Metadata<'_>) -> Line<'a> {
        let is_browser = event.target() == owlet_browser::LOG_TARGET;
        Line(if is_browser { &self.0.browser } else { &self.0.server }, *event.level())
    }
}

impl Write for Line<'_> {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        self.0.push(self.1, &String::from_utf8_lossy(line));
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
