//! Waits until a document has arrived, and has done its own start-up work.

use std::{ops::RangeInclusive, time::Duration};

use serde::Deserialize;
use tokio::time::Instant;

use super::{
    Page,
    sight::{Remembered, Scope},
};
use crate::{
    Error, Result,
    context::{Frame, Moment, Request, Tab},
};

/// After this, a page that is still working is reported as pending.
pub(super) const READY_CAP: Duration = Duration::from_secs(6);
const ARRIVAL_CAP: Duration = Duration::from_secs(10);
/// How long `load` may trail parsing before it is put down to a slow image or advert.
const LOAD_LAG: Duration = Duration::from_secs(2);
/// A navigation that the page asked for starts within this, or never.
const START_LAG: Duration = Duration::from_millis(400);

#[derive(Default, Deserialize)]
pub(crate) struct Readiness {
    /// What seems to be missing, as a kind of dropped surface.
    pub gap: Option<String>,
    /// Whether work that may fill the gap is still running.
    pub busy: bool,
    /// It comes with this answer to spare a repeated look a round trip.
    pub(super) last: Option<Remembered>,
}

impl Readiness {
    pub(super) fn still_loading() -> Self {
        Self { gap: Some("first_tree_timeout".to_owned()), busy: true, last: None }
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
        self.ready_to_see(id, cap, None).await
    }

    pub(super) async fn ready_to_see(
        &self,
        id: &str,
        cap: Duration,
        scope: Option<&Scope>,
    ) -> Result<Readiness> {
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
                let lag = LOAD_LAG.saturating_sub(frame.parsed.map_or_default(|at| at.elapsed()));
                let is_over = |frame: &Frame| frame.loaded || frame.navigation.is_some();
                self.frame_within(id, lag.min(left()), is_over).await?;
            }
            let before = self.context.read(|state| state.now);
            let asked = self.ask::<Readiness>(
                &world,
                "the page",
                "ready",
                (left().as_millis(), is_start, scope),
            );
            let mut readiness = match self.unless_leaving(id, asked).await {
                Err(Error::DocumentGone) if !left().is_zero() => continue,
                answer => answer?,
            };
            let now = self.context.read(|state| state.now);
            let is_filling = (is_start || readiness.gap.is_some()) && !left().is_zero();
            let limit = if is_filling { left() } else { Request::IMAGE_PATIENCE };
            if self.await_assets(Some(id), frame.committed_at..=now, limit).await? {
                readiness.last = None;
            }
            if is_filling && self.read(|tab| tab.asset_loaded_at > before)? {
                continue;
            }
            if is_start && !readiness.busy {
                drop(world.start("endAction", [true, false]));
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
}
