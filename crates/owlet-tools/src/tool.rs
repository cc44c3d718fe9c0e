//! What it takes to be a tool.

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use owlet_browser::{Context, Page};
use owlet_net::{Access, Tls};
use owlet_store::{Draft, Files};
use serde::{Serialize, de::DeserializeOwned};
use url::Url;
use utoipa::ToSchema;

use crate::{Caller, Service, ToolError, contexts::Lease};

pub type Result<T, E = ToolError> = std::result::Result<T, E>;

/// The type's fields are the parameters; its doc comments are the descriptions that callers read.
pub trait Tool: DeserializeOwned + ToSchema + Send + 'static {
    const SPEC: Spec;
    /// [`Page`], [`Arc<Context>`] or [`Server`].
    type On: Subject;
    type Output: Serialize + ToSchema;

    /// How long these parameters ask the call to wait, so that its deadline allows for that.
    fn waits(&self) -> Duration {
        Duration::ZERO
    }

    fn run(self, on: &Self::On, call: &Call) -> impl Future<Output = Result<Self::Output>> + Send;
}

#[derive(Clone, Copy, Debug)]
pub struct Spec {
    pub name: &'static str,
    /// It may change the page, so it takes `observe`.
    pub acts: bool,
    /// Its result is the page's own data, to which nothing may be added.
    pub verbatim: bool,
    /// It has no use for the active tab's page, so a crashed one is not loaded for it.
    pub leaves_page: bool,
    /// It only closes, answers or collects, so a stopping server takes it, and nothing is restored for it.
    pub ends_work: bool,
    pub is_for_operator: bool,
    /// If it is in MCP's `agent` profile, the optional parameters that are shown there.
    pub agent_parameters: Option<&'static [&'static str]>,
}

impl Spec {
    pub const fn new(name: &'static str) -> Self {
        Self {
            name,
            acts: false,
            verbatim: false,
            leaves_page: false,
            ends_work: false,
            is_for_operator: false,
            agent_parameters: None,
        }
    }

    pub const fn action(name: &'static str) -> Self {
        Self { acts: true, ..Self::new(name) }
    }

    pub const fn verbatim(self) -> Self {
        Self { verbatim: true, ..self }
    }

    pub const fn leaves_page(self) -> Self {
        Self { leaves_page: true, ..self }
    }

    pub const fn ends_work(self) -> Self {
        Self { ends_work: true, ..self }
    }

    pub const fn for_agents(self, parameters: &'static [&'static str]) -> Self {
        Self { agent_parameters: Some(parameters), ..self }
    }

    pub const fn for_operator(self) -> Self {
        Self { is_for_operator: true, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    Server,
    /// Needs a context, and answers even while another call holds it.
    Context,
    /// Needs a context, and takes its turn in that context's queue.
    Page,
}

/// What a tool works on.
pub trait Subject: Send + Sync + Sized {
    const SCOPE: Scope;

    fn of(call: &Call) -> impl Future<Output = Result<Self>> + Send;
}

pub struct Server;

impl Subject for Server {
    const SCOPE: Scope = Scope::Server;

    async fn of(_: &Call) -> Result<Self> {
        Ok(Self)
    }
}

impl Subject for Arc<Context> {
    const SCOPE: Scope = Scope::Context;

    async fn of(call: &Call) -> Result<Self> {
        Ok(call.lease()?.context.clone())
    }
}

impl Subject for Page {
    const SCOPE: Scope = Scope::Page;

    async fn of(call: &Call) -> Result<Self> {
        let page = call.lease()?.context.page().await?;
        if !call.spec.leaves_page {
            page.reload_if_lost().await?;
        }
        Ok(page)
    }
}

pub struct Call {
    pub service: Arc<Service>,
    pub caller: Caller,
    pub(crate) spec: Spec,
    pub(crate) lease: OnceLock<Arc<Lease>>,
    /// How long the call may take unless it asks for longer.
    pub(crate) limit: Duration,
}

impl Call {
    pub(crate) fn lease(&self) -> Result<&Arc<Lease>> {
        self.lease
            .get()
            .ok_or_else(|| ToolError::missing(vec!["context_id".to_owned()], Vec::new()))
    }

    /// The caller's context that has the dialog, download or rule with this id. Owl's clients often
    /// send such an id alone.
    pub fn context_holding(
        &self,
        what: &'static str,
        id: &str,
        has_it: impl Fn(&Context) -> bool,
    ) -> Result<Arc<Context>> {
        let named = self.lease.get().map(|lease| vec![lease.clone()]);
        let mut leases =
            named.unwrap_or_else(|| self.service.contexts.of(&self.caller)).into_iter();
        let unknown = || owlet_browser::Error::Unknown {
            what,
            id: id.to_owned(),
            hint: "list them for their ids",
        };
        let lease = leases.find(|lease| has_it(&lease.context)).ok_or_else(unknown)?;
        Ok(self.lease.get_or_init(|| lease).context.clone())
    }

    /// The timeout that the caller gave, or else the tool's usual one, within the call's own limit.
    pub fn timeout(&self, given_ms: Option<u64>, usual_ms: u64) -> Duration {
        given_ms.map_or(
            Duration::from_millis(usual_ms).min(self.limit.mul_f64(0.98)),
            Duration::from_millis,
        )
    }

    pub fn is_job(&self) -> bool {
        self.limit > self.service.config.call_timeout
    }

    /// Reads a URL that the caller gave for its context to open.
    pub async fn page_url(&self, text: &str) -> Result<Url> {
        let (url, lease) = (owlet_net::page_url(text)?, self.lease()?);
        lease.context.gate().name(&url).await;
        Ok(url)
    }

    /// What this caller's traffic may reach.
    pub fn access(&self) -> Access {
        Access {
            is_local_operator: self.service.is_local_operator(&self.caller),
            ..Access::default()
        }
    }

    /// Begins the file that the caller named, or else a new one in `folder`.
    pub fn draft(&self, given: Option<&str>, folder: &str, usual_name: &str) -> Result<Draft> {
        Ok(match given {
            Some(folder) if folder.ends_with('/') => self.files().draft_in(folder, usual_name)?,
            Some(name) => self.files().draft(name)?,
            None => self.files().draft_in(folder, usual_name)?,
        })
    }

    /// The system's authorities, and those in one of the caller's files.
    pub fn tls(&self, authority: Option<&str>) -> Result<Tls> {
        let Some(name) = authority else { return Ok(Tls::default()) };
        let path = self.files().existing(name)?;
        let is_small = path.metadata().is_ok_and(|it| it.len() < 4 << 20);
        let pem = is_small.then(|| std::fs::read(path).ok()).flatten().unwrap_or_default();
        Ok(Tls::also_trusting(&owlet_store::text_of(&pem).unwrap_or_default())?)
    }

    /// The files that this caller's paths can name.
    pub fn files(&self) -> Files {
        self.service.files_of(&self.caller)
    }
}
