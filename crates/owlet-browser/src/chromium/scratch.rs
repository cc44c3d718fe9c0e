//! Temporary folders: one for the server, and inside it one for each browser and context.

use std::{
    fs::{self, File, Permissions},
    io,
    os::unix::fs::{MetadataExt, PermissionsExt, chown},
    path::Path,
};

use nix::unistd::Uid;
use tempfile::TempDir;

pub(crate) const NOBODY: u32 = 65534;
const PREFIX: &str = "owlet-";
/// Made once the folder is locked. A folder that has it and is not locked has lost its server.
const MARK: &str = "in-use";

pub(crate) struct Root {
    folder: TempDir,
    _lock: File,
}

impl Root {
    /// Also removes what killed servers have left.
    pub fn new() -> io::Result<Self> {
        for entry in fs::read_dir(std::env::temp_dir())?.flatten() {
            let _ = remove_if_abandoned(&entry);
        }
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir()?;
        // The browser's user passes through, and cannot list it.
        fs::set_permissions(folder.path(), Permissions::from_mode(0o711))?;
        let lock = File::open(folder.path())?;
        lock.lock()?;
        File::create(folder.path().join(MARK))?;
        Ok(Self { folder, _lock: lock })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// A folder that the browser's user may write to.
    pub fn folder(&self) -> io::Result<TempDir> {
        let mut builder = tempfile::Builder::new();
        let folder = builder
            .prefix("")
            .permissions(Permissions::from_mode(0o700))
            .tempdir_in(self.path())?;
        hand_over(folder.path())?;
        Ok(folder)
    }
}

fn remove_if_abandoned(entry: &fs::DirEntry) -> io::Result<()> {
    if !entry.file_name().to_string_lossy().starts_with(PREFIX) {
        return Ok(());
    }
    let (path, about) = (entry.path(), entry.metadata()?);
    if about.is_dir() && about.uid() == Uid::effective().as_raw() && path.join(MARK).exists() {
        File::open(&path)?.try_lock()?;
        fs::remove_dir_all(path)?;
    }
    Ok(())
}

/// Makes a file the browser's.
pub(crate) fn hand_over(path: &Path) -> io::Result<()> {
    if Uid::effective().is_root() { chown(path, Some(NOBODY), Some(NOBODY)) } else { Ok(()) }
}
