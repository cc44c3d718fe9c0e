//! Saved sessions. The format is Playwright's `storageState`, with a version and settings added.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Cookie, Error, Files, Kept, at, import};

pub(crate) const VERSION: u64 = 1;
const LARGEST: u64 = 256 << 20;
const FOLDER: &str = "profiles";

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Profile {
    pub name: String,
    /// Only in Owlet's own files.
    pub fingerprint: Option<Fingerprint>,
    pub cookies: Vec<Cookie>,
    pub origins: Vec<Origin>,
}

/// What pages were told about the browser.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(default)]
pub struct Fingerprint {
    /// Width and height.
    pub viewport: Option<(u32, u32)>,
    pub device_scale_factor: Option<f64>,
    pub timezone: Option<String>,
    pub locale: Option<String>,
    pub user_agent: Option<String>,
    pub color_scheme: Option<String>,
    /// Latitude and longitude.
    pub location: Option<(f64, f64)>,
}

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Origin {
    pub origin: String,
    #[serde(rename = "localStorage", default)]
    pub local_storage: Vec<Item>,
    /// Read and written only by page scripts.
    #[serde(rename = "indexedDB", default, skip_serializing_if = "Vec::is_empty")]
    pub databases: Vec<Value>,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Item {
    pub name: String,
    pub value: String,
}

impl Profile {
    pub fn to_json(&self) -> Value {
        #[derive(Serialize)]
        struct Versioned<'a> {
            owlet_profile: u64,
            #[serde(flatten)]
            profile: &'a Profile,
        }
        serde_json::json!(Versioned { owlet_profile: VERSION, profile: self })
    }

    /// Reads a profile, a `storageState` file, a JSON list of cookies, or a `cookies.txt`.
    pub async fn read(path: &Path) -> Result<Self, Error> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let unreadable = |why| Error::Unreadable { name, why };
        if path.metadata().map_err(at(path))?.len() > LARGEST {
            return Err(unreadable(format!("a profile holds at most {} MB", LARGEST >> 20)));
        }
        import::profile_from(&tokio::fs::read(path).await.map_err(at(path))?).map_err(unreadable)
    }
}

/// A bare name stands for a JSON file in the profiles' folder.
fn file_for(name: &str) -> String {
    let name = name.trim();
    match name.contains('/') {
        true => name.to_owned(),
        false => format!("{FOLDER}/{}.json", name.trim_suffix(".json")),
    }
}

impl Files {
    pub fn existing_profile(&self, name: &str) -> Result<PathBuf, Error> {
        // As `place` does, take a path from elsewhere to lie in the caller's folder.
        let names = [&file_for(name), &format!("{FOLDER}/{name}"), name.trim_start_matches('/')];
        names
            .iter()
            .find_map(|name| self.existing(name).ok())
            .map_or_else(|| self.existing(name), Ok)
    }

    pub fn place_for_profile(&self, name: &str) -> Result<PathBuf, Error> {
        if name.trim().trim_end_matches(".json").is_empty() {
            return Err(Error::BadName(name.to_owned()));
        }
        self.place(&file_for(name))
    }

    /// Replaces only a profile that can be read: a damaged one may still be mended by hand.
    pub async fn save_profile(&self, path: PathBuf, profile: &Profile) -> Result<Kept, Error> {
        if path.exists() {
            Profile::read(&path).await.map_err(|why| Error::NotReplaced(why.into()))?;
        }
        let text = format!("{:#}\n", profile.to_json());
        if text.len() as u64 > LARGEST {
            let why = format!(
                "a profile holds at most {} MB; clear some of the pages' storage",
                LARGEST >> 20
            );
            return Err(Error::Unreadable { name: profile.name.clone(), why });
        }
        self.draft_at(path, true)?.holding(text.as_bytes()).await
    }
}
