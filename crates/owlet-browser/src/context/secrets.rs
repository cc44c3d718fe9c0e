//! Remembers what is secret in a context, so that records of it can leave that out.

use super::Context;

const MOST_KEPT: usize = 500;
const LONGEST: usize = 10_000;

impl Context {
    pub fn keep_secret(&self, text: &str) {
        let text = &text[..text.floor_char_boundary(LONGEST)];
        let secrets = &mut self.state.lock().secrets;
        secrets.retain(|known| known != text);
        secrets.extend((!text.is_empty()).then(|| text.to_owned()));
        secrets.drain(..secrets.len().saturating_sub(MOST_KEPT));
    }

    pub fn secrets(&self) -> Vec<String> {
        self.read(|state| state.secrets.clone())
    }

    pub(crate) fn note_typing(&self, tab: &str, text: &str, is_hidden_field: bool) {
        if is_hidden_field {
            return self.keep_secret(text.trim_end_matches(['\r', '\n']));
        }
        if self.read(|state| state.secrets.iter().any(|it| it == text)) {
            self.note_secret_shown(tab);
        }
    }

    pub(crate) fn note_secret_shown(&self, tab: &str) {
        let state = &mut *self.state.lock();
        let now = state.tick();
        state.tab_mut(tab).into_iter().for_each(|tab| tab.secret_shown_at = now);
    }

    /// Whether a secret has been readable in a field of the document that is showing.
    pub fn shows_secret(&self) -> bool {
        self.read(|state| {
            let tab = state.tab(&state.active)?;
            Some(tab.secret_shown_at > tab.frames.first()?.committed_at)
        }) == Some(true)
    }
}
