//! How the server is doing: `/health`, `/ready`, `/node` and `/metrics`.

use std::sync::Arc;

use axum::{
    Extension, Json,
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
};
use owlet_tools::{Caller, Service};
use serde_json::{Value, json};

use crate::envelope::Failure;

pub(crate) async fn health(State(service): State<Arc<Service>>) -> (StatusCode, Json<Value>) {
    let is_ready = service.is_healthy().await;
    let (code, status, state) = match is_ready {
        true => (StatusCode::OK, "healthy", "ready"),
        false => (StatusCode::SERVICE_UNAVAILABLE, "unhealthy", "stopped"),
    };
    (code, Json(json!({ "status": status, "browser_ready": is_ready, "browser_state": state })))
}

pub(crate) async fn ready(State(service): State<Arc<Service>>) -> (StatusCode, Json<Value>) {
    let is_ready = !service.is_draining() && service.is_healthy().await;
    let code = if is_ready { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (code, Json(json!({ "ready": is_ready, "draining": service.is_draining() })))
}

pub(crate) async fn metrics(
    State(service): State<Arc<Service>>,
    Extension(caller): Extension<Caller>,
) -> Result<impl IntoResponse, Failure> {
    crate::auth::require_operator(&caller)?;
    let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(([(header::CONTENT_TYPE, kind)], service.metrics_text().await))
}

/// For a node that has a context to pass on.
pub(crate) async fn node(State(service): State<Arc<Service>>) -> Json<Value> {
    Json(json!({ "room": service.room() }))
}
