//! The scripts that run in pages.

macro_rules! in_one_scope {
    ($($file:literal),+) => {
        concat!("(() => {'use strict';", $(include_str!(concat!("scripts/probe/", $file, ".js")),)+ "})()")
    };
}

/// Runs in the page's own world.
pub const HOOK: &str = include_str!("scripts/hook.js");
/// Runs there before the hook, in step mode.
pub const CLOCK: &str = include_str!("scripts/clock.js");
/// Turns what an evaluated script returned into plain data.
pub const TO_PLAIN: &str = include_str!("scripts/to-plain.js");
pub const READ_STORAGE: &str = include_str!("scripts/read-storage.js");
pub const WRITE_STORAGE: &str = include_str!("scripts/write-storage.js");

pub const PROBE_WORLD: &str = "owlet";
pub const PROBE: &str = in_one_scope!(
    "dom",
    "bridge",
    "changes",
    "sight",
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
