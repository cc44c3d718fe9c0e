//! What each event changes in a tab's frames and requests.

use owlet_cdp::Session;
use owlet_net::{Gate, without_password};
use serde::Deserialize;
use tokio::time::Instant;

use super::{
    Frame, Moment, Tab, World,
    state::{FileChooser, Navigation, Request, Response},
};
use crate::{
    page::load_failure::{explain, is_egress_failure},
    scripts,
};

pub(super) fn change_for(method: &str) -> Option<fn(&mut Update, Fields)> {
    Some(match method {
        "Page.frameAttached" => |it, e| it.attached(&e.frame_id, e.parent_frame_id),
        "Page.frameDetached" => |it, e| it.detached(&e),
        "Page.frameRequestedNavigation" | "Page.frameStartedNavigating" => {
            |it, e| it.navigating(&e)
        }
        "Page.frameNavigated" => |it, e| it.committed(e.frame),
        "Page.navigatedWithinDocument" => |it, e| it.moved(e),
        "Page.lifecycleEvent" => |it, e| it.progressed(&e),
        "Page.frameStoppedLoading" => |it, e| it.stopped(&e.frame_id),
        "Page.windowOpen" => |it, e| it.tab.window_asked = Some((it.now, e.url)),
        "Page.fileChooserOpened" => |it, e| it.chooser_opened(e),
        "Input.dragIntercepted" => |it, e| it.tab.drag = e.data,
        "Runtime.executionContextCreated" => |it, e| it.world_created(e.context),
        "Runtime.executionContextDestroyed" => {
            |it, e| it.forget(|world| world.unique_id == e.execution_context_unique_id)
        }
        "Runtime.executionContextsCleared" => |it, _| {
            let session = it.session.id();
            it.forget(|world| world.session.id() == session);
        },
        "Network.requestWillBeSent" => |it, e| it.requested(e),
        "Network.responseReceived" => |it, e| it.responded(e),
        "Network.loadingFinished" | "Network.loadingFailed" => |it, e| it.request_ended(e),
        "Inspector.targetCrashed" => |it, _| it.crashed(),
        "Inspector.targetReloadedAfterCrash" => |it, _| it.tab.crashed = false,
        _ => return None,
    })
}

/// One event's change to one tab.
pub(super) struct Update<'a> {
    pub tab: &'a mut Tab,
    pub handles: &'a parking_lot::Mutex<owlmark::Handles>,
    pub stored: &'a mut super::profile::Stored,
    pub session: &'a Session,
    pub now: Moment,
    pub gate: &'a Gate,
}

