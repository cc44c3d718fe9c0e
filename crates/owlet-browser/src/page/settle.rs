//! Waits for what an action caused.

use std::time::Duration;

use futures_util::future::join_all;
use serde::Serialize;
use tokio::time::{Instant, timeout};

use super::{Effect, Outcome, Page, outcome::Seen, resolve::Element};
use crate::{
    Error, PopupPolicy, Result, TabInfo,
    context::{Interrupted, Moment, State, Tab, World},
};

const SETTLE_CAP: Duration = Duration::from_secs(5);
const NAVIGATION_CAP: Duration = Duration::from_secs(15);
/// A frame that the action did not touch is not waited for if it is too busy to answer.
const BYSTANDER_CAP: Duration = Duration::from_millis(250);

/// An action under way: all that starts from here on is put down to it.
pub(super) struct Action<'a> {
    pub page: &'a Page,
    pub since: Moment,
    /// Earlier than `since`, if this goes on with an action that a dialog interrupted.
    began: Moment,
    /// The tab's URL beforehand.
    pub url: String,
    /// The frame that takes the input comes first. The probe call that readies the input arms it.
    worlds: Vec<World>,
}

impl Page {
    pub(super) async fn begin(&self, world: &World) -> Result<Action<'_>> {
        let others: Vec<World> = self.read(|tab| {
            let seen = tab.frames.iter().filter(|it| it.parent.is_none() || it.owner.is_some());
            seen.filter(|it| it.id != world.frame).filter_map(|it| it.probe.clone()).collect()
        })?;
        let armed = others.into_iter().map(|other| async {
            timeout(BYSTANDER_CAP, other.start("beginAction", ())).await.is_ok().then_some(other)
        });
        let worlds = [world.clone()]
            .into_iter()
            .chain(join_all(armed).await.into_iter().flatten())
            .collect();
        Ok(self.action_in(worlds))
    }

    pub(super) fn action_in(&self, worlds: Vec<World>) -> Action<'_> {
        let _ = self.update(|tab| tab.interrupted = None);
        let since = self.context.read(|state| state.now);
        Action { page: self, since, began: since, url: self.url(), worlds }
    }

    /// Begins an action whose input needs no readying.
    pub(super) async fn begin_now(&self, world: &World) -> Result<Action<'_>> {
        let action = self.begin(world).await?;
        self.ask::<()>(world, "the page", "beginAction", ()).await?;
        Ok(action)
    }

    /// Goes on with the action that a dialog interrupted, which the page is still tracking.
    pub(crate) async fn resume(&self, answer: impl Future<Output = Result<()>>) -> Result<Outcome> {
        let action = match self.update(|tab| tab.interrupted.take())? {
            Some(Interrupted { began, worlds }) => Action { began, ..self.action_in(worlds) },
            None => self.action_in(self.frame(&self.tab)?.probe.into_iter().collect()),
        };
        action.finish(answer).await
    }

    /// An action that one probe method both begins and does.
    pub(super) async fn act_in_probe(
        &self,
        element: &Element,
        method: &str,
        args: impl Serialize,
    ) -> Result<Outcome> {
        self.begin(&element.world).await?.finish(self.ask_about(element, method, args)).await
    }
}

