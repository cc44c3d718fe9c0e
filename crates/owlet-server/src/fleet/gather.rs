//! Asks every other node, and makes one reply of theirs.
//!
//! A node that does not answer is passed over. One that answers with a failure fails the whole.

use std::{cmp::Reverse, collections::HashSet, time::Duration};

use axum::{
    Json,
    http::{Method, StatusCode},
};
use futures_util::future::join_all;
use serde_json::{Map, Value, json};
use tokio::time::timeout;

use super::Visit;
use crate::envelope::Failure;

const PATIENCE: Duration = Duration::from_secs(5);

/// A node's name, and what it said.
pub(super) type Reply = (String, Result<Value, Failure>);

impl Visit {
    pub(super) async fn call_everywhere(
        &self,
        tool: &str,
        given: &Map<String, Value>,
    ) -> Result<Value, Failure> {
        let path = format!("/execute/{tool}");
        let (here, others) = tokio::join!(
            self.call_here(tool, given.clone(), None),
            self.ask_others(Method::POST, &path, Some(given))
        );
        // Such a tool closes things; the rest only list them.
        if self.service.registry.get(tool)?.spec.ends_work {
            return outcome_of_change(self.node_name(), here, others);
        }
        let mut reply = merged(here?, accepted(others)?);
        if let Some(items) = reply["result"].as_array_mut() {
            items.sort_by_key(|it| it["created_ms"].as_u64());
        }
        Ok(reply)
    }

    /// A listing of this node's under `key`, with the other nodes'. The greatest `order` is first.
    pub(crate) async fn listing(
        &self,
        path: &str,
        key: &str,
        own: Value,
        order: &str,
    ) -> Result<Json<Value>, Failure> {
        let others = accepted(self.ask_others(Method::GET, path, None).await)?;
        let mut all = merged(json!({ key: own }), others);
        if let Some(items) = all[key].as_array_mut() {
            items.sort_by_key(|it| Reverse(it[order].as_u64()));
        }
        Ok(all.into())
    }

    /// Another node that has something at this path.
    pub(crate) async fn other_holder(&self, path: &str) -> Result<Option<String>, Failure> {
        let mut holders = accepted(self.ask_others(Method::HEAD, path, None).await)?;
        Ok(holders.pop().map(|(node, _)| node))
    }

    /// `here` is what came of deleting it on this node.
    pub(crate) async fn delete_everywhere(
        &self,
        path: &str,
        here: Result<(), Failure>,
    ) -> Result<(), Failure> {
        let others = self.ask_others(Method::DELETE, path, None).await;
        outcome_of_change(self.node_name(), here.map(|()| Value::Null), others).map(drop)
    }

    /// It goes in waves, since the nodes that a pattern finds lead to their neighbours.
    pub(super) async fn ask_others(
        &self,
        method: Method,
        path: &str,
        given: Option<&Map<String, Value>>,
    ) -> Vec<Reply> {
        let (mut asked, mut replies) = (Vec::new(), Vec::new());
        let Some(fleet) = self.fleet_in_reach() else { return replies };
        loop {
            let mut wave = fleet.peers.others();
            wave.retain(|node| !asked.contains(node));
            if wave.is_empty() {
                return replies;
            }
            let asks = wave
                .iter()
                .map(|node| timeout(PATIENCE, self.ask(node, method.clone(), path, given)));
            for (node, heard) in wave.iter().zip(join_all(asks).await) {
                if let Ok(Some(reply)) = heard {
                    fleet.peers.note_alive(node);
                    replies.push((node.clone(), reply));
                }
            }
            asked.extend(wave);
        }
    }
}

fn is_missing(reply: &Result<Value, Failure>) -> bool {
    reply.as_ref().is_err_and(|it| it.status() == StatusCode::NOT_FOUND)
}

/// The replies of the nodes that have what was asked for, or the first refusal.
fn accepted(replies: Vec<Reply>) -> Result<Vec<(String, Value)>, Failure> {
    replies
        .into_iter()
        .filter(|(_, reply)| !is_missing(reply))
        .map(|(node, reply)| Ok((node.clone(), reply.map_err(|it| it.on_node(&node))?)))
        .collect()
}

/// A change is not taken back when one node refuses it, so the failure says where it was made.
fn outcome_of_change(
    own_name: &str,
    here: Result<Value, Failure>,
    mut replies: Vec<Reply>,
) -> Result<Value, Failure> {
    replies.retain(|(_, reply)| !is_missing(reply));
    let is_refused_by_all =
        here.is_err() && !is_missing(&here) && replies.iter().all(|(_, reply)| reply.is_err());
    if replies.is_empty() || is_refused_by_all {
        return here;
    }
    replies.insert(0, (own_name.to_owned(), here));
    let done = replies.iter().filter(|(_, reply)| reply.is_ok()).map(|(node, _)| node.as_str());
    let done = done.collect::<Vec<_>>().join(", ");
    match accepted(replies) {
        Ok(replies) => Ok(merged(Value::Null, replies)),
        Err(failure) if done.is_empty() => Err(failure),
        Err(failure) => Err(failure.reworded(|why| format!("done only on {done}; {why}"))),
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::envelope::body_of;

    #[test]
    fn another_nodes_success_does_not_hide_a_failure_here() {
        let here = Err(Failure::new(StatusCode::INSUFFICIENT_STORAGE, "the disk failed"));
        let outcome = outcome_of_change("a", here, vec![("b".into(), Ok(json!({})))]);
        assert_eq!(body_of(outcome)["error"], "done only on b; node a refused: the disk failed");
    }
}
