//! `/files`: the caller's own folder.

use std::time::Duration;

use axum::{
    Extension, Json,
    extract::{Path, Request},
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use futures_util::StreamExt;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};
use tower::ServiceExt;
use tower_http::services::ServeFile;

use crate::{
    envelope::Failure,
    fleet::{Visit, is_placed_by_query},
};

const LONGEST_PAUSE: Duration = Duration::from_secs(60);

/// What a page made must never run as one of ours.
pub(crate) const INERT: [(header::HeaderName, &str); 2] =
    [(header::CONTENT_SECURITY_POLICY, "sandbox"), (header::X_CONTENT_TYPE_OPTIONS, "nosniff")];

pub(crate) async fn list(Extension(visit): Extension<Visit>) -> Result<Json<Value>, Failure> {
    let listed = tokio::task::block_in_place(|| visit.service.files_of(&visit.caller).list());
    let own =
        listed.into_iter().map(|(file, size)| json!({ "file": file, "size": size })).collect();
    visit.listing("/files", "files", own, "").await
}

pub(crate) async fn get(
    Extension(visit): Extension<Visit>,
    Path(name): Path<String>,
    request: Request,
) -> Result<Response, Failure> {
    let missing = match visit.service.files_of(&visit.caller).own(&name) {
        Ok(path) => return Ok(attachment(&path, request).await),
        Err(missing) => missing,
    };
    match visit.other_holder(&route_of(&name)).await? {
        Some(node) => visit.relay(&node, request).await,
        None => Err(missing.into()),
    }
}

/// With the whole name escaped, so that it cannot lead to another route.
fn route_of(name: &str) -> String {
    format!("/files/{}", utf8_percent_encode(name, NON_ALPHANUMERIC))
}

pub(crate) async fn attachment(path: &std::path::Path, request: Request) -> Response {
    let shown = path.file_name().unwrap_or_default().to_string_lossy();
    let plain =
        shown.replace(|it: char| !it.is_ascii_alphanumeric() && !" .-_()".contains(it), "_");
    let disposition = format!(
        "attachment; filename=\"{plain}\"; filename*=UTF-8''{}",
        utf8_percent_encode(&shown, NON_ALPHANUMERIC)
    );
    let Ok(mut response) = ServeFile::new(path).oneshot(request).await;
    response
        .headers_mut()
        .insert(header::CACHE_CONTROL, HeaderValue::from_static("private, no-cache"));
    (INERT, [(header::CONTENT_DISPOSITION, disposition)], response).into_response()
}

pub(crate) async fn put(
    Extension(visit): Extension<Visit>,
    Path(name): Path<String>,
    request: Request,
) -> Result<Response, Failure> {
    let files = visit.service.files_of(&visit.caller).own_folder_only();
    // A second copy would leave the old one to be served as well.
    if !is_placed_by_query(request.uri())
        && matches!(files.own(&name), Err(owlet_store::Error::NoSuchFile { .. }))
        && let Some(node) = visit.other_holder(&route_of(&name)).await?
    {
        return visit.relay(&node, request).await;
    }
    let length =
        request.headers().get(header::CONTENT_LENGTH).and_then(|it| it.to_str().ok()?.parse().ok());
    files.admit(length.unwrap_or(0))?;
    let (mut draft, mut body) = (files.draft(&name)?, request.into_body().into_data_stream());
    let broken =
        || Failure::new(StatusCode::BAD_REQUEST, "the body broke off, so nothing was stored");
    while let Some(piece) =
        tokio::time::timeout(LONGEST_PAUSE, body.next()).await.map_err(|_| broken())?
    {
        draft.write(&piece.map_err(|_| broken())?).await?;
    }
    Ok(Json(json!({ "success": true, "result": draft.keep().await? })).into_response())
}

pub(crate) async fn delete(
    Extension(visit): Extension<Visit>,
    Path(name): Path<String>,
) -> Result<Json<Value>, Failure> {
    let here = visit.service.files_of(&visit.caller).remove(&name);
    visit.delete_everywhere(&route_of(&name), here.map_err(Failure::from)).await?;
    Ok(Json(json!({ "success": true, "result": { "file": name } })))
}
