//! A crawl: its plan, how far it has come, and what it found.

mod frontier;
mod loading;
mod robots;
mod walk;

use std::time::{Duration, Instant};

use owlet_net::UrlPattern;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use serde_json::json;
use tokio_util::sync::CancellationToken;
use url::Url;
use utoipa::ToSchema;

use crate::{Kind, ToolError, dispatch::Call, error::Result};

pub(crate) struct Plan {
    pub start: Url,
    pub depth: u32,
    pub most_pages: usize,
    pub follows_external: bool,
    pub format: Format,
    pub has_images: bool,
    pub has_metadata: bool,
    pub excluded: Vec<UrlPattern>,
    pub page_timeout: Duration,
    pub respects_robots: bool,
}

#[derive(Clone, Copy, Deserialize, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Format {
    Markdown,
    Text,
    Json,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Status {
    #[default]
    Running,
    Completed,
    Cancelled,
    Error,
}

pub(crate) struct Crawl {
    plan: Plan,
    began: Instant,
    state: Mutex<State>,
    ended: CancellationToken,
}

#[derive(Default)]
struct State {
    status: Status,
    error: Option<String>,
    took: Duration,
    current_url: String,
    /// The pages that it has set out to load.
    planned: usize,
    pages: Vec<Visit>,
    excluded: Vec<Excluded>,
}

#[derive(Clone, Default, Serialize, ToSchema)]
struct Visit {
    url: String,
    depth: u32,
    title: String,
    http_status: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(skip)]
    description: String,
    #[serde(skip)]
    content: String,
}

#[derive(Clone, Serialize, ToSchema)]
struct Excluded {
    url: String,
    reason: &'static str,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Progress {
    status: Status,
    current_url: String,
    pages_completed: usize,
    /// It grows as links are found.
    pages_total: usize,
    /// The same as `pages_completed`.
    pages_extracted: usize,
    /// The same as `pages_total`.
    total_pages: usize,
    percentage: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Harvest {
    content: String,
    output_format: Format,
    status: Status,
    total_pages: usize,
    successful_pages: usize,
    duration_ms: u64,
    pages: Vec<Visit>,
    excluded: Vec<Excluded>,
    /// Why it ended early.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

impl Crawl {
    pub const KIND: Kind = Kind { name: "crawl", prefix: "crawl", most: 20, gives_way: true };

    /// Returns its id.
    pub fn start(plan: Plan, call: &Call) -> Result<String> {
        let (service, lease) = (call.service.clone(), call.lease()?.clone());
        let crawl = Self {
            plan,
            began: Instant::now(),
            state: Mutex::default(),
            ended: CancellationToken::new(),
        };
        let entry = service.crawls.insert(&call.caller, crawl)?;
        let id = entry.id.clone();
        let in_use = (entry.usage.begin(), lease.usage.begin(), service.work.begin());
        tokio::spawn(async move {
            let (crawl, _in_use) = (&entry.value, in_use);
            let outcome = tokio::select! {
                biased;
                () = crawl.ended.cancelled() => return,
                () = lease.closed.cancelled() => Err("its context was closed".to_owned()),
                () = service.has_stopped() => Err("the server stopped".to_owned()),
                () = tokio::time::sleep(service.config.job_timeout) => Err("it ran past OWL_JOB_TIMEOUT".to_owned()),
                walked = crawl.walk(&lease.context, service.config.largest_result) => walked,
            };
            crawl.end(
                if outcome.is_ok() { Status::Completed } else { Status::Error },
                outcome.err(),
            );
        });
        Ok(id)
    }

    fn end(&self, status: Status, error: Option<String>) {
        let mut state = self.state.lock();
        if state.status == Status::Running {
            (state.status, state.error, state.took) = (status, error, self.began.elapsed());
        }
        self.ended.cancel();
    }

    pub fn cancel(&self) {
        self.end(Status::Cancelled, None);
    }

    pub fn progress(&self) -> Progress {
        let state = self.state.lock();
        let done = state.pages.len();
        let (total, percentage) = match state.status {
            Status::Completed => (done, 100),
            _ => (state.planned, (done * 100 / state.planned.max(1)).min(99)),
        };
        Progress {
            status: state.status,
            current_url: state.current_url.clone(),
            pages_completed: done,
            pages_total: total,
            pages_extracted: done,
            total_pages: total,
            percentage,
            error: state.error.clone(),
        }
    }

    pub fn harvest(&self) -> Result<Harvest> {
        let state = self.state.lock();
        if state.status == Status::Running {
            let why =
                "the crawl is still running; poll browser_extract_site_progress, or cancel it";
            return Err(ToolError::Failed(why.into()));
        }
        let good: Vec<_> = state.pages.iter().filter(|it| it.error.is_none()).collect();
        let pages = good.iter().map(|visit| self.written(visit)).collect::<Vec<_>>();
        Ok(Harvest {
            content: match self.plan.format {
                Format::Json => format!("[{}]", pages.join(",")),
                Format::Markdown | Format::Text => pages.join("\n\n---\n\n"),
            },
            output_format: self.plan.format,
            status: state.status,
            total_pages: state.pages.len(),
            successful_pages: good.len(),
            duration_ms: state.took.as_millis() as u64,
            pages: state.pages.clone(),
            excluded: state.excluded.clone(),
            error: state.error.clone(),
        })
    }

    fn written(&self, Visit { url, title, description, content, .. }: &Visit) -> String {
        match (self.plan.format, self.plan.has_metadata) {
            (Format::Json, true) => json!({ "url": url, "title": title, "description": description, "content": content }).to_string(),
            (Format::Json, false) => json!({ "url": url, "content": content }).to_string(),
            (_, true) => {
                let about = [("URL", url), ("Title", title), ("Description", description)];
                let lines = about.iter().filter(|it| !it.1.is_empty()).map(|(name, it)| format!("{name}: {it}\n"));
                format!("{}\n{content}", lines.collect::<String>())
            }
            (_, false) => content.clone(),
        }
    }
}
