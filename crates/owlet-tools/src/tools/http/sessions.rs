//! HTTP requests that share cookies and settings.

use std::sync::atomic::{AtomicU64, Ordering};

use owlet_net::Http;

use super::{
    ProxyChoice,
    client::{Client, Settings},
    request::{Message, Reply},
    with_timeout,
};
use crate::{
    Kind, now_ms,
    prelude::*,
    tools::cookies::{ShownCookie, shown},
};

pub fn register(tools: &mut Registry) {
    tools
        .add::<Create>()
        .add::<Request>()
        .add::<GetCookies>()
        .add::<SetCookies>()
        .add::<Close>()
        .add::<List>();
}

pub(crate) struct HttpSession {
    client: Client,
    /// Its open connections, for requests that change no setting.
    usual: tokio::sync::Mutex<Http>,
    requests: AtomicU64,
    last_used_ms: AtomicU64,
}

impl HttpSession {
    pub const KIND: Kind =
        Kind { name: "HTTP session", prefix: "http", most: 64, gives_way: false };
}

/// Opens an HTTP session, which keeps cookies and these settings from one request to the next.
#[derive(Deserialize, ToSchema)]
struct Create {
    #[serde(flatten)]
    settings: Settings,
    #[serde(flatten)]
    proxy: ProxyChoice,
}

impl Tool for Create {
    const SPEC: Spec = Spec::new("http_session_create");
    type On = Server;
    type Output = Created;

    async fn run(self, _: &Server, call: &Call) -> Result<Created> {
        let client = Client::open(call, &self.settings, &self.proxy).await?;
        let session = HttpSession {
            usual: client.http()?.into(),
            client,
            requests: 0.into(),
            last_used_ms: now_ms().into(),
        };
        Ok(Created {
            session_id: call.service.http_sessions.insert(&call.caller, session)?.id.clone(),
        })
    }
}

#[derive(Serialize, ToSchema)]
struct Created {
    session_id: String,
}

/// Like http_request, with the cookies and settings of a session. Cookies that are given or
/// received stay in it.
#[derive(Deserialize, ToSchema)]
struct Request {
    /// From http_session_create.
    session_id: String,
    #[serde(flatten)]
    message: Message,
    #[serde(flatten)]
    settings: Settings,
}

impl Tool for Request {
    const SPEC: Spec = Spec::new("http_session_request");
    type On = Server;
    type Output = Reply;

    fn waits(&self) -> Duration {
        millis(self.message.timeout, 0)
    }

    async fn run(self, _: &Server, call: &Call) -> Result<Reply> {
        let entry = call.service.http_sessions.get(&call.caller, &self.session_id)?;
        let HttpSession { client, usual, requests, last_used_ms } = &entry.value;
        let _in_use = entry.usage.begin();
        requests.fetch_add(1, Ordering::Relaxed);
        last_used_ms.store(now_ms(), Ordering::Relaxed);
        let usual = usual.try_lock().ok().filter(|_| self.settings == Settings::default());
        let http = match &usual {
            Some(usual) => usual,
            None => &client.http_with(&self.settings.over(client.options.clone(), call)?)?,
        };
        with_timeout(call, self.message.timeout, self.message.send(http, client, call)).await
    }
}

/// A session's cookies.
#[derive(Deserialize, ToSchema)]
struct GetCookies {
    /// From http_session_create.
    session_id: String,
    /// Only those that a request to this URL would carry.
    url: Option<String>,
}

impl Tool for GetCookies {
    const SPEC: Spec = Spec::new("http_session_get_cookies");
    type On = Server;
    type Output = Vec<ShownCookie>;

    async fn run(self, _: &Server, call: &Call) -> Result<Vec<ShownCookie>> {
        let entry = call.service.http_sessions.get(&call.caller, &self.session_id)?;
        shown(entry.value.client.jar.all(), self.url.as_deref())
    }
}

/// Adds cookies to a session, such as a browser context's.
#[derive(Deserialize, ToSchema)]
struct SetCookies {
    /// From http_session_create.
    session_id: String,
    /// The list that browser_get_cookies returns, or the text of a cookies.txt.
    cookies: Value,
}

impl Tool for SetCookies {
    const SPEC: Spec = Spec::new("http_session_set_cookies");
    type On = Server;
    type Output = Done<Added>;

    async fn run(self, _: &Server, call: &Call) -> Result<Done<Added>> {
        let entry = call.service.http_sessions.get(&call.caller, &self.session_id)?;
        let text = plain_text(&self.cookies);
        let cookies = owlet_store::cookies_from(text.trim_start_matches('\u{feff}'), None)
            .map_err(|why| ToolError::invalid("cookies", why))?;
        let added = entry.value.client.jar.add(&cookies);
        Ok(done_with("Set the cookies", Added { added, skipped: cookies.len() - added }))
    }
}

#[derive(Serialize, ToSchema)]
struct Added {
    added: usize,
    /// Those that have expired, or name no valid host.
    skipped: usize,
}

/// Closes a session and forgets its cookies.
#[derive(Deserialize, ToSchema)]
struct Close {
    /// From http_session_create.
    session_id: String,
}

impl Tool for Close {
    const SPEC: Spec = Spec::new("http_session_close").ends_work();
    type On = Server;
    type Output = Done;

    async fn run(self, _: &Server, call: &Call) -> Result<Done> {
        let sessions = &call.service.http_sessions;
        sessions.remove(&*sessions.get(&call.caller, &self.session_id)?);
        Ok(done("Closed the session"))
    }
}

/// Your HTTP sessions, oldest first.
#[derive(Deserialize, ToSchema)]
struct List {}

impl Tool for List {
    const SPEC: Spec = Spec::new("http_session_list").on(Reach::EveryNode);
    type On = Server;
    type Output = Vec<Listed>;

    async fn run(self, _: &Server, call: &Call) -> Result<Vec<Listed>> {
        let all = call.service.http_sessions.of(&call.caller).into_iter().map(|it| Listed {
            session_id: it.id.clone(),
            created_ms: it.created_ms,
            last_used_ms: it.value.last_used_ms.load(Ordering::Relaxed),
            request_count: it.value.requests.load(Ordering::Relaxed),
            uses_proxy: it.value.client.egress.gate.proxy().is_some(),
        });
        Ok(all.collect())
    }
}

#[derive(Serialize, ToSchema)]
struct Listed {
    session_id: String,
    created_ms: u64,
    last_used_ms: u64,
    request_count: u64,
    uses_proxy: bool,
}
