//! The ways in: REST, WebSocket and MCP. Only this crate knows routes, envelopes and status codes.

mod auth;
mod client;
mod describe;
mod envelope;
mod execute;
mod files;
mod fleet;
mod guard;
mod history;
mod jobs;
mod link;
mod listen;
mod mcp;
mod multipart;
mod one_shot;
mod query;
mod readable;
mod request_id;
mod status;
mod system_one;
mod video;
mod viewer;
mod websocket;

use std::sync::Arc;

pub use auth::{Auth, Jwt, KeyError};
use axum::{
    Extension, Router,
    extract::DefaultBodyLimit,
    http::StatusCode,
    middleware::{from_fn, from_fn_with_state},
    response::Redirect,
    routing::{any, get, post},
};
pub use client::{Client, Remote, RemoteError};
pub use describe::{openapi, reference};
use envelope::Failure;
pub use fleet::{Fleet, Peers, PeersError};
pub use guard::{Guard, RateLimit};
pub use jobs::job_reply;
pub use listen::{Listening, Tls, TlsError};
pub use mcp::{McpProfile, serve_stdio};
use owlet_tools::Service;
pub use readable::{failure_in, readable};
use tower_http::catch_panic::CatchPanicLayer;

const LARGEST_BODY: usize = 32 << 20;

pub fn router(service: Arc<Service>, auth: Auth, guard: Guard, mcp_profile: McpProfile) -> Router {
    let (auth, guard) = (Arc::new(auth), Arc::new(guard));
    // A layer covers the routes above it, and the last one runs first.
    let routes = Router::new()
        .route("/execute/{tool}", post(execute::execute))
        .route("/jobs", get(jobs::list))
        .route("/jobs/{id}", get(jobs::get).delete(jobs::cancel))
        .route("/jobs/{id}/events", get(jobs::events))
        .route("/sys1/{step}", get(system_one::step).post(system_one::step))
        .route("/files", get(files::list))
        .route("/files/{*name}", get(files::get).put(files::put).delete(files::delete))
        .route("/go", get(one_shot::go))
        .route("/search", get(one_shot::search))
        .route("/ws", get(websocket::upgrade))
        .route(
            "/mcp",
            any(mcp::serve_http)
                .layer(Extension(mcp::Endpoints::new(service.clone(), mcp_profile)))
                .layer(from_fn(fleet::session_for_client)),
        )
        .route("/tools", get(describe::serve_tools))
        .route("/openapi.json", get(describe::serve_openapi))
        .route("/agent-skills.md", get(describe::serve_reference))
        .route("/metrics", get(status::metrics))
        .route("/node", get(status::node))
        .route("/history", get(history::sessions))
        .route("/v1/browser/session-data", get(history::paths))
        .route_layer(from_fn_with_state((auth.clone(), service.clone()), auth::identify))
        .route("/history/{context}", get(history::actions).layer(Extension(auth.clone())))
        .route(
            "/history/{context}/{action}/{side}",
            get(history::picture).layer(Extension(auth.clone())),
        )
        .route("/video/stream", get(video::stream))
        .route("/video/download", get(video::download))
        .route("/", get(viewer::page))
        .route("/viewer/link", get(viewer::check_link))
        .route("/viewer/socket", get(viewer::socket))
        .route("/viewer/{file}", get(viewer::asset))
        .route("/docs", get(async || Redirect::permanent("docs/")))
        .route("/docs/", get(describe::serve_page))
        .route("/docs/{file}", get(describe::serve_page))
        .route_layer(from_fn_with_state((auth.fleet.clone(), service.clone()), fleet::by_route))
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
        .layer(from_fn(fleet::mark_answer))
        .layer(from_fn(request_id::label))
        .with_state(service)
}