impl Update<'_> {
    fn crashed(&mut self) {
        let session = self.session.id();
        self.forget(|world| world.session.id() == session);
        if session == self.tab.session.id() {
            (self.tab.crashed, self.tab.owed) = (true, Some(self.tab.url()));
            self.tab.requests.clear();
            self.tab.frames.iter_mut().for_each(|frame| frame.navigation = None);
        }
    }

    pub fn attached(&mut self, id: &str, parent: Option<String>) {
        if self.tab.frame(id).is_none() {
            self.tab.frames.push(Frame { id: id.to_owned(), parent, ..Frame::default() });
        }
    }

    fn detached(&mut self, event: &Fields) {
        self.remove_children(&event.frame_id);
        // A swap only moves the frame to another process.
        if event.reason != "swap" {
            self.remove(&event.frame_id);
        }
    }

    fn remove(&mut self, id: &str) {
        self.forget(|world| world.frame == id);
        self.tab.frames.retain(|frame| frame.id != id);
        self.tab.requests.retain(|_, request| request.frame != id);
    }

    fn remove_children(&mut self, id: &str) {
        let mut gone = vec![id.to_owned()];
        for frame in &self.tab.frames {
            if frame.parent.as_ref().is_some_and(|parent| gone.contains(parent)) {
                gone.push(frame.id.clone());
            }
        }
        gone.iter().skip(1).for_each(|id| self.remove(id));
    }

    fn forget(&mut self, is_gone: impl Fn(&World) -> bool) {
        for frame in &mut self.tab.frames {
            if let Some(world) = frame.probe.take_if(|world| is_gone(world)) {
                self.handles.lock().forget_document(world.document);
            }
        }
    }

    fn world_created(&mut self, world: WorldFields) {
        let frame_id = world.aux_data.frame_id;
        let is_probe = world.name == scripts::PROBE_WORLD;
        if is_probe {
            self.forget(|old| old.frame == frame_id);
        }
        let Some(frame) = self.tab.frame_mut(&frame_id) else { return };
        if is_probe {
            frame.probe = Some(World {
                session: self.session.clone(),
                frame: frame_id,
                context_id: world.id,
                unique_id: world.unique_id,
                document: self.handles.lock().new_document(),
            });
        } else if world.aux_data.is_default {
            frame.main_world = Some(world.unique_id);
        }
    }

    fn chooser_opened(&mut self, event: Fields) {
        self.tab.file_chooser = Some(FileChooser {
            at: self.now,
            session: self.session.clone(),
            frame: event.frame_id,
            backend_node: event.backend_node_id,
            takes_many: event.mode == "selectMultiple",
        });
    }

    fn navigating(&mut self, event: &Fields) {
        let elsewhere = !matches!(event.disposition.as_str(), "" | "currentTab");
        if elsewhere && event.disposition != "download" {
            self.tab.window_asked = Some((self.now, event.url.clone()));
        }
        if elsewhere || event.navigation_type.to_lowercase().contains("samedocument") {
            return;
        }
        if let Some(frame) = self.tab.frame_mut(&event.frame_id) {
            // The page's request and the browser's start can arrive in either order.
            let started = !event.navigation_type.is_empty()
                || frame.navigation.is_some_and(|earlier| earlier.started);
            frame.navigation = Some(Navigation { at: self.now, started, answered: false });
        }
    }

    fn committed(&mut self, fields: FrameFields) {
        self.attached(&fields.id, fields.parent_id);
        self.remove_children(&fields.id);
        self.tab.requests.retain(|_, it| it.frame != fields.id || it.loader == fields.loader_id);
        if fields.id == self.tab.id {
            self.tab.title.clear();
            self.tab.interrupted = None;
            self.stored.note_visit(&fields.url);
            (self.tab.last_view, self.tab.current_frame, self.tab.owed) = (None, None, None);
        }
        let Some(frame) = self.tab.frame_mut(&fields.id) else { return };
        frame.shows_error = fields.unreachable_url.is_some();
        frame.url =
            without_password(&fields.unreachable_url.unwrap_or(fields.url + &fields.url_fragment));
        frame.name = fields.name;
        frame.tools.clear();
        frame.response.take_if(|response| response.loader != fields.loader_id);
        frame.committed_at = self.now;
        (frame.navigation, frame.parsed) = (None, None);
        (frame.loaded, frame.started_up, frame.was_seen) = (false, false, false);
    }

    fn moved(&mut self, event: Fields) {
        if let Some(frame) = self.tab.frame_mut(&event.frame_id) {
            (frame.url, frame.moved_at) = (without_password(&event.url), self.now);
            frame.navigation.take_if(|navigation| !navigation.started);
        }
    }

    fn progressed(&mut self, event: &Fields) {
        let Some(frame) = self.tab.frame_mut(&event.frame_id) else { return };
        if matches!(event.name.as_str(), "DOMContentLoaded" | "load") {
            frame.parsed.get_or_insert_with(Instant::now);
            frame.loaded |= event.name == "load";
        }
    }

    fn stopped(&mut self, id: &str) {
        let Some(frame) = self.tab.frame_mut(id) else { return };
        frame.navigation.take_if(|navigation| navigation.started);
        frame.parsed.get_or_insert_with(Instant::now);
        frame.loaded = true;
    }

    fn requested(&mut self, event: Fields) {
        // A worker's script reports its end to the worker, not to the page.
        if event.loader_id.is_empty() {
            return;
        }
        if event.r#type == "Document"
            && let Some(frame) = self.tab.frame_mut(&event.frame_id)
        {
            frame.navigation = Some(Navigation { at: self.now, started: true, answered: false });
            frame.failure = None;
        }
        let is_post = event.request.method != "GET";
        let url = if event.r#type == "Document" { event.request.url } else { String::new() };
        let Fields { frame_id: frame, loader_id: loader, r#type: kind, .. } = event;
        self.tab.last_request_event = Instant::now();
        let request =
            Request { at: self.now, began: Instant::now(), is_post, url, frame, loader, kind };
        self.tab.requests.insert(event.request_id, request);
    }

    fn responded(&mut self, event: Fields) {
        let answers_post = self.tab.requests.get(&event.request_id).is_none_or(|it| it.is_post);
        if event.r#type == "Document"
            && let Some(frame) = self.tab.frame_mut(&event.frame_id)
        {
            let ResponseFields { status, status_text } = event.response;
            frame.response =
                Some(Response { loader: event.loader_id, status, status_text, answers_post });
            frame.navigation.iter_mut().for_each(|navigation| navigation.answered = true);
        }
    }

    fn request_ended(&mut self, event: Fields) {
        let Some(request) = self.tab.requests.remove(&event.request_id) else { return };
        self.tab.last_request_event = Instant::now();
        if request.is_asset() {
            self.tab.asset_loaded_at = self.now;
        }
        if request.kind != "Document" || event.error_text.is_empty() {
            return;
        }
        let is_replaced =
            self.tab.requests.values().any(|it| it.kind == "Document" && it.frame == request.frame);
        if let Some(frame) = self.tab.frame_mut(&request.frame).filter(|_| !is_replaced) {
            // Any other failure goes on to commit an error page.
            if event.error_text == "net::ERR_ABORTED" {
                frame.navigation.take_if(|navigation| navigation.at <= request.at);
            }
            let cause =
                self.gate.failure(&request.url).filter(|_| is_egress_failure(&event.error_text));
            frame.failure =
                Some(cause.map_or_else(|| explain(&event.error_text), |it| it.to_string()));
        }
    }
}

