//! Lets a step-mode page's time pass, faster than the real one.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::Value;
use tokio::time::Instant;

use super::{Outcome, Page, settle::ignore_gone};
use crate::{
    Result,
    context::{Moment, Tab, World},
};

/// Between two slices, the requests that timers made are answered.
const SHORTEST_SLICE: Duration = Duration::from_millis(250);
const MOST_SLICES: u32 = 20;
const REQUEST_PATIENCE: Duration = Duration::from_secs(1);
/// What ABP gives a page in each turn.
const IDLE_TURN: Duration = Duration::from_millis(500);
/// A request that has been open for longer is a long poll.
const OLDEST_REQUEST: Duration = Duration::from_secs(30);

impl Page {
    /// Runs every timer that would fire in `span`, in all tabs and frames.
    pub async fn fast_forward(&self, span: Duration) -> Result<Outcome> {
        let action = self.begin_now(&self.main_world().await?).await?;
        self.context.note_skipped(span).await;
        let (since, began) = (action.since, Instant::now());
        let skip = async {
            let (slice, mut left) = (SHORTEST_SLICE.max(span / MOST_SLICES), span);
            while !left.is_zero() {
                let step = slice.min(left);
                left -= step;
                let worlds: Vec<World> = self
                    .context
                    .read(|state| state.shown_tabs().flat_map(Tab::worlds).cloned().collect());
                let args = [step.as_secs_f64() * 1e3, step.max(SHORTEST_SLICE).as_secs_f64() * 1e3];
                let skipped = join_all(worlds.iter().map(|world| world.start("skipTime", args)));
                self.unless_stuck(async { Ok::<_, crate::Error>(skipped.await) }).await?;
                // It never takes much longer than the real wait would.
                self.answered(since, span.saturating_sub(began.elapsed()).min(REQUEST_PATIENCE))
                    .await?;
            }
            self.ask(&self.main_world().await?, "the page", "awaitFrame", ()).await
        };
        action.finish(skip).await
    }

    /// A turn with no action, in which the page gets on with what it was waiting for.
    pub async fn catch_up(&self) -> Result<Outcome> {
        let world = self.main_world().await?;
        let action = self.begin_now(&world).await?;
        let mut outcome = action.finish(self.answered(0, REQUEST_PATIENCE)).await?;
        let worlds = self.worlds()?;
        let asked =
            worlds.iter().map(|world| self.ask::<bool>(world, "the page", "hasTimeouts", ()));
        if join_all(asked).await.into_iter().any(|answer| answer.is_ok_and(|it| it)) {
            outcome.absorb(self.fast_forward(IDLE_TURN).await?);
        }
        Ok(outcome)
    }

    async fn answered(&self, since: Moment, limit: Duration) -> Result<()> {
        let is_quiet = |tab: &Tab| {
            let mut recent = tab
                .requests
                .values()
                .filter(|it| it.at > since && it.began.elapsed() < OLDEST_REQUEST);
            recent.all(|it| matches!(it.kind.as_str(), "EventSource" | "Media" | "Other" | "Ping"))
        };
        self.within(limit, is_quiet).await.map(drop)
    }

    /// A new document does its start-up work before it is first frozen.
    pub async fn start_up(&self) -> Result<()> {
        let main = self.frame(&self.tab)?;
        if main.started_up || main.navigation.is_some() || main.parsed.is_none() {
            return Ok(());
        }
        self.ready().await.map(drop).or_else(ignore_gone)
    }

    /// Where the page is scrolled to, and how large it is.
    pub async fn scroll_state(&self) -> Result<Value> {
        self.ask(&self.world_now(&self.tab).await?, "the page", "scrollState", ()).await
    }
}
