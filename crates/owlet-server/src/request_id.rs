//! Gives each request an id, which its log lines and its reply carry.

use axum::{extract::Request, http::HeaderName, middleware::Next, response::Response};
use tracing::Instrument;

pub(crate) const HEADER: HeaderName = HeaderName::from_static("x-request-id");

pub(crate) async fn label(mut request: Request, next: Next) -> Response {
    let given = request.headers().get(HEADER).and_then(|id| id.to_str().ok());
    let is_plain = |id: &&str| {
        (1..=64).contains(&id.len())
            && id.chars().all(|it| it.is_alphanumeric() || "-_.".contains(it))
    };
    let id = given.filter(is_plain).map_or_else(|| owlet_store::new_id("req"), str::to_owned);
    // For the node that it may be passed on to.
    request.headers_mut().extend(id.parse().map(|id| (HEADER, id)));
    let mut response =
        next.run(request).instrument(tracing::error_span!("request", request_id = id)).await;
    if let Ok(id) = id.parse() {
        response.headers_mut().insert(HEADER, id);
    }
    response
}
