//! The tools, and the one path by which every call reaches them.
//!
//! A tool is declared once, in its family's file under `tools/`. Transports call
//! [`Service::dispatch`], and describe the API from [`Service::registry`].

mod contexts;
mod crawl;
mod dispatch;
mod error;
mod mask;
pub mod prelude;
mod recorder;
mod registry;
mod service;
mod templates;
mod tools;
mod video;
mod watcher;

pub use contexts::{Claim, Lease};
pub use dispatch::{Answer, Dispatched, JobEvent, JobState, JobView, Jobs, is_set};
pub use error::{Fault, ToolError};
pub use mask::{each_text, mask};
pub use owlet_store::now_ms;
pub use recorder::Recorder;
pub use registry::{Declared, Registry};
pub use service::{
    Attached, Config, Entry, Kind, Link, Log, Logs, Owned, Refusal, Right, Service,
    environment_for_child,
};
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
