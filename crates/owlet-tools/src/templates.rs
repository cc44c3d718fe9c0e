//! Extraction templates for well-known sites. They are data, in `templates.json`; the form of a
//! field is described in the probe's `data.js`.

use std::sync::LazyLock;

use owlet_net::UrlPattern;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

#[derive(Clone, Deserialize, Serialize, ToSchema)]
pub(crate) struct Template {
    pub name: String,
    pub version: String,
    pub description: String,
    /// A regular expression for the pages that it fits.
    pub urls: String,
    pub fields: Value,
}

pub(crate) static TEMPLATES: LazyLock<Vec<Template>> =
    LazyLock::new(|| serde_json::from_str(include_str!("templates.json")).unwrap_or_default());

impl Template {
    pub fn named(name: &str) -> Option<&'static Self> {
        TEMPLATES.iter().find(|it| it.name == name)
    }

    pub fn for_url(url: &str) -> Option<&'static Self> {
        static PATTERNS: LazyLock<Vec<Option<UrlPattern>>> =
            LazyLock::new(|| TEMPLATES.iter().map(|it| UrlPattern::regex(&it.urls).ok()).collect());
        TEMPLATES.get(PATTERNS.iter().position(|it| it.as_ref().is_some_and(|it| it.matches(url)))?)
    }
}

/// Whether a template has found anything at all.
pub(crate) fn has_data(data: &Value) -> bool {
    data.as_object()
        .into_iter()
        .flatten()
        .any(|(_, it)| !it.is_null() && it.as_array().is_none_or(|it| !it.is_empty()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_template_is_told_by_its_own_site_alone() {
        let name = |url| Template::for_url(url).map(|it| it.name.as_str());
        let sites = [
            ("https://www.google.co.uk/search?q=a", "google_search"),
            ("https://html.duckduckgo.com/html/?q=a", "duckduckgo_search"),
            ("https://de.wikipedia.org/wiki/Eule", "wikipedia"),
            ("https://www.amazon.de/Eule/dp/B000000000", "amazon_product"),
            ("https://github.com/owner/name", "github_repo"),
            ("https://x.com/home", "twitter_feed"),
            ("https://old.reddit.com/r/owls/comments/1/a/", "reddit_thread"),
        ];
        sites.iter().for_each(|(url, template)| assert_eq!(name(url), Some(*template)));
        assert_eq!(sites.len(), TEMPLATES.len());
        assert_eq!(name("https://example.com/?next=https://github.com/owner/name"), None);
        assert_eq!(name("https://www.google.example.com/search"), None);
    }
}
