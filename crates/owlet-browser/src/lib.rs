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

pub use chromium::{Launch, download_browser, find_browser};
pub use context::{
    Context, Dialog, DialogAction, DialogKind, Download, DownloadStatus, Emulation, PDF_COMMAND,
    PopupPolicy, TabInfo, pdf_as_html,
};
pub use error::{Error, Result};
pub use page::*;
pub use pool::Browser;
pub use selector::Selector;
