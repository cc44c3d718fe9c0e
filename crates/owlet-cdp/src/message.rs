//! What travels on the pipe.

use std::{borrow::Cow, sync::LazyLock};

use regex::{Captures, Regex};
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

/// An escaped backslash, a surrogate pair, or (captured) half of one.
static SURROGATE: LazyLock<Option<Regex>> = LazyLock::new(|| {
    let (high, low) = (r"\\u[dD][89abAB][0-9a-fA-F]{2}", r"\\u[dD][c-fC-F][0-9a-fA-F]{2}");
    Regex::new(&format!(r"\\\\|{high}{low}|({high}|{low})")).ok()
});

/// Chromium writes a page's lone surrogates into its JSON, where serde would reject them.
pub fn mend_surrogates(json: &str) -> Cow<'_, str> {
    match SURROGATE.as_ref() {
        Some(surrogate) if json.contains(r"\ud") || json.contains(r"\uD") => {
            surrogate.replace_all(json, |found: &Captures| match found.get(1) {
                Some(_) => "\u{fffd}".to_owned(),
                None => found[0].to_owned(),
            })
        }
        _ => Cow::Borrowed(json),
    }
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
