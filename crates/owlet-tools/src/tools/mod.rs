//! A file for each family of tools. To add a tool, declare it there and list it in `register`.

mod clipboard;
mod content;
mod context;
mod dialogs;
mod downloads;
mod drag;
mod element;
mod forms;
mod frames;
mod keyboard;
mod navigation;
mod observe;
mod pointer;
mod scroll;
mod server;
mod tabs;
mod wait;

use crate::Registry;

pub(crate) fn register(tools: &mut Registry) {
    context::register(tools.family("context"));
    navigation::register(tools.family("navigation"));
    observe::register(tools.family("observe"));
    pointer::register(tools.family("input"));
    keyboard::register(tools);
    forms::register(tools);
    drag::register(tools);
    scroll::register(tools);
    clipboard::register(tools);
    element::register(tools.family("element"));
    content::register(tools.family("content"));
    wait::register(tools.family("wait"));
    tabs::register(tools.family("tabs"));
    frames::register(tools.family("frames"));
    dialogs::register(tools.family("dialogs"));
    downloads::register(tools.family("downloads"));
    server::register(tools.family("server"));
}

/// What nearly every family needs.
mod prelude {
    pub use std::{sync::Arc, time::Duration};

    pub use owlet_browser::{Context, Outcome, Page, Selector};
    pub use serde::{Deserialize, Serialize};
    pub use utoipa::ToSchema;

    pub use crate::{
        Registry, ToolError,
        reply::{Done, done, done_with},
        tool::{Call, Result, Server, Spec, Tool},
    };

    pub fn millis(given: Option<u64>, default: u64) -> Duration {
        Duration::from_millis(given.unwrap_or(default))
    }
}
