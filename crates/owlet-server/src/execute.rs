//! `POST /execute/<tool>`.

use std::time::Duration;

use axum::{
    Extension, Json,
    body::Bytes,
    extract::{FromRequest, OriginalUri, Path, Request, rejection::PathRejection},
    http::StatusCode,
    response::{IntoResponse, Response},
};
use owlet_tools::{Dispatched, is_set};
use serde_json::{Map, Value, json};
use tokio::time::timeout;

use crate::{
    LARGEST_BODY,
    envelope::{Failure, envelope},
    fleet::{Place, Visit},
    multipart,
};

const BODY_DEADLINE: Duration = Duration::from_secs(120);

pub(crate) async fn execute(
    Extension(visit): Extension<Visit>,
    OriginalUri(uri): OriginalUri,
    tool: Result<Path<String>, PathRejection>,
    request: Request,
) -> Result<Response, Failure> {
    let (tool, Visit { service, caller, .. }) = (tool.map_or_default(|Path(tool)| tool), &visit);
    let (is_form, (head, body)) = (multipart::is_sent(&request), request.into_parts());
    let body = in_time(read_body(Request::from_parts(head.clone(), body))).await?;
    let request = || Request::from_parts(head.clone(), body.clone().into());
    let (given, _uploads) = match is_form {
        true => multipart::parameters(request(), service, caller, &tool).await?,
        false => (parameters(&body)?, None),
    };
    let (place, claim) = visit.place_of(&tool, &given);
    visit.require_offered_room(&place)?;
    if let Place::EveryNode = place {
        if is_set(&given, "async") {
            let why = "this call covers every node, and a job runs on one; call it without async";
            return Err(Failure::new(StatusCode::UNPROCESSABLE_ENTITY, why));
        }
        return Ok(Json(visit.call(&tool, given).await?).into_response());
    }
    let relay = |node: String| {
        let (visit, request) = (&visit, request());
        async move { visit.relay(&node, request).await }
    };
    if let Some(answer) = visit.elsewhere(place, relay).await {
        return answer;
    }
    Ok(match service.dispatch(caller, &tool, given, claim).await {
        Dispatched::Done(answer) => Json(envelope(answer)?).into_response(),
        Dispatched::Accepted(job) => {
            let prefix = if uri.path().starts_with("/api/") { "/api" } else { "" };
            let base = service
                .config
                .public_url
                .as_ref()
                .map_or("", |url| url.as_str().trim_end_matches('/'));
            let poll = format!("{base}{prefix}/jobs/{}", job.job_id);
            let accepted = json!({ "job_id": job.job_id, "state": job.state, "poll": poll });
            (StatusCode::ACCEPTED, Json(accepted)).into_response()
        }
    })
}

async fn in_time<T>(read: impl Future<Output = Result<T, Failure>>) -> Result<T, Failure> {
    let late = |_| Failure::new(StatusCode::REQUEST_TIMEOUT, "the body did not arrive in time");
    timeout(BODY_DEADLINE, read).await.map_err(late)?
}

pub(crate) async fn json_parameters(request: Request) -> Result<Map<String, Value>, Failure> {
    parameters(&in_time(read_body(request)).await?)
}

async fn read_body(request: Request) -> Result<Bytes, Failure> {
    Bytes::from_request(request, &()).await.map_err(|rejection| {
        let why = format!("{rejection}; a body may hold up to {} MiB", LARGEST_BODY >> 20);
        Failure::new(rejection.status(), why)
    })
}

/// The content type is not looked at: `curl -d` calls JSON a form.
fn parameters(body: &[u8]) -> Result<Map<String, Value>, Failure> {
    let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
    if body.trim_ascii().is_empty() {
        return Ok(Map::new());
    }
    let why = match serde_json::from_slice(body) {
        Ok(Value::Object(parameters)) => return Ok(parameters),
        Ok(_) => "the body is JSON, but not an object".to_owned(),
        Err(error) => format!("the body is not valid JSON: {error}"),
    };
    Err(Failure::new(
        StatusCode::BAD_REQUEST,
        format!("{why}; send the parameters as one JSON object, in UTF-8"),
    ))
}
