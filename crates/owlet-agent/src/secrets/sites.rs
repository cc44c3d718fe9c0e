//! The sites on which a secret may be typed.

use regex::regex;
use url::{Host, Url};

/// The URLs and hosts in a caller's own words. A mail address names no site.
pub fn urls_in(text: &str) -> Vec<Url> {
    let url_or_host = regex!(
        r#"(?i)https?://[^\s"'<>]+|[\w.+-]*@?(?:localhost|(?:[a-z0-9-]+\.)+[a-z0-9-]+)(?::\d+)?(?:/[^\s"'<>]*)?"#
    );
    let found = url_or_host
        .find_iter(text)
        .map(|it| it.as_str().trim_end_matches(['.', ',', ';', ')', '!', '?']));
    let is_site = |text: &str, url: &Url| match url.host() {
        _ if text.contains("://") => true,
        _ if text.contains('@') => false,
        Some(Host::Domain(name)) => {
            name == "localhost" || psl::suffix(name.as_bytes()).is_some_and(|it| it.is_known())
        }
        // `3.14` would pass for an address.
        _ => text.starts_with(url.host_str().unwrap_or("/")),
    };
    found
        .filter_map(|text| {
            owlet_net::page_url(text).ok().filter(|url| url.has_host() && is_site(text, url))
        })
        .collect()
}

/// A registrable domain is one site. On a bare host or an address, each port is another program.
pub fn is_same_site(known: &Url, page: &Url) -> bool {
    let site = |url: &Url| match url.domain().and_then(psl::domain_str) {
        Some(domain) => (domain.to_owned(), None),
        None => (url.host_str().unwrap_or_default().to_owned(), url.port()),
    };
    known.has_host()
        && site(known) == site(page)
        && (known.scheme() == "http" || page.scheme() == "https")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_goal_names_sites_and_nothing_else() {
        let goal = "Pay 3.50 as ada@mail.org on shop.example.com, save a.txt, then open http://localhost:81/a.";
        let named: Vec<_> = urls_in(goal).iter().map(Url::to_string).collect();
        assert_eq!(named, ["https://shop.example.com/", "http://localhost:81/a"]);
    }

    #[test]
    fn a_site_has_its_subdomains_and_no_more() {
        let same =
            |known: &str, page: &str| is_same_site(&known.parse().unwrap(), &page.parse().unwrap());
        assert!(same("https://www.example.co.uk/", "https://login.example.co.uk/"));
        assert!(!same("https://example.co.uk/", "https://other.co.uk/"));
        assert!(!same("https://ada.github.io/", "https://eve.github.io/"));
        assert!(!same("https://example.com/", "http://example.com/"));
        assert!(!same("http://127.0.0.1:81/", "http://127.0.0.1:82/"));
        assert!(!same("about:blank", "about:blank"));
    }
}
