//! Step mode: the context's pages stand still unless something holds them running.
//!
//! CDP's virtual time cannot be turned off again, and hangs screenshots. So scripts are stopped by
//! the debugger, animations by their playback rate, and time by `scripts/clock.js`.

use std::{sync::Arc, time::Duration};

use futures_util::future::{BoxFuture, FutureExt, join_all};
use owlet_cdp::{
    Session,
    js_protocol::{
        debugger::{EnableParams, ResumeParams, SetSkipAllPausesParams},
        runtime::EvaluateParams,
    },
    protocol::{
        animation::SetPlaybackRateParams,
        page::{
            AddScriptToEvaluateOnNewDocumentParams, RemoveScriptToEvaluateOnNewDocumentParams,
            ScriptIdentifier,
        },
    },
};
use tokio::time::timeout;

use super::{Context, State, Tab};
use crate::{DialogAction, DialogKind, Result};

/// A page that is busy or navigating obeys later.
const PATIENCE: Duration = Duration::from_secs(1);

type Obeyed = Vec<BoxFuture<'static, ()>>;

/// The page time that has been skipped.
#[derive(Default)]
pub(crate) struct Skipped {
    span: Duration,
    /// They tell new documents of it.
    scripts: Vec<(Session, ScriptIdentifier)>,
}

impl State {
    pub fn is_frozen(&self, tab: &str) -> bool {
        self.is_stepped && self.runners == 0 && self.tab(tab).is_some_and(|tab| !tab.is_hidden)
    }

    fn tell_tabs(&self, tell: fn(&Tab) -> Obeyed) -> Obeyed {
        let told = self.shown_tabs().map(|tab| (tab, tell(tab))).collect::<Vec<_>>();
        let can_answer = |tab: &Tab| !tab.crashed && self.dialogs.open().next().is_none();
        told.into_iter().filter(|(tab, _)| can_answer(tab)).flat_map(|(_, it)| it).collect()
    }
}

fn stop(tab: &Tab) -> Obeyed {
    tab.worlds().for_each(|world| drop(world.start_now("holdClock", [true])));
    for session in tab.sessions() {
        session.tell(SetSkipAllPausesParams::new(false));
        // `Debugger.pause` would miss a page that is idle.
        session.tell(EvaluateParams::new("debugger"));
    }
    tab.worlds().for_each(|world| drop(world.start_now("anchorAnimations", ())));
    let halt = |session: Session| session.send(SetPlaybackRateParams::new(0.0)).map(drop).boxed();
    tab.sessions().into_iter().map(halt).collect()
}

fn start(tab: &Tab) -> Obeyed {
    for session in tab.sessions() {
        session.tell(SetSkipAllPausesParams::new(true));
        session.tell(ResumeParams::default());
        session.tell(SetPlaybackRateParams::new(1.0));
    }
    // These await a promise, so they are answered only once the page runs and takes input.
    tab.worlds().map(|world| world.start("holdClock", [false]).map(drop).boxed()).collect()
}

fn after_skipping(span: Duration) -> AddScriptToEvaluateOnNewDocumentParams {
    let event =
        format!("new CustomEvent('owlet:skipped-before', {{ detail: {} }})", span.as_millis());
    AddScriptToEvaluateOnNewDocumentParams::new(format!("performance.dispatchEvent({event})"))
}

/// Keeps a step-mode context's pages running for as long as it is held.
pub struct Running(Option<Arc<Context>>);

impl Running {
    /// Lets go, and returns once the pages stand still.
    pub async fn freeze(mut self) {
        let _ = timeout(PATIENCE, join_all(self.let_go())).await;
    }

    fn let_go(&mut self) -> Obeyed {
        let Some(context) = self.0.take() else { return Vec::new() };
        context.update(|state| {
            state.runners -= 1;
            if state.runners == 0 { state.tell_tabs(stop) } else { Vec::new() }
        })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.let_go();
    }
}

impl Context {
    /// For a context that has not been used yet.
    pub async fn enter_step_mode(self: &Arc<Self>) -> Result<()> {
        let first = self.update(|state| {
            state.is_stepped = true;
            state.active.clone()
        });
        for kind in [DialogKind::Alert, DialogKind::Confirm, DialogKind::Prompt] {
            self.set_dialog_action(kind, DialogAction::Wait, None);
        }
        let running = self.thaw().await;
        // The clock must lie beneath the hook, which the first tab already has.
        self.new_tab().await?;
        self.remove_tab(&first).await;
        running.freeze().await;
        self.take_events();
        Ok(())
    }

    pub fn is_stepped(&self) -> bool {
        self.read(|state| state.is_stepped)
    }

    /// Outside step mode it does nothing.
    pub async fn thaw(self: &Arc<Self>) -> Running {
        if !self.is_stepped() {
            return Running(None);
        }
        let started = self.update(|state| {
            state.runners += 1;
            if state.runners == 1 { state.tell_tabs(start) } else { Vec::new() }
        });
        let running = Running(Some(self.clone()));
        let _ = timeout(PATIENCE, join_all(started)).await;
        running
    }

    /// So that no later document's date is earlier than one that a page has seen.
    pub(crate) async fn note_skipped(&self, span: Duration) {
        let (total, outdated, sessions) = self.update(|state| {
            state.skipped.span += span;
            let sessions: Vec<_> = state.shown_tabs().flat_map(Tab::sessions).collect();
            (state.skipped.span, std::mem::take(&mut state.skipped.scripts), sessions)
        });
        outdated.into_iter().for_each(|(session, id)| {
            session.tell(RemoveScriptToEvaluateOnNewDocumentParams::new(id))
        });
        let added = sessions.into_iter().map(|session| {
            session.send(after_skipping(total)).map(|it| Some((session, it.ok()?.identifier)))
        });
        let added = timeout(PATIENCE, join_all(added)).await.unwrap_or_default();
        self.update(|state| state.skipped.scripts.extend(added.into_iter().flatten()));
    }

    pub(super) fn ready_to_freeze(&self, session: &Session) {
        session.tell(after_skipping(self.read(|state| state.skipped.span)));
        session.tell(EnableParams { max_scripts_cache_size: Some(0.0) });
        session.tell(SetSkipAllPausesParams::new(true));
    }

    /// A navigation may end between turns.
    pub(super) fn freeze_new_document(&self, tab: &str) {
        self.read(|state| drop(state.tab(tab).filter(|_| state.is_frozen(tab)).map(stop)));
    }

    /// A page's own `debugger` statements stop nothing.
    pub(super) fn on_debugger_paused(&self, tab: &str, session: &Session) {
        self.read(|state| {
            if !state.is_frozen(tab) {
                session.tell(ResumeParams::default());
            }
        });
    }
}
