//! What a call comes to.

use serde_json::Value;

use crate::{ToolError, error::Result};

pub struct Answer {
    pub outcome: Result<Value>,
    /// The context, or its tab, was brought back from a crash since the last answer.
    pub recovered: bool,
}

impl From<ToolError> for Answer {
    fn from(error: ToolError) -> Self {
        Self { outcome: Err(error), recovered: false }
    }
}

/// About how many bytes a value takes as JSON, found without writing it.
pub(crate) fn size_of(value: &Value) -> usize {
    match value {
        Value::String(text) => text.len() + 3,
        Value::Array(items) => items.iter().map(size_of).sum::<usize>() + 3,
        Value::Object(fields) => fields.iter().map(|(key, it)| key.len() + 3 + size_of(it)).sum(),
        _ => 5,
    }
}
