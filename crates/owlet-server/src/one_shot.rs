//! `GET /go` and `GET /search`.

use axum::{
    Extension, Json,
    http::{StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use base64::prelude::*;
use serde_json::{Map, Value};

use crate::{envelope::Failure, files::INERT, fleet::Visit, query};

fn parameters(uri: &Uri) -> Map<String, Value> {
    query::pairs(uri).map(|(name, value)| (name.into(), value.into())).collect()
}

/// The page itself, with no envelope. So a failure cannot be a 200.
pub(crate) async fn go(Extension(visit): Extension<Visit>, uri: Uri) -> Result<Response, Failure> {
    let given = parameters(&uri);
    let output =
        given.get("output").and_then(Value::as_str).unwrap_or_default().trim().to_lowercase();
    let mut sent = visit
        .call("browser_go", given)
        .await
        .map_err(|it| it.at_least(StatusCode::FAILED_DEPENDENCY))?;
    let page = if let Value::String(page) = sent["result"].take() { page } else { String::new() };
    let (kind, body) = match output.as_str() {
        "pngview" | "pngfull" => ("image/png", BASE64_STANDARD.decode(page).unwrap_or_default()),
        "text" => ("text/plain; charset=utf-8", page.into()),
        "markdown" => ("text/markdown; charset=utf-8", page.into()),
        _ => ("text/html; charset=utf-8", page.into()),
    };
    Ok((INERT, [(header::CONTENT_TYPE, kind)], body).into_response())
}

pub(crate) async fn search(
    Extension(visit): Extension<Visit>,
    uri: Uri,
) -> Result<Json<Value>, Failure> {
    let mut given = parameters(&uri);
    if let Some(query) = given.remove("q") {
        given.entry("query").or_insert(query);
    }
    visit.call("browser_search", given).await.map(Json)
}
