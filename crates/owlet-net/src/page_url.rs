//! The URLs that a caller may open.

use url::{ParseError, Url};

#[derive(Debug, thiserror::Error, PartialEq)]
pub enum UrlError {
    #[error("that is not a URL ({0}); give a whole one, such as https://example.com/")]
    Malformed(#[from] ParseError),
    #[error("{0}: URLs are not allowed; use http, https, data or about:blank")]
    Scheme(String),
}

/// Reads a URL that a caller wants opened. Like an address bar, it takes a bare host too.
pub fn page_url(text: &str) -> Result<Url, UrlError> {
    let text = text.trim();
    let url = Url::parse(&with_scheme(text).unwrap_or_else(|| text.to_owned()))?;
    match url.scheme() {
        "http" | "https" | "data" => Ok(url),
        "about" if url.path() == "blank" => Ok(url),
        scheme => Err(UrlError::Scheme(scheme.to_owned())),
    }
}

/// A URL that is fit to show or log.
pub fn without_password(url: &str) -> String {
    match Url::parse(url) {
        Ok(mut parsed) if parsed.password().is_some() => {
            let _ = parsed.set_password(None);
            parsed.into()
        }
        _ => url.to_owned(),
    }
}

fn with_scheme(text: &str) -> Option<String> {
    let authority = text.split(['/', '?', '#']).next()?;
    let (host, port) = authority.split_once(':').unwrap_or((authority, "443"));
    port.parse::<u16>().ok()?;
    if host == "localhost" || host.parse::<std::net::Ipv4Addr>().is_ok() {
        return Some(format!("http://{text}"));
    }
    let is_name = host.trim_matches('.').contains('.') && !host.contains(' ');
    is_name.then(|| format!("https://{text}"))
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, ..Default::default() })]

        #[test]
        fn whatever_is_taken_has_a_safe_scheme_and_reads_the_same_again(
            text in r"[ \t\x00]?(?i:file|fi\tle|java\nscript|chrome|view-source|blob|about|https?|a\.b|localhost)(:|:80|://|/)[a-z:/@.#\\]{0,10}",
        ) {
            if let Ok(url) = page_url(&text) {
                prop_assert!(["http", "https", "data"].contains(&url.scheme()) || url.path() == "blank");
                prop_assert_eq!(page_url(url.as_str()), Ok(url));
            }
        }
    }

    #[test]
    fn web_urls_and_bare_hosts_are_taken() {
        for (text, url) in [
            (" https://example.com/a b ", "https://example.com/a%20b"),
            ("example.com/a?b=c:d", "https://example.com/a?b=c:d"),
            ("localhost:3000", "http://localhost:3000/"),
            ("about:blank", "about:blank"),
            ("data:text/html,hi", "data:text/html,hi"),
        ] {
            assert_eq!(page_url(text).unwrap().as_str(), url);
        }
    }

    #[test]
    fn other_schemes_are_refused_however_they_are_spelt() {
        for (text, scheme) in [
            ("FILE:///etc/hostname", "file"),
            ("java\nscript:alert(1)", "javascript"),
            ("view-source:https://example.com", "view-source"),
            ("chrome://version", "chrome"),
            ("about:version", "about"),
        ] {
            assert_eq!(page_url(text), Err(UrlError::Scheme(scheme.to_owned())));
        }
        std::assert_matches!(page_url("not a url"), Err(UrlError::Malformed(..)));
    }
}
