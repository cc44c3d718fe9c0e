//! Tells adverts and trackers by filter lists such as EasyList.

use adblock::{
    Engine, FilterSet,
    lists::{FilterFormat, ParseOptions, RuleTypes, parse_filter},
    request::Request,
};
use url::Url;

use crate::{
    address::{Class, classify},
    host_of,
    network::evident_addresses,
};

pub struct Blocker(Engine);

impl Blocker {
    /// Takes filter lists and hosts files. The error is the index of one that is neither.
    pub fn new(lists: Vec<String>) -> Result<Self, usize> {
        let mut filters = FilterSet::new(false);
        for (index, list) in lists.iter().enumerate() {
            let lines: Vec<_> =
                list.split(['\r', '\n']).map(str::trim).filter(|it| !it.is_empty()).collect();
            let is_hosts =
                lines.iter().any(|it| it.starts_with("0.0.0.0") || it.starts_with("127.0.0.1"));
            let format = if is_hosts { FilterFormat::Hosts } else { FilterFormat::Standard };
            let options =
                ParseOptions { format, rule_types: RuleTypes::NetworkOnly, ..Default::default() };
            let is_web_page = lines.first().is_some_and(|it| it.starts_with('<'));
            if is_web_page || !lines.iter().any(|it| parse_filter(it, false, options).is_ok()) {
                return Err(index);
            }
            filters.add_filter_list(lines.join("\n"), options);
        }
        Ok(Self(Engine::new_with_filter_set(filters)))
    }

    /// `kind` is Chromium's resource type, and `page` the URL of the tab or worker that asks.
    pub fn blocks(&self, url: &str, method: &str, kind: &str, page: &str) -> bool {
        let kind = match kind {
            "Document" => "subdocument".to_owned(),
            "Fetch" | "EventSource" => "xhr".to_owned(),
            other => other.to_lowercase(),
        };
        !is_local(url)
            && Request::new(url, page, &kind, method)
                .is_ok_and(|request| self.0.check_network_request(&request).should_block())
    }
}

/// The lists are written for the public web, and would break a local app's own `/ads/` path.
fn is_local(url: &str) -> bool {
    let host = Url::parse(url).ok().and_then(|url| host_of(url.host_str()?));
    host.is_some_and(|host| match evident_addresses(&host) {
        Some(addresses) => addresses.into_iter().all(|it| classify(it) != Class::Public),
        None => {
            let name = host.to_string();
            !name.contains('.')
                || [".local", ".internal", ".lan", ".home.arpa"].iter().any(|it| name.ends_with(it))
        }
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn private_hosts_are_spared() {
        let blocker = super::Blocker::new(vec!["/banner.js".to_owned()]).unwrap();
        let blocks = |host| {
            blocker.blocks(
                &format!("http://{host}/banner.js"),
                "GET",
                "Script",
                "http://a.example/",
            )
        };
        assert!(blocks("ads.example") && blocks("11.0.0.1"));
        for host in ["localhost:3000", "127.0.0.1", "10.0.0.1", "[::1]", "wiki", "wiki.internal"] {
            assert!(!blocks(host), "{host}");
        }
    }
}
