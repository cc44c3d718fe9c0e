//! Learns which text in a page is a password.

use super::{Page, resolve::Element};
use crate::Result;

impl Page {
    pub(super) async fn is_secret(&self, field: &Element) -> bool {
        !matches!(self.secret_in(field).await, Ok(None))
    }

    async fn secret_in(&self, field: &Element) -> Result<Option<String>> {
        self.ask_about(field, "secretIn", [field.id]).await
    }

    /// Learns what a person has typed, if the focus is in a password field.
    pub async fn note_password(&self) {
        if let Ok(Some(text)) =
            async { self.secret_in(&self.without_waiting().focused().await?).await }.await
        {
            self.context.keep_secret(&text);
        }
    }

    /// Learns whether the page has unmasked a password.
    pub async fn note_unmasking(&self) {
        let worlds = self.worlds().unwrap_or_default();
        for world in worlds {
            if self.ask(&world, "the page", "showsSecret", ()).await.unwrap_or(false) {
                self.context.note_secret_shown(&self.tab);
            }
        }
    }
}
