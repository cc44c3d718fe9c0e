//! A caller's own folder, which is all that a path from that caller can name.

use std::{
    fs,
    io::ErrorKind,
    path::{Component, Path, PathBuf},
};

use crate::{DataDir, Error, at, make_private_folder, writing::UNFINISHED};

/// The errors that a name is to blame for, and not the disk.
const BAD_NAMES: [ErrorKind; 4] = [
    ErrorKind::AlreadyExists,
    ErrorKind::NotADirectory,
    ErrorKind::InvalidFilename,
    ErrorKind::InvalidInput,
];

#[derive(Clone, Debug)]
pub struct Files {
    folder: PathBuf,
    /// Further folders that may be read and written.
    roots: Vec<PathBuf>,
    /// A folder that may only be read, and not its hidden files or the data folder.
    read_only: Option<PathBuf>,
    data_dir: PathBuf,
    /// The most bytes that one file may hold.
    pub largest: u64,
}

impl DataDir {
    /// The files of a tenant, or of the operator.
    pub fn files(&self, tenant: Option<&str>, roots: &[PathBuf], largest: u64) -> Files {
        let name = tenant.map_or("operator".to_owned(), |tenant| {
            // Capitals too, since some disks do not tell them from small letters.
            let encoded = tenant.bytes().map(|byte| match byte {
                b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_' | b'.' | b'@' => {
                    char::from(byte).to_string()
                }
                other => format!("%{other:02x}"),
            });
            format!("tenant-{}", encoded.collect::<String>())
        });
        let roots = roots.iter().filter_map(|root| root.canonicalize().ok()).collect();
        Files {
            folder: self.0.join("files").join(name),
            roots,
            read_only: None,
            data_dir: self.0.clone(),
            largest,
        }
    }
}

impl Files {
    pub fn also_reading(self, folder: Option<PathBuf>) -> Self {
        Self { read_only: folder.filter(|folder| folder.parent().is_some()), ..self }
    }

    fn may_read(&self, path: &Path) -> bool {
        let is_hidden = |part: Component| part.as_os_str().as_encoded_bytes().starts_with(b".");
        let inside = self.read_only.as_ref().and_then(|folder| path.strip_prefix(folder).ok());
        self.owns(path)
            || (!path.starts_with(&self.data_dir)
                && inside.is_some_and(|it| !it.components().any(is_hidden)))
    }

    /// Whether the caller may write there.
    pub fn owns(&self, path: &Path) -> bool {
        path.starts_with(&self.folder)
            || (!path.starts_with(&self.data_dir)
                && self.roots.iter().any(|root| path.starts_with(root)))
    }

    /// The file that `name` stands for. One outside the caller's folders does not exist.
    pub fn existing(&self, name: &str) -> Result<PathBuf, Error> {
        let folders = [&self.folder].into_iter().chain(&self.roots).chain(&self.read_only);
        folders
            .filter_map(|folder| folder.join(name).canonicalize().ok())
            .find(|path| path.is_file() && self.may_read(path))
            .ok_or_else(|| self.missing(name))
    }

    fn missing(&self, name: &str) -> Error {
        Error::NoSuchFile { name: name.to_owned(), folder: self.folder.clone() }
    }

    /// Makes the folder that `name` stands for. An absolute path outside the allowed folders is
    /// taken as one inside the caller's own.
    pub fn folder(&self, name: &str) -> Result<PathBuf, Error> {
        let outside = || Error::Outside { name: name.to_owned(), folder: self.folder.clone() };
        let asked = Path::new(name);
        if asked.components().any(|part| part == Component::ParentDir) {
            return Err(outside());
        }
        let path = match self.owns(asked) {
            true => asked.to_owned(),
            false => self.folder.join(name.trim_start_matches('/')),
        };
        make_private_folder(&self.folder)?;
        // A link on the way may lead out, and nothing is to be made there.
        let deepest = path.ancestors().find_map(|folder| folder.canonicalize().ok());
        deepest.filter(|it| self.owns(it)).ok_or_else(outside)?;
        make_private_folder(&path).map_err(|error| match &error {
            Error::Io { cause, .. } if BAD_NAMES.contains(&cause.kind()) => {
                Error::BadName(name.chars().take(200).collect())
            }
            _ => error,
        })?;
        path.canonicalize().map_err(at(&path))
    }

    /// The file of this name in the caller's own folder, and nowhere else.
    pub fn own(&self, name: &str) -> Result<PathBuf, Error> {
        self.clone().own_folder_only().existing(name)
    }

    pub fn own_folder_only(self) -> Self {
        Self { roots: Vec::new(), read_only: None, ..self }
    }

    pub fn remove(&self, name: &str) -> Result<(), Error> {
        let path = self.own(name)?;
        fs::remove_file(&path).map_err(|cause| match cause.kind() {
            // A node that shares the folder was quicker.
            ErrorKind::NotFound => self.missing(name),
            _ => at(&path)(cause),
        })
    }

    /// Where the file of this name goes. Its folder is made.
    pub fn place(&self, name: &str) -> Result<PathBuf, Error> {
        let (folder, file) = name.rsplit_once('/').unwrap_or(("", name));
        let path = self.folder(folder)?.join(file);
        let is_fit = (1..=255).contains(&file.len()) && !file.contains('\0') && !path.is_dir();
        is_fit.then_some(path).ok_or_else(|| Error::BadName(name.chars().take(200).collect()))
    }

    /// What `/files/` knows a path by, if it lies in the caller's own folder.
    pub fn name_of(&self, path: &Path) -> Option<String> {
        Some(path.strip_prefix(&self.folder).ok()?.to_string_lossy().into_owned())
    }

    /// The names and sizes of the caller's own files, in order.
    pub fn list(&self) -> Vec<(String, u64)> {
        let entries = walkdir::WalkDir::new(&self.folder).sort_by_file_name().into_iter();
        let entries =
            entries.filter_entry(|it| !it.file_name().to_string_lossy().starts_with(UNFINISHED));
        let files = entries.flatten().filter(|entry| entry.file_type().is_file());
        files.filter_map(|it| Some((self.name_of(it.path())?, it.metadata().ok()?.len()))).collect()
    }
}
