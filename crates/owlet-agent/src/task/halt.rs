//! The ways in which a step, or the whole task, falls short.

use owlet_tools::ToolError;

use crate::model::ModelError;

/// Why a task ended short of its goal.
pub struct Stop {
    pub reason: &'static str,
    pub message: String,
}

impl Stop {
    pub fn new(reason: &'static str, message: impl Into<String>) -> Self {
        Self { reason, message: message.into() }
    }
}

/// Why a step did not go through.
pub enum Halt {
    /// The planner hears of it, and may try something else.
    Mistake(String),
    /// Its handle is out of date, and may be found again.
    Stale(String),
    Stop(Stop),
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stop(stop)
    }
}

impl From<ToolError> for Halt {
    fn from(error: ToolError) -> Self {
        match error.classify().1 {
            "element_stale" => Self::Stale(error.to_string()),
            "context_not_found" => Stop::new("error", error.to_string()).into(),
            _ => Self::Mistake(error.to_string()),
        }
    }
}

impl From<ModelError> for Halt {
    fn from(error: ModelError) -> Self {
        match error {
            ModelError::TooLong => {
                Self::Mistake("the page was too long; less of it is shown now".into())
            }
            failed => Stop::new("model_error", failed.to_string()).into(),
        }
    }
}
