//! Keeps the history within its age and size, by deleting the oldest records.

use std::time::{Duration, Instant};

use rusqlite::Transaction;

use super::{
    database::{Database, FILE},
    pictures::picture_file,
};
use crate::{Error, now_ms};

pub(super) const EVERY: Duration = Duration::from_secs(3600);
/// It is cut this far below the limit, so that it is not cut again at once.
const KEPT_SHARE: f64 = 0.9;

/// The time of the newest record that no longer fits.
const FIRST_EXCESS: &str = "
    SELECT max(timestamp) FROM (
        SELECT timestamp, sum(bytes) OVER (ORDER BY timestamp DESC) AS newer
        FROM (SELECT timestamp, bytes FROM actions UNION ALL SELECT timestamp, bytes FROM runs)
    ) WHERE newer > ?";

#[derive(Default)]
pub(super) struct Tally {
    bytes: u64,
    pruned: Option<Instant>,
}

impl Database {
    /// Adds to the size, and returns the amount as SQLite takes it.
    pub fn count(&self, bytes: usize) -> i64 {
        self.tally.lock().bytes += bytes as u64;
        bytes as i64
    }

    pub fn prune_if_due(&self) -> Result<(), Error> {
        let mut tally = self.tally.lock();
        let is_due =
            tally.bytes > self.limits.bytes || tally.pruned.is_none_or(|at| at.elapsed() >= EVERY);
        if !is_due || !self.folder.join(FILE).exists() {
            return Ok(());
        }
        *tally = Tally { bytes: 0, pruned: Some(Instant::now()) };
        drop(tally);
        let (deleted, left) = self.with(|db| self.delete_oldest(db))?;
        self.count(left as usize);
        for (action, side) in deleted.into_iter().flat_map(|id| [(id, "before"), (id, "after")]) {
            let _ = std::fs::remove_file(picture_file(&self.folder, action, side));
        }
        Ok(())
    }

    /// Returns the actions that went, and the size of what is left.
    fn delete_oldest(&self, db: &Transaction) -> rusqlite::Result<(Vec<i64>, i64)> {
        let room = self.limits.bytes as f64 * KEPT_SHARE;
        let excess: Option<i64> = db.query_row(FIRST_EXCESS, [room], |row| row.get(0))?;
        let expired = now_ms().saturating_sub(self.limits.age.as_millis() as u64) as i64;
        let cut = [expired.max(excess.unwrap_or(0))];
        let mut delete = db.prepare("DELETE FROM actions WHERE timestamp <= ? RETURNING id")?;
        let deleted = delete.query_map(cut, |row| row.get(0))?.collect::<Result<_, _>>()?;
        db.execute("DELETE FROM runs WHERE timestamp <= ?", cut)?;
        db.execute(
            "DELETE FROM sessions WHERE coalesce(end_time, start_time) <= ?1 AND (end_time NOT NULL OR start_time <= ?2)
             AND id NOT IN (SELECT session_id FROM actions UNION SELECT session_id FROM runs)",
            [cut[0], expired],
        )?;
        db.prepare("PRAGMA incremental_vacuum")?.query_map([], |_| Ok(()))?.count();
        let sum = "SELECT (SELECT total(bytes) FROM actions) + (SELECT total(bytes) FROM runs)";
        Ok((deleted, db.query_row(sum, [], |row| row.get::<_, f64>(0))? as i64))
    }
}
