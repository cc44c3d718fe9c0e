//! The REST API. Only this crate knows routes, envelopes and status codes.

mod auth;
mod describe;
mod envelope;
mod execute;
mod guard;
mod jobs;
mod listen;
mod request_id;
mod status;

use std::sync::Arc;

pub use auth::{Auth, Jwt, KeyError};
use axum::{
    Router,
    extract::DefaultBodyLimit,
    http::StatusCode,
    middleware::{from_fn, from_fn_with_state},
    routing::{get, post},
};
use envelope::Failure;
pub use guard::{Guard, RateLimit};
pub use listen::{Listening, Tls, TlsError};
use owlet_tools::Service;
use tower_http::catch_panic::CatchPanicLayer;

const LARGEST_BODY: usize = 32 << 20;

pub fn router(service: Arc<Service>, auth: Auth, guard: Guard) -> Router {
    let guard = Arc::new(guard);
    // A layer covers the routes above it, and the last one runs first.
    let routes = Router::new()
        .route("/execute/{tool}", post(execute::execute))
        .route("/jobs", get(jobs::list))
        .route("/jobs/{id}", get(jobs::get).delete(jobs::cancel))
        .route("/tools", get(describe::tools))
        .route("/openapi.json", get(describe::openapi))
        .route("/metrics", get(status::metrics))
        .route_layer(from_fn_with_state(Arc::new(auth), auth::identify))
        .route_layer(from_fn_with_state(guard, guard::screen))
        .route("/health", get(status::health))
        .route("/ready", get(status::ready));
    // Owl's SDK puts /api before every path, unless told not to.
    Router::new()
        .nest("/api", routes.clone())
        .merge(routes)
        .fallback(async || {
            Failure::new(StatusCode::NOT_FOUND, "no such route; tools are at POST /execute/<tool>")
        })
        .method_not_allowed_fallback(async || {
            Failure::new(
                StatusCode::METHOD_NOT_ALLOWED,
                "this route takes another method; tools take POST",
            )
        })
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .layer(CatchPanicLayer::new())
        .layer(from_fn(request_id::label))
        .with_state(service)
}
