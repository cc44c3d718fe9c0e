//! A caller's way to the tools, on whichever nodes a call must run.

use std::sync::Arc;

use axum::{
    extract::Request,
    http::{HeaderMap, Method, StatusCode, header, request::Parts},
    response::Response,
};
use futures_util::{FutureExt, future::BoxFuture};
use owlet_tools::{Caller, Claim, Service, prelude::Reach};
use rand::seq::IndexedRandom;
use serde_json::{Map, Value};

use super::{Fleet, HOP, PASS, is_from_a_node, unreachable};
use crate::envelope::{Failure, envelope};

/// A node's answer to another when it has filled up since it offered its room. Nothing has run.
const NO_ROOM: StatusCode = StatusCode::LOCKED;
const MOST_OFFERS: usize = 8;

#[derive(Clone)]
pub struct Visit {
    pub(crate) service: Arc<Service>,
    pub(crate) caller: Caller,
    /// None on a lone server.
    fleet: Option<(Arc<Fleet>, Arc<HeaderMap>)>,
    has_hopped: bool,
}

/// Where a call is to run.
pub(crate) enum Place {
    Here,
    Node(String),
    NodeWithRoom,
    EveryNode,
}

impl Visit {
    pub(crate) fn new(
        service: Arc<Service>,
        caller: Caller,
        fleet: Option<Arc<Fleet>>,
        request: &Parts,
    ) -> Self {
        let fleet = fleet.map(|fleet| {
            let mut headers = fleet.hop_headers(request);
            // With no secret to sign a pass with, the caller's JWT speaks for itself.
            let token =
                request.headers.get(header::AUTHORIZATION).filter(|_| fleet.secret.is_none());
            headers.extend(token.map(|it| (header::AUTHORIZATION, it.clone())));
            (fleet, headers.into())
        });
        Self { service, caller, fleet, has_hopped: request.headers.contains_key(HOP) }
    }

    /// An MCP request that came to its session's node may still name a context on another.
    pub(crate) fn with_its_hop(self) -> Self {
        Self { has_hopped: false, ..self }
    }

    /// None on a lone server, and for a request that has made its hop.
    pub(super) fn fleet_in_reach(&self) -> Option<&Fleet> {
        self.fleet.as_ref().filter(|_| !self.has_hopped).map(|(fleet, _)| &**fleet)
    }

    /// Empty on a lone server.
    pub(super) fn node_name(&self) -> &str {
        self.fleet.as_ref().map_or("", |(fleet, _)| fleet.peers.own_name())
    }

    /// With the claim to a seat, if the call is to open a context here.
    pub(crate) fn place_of(
        &self,
        tool: &str,
        given: &Map<String, Value>,
    ) -> (Place, Option<Claim>) {
        match self.best_place(tool, given) {
            Place::NodeWithRoom => match self.service.claim_room() {
                None => (Place::NodeWithRoom, None),
                claim => (Place::Here, claim),
            },
            _ if self.has_hopped => (Place::Here, None),
            place => (place, None),
        }
    }

    pub(crate) fn is_for_another_node(&self, tool: &str, given: &Map<String, Value>) -> bool {
        !self.has_hopped && matches!(self.best_place(tool, given), Place::Node(_))
    }

    fn best_place(&self, tool: &str, given: &Map<String, Value>) -> Place {
        let Some((fleet, _)) = &self.fleet else { return Place::Here };
        let Ok(tool) = self.service.registry.get(tool) else { return Place::Here };
        if let Some(id) = tool.ids_in(given).find(|id| owlet_store::node_in(id).is_some()) {
            return fleet.owner_of(id).map_or(Place::Here, |node| Place::Node(node.to_owned()));
        }
        match tool.spec.reach {
            Reach::NodeWithRoom => Place::NodeWithRoom,
            Reach::EveryNode => Place::EveryNode,
            Reach::EveryNodeForTenants if self.caller != Caller::Operator => Place::EveryNode,
            _ => Place::Here,
        }
    }

