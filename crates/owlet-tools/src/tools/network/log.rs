//! The log of a context's requests.

use owlet_browser::{Exchange, Headers};
use owlet_net::UrlPattern;
use owlet_store::Kept;

use crate::prelude::*;

pub fn register(tools: &mut Registry) {
    tools
        .add::<GetNetworkLog>()
        .add::<ExportHar>()
        .add::<GetHeaders>()
        .add::<ClearNetworkLog>()
        .add::<EnableNetworkLogging>()
        .add::<DisableNetworkLogging>();
}

async fn logged(
    context: &Context,
    pattern: Option<String>,
    with_bodies: bool,
) -> Result<Vec<Exchange>> {
    let pattern = UrlPattern::new(&pattern.unwrap_or_default())
        .map_err(|why| ToolError::invalid("url_pattern", why))?;
    Ok(context.exchanges(|it| pattern.matches(&it.url), with_bodies).await)
}

/// The last 2,000 requests, oldest first. `entries` has a line for each; `requests` and `responses`
/// have the details, joined by `id`.
#[derive(Deserialize, ToSchema)]
struct GetNetworkLog {
    /// Only URLs that hold this, or match it as a glob if it holds `*`.
    url_pattern: Option<String>,
    /// Only this many of the newest.
    limit: Option<usize>,
    /// Add the bodies of the current page's responses, and any that were kept.
    include_bodies: Option<bool>,
}

impl Tool for GetNetworkLog {
    const SPEC: Spec = Spec::new("browser_get_network_log");
    type On = Arc<Context>;
    type Output = Log;

    async fn run(self, context: &Arc<Context>, _: &Call) -> Result<Log> {
        let all = newest(
            logged(context, self.url_pattern, self.include_bodies == Some(true)).await?,
            self.limit,
        );
        Ok(Log {
            entries: all.iter().map(entry).collect(),
            requests: all.iter().map(request).collect(),
            responses: all.iter().filter_map(response).collect(),
        })
    }
}

#[derive(Serialize, ToSchema)]
struct Log {
    entries: Vec<Value>,
    requests: Vec<Value>,
    responses: Vec<Value>,
}

/// The status is 0 while there is no answer.
fn entry(it: &Exchange) -> Value {
    let mut entry = json!({ "id": it.number.to_string(), "url": it.url, "method": it.method, "status": it.status.unwrap_or(0) });
    if let Some(error) = &it.error {
        entry["error"] = json!(error);
    }
    entry
}

fn request(it: &Exchange) -> Value {
    json!({
        "id": it.number.to_string(), "url": it.url, "method": it.method, "resource_type": it.kind,
        "timestamp": (it.started * 1e3) as u64, "headers": it.request_headers, "post_data": it.post_data,
    })
}

fn response(it: &Exchange) -> Option<Value> {
    let mut response = json!({
        "id": it.number.to_string(), "url": it.url, "status": it.status?, "http_status": it.status?,
        "status_text": it.status_text, "mime_type": it.mime_type, "size": it.size,
        "duration_ms": it.duration_ms, "headers": it.response_headers,
    });
    if let Some(body) = &it.body {
        response["body"] = json!(*body.text);
        response["body_encoding"] = json!(if body.is_base64 { "base64" } else { "text" });
    }
    Some(response)
}

/// Writes the network log as a HAR file among your files. It holds cookies and whatever forms sent.
#[derive(Deserialize, ToSchema)]
struct ExportHar {
    /// Its name. By default, a new one in `hars`.
    path: Option<String>,
    /// Only URLs that hold this, or match it as a glob if it holds `*`.
    url_pattern: Option<String>,
    /// As in browser_get_network_log.
    include_bodies: Option<bool>,
}

impl Tool for ExportHar {
    const SPEC: Spec = Spec::new("browser_export_har");
    type On = Arc<Context>;
    type Output = Kept;

    async fn run(self, context: &Arc<Context>, call: &Call) -> Result<Kept> {
        let log = logged(context, self.url_pattern, self.include_bodies == Some(true)).await?;
        let har = super::har::of(&log);
        Ok(call
            .draft(self.path.as_deref(), "hars", "log.har")?
            .holding(har.to_string().as_bytes())
            .await?)
    }
}

/// The response headers of the current page or of a logged URL, with names in lower case.
#[derive(Deserialize, ToSchema)]
struct GetHeaders {
    /// A URL, or part of one. The newest request counts.
    url: Option<String>,
}

impl Tool for GetHeaders {
    const SPEC: Spec = Spec::new("browser_get_headers").verbatim();
    type On = Arc<Context>;
    type Output = Headers;

    async fn run(self, context: &Arc<Context>, _: &Call) -> Result<Headers> {
        let (is_page, wanted) = (self.url.is_none(), self.url.unwrap_or_else(|| context.url()));
        let wanted = wanted.split('#').next().unwrap_or_default();
        let all = context.exchanges(|it| it.status.is_some(), false).await;
        let newest = |fits: &dyn Fn(&Exchange) -> bool| {
            all.iter().rfind(|it| fits(it) && (!is_page || it.kind == "document"))
        };
        // A page may have changed its URL since it was loaded.
        let found = newest(&|it| it.url == wanted)
            .or_else(|| newest(&|it| if is_page { it.is_page } else { it.url.contains(wanted) }));
        let none = || {
            ToolError::Failed("the network log has no answer from that URL; load it again".into())
        };
        Ok(found
            .ok_or_else(none)?
            .response_headers
            .iter()
            .map(|(name, it)| (name.to_lowercase(), it.clone()))
            .collect())
    }
}

/// Empties the network log.
#[derive(Deserialize, ToSchema)]
struct ClearNetworkLog {}

impl Tool for ClearNetworkLog {
    const SPEC: Spec = Spec::new("browser_clear_network_log");
    type On = Arc<Context>;
    type Output = Done;

    async fn run(self, context: &Arc<Context>, _: &Call) -> Result<Done> {
        context.clear_network_log();
        Ok(done("Cleared the network log"))
    }
}

/// Turns the network log on, as it is from the start, or off.
#[derive(Deserialize, ToSchema)]
struct EnableNetworkLogging {
    /// true by default.
    enable: Option<bool>,
    /// The same as `enable`.
    enabled: Option<bool>,
    /// Keep response bodies of up to 4 MB even after their page is left.
    bodies: Option<bool>,
}

impl Tool for EnableNetworkLogging {
    const SPEC: Spec = Spec::new("browser_enable_network_logging");
    type On = Arc<Context>;
    type Output = Done;

    async fn run(self, context: &Arc<Context>, _: &Call) -> Result<Done> {
        let is_on = self.enable.or(self.enabled) != Some(false);
        context.set_network_logging(is_on, self.bodies);
        Ok(done(if is_on { "Requests are logged" } else { "Requests are not logged" }))
    }
}

/// Stops logging requests, and keeps the log.
#[derive(Deserialize, ToSchema)]
struct DisableNetworkLogging {}

impl Tool for DisableNetworkLogging {
    const SPEC: Spec = Spec::new("browser_disable_network_logging");
    type On = Arc<Context>;
    type Output = Done;

    async fn run(self, context: &Arc<Context>, _: &Call) -> Result<Done> {
        context.set_network_logging(false, None);
        Ok(done("Requests are not logged"))
    }
}
