//! Passes a whole request to another node, and streams its answer back.

use std::{borrow::Cow, io, sync::Arc};

use axum::{
    body::Body,
    extract::{OriginalUri, Request, State},
    http::{HeaderMap, HeaderValue, StatusCode, Uri, header, request::Parts},
    middleware::Next,
    response::{IntoResponse, Response},
};
use futures_util::{StreamExt, future::ready, stream};
use hyper_util::rt::TokioIo;
use owlet_tools::Service;

use super::{Fleet, HOP, is_from_a_node, unreachable};
use crate::{envelope::Failure, guard::Meter, mcp, query, request_id};

/// Relays the requests whose path, query or MCP session names another node.
pub(crate) async fn by_route(
    State((fleet, service)): State<(Option<Arc<Fleet>>, Arc<Service>)>,
    request: Request,
    next: Next,
) -> Response {
    let Some(fleet) = fleet.filter(|_| !request.headers().contains_key(HOP)) else {
        return next.run(request).await;
    };
    let in_path = ["/jobs/", "/history/"]
        .iter()
        .find_map(|it| request.uri().path().strip_prefix(it)?.split('/').next());
    let in_query = id_in_query(request.uri());
    let session = request.headers().get(mcp::SESSION).and_then(|it| it.to_str().ok());
    let id = in_path.or(session).or(in_query.as_deref());
    let Some(node) = id.and_then(|id| fleet.owner_of(id)).map(str::to_owned) else {
        return next.run(request).await;
    };
    // An MCP client begins a new session when its old one is not found.
    let lost = if session.is_some() { StatusCode::NOT_FOUND } else { StatusCode::BAD_GATEWAY };
    fleet
        .relay(&node, request, &service)
        .await
        .unwrap_or_else(|failure| (lost, failure).into_response())
}

fn id_in_query(uri: &Uri) -> Option<Cow<'_, str>> {
    query::value(uri, &["id", "context_id"])
}

/// Whether the caller has chosen the request's node, by an id in its query.
pub(crate) fn is_placed_by_query(uri: &Uri) -> bool {
    id_in_query(uri).is_some_and(|id| owlet_store::node_in(&id).is_some())
}

/// Takes the node's name off an MCP session's id for the library, and puts it on for the client.
pub(crate) async fn session_for_client(mut request: Request, next: Next) -> Response {
    let rename = |headers: &mut HeaderMap, change: &dyn Fn(&str) -> String| {
        let renamed = headers
            .get(mcp::SESSION)
            .and_then(|it| HeaderValue::try_from(change(it.to_str().ok()?)).ok());
        if let Some(renamed) = renamed {
            headers.insert(mcp::SESSION, renamed);
        }
    };
    rename(request.headers_mut(), &|id| id.rsplit('_').next().unwrap_or_default().to_owned());
    let mut response = next.run(request).await;
    rename(response.headers_mut(), &|id| owlet_store::owned_id("mcp", id));
    response
}

impl Fleet {
    /// The caller's own token or link goes with it, for that node to check.
    pub(super) async fn relay(
        self: &Arc<Self>,
        node: &str,
        mut request: Request,
        service: &Service,
    ) -> Result<Response, Failure> {
        let work = service.hold();
        let client_side = request
            .headers()
            .contains_key(header::UPGRADE)
            .then(|| hyper::upgrade::on(&mut request));
        let (mut parts, body) = request.into_parts();
        let uri = parts.extensions.get::<OriginalUri>().map_or(&parts.uri, |it| &it.0);
        let sent = self.request(
            node,
            parts.method.clone(),
            uri.path_and_query().map_or("/", |it| it.as_str()),
        );
        if client_side.is_none() {
            parts.headers.remove(header::CONNECTION);
        }
        parts.headers.remove(header::EXPECT);
        parts.headers.extend(self.hop_headers(&parts));
        let has_body = [header::CONTENT_LENGTH, header::TRANSFER_ENCODING]
            .iter()
            .any(|it| parts.headers.contains_key(it))
            || !parts.method.is_safe();
        let sent = sent.headers(parts.headers);
        let sent = if has_body {
            sent.body(reqwest::Body::wrap_stream(body.into_data_stream()))
        } else {
            sent
        };
        let answer = self.answer_of(node, sent.send()).await;
        let answer = answer
            .filter(|it| is_from_a_node(it) || !it.status().is_server_error())
            .ok_or_else(|| unreachable(node))?;
        let (status, mut headers) = (answer.status(), answer.headers().clone());
        headers.remove(header::TRANSFER_ENCODING);
        headers.remove(HOP);
        let Some(client_side) = client_side.filter(|_| status == StatusCode::SWITCHING_PROTOCOLS)
        else {
            headers.remove(header::CONNECTION);
            // A stopping server waits for a call or a file, but not for a stream that has no end.
            let has_end = !parts.method.is_safe() || headers.contains_key(header::CONTENT_LENGTH);
            let body = self.clone().body_of(node.to_owned(), answer, has_end.then_some(work));
            return Ok((status, headers, body).into_response());
        };
        tokio::spawn(async move {
            if let (Ok(client), Ok(mut peer)) = (client_side.await, answer.upgrade().await) {
                let _ = tokio::io::copy_bidirectional(&mut TokioIo::new(client), &mut peer).await;
            }
        });
        Ok((status, headers).into_response())
    }

    /// It breaks off if the node goes silent. `work` is held until it ends.
    fn body_of(
        self: Arc<Self>,
        node: String,
        answer: reqwest::Response,
        work: impl Send + 'static,
    ) -> Body {
        let pieces = answer.bytes_stream().map(|it| Some(it.map_err(io::Error::other)));
        let silence = stream::once(async move {
            let _work = work;
            self.has_died(&node).await;
            Some(Err(io::ErrorKind::TimedOut.into()))
        });
        let all = stream::select(pieces.chain(stream::iter([None])), silence);
        Body::from_stream(all.take_while(|it| ready(it.is_some())).filter_map(ready))
    }

    /// What another node must know of where a request came from.
    pub(super) fn hop_headers(&self, parts: &Parts) -> HeaderMap {
        let client = parts.extensions.get::<Meter>().map(|it| it.client.to_string());
        let host = parts
            .headers
            .get(header::HOST)
            .and_then(|it| it.to_str().ok())
            .or(parts.uri.authority().map(|it| it.as_str()));
        let request_id = parts.headers.get(request_id::HEADER).and_then(|it| it.to_str().ok());
        let all = [
            (HOP, Some(self.peers.own_name())),
            (header::HOST, host),
            (header::HeaderName::from_static("x-forwarded-for"), client.as_deref()),
            (request_id::HEADER, request_id),
        ];
        all.into_iter().filter_map(|(name, value)| Some((name, value?.parse().ok()?))).collect()
    }
}
