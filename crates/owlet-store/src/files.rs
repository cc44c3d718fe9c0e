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
    /// A folder that may only be read.
    read_only: Option<PathBuf>,
}

impl DataDir {
    /// The files of a tenant, or of the operator.
    pub fn files(&self, tenant: Option<&str>, roots: &[PathBuf]) -> Files {
        let name = tenant.map_or("operator".to_owned(), |tenant| {
            let encoded: String = url::form_urlencoded::byte_serialize(tenant.as_bytes()).collect();
            format!("tenant-{encoded}")
        });
        let roots = roots.iter().filter_map(|root| root.canonicalize().ok()).collect();
        Files { folder: self.0.join("files").join(name), roots, read_only: None }
    }
}

impl Files {
    pub fn also_reading(self, folder: Option<PathBuf>) -> Self {
        Self { read_only: folder, ..self }
    }

    /// The file that `name` stands for. One outside the caller's folders does not exist.
    pub fn existing(&self, name: &str) -> Result<PathBuf, Error> {
        let folders = || [&self.folder].into_iter().chain(&self.roots).chain(&self.read_only);
        folders()
            .filter_map(|folder| folder.join(name).canonicalize().ok())
            .find(|path| path.is_file() && folders().any(|folder| path.starts_with(folder)))
            .ok_or_else(|| Error::NoSuchFile { name: name.to_owned(), folder: self.folder.clone() })
    }

    /// Makes the folder that `name` stands for. An absolute path outside the allowed folders is
    /// taken as one inside the caller's own.
    pub fn folder(&self, name: &str) -> Result<PathBuf, Error> {
        let outside = || Error::Outside { name: name.to_owned(), folder: self.folder.clone() };
        let is_allowed = |path: &Path| {
            self.roots.iter().chain([&self.folder]).any(|folder| path.starts_with(folder))
        };
        let asked = Path::new(name);
        if asked.components().any(|part| part == Component::ParentDir) {
            return Err(outside());
        }
        let path = match is_allowed(asked) {
            true => asked.to_owned(),
            false => self.folder.join(name.trim_start_matches('/')),
        };
        make_private_folder(&path)?;
        Some(path.canonicalize().map_err(at(&path))?)
            .filter(|it| is_allowed(it))
            .ok_or_else(outside)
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
