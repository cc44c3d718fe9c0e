//! Calls tools from inside this program: on its own service, or on a server.

use std::sync::Arc;

use owlet_tools::{Caller, Service};
use parking_lot::Mutex;
use reqwest::Method;
use serde_json::{Map, Value, json};
use url::Url;

use crate::{
    describe::listing,
    envelope::{body_of, envelope},
    fleet::Visit,
};

#[derive(Clone)]
pub enum Client {
    Local(Arc<Service>, Caller),
    /// An MCP client of this server, as of its latest request.
    Visiting(Arc<Mutex<Visit>>),
    Remote(Remote),
}

impl Client {
    /// The reply's envelope.
    pub async fn execute(&self, tool: &str, given: Map<String, Value>) -> Value {
        match self {
            Self::Local(service, caller) => {
                body_of(envelope(service.call(caller, tool, given, None).await))
            }
            Self::Visiting(visit) => {
                let call = visit.lock().call(tool, given);
                body_of(call.await)
            }
            Self::Remote(remote) => {
                let sent = remote.send(Method::POST, &["execute", tool], Some(given)).await;
                sent.unwrap_or_else(|error| json!({ "success": false, "error": error.to_string() }))
            }
        }
    }

    /// The entries of `GET /tools`.
    pub(crate) async fn tools(&self) -> Result<Arc<[Value]>, RemoteError> {
        static SHARED: std::sync::OnceLock<Arc<[Value]>> = std::sync::OnceLock::new();
        let own = |service: &Service| {
            Ok(SHARED.get_or_init(|| listing(&service.registry).into()).clone())
        };
        match self {
            Self::Local(service, _) => own(service),
            Self::Visiting(visit) => own(&visit.lock().service),
            Self::Remote(remote) => {
                let reply = remote.send(Method::GET, &["tools"], None).await?;
                let refused =
                    || RemoteError::Refused(reply["error"].as_str().unwrap_or_default().to_owned());
                reply["tools"].as_array().map(|it| it.as_slice().into()).ok_or_else(refused)
            }
        }
    }
}

#[derive(Clone)]
pub struct Remote {
    http: reqwest::Client,
    endpoint: Url,
    token: String,
}

#[derive(Debug, thiserror::Error)]
pub enum RemoteError {
    #[error("no Owlet server answers at {0} ({1}); start `owlet serve`, or set OWL_API_ENDPOINT")]
    Unreached(String, String),
    #[error("the server refused: {0}")]
    Refused(String),
    #[error("cannot make requests: {0}")]
    Client(#[from] reqwest::Error),
}

impl Remote {
    pub fn new(endpoint: Url, token: String) -> Result<Self, RemoteError> {
        let mut http =
            reqwest::Client::builder().connect_timeout(std::time::Duration::from_secs(10));
        if endpoint.scheme() == "http" {
            // Reading the system's certificates would take longer than the call.
            http = http.tls_certs_only([]);
        }
        if Self::is_on_this_machine(&endpoint) {
            http = http.no_proxy();
        }
        Ok(Self { http: http.build()?, endpoint, token })
    }

    pub fn is_on_this_machine(endpoint: &Url) -> bool {
        matches!(endpoint.host_str(), Some("localhost" | "127.0.0.1" | "[::1]"))
    }

    /// The reply's JSON object, whatever its status.
    pub async fn send(
        &self,
        method: Method,
        route: &[&str],
        body: Option<Map<String, Value>>,
    ) -> Result<Value, RemoteError> {
        let mut url = self.endpoint.clone();
        let prefix = (!url.path().trim_end_matches('/').ends_with("/api")).then_some("api");
        if let Ok(mut segments) = url.path_segments_mut() {
            segments.pop_if_empty().extend(prefix).extend(route);
        }
        let mut request = self.http.request(method, url).bearer_auth(&self.token);
        if let Some(body) = body {
            request = request.json(&body);
        }
        let reply = async { request.send().await?.json().await.map(Value::Object) };
        reply.await.map_err(|error| {
            let cause =
                std::iter::successors(Some(&error as &dyn std::error::Error), |it| (*it).source())
                    .last();
            RemoteError::Unreached(
                self.endpoint.to_string(),
                cause.map_or_default(ToString::to_string),
            )
        })
    }

    pub async fn job(&self, id: &str) -> Result<Value, RemoteError> {
        self.send(Method::GET, &["jobs", id], None).await
    }

    pub async fn cancel_job(&self, id: &str) -> Result<Value, RemoteError> {
        self.send(Method::DELETE, &["jobs", id], None).await
    }
}
