//! The open contexts, whose they are, and when they have been idle too long.

mod feed;
mod seats;

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use dashmap::DashMap;
use owlet_browser::{Context, Usage};
use tokio::sync::Mutex;
use tokio_util::sync::CancellationToken;

use self::feed::Feed;
pub use self::seats::Claim;
pub(crate) use self::seats::{Seat, Seats};
use crate::{Attached, Caller, Recorder, ToolError, error::Result, now_ms};

/// A context that has been handed to a caller.
pub struct Lease {
    pub id: String,
    pub owner: Caller,
    pub created_ms: u64,
    pub context: Arc<Context>,
    /// Tokio's mutex is fair, so calls run in the order in which they came.
    pub queue: Arc<Mutex<()>>,
    /// Its calls and jobs, queued or running.
    pub usage: Usage,
    pub closed: CancellationToken,
    /// The proxy that was set last, whether or not it is in use.
    pub proxy: parking_lot::Mutex<Option<owlet_net::Proxy>>,
    pub attached: Attached,
    pub recorder: Option<Recorder>,
    pub feed: Feed,
    /// Counts each time that a person takes control or hands it back, so it is odd meanwhile.
    pub(crate) handovers: AtomicU64,
    /// Given back on closing, since calls and viewers may hold the lease for longer.
    seat: parking_lot::Mutex<Option<Seat>>,
}

impl Lease {
    pub fn handovers(&self) -> u64 {
        self.handovers.load(Ordering::SeqCst)
    }

    pub fn is_taken_over(&self) -> bool {
        self.handovers() % 2 == 1
    }
}

#[derive(Clone)]
pub(crate) struct Contexts {
    leases: Arc<DashMap<String, Arc<Lease>>>,
    longest_idle: Option<Duration>,
}

impl Contexts {
    pub fn new(longest_idle: Option<Duration>) -> Self {
        Self { leases: Arc::default(), longest_idle }
    }

    pub fn insert(
        &self,
        owner: &Caller,
        context: Arc<Context>,
        seat: Seat,
        recorder: impl FnOnce(&str) -> Option<Recorder>,
    ) -> Arc<Lease> {
        let id = owlet_store::new_owned_id("ctx");
        let lease = Arc::new(Lease {
            id: id.clone(),
            owner: owner.clone(),
            created_ms: now_ms(),
            proxy: context.gate().proxy().into(),
            context,
            queue: Arc::default(),
            usage: Usage::default(),
            closed: CancellationToken::new(),
            attached: Attached::default(),
            recorder: recorder(&id),
            feed: Feed::default(),
            handovers: AtomicU64::default(),
            seat: Some(seat).into(),
        });
        self.leases.insert(id, lease.clone());
        if let Some(longest) = self.longest_idle {
            let (contexts, lease) = (self.clone(), lease.clone());
            tokio::spawn(lease.closed.clone().run_until_cancelled_owned(async move {
                lease.usage.idle_for(longest).await;
                tracing::info!(context = lease.id, "closing an idle context");
                contexts.close(&lease);
            }));
        }
        lease
    }

    /// Another tenant's context does not exist.
    pub fn get(&self, caller: &Caller, id: &str) -> Result<Arc<Lease>> {
        let lease = self.leases.get(id).map(|lease| lease.clone());
        let lease = lease.filter(|lease| caller.may_use(&lease.owner));
        lease.ok_or_else(|| ToolError::UnknownContext(id.chars().take(100).collect()))
    }

    /// Oldest first.
    pub fn of(&self, caller: &Caller) -> Vec<Arc<Lease>> {
        let mut leases: Vec<_> = self
            .leases
            .iter()
            .filter(|it| caller.may_use(&it.owner))
            .map(|it| it.clone())
            .collect();
        leases.sort_by_key(|lease| lease.created_ms);
        leases
    }

    /// Returns how many there were.
    pub fn close_all(&self, caller: &Caller) -> usize {
        let leases = self.of(caller);
        leases.iter().for_each(|lease| self.close(lease));
        leases.len()
    }

    pub fn close(&self, lease: &Lease) {
        self.leases.remove(&lease.id);
        lease.closed.cancel();
        lease.recorder.iter().for_each(Recorder::end);
        lease.context.close();
        lease.seat.lock().take();
    }
}
