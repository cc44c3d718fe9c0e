//! Which links a crawl follows.

use std::collections::HashSet;

use regex::regex;
use url::Url;

use super::Plan;

/// The crawl is logged in, and some sites do these things on a plain link.
fn seems_to_act(text: &str) -> bool {
    regex!(
        r"(?i)(^|[/?&=_.])((log|sign)[-_ ]?(out|off)|delete|destroy|remove|unsubscribe)($|[/?&=.])"
    )
    .is_match(text)
}

fn is_file(url: &Url) -> bool {
    regex!(r"(?i)\.(zip|gz|tgz|xz|bz2|7z|exe|dmg|deb|rpm|iso|png|jpe?g|gif|webp|svg|ico|mp[34]|webm|mov|css|js|woff2?)$")
        .is_match(url.path())
}

pub(super) enum Verdict {
    Follow(Url),
    Exclude(Url, &'static str),
    /// It has been seen, or is of no interest.
    Skip,
}

pub(super) struct Frontier<'a> {
    plan: &'a Plan,
    sites: Vec<(String, Option<u16>)>,
    seen: HashSet<Url>,
}

fn site_of(url: &Url) -> (String, Option<u16>) {
    (url.host_str().unwrap_or_default().trim_start_matches("www.").to_owned(), url.port())
}

/// `#/orders` is a page of an app; `#notes` is a place in a page.
pub(super) fn without_anchor(mut url: Url) -> Url {
    if !url.fragment().is_some_and(|it| it.starts_with(['/', '!'])) {
        url.set_fragment(None);
    }
    url
}

impl<'a> Frontier<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        Self {
            plan,
            sites: vec![site_of(&plan.start)],
            seen: [without_anchor(plan.start.clone())].into(),
        }
    }

    /// Where the first page turned out to be is the site too.
    pub fn adopt(&mut self, url: &Url) {
        self.sites.push(site_of(url));
        self.seen.insert(without_anchor(url.clone()));
    }

    pub fn judge(&mut self, link: &str, text: &str) -> Verdict {
        let url = Url::parse(link).ok().filter(|it| matches!(it.scheme(), "http" | "https"));
        let Some(url) = url.map(without_anchor) else { return Verdict::Skip };
        let is_elsewhere = !self.plan.follows_external && !self.sites.contains(&site_of(&url));
        if is_elsewhere || is_file(&url) || !self.seen.insert(url.clone()) {
            Verdict::Skip
        } else if self.plan.excluded.iter().any(|it| it.matches(url.as_str())) {
            Verdict::Exclude(url, "exclude_patterns")
        } else if seems_to_act(&url[url::Position::BeforePath..]) || seems_to_act(text) {
            Verdict::Exclude(url, "it seems to log out or delete")
        } else {
            Verdict::Follow(url)
        }
    }
}
