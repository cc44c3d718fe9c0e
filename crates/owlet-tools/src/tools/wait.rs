//! Waiting. Actions and observations wait by themselves, so these are for what comes later.

use super::prelude::*;

pub fn register(tools: &mut Registry) {
    tools.add::<Wait>();
}

/// Pauses for a fixed time.
#[derive(Deserialize, ToSchema)]
struct Wait {
    /// Milliseconds.
    timeout: u64,
}

impl Tool for Wait {
    const SPEC: Spec = Spec::new("browser_wait");
    type On = Page;
    type Output = Done;

    fn waits(&self) -> Duration {
        Duration::from_millis(self.timeout)
    }

    async fn run(self, _: &Page, _: &Call) -> Result<Done> {
        tokio::time::sleep(self.waits()).await;
        Ok(done(format!("Waited {} ms", self.timeout)))
    }
}
