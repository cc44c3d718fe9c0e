//! What Owlet keeps on disk, all under one folder that only its owner can read.

mod canvas;
mod cookie;
mod files;
pub mod history;
mod ids;
mod import;
mod profile;
mod token;
mod writing;

use std::{
    fs::DirBuilder,
    io,
    os::unix::fs::DirBuilderExt,
    path::{Path, PathBuf},
};

pub use canvas::{Canvas, ImageFormat, Ink, Line, picture_size};
pub use cookie::Cookie;
pub use files::Files;
pub use ids::{name_node, new_id, new_owned_id, node_in, own_part_of, owned_id};
pub use import::{cookies_from, text_of};
pub use profile::{Fingerprint, Item, Origin, Profile};
pub use writing::{Draft, Kept};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot use {path}: {cause}; fix that, or set OWL_DATA_DIR to a writable folder")]
    Io { path: PathBuf, cause: io::Error },
    #[error("{0} does not hold a token (one line, no spaces); delete it to get a new one")]
    BadToken(PathBuf),
    #[error(
        "there is no file {name:?}; send it with PUT /files/<name>, put it in {folder}, or add its \
         folder to OWL_FILE_ROOTS"
    )]
    NoSuchFile { name: String, folder: PathBuf },
    #[error("{name:?} is outside {folder}; give a name inside it, or add to OWL_FILE_ROOTS")]
    Outside { name: String, folder: PathBuf },
    #[error("{0:?} cannot name a file here; it is empty, too long, or a folder's name")]
    BadName(String),
    #[error("the file is over {0} MB; raise OWL_MAX_FILE_MB")]
    TooLarge(u64),
    #[error("{name} cannot be used: {why}")]
    Unreadable { name: String, why: String },
    #[error("the history's database failed: {0}")]
    Database(#[from] rusqlite::Error),
    #[error("{0}. It was left as it is; delete it, or save under another name")]
    NotReplaced(Box<Error>),
}

fn at(path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |cause| Error::Io { path: path.to_owned(), cause }
}

fn make_private_folder(path: &Path) -> Result<(), Error> {
    DirBuilder::new().recursive(true).mode(0o700).create(path).map_err(at(path))
}

#[derive(Clone, Debug)]
pub struct DataDir(PathBuf);

impl DataDir {
    pub fn open(path: &Path) -> Result<Self, Error> {
        make_private_folder(path)?;
        path.canonicalize().map(Self).map_err(at(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Where a downloaded browser is kept.
    pub fn browsers(&self) -> PathBuf {
        self.0.join("browser")
    }
}

pub fn now_ms() -> u64 {
    let elapsed = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
    u64::try_from(elapsed.as_millis()).unwrap_or(u64::MAX)
}
