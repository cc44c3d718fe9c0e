//! Waits until a document has arrived, and has done its own start-up work.

use std::{ops::RangeInclusive, time::Duration};

use serde::Deserialize;
use tokio::time::{Instant, timeout};

use super::Page;
use crate::{
    Error, Result,
    context::{Frame, Moment, Request, Tab, World},
};

/// After this, a page that is still working is reported as pending.
const READY_CAP: Duration = Duration::from_secs(6);
const ARRIVAL_CAP: Duration = Duration::from_secs(10);
/// How long `load` may trail parsing before it is put down to a slow image or advert.
const LOAD_LAG: Duration = Duration::from_secs(2);
/// A navigation that the page asked for starts within this, or never.
const START_LAG: Duration = Duration::from_millis(400);

#[derive(Debug, Default, Deserialize)]
pub(crate) struct Readiness {
    /// What seems to be missing, as a kind of dropped surface.
    pub gap: Option<String>,
    /// Whether work that may fill the gap is still running.
    pub busy: bool,
}

impl Readiness {
    pub(super) fn still_loading() -> Self {
        Self { gap: Some("first_tree_timeout".to_owned()), busy: true }
    }
}

impl Page {
    /// Waits for the scripts, style sheets and (briefly) images that were requested in `during`.
    /// Says whether there were any.
    pub(super) async fn await_assets(
        &self,
        frame: Option<&str>,
        during: RangeInclusive<Moment>,
        limit: Duration,
    ) -> Result<bool> {
        let patience_left = |tab: &Tab| {
            let requests = tab
                .requests
                .values()
                .filter(|it| during.contains(&it.at) && frame.is_none_or(|id| id == it.frame));
            let left = requests.map(|it| it.patience().saturating_sub(it.began.elapsed()));
            left.filter(|left| !left.is_zero()).min()
        };
        let deadline = Instant::now() + limit;
        let mut waited = false;
        while let Some(left) = self.read(patience_left)?.filter(|_| Instant::now() < deadline) {
            waited = true;
            self.within(left.min(limit), |tab| patience_left(tab).is_none()).await?;
        }
        Ok(waited)
    }

    pub(crate) async fn ready(&self) -> Result<Readiness> {
        self.frame_ready(&self.tab, READY_CAP).await
    }

    pub(super) async fn frame_ready(&self, id: &str, cap: Duration) -> Result<Readiness> {
        if self.is_frozen() {
            let frame = self.frame(id)?;
            let has_arrived = frame.parsed.is_some() && frame.navigation.is_none();
            return Ok(if has_arrived { Readiness::default() } else { Readiness::still_loading() });
        }
        let deadline = Instant::now() + cap;
        let left = || deadline.saturating_duration_since(Instant::now());
        loop {
            let is_parsed = |frame: &Frame| frame.parsed.is_some() && frame.probe.is_some();
            if !self.arrived(id, left()).await? || !self.frame_within(id, left(), is_parsed).await?
            {
                return Ok(Readiness::still_loading());
            }
            let frame = self.frame(id)?;
            let (Some(world), is_start) = (frame.probe, !frame.started_up) else { continue };
            if is_start {
                let lag = LOAD_LAG
                    .saturating_sub(frame.parsed.map(|at| at.elapsed()).unwrap_or_default());
                let is_over = |frame: &Frame| frame.loaded || frame.navigation.is_some();
                self.frame_within(id, lag.min(left()), is_over).await?;
            }
            let before = self.context.read(|state| state.now);
            let asked =
                self.ask::<Readiness>(&world, "the page", "ready", (left().as_millis(), is_start));
            let readiness = match self.unless_leaving(id, asked).await {
                Err(Error::DocumentGone) if !left().is_zero() => continue,
                answer => answer?,
            };
            let now = self.context.read(|state| state.now);
            let is_filling = (is_start || readiness.gap.is_some()) && !left().is_zero();
            let limit = if is_filling { left() } else { Request::IMAGE_PATIENCE };
            self.await_assets(Some(id), frame.committed_at..=now, limit).await?;
            if is_filling && self.read(|tab| tab.asset_loaded_at > before)? {
                continue;
            }
            if is_start && !readiness.busy {
                drop(world.start("endAction", [true]));
            }
            self.update(|tab| {
                tab.frame_mut(id).map(|it| it.started_up = it.committed_at == frame.committed_at)
            })?;
            return Ok(readiness);
        }
    }

    /// Chromium holds back a page's answers while it navigates, so a call gives up at that point.
    pub(super) async fn unless_leaving<T>(
        &self,
        id: &str,
        work: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        let is_leaving = |frame: &Frame| frame.navigation.is_some_and(|it| it.started);
        let leaving = self
            .context
            .until(|state| state.tab(&self.tab)?.frame(id).filter(|it| is_leaving(it)).map(drop));
        tokio::select! {
            biased;
            left = leaving => left.and(Err(Error::DocumentGone)),
            done = work => done,
        }
    }

    async fn frame_within(
        &self,
        id: &str,
        limit: Duration,
        holds: impl Fn(&Frame) -> bool,
    ) -> Result<bool> {
        self.within(limit, |tab| tab.frame(id).is_none_or(&holds)).await
    }

    /// Waits for a frame's navigation, if it has one, to commit or come to nothing.
    pub(super) async fn arrived(&self, id: &str, limit: Duration) -> Result<bool> {
        let is_decided = |frame: &Frame| frame.navigation.is_none_or(|it| it.started);
        if !self.frame_within(id, START_LAG, is_decided).await? {
            self.update(|tab| {
                tab.frame_mut(id).map(|frame| frame.navigation.take_if(|it| !it.started))
            })?;
        }
        self.frame_within(id, limit, |frame| frame.navigation.is_none()).await
    }

    pub(super) async fn require_arrival(&self, id: &str) -> Result<()> {
        if self.arrived(id, ARRIVAL_CAP).await? { Ok(()) } else { Err(Error::StillLoading) }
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
