//! `/sys1/<step>`. Owl's SDK does not read `success` here, so a failure is never a 200.

use std::sync::Arc;

use axum::{
    Extension, Json,
    extract::{Path, Request, State},
    http::{Method, StatusCode},
};
use owlet_tools::{Caller, Service, ToolError};
use serde_json::Value;

use crate::{
    envelope::{Failure, envelope},
    execute::json_parameters,
};

pub(crate) async fn step(
    State(service): State<Arc<Service>>,
    Extension(caller): Extension<Caller>,
    Path(step): Path<String>,
    request: Request,
) -> Result<Json<Value>, Failure> {
    if request.method() != Method::POST && step != "info" {
        return Err(Failure::new(StatusCode::METHOD_NOT_ALLOWED, "this route takes POST"));
    }
    let answer =
        service.call(&caller, &format!("sys1_{step}"), json_parameters(request).await?).await;
    let status = if matches!(answer.outcome, Err(ToolError::Gone(_))) {
        StatusCode::GONE
    } else {
        StatusCode::CONFLICT
    };
    envelope(answer).map(Json).map_err(|failure| failure.at_least(status))
}
