//! Opens a context for a caller, within the limits.

use std::{sync::Arc, time::Duration};

use owlet_browser::Context;
use owlet_net::Access;

use crate::{
    seats::Seat,
    tool::{Call, Result},
};

/// How long a full server waits for a context to close.
const SEAT_WAIT: Duration = Duration::from_secs(9);

impl Call {
    /// The context closes when it is dropped, unless it has been given a lease.
    pub(crate) async fn open_context(
        &self,
        access: Access,
        blocks: bool,
    ) -> Result<(Arc<Context>, Seat)> {
        let seat = self.service.seats.take(&self.caller, SEAT_WAIT.min(self.limit / 2)).await?;
        let context = self.service.browser.new_context(access).await?;
        if let Some(proxy) = context.gate().proxy() {
            context.gate().addresses_of_proxy(&proxy).await.map_err(owlet_net::Error::from)?;
        }
        if let Some(blocker) = self.service.config.blocker.clone().filter(|_| blocks) {
            context.block_with(blocker).await;
        }
        Ok((context, seat))
    }
}
