//! What a file of tools needs, in this crate or another.

pub use std::{sync::Arc, time::Duration};

pub use owlet_browser::{Context, Outcome, Page, Selector};
pub use serde::{Deserialize, Serialize};
pub use serde_json::{Value, json};
pub use utoipa::ToSchema;

pub use crate::{
    Registry, ToolError,
    dispatch::Call,
    error::Result,
    registry::{Done, Pace, Reach, Server, Spec, Tool, done, done_with},
};

/// The last `limit` of a log; 0 or none means all.
pub fn newest<T>(mut log: Vec<T>, limit: Option<usize>) -> Vec<T> {
    log.split_off(limit.filter(|it| *it > 0).map_or(0, |it| log.len().saturating_sub(it)))
}

pub fn millis(given: Option<u64>, default: u64) -> Duration {
    Duration::from_millis(given.unwrap_or(default))
}

/// A string without its quotes, and anything else as JSON.
pub fn plain_text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
