//! Things that callers make and name by id: bounded for each caller, and dropped when long unused.

use std::{sync::Arc, time::Duration};

use dashmap::DashMap;
use owlet_browser::Usage;
use tokio_util::sync::CancellationToken;

use crate::{Caller, ToolError, error::Result, now_ms};

#[derive(Clone, Copy)]
pub struct Kind {
    pub name: &'static str,
    pub prefix: &'static str,
    pub most: usize,
    /// Whether the oldest one that is not in use makes room for a new one.
    pub gives_way: bool,
}

pub struct Owned<T> {
    kind: Kind,
    longest_idle: Option<Duration>,
    all: Arc<DashMap<String, Arc<Entry<T>>>>,
}

pub struct Entry<T> {
    pub id: String,
    pub value: T,
    pub created_ms: u64,
    pub usage: Usage,
    owner: Caller,
    removed: CancellationToken,
}

impl<T: Send + Sync + 'static> Owned<T> {
    pub fn new(kind: Kind, longest_idle: Option<Duration>) -> Self {
        Self { kind, longest_idle, all: Arc::default() }
    }

    pub fn insert(&self, owner: &Caller, value: T) -> Result<Arc<Entry<T>>> {
        let Kind { name, prefix, most, gives_way } = self.kind;
        let own: Vec<_> = self.of(owner).into_iter().filter(|it| it.owner == *owner).collect();
        if own.len() >= most {
            let spare = own.iter().find(|it| gives_way && it.usage.count() == 0);
            let full = ToolError::TooMany {
                limit: most,
                what: format!("{name}s are open"),
                remedy: "end one".into(),
            };
            self.remove(spare.ok_or(full)?);
        }
        let id = owlet_store::new_owned_id(prefix);
        let usage = Usage::default();
        let removed = CancellationToken::new();
        let entry = Arc::new(Entry {
            id,
            value,
            created_ms: now_ms(),
            usage,
            owner: owner.clone(),
            removed,
        });
        self.all.insert(entry.id.clone(), entry.clone());
        if let Some(longest) = self.longest_idle {
            let (all, entry) = (self.all.clone(), entry.clone());
            tokio::spawn(entry.removed.clone().run_until_cancelled_owned(async move {
                entry.usage.idle_for(longest).await;
                all.remove(&entry.id);
            }));
        }
        Ok(entry)
    }

    /// Another tenant's does not exist.
    pub fn get(&self, caller: &Caller, id: &str) -> Result<Arc<Entry<T>>> {
        let entry = self.all.get(id).map(|it| it.clone()).filter(|it| caller.may_use(&it.owner));
        let (what, hint) = (self.kind.name, "it may have expired, or the server has restarted");
        let entry = entry.ok_or_else(|| owlet_browser::Error::Unknown {
            what,
            id: id.chars().take(100).collect(),
            hint,
        })?;
        drop(entry.usage.begin());
        Ok(entry)
    }

    /// Oldest first.
    pub fn of(&self, caller: &Caller) -> Vec<Arc<Entry<T>>> {
        let mut all: Vec<_> =
            self.all.iter().filter(|it| caller.may_use(&it.owner)).map(|it| it.clone()).collect();
        all.sort_by_key(|it| it.created_ms);
        all
    }

    pub fn remove(&self, entry: &Entry<T>) {
        self.all.remove(&entry.id);
        entry.removed.cancel();
    }
}
