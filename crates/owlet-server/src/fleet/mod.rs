//! Many nodes that act as one. Each id names its node, and any other passes the call there, once.

mod gather;
mod peers;
mod relay;
mod visit;

use std::time::Duration;

use axum::{
    extract::Request,
    http::{HeaderName, HeaderValue, StatusCode},
    middleware::Next,
    response::Response,
};
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use owlet_tools::{Caller, now_ms};
pub use peers::{Peers, PeersError};
pub(crate) use relay::{by_route, is_placed_by_query, session_for_client};
use serde::{Deserialize, Serialize};
use serde_json::json;
use tokio::time::sleep;
pub(crate) use visit::Place;
pub use visit::Visit;

use crate::envelope::Failure;

/// On a request that a node has passed on, so that it goes no further; and on the answer to one.
const HOP: HeaderName = HeaderName::from_static("x-owlet-hop");
/// A node's word for who is calling, in place of the caller's token.
pub(crate) const PASS: HeaderName = HeaderName::from_static("x-owlet-pass");

const CONNECT_PATIENCE: Duration = Duration::from_secs(1);
/// A node that owes an answer is asked this often whether it lives, and given this long to say.
const PULSE: Duration = Duration::from_secs(2);
const PASS_LIFE_SECS: u64 = 60;

pub struct Fleet {
    peers: Peers,
    /// The static token, with which passes are signed. It is never sent.
    secret: Option<String>,
    http: reqwest::Client,
}

#[derive(Deserialize, Serialize)]
struct Pass {
    /// The one node at which it is good.
    aud: String,
    exp: u64,
    tenant: Option<String>,
}

impl Fleet {
    pub fn new(peers: Peers, secret: Option<String>) -> Result<Self, reqwest::Error> {
        let mut http =
            reqwest::Client::builder().no_proxy().http1_only().no_gzip().no_brotli().no_deflate();
        http = http.redirect(reqwest::redirect::Policy::none()).connect_timeout(CONNECT_PATIENCE);
        if !peers.uses_tls() {
            http = http.tls_certs_only([]);
        }
        Ok(Self { peers, secret, http: http.build()? })
    }

    fn pass_for(&self, node: &str, caller: &Caller) -> Option<String> {
        let (aud, tenant) = (node.to_owned(), caller.tenant().map(str::to_owned));
        let pass = Pass { aud, exp: now_ms() / 1000 + PASS_LIFE_SECS, tenant };
        jsonwebtoken::encode(
            &Header::default(),
            &pass,
            &EncodingKey::from_secret(self.secret.as_ref()?.as_bytes()).ok()?,
        )
        .ok()
    }

    pub(crate) fn caller_with(&self, pass: &[u8]) -> Option<Caller> {
        let mut validation = Validation::new(Algorithm::HS256);
        validation.set_audience(&[self.peers.own_name()]);
        let key = DecodingKey::from_secret(self.secret.as_ref()?.as_bytes()).ok()?;
        let pass: Pass = jsonwebtoken::decode(pass, &key, &validation).ok()?.claims;
        Some(pass.tenant.map_or(Caller::Operator, Caller::Tenant))
    }

    /// The other node that an id names.
    fn owner_of<'a>(&self, id: &'a str) -> Option<&'a str> {
        owlet_store::node_in(id).filter(|node| self.peers.url_of(node).is_some())
    }

    fn request(&self, node: &str, method: reqwest::Method, path: &str) -> reqwest::RequestBuilder {
        self.http.request(method, format!("{}{path}", self.peers.url_of(node).unwrap_or_default()))
    }

    /// Completes if the node goes silent.
    async fn has_died(&self, node: &str) {
        loop {
            sleep(PULSE).await;
            // A file that needs neither a token nor the browser.
            let pulse =
                self.request(node, reqwest::Method::HEAD, "/viewer/icon.svg").timeout(PULSE * 2);
            if pulse.send().await.is_err_and(|it| it.is_timeout()) {
                break;
            }
        }
    }

    /// Awaits a node's answer for as long as the node lives. Nothing is ever sent twice.
    async fn answer_of<T>(
        &self,
        node: &str,
        answer: impl Future<Output = reqwest::Result<T>>,
    ) -> Option<T> {
        tokio::select! {
            answer = answer => answer.map_err(|error| {
                tracing::debug!(node, error = ?error.without_url(), "a node does not answer");
            }).ok(),
            () = self.has_died(node) => None,
        }
    }
}

/// A proxy in front of a dead node answers too, and no status tells that from a node's refusal.
pub(crate) async fn mark_answer(request: Request, next: Next) -> Response {
    let has_hopped = request.headers().contains_key(HOP);
    let mut response = next.run(request).await;
    if has_hopped {
        response.headers_mut().insert(HOP, HeaderValue::from_static("answered"));
    }
    response
}

fn is_from_a_node(answer: &reqwest::Response) -> bool {
    answer.headers().contains_key(HOP)
}

fn unreachable(node: &str) -> Failure {
    let message = format!(
        "node {node} does not answer, and what it held is gone if it has stopped; create a new context"
    );
    let result = json!({
        "success": false, "status": "node_unreachable", "message": message,
        "error_code": "NODE_UNREACHABLE",
    });
    Failure::new(StatusCode::BAD_GATEWAY, message).with("result", result)
}
