//! What a context's calls have reported lately, for those who watch it.

use std::collections::VecDeque;

use futures_util::{Stream, StreamExt, stream};
use serde_json::Value;
use tokio::sync::watch;

use crate::JobEvent;

const KEPT: usize = 200;

/// Each event has its number.
#[derive(Default)]
pub struct Feed(watch::Sender<VecDeque<(u64, JobEvent)>>);

impl Feed {
    pub fn post(&self, name: &'static str, data: Value) {
        self.0.send_modify(|events| {
            let number = events.back().map_or(1, |(last, _)| last + 1);
            events.push_back((number, JobEvent { name, data }));
            events.drain(..events.len().saturating_sub(KEPT));
        });
    }

    /// Those that are kept, and then each new one.
    pub fn follow(&self) -> impl Stream<Item = JobEvent> + use<> {
        let batches = stream::unfold((self.0.subscribe(), 0), |(mut feed, seen)| async move {
            let kept =
                feed.wait_for(|it| it.back().is_some_and(|(last, _)| *last > seen)).await.ok()?;
            let fresh: Vec<_> = kept.iter().filter(|(number, _)| *number > seen).cloned().collect();
            drop(kept);
            let seen = fresh.last()?.0;
            Some((stream::iter(fresh).map(|(_, event)| event), (feed, seen)))
        });
        batches.flatten()
    }
}
