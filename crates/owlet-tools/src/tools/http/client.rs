//! How an HTTP tool connects, and the cookies that it sends.

use owlet_net::{Egress, Http, HttpOptions, Jar};
use reqwest::header::{HeaderMap, HeaderName, HeaderValue, USER_AGENT};
use url::Url;

use super::{ProxyChoice, egress};
use crate::prelude::*;

/// What lasts for one request, or for a session.
pub(super) struct Client {
    pub egress: Arc<Egress>,
    pub jar: Jar,
    pub options: HttpOptions,
}

impl Client {
    pub async fn open(call: &Call, settings: &Settings, proxy: &ProxyChoice) -> Result<Self> {
        Ok(Self {
            egress: egress(call, proxy, settings.ca_cert_path.as_deref()).await?,
            jar: Jar::default(),
            options: settings.over(HttpOptions::default(), call)?,
        })
    }

    pub fn http(&self) -> Result<Http> {
        self.http_with(&self.options)
    }

    pub fn http_with(&self, options: &HttpOptions) -> Result<Http> {
        Ok(Http::new(self.egress.clone(), &self.jar, options)?)
    }

    /// Reads a caller's URL, and puts that caller's cookies for it in the jar.
    pub async fn prepare(&self, url: &str, cookies: Option<&Value>) -> Result<Url> {
        let url = Some(owlet_net::page_url(url)?).filter(Url::has_host);
        let url = url.ok_or_else(|| ToolError::invalid("url", "it must be http or https"))?;
        self.egress.gate.name(&url).await;
        if let Some(cookies) = cookies {
            let cookies = owlet_store::cookies_from(&as_json_list(cookies)?, url.host_str());
            self.jar.add(&cookies.map_err(|why| ToolError::invalid("cookies", why))?);
        }
        Ok(url)
    }
}

/// Cookies come as a list, as the text of one, or as a `Cookie` header.
fn as_json_list(cookies: &Value) -> Result<String> {
    let Some(header) = cookies.as_str().filter(|it| !it.trim_start().starts_with('[')) else {
        return Ok(plain_text(cookies));
    };
    if header.contains(char::is_control) {
        let why = "write them on one line, as name=value; other=value";
        return Err(ToolError::invalid("cookies", why));
    }
    let list = header.split(';').map(str::trim).filter(|it| !it.is_empty()).map(|pair| {
        let (name, value) = pair.split_once('=').unzip();
        json!({ "name": name, "value": value })
    });
    Ok(list.collect::<Value>().to_string())
}

/// How to connect. In a session, a request's own replace the session's.
#[derive(Clone, Default, Deserialize, PartialEq, ToSchema)]
pub(super) struct Settings {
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
    ca_cert_path: Option<String>,
}

impl Settings {
    pub fn over(&self, mut options: HttpOptions, call: &Call) -> Result<HttpOptions> {
        let bad = || ToolError::invalid("headers", "a name must be one word, and a value one line");
        let mut headers = HeaderMap::new();
        for (name, value) in self.headers.iter().flatten().filter(|it| !it.1.is_null()) {
            let value = plain_text(value);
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
