//! Limits the number of contexts, with a queue in which tenants take turns.

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
    time::Duration,
};

use owlet_browser::Usage;
use parking_lot::Mutex;
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{Instant, timeout_at},
};

use crate::{Caller, ToolError, error::Result};

pub(crate) struct Seats {
    free: Arc<Semaphore>,
    most: usize,
    most_per_tenant: usize,
    shares: Mutex<HashMap<Caller, Weak<Share>>>,
    pub waiting: Usage,
}

struct Share {
    free: Arc<Semaphore>,
    /// Only one request of each caller stands in the common queue, so none can crowd out another.
    turn: tokio::sync::Mutex<()>,
}

/// The right to hold one context.
pub(crate) struct Seat {
    _permits: [OwnedSemaphorePermit; 2],
    _share: Arc<Share>,
}

/// Keeps a seat for one call that is about to ask for it.
pub struct Claim(OwnedSemaphorePermit);

impl Seats {
    pub fn new(most: usize, most_per_tenant: usize) -> Self {
        let free = Arc::new(Semaphore::new(most));
        Self { free, most, most_per_tenant, shares: Mutex::default(), waiting: Usage::default() }
    }

    pub async fn take(
        &self,
        caller: &Caller,
        claim: Option<Claim>,
        patience: Duration,
    ) -> Result<Seat> {
        let (_waiting, deadline) = (self.waiting.begin(), Instant::now() + patience);
        let full = |limit, setting| ToolError::too_many(limit, "contexts are open", setting);
        let server_is_full = || full(self.most, "OWL_MAX_CONTEXTS");
        let share = self.share_of(caller);
        // A tenant that must wait for its own limit keeps no seat from the others.
        let claim = claim.filter(|_| share.free.available_permits() > 0);
        let Ok(Ok(own)) = timeout_at(deadline, share.free.clone().acquire_owned()).await else {
            return Err(full(self.most_per_tenant, "OWL_MAX_CONTEXTS_PER_TENANT"));
        };
        let in_turn = async {
            if let Some(Claim(seat)) = claim {
                return Some(seat);
            }
            let _turn = share.turn.lock().await;
            self.free.clone().acquire_owned().await.ok()
        };
        let common =
            timeout_at(deadline, in_turn).await.ok().flatten().ok_or_else(server_is_full)?;
        Ok(Seat { _permits: [own, common], _share: share })
    }

    pub fn claim(&self) -> Option<Claim> {
        self.free.clone().try_acquire_owned().ok().map(Claim)
    }

    pub fn free(&self) -> usize {
        self.free.available_permits()
    }

    fn share_of(&self, caller: &Caller) -> Arc<Share> {
        let mut shares = self.shares.lock();
        shares.retain(|_, share| share.strong_count() > 0);
        shares.get(caller).and_then(Weak::upgrade).unwrap_or_else(|| {
            let most = match caller {
                Caller::Operator => Semaphore::MAX_PERMITS,
                Caller::Tenant(_) => self.most_per_tenant,
            };
            let share = Arc::new(Share { free: Semaphore::new(most).into(), turn: ().into() });
            shares.insert(caller.clone(), Arc::downgrade(&share));
            share
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_claimed_seat_goes_to_its_own_call_alone() {
        let seats = Seats::new(1, 1);
        drop(seats.claim().unwrap());

        let claim = seats.claim();
        assert!(seats.claim().is_none());
        assert!(seats.take(&Caller::Operator, None, Duration::ZERO).await.is_err());
        let seat = seats.take(&Caller::Operator, claim, Duration::ZERO).await.unwrap();

        assert_eq!(seats.free(), 0);
        drop(seat);
        assert_eq!(seats.free(), 1);
    }

    #[tokio::test]
    async fn a_tenant_at_its_limit_gives_up_its_claim_while_it_waits() {
        let (seats, tenant) = (Seats::new(2, 1), Caller::Tenant("a".to_owned()));
        let _first = seats.take(&tenant, None, Duration::ZERO).await.unwrap();

        let mut waiting = Box::pin(seats.take(&tenant, seats.claim(), Duration::from_secs(60)));

        assert!(futures_util::FutureExt::now_or_never(&mut waiting).is_none());
        assert_eq!(seats.free(), 1);
    }
}
