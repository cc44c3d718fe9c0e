//! The latest lines of the server's and the browser's logs.

use std::{collections::VecDeque, sync::Arc};

use parking_lot::Mutex;
use tracing::Level;

const LINES_KEPT: usize = 5000;
const LONGEST_LINE: usize = 1000;

#[derive(Clone, Default)]
pub struct Logs {
    pub server: Log,
    pub browser: Log,
}

#[derive(Clone, Default)]
pub struct Log(Arc<Mutex<VecDeque<(Level, String)>>>);

impl Log {
    pub fn push(&self, level: Level, line: &str) {
        let line = line[..line.floor_char_boundary(LONGEST_LINE)].trim_end().to_owned();
        let mut lines = self.0.lock();
        if lines.len() == LINES_KEPT {
            lines.pop_front();
        }
        lines.push_back((level, line));
    }

    /// Oldest first.
    pub(crate) fn lines(&self, fits: impl Fn(Level, &str) -> bool) -> Vec<String> {
        self.0
            .lock()
            .iter()
            .filter(|(level, line)| fits(*level, line))
            .map(|it| it.1.clone())
            .collect()
    }
}
