//! What it takes to be a tool.

use std::{sync::Arc, time::Duration};

use owlet_browser::{Context, Page};
use serde::{Serialize, de::DeserializeOwned};
use utoipa::ToSchema;

use crate::{dispatch::Call, error::Result};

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

    /// For a tool whose parameters decide it.
    fn pace(&self) -> Pace {
        Self::SPEC.pace
    }

    fn run(self, on: &Self::On, call: &Call) -> impl Future<Output = Result<Self::Output>> + Send;
}

/// What a call does to the time of a step-mode context.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    /// The pages stay frozen.
    Still,
    /// They run while the call does.
    Running,
    /// They run, and the result gets a picture, the scroll position and the events.
    Turn,
}

/// Where in a fleet a call runs, unless it holds an id that names a node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reach {
    ThisNode,
    /// It opens a context.
    NodeWithRoom,
    /// The nodes' results are merged.
    EveryNode,
    EveryNodeForTenants,
}

#[derive(Clone, Copy, Debug)]
pub struct Spec {
    pub name: &'static str,
    /// It may change the page, so it takes `observe`.
    pub acts: bool,
    pub pace: Pace,
    pub reach: Reach,
    /// Optional parameters of which a call must give one. The first is the usual one.
    pub one_of: &'static [&'static str],
    /// Its result is the page's own data, to which nothing may be added.
    pub verbatim: bool,
    /// It has no use for the active tab's page, so a crashed one is not loaded for it.
    pub leaves_page: bool,
    /// It only closes, answers or collects, so a stopping server takes it, and nothing is restored for it.
    pub ends_work: bool,
    pub is_for_operator: bool,
    /// It waits for a model, so it gets four times the usual deadline, as Owl's SDK allows.
    pub is_slow: bool,
    /// As a job, it is not dropped when cancelled: it watches [`Call::cancellation`].
    pub stops_itself: bool,
    /// If it is in MCP's `agent` profile, the optional parameters that are shown there.
    pub agent_parameters: Option<&'static [&'static str]>,
}

impl Spec {
    pub const fn new(name: &'static str) -> Self {
        Self {
            name,
            acts: false,
            pace: Pace::Still,
            reach: Reach::ThisNode,
            one_of: &[],
            verbatim: false,
            leaves_page: false,
            ends_work: false,
            is_for_operator: false,
            is_slow: false,
            stops_itself: false,
            agent_parameters: None,
        }
    }

    pub const fn action(name: &'static str) -> Self {
        Self { acts: true, pace: Pace::Turn, ..Self::new(name) }
    }

    pub const fn paced(self, pace: Pace) -> Self {
        Self { pace, ..self }
    }

    pub const fn needs_one_of(self, one_of: &'static [&'static str]) -> Self {
        Self { one_of, ..self }
    }

    pub const fn on(self, reach: Reach) -> Self {
        Self { reach, ..self }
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

    pub const fn slow(self) -> Self {
        Self { is_slow: true, ..self }
    }

    pub const fn stops_itself(self) -> Self {
        Self { stops_itself: true, ..self }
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
