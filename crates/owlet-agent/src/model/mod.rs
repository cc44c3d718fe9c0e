//! Language models: which one a context uses, and how it is asked.

mod about_page;
mod builtin;
mod chat;

use std::time::Duration;

pub use about_page::object_of;
pub use builtin::Builtin;
use builtin::Supervised;
pub use chat::{Chat, ModelError, Question, TokenCount};
use owlet_tools::{Caller, ModelChoice, prelude::*};
use url::Url;

pub const HOW_TO_SET: &str =
    "set llm_endpoint on the context, or OWL_LLM_ENDPOINT or OWL_LLM_BUILTIN on the server";

/// A tag for where page text begins and ends in a prompt. A page cannot guess it.
pub fn new_fence() -> String {
    owlet_store::new_id("page")[..13].to_owned()
}

#[derive(Clone)]
pub struct Endpoint {
    pub url: Url,
    pub model: Option<String>,
    pub key: Option<String>,
}

pub struct ModelSettings {
    pub endpoint: Option<Endpoint>,
    pub builtin: Option<Builtin>,
    pub timeout: Duration,
    /// How much of a page one request may hold.
    pub page_tokens: usize,
}

pub(crate) struct Models {
    operators: Option<Endpoint>,
    builtin: Option<Arc<Supervised>>,
    timeout: Duration,
    page_tokens: usize,
}

#[derive(Clone)]
pub(crate) enum Model {
    External(Arc<Chat>),
    Builtin(Arc<Supervised>),
}

impl Models {
    pub fn new(ModelSettings { endpoint, builtin, timeout, page_tokens }: ModelSettings) -> Self {
        Self {
            operators: endpoint,
            builtin: builtin.map(|it| Supervised::new(it, timeout, page_tokens).into()),
            timeout,
            page_tokens,
        }
    }
}

impl Model {
    /// The context's own, then the operator's, then the built-in one.
    pub fn of(call: &Call) -> Option<Self> {
        let models = call.service.attached.get::<Models>()?;
        let lease = call.lease().ok();
        let choice = lease.and_then(|it| it.attached.get::<ModelChoice>()).unwrap_or_default();
        if choice.llm_enabled == Some(false) {
            return None;
        }
        if let Some(chat) = lease.and_then(|it| it.attached.get()) {
            return Some(Self::External(chat));
        }
        let (endpoint, is_trusted) =
            match (lease.zip(choice.llm_endpoint.as_deref()), &models.operators) {
                // With its own key alone: the operator's goes only to the operator's endpoint.
                (Some((lease, url)), _) => {
                    let url = owlet_net::page_url(url).ok()?;
                    let model = choice.llm_model.clone();
                    let key = choice.llm_api_key.clone();
                    (Endpoint { url, model, key }, lease.owner == Caller::Operator)
                }
                (None, Some(operators)) => (operators.clone(), true),
                (None, None) => {
                    return models
                        .builtin
                        .clone()
                        .filter(|_| choice.llm_use_builtin != Some(false))
                        .map(Self::Builtin);
                }
            };
        // One for each context, so that what one caller's questions teach it affects no other.
        let chat = Chat::new(endpoint, is_trusted, models.timeout, models.page_tokens);
        let Some(lease) = lease else { return Some(Self::External(chat.into())) };
        lease.attached.put(chat);
        lease.attached.get().map(Self::External)
    }

    pub fn required(call: &Call) -> Result<Self> {
        Self::of(call)
            .ok_or_else(|| ToolError::Failed(format!("this needs a language model; {HOW_TO_SET}")))
    }

    /// Starts the built-in model if need be.
    pub async fn chat(&self) -> Result<Arc<Chat>, ModelError> {
        match self {
            Self::External(chat) => Ok(chat.clone()),
            Self::Builtin(supervised) => supervised.running().await,
        }
    }
}

impl From<ModelError> for ToolError {
    fn from(error: ModelError) -> Self {
        Self::Failed(error.to_string())
    }
}
