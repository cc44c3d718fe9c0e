//! What a running tool knows of its call, and may ask of the service.

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use owlet_browser::Context;
use owlet_net::{Access, Tls};
use owlet_store::{Draft, Files};
use parking_lot::Mutex;
use serde_json::Value;
use tokio_util::sync::CancellationToken;
use url::Url;

use super::{Framing, jobs::JobLink};
use crate::{
    Answer, Caller, Claim, Lease, Service, ToolError, contexts::Seat, error::Result, registry::Spec,
};

/// How long a full server waits for a context to close.
const SEAT_WAIT: Duration = Duration::from_secs(9);

/// Where a call came from.
#[derive(Clone)]
pub(crate) enum Origin {
    Caller,
    Job(JobLink),
    /// It is a step of another call, and its parameters may have come from a model.
    Step,
}

pub struct Call {
    pub service: Arc<Service>,
    pub caller: Caller,
    pub(crate) spec: Spec,
    pub(crate) lease: OnceLock<Arc<Lease>>,
    /// How long the call may take unless it asks for longer.
    pub limit: Duration,
    pub(crate) origin: Origin,
    pub(crate) claim: Mutex<Option<Claim>>,
    /// How its turn's picture is made, if not as usual.
    pub(crate) framing: OnceLock<Framing>,
}

impl Call {
    pub fn lease(&self) -> Result<&Arc<Lease>> {
        self.lease.get().ok_or_else(|| ToolError::needs("context_id"))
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

    /// For a tool that changes the page from outside the queue.
    pub fn require_no_takeover(&self) -> Result<()> {
        let taken = || {
            ToolError::Failed(
                "a person has control in the viewer; wait until they hand back".into(),
            )
        };
        (!self.lease()?.is_taken_over()).ok_or_else(taken)
    }

    pub fn is_job(&self) -> bool {
        matches!(self.origin, Origin::Job(_))
    }

    /// Cancelled when this call's job is.
    pub fn cancellation(&self) -> CancellationToken {
        match &self.origin {
            Origin::Job(job) => job.cancel.child_token(),
            _ => CancellationToken::new(),
        }
    }

    /// Adds to the events of this call's context, and of its job if it is one.
    pub fn report(&self, name: &'static str, data: Value) {
        self.lease.get().into_iter().for_each(|lease| lease.feed.post(name, data.clone()));
        if let Origin::Job(job) = &self.origin {
            job.report(name, data);
        }
    }

    /// Calls another tool for the same caller, on this call's context unless `given` names one.
    pub async fn step(&self, tool: &str, given: Value) -> Answer {
        let mut given = if let Value::Object(given) = given { given } else { Default::default() };
        if let Some(lease) = self.lease.get() {
            given.entry("context_id").or_insert(lease.id.as_str().into());
        }
        self.service.begin(&self.caller, tool, given, Origin::Step, None).await
    }

    /// The context closes when it is dropped, unless it has been given a lease.
    pub(crate) async fn open_context(
        &self,
        access: Access,
        blocks: bool,
    ) -> Result<(Arc<Context>, Seat)> {
        let (claim, patience) = (self.claim.lock().take(), SEAT_WAIT.min(self.limit / 2));
        let seat = self.service.seats.take(&self.caller, claim, patience).await?;
        let context = self.service.browser.new_context(access).await?;
        if let Some(proxy) = context.gate().proxy() {
            context.gate().addresses_of_proxy(&proxy).await.map_err(owlet_net::Error::from)?;
        }
        if let Some(blocker) = self.service.config.blocker.clone().filter(|_| blocks) {
            context.block_with(blocker).await;
        }
        Ok((context, seat))
    }

    /// Reads a URL that the caller gave for its context to open.
    pub async fn page_url(&self, text: &str) -> Result<Url> {
        let (url, lease) = (owlet_net::page_url(text)?, self.lease()?);
        // A page can talk a model into any URL.
        if !matches!(self.origin, Origin::Step) {
            lease.context.gate().name(&url).await;
        }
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
            None => self.files().draft_in(&owlet_store::own_part_of(folder), usual_name)?,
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
