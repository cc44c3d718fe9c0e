//! The parameters and the reply that the HTTP tools share.

use base64::prelude::*;
use owlet_net::{Access, Credentials, Egress, Http, HttpOptions, HttpRequest, Jar, Received};
use reqwest::header::{HeaderMap, HeaderName, HeaderValue, USER_AGENT};
use tokio::time::{Instant, timeout};
use url::Url;

use super::{prelude::*, proxy::ProxyChoice};

/// How to connect. In a session, a request's own replace the session's.
#[derive(Clone, Default, Deserialize, PartialEq, ToSchema)]
pub(super) struct Manner {
    /// Names and values.
    #[schema(value_type = Option<Object>)]
    headers: Option<serde_json::Map<String, Value>>,
    user_agent: Option<String>,
    /// true by default.
    follow_redirects: Option<bool>,
    /// 10 by default.
    #[schema(maximum = 100)]
    max_redirects: Option<usize>,
    /// Milliseconds; 10000 by default.
    connect_timeout: Option<u64>,
    /// false accepts any certificate.
    ssl_verify: Option<bool>,
    /// A PEM file with a further authority to trust.
    pub ca_cert_path: Option<String>,
}

impl Manner {
    pub fn over(&self, mut options: HttpOptions, call: &Call) -> Result<HttpOptions> {
        let bad = || ToolError::invalid("headers", "a name must be one word, and a value one line");
        let mut headers = HeaderMap::new();
        for (name, value) in self.headers.iter().flatten().filter(|it| !it.1.is_null()) {
            let value = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            let name = HeaderName::try_from(name).map_err(|_| bad())?;
            headers.insert(name, HeaderValue::from_bytes(value.as_bytes()).map_err(|_| bad())?);
        }
        if let Some(agent) = &self.user_agent {
            headers.insert(
                USER_AGENT,
                agent.parse().map_err(|_| {
                    ToolError::invalid("user_agent", "it must be one line of ASCII")
                })?,
            );
        }
        options.headers.extend(headers);
        if self.follow_redirects.unwrap_or(options.most_redirects.is_some()) {
            options.most_redirects = self
                .max_redirects
                .or(options.most_redirects)
                .or(HttpOptions::default().most_redirects);
        } else {
            options.most_redirects = None;
        }
        options.tls = match (self.ssl_verify, &self.ca_cert_path) {
            (Some(false), _) => None,
            (_, Some(authority)) => Some(call.tls(Some(authority))?),
            (Some(true), None) => options.tls.or(Some(call.tls(None)?)),
            (None, None) => options.tls,
        };
        options.connect_timeout =
            self.connect_timeout.map_or(options.connect_timeout, Duration::from_millis);
        Ok(options)
    }
}

/// An egress for the server's own requests on behalf of a caller.
pub(super) async fn egress(
    call: &Call,
    proxy: &ProxyChoice,
    authority: Option<&str>,
) -> Result<Arc<Egress>> {
    let access = Access { proxy: proxy.resolve(call, authority)?, ..call.access() };
    Ok(Egress::open(&call.service.browser.network, access)
        .await
        .map_err(owlet_browser::Error::Egress)?)
}

/// Reads a caller's URL, and puts that caller's cookies for it in the jar.
pub(super) async fn aim(
    url: &str,
    cookies: Option<&Value>,
    egress: &Egress,
    jar: &Jar,
) -> Result<Url> {
    let url = Some(owlet_net::page_url(url)?).filter(Url::has_host);
    let url = url.ok_or_else(|| ToolError::invalid("url", "it must be http or https"))?;
    egress.gate.name(&url).await;
    let listed = match cookies {
        None => return Ok(url),
        Some(Value::String(text))
            if text.contains(char::is_control) && !text.trim_start().starts_with('[') =>
        {
            return Err(ToolError::invalid(
                "cookies",
                "write them on one line, as name=value; other=value",
            ));
        }
        Some(Value::String(text)) if text.trim_start().starts_with('[') => text.clone(),
        Some(Value::String(text)) => {
            let pairs = text
                .split(';')
                .filter(|it| !it.trim().is_empty())
                .map(|it| it.trim().split_once('=').unzip());
            pairs
                .map(|(name, value)| json!({ "name": name, "value": value }))
                .collect::<Value>()
                .to_string()
        }
        Some(list) => list.to_string(),
    };
    jar.add(
        &owlet_store::cookies_from(&listed, url.host_str())
            .map_err(|why| ToolError::invalid("cookies", why))?,
    );
    Ok(url)
}

