//! The context's own clipboard (see `scripts/probe/clipboard.js`).

use super::{Chord, Effect, Outcome, Page};
use crate::{Error, Result};

impl Page {
    pub(super) fn keep_copied(&self, copied: Option<String>) {
        if let Some(text) = copied {
            self.context.update(|state| state.clipboard = text);
        }
    }

    pub async fn clipboard(&self) -> Result<String> {
        // Actions collect what they copy; this is for what an evaluated script did.
        let world = self.current_world().await?;
        self.keep_copied(self.ask(&world, "the page", "takeCopied", ()).await?);
        Ok(self.context.read(|state| state.clipboard.clone()))
    }

    pub async fn set_clipboard(&self, text: String) -> Result<()> {
        self.clipboard().await?;
        self.keep_copied(Some(text));
        Ok(())
    }

    pub async fn paste(&self) -> Result<Outcome> {
        let outcome = self.press_key(&Chord::parse("Control+v")?).await?;
        if outcome.effect == Effect::NoEffect && !self.clipboard().await?.is_empty() {
            let (target, why) =
                ("the focused element".to_owned(), "took no paste; focus a field first".to_owned());
            return Err(Error::Rejected { target, why });
        }
        Ok(outcome)
    }
}
