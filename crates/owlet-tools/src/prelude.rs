//! What a file of tools needs, in this crate or another.

pub use std::{sync::Arc, time::Duration};

pub use owlet_browser::{Context, Outcome, Page, Selector};
pub use serde::{Deserialize, Serialize};
pub use serde_json::{Value, json};
pub use utoipa::ToSchema;

pub use crate::{
    Registry, ToolError,
    reply::{Done, done, done_with},
    tool::{Call, Pace, Reach, Result, Server, Spec, Tool},
};

/// The last `limit` of a log; 0 or none means all.
pub fn newest<T>(mut log: Vec<T>, limit: Option<usize>) -> Vec<T> {
    log.split_off(limit.filter(|it| *it > 0).map_or(0, |it| log.len().saturating_sub(it)))
}

pub fn millis(given: Option<u64>, default: u64) -> Duration {
    Duration::from_millis(given.unwrap_or(default))
}
