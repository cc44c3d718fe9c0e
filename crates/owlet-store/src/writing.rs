//! Writes a caller's files. Each appears whole or not at all, and only its owner can read it.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use serde::Serialize;
use tempfile::{NamedTempFile, TempPath};
use tokio::{fs::File, io::AsyncWriteExt};
use utoipa::ToSchema;

use crate::{Error, Files, at};

/// Begins the name of what is not, or not yet, one of the caller's files.
pub(crate) const UNFINISHED: &str = ".owlet-unfinished-";

/// A file that has been written.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Kept {
    /// Where it is on the server.
    pub path: String,
    /// Its name for `GET /files/<name>`, unless it lies in OWL_FILE_ROOTS.
    pub file: Option<String>,
    /// In bytes.
    pub size: u64,
}

/// A file that is being written. Dropping it leaves nothing.
pub struct Draft {
    files: Files,
    file: File,
    temporary: TempPath,
    path: PathBuf,
    replaces: bool,
    size: u64,
}

impl Files {
    /// Begins the file that the caller named, which replaces any of that name.
    pub fn draft(&self, name: &str) -> Result<Draft, Error> {
        self.draft_at(self.place(name)?, true)
    }

    /// Begins a file under a safe form of a name that a site chose. It never replaces another.
    pub fn draft_in(&self, folder: &str, suggested: &str) -> Result<Draft, Error> {
        let safe = sanitize_filename::sanitize(suggested);
        let safe = Some(safe.trim_start_matches('.')).filter(|it| !it.is_empty()).unwrap_or("file");
        // Its end holds the file's type, and a copy's number needs room.
        let safe = &safe[safe.ceil_char_boundary(safe.len().saturating_sub(240))..];
        self.draft_at(self.folder(folder)?.join(safe), false)
    }

    pub fn draft_at(&self, path: PathBuf, replaces: bool) -> Result<Draft, Error> {
        let folder = path.parent().unwrap_or(&path);
        let (file, temporary) =
            NamedTempFile::with_prefix_in(UNFINISHED, folder).map_err(at(folder))?.into_parts();
        Ok(Draft { files: self.clone(), file: file.into(), temporary, path, replaces, size: 0 })
    }

    /// A folder among the caller's files, which goes when it is dropped.
    pub fn temporary_folder(&self) -> Result<tempfile::TempDir, Error> {
        let parent = self.folder("uploads")?;
        tempfile::TempDir::with_prefix_in(UNFINISHED, &parent).map_err(at(&parent))
    }

    pub fn kept(&self, path: &Path, size: u64) -> Kept {
        Kept { path: path.display().to_string(), file: self.name_of(path), size }
    }

    /// Fails if a file of this size would be too large.
    pub fn admit(&self, size: u64) -> Result<(), Error> {
        if size > self.largest { Err(Error::TooLarge(self.largest >> 20)) } else { Ok(()) }
    }
}

impl Draft {
    pub async fn write(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.size += bytes.len() as u64;
        self.files.admit(self.size)?;
        self.file.write_all(bytes).await.map_err(at(&self.path))
    }

    pub async fn holding(mut self, bytes: &[u8]) -> Result<Kept, Error> {
        self.write(bytes).await?;
        self.keep().await
    }

    pub async fn copy_of(mut self, source: &Path) -> Result<Kept, Error> {
        self.size = tokio::fs::copy(source, &self.temporary).await.map_err(at(source))?;
        let private = std::os::unix::fs::PermissionsExt::from_mode(0o600);
        fs::set_permissions(&self.temporary, private).map_err(at(&self.path))?;
        self.keep().await
    }

    pub async fn keep(self) -> Result<Kept, Error> {
        let Self { files, mut file, mut temporary, path: wanted, replaces, size } = self;
        file.flush().await.map_err(at(&wanted))?;
        if replaces {
            // Or a power cut could leave neither the old file nor the new.
            file.sync_all().await.map_err(at(&wanted))?;
            temporary.persist(&wanted).map_err(|failed| at(&wanted)(failed.error))?;
            return Ok(files.kept(&wanted, size));
        }
        let name = wanted.file_name().unwrap_or_default().to_string_lossy();
        let (stem, ending) = name.split_at(name.find('.').unwrap_or(name.len()));
        let (mut path, mut copies) = (wanted.clone(), 0);
        loop {
            match temporary.persist_noclobber(&path) {
                Ok(()) => return Ok(files.kept(&path, size)),
                Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => {
                    temporary = taken.path
                }
                Err(failed) => return Err(at(&path)(failed.error)),
            }
            copies += 1;
            path.set_file_name(format!("{stem} ({copies}){ending}"));
        }
    }
}
