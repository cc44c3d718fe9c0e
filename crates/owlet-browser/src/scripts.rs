//! The scripts that run in pages.

use std::sync::LazyLock;

macro_rules! in_one_scope {
    ($folder:literal: $($file:literal),+) => {
        concat!("(() => {'use strict';", $(include_str!(concat!("scripts/", $folder, "/", $file, ".js")),)+ "})()")
    };
}

/// Runs in the page's own world.
pub const HOOK: &str =
    in_one_scope!("hook": "natives", "lineage", "timers", "requests", "tasks", "reports", "window");
/// Runs there before the hook, in step mode.
pub const CLOCK: &str = include_str!("scripts/clock.js");
/// Turns what an evaluated script returned into plain data.
pub const TO_PLAIN: &str = include_str!("scripts/to-plain.js");
pub const READ_STORAGE: &str = include_str!("scripts/read-storage.js");
pub const WRITE_STORAGE: &str = include_str!("scripts/write-storage.js");

pub const PROBE_WORLD: &str = "owlet";
/// One character beyond Latin-1 would double the source in every renderer, so all are escaped.
pub static PROBE: LazyLock<String> = LazyLock::new(|| {
    let escaped = |unit: u16| match u8::try_from(unit) {
        Ok(byte @ ..0x80) => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    PROBE_SOURCE.encode_utf16().map(escaped).collect()
});
const PROBE_SOURCE: &str = in_one_scope!("probe":
    "dom",
    "bridge",
    "changes",
    "cache",
    "sight",
    "ink",
    "glimpse",
    "layers",
    "roles",
    "names",
    "identity",
    "meaning",
    "folds",
    "walk",
    "items",
    "clickables",
    "tables",
    "stand-ins",
    "snapshot",
    "memo",
    "settle",
    "motion",
    "ready",
    "aim",
    "fields",
    "verify",
    "scroll",
    "select",
    "words",
    "read",
    "forms",
    "clipboard",
    "overlay",
    "markup",
    "drawn-markup",
    "data",
    "repeats",
    "captcha",
    "stakes",
    "step",
    "rehearsal",
    "api"
);
