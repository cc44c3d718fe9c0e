//! Stores each action's two pictures as WebP.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    sync::Arc,
};

use base64::prelude::*;
use parking_lot::Mutex;
use rusqlite::params;
use tempfile::NamedTempFile;

use super::database::{Database, PICTURES};
use crate::{Canvas, Error, ImageFormat, at};

const QUALITY: u8 = 70;

/// A screenshot. One action's "after" is the next one's "before", and is encoded only once.
pub struct Shot {
    base64: String,
    saved: Mutex<Option<PathBuf>>,
}

impl Shot {
    pub fn new(base64: String) -> Arc<Self> {
        Arc::new(Self { base64, saved: Mutex::default() })
    }

    pub fn is(&self, base64: &str) -> bool {
        self.base64 == base64
    }

    fn as_webp(&self) -> Option<Vec<u8>> {
        let file = BASE64_STANDARD.decode(&self.base64).ok()?;
        if file.starts_with(b"RIFF") {
            Some(file)
        } else {
            Canvas::read(&file)?.write(ImageFormat::Webp, QUALITY)
        }
    }

    fn save(&self, folder: &Path, path: &Path) -> std::io::Result<u64> {
        let mut saved = self.saved.lock();
        if saved.as_ref().is_none_or(|earlier| fs::hard_link(earlier, path).is_err()) {
            let mut file = NamedTempFile::new_in(folder)?;
            file.write_all(&self.as_webp().ok_or(std::io::ErrorKind::InvalidData)?)?;
            file.persist(path)?;
        }
        *saved = Some(path.to_owned());
        Ok(path.metadata()?.len())
    }
}

pub(super) fn picture_file(folder: &Path, action: i64, side: &str) -> PathBuf {
    folder.join(PICTURES).join(format!("{action}_{side}.webp"))
}

impl Database {
    pub fn add_pictures(&self, action: i64, shots: [Option<Arc<Shot>>; 2]) -> Result<(), Error> {
        for (side, shot) in ["before", "after"].into_iter().zip(shots) {
            let (Some(shot), path) = (shot, picture_file(&self.folder, action, side)) else {
                continue;
            };
            let size = shot.save(&self.folder.join(PICTURES), &path).map_err(at(&path))?;
            let sql = format!(
                "UPDATE actions SET screenshot_{side}_path = ?, bytes = bytes + ? WHERE id = ?"
            );
            let named = self.with(|db| {
                db.execute(&sql, params![path.to_string_lossy(), self.count(size as usize), action])
            });
            if !matches!(named, Ok(1)) {
                let _ = fs::remove_file(path);
            }
            named?;
        }
        Ok(())
    }
}
