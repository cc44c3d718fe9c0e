//! Drives Chromium. Nothing above this crate sends a DevTools command.
//!
//! A [`Browser`] hands out [`Context`]s from a warm pool. A context keeps what the browser has
//! reported about its tabs; a [`Page`] is its active tab, with a method for each thing to do there.

mod chromium;
mod context;
mod error;
mod page;
mod pool;
mod scripts;
mod selector;
mod usage;

pub use chromium::{LOG_TARGET, Launch, Memory, download_browser, find_browser};
pub use context::{
    Context, Dialog, DialogAction, DialogKind, Download, DownloadStatus, Emulation, PDF_COMMAND,
    PopupPolicy, TabInfo, run_pdf_command,
};
pub use error::{Error, Result};
pub use page::*;
pub use pool::Browser;
pub use selector::Selector;
pub use usage::{InUse, Usage};
