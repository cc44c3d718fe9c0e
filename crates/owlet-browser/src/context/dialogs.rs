//! JavaScript dialogs: answered by policy, or held for the caller.

use std::{collections::HashMap, sync::Arc, time::Duration};

use owlet_cdp::{Event, Session, protocol::page::HandleJavaScriptDialogParams};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Context, Moment};
use crate::{Error, Outcome, Page, Result};

const KEPT: usize = 100;

#[derive(Clone, Copy, Debug, Deserialize, Serialize, PartialEq, Eq, Hash, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum DialogKind {
    Alert,
    Confirm,
    Prompt,
    Beforeunload,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DialogAction {
    Accept,
    Dismiss,
    AcceptWithText,
    Wait,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Dialog {
    pub id: String,
    pub r#type: DialogKind,
    pub message: String,
    pub default_value: String,
    /// How it was answered; absent while it is open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accepted: Option<bool>,
    #[serde(skip)]
    pub(crate) at: Moment,
    #[serde(skip)]
    tab: String,
}

impl Dialog {
    pub fn describe(&self) -> String {
        let kind = format!("{:?}", self.r#type).to_lowercase();
        format!("the {kind} dialog {} ({})", owlmark::quote(&self.message), self.id)
    }
}

#[derive(Default)]
pub(crate) struct Dialogs {
    /// Oldest first.
    pub seen: Vec<Dialog>,
    policies: HashMap<DialogKind, (DialogAction, Option<String>)>,
    /// The newest one that a wait has returned.
    awaited: Moment,
    /// While there is any, questions with no policy stay open for a task or a person to answer.
    askers: usize,
}

impl Dialogs {
    /// The newest, if it opened after `moment`.
    pub fn since(&self, moment: Moment) -> Option<&Dialog> {
        self.seen.last().filter(|it| it.at > moment)
    }

    pub fn open_in(&self, tab: &str) -> Option<&Dialog> {
        self.open().find(|dialog| dialog.tab == tab)
    }

    pub fn open(&self) -> impl Iterator<Item = &Dialog> {
        self.seen.iter().filter(|dialog| dialog.accepted.is_none())
    }

    pub(super) fn closed(&mut self, tab: &str) {
        for dialog in self.seen.iter_mut().filter(|dialog| dialog.tab == tab) {
            dialog.accepted.get_or_insert(false);
        }
    }
}

impl Context {
    pub(super) fn on_dialog(&self, tab: &str, session: &Session, event: &Event) {
        #[derive(Deserialize)]
        struct Opening {
            r#type: DialogKind,
            message: String,
            #[serde(rename = "defaultPrompt", default)]
            default_value: String,
        }
        let Some(Opening { r#type, message, default_value }) = event.parse() else { return };
        if self.read(|state| state.tab(tab).is_some_and(|tab| tab.is_hidden)) {
            return session
                .tell(HandleJavaScriptDialogParams::new(r#type == DialogKind::Beforeunload));
        }
        self.update(|state| {
            // Nothing is agreed to unless the caller has said so.
            let is_question = matches!(r#type, DialogKind::Confirm | DialogKind::Prompt);
            let usual = match (is_question, state.dialogs.askers > 0) {
                (true, true) => DialogAction::Wait,
                (true, false) => DialogAction::Dismiss,
                (false, _) => DialogAction::Accept,
            };
            let (action, text) =
                state.dialogs.policies.get(&r#type).cloned().unwrap_or((usual, None));
            let accepted =
                (action != DialogAction::Wait).then_some(action != DialogAction::Dismiss);
            if let Some(accept) = accepted {
                let prompt_text = text.or_else(|| Some(default_value.clone()));
                session.tell(HandleJavaScriptDialogParams { accept, prompt_text });
            }
            let (id, at, tab) = (owlet_store::new_owned_id("dialog"), state.tick(), tab.to_owned());
            let seen = &mut state.dialogs.seen;
            seen.drain(..seen.len().saturating_sub(KEPT));
            seen.push(Dialog { id, r#type, message, default_value, accepted, at, tab });
        });
    }

    pub(super) fn on_dialog_closed(&self, tab: &str) {
        self.update(|state| {
            state.dialogs.closed(tab);
            // Only the call that answers a dialog goes on with the action behind it.
            let action = state.tab_mut(tab).and_then(|tab| tab.interrupted.take());
            for world in action.iter().flat_map(|it| &it.worlds) {
                drop(world.start("endAction", [false, false]));
            }
        });
    }

    pub fn set_dialog_action(&self, kind: DialogKind, action: DialogAction, text: Option<String>) {
        let text = text.or_else(|| (action == DialogAction::AcceptWithText).then(String::new));
        self.update(|state| state.dialogs.policies.insert(kind, (action, text)));
    }

    /// When that ends, a question that was held for no other reason is dismissed.
    pub fn hold_questions(&self, holds: bool) {
        self.update(|state| {
            let Dialogs { seen, policies, askers, .. } = &mut state.dialogs;
            *askers = askers.saturating_add_signed(if holds { 1 } else { -1 });
            let holds = *askers > 0;
            for held in seen
                .iter_mut()
                .filter(|it| !holds && it.accepted.is_none() && !policies.contains_key(&it.r#type))
            {
                held.accepted = Some(false);
                let tab = state.tabs.iter().find(|tab| tab.id == held.tab);
                tab.into_iter()
                    .for_each(|tab| tab.session.tell(HandleJavaScriptDialogParams::new(false)));
            }
        });
    }

    pub fn dialogs(&self) -> Vec<Dialog> {
        self.read(|state| state.dialogs.seen.clone())
    }

    /// Answers an open dialog, and waits for what its page does next.
    pub async fn handle_dialog(
        self: &Arc<Self>,
        id: &str,
        accept: bool,
        text: Option<String>,
    ) -> Result<Outcome> {
        let page = self.read(|state| {
            let dialog = state.dialogs.open().find(|dialog| dialog.id == id)?;
            state.tab(&dialog.tab).map(|tab| Page::new(self, tab))
        });
        let page = page.ok_or_else(|| no_open_dialog(id))?;
        let _running = self.thaw().await;
        page.watched(page.resume(self.answer_dialog(id, accept, text))).await
    }

    pub fn pending_dialog(&self) -> Option<Dialog> {
        self.read(|state| state.dialogs.open().next().cloned())
    }

    /// An open dialog, or else the next one that no wait has returned yet.
    pub async fn wait_for_dialog(&self, limit: Duration) -> Result<Dialog> {
        let dialog = self
            .wait_for("a dialog", limit, |state| {
                let Dialogs { seen, awaited, .. } = &state.dialogs;
                state
                    .dialogs
                    .open()
                    .next()
                    .or_else(|| seen.iter().find(|it| it.at > *awaited))
                    .cloned()
            })
            .await?;
        self.update(|state| state.dialogs.awaited = dialog.at);
        Ok(dialog)
    }

    pub(crate) async fn answer_dialog(
        &self,
        id: &str,
        accept: bool,
        text: Option<String>,
    ) -> Result<()> {
        let answered = self.update(|state| {
            let is_it = |dialog: &&mut Dialog| dialog.id == id && dialog.accepted.is_none();
            let dialog = state.dialogs.seen.iter_mut().find(is_it)?;
            dialog.accepted = Some(accept);
            let prompt_text = text.or_else(|| Some(dialog.default_value.clone()));
            let tab = state.tabs.iter().find(|tab| tab.id == dialog.tab)?;
            Some(tab.session.send(HandleJavaScriptDialogParams { accept, prompt_text }))
        });
        answered.ok_or_else(|| no_open_dialog(id))?.await?;
        Ok(())
    }
}

fn no_open_dialog(id: &str) -> Error {
    Error::Unknown {
        what: "open dialog",
        id: id.to_owned(),
        hint: "call browser_get_pending_dialog",
    }
}
