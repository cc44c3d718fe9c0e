//! A caller's way to the tools, on whichever nodes a call must run.

use std::{collections::HashSet, sync::Arc, time::Duration};

use axum::{
    extract::Request,
    http::{HeaderMap, Method, StatusCode, header, request::Parts},
    response::Response,
};
use futures_util::{FutureExt, future::BoxFuture};
use owlet_tools::{Caller, Service, prelude::Reach};
use rand::seq::IndexedRandom;
use serde_json::{Map, Value};

use super::{Fleet, HOP, PASS, unreachable};
use crate::envelope::{Failure, envelope};

const QUESTION_PATIENCE: Duration = Duration::from_secs(5);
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

    pub(crate) fn place_of(&self, tool: &str, given: &Map<String, Value>) -> Place {
        let Some((fleet, _)) = self.fleet.as_ref().filter(|_| !self.has_hopped) else {
            return Place::Here;
        };
        let Ok(tool) = self.service.registry.get(tool) else { return Place::Here };
        if let Some(id) = tool.ids_in(given).find(|id| owlet_store::node_in(id).is_some()) {
            return fleet.owner_of(id).map_or(Place::Here, |node| Place::Node(node.to_owned()));
        }
        match tool.spec.reach {
            Reach::NodeWithRoom if self.service.room() == 0 => Place::NodeWithRoom,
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
        let place = self.place_of(tool, &given);
        if let Place::Here = place {
            return self.service.call(&self.caller, tool, given).map(envelope).boxed();
        }
        let (visit, tool, work) = (self.clone(), tool.to_owned(), self.service.hold());
        async move {
            let (_work, path) = (work, format!("/execute/{tool}"));
            let here = || visit.service.call(&visit.caller, &tool, given.clone()).map(envelope);
            if let Place::EveryNode = place {
                let (here, others) =
                    tokio::join!(here(), visit.ask_all(Method::POST, &path, Some(&given)));
                let mut reply = merged(here?, others?);
                if let Some(items) = reply["result"].as_array_mut() {
                    items.sort_by_key(|it| it["created_ms"].as_u64());
                }
                return Ok(reply);
            }
            let ask = |node| visit.ask(node, Method::POST, &path, Some(&given));
            match visit.elsewhere(place, ask).await {
                Some(reply) => reply,
                None => here().await,
            }
        }
        .boxed()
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
            let nodes = self.hear_all(Method::GET, "/node", None).await;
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
    pub(crate) fn require_offered_room(
        &self,
        tool: &str,
        given: &Map<String, Value>,
    ) -> Result<(), Failure> {
        let is_full = self.has_hopped
            && matches!(self.clone().with_its_hop().place_of(tool, given), Place::NodeWithRoom);
        if is_full { Err(Failure::new(NO_ROOM, "no room")) } else { Ok(()) }
    }

    pub(crate) async fn relay(&self, node: &str, request: Request) -> Result<Response, Failure> {
        let answer = self.fleet()?.0.relay(node, request, &self.service).await?;
        if answer.status() == NO_ROOM { Err(Failure::new(NO_ROOM, "no room")) } else { Ok(answer) }
    }

    fn fleet(&self) -> Result<&(Arc<Fleet>, Arc<HeaderMap>), Failure> {
        self.fleet.as_ref().ok_or_else(|| owlet_tools::ToolError::Bug.into())
    }

    async fn ask(
        &self,
        node: String,
        method: Method,
        path: &str,
        given: Option<&Map<String, Value>>,
    ) -> Result<Value, Failure> {
        let (fleet, headers) = self.fleet()?;
        let mut request =
            fleet.request(&node, method.clone(), path).headers(HeaderMap::clone(headers));
        if let Some(pass) = fleet.pass_for(&node, &self.caller) {
            request = request.header(PASS, pass);
        }
        let answer = async {
            let answer =
                if let Some(given) = given { request.json(given) } else { request }.send().await?;
            Ok((
                answer.status(),
                if method == Method::HEAD { Value::Null } else { answer.json().await? },
            ))
        };
        let (status, body) = fleet.answer_of(&node, answer).await?;
        if status == StatusCode::UNAUTHORIZED {
            tracing::warn!(node, "a node refused a caller; give all nodes the same credentials");
        }
        if status.is_success() && body["success"] != false {
            Ok(body)
        } else {
            Err(Failure::passed_on(status, body))
        }
    }

    /// The replies of the other nodes that have what is asked for. If one refuses, the whole fails.
    pub(crate) async fn ask_all(
        &self,
        method: Method,
        path: &str,
        given: Option<&Map<String, Value>>,
    ) -> Result<Vec<(String, Value)>, Failure> {
        let replies = self.hear_all(method, path, given).await.into_iter();
        replies
            .filter(|(_, reply)| {
                !reply.as_ref().is_err_and(|it| it.status() == StatusCode::NOT_FOUND)
            })
            .map(|(node, reply)| Ok((node.clone(), reply.map_err(|it| it.on_node(&node))?)))
            .collect()
    }

    async fn hear_all(
        &self,
        method: Method,
        path: &str,
        given: Option<&Map<String, Value>>,
    ) -> Vec<(String, Result<Value, Failure>)> {
        let Some((fleet, _)) = self.fleet.as_ref().filter(|_| !self.has_hopped) else {
            return Vec::new();
        };
        let ask = |node: String| {
            let asked = self.ask(node.clone(), method.clone(), path, given);
            tokio::time::timeout(QUESTION_PATIENCE, asked)
                .map(move |it| it.unwrap_or_else(|_| Err(unreachable(&node))))
        };
        fleet.ask_all(ask).await
    }

    /// A listing of this node's under `key`, with the other nodes'. The greatest `order` is first.
    pub(crate) async fn listing(
        &self,
        path: &str,
        key: &str,
        own: Value,
        order: &str,
    ) -> Result<axum::Json<Value>, Failure> {
        let mut all =
            merged(serde_json::json!({ key: own }), self.ask_all(Method::GET, path, None).await?);
        if let Some(items) = all[key].as_array_mut() {
            items.sort_by_key(|it| std::cmp::Reverse(it[order].as_u64()));
        }
        Ok(all.into())
    }
}

fn merged(mut own: Value, others: Vec<(String, Value)>) -> Value {
    others.into_iter().for_each(|(_, other)| merge(&mut own, other));
    own
}

/// Lists are joined, without what nodes share, and counts are added.
fn merge(into: &mut Value, other: Value) {
    match (into, other) {
        (Value::Array(items), Value::Array(more)) => {
            let known: HashSet<String> = items.iter().map(Value::to_string).collect();
            items.extend(more.into_iter().filter(|it| !known.contains(&it.to_string())));
        }
        (Value::Object(fields), Value::Object(more)) => more
            .into_iter()
            .for_each(|(key, it)| merge(fields.entry(key).or_insert(Value::Null), it)),
        (Value::Number(count), Value::Number(more)) => {
            *count = count.as_u64().unwrap_or(0).saturating_add(more.as_u64().unwrap_or(0)).into()
        }
        (into @ Value::Null, other) => *into = other,
        _ => {}
    }
}
