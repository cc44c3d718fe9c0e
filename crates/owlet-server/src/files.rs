//! `/files`: the caller's own folder.

use std::{sync::Arc, time::Duration};

use axum::{
    Extension, Json,
    extract::{Path, Request, State},
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use futures_util::StreamExt;
use owlet_tools::{Caller, Service};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};
use tower::ServiceExt;
use tower_http::services::ServeFile;

use crate::envelope::Failure;

const LONGEST_PAUSE: Duration = Duration::from_secs(60);

/// What a page made must never run as one of ours.
pub(crate) const INERT: [(header::HeaderName, &str); 2] =
    [(header::CONTENT_SECURITY_POLICY, "sandbox"), (header::X_CONTENT_TYPE_OPTIONS, "nosniff")];

pub(crate) async fn list(
    State(service): State<Arc<Service>>,
    Extension(caller): Extension<Caller>,
) -> Json<Value> {
    let listed = tokio::task::block_in_place(|| service.files_of(&caller).list());
    Json(
        json!({ "files": listed.into_iter().map(|(file, size)| json!({ "file": file, "size": size })).collect::<Value>() }),
    )
}

pub(crate) async fn get(
    State(service): State<Arc<Service>>,
    Extension(caller): Extension<Caller>,
    Path(name): Path<String>,
    request: Request,
) -> Result<Response, Failure> {
    Ok(attachment(&service.files_of(&caller).own(&name)?, request).await)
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
    State(service): State<Arc<Service>>,
    Extension(caller): Extension<Caller>,
    Path(name): Path<String>,
    request: Request,
) -> Result<Json<Value>, Failure> {
    let files = service.files_of(&caller).own_folder_only();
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
    Ok(Json(json!({ "success": true, "result": draft.keep().await? })))
}

pub(crate) async fn delete(
    State(service): State<Arc<Service>>,
    Extension(caller): Extension<Caller>,
    Path(name): Path<String>,
) -> Result<Json<Value>, Failure> {
    service.files_of(&caller).remove(&name)?;
    Ok(Json(json!({ "success": true, "result": { "file": name } })))
}
