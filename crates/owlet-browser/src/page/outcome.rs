//! What an action did, as its caller is told.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::settle::Action;
use crate::{
    Dialog, Download, TabInfo,
    context::{State, Tab},
};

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
    #[serde(rename = "form_invalid", skip_serializing_if = "std::ops::Not::not")]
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
pub(super) struct Seen {
    pub settled: bool,
    pub changed: bool,
    pub scrolled: bool,
    pub messages: Vec<String>,
    pub late_timers: u32,
    pub missed: bool,
    pub refused: bool,
    pub copied: Option<String>,
    pub downloads: bool,
}

impl Action<'_> {
    pub(super) fn outcome(&self, state: &State, seen: Seen) -> Outcome {
        let since = self.since;
        let tab = state.tab(&self.page.tab);
        let url = state.tab(&state.active).map_or_default(Tab::url);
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
        let dialog = state.dialogs.since(since).cloned();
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
            (seen.late_timers > 0, "the page set a timer of over a second; it may change again"),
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
            download: state.downloads.since(since).cloned(),
            notes: notes
                .chain(failure.map(|why| format!("the page failed to load: {why}")))
                .collect(),
            missed: seen.missed,
            refused: seen.refused,
        }
    }
}
