//! MCP, over streamable HTTP and on standard input and output.

mod connection;
mod content;
mod own_context;
mod profile;

use std::{sync::Arc, time::Duration};

use axum::{Extension, body::Body, extract::Request, http::StatusCode, response::Response};
use connection::Connection;
use dashmap::DashMap;
use owlet_tools::{Caller, Service};
use parking_lot::Mutex;
pub use profile::McpProfile;
use rmcp::{
    ServiceExt,
    transport::streamable_http_server::{
        StreamableHttpServerConfig, StreamableHttpService, session::local::LocalSessionManager,
    },
};
use tokio_util::sync::CancellationToken;

use crate::{Client, LARGEST_BODY, envelope::Failure, fleet::Visit, query};

/// The header that names a session.
pub(crate) const SESSION: &str = "mcp-session-id";
const MOST_SESSIONS: usize = 1000;
/// Past this, the endpoints that have no session are dropped.
const MOST_ENDPOINTS: usize = 1000;
const LONGEST_IDLE_SESSION: Duration = Duration::from_secs(4 * 3600);

/// Serves one client until its input ends or `stop` completes, then closes its context.
pub async fn serve_stdio(
    client: Client,
    profile: McpProfile,
    stop: impl Future<Output = ()>,
) -> std::io::Result<()> {
    let connection = Connection::on_stdio(client, profile);
    let own = connection.own.clone();
    let served = async {
        let running = connection.serve(rmcp::transport::stdio()).await;
        match running {
            Ok(running) => running.waiting().await.map(drop).map_err(std::io::Error::other),
            Err(rmcp::service::ServerInitializeError::ConnectionClosed(_)) => Ok(()),
            Err(error) => Err(std::io::Error::other(error)),
        }
    };
    let outcome = tokio::select! {
        outcome = served => outcome,
        never = own.keep_alive() => never,
        () = stop => Ok(()),
    };
    own.close().await;
    outcome
}

#[derive(Clone)]
struct Endpoint {
    http: StreamableHttpService<Connection, LocalSessionManager>,
    sessions: Arc<LocalSessionManager>,
    visit: Arc<Mutex<Visit>>,
}

/// One for each caller, so that a session's id means nothing to another.
pub(crate) struct Endpoints {
    usual: McpProfile,
    all: DashMap<(Caller, McpProfile), Endpoint>,
    stop: CancellationToken,
}

impl Endpoints {
    pub fn new(service: Arc<Service>, usual: McpProfile) -> Arc<Self> {
        let stop = CancellationToken::new();
        let stopping = stop.clone();
        tokio::spawn(async move {
            service.has_stopped().await;
            // The answers to the calls that were cut short go out first.
            tokio::time::sleep(Duration::from_millis(100)).await;
            stopping.cancel();
        });
        Arc::new(Self { usual, all: DashMap::new(), stop })
    }

    fn open(&self, visit: Visit, profile: McpProfile) -> Endpoint {
        let visit = Arc::new(Mutex::new(visit));
        let client = Client::Visiting(visit.clone());
        let mut sessions = LocalSessionManager::default();
        sessions.session_config.keep_alive = Some(LONGEST_IDLE_SESSION);
        let sessions = Arc::new(sessions);
        // The guard has checked Host and Origin already.
        let config = StreamableHttpServerConfig::default()
            .disable_allowed_hosts()
            .with_json_response(true)
            .with_max_request_body_bytes(LARGEST_BODY)
            .with_cancellation_token(self.stop.child_token());
        let connect = move || Ok(Connection::on_http(client.clone(), profile));
        Endpoint {
            http: StreamableHttpService::new(connect, sessions.clone(), config),
            sessions,
            visit,
        }
    }
}

pub(crate) async fn serve_http(
    Extension(visit): Extension<Visit>,
    Extension(endpoints): Extension<Arc<Endpoints>>,
    request: Request,
) -> Result<Response, Failure> {
    let profile = query::value(request.uri(), &["profile"]).map(|it| it.parse()).transpose();
    let profile = profile
        .map_err(|why| Failure::new(StatusCode::BAD_REQUEST, why))?
        .unwrap_or(endpoints.usual);
    let key = (visit.caller.clone(), profile);
    if !endpoints.all.contains_key(&key) && endpoints.all.len() > MOST_ENDPOINTS {
        endpoints
            .all
            .retain(|_, it| it.sessions.sessions.try_read().map_or(true, |it| !it.is_empty()));
    }
    let open = || endpoints.open(visit.clone(), profile);
    let Endpoint { http, sessions, visit: latest } =
        endpoints.all.entry(key).or_insert_with(open).clone();
    *latest.lock() = visit.with_its_hop();
    if !request.headers().contains_key(SESSION)
        && sessions.sessions.read().await.len() >= MOST_SESSIONS
    {
        return Err(Failure::too_many(
            "too many MCP sessions are open; end some with DELETE",
            60,
            MOST_SESSIONS,
        ));
    }
    let is_goodbye = request.method() == axum::http::Method::DELETE;
    let mut response = http.handle(request).await.map(Body::new);
    // The official Python client takes rmcp's 202 for a failure.
    if is_goodbye && response.status() == StatusCode::ACCEPTED {
        *response.status_mut() = StatusCode::NO_CONTENT;
    }
    Ok(response)
}
