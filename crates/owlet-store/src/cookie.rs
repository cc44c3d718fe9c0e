//! A cookie, in the form that Chromium and Playwright share.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use url::Url;

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Cookie {
    pub name: String,
    pub value: String,
    /// With a leading dot, it goes to subdomains too.
    pub domain: String,
    pub path: String,
    /// Seconds since 1970, or -1 for the length of the session.
    pub expires: f64,
    pub http_only: bool,
    pub secure: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub same_site: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub partition_key: Option<Value>,
}

impl Cookie {
    /// Whether a request to this URL would carry it.
    pub fn goes_to(&self, url: &Url) -> bool {
        let host = url.host_str().unwrap_or_default();
        let is_for_host = host == self.domain.trim_start_matches('.')
            || (self.domain.starts_with('.') && host.ends_with(&self.domain));
        let below = url.path().strip_prefix(self.path.trim_end_matches('/'));
        let is_secure =
            url.scheme() == "https" || matches!(host, "localhost" | "127.0.0.1" | "[::1]");
        is_for_host
            && below.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
            && (is_secure || !self.secure)
    }
}
