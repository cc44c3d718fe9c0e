//! ABP's tools, for agents that work from pictures. They work in any context, and in step mode each
//! action returns a screenshot.

mod browser;
mod input;
mod prompts;
mod reading;

use crate::Registry;

pub fn register(tools: &mut Registry) {
    input::register(tools);
    reading::register(tools);
    prompts::register(tools);
    browser::register(tools);
}
