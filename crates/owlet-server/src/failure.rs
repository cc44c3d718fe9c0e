//! The one mapping from errors to responses.

use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use owlet_tools::{Fault, ToolError};
use serde_json::{Value, json};

pub(crate) struct Failure {
    status: StatusCode,
    body: Value,
}

impl Failure {
    pub fn new(status: StatusCode, error: impl ToString) -> Self {
        Self { status, body: json!({ "success": false, "error": error.to_string() }) }
    }

    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.body[key] = value.into();
        self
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
            (ToolError::TooManyJobs(limit), _) => {
                failure.with("retry_after", 1).with("limit", *limit).with("remaining", 0)
            }
            (_, Fault::Parameters) => failure.with("missing_fields", "").with("unknown_fields", ""),
            (_, Fault::NoSuchThing) => failure,
            _ => failure.with("result", error.action_result()),
        }
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.status, Json(self.body)).into_response()
    }
}
