//! What pages print, throw, and are warned of.

use std::collections::VecDeque;

use owlet_cdp::{Event, Session, js_protocol::runtime};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::Context;
use crate::clipped;

const KEPT: usize = 5000;
const LONGEST_MESSAGE: usize = 10_000;
const MOST_BYTES: usize = 4 << 20;

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum ConsoleLevel {
    Verbose,
    Debug,
    Info,
    Warn,
    Error,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ConsoleEntry {
    pub level: ConsoleLevel,
    pub message: String,
    /// The script or resource, if known.
    pub source: String,
    pub line: Option<u64>,
    /// Milliseconds since 1970.
    pub timestamp: u64,
}

#[derive(Default)]
pub(crate) struct Console {
    entries: VecDeque<ConsoleEntry>,
    bytes: usize,
}

impl ConsoleEntry {
    fn size(&self) -> usize {
        self.message.len() + self.source.len()
    }
}

/// Has a session report its worlds, messages and exceptions.
pub(super) fn enable_runtime(session: &Session) {
    session.tell(runtime::EnableParams::default());
    // An entry needs one frame. By default 200 are taken for every error, even one that is caught,
    // which can double the time that a large script takes to start.
    session.tell(runtime::SetMaxCallStackSizeToCaptureParams::new(1));
}

impl Context {
    pub(super) fn on_console(&self, tab: &str, event: &Event) {
        let Some(params) = event.parse::<Value>() else { return };
        let (details, entry) = (&params["exceptionDetails"], &params["entry"]);
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let (kind, message, place) = match event.method {
            // The worker has reported that itself.
            "Log.entryAdded" if entry["source"] == "worker" => return,
            "Log.entryAdded" => (text(&entry["level"]), text(&entry["text"]), entry),
            "Runtime.exceptionThrown" => {
                let thrown = format!("{} {}", text(&details["text"]), shown(&details["exception"]));
                ("error".to_owned(), thrown, details)
            }
            _ => {
                let args = params["args"].as_array().map_or_default(Vec::as_slice);
                (text(&params["type"]), printed(args), &params["stackTrace"]["callFrames"][0])
            }
        };
        let level = match kind.as_str() {
            "error" | "assert" => ConsoleLevel::Error,
            "warning" => ConsoleLevel::Warn,
            "debug" => ConsoleLevel::Debug,
            "verbose" => ConsoleLevel::Verbose,
            "clear" | "endGroup" => return,
            _ => ConsoleLevel::Info,
        };
        let entry = ConsoleEntry {
            level,
            message: clipped(message, LONGEST_MESSAGE),
            source: clipped(text(&place["url"]), 500),
            line: place["lineNumber"].as_u64().map(|line| line + 1),
            timestamp: params["timestamp"]
                .as_f64()
                .or(entry["timestamp"].as_f64())
                .unwrap_or_default() as u64,
        };
        let mut state = self.state.lock();
        if state.tab(tab).is_none_or(|tab| !tab.is_hidden) {
            let Console { entries, bytes } = &mut state.console;
            *bytes += entry.size();
            entries.push_back(entry);
            while entries.len() > KEPT || *bytes > MOST_BYTES {
                *bytes -= entries.pop_front().map_or(0, |oldest| oldest.size());
            }
        }
    }

    /// Oldest first.
    pub fn console(&self, fits: impl Fn(&ConsoleEntry) -> bool) -> Vec<ConsoleEntry> {
        self.read(|state| state.console.entries.iter().filter(|it| fits(it)).cloned().collect())
    }

    pub fn clear_console(&self) {
        self.state.lock().console = Console::default();
    }
}

/// The arguments of a console call, with the first one's `%s` and the like filled in.
fn printed(args: &[Value]) -> String {
    let mut rest = args.iter();
    let Some(first) = rest.next() else { return String::new() };
    let (template, mut line) = (shown(first), String::new());
    let mut letters = template.chars().peekable();
    while let Some(letter) = letters.next() {
        let is_slot = letter == '%' && first["type"] == "string" && rest.len() > 0;
        match letters.next_if(|next| is_slot && "sdifoOc".contains(*next)) {
            None => line.push(letter),
            Some('c') => drop(rest.next()),
            Some(_) => line.extend(rest.next().map(shown)),
        }
    }
    [line].into_iter().chain(rest.map(shown)).collect::<Vec<_>>().join(" ")
}

/// A remote object as a console would show it, one level deep.
fn shown(object: &Value) -> String {
    let is_array = object["subtype"] == "array";
    if let Some(properties) = object["preview"]["properties"].as_array()
        && (is_array || object["subtype"].is_null())
    {
        let part = |it: &Value| {
            let value = it["value"].as_str().unwrap_or_default();
            let value =
                if it["type"] == "string" { format!("{value:?}") } else { value.to_owned() };
            if is_array {
                value
            } else {
                format!("{}: {value}", it["name"].as_str().unwrap_or_default())
            }
        };
        let more = (object["preview"]["overflow"] == true).then(|| "…".to_owned());
        let parts = properties.iter().map(part).chain(more).collect::<Vec<_>>().join(", ");
        return if is_array { format!("[{parts}]") } else { format!("{{{parts}}}") };
    }
    match (object["description"].as_str(), object.get("value")) {
        (Some(text), _) => text.to_owned(),
        (_, Some(Value::String(text))) => text.clone(),
        (_, Some(value)) => value.to_string(),
        (_, None) => "undefined".to_owned(),
    }
}
