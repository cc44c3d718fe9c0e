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

use base64::prelude::*;
pub use chromium::{LOG_TARGET, Launch, Memory, download_browser, find_browser};
pub use context::{
    BlockerStats, Body, ConsoleEntry, ConsoleLevel, Context, Dialog, DialogAction, DialogKind,
    Download, DownloadStatus, Emulation, Exchange, Headers, HiddenTab, PDF_COMMAND, PageEvent,
    PageTool, PopupPolicy, Rule, RuleAction, Running, Screen, TabInfo, run_pdf_command,
};
pub use error::{Error, Result};
use owlet_cdp::protocol::io::ReadReturns;
pub use page::*;
pub use pool::Browser;
pub use selector::Selector;
pub use usage::{InUse, Usage};

/// The start of a text, so that a page cannot fill the server's memory.
fn clipped(mut text: String, most_bytes: usize) -> String {
    if text.len() > most_bytes {
        text.truncate(text.floor_char_boundary(most_bytes));
        text.push('…');
        text.shrink_to_fit();
    }
    text
}

/// A piece of one of the browser's streams.
fn bytes_of(piece: &ReadReturns) -> Result<Vec<u8>> {
    let unreadable = |cause: base64::DecodeError| owlet_cdp::Error::Unreadable {
        method: "IO.read".to_owned(),
        cause: cause.to_string(),
    };
    match piece.base64_encoded {
        Some(true) => Ok(BASE64_STANDARD.decode(&piece.data).map_err(unreadable)?),
        _ => Ok(piece.data.clone().into_bytes()),
    }
}
