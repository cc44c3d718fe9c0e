//! Whole tasks: the loop, its planners and their models, and System One.
//!
//! These tools reach the page only by calling other tools, a step at a time, as any caller would.

mod action;
pub mod dataset;
mod model;
mod passages;
mod planner;
mod risk;
mod secrets;
mod system_one;
mod task;
mod tools;
mod view;

pub use model::{Builtin, Endpoint, ModelSettings};
use owlet_tools::{Registry, Service};

/// Every tool that Owlet has.
pub fn registry() -> Registry {
    let mut registry = Registry::new();
    tools::register(&mut registry);
    registry
}

/// Gives a service what these tools share.
pub fn attach(service: &Service, settings: ModelSettings, snapshot_life: std::time::Duration) {
    service.attached.put(model::Models::new(settings));
    service.attached.put(system_one::Snapshots::new(snapshot_life));
}