/// The fields of the page and network events that matter here. Each event has only a few.
#[derive(Deserialize, Default)]
#[serde(rename_all = "camelCase", default)]
pub(super) struct Fields {
    frame_id: String,
    parent_frame_id: Option<String>,
    frame: FrameFields,
    loader_id: String,
    request_id: String,
    request: RequestFields,
    response: ResponseFields,
    context: WorldFields,
    execution_context_unique_id: String,
    url: String,
    name: String,
    r#type: String,
    reason: String,
    disposition: String,
    navigation_type: String,
    error_text: String,
    mode: String,
    backend_node_id: i64,
    data: Option<serde_json::Value>,
}

#[derive(Deserialize, Default)]
#[serde(rename_all = "camelCase", default)]
struct FrameFields {
    id: String,
    parent_id: Option<String>,
    loader_id: String,
    name: String,
    url: String,
    url_fragment: String,
    unreachable_url: Option<String>,
}

#[derive(Deserialize, Default)]
struct RequestFields {
    url: String,
    method: String,
}

#[derive(Deserialize, Default)]
#[serde(rename_all = "camelCase", default)]
struct ResponseFields {
    status: u16,
    status_text: String,
}

#[derive(Deserialize, Default)]
#[serde(rename_all = "camelCase", default)]
struct WorldFields {
    id: i64,
    unique_id: String,
    name: String,
    aux_data: WorldKind,
}

#[derive(Deserialize, Default)]
#[serde(rename_all = "camelCase", default)]
struct WorldKind {
    is_default: bool,
    frame_id: String,
}
