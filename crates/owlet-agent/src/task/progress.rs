//! Notices a task that is going nowhere.

use std::{
    collections::HashMap,
    hash::{BuildHasher, RandomState},
};

use crate::view::View;

/// The same action on the same page may be tried this often.
const MOST_REPEATS: u32 = 3;
/// A page that is being waited for is expected to stay as it is for a while.
const MOST_WAITS: u32 = 10;
const MOST_FAILURES: u32 = 5;

#[derive(Default)]
pub(super) struct Progress {
    hasher: RandomState,
    tried: HashMap<u64, u32>,
    failures: u32,
    /// The last action and how often in a row it had no effect, for pages that tick by themselves.
    idle: (String, u32),
}

impl Progress {
    /// Whether this action, described without handles, is one repeat too many.
    pub fn repeats(&mut self, action: &str, is_wait: bool, view: &View) -> bool {
        // Handles are new after each load, but the states beside them count.
        let page: String =
            view.text.split("[#").map(|it| it.trim_start_matches(char::is_alphanumeric)).collect();
        let tries = self.tried.entry(self.hasher.hash_one((action, page))).or_default();
        *tries += 1;
        *tries > if is_wait { MOST_WAITS } else { MOST_REPEATS }
            || (self.idle.0 == action && self.idle.1 >= MOST_REPEATS)
    }

    pub fn succeeded(&mut self, action: &str, had_effect: bool) {
        let earlier = if self.idle.0 == action { self.idle.1 } else { 0 };
        self.failures = 0;
        self.idle = (action.to_owned(), if had_effect { 0 } else { earlier + 1 });
    }

    /// Whether that is one failure in a row too many.
    pub fn failed(&mut self) -> bool {
        self.failures += 1;
        self.failures >= MOST_FAILURES
    }
}
