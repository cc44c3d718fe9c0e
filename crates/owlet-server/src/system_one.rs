//! `/sys1/<step>`. Owl's SDK does not read `success` here, so a failure is never a 200.

use axum::{
    Extension, Json,
    extract::{Path, Request},
    http::{Method, StatusCode},
};
use serde_json::Value;

use crate::{envelope::Failure, execute::json_parameters, fleet::Visit};

pub(crate) async fn step(
    Extension(visit): Extension<Visit>,
    Path(step): Path<String>,
    request: Request,
) -> Result<Json<Value>, Failure> {
    if request.method() != Method::POST && step != "info" {
        return Err(Failure::new(StatusCode::METHOD_NOT_ALLOWED, "this route takes POST"));
    }
    let sent = visit.call(&format!("sys1_{step}"), json_parameters(request).await?).await;
    sent.map(Json).map_err(|failure| {
        let status = if failure.is("expired") { StatusCode::GONE } else { StatusCode::CONFLICT };
        failure.at_least(status)
    })
}
