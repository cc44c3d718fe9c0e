//! What travels on the pipe.

use std::borrow::Cow;

use regex::{Captures, regex};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

#[derive(Serialize)]
pub(crate) struct Outgoing<'a, P> {
    pub id: u32,
    pub method: &'a str,
    pub params: P,
    #[serde(rename = "sessionId", skip_serializing_if = "str::is_empty")]
    pub session: &'a str,
}

#[derive(Deserialize)]
pub(crate) struct Incoming<'a> {
    pub id: Option<u32>,
    pub method: Option<&'a str>,
    #[serde(rename = "sessionId", default)]
    pub session: &'a str,
    #[serde(borrow, alias = "result")]
    pub params: Option<&'a RawValue>,
    pub error: Option<Refusal>,
}

#[derive(Deserialize)]
pub(crate) struct Refusal {
    pub message: String,
}

/// An event, parsed only as far as a listener asks.
pub struct Event<'a> {
    pub method: &'a str,
    pub(crate) params: &'a RawValue,
}

impl<'a> Event<'a> {
    /// Read into a type that names only the fields it needs, so that newer browsers still fit.
    pub fn parse<T: Deserialize<'a>>(&self) -> Option<T> {
        serde_json::from_str(self.params.get())
            .inspect_err(|error| {
                tracing::warn!(self.method, at = error.column(), "unreadable event")
            })
            .ok()
    }
}

/// Chromium writes a page's lone surrogates into its JSON, where serde would reject them.
pub fn mend_surrogates(json: &str) -> Cow<'_, str> {
    if !json.contains(r"\ud") && !json.contains(r"\uD") {
        return Cow::Borrowed(json);
    }
    // An escaped backslash, a surrogate pair, or (captured) half of one.
    let escape =
        regex!(r"(?i-u)\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}|(\\ud[89a-f][0-9a-f]{2})");
    escape.replace_all(json, |found: &Captures| match found.get(1) {
        Some(_) => "\u{fffd}".to_owned(),
        None => found[0].to_owned(),
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_lone_surrogates_are_replaced() {
        let json = r#""\ud83c \ud83c\udf0d \udf0d \\ud83c \ud83c\ud83c\udf0d""#;
        let text: String = serde_json::from_str(&super::mend_surrogates(json)).unwrap();
        assert_eq!(text, "\u{fffd} 🌍 \u{fffd} \\ud83c \u{fffd}🌍");
    }
}
