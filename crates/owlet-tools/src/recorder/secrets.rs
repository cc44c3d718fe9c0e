//! What the history leaves out.

use serde_json::Value;

use crate::{mask, prelude::plain_text};

pub(super) const HIDDEN: &str = "***";
/// What is typed. It is kept only if it is known to have gone into a plain field.
const TYPED: [&str; 4] = ["text", "value", "key", "combo"];
/// Nothing tells whether these hold a password.
const NEVER_KEPT: [&str; 7] =
    ["expression", "script", "args", "html", "data", "prompt_text", "response_text"];
const LONGEST_TEXT: usize = 10_000;

pub(super) struct Secrets(pub Vec<String>);

impl Secrets {
    pub fn hide(&self, text: &str) -> String {
        // One letter is a key that was pressed, and would be found everywhere.
        let words = self.0.iter().filter(|it| it.chars().count() > 1);
        if self.0.is_empty() {
            text.to_owned()
        } else {
            mask(text, words.map(|it| (it.as_str(), HIDDEN.to_owned())))
        }
    }

    pub fn clean(&self, text: &str) -> String {
        let text = &text[..text.floor_char_boundary(LONGEST_TEXT * 2)];
        let mut text = self.hide(&owlet_net::without_password(text));
        text.truncate(text.floor_char_boundary(LONGEST_TEXT));
        text
    }

    /// A key counts with its modifiers too, as in `Shift+A`.
    fn is_secret(&self, typed: &str) -> bool {
        let typed = typed.to_lowercase();
        let key = typed.rsplit('+').next().unwrap_or_default();
        self.0.iter().map(|it| it.to_lowercase()).any(|it| it == typed || it == key)
    }

    pub fn hide_typed(&self, value: &mut Value, has_failed: bool) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(|it| self.hide_typed(it, has_failed)),
            Value::Object(fields) => {
                for (name, value) in fields {
                    if NEVER_KEPT.contains(&name.as_str())
                        || (TYPED.contains(&name.as_str())
                            && (has_failed || self.is_secret(&plain_text(value))))
                    {
                        *value = HIDDEN.into();
                    }
                    self.hide_typed(value, has_failed);
                }
            }
            _ => {}
        }
    }
}