pub(super) async fn within<T>(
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

/// What to ask.
#[derive(Deserialize, ToSchema)]
pub(super) struct Asking {
    url: String,
    /// GET by default.
    method: Option<Method>,
    /// Text. An object or array is sent as JSON.
    body: Option<Value>,
    /// `name=value; other=value`, or the list that browser_get_cookies returns.
    cookies: Option<Value>,
    auth_type: Option<AuthType>,
    auth_username: Option<String>,
    auth_password: Option<String>,
    /// For bearer.
    auth_token: Option<String>,
    /// The form of `body` in the result; text by default. json falls back to text.
    output: Option<Output>,
    /// Milliseconds; 30000 by default.
    pub timeout: Option<u64>,
}

#[derive(Debug, Deserialize, ToSchema)]
#[serde(rename_all = "UPPERCASE")]
enum Method {
    Get,
    Post,
    Put,
    Delete,
    Patch,
    Head,
    Options,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum AuthType {
    None,
    Basic,
    Bearer,
    Digest,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Output {
    Text,
    Base64,
    Json,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Reply {
    status_code: u16,
    /// Where the redirects ended.
    url: String,
    /// Names are in lower case. A repeated header has its values on several lines.
    headers: owlet_browser::Headers,
    body: Value,
    content_type: String,
    size: usize,
    redirects: Vec<String>,
    duration_ms: u64,
}

impl Asking {
    fn credentials(&self) -> Result<Option<Credentials>> {
        let needed = |given: &Option<String>, name: &str| {
            given.clone().ok_or_else(|| ToolError::missing(vec![name.into()], Vec::new()))
        };
        let (user, password) = (
            || needed(&self.auth_username, "auth_username"),
            self.auth_password.clone().unwrap_or_default(),
        );
        Ok(match (&self.auth_type, &self.auth_token, &self.auth_username) {
            (Some(AuthType::None), ..) | (None, None, None) => None,
            (Some(AuthType::Bearer), ..) | (None, Some(_), _) => {
                Some(Credentials::Bearer(needed(&self.auth_token, "auth_token")?))
            }
            (Some(AuthType::Basic) | None, ..) => Some(Credentials::Basic(user()?, password)),
            (Some(AuthType::Digest), ..) => Some(Credentials::Digest(user()?, password)),
        })
    }

    pub async fn send(
        &self,
        http: &Http,
        egress: &Egress,
        jar: &Jar,
        call: &Call,
    ) -> Result<Reply> {
        let began = Instant::now();
        let method = format!("{:?}", self.method.as_ref().unwrap_or(&Method::Get)).to_uppercase();
        let request = HttpRequest {
            method: method.parse().map_err(|_| ToolError::Bug)?,
            body: self
                .body
                .as_ref()
                .map(|body| body.as_str().map_or_else(|| body.to_string(), str::to_owned)),
            credentials: self.credentials()?,
            ..HttpRequest::get(aim(&self.url, self.cookies.as_ref(), egress, jar).await?)
        };
        let mut received = http.send(&request).await?;
        let largest = call.service.config.largest_result;
        let (bytes, true) = received.body(largest).await? else {
            return Err(ToolError::ResultTooLarge(largest >> 20));
        };
        let Received { response, redirects } = &received;
        let content_type = received.header("content-type").unwrap_or_default().to_owned();
        let size = bytes.len();
        let body = match self.output {
            Some(Output::Base64) => BASE64_STANDARD.encode(bytes).into(),
            Some(Output::Json) => {
                let text = decoded(bytes, &content_type).await;
                text.parse().unwrap_or(Value::String(text))
            }
            Some(Output::Text) | None => decoded(bytes, &content_type).await.into(),
        };
        let all = |name| {
            response
                .headers()
                .get_all(name)
                .iter()
                .map(|it| String::from_utf8_lossy(it.as_bytes()))
                .collect::<Vec<_>>()
        };
        Ok(Reply {
            status_code: response.status().as_u16(),
            url: owlet_net::without_password(response.url().as_str()),
            headers: response
                .headers()
                .keys()
                .map(|name| (name.to_string(), all(name).join("\n")))
                .collect(),
            body,
            size,
            redirects: redirects.clone(),
            duration_ms: began.elapsed().as_millis() as u64,
            content_type,
        })
    }
}

/// By the character set that the answer names.
async fn decoded(bytes: Vec<u8>, content_type: &str) -> String {
    let answer = http::Response::builder().header("content-type", content_type).body(bytes);
    reqwest::Response::from(answer.unwrap_or_default()).text().await.unwrap_or_default()
}
