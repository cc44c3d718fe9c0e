//! The open contexts, and whose they are.

use std::sync::Arc;

use dashmap::DashMap;
use owlet_browser::Context;
use tokio::sync::Mutex;

use crate::{Caller, ToolError, now_ms, tool::Result};

/// A context that has been handed to a caller.
pub(crate) struct Lease {
    pub id: String,
    pub owner: Caller,
    pub created_ms: u64,
    pub context: Arc<Context>,
    /// Tokio's mutex is fair, so calls run in the order in which they came.
    pub queue: Arc<Mutex<()>>,
}

#[derive(Default)]
pub(crate) struct Contexts(DashMap<String, Arc<Lease>>);

impl Contexts {
    pub fn insert(&self, owner: &Caller, context: Arc<Context>) -> String {
        let id = owlet_store::new_id("ctx");
        let lease = Lease {
            id: id.clone(),
            owner: owner.clone(),
            created_ms: now_ms(),
            context,
            queue: Arc::default(),
        };
        self.0.insert(id.clone(), Arc::new(lease));
        id
    }

    /// Another tenant's context does not exist.
    pub fn get(&self, caller: &Caller, id: &str) -> Result<Arc<Lease>> {
        let lease =
            self.0.get(id).map(|lease| lease.clone()).filter(|lease| caller.may_use(&lease.owner));
        lease.ok_or_else(|| ToolError::UnknownContext(id.chars().take(100).collect()))
    }

    /// Oldest first.
    pub fn of(&self, caller: &Caller) -> Vec<Arc<Lease>> {
        self.0.retain(|_, lease| !lease.context.is_lost());
        let mut leases: Vec<_> =
            self.0.iter().filter(|it| caller.may_use(&it.owner)).map(|it| it.clone()).collect();
        leases.sort_by_key(|lease| lease.created_ms);
        leases
    }

    pub fn close(&self, lease: &Lease) {
        self.0.remove(&lease.id);
        lease.context.close();
    }
}
