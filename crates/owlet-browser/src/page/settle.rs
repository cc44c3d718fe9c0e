//! Waits for what an action caused, and reports it.

use std::time::Duration;

use futures_util::future::join_all;
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, timeout};
use utoipa::ToSchema;

use super::{Page, resolve::Element};
use crate::{
    Dialog, Download, Error, PopupPolicy, Result, TabInfo,
    context::{Moment, State, Tab, World},
};

const SETTLE_CAP: Duration = Duration::from_secs(5);
const NAVIGATION_CAP: Duration = Duration::from_secs(15);
/// A frame that the action did not touch is not waited for if it is too busy to answer.
const BYSTANDER_CAP: Duration = Duration::from_millis(250);

/// The greatest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Effect {
    Navigated,
    DomChanged,
    Scrolled,
    #[default]
    NoEffect,
}

#[derive(Debug, Default, Serialize, ToSchema)]
pub struct Outcome {
    pub effect: Effect,
    /// False if the page was still working when the wait ended.
    pub settled: bool,
    /// The active tab's URL afterwards.
    pub url: String,
    /// What live regions announced, and why a form was not sent.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub messages: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dialog: Option<Dialog>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub new_tab: Option<TabInfo>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub download: Option<Download>,
    /// Owlet's own remarks, with what to do about them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// The press went to another element, and was kept from it.
    #[serde(skip)]
    pub(super) missed: bool,
    /// The page's validation kept a form from being sent.
    #[serde(skip)]
    pub(super) refused: bool,
}

impl Outcome {
    /// Adds what a later step of the same call did.
    pub fn absorb(&mut self, mut later: Self) {
        self.messages.append(&mut later.messages);
        self.notes.append(&mut later.notes);
        self.effect = self.effect.min(later.effect);
        self.dialog = later.dialog.or(self.dialog.take());
        self.new_tab = later.new_tab.or(self.new_tab.take());
        self.download = later.download.or(self.download.take());
        (self.settled, self.url) = (later.settled, later.url);
    }
}

/// What the probe saw in one frame.
#[derive(Default, Deserialize)]
struct Seen {
    settled: bool,
    changed: bool,
    scrolled: bool,
    messages: Vec<String>,
    late_timers: u32,
    missed: bool,
    refused: bool,
    copied: Option<String>,
    downloads: bool,
}

/// An action under way: all that starts from here on is put down to it.
pub(super) struct Action<'a> {
    page: &'a Page,
    since: Moment,
    url: String,
    /// The frame that takes the input comes first. The probe call that readies the input arms it.
    worlds: Vec<World>,
}

impl Page {
    pub(super) async fn begin(&self, world: &World) -> Result<Action<'_>> {
        let is_known =
            |frame: &&crate::context::Frame| frame.parent.is_none() || frame.owner.is_some();
        let others: Vec<World> = self.read(|tab| {
            let worlds = tab.frames.iter().filter(is_known).filter_map(|frame| frame.probe.clone());
            worlds.filter(|other| other.frame != world.frame).collect()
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
        Action { page: self, since: self.context.read(|state| state.now), url: self.url(), worlds }
    }
}

impl Page {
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
            self.settle(&mut seen).await
        };
        seen.settled = match settled.await {
            Ok(settled) => settled,
            // The input arrived, and this is what it did.
            Err(Error::DialogOpen(_)) => false,
            Err(Error::TabClosed | Error::Protocol(owlet_cdp::Error::Detached(_))) => true,
            Err(error) => return Err(error),
        };
        // Unfinished work stays tracked, so that the next observation can say so.
        self.worlds.iter().for_each(|world| drop(world.start("endAction", [seen.settled])));
        if seen.downloads {
            let begun = |state: &State| self.has_downloaded(state).then_some(());
            seen.settled &= timeout(SETTLE_CAP, self.page.context.until(begun)).await.is_ok();
        }
        let new_tab = self.follow_popup().await?;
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
        state.downloads.seen.last().is_some_and(|it| it.at > self.since)
    }

    /// Waits for a tab that the action opened, and goes to it unless told not to.
    async fn follow_popup(&self) -> Result<Option<TabInfo>> {
        let Self { page, since, .. } = *self;
        let asked = page.read(|tab| tab.window_asked.clone()).ok().flatten();
        let Some((_, url)) = asked.filter(|(at, _)| *at > since) else { return Ok(None) };
        let is_new = |tab: &&Tab| tab.opened_at > since;
        let opened = |state: &State| {
            state.tabs.iter().rfind(is_new).map(|tab| Page::new(&page.context, tab))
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
        if page.context.read(downloaded) || matches!(popup.ready().await, Err(Error::TabClosed)) {
            return Ok(None);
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

    fn outcome(&self, state: &State, seen: Seen) -> Outcome {
        let since = self.since;
        let tab = state.tab(&self.page.tab);
        let url = state.tab(&state.active).map(Tab::url).unwrap_or_default();
        let without_fragment = |url: &str| url.split('#').next().map(str::to_owned);
        let is_elsewhere = without_fragment(&url) != without_fragment(&self.url);
        // `#/orders` is a route; `#notes` is a place in the page.
        let is_route = url != self.url && (url.contains("#/") || url.contains("#!"));
        let is_anchor = url != self.url && !is_elsewhere && !is_route;
        let main = tab.and_then(|tab| tab.frames.first());
        let effect = match () {
            () if main.is_none_or(|main| main.committed_at > since) || is_elsewhere || is_route => {
                Effect::Navigated
            }
            () if seen.scrolled && (is_anchor || !seen.changed) => Effect::Scrolled,
            () if seen.changed => Effect::DomChanged,
            () if is_anchor => Effect::Scrolled,
            () => Effect::NoEffect,
        };
        let dialog = state.dialogs.seen.last().filter(|it| it.at > since).cloned();
        let failure = main
            .filter(|it| it.shows_error && it.committed_at > since)
            .and_then(|it| it.failure.as_ref());
        let remarks = [
            (tab.is_none(), "the tab closed; the one before it is active"),
            (
                tab.is_some_and(|it| it.script_stopped_at > since),
                "a script never yielded and was stopped",
            ),
            (
                tab.is_some_and(|it| it.file_chooser.as_ref().is_some_and(|it| it.at > since)),
                "a file chooser opened; use browser_upload_file",
            ),
            (state.blocked_popups.last().is_some_and(|it| it.0 > since), "a popup was blocked"),
            (
                dialog.as_ref().is_some_and(|it| it.accepted.is_none()),
                "a dialog is open; use browser_handle_dialog",
            ),
            (
                dialog.as_ref().is_some_and(|it| it.accepted == Some(false)),
                "the dialog was dismissed; to accept it, call browser_set_dialog_action and act again",
            ),
            (
                seen.late_timers > 0 && !seen.changed,
                "the page set a timer of over a second; observe again later",
            ),
        ];
        let notes =
            remarks.into_iter().filter(|(holds, _)| *holds).map(|(_, note)| note.to_owned());
        Outcome {
            effect,
            settled: seen.settled,
            url,
            messages: seen.messages,
            dialog,
            new_tab: None,
            download: state.downloads.seen.last().filter(|it| it.at > since).cloned(),
            notes: notes
                .chain(failure.map(|why| format!("the page failed to load: {why}")))
                .collect(),
            missed: seen.missed,
            refused: seen.refused,
        }
    }
}

pub(super) fn ignore_gone(error: Error) -> Result<()> {
    if matches!(error, Error::DocumentGone) { Ok(()) } else { Err(error) }
}
