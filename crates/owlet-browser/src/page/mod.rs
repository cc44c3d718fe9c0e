//! One tab, with a file for each kind of thing to do in it.

mod clipboard;
mod content;
mod drag;
mod elements;
mod emulate;
mod forms;
mod frames;
mod gestures;
mod history;
mod keyboard;
mod keys;
pub(crate) mod load_failure;
mod marks;
mod navigate;
mod observe;
mod outcome;
mod overlay;
mod pick;
mod pointer;
mod popup_list;
mod print;
mod probe;
mod ready;
mod resolve;
mod restore;
mod screenshot;
mod script;
mod scroll;
mod secrets;
mod settle;
mod sight;
mod stakes;
mod time;
mod upload;
mod wait;
mod watchdog;
mod webmcp;
mod worlds;

use std::{sync::Arc, time::Duration};

pub use content::{Captcha, Cleaning, MarkdownStyle};
pub use elements::{Bounds, ElementInfo};
pub use forms::{FieldValue, Focus};
pub use frames::FrameInfo;
pub use gestures::Gesture;
pub use history::PageInfo;
pub use keys::{Chord, Stroke};
pub use marks::{Mark, Overlay};
pub use navigate::{Arrival, WaitUntil};
pub use observe::{Detail, Look, Observation};
pub use outcome::{Effect, Outcome};
use owlet_cdp::{Command, Session};
pub use owlet_store::ImageFormat;
pub use pointer::{Button, Press};
pub use popup_list::OpenSelect;
pub use print::{Paper, Printing};
pub use screenshot::{Area, Picture};
pub use stakes::{FormStakes, Stakes};
pub use wait::Presence;

use crate::{
    Context, Error, Result,
    context::{Frame, State, Tab},
};

#[derive(Clone)]
pub struct Page {
    context: Arc<Context>,
    tab: String,
    session: Session,
    /// Whether finding an element first waits for a new document's start-up work.
    awaits_start: bool,
}

impl Page {
    pub(crate) fn new(context: &Arc<Context>, tab: &Tab) -> Self {
        Self {
            context: context.clone(),
            tab: tab.id.clone(),
            session: tab.session.clone(),
            awaits_start: true,
        }
    }

    fn without_waiting(&self) -> Self {
        Self { awaits_start: false, ..self.clone() }
    }

    pub fn context(&self) -> &Arc<Context> {
        &self.context
    }

    pub fn url(&self) -> String {
        self.read(Tab::url).unwrap_or_default()
    }

    pub fn is_frozen(&self) -> bool {
        self.context.read(|state| state.is_frozen(&self.tab))
    }

    pub(crate) fn read<T>(&self, read: impl FnOnce(&Tab) -> T) -> Result<T> {
        self.context.read(|state| state.tab(&self.tab).map(read)).ok_or(Error::TabClosed)
    }

    pub(crate) fn update<T>(&self, update: impl FnOnce(&mut Tab) -> T) -> Result<T> {
        self.context.update(|state| state.tab_mut(&self.tab).map(update)).ok_or(Error::TabClosed)
    }

    fn frame(&self, id: &str) -> Result<Frame> {
        self.read(|tab| tab.frame(id).cloned())?.ok_or(Error::DocumentGone)
    }

    /// Why the page cannot answer now, if it cannot.
    fn obstacle(&self, state: &State) -> Option<Error> {
        match state.tab(&self.tab) {
            Some(tab) if !tab.crashed && state.dialogs.open().next().is_none() => None,
            None => Some(Error::TabClosed),
            Some(tab) if tab.crashed => Some(Error::Crashed),
            Some(tab) => {
                // A popup may share its opener's process, and then a dialog stops both.
                let family = |tab: &Tab| tab.opener.clone().unwrap_or_else(|| tab.id.clone());
                let related =
                    state.tabs.iter().filter(|it| it.id == tab.id || family(it) == family(tab));
                let dialog = related.filter_map(|it| state.dialogs.open_in(&it.id)).next();
                dialog.map(|it| Error::DialogOpen(it.describe()))
            }
        }
    }

    /// Awaits something that needs the page to run, and fails as soon as it cannot.
    async fn unless_stuck<T, E: Into<Error>>(
        &self,
        work: impl Future<Output = Result<T, E>>,
    ) -> Result<T> {
        tokio::select! {
            biased;
            obstacle = self.context.until(|state| self.obstacle(state)) => Err(obstacle?),
            done = work => done.map_err(Into::into),
        }
    }

    async fn send<C: Command>(&self, command: C) -> Result<C::Response> {
        self.check()?;
        self.unless_stuck(self.session.send(command)).await
    }

    /// A command sent to a stuck page would run later, when nobody expects it.
    fn check(&self) -> Result<()> {
        self.context.read(|state| self.obstacle(state)).map_or(Ok(()), Err)
    }

    /// Waits up to `limit` for `holds`, and says whether it came to hold.
    async fn within(&self, limit: Duration, holds: impl Fn(&Tab) -> bool) -> Result<bool> {
        let held =
            self.context.until(|state| state.tab(&self.tab).is_some_and(&holds).then_some(()));
        match tokio::time::timeout(limit, self.unless_stuck(held)).await {
            Ok(held) => held.map(|()| true),
            Err(_) => Ok(false),
        }
    }
}
