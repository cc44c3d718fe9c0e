//! What is known of a context's tabs, frames and requests.

use std::{collections::HashMap, sync::Arc, time::Duration};

use owlet_cdp::Session;
use owlmark::{Handles, NodeId};
use parking_lot::Mutex;
use tokio::time::Instant;

use super::{
    Emulation, PopupPolicy,
    console::Console,
    dialogs::Dialogs,
    downloads::Downloads,
    freeze::Skipped,
    happenings::Told,
    network_log::NetworkLog,
    profile::Stored,
    recovery::Checkpoint,
    rules::Rules,
    storage::Storage,
    webmcp::{PageTool, ToolReply},
    workers::Worker,
};

/// A point in the order of a context's events.
pub(crate) type Moment = u64;

#[derive(Default)]
pub(crate) struct State {
    pub is_handed_out: bool,
    pub closed: bool,
    /// Counts events.
    pub now: Moment,
    /// Oldest first.
    pub tabs: Vec<Tab>,
    pub active: String,
    /// How many hidden tabs have been asked for and not yet named.
    pub hidden_opening: usize,
    pub workers: Vec<Worker>,
    /// Under a lock of its own, so that a long render does not hold up events.
    pub handles: Arc<Mutex<Handles>>,
    pub emulation: Emulation,
    pub popup_policy: PopupPolicy,
    pub blocked_popups: Vec<(Moment, String)>,
    pub dialogs: Dialogs,
    pub downloads: Downloads,
    pub clipboard: String,
    pub console: Console,
    pub network: NetworkLog,
    pub rules: Rules,
    pub storage: Storage,
    pub stored: Stored,
    pub checkpoint: Checkpoint,
    pub is_restoring: bool,
    pub is_stepped: bool,
    /// How many are holding a step-mode context's pages running.
    pub runners: usize,
    pub skipped: Skipped,
    pub told: Told,
    /// Set while the screen is being cast.
    pub cast_quality: Option<u8>,
    /// What has been typed into password fields, or named as secret. Oldest first.
    pub secrets: Vec<String>,
    /// The caller has yet to be told that the context, or a tab, was brought back.
    pub recovered: bool,
}

impl State {
    pub fn tick(&mut self) -> Moment {
        self.now += 1;
        self.now
    }

    /// The tabs that the caller knows of.
    pub fn shown_tabs(&self) -> impl DoubleEndedIterator<Item = &Tab> {
        self.tabs.iter().filter(|tab| !tab.is_hidden)
    }

    pub fn tab(&self, id: &str) -> Option<&Tab> {
        self.tabs.iter().find(|tab| tab.id == id)
    }

    pub fn tab_mut(&mut self, id: &str) -> Option<&mut Tab> {
        self.tabs.iter_mut().find(|tab| tab.id == id)
    }
}

pub(crate) struct Tab {
    /// The target's id, which is also its main frame's.
    pub id: String,
    pub session: Session,
    pub opener: Option<String>,
    pub opened_at: Moment,
    /// What callers know it by, also after a recovery.
    pub number: Moment,
    /// Owlet opened it for its own work.
    pub is_hidden: bool,
    /// It is known to be one that Owlet asked for.
    pub is_claimed: bool,
    /// Each of its requests is answered with an empty page.
    pub is_offline: bool,
    pub crashed: bool,
    /// The URL that it showed before a crash, and loads when it is next used.
    pub owed: Option<String>,
    pub title: String,
    /// Parents before children; the main frame is first.
    pub frames: Vec<Frame>,
    /// The frame in which selectors and scripts run, if not the main one.
    pub current_frame: Option<String>,
    pub requests: HashMap<String, Request>,
    pub last_request_event: Instant,
    /// When a script or style sheet last arrived.
    pub asset_loaded_at: Moment,
    /// When the page last asked for a new window, and for which URL.
    pub window_asked: Option<(Moment, String)>,
    pub interrupted: Option<Interrupted>,
    pub script_stopped_at: Moment,
    /// The sessions that have yet to answer the watchdog.
    pub pinged: std::collections::HashSet<String>,
    pub file_chooser: Option<FileChooser>,
    /// The modifier keys that are down, as CDP's bits.
    pub modifiers: i64,
    /// When a secret was last typed where it can be seen.
    pub secret_shown_at: Moment,
    /// What a native drag carries, once the browser has handed it over.
    pub drag: Option<serde_json::Value>,
    /// What the last observation asked for and showed, for deltas.
    pub last_view: Option<(String, String)>,
    /// The latest answers of the page's WebMCP tools.
    pub tool_replies: Vec<ToolReply>,
}

