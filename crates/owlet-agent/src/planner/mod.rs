//! What decides a task's next action.

mod heuristic;
mod instructions;
mod naming;
pub mod prompt;
mod reply_schema;

pub use heuristic::Heuristic;
use owlet_tools::prelude::*;

use crate::{
    action::Decision,
    model::{Model, ModelError, TokenCount},
    secrets::{Secret, Vault},
    view::View,
};

/// What stays the same throughout a task.
pub struct Brief {
    pub goal: String,
    pub secrets: Vec<Secret>,
    pub system_prompt: Option<String>,
    pub output_schema: Option<Value>,
    /// Marks where page text begins and ends.
    pub fence: String,
}

/// What a planner is told at each step.
#[derive(Default)]
pub struct Situation {
    pub view: View,
    /// What the last action read, if it was one that reads.
    pub read: Option<View>,
    /// The page's open question.
    pub dialog: Option<String>,
    pub history: Vec<String>,
    pub memory: String,
    pub last_error: Option<String>,
    /// Whether the page reacted to the last action.
    pub had_effect: bool,
}

pub enum Planner {
    Heuristic(Heuristic),
    Model(Model),
}

impl Planner {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Heuristic(_) => "heuristic",
            Self::Model(_) => "llm",
        }
    }

    /// How much of the page it should be shown.
    pub async fn page_tokens(&self) -> Result<usize, ModelError> {
        match self {
            Self::Heuristic(_) => Ok(0),
            Self::Model(model) => Ok(model.chat().await?.page_tokens()),
        }
    }

    /// The inner error is about a reply that could not be read, for the planner to hear of.
    pub async fn decide(
        &mut self,
        brief: &Brief,
        now: &Situation,
        vault: &Vault,
        call: &Call,
        usage: &mut TokenCount,
    ) -> Result<Result<Decision, String>, ModelError> {
        match self {
            Self::Heuristic(heuristic) => Ok(Ok(heuristic.decide(now))),
            Self::Model(model) => {
                let chat = model.chat().await?;
                let question = prompt::question(brief, now, vault, chat.is_small);
                Ok(Decision::read(
                    &chat.ask(&call.service.browser.network, &question, usage).await?,
                ))
            }
        }
    }
}
