//! Why a call failed, and the stable codes by which clients tell failures apart.

use std::fmt::Display;

use owlet_browser::Error as Browser;
use serde_json::{Value, json};

pub type Result<T, E = ToolError> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum ToolError {
    #[error("there is no tool {name:?}; did you mean {nearest}? GET /tools lists them all")]
    UnknownTool { name: String, nearest: &'static str },
    #[error("{message}")]
    BadParameters { message: String, missing: Vec<String>, unknown: Vec<String> },
    #[error(
        "there is no context {0:?}; it may have closed after OWL_CONTEXT_IDLE_SECS. Call \
         browser_create_context and use the id that it returns"
    )]
    UnknownContext(String),
    #[error("there is no job {0:?}; it may have expired, and jobs do not survive a restart")]
    UnknownJob(String),
    #[error("{limit} {what}; {remedy}")]
    TooMany { limit: usize, what: String, remedy: String },
    #[error("the result is over {0} MB; ask for less, or raise OWL_MAX_RESULT_MB")]
    ResultTooLarge(u64),
    #[error("the server is stopping; try again when it is back")]
    Stopping,
    #[error("{0} is for the operator; call it with the static token")]
    ForOperator(&'static str),
    #[error("{tool} timed out after {ms} ms while {step}; try again, or pass \"async\":true")]
    Timeout { tool: &'static str, ms: u128, step: &'static str },
    /// A failure, with a report of the parts that were done.
    #[error("{cause}")]
    Partly { cause: Box<ToolError>, report: Value },
    #[error("{0}")]
    Unsupported(String),
    #[error("Owlet hit a bug of its own; its log has the details to report")]
    Bug,
    #[error("{0}")]
    Failed(String),
    /// What the call named was there, and has been used up or has expired.
    #[error("{0}")]
    Gone(String),
    #[error(transparent)]
    Net(owlet_net::Error),
    #[error(transparent)]
    Url(#[from] owlet_net::UrlError),
    #[error(transparent)]
    Browser(#[from] Browser),
}

/// Whose fault a failure is, for a transport to turn into its own status.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// The tool ran and could not do it.
    Tool,
    NoSuchThing,
    Parameters,
    TooMany,
    Browser,
    NotReady,
}

impl From<owlet_store::Error> for ToolError {
    fn from(error: owlet_store::Error) -> Self {
        Self::Browser(error.into())
    }
}

impl From<owlet_net::Error> for ToolError {
    fn from(error: owlet_net::Error) -> Self {
        match error {
            owlet_net::Error::Invalid(why) => Browser::Invalid(why).into(),
            owlet_net::Error::Store(error) => error.into(),
            other => Self::Net(other),
        }
    }
}

impl ToolError {
    pub fn invalid(name: &str, why: impl Display) -> Self {
        let message = format!("parameter {name} is not valid: {why}");
        Self::BadParameters { message, missing: Vec::new(), unknown: Vec::new() }
    }

    pub(crate) fn too_many(limit: usize, what: &str, setting: &str) -> Self {
        Self::TooMany {
            limit,
            what: what.to_owned(),
            remedy: format!("wait, end some, or raise {setting}"),
        }
    }

    /// For a parameter that only some calls of a tool need.
    pub fn needs(name: &str) -> Self {
        Self::missing(vec![name.to_owned()], Vec::new())
    }

    pub fn missing(missing: Vec<String>, unknown: Vec<String>) -> Self {
        let mut message = format!("missing required parameter: {}", missing.join(", "));
        if !unknown.is_empty() {
            message += &format!(" (this tool has no {})", unknown.join(", "));
        }
        Self::BadParameters { message, missing, unknown }
    }

    /// The fault, and the action status of Owl's SDK.
    pub fn classify(&self) -> (Fault, &'static str) {
        let status = match self {
            Self::UnknownTool { .. } | Self::UnknownJob(_) => {
                return (Fault::NoSuchThing, "unknown");
            }
            Self::BadParameters { .. } => return (Fault::Parameters, "invalid_parameter"),
            Self::TooMany { .. } => return (Fault::TooMany, "too_many"),
            Self::Stopping => return (Fault::NotReady, "browser_not_ready"),
            Self::ResultTooLarge(_) => "result_too_large",
            Self::ForOperator(_) => "not_permitted",
            Self::Partly { cause, .. } => return cause.classify(),
            Self::Browser(error) => return classify_browser(error),
            Self::UnknownContext(_) => "context_not_found",
            Self::Timeout { .. } => "timeout",
            Self::Unsupported(_) => "unsupported",
            Self::Net(_) => "network_error",
            Self::Gone(_) => "expired",
            Self::Failed(_) => "failed",
            Self::Bug => "internal_error",
            Self::Url(_) => "invalid_url",
        };
        (Fault::Tool, status)
    }

    /// The failure as an action result.
    pub fn action_result(&self) -> Value {
        let (status, message, code) = (self.classify().1, self.to_string(), self.code());
        let mut result =
            json!({ "success": false, "status": status, "message": message, "error_code": code });
        match self {
            Self::Browser(error) => {
                error.subject().into_iter().for_each(|(key, it)| result[key] = it.into())
            }
            Self::Partly { report: Value::Object(report), .. } => {
                report.iter().for_each(|(key, it)| result[key] = it.clone())
            }
            _ => {}
        }
        result
    }

    fn code(&self) -> String {
        match self {
            Self::Browser(Browser::Stale { .. }) => "STALE_HANDLE".to_owned(),
            Self::Partly { cause, .. } => cause.code(),
            _ => self.classify().1.to_uppercase(),
        }
    }
}

fn classify_browser(error: &Browser) -> (Fault, &'static str) {
    let status = match error {
        Browser::NoBrowser | Browser::BadBrowserPath(_) | Browser::Download(_) => {
            return (Fault::NotReady, "browser_not_found");
        }
        Browser::Sandbox(_) | Browser::Launch { .. } | Browser::Scratch(_) | Browser::Egress(_) => {
            return (Fault::NotReady, "browser_not_ready");
        }
        Browser::Protocol(_) if error.is_browser_gone() => {
            return (Fault::Browser, "browser_not_ready");
        }
        Browser::Invalid(_) => return (Fault::Parameters, "invalid_parameter"),
        Browser::Protocol(_)
        | Browser::Script(_)
        | Browser::TooDeep
        | Browser::Store(owlet_store::Error::Io { .. }) => "internal_error",
        Browser::Url(_) => "invalid_url",
        Browser::Closed => "context_not_found",
        Browser::TabClosed => "tab_switch_failed",
        Browser::Crashed | Browser::DocumentGone => "page_load_error",
        Browser::DialogOpen(_) => "dialog_not_handled",
        Browser::ScriptStopped => "timeout",
        Browser::Transfer(_) | Browser::Navigation { .. } | Browser::NoHistory(_) => {
            "navigation_failed"
        }
        Browser::NavigationTimeout { .. } | Browser::StillLoading => "navigation_timeout",
        Browser::WaitTimeout { .. } => "wait_timeout",
        Browser::Stale { .. } => "element_stale",
        Browser::NotFound { .. } => "element_not_found",
        Browser::InvalidSelector { .. } => "invalid_selector",
        Browser::NotVisible { .. } => "element_not_visible",
        Browser::NotInteractable { .. } => "element_not_interactable",
        Browser::Covered { .. } => "click_intercepted",
        Browser::Rejected { .. } => "type_failed",
        Browser::PartlyTyped { .. } => "type_partial",
        Browser::NoSuchOption { .. } => "option_not_found",
        Browser::Unknown { what: "tab", .. } => "tab_switch_failed",
        Browser::Unknown { what: "frame", .. } => "frame_switch_failed",
        Browser::Unknown { .. } | Browser::Store(_) => "invalid_parameter",
    };
    (Fault::Tool, status)
}
