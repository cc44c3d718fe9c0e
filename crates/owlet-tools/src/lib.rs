//! The tools, and the one path by which every call reaches them.
//!
//! A tool is declared once, in its family's file under `tools/`. Transports call
//! [`Service::dispatch`], and describe the API from [`Service::registry`].

mod answer;
mod attached;
mod call;
mod config;
mod contexts;
mod crawl;
mod dispatch;
mod error;
mod feed;
mod har;
mod jobs;
mod links;
mod logs;
mod mask;
mod metrics;
mod opening;
mod owned;
mod params;
pub mod prelude;
mod recorder;
mod registry;
mod reply;
mod schema;
mod seats;
mod service;
mod templates;
mod tool;
mod tools;
mod turn;
mod video;
mod watcher;

pub use answer::Answer;
pub use attached::Attached;
pub use config::Config;
pub use contexts::Lease;
pub use dispatch::Dispatched;
pub use error::{Fault, ToolError};
pub use jobs::{JobEvent, JobState, JobView, Jobs};
pub use links::{Link, Refusal, Right};
pub use logs::{Log, Logs};
pub use mask::{each_text, mask};
pub use owlet_store::now_ms;
pub use owned::{Entry, Kind, Owned};
pub use params::is_set;
pub use recorder::Recorder;
pub use registry::{Declared, Registry};
pub use service::Service;
pub use tools::ModelChoice;
pub use watcher::{Command, Watcher};

/// Who is calling.
#[derive(Clone, Debug, Eq, Hash, PartialEq)]
pub enum Caller {
    Operator,
    Tenant(String),
}

impl Caller {
    fn may_use(&self, owner: &Caller) -> bool {
        self == owner || *self == Self::Operator
    }

    pub fn tenant(&self) -> Option<&str> {
        match self {
            Self::Operator => None,
            Self::Tenant(tenant) => Some(tenant),
        }
    }
}
