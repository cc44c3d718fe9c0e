//! The tools of this crate, a file for each kind.

mod pointing;
mod reading;
mod system_one;
mod task;

use owlet_tools::{Registry, prelude};

pub(crate) fn register(tools: &mut Registry) {
    task::register(tools.family("ai"));
    reading::register(tools);
    pointing::register(tools);
    system_one::register(tools.family("sys1"));
}
