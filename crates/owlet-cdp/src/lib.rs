//! A DevTools connection over Chromium's pipe, with flat sessions.
//!
//! Events are handed to their listener before any later reply is delivered. So once a command has
//! been answered, everything that its session reported earlier has been seen.

mod connection;
mod message;

pub use chromiumoxide_cdp::cdp::{browser_protocol as protocol, js_protocol};
pub use chromiumoxide_types::Command;
pub use connection::{Connection, Session};
pub use message::{Event, mend_surrogates};

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("the browser stopped during {0}")]
    Closed(String),
    #[error("the page closed during {0}")]
    Detached(String),
    #[error("the browser did not answer {0} in time")]
    Timeout(String),
    #[error("{method}: {message}")]
    Refused { method: String, message: String },
    #[error("could not read the browser's answer to {method}: {cause}")]
    Unreadable { method: String, cause: String },
}
