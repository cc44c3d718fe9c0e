//! Counts who is using something.

use std::time::Duration;

use tokio::{sync::watch, time::timeout};

#[derive(Clone, Default)]
pub struct Usage(watch::Sender<usize>);

/// Counts as a user for as long as it is held.
pub struct InUse(Usage);

impl Usage {
    pub fn begin(&self) -> InUse {
        self.0.send_modify(|users| *users += 1);
        InUse(self.clone())
    }

    pub fn count(&self) -> usize {
        *self.0.borrow()
    }

    /// Completes once there has been no user for this long.
    pub async fn idle_for(&self, span: Duration) {
        let mut users = self.0.subscribe();
        while users.wait_for(|users| *users == 0).await.is_ok() {
            if timeout(span, users.changed()).await.is_err() {
                return;
            }
        }
    }
}

impl Drop for InUse {
    fn drop(&mut self) {
        self.0.0.send_modify(|users| *users -= 1);
    }
}
