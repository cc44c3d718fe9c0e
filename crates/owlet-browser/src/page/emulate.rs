//! Changes the screen under a page.

use super::Page;
use crate::{Emulation, Result};

impl Page {
    /// Changes the context's emulation, and waits for the page to have adapted.
    pub async fn emulate(&self, emulation: Emulation) -> Result<()> {
        let world = self.main_world().await?;
        if self.context.emulation().draws_like(&emulation) {
            return self.unless_stuck(self.context.emulate(emulation)).await;
        }
        let change = async {
            self.unless_stuck(self.context.emulate(emulation)).await?;
            self.ask(&world, "the page", "awaitResize", ()).await
        };
        self.begin_now(&world).await?.finish(change).await.map(drop)
    }
}