impl Tab {
    pub fn frame(&self, id: &str) -> Option<&Frame> {
        self.frames.iter().find(|frame| frame.id == id)
    }

    pub fn frame_mut(&mut self, id: &str) -> Option<&mut Frame> {
        self.frames.iter_mut().find(|frame| frame.id == id)
    }

    pub fn url(&self) -> String {
        self.owed.as_ref().or(self.frame(&self.id).map(|it| &it.url)).cloned().unwrap_or_default()
    }

    pub fn world_of(&self, node: NodeId) -> Option<World> {
        self.worlds().find(|world| world.document == node.document()).cloned()
    }

    /// Its own, then those of its frames in other processes.
    pub fn sessions(&self) -> Vec<Session> {
        let mut sessions = vec![self.session.clone()];
        for world in self.worlds() {
            if sessions.iter().all(|known| known.id() != world.session.id()) {
                sessions.push(world.session.clone());
            }
        }
        sessions
    }

    pub fn worlds(&self) -> impl Iterator<Item = &World> {
        self.frames.iter().filter_map(|frame| frame.probe.as_ref())
    }
}

#[derive(Clone, Default)]
pub(crate) struct Frame {
    pub id: String,
    pub parent: Option<String>,
    /// Its element in the parent's document, once that has been looked up.
    pub owner: Option<NodeId>,
    pub url: String,
    pub name: String,
    pub probe: Option<World>,
    /// The unique id of the page's own world.
    pub main_world: Option<String>,
    pub navigation: Option<Navigation>,
    pub committed_at: Moment,
    /// When its URL last changed within the document.
    pub moved_at: Moment,
    pub parsed: Option<Instant>,
    pub loaded: bool,
    /// Whether something has already waited for this document's start-up work.
    pub started_up: bool,
    pub was_seen: bool,
    pub response: Option<Response>,
    /// Why the document could not be fetched.
    pub failure: Option<String>,
    pub shows_error: bool,
    pub tools: Vec<Arc<PageTool>>,
}

/// An action that goes on once a dialog is answered.
pub(crate) struct Interrupted {
    pub began: Moment,
    pub worlds: Vec<World>,
}

/// The last file chooser that the page opened.
#[derive(Clone)]
pub(crate) struct FileChooser {
    pub at: Moment,
    pub session: Session,
    pub frame: String,
    pub backend_node: i64,
    pub takes_many: bool,
}

impl FileChooser {
    pub fn id(&self) -> String {
        format!("fc_{}", self.at)
    }
}

/// A navigation that has not yet replaced the document.
#[derive(Clone, Copy)]
pub(crate) struct Navigation {
    pub at: Moment,
    /// False while the page has only asked for it, which may come to nothing.
    pub started: bool,
    pub answered: bool,
}

#[derive(Clone)]
pub(crate) struct Response {
    pub loader: String,
    pub status: u16,
    pub status_text: String,
    pub answers_post: bool,
}

pub(crate) struct Request {
    pub at: Moment,
    pub began: Instant,
    pub is_post: bool,
    /// Kept only for documents.
    pub url: String,
    pub frame: String,
    pub loader: String,
    /// Chromium's resource type.
    pub kind: String,
}

impl Request {
    /// An image can be a control's only size, but most are not worth waiting for.
    pub const IMAGE_PATIENCE: Duration = Duration::from_millis(120);

    /// How long it is waited for, apart from what the hook tracks.
    pub fn patience(&self) -> Duration {
        match self.kind.as_str() {
            "Image" => Self::IMAGE_PATIENCE,
            _ if self.is_asset() => Duration::from_secs(3),
            _ => Duration::ZERO,
        }
    }

    /// Scripts and style sheets, which a page loads in ways that the hook cannot see.
    pub fn is_asset(&self) -> bool {
        matches!(self.kind.as_str(), "Script" | "Stylesheet")
    }
}

/// The probe in one document.
#[derive(Clone)]
pub(crate) struct World {
    pub session: Session,
    pub frame: String,
    pub context_id: i64,
    pub unique_id: String,
    pub document: u64,
}
