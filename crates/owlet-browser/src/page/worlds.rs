//! The probe of each frame, and which frame a call means.

use tokio::time::timeout;

use super::{Page, ready::READY_CAP};
use crate::{Error, Result, context::World};

impl Page {
    /// Those that exist now, the main frame's first.
    pub(super) fn worlds(&self) -> Result<Vec<World>> {
        self.read(|tab| tab.worlds().cloned().collect())
    }

    /// A frame's probe, once its document has started up.
    pub(super) async fn world(&self, id: &str) -> Result<World> {
        if self.awaits_start {
            self.require_arrival(id).await?;
        }
        if self.awaits_start && !self.frame(id)?.started_up {
            Box::pin(self.frame_ready(id, READY_CAP)).await?;
        }
        self.world_now(id).await
    }

    /// A frame's probe, as soon as it has a document.
    pub(super) async fn world_now(&self, id: &str) -> Result<World> {
        let probe = self.context.until(|state| state.tab(&self.tab)?.frame(id)?.probe.clone());
        timeout(READY_CAP, self.unless_stuck(probe)).await.unwrap_or(Err(Error::DocumentGone))
    }

    pub(super) async fn main_world(&self) -> Result<World> {
        self.world(&self.tab).await
    }

    /// The frame that the caller has switched to, or else the main one. If that frame has gone,
    /// one call fails, so that its selector does not hit something in the main frame.
    pub(super) fn current_frame(&self) -> Result<String> {
        let Some(id) = self.read(|tab| tab.current_frame.clone())? else {
            return Ok(self.tab.clone());
        };
        if self.frame(&id).is_ok() {
            return Ok(id);
        }
        self.switch_to_main_frame()?;
        Err(Error::Unknown {
            what: "frame",
            id,
            hint: "it was removed, and later calls use the main frame",
        })
    }

    pub(super) async fn current_world(&self) -> Result<World> {
        self.world(&self.current_frame()?).await
    }
}
