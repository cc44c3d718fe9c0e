//! A file for each family of tools. To add a tool, declare it there and list it in `register`.

mod captcha;
mod capture;
mod clipboard;
mod console;
mod content;
mod context;
mod cookies;
mod crawl;
mod dialogs;
mod downloads;
mod drag;
mod element;
mod emulation;
mod extraction;
mod forms;
mod frames;
mod http;
mod keyboard;
mod navigation;
mod network;
pub(crate) mod not_built;
mod observe;
mod one_shot;
mod pointer;
mod profile;
mod proxy;
mod scroll;
mod server;
mod step;
mod tabs;
mod video;
mod viewer;
mod wait;
mod webmcp;

pub use context::ModelChoice;
pub(crate) use http::HttpSession;

use crate::{Registry, prelude};

pub(crate) fn register(tools: &mut Registry) {
    context::register(tools.family("context"));
    emulation::register(tools);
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
    capture::register(tools);
    extraction::register(tools);
    console::register(tools);
    wait::register(tools.family("wait"));
    tabs::register(tools.family("tabs"));
    frames::register(tools.family("frames"));
    dialogs::register(tools.family("dialogs"));
    downloads::register(tools.family("downloads"));
    one_shot::register(tools.family("crawl"));
    crawl::register(tools);
    cookies::register(tools.family("cookies"));
    profile::register(tools.family("profile"));
    network::register(tools.family("network"));
    proxy::register(tools.family("proxy"));
    http::register(tools.family("http"));
    webmcp::register(tools.family("webmcp"));
    captcha::register(tools.family("captcha"));
    step::register(tools.family("step"));
    video::register(tools.family("video"));
    viewer::register(tools.family("viewer"));
    server::register(tools.family("server"));
}