impl Action<'_> {
    /// Sends the input, then waits for what it set off.
    pub async fn finish(self, input: impl Future<Output = Result<()>>) -> Result<Outcome> {
        let mut seen = Seen::default();
        let settled = async {
            input.await.or_else(ignore_gone)?;
            Box::pin(self.settle(&mut seen)).await
        };
        let settled = settled.await;
        let is_interrupted = matches!(settled, Err(Error::DialogOpen(_)));
        seen.settled = match settled {
            Ok(settled) => settled,
            // The input arrived, and this is what it did.
            Err(Error::DialogOpen(_)) => false,
            Err(Error::TabClosed | Error::Protocol(owlet_cdp::Error::Detached(_))) => true,
            Err(error) => return Err(error),
        };
        // Unfinished work stays tracked, so that the next observation can say so.
        self.worlds
            .iter()
            .for_each(|world| drop(world.start("endAction", [seen.settled, is_interrupted])));
        if is_interrupted {
            let interrupted = Interrupted { began: self.began, worlds: self.worlds.clone() };
            let _ = self.page.update(|tab| tab.interrupted = Some(interrupted));
        }
        if seen.downloads {
            let begun = |state: &State| state.downloads.since(self.began).map(drop);
            seen.settled &= timeout(SETTLE_CAP, self.page.context.until(begun)).await.is_ok();
        }
        let new_tab = Box::pin(self.follow_popup(&mut seen)).await?;
        let mut outcome = self.page.context.read(|state| self.outcome(state, seen));
        if new_tab.as_ref().is_some_and(|tab| tab.active) {
            outcome.effect = Effect::Navigated;
        }
        Ok(Outcome { new_tab, ..outcome })
    }

    async fn settle(&self, seen: &mut Seen) -> Result<bool> {
        let Self { page, since, .. } = *self;
        let deadline = Instant::now() + SETTLE_CAP;
        let left = || deadline.saturating_duration_since(Instant::now());
        let mut checked = since;
        loop {
            let round = page.context.read(|state| state.now);
            let quiet = match page.unless_leaving(&page.tab, self.quiet(left(), seen)).await {
                Err(Error::DocumentGone) => None,
                quiet => Some(quiet?),
            };
            let moving: Vec<String> = page.read(|tab| {
                let frames = tab.frames.iter();
                let moving = frames.filter(|it| {
                    it.committed_at > checked || it.navigation.is_some_and(|it| it.at > checked)
                });
                moving.map(|frame| frame.id.clone()).collect()
            })?;
            if quiet.is_none() || moving.contains(&page.tab) {
                if !page.arrived(&page.tab, NAVIGATION_CAP).await? {
                    return Ok(false);
                }
                if page.frame(&page.tab)?.committed_at > since {
                    return Ok(!page.ready().await?.busy);
                }
            }
            for id in moving.iter().filter(|id| **id != page.tab) {
                let is_seen = page.frame(id).is_ok_and(|frame| frame.owner.is_some());
                seen.changed |= is_seen;
                // A new frame is waited for when it is first observed, if it is on screen.
                if is_seen {
                    page.frame_ready(id, left()).await.map(drop).or_else(ignore_gone)?;
                }
            }
            checked = page.context.read(|state| state.now);
            page.await_assets(None, since..=checked, left()).await?;
            let has_new_code = page.read(|tab| tab.asset_loaded_at > round)?;
            if (quiet.is_some() && !has_new_code) || left().is_zero() {
                return Ok(quiet == Some(true) && !has_new_code);
            }
        }
    }

    /// Waits for each frame's own timers, requests and transitions.
    async fn quiet(&self, cap: Duration, seen: &mut Seen) -> Result<bool> {
        let mut settled = true;
        // In turn, so that what the first frame tells the others is waited for too.
        for (index, world) in self.worlds.iter().enumerate() {
            let asked =
                self.page.ask::<Seen>(world, "the page", "settle", (cap.as_millis(), index == 0));
            match self.page.unless_leaving(&world.frame, asked).await {
                Ok(frame) => {
                    settled &= frame.settled;
                    seen.changed |= frame.changed;
                    seen.scrolled |= frame.scrolled;
                    seen.missed |= frame.missed;
                    seen.refused |= frame.refused;
                    seen.downloads |= frame.downloads;
                    self.page.keep_copied(frame.copied);
                    seen.late_timers = seen.late_timers.max(frame.late_timers);
                    let fresh = frame.messages.into_iter().filter(|it| !seen.messages.contains(it));
                    seen.messages.extend(fresh.collect::<Vec<_>>());
                }
                Err(Error::DocumentGone) => seen.changed |= world.frame != self.page.tab,
                Err(error) => return Err(error),
            }
        }
        Ok(settled)
    }

    fn has_downloaded(&self, state: &State) -> bool {
        state.downloads.since(self.since).is_some()
    }

    /// Waits for a tab that the action opened, and goes to it unless told not to.
    async fn follow_popup(&self, seen: &mut Seen) -> Result<Option<TabInfo>> {
        let Self { page, since, .. } = *self;
        let asked = page.read(|tab| tab.window_asked.clone()).ok().flatten();
        let Some((_, url)) = asked.filter(|(at, _)| *at > since) else { return Ok(None) };
        let is_new = |tab: &&Tab| tab.opened_at > since;
        let opened = |state: &State| {
            state.shown_tabs().rfind(is_new).map(|tab| Page::new(&page.context, tab))
        };
        let is_blocked =
            |state: &State| state.blocked_popups.last().is_some_and(|(at, _)| *at > since);
        let decided = page
            .context
            .until(|state| opened(state).map(Some).or(is_blocked(state).then_some(None)));
        let Ok(Ok(Some(popup))) = timeout(Duration::from_secs(1), decided).await else {
            return Ok(None);
        };

        let downloaded = |state: &State| self.has_downloaded(state);
        let is_blank = url.is_empty() || url.starts_with("about:");
        let has_left_blank = |tab: &Tab| is_blank || tab.url() != "about:blank";
        let arrived = page.context.until(|state| {
            (downloaded(state) || state.tab(&popup.tab).is_none_or(has_left_blank)).then_some(())
        });
        timeout(NAVIGATION_CAP, arrived).await.unwrap_or(Ok(()))?;
        if page.context.read(downloaded) {
            // As in a browser, a tab that only fetched a file does not stay.
            if !is_blank && popup.url() == "about:blank" {
                page.context.remove_tab(&popup.tab).await;
            }
            return Ok(None);
        }
        match popup.watched(popup.ready()).await {
            Err(Error::TabClosed) => return Ok(None),
            readiness => seen.settled &= readiness.is_ok_and(|it| !it.busy),
        }
        page.context.refresh_title(&popup.tab).await;
        Ok(page.context.update(|state| {
            state.tab(&popup.tab)?;
            if state.popup_policy != PopupPolicy::Background {
                state.active = popup.tab.clone();
            }
            state.tab(&popup.tab).map(|tab| tab.info(state))
        }))
    }
}

pub(super) fn ignore_gone(error: Error) -> Result<()> {
    if matches!(error, Error::DocumentGone) { Ok(()) } else { Err(error) }
}
