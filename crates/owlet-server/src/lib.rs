//! The REST API. Only this crate knows routes, envelopes and status codes.

mod auth;
mod describe;
mod execute;
mod failure;
mod jobs;

use std::sync::Arc;

pub use auth::{Auth, Jwt, KeyError};
use axum::{
    Router,
    extract::DefaultBodyLimit,
    http::StatusCode,
    middleware,
    routing::{get, post},
    serve::ListenerExt,
};
use failure::Failure;
use owlet_tools::Service;
use tokio::net::TcpListener;
use tower_http::catch_panic::CatchPanicLayer;

const LARGEST_BODY: usize = 32 << 20;

fn router(service: Arc<Service>, auth: Auth) -> Router {
    let routes = Router::new()
        .route("/execute/{tool}", post(execute::execute))
        .route("/jobs", get(jobs::list))
        .route("/jobs/{id}", get(jobs::get).delete(jobs::cancel))
        .route("/tools", get(describe::tools))
        .route("/openapi.json", get(describe::openapi))
        .route_layer(middleware::from_fn_with_state(Arc::new(auth), auth::identify))
        .route("/health", get(describe::health));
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
        .with_state(service)
}

/// Serves until `stop` completes and the calls in flight have been answered.
pub async fn serve(
    listener: TcpListener,
    service: Arc<Service>,
    auth: Auth,
    stop: impl Future<Output = ()> + Send + 'static,
) -> std::io::Result<()> {
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    axum::serve(listener, router(service, auth)).with_graceful_shutdown(stop).await
}
