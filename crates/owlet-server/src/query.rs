//! Reads a request's query. Unlike an extractor, it refuses none.

use std::borrow::Cow;

use axum::http::Uri;

pub(crate) fn pairs(uri: &Uri) -> impl Iterator<Item = (Cow<'_, str>, Cow<'_, str>)> {
    url::form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes())
}

/// The first value that has one of these names.
pub(crate) fn value<'a>(uri: &'a Uri, names: &[&str]) -> Option<Cow<'a, str>> {
    pairs(uri).find(|(name, _)| names.contains(&name.as_ref())).map(|(_, value)| value)
}
