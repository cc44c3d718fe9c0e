//! `/ws`: calls that overlap on one connection, each answered under its own id.

use std::{collections::HashMap, time::Duration};

use axum::{
    Extension,
    extract::{
        WebSocketUpgrade,
        ws::{Message, WebSocket},
    },
    http::{Extensions, StatusCode},
    response::Response,
};
use futures_util::{
    FutureExt,
    future::{BoxFuture, OptionFuture, ready},
};
use hyper_util::rt::TokioIo;
use owlet_tools::is_set;
use serde_json::{Map, Value};
use tokio::{io::AsyncWriteExt, task::JoinSet};
use tokio_util::sync::CancellationToken;
use tracing::Instrument;

use crate::{
    LARGEST_BODY,
    envelope::{Failure, body_of},
    fleet::Visit,
    guard::Meter,
};

/// Owl's SDK drops the connection at a message of 4 MiB.
const LARGEST_REPLY: usize = (4 << 20) - 1;
/// Past this, no more is read until some are answered.
const MOST_CALLS: usize = 256;
/// Keeps proxies from closing a quiet connection.
const PING_EVERY: Duration = Duration::from_secs(25);

pub(crate) async fn upgrade(
    Extension(visit): Extension<Visit>,
    Extension(meter): Extension<Meter>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let span = tracing::Span::current();
    let upgrade = upgrade.max_message_size(LARGEST_BODY).max_frame_size(LARGEST_BODY);
    let mut response = upgrade.on_upgrade(|socket| converse(socket, visit, meter).instrument(span));
    response.extensions_mut().extend(spelling().await.unwrap_or_default());
    response
}

/// The first version of Owl's SDK looks for `Sec-WebSocket-Accept` in just that case. hyper spells
/// a header as told only by a private record, which it makes when it reads a request.
async fn spelling() -> Option<Extensions> {
    let (mut ours, hypers) = tokio::io::duplex(256);
    ours.write_all(b"GET / HTTP/1.0\r\nSec-WebSocket-Accept: x\r\n\r\n").await.ok()?;
    let kept = parking_lot::Mutex::new(None);
    let keep = hyper::service::service_fn(|request: hyper::Request<_>| {
        *kept.lock() = Some(request.into_parts().0.extensions);
        ready(Ok::<_, !>(Response::new(String::new())))
    });
    let mut reader = hyper::server::conn::http1::Builder::new();
    reader.preserve_header_case(true).serve_connection(TokioIo::new(hypers), keep).await.ok()?;
    kept.into_inner()
}

async fn converse(mut socket: WebSocket, visit: Visit, meter: Meter) {
    let (mut calls, mut order) = (JoinSet::new(), Order::default());
    let mut pings =
        tokio::time::interval_at((std::time::Instant::now() + PING_EVERY).into(), PING_EVERY);
    loop {
        let message = tokio::select! {
            biased;
            Some(Ok(reply)) = calls.join_next() => Message::text::<String>(reply),
            // Only once all are answered: a close would leave the SDK waiting for the rest.
            () = visit.service.has_stopped(), if calls.is_empty() => return drop(socket.send(Message::Close(None)).await),
            _ = pings.tick() => Message::Ping(Default::default()),
            received = socket.recv(), if calls.len() < MOST_CALLS => {
                let Some(Ok(received)) = received else { return };
                if let Message::Text(_) | Message::Binary(_) = received {
                    calls.spawn(begin(&received.into_data(), &visit, &meter, &mut order).in_current_span());
                }
                continue;
            }
        };
        if socket.send(message).await.is_err() {
            return;
        }
    }
}

/// For each context on another node, the last call sent to it. Requests that overlapped could
/// reach its queue in any order.
#[derive(Default)]
struct Order(HashMap<String, CancellationToken>);

impl Order {
    fn keep(
        &mut self,
        visit: &Visit,
        tool: &str,
        given: Map<String, Value>,
    ) -> BoxFuture<'static, Result<Value, Failure>> {
        let queues = visit.is_for_another_node(tool, &given)
            && visit.service.registry.get(tool).is_ok_and(|it| it.queues());
        let context =
            given.get("context_id").and_then(Value::as_str).filter(|_| queues).map(str::to_owned);
        let call = visit.call(tool, given);
        let Some(context) = context else { return call };
        self.0.retain(|_, ended| !ended.is_cancelled());
        let ended = CancellationToken::new();
        let earlier = self.0.insert(context, ended.clone());
        async move {
            let _ended = ended.drop_guard();
            OptionFuture::from(earlier.map(CancellationToken::cancelled_owned)).await;
            call.await
        }
        .boxed()
    }
}

/// Not async, so that calls join their contexts' queues in the order in which they were sent.
fn begin(
    message: &[u8],
    visit: &Visit,
    meter: &Meter,
    order: &mut Order,
) -> BoxFuture<'static, String> {
    let mut request: Map<String, Value> = serde_json::from_slice(message).unwrap_or_default();
    let id = request.remove("id").unwrap_or_default();
    let refused = |why: &str| Err(Failure::new(StatusCode::BAD_REQUEST, why));
    let params = request.remove("params").filter(|it| !it.is_null()).unwrap_or(Map::new().into());
    let call = meter.count().and_then(|()| {
        match (request.get("method").and_then(Value::as_str), params) {
            (Some(_), Value::Object(given)) if is_set(&given, "async") => {
                refused("jobs cannot be polled over WebSocket; start them over HTTP")
            }
            (Some(tool), Value::Object(given)) => Ok(order.keep(visit, tool, given)),
            _ => refused(
                r#"send a JSON object such as {"id":1,"method":"browser_observe","params":{}}"#,
            ),
        }
    });
    let reply = move |sent| {
        let mut body = body_of(sent);
        body["id"] = id.clone();
        body.to_string()
    };
    async move {
        let text = reply(async { call?.await }.await);
        if text.len() <= LARGEST_REPLY {
            return text;
        }
        let why = "the call ran, but its result is over the 4 MiB that WebSocket clients take; ask for less, or use HTTP";
        reply(Err(Failure::new(StatusCode::OK, why)))
    }
    .boxed()
}
