//! Takes a context's cookies, storage and settings as a profile, and puts a profile into one.

use std::{collections::BTreeMap, path::PathBuf, sync::Arc, time::Duration};

use owlet_store::{Item, Origin, Profile};
use serde::Deserialize;
use serde_json::Value;
use tokio::time::timeout;

use super::{Context, Items, State};
use crate::{Error, Page, Result, scripts};

/// Further sites are saved only if they use local storage.
const MOST_ORIGINS: usize = 1000;
const OPEN_TAB_PATIENCE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(crate) struct Stored {
    /// Each origin that may hold data, with its databases as they were last loaded or saved.
    origins: BTreeMap<String, Vec<Value>>,
    /// The file that they were loaded from or saved to.
    file: Option<PathBuf>,
}

impl Stored {
    pub fn note_visit(&mut self, url: &str) {
        if url.starts_with("http")
            && self.origins.len() < MOST_ORIGINS
            && let Ok(url) = url::Url::parse(url)
        {
            self.origins.entry(url.origin().ascii_serialization()).or_default();
        }
    }
}

pub(crate) fn listed(items: Items) -> Vec<Item> {
    items.into_iter().map(|(name, value)| Item { name, value }).collect()
}

impl State {
    pub(super) fn origins_to_restore(&self) -> Vec<Origin> {
        let mut all: BTreeMap<String, Origin> = BTreeMap::new();
        for (origin, databases) in self.stored.origins.iter().filter(|it| !it.1.is_empty()) {
            all.entry(origin.clone()).or_default().databases = databases.clone();
        }
        for (origin, items) in self.storage.of(None) {
            all.entry(origin).or_default().local_storage = listed(items);
        }
        all.into_iter().map(|(origin, stored)| Origin { origin, ..stored }).collect()
    }
}

/// What `read-storage.js` finds.
#[derive(Deserialize)]
struct Read {
    stored: Origin,
    skipped: Vec<String>,
}

impl Read {
    fn parse(text: Value) -> Option<Self> {
        serde_json::from_str(&owlet_cdp::mend_surrogates(text.as_str()?)).ok()
    }
}

impl Context {
    /// The profile, and a remark on each kind of data that could not be put in it.
    pub async fn profile(self: &Arc<Self>) -> Result<(Profile, Vec<String>)> {
        let mut names: Vec<String> = self.read(|state| {
            let written = state.storage.of(None).into_iter().map(|(origin, _)| origin);
            written.chain(state.stored.origins.keys().cloned()).collect()
        });
        names.sort();
        names.dedup();
        let (mut origins, mut notes) = (Vec::new(), Vec::new());
        let mut hidden = None;
        for name in names {
            let Read { stored, skipped } = match self.read_in_open_tab(&name).await {
                Some(read) => read,
                None => {
                    let tab = match &hidden {
                        Some(tab) => tab,
                        None => hidden.insert(self.hidden_tab().await?),
                    };
                    Read::parse(tab.0.at_origin(&name, scripts::READ_STORAGE, Value::Null).await?)
                        .ok_or_else(|| {
                        Error::Script(format!("the storage of {name} could not be read"))
                    })?
                }
            };
            notes.extend(skipped.into_iter().map(|what| format!("{name}: {what}")));
            origins.extend(
                Some(stored).filter(|it| !it.local_storage.is_empty() || !it.databases.is_empty()),
            );
        }
        let (cookies, fingerprint) = (self.cookies().await?, Some(self.emulation().fingerprint()));
        Ok((Profile { name: String::new(), fingerprint, cookies, origins }, notes))
    }

    /// Spares opening a tab, if the active one is at that origin and can answer.
    async fn read_in_open_tab(self: &Arc<Self>, origin: &str) -> Option<Read> {
        let is_there =
            |page: &Page| page.url().strip_prefix(origin).is_some_and(|it| it.starts_with('/'));
        let page = self.active_page().filter(|it| is_there(it) && !it.is_frozen())?;
        let read = page.call_here(scripts::READ_STORAGE, Value::Null);
        let read = timeout(OPEN_TAB_PATIENCE, read).await.ok()?.ok()?;
        Read::parse(read).filter(|it| it.stored.origin == origin)
    }

    /// Adds a profile's cookies and storage. Returns the names of the cookies that were refused.
    pub async fn load(self: &Arc<Self>, profile: &Profile) -> Result<Vec<String>> {
        if !profile.origins.is_empty() {
            let tab = self.hidden_tab().await?;
            for stored in &profile.origins {
                tab.0.write_storage(stored, Items::new()).await?;
            }
        }
        self.set_cookies(&profile.cookies).await
    }

    /// Notes that `file` holds `profile`, which is what a recovery falls back on.
    pub fn bind(&self, file: PathBuf, profile: Profile) {
        let stored = &mut self.state.lock().stored;
        stored.origins.values_mut().for_each(Vec::clear);
        stored.origins.extend(profile.origins.into_iter().map(|it| (it.origin, it.databases)));
        stored.file = Some(file);
    }

    pub fn profile_file(&self) -> Option<PathBuf> {
        self.read(|state| state.stored.file.clone())
    }
}
