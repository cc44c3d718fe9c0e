//! Requests that the server makes itself, with no page: HTTP and FTP.

mod client;
mod download;
mod ftp;
mod request;
mod sessions;

use owlet_net::{Access, Egress};
pub(crate) use sessions::HttpSession;
use tokio::time::timeout;

use super::proxy::ProxyChoice;
use crate::prelude::*;

pub fn register(tools: &mut Registry) {
    request::register(tools);
    download::register(tools);
    sessions::register(tools);
    ftp::register(tools);
}

/// An egress for the server's own requests on behalf of a caller.
async fn egress(call: &Call, proxy: &ProxyChoice, authority: Option<&str>) -> Result<Arc<Egress>> {
    let access = Access { proxy: proxy.resolve(call, authority)?, ..call.access() };
    Ok(Egress::open(&call.service.browser.network, access)
        .await
        .map_err(owlet_browser::Error::Egress)?)
}

async fn with_timeout<T>(
    call: &Call,
    given_ms: Option<u64>,
    work: impl Future<Output = Result<T>>,
) -> Result<T> {
    // A job has no client that would give up.
    let usual = if call.is_job() { u64::MAX } else { 30_000 };
    let limit = call.timeout(given_ms, usual);
    let late = |_| ToolError::Timeout {
        tool: call.spec.name,
        ms: limit.as_millis(),
        step: "waiting for the other server",
    };
    timeout(limit, work).await.map_err(late)?
}
