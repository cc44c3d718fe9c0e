//! What can go wrong. Each message tells an agent what to do next.

use std::path::PathBuf;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "no browser was found; install Debian's chromium-headless-shell or Chrome, run \
         `owlet install-browser`, or set OWL_BROWSER_PATH"
    )]
    NoBrowser,
    #[error("OWL_BROWSER_PATH is {0}, which is not a program; point it at Chromium, or unset it")]
    BadBrowserPath(PathBuf),
    #[error("could not download a browser ({0}); install Chromium or Chrome instead")]
    Download(String),
    #[error(
        "Chromium's sandbox cannot start here. Allow unprivileged user namespaces (in a container, \
         with `--security-opt seccomp=docker/seccomp.json`), or install Debian's chromium-sandbox. For \
         trusted pages only, OWL_BROWSER_SANDBOX=off does without it. Chromium said: {0}"
    )]
    Sandbox(String),
    #[error("{program} did not start: {why}; run `owlet doctor`, or set OWL_BROWSER_PATH")]
    Launch { program: PathBuf, why: String },
    #[error("cannot use the temporary folder: {0}; make room there, or set TMPDIR")]
    Scratch(std::io::Error),
    #[error("cannot open a port for the context's traffic: {0}; close some contexts")]
    Egress(std::io::Error),
    #[error("{0}; observe the page before you repeat an action, which may have happened")]
    Protocol(#[from] owlet_cdp::Error),
    #[error("the context was closed; create a new one")]
    Closed,
    #[error("the tab was closed; call browser_get_tabs to see what is open")]
    TabClosed,
    #[error(
        "the page crashed, or was ended for hanging or for passing OWL_MAX_PAGE_MEMORY_MB; the \
         next call reloads it, unless you navigate elsewhere"
    )]
    Crashed,
    #[error("the page went to another document during the call; call browser_observe")]
    DocumentGone,
    #[error("the page is still waiting for its server; try again, or navigate elsewhere")]
    StillLoading,
    #[error("the page is waiting on {0}; answer it with browser_handle_dialog")]
    DialogOpen(String),
    #[error("a script of Owlet's failed in this page ({0}); try again, or use browser_evaluate")]
    Script(String),
    #[error(
        "the page nests its elements too deeply to be walked; use browser_extract_text or browser_get_html"
    )]
    TooDeep,
    #[error("the script ran for seconds without yielding and was stopped; split up its work")]
    ScriptStopped,

    #[error("could not load {url}: {why}")]
    Navigation { url: String, why: String },
    #[error("{url} did not {goal} in {ms} ms; raise timeout, or observe what has loaded")]
    NavigationTimeout { url: String, goal: &'static str, ms: u128 },
    #[error("the download did not complete: {0}")]
    Transfer(String),
    #[error("there is no page to go {0} to in this tab's history")]
    NoHistory(&'static str),
    #[error("{what} did not happen within {ms} ms; raise timeout, or observe the page")]
    WaitTimeout { what: String, ms: u128 },

    #[error("STALE_HANDLE: {target} {why}; call browser_observe for fresh handles")]
    Stale { target: String, why: String },
    #[error("{target} {why}; call browser_observe to see what is there")]
    NotFound { target: String, why: String },
    #[error("{target} is not a valid selector: {why}")]
    InvalidSelector { target: String, why: String },
    #[error("{target} {why}; do what reveals it first")]
    NotVisible { target: String, why: String },
    #[error("{target} {why}")]
    NotInteractable { target: String, why: String },
    #[error("{target} is covered by {cover}; dismiss that first")]
    Covered { target: String, cover: String },
    #[error("{target} {why}")]
    Rejected { target: String, why: String },
    #[error("{target} {why}")]
    PartlyTyped { target: String, why: String },
    #[error("{target} {why}")]
    NoSuchOption { target: String, why: String },
    #[error("there is no {what} {id:?}; {hint}")]
    Unknown { what: &'static str, id: String, hint: &'static str },
    #[error("{0}")]
    Invalid(String),
    #[error(transparent)]
    Url(#[from] owlet_net::UrlError),
    #[error(transparent)]
    Store(#[from] owlet_store::Error),
}

impl Error {
    /// The selector or the URL that the failure is about, under that name.
    pub fn subject(&self) -> Option<(&'static str, &str)> {
        match self {
            Self::Navigation { url, .. } | Self::NavigationTimeout { url, .. } => {
                Some(("url", url))
            }
            Self::Stale { target, .. }
            | Self::NotFound { target, .. }
            | Self::InvalidSelector { target, .. }
            | Self::NotVisible { target, .. }
            | Self::NotInteractable { target, .. }
            | Self::Covered { target, .. }
            | Self::Rejected { target, .. }
            | Self::PartlyTyped { target, .. }
            | Self::NoSuchOption { target, .. } => Some(("selector", target)),
            _ => None,
        }
    }

    pub fn is_browser_gone(&self) -> bool {
        matches!(self, Self::Protocol(owlet_cdp::Error::Closed(_)))
    }

    /// Whether the same action might work a moment later.
    pub(crate) fn may_pass(&self) -> bool {
        matches!(self, Self::Covered { .. } | Self::NotVisible { .. })
    }
}
