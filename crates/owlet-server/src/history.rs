//! `/history`: recorded contexts and their actions. A viewer link opens its own context's.

use std::sync::Arc;

use axum::{
    Extension, Json,
    extract::{Path, Query, State},
    http::{HeaderMap, StatusCode, Uri, header},
    response::IntoResponse,
};
use owlet_store::history::Reader;
use owlet_tools::{Caller, Refusal, Right, Service};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Auth, auth::require_operator, envelope::Failure, fleet::Visit, link};

const MOST_LISTED: u32 = 100;

fn read<T>(
    service: &Service,
    read: impl FnOnce(&Reader) -> Result<Option<T>, owlet_store::Error>,
) -> Result<Option<T>, Failure> {
    let opened =
        || service.config.data_dir.read_history()?.map_or(Ok(None), |reader| read(&reader));
    Ok(tokio::task::block_in_place(opened)?)
}

/// Reads from one context's records, if the token or the link allows it.
fn read_own<T>(
    service: &Service,
    auth: &Auth,
    (headers, uri): (&HeaderMap, &Uri),
    context: &str,
    from: impl FnOnce(&Reader) -> Result<Option<T>, owlet_store::Error>,
) -> Result<T, Failure> {
    let caller = match link::is_signed(uri) {
        false => auth.identify(headers)?,
        true if link::checked(service, uri, &[Right::View, Right::Control])?.id == context => {
            Caller::Operator
        }
        true => return Err(Refusal::Elsewhere.into()),
    };
    let found = read(service, |reader| {
        if reader.has_session(context, caller.tenant())? { from(reader) } else { Ok(None) }
    })?;
    found.ok_or_else(|| {
        Failure::new(
            StatusCode::NOT_FOUND,
            "there is no such record; contexts are recorded with record:true or step_mode:true",
        )
    })
}

pub(crate) async fn sessions(Extension(visit): Extension<Visit>) -> Result<Json<Value>, Failure> {
    let own = read(&visit.service, |reader| {
        reader.sessions(visit.caller.tenant(), MOST_LISTED).map(Some)
    })?;
    visit.listing("/history", "sessions", own.unwrap_or_default().into(), "start_time").await
}

#[derive(Deserialize)]
struct Page {
    before: Option<i64>,
}

pub(crate) async fn actions(
    State(service): State<Arc<Service>>,
    Extension(auth): Extension<Arc<Auth>>,
    Path(context): Path<String>,
    headers: HeaderMap,
    uri: Uri,
) -> Result<Json<Value>, Failure> {
    let Query(Page { before }) = Query::try_from_uri(&uri)
        .map_err(|_| Failure::new(StatusCode::BAD_REQUEST, "before must be an action's id"))?;
    let actions = read_own(&service, &auth, (&headers, &uri), &context, |reader| {
        reader.actions(&context, before, MOST_LISTED).map(Some)
    })?;
    Ok(Json(json!({ "actions": actions })))
}

pub(crate) async fn picture(
    State(service): State<Arc<Service>>,
    Extension(auth): Extension<Arc<Auth>>,
    Path((context, action, side)): Path<(String, String, String)>,
    headers: HeaderMap,
    uri: Uri,
) -> Result<impl IntoResponse, Failure> {
    let webp = read_own(&service, &auth, (&headers, &uri), &context, |reader| {
        reader.picture(&context, action.parse().unwrap_or(0), &side)
    })?;
    Ok(([(header::CONTENT_TYPE, "image/webp"), (header::CACHE_CONTROL, "private, no-cache")], webp))
}

/// ABP's route, in its envelope.
pub(crate) async fn paths(
    State(service): State<Arc<Service>>,
    Extension(caller): Extension<Caller>,
) -> Result<Json<Value>, Failure> {
    require_operator(&caller)?;
    let history = &service.history;
    history.prepare();
    history.flush(std::time::Duration::from_secs(2)).await;
    let data = json!({
        "session_dir": service.config.data_dir.history_folder().to_string_lossy(),
        "database_path": history.database_file().to_string_lossy(),
        "screenshots_dir": history.pictures_folder().to_string_lossy(),
    });
    Ok(Json(json!({ "success": true, "data": data })))
}
