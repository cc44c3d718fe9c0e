//! The list of sites to which a context may be confined.

use url::Host;

/// Each entry covers its subdomains; `*.example.com` covers only those.
#[derive(Clone, Debug, PartialEq)]
pub struct Domains(Vec<Entry>);

#[derive(Clone, Debug, PartialEq)]
struct Entry {
    host: Host,
    covers_itself: bool,
}

impl Domains {
    /// The error is the first entry that is no host.
    pub fn parse(entries: &[String]) -> Result<Self, &str> {
        let entry = |text: &str| {
            let bare = text.trim_prefix("*.");
            let host = host_of(bare.trim_start_matches('.')).filter(|_| !bare.contains(['*', ',']));
            Some(Entry { host: host?, covers_itself: bare == text })
        };
        entries
            .iter()
            .map(|it| entry(it.trim()).ok_or(it.as_str()))
            .collect::<Result<_, _>>()
            .map(Self)
    }

    pub fn cover(&self, host: &Host) -> bool {
        self.0.iter().any(|entry| match (&entry.host, host) {
            (listed, host) if listed == host => entry.covers_itself,
            (Host::Domain(listed), Host::Domain(name)) => {
                name.strip_suffix(listed).is_some_and(|rest| rest.ends_with('.'))
            }
            _ => false,
        })
    }
}

/// A host in its one spelling: lower case, punycode, no final dot, and addresses as addresses.
pub fn host_of(text: &str) -> Option<Host> {
    match text.parse() {
        Ok(bare) => Some(Host::Ipv6(bare)),
        Err(_) => Host::parse(text.trim_suffix('.')).ok(),
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn covers(entry: &str, host: &str) -> bool {
        Domains::parse(&[entry.to_owned()]).unwrap().cover(&host_of(host).unwrap())
    }

    #[test]
    fn an_entry_covers_its_host_however_that_is_spelt() {
        assert!(covers(" Example.COM ", "example.com."));
        assert!(covers("bücher.example", "xn--bcher-kva.example"));
        assert!(covers("127.0.0.1", "0x7f.1"));
        assert!(covers("[::1]", "::1"));
        assert!(covers("*.example.com", "a.b.example.com"));
        assert!(!covers("*.example.com", "example.com"));
    }

    #[test]
    fn what_is_no_host_is_named() {
        for entry in ["", "*", "https://example.com/", "example.com:80", "a.com,b.com", "a*.com"] {
            assert_eq!(Domains::parse(&[entry.to_owned()]), Err(entry));
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn only_whole_labels_make_a_subdomain(domain in r"[a-m]{1,8}\.[a-m]{2,4}", more in "[n-z]{1,8}") {
            let (below, before, after) =
                (format!("{more}.{domain}"), format!("{more}{domain}"), format!("{domain}.{more}"));
            prop_assert!(covers(&domain, &below));
            prop_assert!(!covers(&domain, &before) && !covers(&domain, &after));
        }
    }
}
