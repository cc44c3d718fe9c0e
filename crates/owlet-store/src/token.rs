//! The static token, generated on first use.

use std::{fs, io::Write, path::PathBuf};

use tempfile::NamedTempFile;

use crate::{DataDir, Error, at, new_id};

impl DataDir {
    pub fn token_file(&self) -> PathBuf {
        self.0.join("token")
    }

    pub fn token(&self) -> Result<String, Error> {
        let path = self.token_file();
        if !path.exists() {
            // A temporary file has mode 0600. If another server wins the race, its token stands.
            let mut file = NamedTempFile::new_in(&self.0).map_err(at(&self.0))?;
            writeln!(file, "{}", new_id("owl")).map_err(at(&path))?;
            file.as_file().sync_all().map_err(at(&path))?;
            let _ = file.persist_noclobber(&path);
        }
        let bytes = fs::read(&path).map_err(at(&path))?;
        let text = String::from_utf8_lossy(&bytes);
        let token = text.trim_start_matches('\u{feff}').trim();
        if token.is_empty() || !token.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(Error::BadToken(path));
        }
        Ok(token.to_owned())
    }
}
