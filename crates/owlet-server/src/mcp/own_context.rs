//! The context that a connection uses when a call names none. It is made on first use.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use serde_json::{Map, Value};
use tokio::sync::{Mutex, Notify};

use crate::Client;

pub(super) struct OwnContext {
    client: Client,
    is_stepped: bool,
    id: Mutex<Option<String>>,
    /// Those that the client made itself, which also close with the connection.
    others: parking_lot::Mutex<Vec<String>>,
    changed: Notify,
    /// A call that only kept a context alive was the one to hear of its recovery.
    missed_recovery: AtomicBool,
    was_lost: AtomicBool,
}

fn naming(id: &str) -> Map<String, Value> {
    Map::from_iter([("context_id".into(), id.into())])
}

impl OwnContext {
    pub fn new(client: Client, is_stepped: bool) -> Self {
        Self {
            client,
            is_stepped,
            id: Mutex::default(),
            others: Default::default(),
            changed: Notify::new(),
            missed_recovery: false.into(),
            was_lost: false.into(),
        }
    }

    /// The error is the envelope of the call that failed to make it.
    pub async fn id(&self) -> Result<String, Value> {
        let mut known = self.id.lock().await;
        if let Some(id) = &*known {
            return Ok(id.clone());
        }
        let made = self
            .client
            .execute(
                "browser_create_context",
                Map::from_iter([("step_mode".into(), self.is_stepped.into())]),
            )
            .await;
        let id = made["result"]["context_id"].as_str().map(str::to_owned).ok_or(made)?;
        self.changed.notify_one();
        Ok(known.insert(id).clone())
    }

    /// Makes a context that the client has just created the one for calls that name none.
    pub async fn adopt(&self, id: &str) {
        let earlier = self.id.lock().await.replace(id.to_owned());
        self.others.lock().extend(earlier);
        self.changed.notify_one();
    }

    pub async fn forget(&self, id: &str) {
        self.others.lock().retain(|it| it != id);
        self.id.lock().await.take_if(|it| it == id);
    }

    /// For a context whose node does not answer. It may come back, so it still closes with the connection.
    pub async fn set_aside(&self, id: &str) {
        let own = self.id.lock().await.take_if(|it| it == id);
        self.was_lost.fetch_or(own.is_some(), Ordering::Relaxed);
        self.others.lock().extend(own);
    }

    pub fn take_loss(&self) -> bool {
        self.was_lost.swap(false, Ordering::Relaxed)
    }

    async fn all(&self) -> Vec<String> {
        let own = self.id.lock().await.clone();
        self.others.lock().iter().cloned().chain(own).collect()
    }

    /// Calls often enough that the server never finds them idle.
    pub async fn keep_alive<T>(&self) -> T {
        loop {
            let mut pause = Duration::from_secs(60);
            for id in self.all().await {
                let info = self.client.execute("browser_get_context_info", naming(&id)).await;
                self.missed_recovery.fetch_or(info["recovered"] == true, Ordering::Relaxed);
                let idle = info["result"]["idle_timeout_secs"].as_u64().map(Duration::from_secs);
                pause = pause.min(idle.map_or(pause, |idle| idle / 4));
            }
            let _ = tokio::time::timeout(pause, self.changed.notified()).await;
        }
    }

    pub fn take_missed_recovery(&self) -> bool {
        self.missed_recovery.swap(false, Ordering::Relaxed)
    }

    pub async fn close(&self) {
        for id in self.all().await {
            let closed = self.client.execute("browser_close_context", naming(&id));
            let _ = tokio::time::timeout(Duration::from_secs(2), closed).await;
            self.forget(&id).await;
        }
    }
}
