//! The one mapping from results and errors to what is sent.

use axum::{
    Json,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use owlet_tools::{Answer, Fault, ToolError};
use serde_json::{Value, json};

pub(crate) fn envelope(Answer { outcome, recovered }: Answer) -> Result<Value, Failure> {
    let mut sent = outcome.map_err(Failure::from).map(|result| {
        let mut body = json!({ "success": true });
        body["result"] = result;
        body
    });
    if recovered {
        let (Ok(body) | Err(Failure { body, .. })) = &mut sent;
        body["recovered"] = true.into();
    }
    sent
}

/// For transports that have no status codes.
pub(crate) fn body_of(sent: Result<Value, Failure>) -> Value {
    sent.unwrap_or_else(|failure| failure.body)
}

pub(crate) struct Failure {
    status: StatusCode,
    body: Value,
}

impl Failure {
    pub fn new(status: StatusCode, error: impl ToString) -> Self {
        Self { status, body: json!({ "success": false, "error": error.to_string() }) }
    }

    /// Another node's answer. Only an object can take more fields.
    pub fn passed_on(status: StatusCode, body: Value) -> Self {
        if body.is_object() { Self { status, body } } else { Self::new(status, status) }
    }

    pub fn status(&self) -> StatusCode {
        self.status
    }

    pub fn on_node(self, node: &str) -> Self {
        self.reworded(|why| format!("node {node} refused: {why}"))
    }

    pub fn reworded(self, reword: impl FnOnce(&str) -> String) -> Self {
        let error = reword(self.body["error"].as_str().unwrap_or_default());
        self.with("error", error)
    }

    /// The action status of a tool's failure.
    pub fn is(&self, status: &str) -> bool {
        self.body["result"]["status"] == status
    }

    pub fn too_many(error: impl ToString, retry_after_secs: u64, limit: usize) -> Self {
        let failure = Self::new(StatusCode::TOO_MANY_REQUESTS, error);
        failure.with("retry_after", retry_after_secs).with("limit", limit).with("remaining", 0)
    }

    /// For a route on which a tool's failure cannot have status 200.
    pub fn at_least(self, status: StatusCode) -> Self {
        Self { status: if self.status.is_success() { status } else { self.status }, ..self }
    }

    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.body[key] = value.into();
        self
    }
}

impl From<owlet_store::Error> for Failure {
    fn from(error: owlet_store::Error) -> Self {
        let status = match error {
            owlet_store::Error::NoSuchFile { .. } => StatusCode::NOT_FOUND,
            owlet_store::Error::TooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
            owlet_store::Error::Io { .. } | owlet_store::Error::Database(_) => {
                StatusCode::INSUFFICIENT_STORAGE
            }
            _ => StatusCode::BAD_REQUEST,
        };
        Self::new(status, error)
    }
}

impl From<ToolError> for Failure {
    fn from(error: ToolError) -> Self {
        let (fault, _) = error.classify();
        let http_status = match fault {
            Fault::Tool => StatusCode::OK,
            Fault::NoSuchThing => StatusCode::NOT_FOUND,
            Fault::Parameters => StatusCode::UNPROCESSABLE_ENTITY,
            Fault::TooMany => StatusCode::TOO_MANY_REQUESTS,
            Fault::Browser => StatusCode::BAD_GATEWAY,
            Fault::NotReady => StatusCode::SERVICE_UNAVAILABLE,
        };
        let failure = Self::new(http_status, &error);
        match (&error, fault) {
            (ToolError::BadParameters { missing, unknown, .. }, _) => failure
                .with("missing_fields", missing.join(","))
                .with("unknown_fields", unknown.join(",")),
            (ToolError::TooMany { limit, .. }, _) => Self::too_many(&error, 1, *limit),
            (_, Fault::Parameters) => failure.with("missing_fields", "").with("unknown_fields", ""),
            (_, Fault::NoSuchThing) => failure,
            _ => failure.with("result", error.action_result()),
        }
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let retry_after =
            self.body.get("retry_after").map(|secs| [(header::RETRY_AFTER, secs.to_string())]);
        let challenge = (self.status == StatusCode::UNAUTHORIZED)
            .then_some([(header::WWW_AUTHENTICATE, "Bearer")]);
        (self.status, retry_after, challenge, Json(self.body)).into_response()
    }
}
