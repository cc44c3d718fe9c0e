//! A copy of the pages' local and session storage, kept up to date from the browser's events.

use std::collections::BTreeMap;

use owlet_cdp::Event;
use serde::Deserialize;

use super::{Context, Moment};

/// An item that would take the copy past this is left out of it.
const MOST_BYTES: usize = 16 << 20;
/// Roughly what keeping an item costs beyond its text.
const OVERHEAD: usize = 100;

/// The tab's number for session storage, and the origin.
type Area = (Option<Moment>, String);
pub(crate) type Items = BTreeMap<String, String>;

#[derive(Default)]
pub(crate) struct Storage {
    areas: BTreeMap<Area, Items>,
    bytes: usize,
}

fn size(key: &str, value: &str) -> usize {
    key.len() + value.len() + OVERHEAD
}

impl Storage {
    /// Each origin's local storage, or its session storage in one tab.
    pub fn of(&self, tab: Option<Moment>) -> Vec<(String, Items)> {
        let areas = self.areas.iter().filter(|((owner, _), _)| *owner == tab);
        areas.map(|((_, origin), items)| (origin.clone(), items.clone())).collect()
    }

    fn set(&mut self, area: Area, key: String, value: Option<String>) {
        let items = self.areas.entry(area.clone()).or_default();
        self.bytes -= items.remove(&key).map_or(0, |old| size(&key, &old));
        if let Some(value) = value.filter(|value| self.bytes + size(&key, value) <= MOST_BYTES) {
            self.bytes += size(&key, &value);
            items.insert(key, value);
        } else if items.is_empty() {
            self.areas.remove(&area);
        }
    }

    pub fn retain(&mut self, keeps: impl Fn(&Area) -> bool) {
        for (_, items) in self.areas.extract_if(.., |area, _| !keeps(area)) {
            self.bytes -= items.iter().map(|(key, value)| size(key, value)).sum::<usize>();
        }
    }

    /// A popup starts with a copy of its opener's session storage.
    pub fn copy_session(&mut self, from: Moment, to: Moment) {
        for (origin, items) in self.of(Some(from)) {
            for (key, value) in items {
                self.set((Some(to), origin.clone()), key, Some(value));
            }
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Change {
    storage_id: Place,
    key: Option<String>,
    new_value: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Place {
    storage_key: String,
    is_local_storage: bool,
}

impl Context {
    pub(super) fn on_storage(&self, tab: &str, event: &Event) {
        let Some(Change { storage_id: place, key, new_value }) = event.parse() else { return };
        // After a caret comes the site that a third party's storage is partitioned by.
        if place.storage_key.contains('^') || !place.storage_key.starts_with("http") {
            return;
        }
        let mut state = self.state.lock();
        let Some(number) = state.tab(tab).map(|tab| tab.number) else { return };
        let origin = place.storage_key.trim_end_matches('/').to_owned();
        let area = ((!place.is_local_storage).then_some(number), origin);
        match key {
            Some(key) => state.storage.set(area, key, new_value),
            None => state.storage.retain(|other| *other != area),
        }
    }
}
