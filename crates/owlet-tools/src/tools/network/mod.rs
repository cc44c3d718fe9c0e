//! A context's requests: the rules for them, and their log.

mod har;
mod log;
mod rules;

use crate::Registry;

pub fn register(tools: &mut Registry) {
    rules::register(tools);
    log::register(tools);
}
