//! `/jobs`. These replies have no envelope.

use std::sync::Arc;

use axum::{
    Extension, Json,
    extract::{Path, State},
    http::HeaderMap,
    response::{
        IntoResponse, Sse,
        sse::{Event, KeepAlive},
    },
};
use futures_util::StreamExt;
use owlet_tools::{Caller, JobView, Service};
use serde_json::{Value, json};

use crate::{envelope::Failure, fleet::Visit};

pub(crate) async fn list(Extension(visit): Extension<Visit>) -> Result<Json<Value>, Failure> {
    visit
        .listing("/jobs", "jobs", json!(visit.service.jobs.list(&visit.caller)), "created_ms")
        .await
}

pub(crate) async fn get(
    State(service): State<Arc<Service>>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
) -> Result<Json<Value>, Failure> {
    Ok(with_outcome(&service.jobs.get(&caller, &id)?))
}

pub(crate) async fn cancel(
    State(service): State<Arc<Service>>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
) -> Result<Json<Value>, Failure> {
    Ok(with_outcome(&service.jobs.cancel(&caller, &id)?))
}

/// Server-sent events, from the first or from after `Last-Event-ID`, until the job ends.
pub(crate) async fn events(
    State(service): State<Arc<Service>>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Failure> {
    let seen: u32 =
        headers.get("last-event-id").and_then(|it| it.to_str().ok()?.parse().ok()).unwrap_or(0);
    let events =
        service.jobs.events(&caller, &id, seen as usize)?.enumerate().map(move |(index, it)| {
            Event::default()
                .id((seen as usize + index + 1).to_string())
                .event(it.name)
                .json_data(it.data)
        });
    // Or nginx would hold them back.
    Ok(([("x-accel-buffering", "no")], Sse::new(events).keep_alive(KeepAlive::default())))
}

fn with_outcome(job: &JobView) -> Json<Value> {
    let mut body = json!(job);
    if let Some(result) = &job.result {
        body["result"] = stored_form(result).into();
    }
    if let Some(error) = &job.error {
        body["error"] = error.as_str().into();
    }
    Json(body)
}

/// The SDK unwraps a result in up to three steps, each parsing a string or taking a `result` key.
/// Two go on the envelope, so a value that a third would alter is given a layer to lose.
fn stored_form(result: &Value) -> String {
    let is_at_risk = result.is_string() || result.get("result").is_some();
    let result = if is_at_risk { &result.to_string().into() } else { result };
    json!({ "success": true, "result": result }).to_string()
}

/// The envelope that `stored_form` was made from.
pub fn job_reply(stored: &str) -> Value {
    let mut reply: Value = stored.parse().unwrap_or_default();
    if let Some(inner) = reply["result"].as_str() {
        reply["result"] = inner.parse().unwrap_or_default();
    }
    reply
}
