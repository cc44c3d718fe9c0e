//! Pages that load side by side, and are taken in order.

use std::{collections::VecDeque, pin::pin};

use futures_util::{StreamExt, stream::FuturesOrdered};

pub(super) struct Loading<F: Future> {
    running: FuturesOrdered<F>,
    finished: VecDeque<F::Output>,
}

impl<F: Future> Default for Loading<F> {
    fn default() -> Self {
        Self { running: FuturesOrdered::new(), finished: VecDeque::new() }
    }
}

impl<F: Future> Loading<F> {
    pub fn len(&self) -> usize {
        self.running.len() + self.finished.len()
    }

    pub fn push(&mut self, page: F) {
        self.running.push_back(page);
    }

    pub async fn next(&mut self) -> Option<F::Output> {
        match self.finished.pop_front() {
            None => self.running.next().await,
            finished => finished,
        }
    }

    /// Pages go on loading during `other`, since their deadlines do not wait.
    pub async fn during<T>(&mut self, other: impl Future<Output = T>) -> T {
        let mut other = pin!(other);
        loop {
            tokio::select! {
                biased;
                done = &mut other => return done,
                Some(page) = self.running.next() => self.finished.push_back(page),
            }
        }
    }
}
