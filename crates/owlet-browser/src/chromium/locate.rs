//! Finds a browser on this machine, or downloads one.

use std::path::{Path, PathBuf};

use chromiumoxide_fetcher::{
    BrowserFetcher, BrowserFetcherOptions, BrowserKind, BrowserVersion, Channel,
};

use crate::{Error, Result};

/// Best first. Debian's own file comes before its wrapper, which would add a shell process.
const INSTALLED: [&str; 9] = [
    "/usr/lib/chromium/chromium-headless-shell",
    "chromium-headless-shell",
    "chrome-headless-shell",
    "chromium",
    "google-chrome-stable",
    "google-chrome",
    "chromium-browser",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
];
/// In the downloads folder, a link to the program that was downloaded last.
const DOWNLOADED: &str = "current";

pub fn find_browser(configured: Option<&Path>, downloads: &Path) -> Result<PathBuf> {
    if let Some(path) = configured {
        return which::which(path).map_err(|_| Error::BadBrowserPath(path.to_owned()));
    }
    let installed = INSTALLED.iter().find_map(|name| which::which(name).ok());
    installed.or_else(|| downloads.join(DOWNLOADED).canonicalize().ok()).ok_or(Error::NoBrowser)
}

/// Downloads the stable headless shell of Chrome for Testing.
pub async fn download_browser(downloads: &Path) -> Result<PathBuf> {
    let failed = |cause: &dyn std::error::Error| Error::Download(cause.to_string());
    tokio::fs::create_dir_all(downloads).await.map_err(|cause| failed(&cause))?;
    let options = BrowserFetcherOptions::builder()
        .with_path(downloads)
        .with_kind(BrowserKind::ChromeHeadlessShell)
        .with_version(BrowserVersion::Channel(Channel::Stable))
        .build()
        .map_err(|cause| failed(&cause))?;
    let fetched = BrowserFetcher::new(options).fetch().await.map_err(|cause| failed(&cause))?;
    let link = downloads.join(DOWNLOADED);
    let _ = tokio::fs::remove_file(&link).await;
    tokio::fs::symlink(&fetched.executable_path, link).await.map_err(|cause| failed(&cause))?;
    Ok(fetched.executable_path)
}
