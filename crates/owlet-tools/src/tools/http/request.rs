//! One HTTP request, and its reply.

use base64::prelude::*;
use owlet_net::{Credentials, Http, HttpRequest, Received};
use tokio::time::Instant;

use super::{
    ProxyChoice,
    client::{Client, Settings},
    with_timeout,
};
use crate::prelude::*;

pub fn register(tools: &mut Registry) {
    tools.add::<Request>();
}

/// Makes an HTTP request from the server, with no page and no cookies but those given. Any status
/// is a result.
#[derive(Deserialize, ToSchema)]
struct Request {
    #[serde(flatten)]
    message: Message,
    #[serde(flatten)]
    settings: Settings,
    #[serde(flatten)]
    proxy: ProxyChoice,
}

impl Tool for Request {
    const SPEC: Spec = Spec::new("http_request");
    type On = Server;
    type Output = Reply;

    fn waits(&self) -> Duration {
        millis(self.message.timeout, 0)
    }

    async fn run(self, _: &Server, call: &Call) -> Result<Reply> {
        let client = Client::open(call, &self.settings, &self.proxy).await?;
        with_timeout(call, self.message.timeout, self.message.send(&client.http()?, &client, call))
            .await
    }
}

/// What to ask.
#[derive(Deserialize, ToSchema)]
pub(super) struct Message {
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

impl Message {
    fn credentials(&self) -> Result<Option<Credentials>> {
        let needed = |given: &Option<String>, name: &str| {
            given.clone().ok_or_else(|| ToolError::needs(name))
        };
        let user = || needed(&self.auth_username, "auth_username");
        let password = self.auth_password.clone().unwrap_or_default();
        Ok(match (&self.auth_type, &self.auth_token, &self.auth_username) {
            (Some(AuthType::None), ..) | (None, None, None) => None,
            (Some(AuthType::Bearer), ..) | (None, Some(_), _) => {
                Some(Credentials::Bearer(needed(&self.auth_token, "auth_token")?))
            }
            (Some(AuthType::Basic) | None, ..) => Some(Credentials::Basic(user()?, password)),
            (Some(AuthType::Digest), ..) => Some(Credentials::Digest(user()?, password)),
        })
    }

    pub async fn send(&self, http: &Http, client: &Client, call: &Call) -> Result<Reply> {
        let began = Instant::now();
        let method = format!("{:?}", self.method.as_ref().unwrap_or(&Method::Get)).to_uppercase();
        let request = HttpRequest {
            method: method.parse().map_err(|_| ToolError::Bug)?,
            body: self.body.as_ref().map(plain_text),
            credentials: self.credentials()?,
            ..HttpRequest::get(client.prepare(&self.url, self.cookies.as_ref()).await?)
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
