//! Which nodes there are, and where.

use std::collections::{BTreeMap, BTreeSet};

use parking_lot::Mutex;
use url::Url;

const PLACEHOLDER: &str = "{node}";
/// With a pattern, the search for nodes goes this far past each one that has answered.
const GAP: u32 = 3;
/// Ordinals up to this are taken to count from 0, as a StatefulSet's do.
const MOST_ORDINALS: u32 = 256;

pub struct Peers {
    own: String,
    addresses: Addresses,
}

enum Addresses {
    Listed(BTreeMap<String, String>),
    /// Names are `stem` and a number, so that an id cannot name any other host.
    Pattern {
        url: String,
        stem: String,
        alive: Mutex<BTreeSet<u32>>,
    },
}

#[derive(Debug, thiserror::Error)]
pub enum PeersError {
    #[error("{0:?} cannot name a node; use up to 63 letters, digits and hyphens")]
    Name(String),
    #[error(
        "{0:?} in OWL_PEERS is not like a=http://host:8080, with commas between entries, or one URL that holds {{node}}"
    )]
    Entry(String),
    #[error("OWL_PEERS lists {0} twice")]
    Twice(String),
    #[error(
        "with a pattern in OWL_PEERS, OWL_NODE must end in a number with no leading zero, as in owlet-0, so that the others can be found"
    )]
    Unnumbered,
}

fn checked_name(name: &str) -> Result<String, PeersError> {
    let is_plain = (1..=63).contains(&name.len())
        && name.chars().all(|it| it.is_ascii_alphanumeric() || it == '-');
    is_plain.then(|| name.to_owned()).ok_or_else(|| PeersError::Name(name.to_owned()))
}

fn base_url(text: &str) -> Option<String> {
    // Several entries with no comma between them would pass for one long path.
    if text.contains(['=', ';', ' ', '\t']) {
        return None;
    }
    let url = Url::parse(text)
        .ok()
        .filter(|it| matches!(it.scheme(), "http" | "https") && it.query().is_none())?;
    // A relayed request brings its own prefix.
    let path = url.path().trim_end_matches('/').trim_end_matches("/api");
    Some(format!("{}{path}", &url[..url::Position::BeforePath]))
}

fn number_in(name: &str, stem: &str) -> Option<u32> {
    let digits = name.strip_prefix(stem)?;
    digits.parse::<u16>().ok().filter(|number| number.to_string() == digits).map(u32::from)
}

impl Peers {
    /// From OWL_NODE and OWL_PEERS.
    pub fn parse(own: &str, text: &str) -> Result<Self, PeersError> {
        let (own, text) = (checked_name(own.trim())?, text.trim());
        if text.contains(PLACEHOLDER) {
            let is_one_url =
                !text.contains(',') && base_url(&text.replace(PLACEHOLDER, &own)).is_some();
            let url = is_one_url
                .then(|| text.to_owned())
                .ok_or_else(|| PeersError::Entry(text.to_owned()))?;
            let stem = own.trim_end_matches(|it: char| it.is_ascii_digit()).to_owned();
            let alive =
                BTreeSet::from([number_in(&own, &stem).ok_or(PeersError::Unnumbered)?]).into();
            return Ok(Self { own, addresses: Addresses::Pattern { url, stem, alive } });
        }
        let mut listed = BTreeMap::new();
        for entry in text.split([',', '\n']).map(str::trim).filter(|it| !it.is_empty()) {
            let parts = entry
                .split_once('=')
                .and_then(|(name, url)| Some((name.trim(), base_url(url.trim())?)));
            let (name, url) = parts.ok_or_else(|| PeersError::Entry(entry.to_owned()))?;
            if listed.insert(checked_name(name)?, url).is_some() {
                return Err(PeersError::Twice(name.to_owned()));
            }
        }
        if listed.remove(&own).is_none() && !listed.is_empty() {
            tracing::warn!(
                "OWL_PEERS does not list {own}; the other nodes must know it by that name"
            );
        }
        Ok(Self { own, addresses: Addresses::Listed(listed) })
    }

    pub fn own_name(&self) -> &str {
        &self.own
    }

    pub(super) fn uses_tls(&self) -> bool {
        self.others().iter().filter_map(|it| self.url_of(it)).any(|it| it.starts_with("https"))
    }

    /// None for this node, and for a name that is no peer's.
    pub(super) fn url_of(&self, node: &str) -> Option<String> {
        match &self.addresses {
            _ if node == self.own => None,
            Addresses::Listed(listed) => listed.get(node).cloned(),
            Addresses::Pattern { url, stem, .. } => {
                number_in(node, stem).and_then(|_| base_url(&url.replace(PLACEHOLDER, node)))
            }
        }
    }

    /// With a pattern, these are the ones worth trying.
    pub(super) fn others(&self) -> Vec<String> {
        let (stem, alive) = match &self.addresses {
            Addresses::Listed(listed) => return listed.keys().cloned().collect(),
            Addresses::Pattern { stem, alive, .. } => (stem, alive.lock()),
        };
        let around =
            |&it: &u32| if it <= MOST_ORDINALS { 0..=it + GAP } else { it - GAP..=it + GAP };
        let numbers: BTreeSet<u32> = alive.iter().flat_map(around).collect();
        numbers
            .iter()
            .map(|it| format!("{stem}{it}"))
            .filter(|it| self.url_of(it).is_some())
            .collect()
    }

    pub(super) fn note_alive(&self, node: &str) {
        if let Addresses::Pattern { stem, alive, .. } = &self.addresses {
            alive.lock().extend(number_in(node, stem));
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    #[test]
    fn a_list_is_taken_as_people_type_it() {
        let peers =
            Peers::parse(" a\n", " a=http://one:1/ ,\r\n b = http://two:2/x/api/,").unwrap();
        assert_eq!(peers.others(), ["b"]);
        assert_eq!(
            ["a", "b", "c"].map(|it| peers.url_of(it)),
            [None, Some("http://two:2/x".into()), None]
        );
        for bad in [
            "b",
            "b=two:2",
            "b_1=http://two",
            "b=http://x,b=http://y",
            "http://{node}",
            "b=http://x/ c=http://y",
            "b=http://x/;c=http://y",
        ] {
            assert!(Peers::parse("a", bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn a_pattern_looks_past_the_nodes_that_answer() {
        let peers = Peers::parse("n-1", "http://{node}.fleet").unwrap();
        assert_eq!(peers.others(), ["n-0", "n-2", "n-3", "n-4"]);
        peers.note_alive("n-3");
        assert_eq!(peers.others().last().unwrap(), "n-6");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn no_id_leads_a_pattern_to_another_host(node in "(n-)?[-+0-9a-z@/:#]{0,4}|[0-9]{10}") {
            let url = Peers::parse("n-1", "http://{node}:8080").unwrap().url_of(&node);
            let number = url.as_ref().map(|it| it.strip_circumfix("http://n-", ":8080")?.parse::<u16>().ok());
            prop_assert_ne!(number, Some(None));
        }
    }
}