    /// The reply's envelope. A call that runs here joins its context's queue now.
    pub(crate) fn call(
        &self,
        tool: &str,
        mut given: Map<String, Value>,
    ) -> BoxFuture<'static, Result<Value, Failure>> {
        // It would make another node answer with a job.
        given.remove("async");
        let (place, claim) = self.place_of(tool, &given);
        if let Place::Here = place {
            return self.call_here(tool, given, claim);
        }
        let (visit, tool, work) = (self.clone(), tool.to_owned(), self.service.hold());
        async move {
            let _work = work;
            if let Place::EveryNode = place {
                return visit.call_everywhere(&tool, &given).await;
            }
            let path = format!("/execute/{tool}");
            let ask = |node: String| {
                let (visit, path, given) = (&visit, &path, &given);
                async move {
                    let reply = visit.ask(&node, Method::POST, path, Some(given)).await;
                    reply.unwrap_or_else(|| Err(unreachable(&node)))
                }
            };
            match visit.elsewhere(place, ask).await {
                Some(reply) => reply,
                None => visit.call_here(&tool, given, None).await,
            }
        }
        .boxed()
    }

    pub(super) fn call_here(
        &self,
        tool: &str,
        given: Map<String, Value>,
        claim: Option<Claim>,
    ) -> BoxFuture<'static, Result<Value, Failure>> {
        self.service.call(&self.caller, tool, given, claim).map(envelope).boxed()
    }

    /// What came of sending a call to the one other node, if any, that is to run it.
    pub(crate) async fn elsewhere<T, F: Future<Output = Result<T, Failure>>>(
        &self,
        place: Place,
        send: impl Fn(String) -> F,
    ) -> Option<Result<T, Failure>> {
        match place {
            Place::Node(node) => return Some(send(node).await),
            Place::Here | Place::EveryNode => return None,
            Place::NodeWithRoom => {}
        }
        for _ in 0..MOST_OFFERS {
            let nodes = self.ask_others(Method::GET, "/node", None).await;
            let room = |(_, reply): &(_, Result<Value, _>)| {
                reply.as_ref().ok().and_then(|it| it["room"].as_u64()).unwrap_or(0).min(1 << 20)
            };
            let chosen = nodes.choose_weighted(&mut rand::rng(), room).ok()?.0.clone();
            let reply = send(chosen).await;
            if !reply.as_ref().is_err_and(|it| it.status() == NO_ROOM) {
                return Some(reply);
            }
        }
        None
    }

    /// The node that passed this call on can try another, where a caller could only wait.
    pub(crate) fn require_offered_room(&self, place: &Place) -> Result<(), Failure> {
        let is_full = self.has_hopped && matches!(place, Place::NodeWithRoom);
        if is_full { Err(no_room()) } else { Ok(()) }
    }

    pub(crate) async fn relay(&self, node: &str, request: Request) -> Result<Response, Failure> {
        let (fleet, _) = self.fleet.as_ref().ok_or(owlet_tools::ToolError::Bug)?;
        let answer = fleet.relay(node, request, &self.service).await?;
        if answer.status() == NO_ROOM { Err(no_room()) } else { Ok(answer) }
    }

    /// None if the node does not answer.
    pub(super) async fn ask(
        &self,
        node: &str,
        method: Method,
        path: &str,
        given: Option<&Map<String, Value>>,
    ) -> Option<Result<Value, Failure>> {
        let (fleet, headers) = self.fleet.as_ref()?;
        let mut request = fleet.request(node, method, path).headers(HeaderMap::clone(headers));
        if let Some(pass) = fleet.pass_for(node, &self.caller) {
            request = request.header(PASS, pass);
        }
        if let Some(given) = given {
            request = request.json(given);
        }
        let answer = fleet.answer_of(node, request.send()).await.filter(is_from_a_node)?;
        let status = answer.status();
        let body = fleet.answer_of(node, answer.bytes()).await?;
        // HEAD has no body.
        let body: Value = serde_json::from_slice(&body).unwrap_or_default();
        if status == StatusCode::UNAUTHORIZED {
            tracing::warn!(node, "a node refused a caller; give all nodes the same credentials");
        }
        let has_succeeded = status.is_success() && body["success"] != false;
        Some(if has_succeeded { Ok(body) } else { Err(Failure::passed_on(status, body)) })
    }
}

fn no_room() -> Failure {
    Failure::new(NO_ROOM, "no room")
}
