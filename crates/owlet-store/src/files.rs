//! A caller's own folder, which is all that a path from that caller can name.

use std::{
    fs::{self, File, OpenOptions},
    io,
    os::unix::fs::OpenOptionsExt,
    path::{Component, Path, PathBuf},
};

use crate::{DataDir, Error, at, make_private_folder};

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
            let encoded: String = url::form_urlencoded::byte_serialize(tenant.as_bytes()).collect();
            format!("tenant-{encoded}")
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

    fn owns(&self, path: &Path) -> bool {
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
            .ok_or_else(|| Error::NoSuchFile { name: name.to_owned(), folder: self.folder.clone() })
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
        make_private_folder(&path)?;
        path.canonicalize().map_err(at(&path))
    }

    /// Moves `source` into `folder` under a safe form of `name`, never over another file.
    pub fn keep(source: &Path, folder: &Path, name: &str) -> Result<PathBuf, Error> {
        let safe = sanitize_filename::sanitize(name);
        let safe = Some(safe.trim_start_matches('.')).filter(|it| !it.is_empty()).unwrap_or("file");
        let (stem, ending) = safe.split_at(safe.find('.').unwrap_or(safe.len()));
        let mut path = folder.join(safe);
        let mut copies = 0;
        let mut file = loop {
            match OpenOptions::new().write(true).create_new(true).mode(0o600).open(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => copies += 1,
                opened => break opened.map_err(at(&path))?,
            }
            path = folder.join(format!("{stem} ({copies}){ending}"));
        };
        io::copy(&mut File::open(source).map_err(at(source))?, &mut file).map_err(at(&path))?;
        fs::remove_file(source).map_err(at(source))?;
        Ok(path)
    }
}
