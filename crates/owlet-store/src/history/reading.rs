//! Reads the history, beside any server that is writing it.

use std::path::PathBuf;

use rusqlite::{Connection, OpenFlags, OptionalExtension, Params, params};
use serde_json::Value;

use super::{
    database::{FILE, version_of},
    pictures::picture_file,
};
use crate::{DataDir, Error};

/// Its methods block.
pub struct Reader {
    connection: Connection,
    folder: PathBuf,
}

impl DataDir {
    /// None if nothing has been recorded.
    pub fn read_history(&self) -> Result<Option<Reader>, Error> {
        let (folder, file) = (self.history_folder(), self.history_folder().join(FILE));
        if !file.exists() {
            return Ok(None);
        }
        let connection = Connection::open_with_flags(&file, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        Ok((version_of(&connection, &file)? > 0).then_some(Reader { connection, folder }))
    }
}

impl Reader {
    /// Each row must be one JSON value.
    fn rows(&self, sql: &str, params: impl Params) -> Result<Vec<Value>, Error> {
        Ok(self
            .connection
            .prepare(sql)?
            .query_map(params, |row| row.get(0))?
            .collect::<Result<_, _>>()?)
    }

    /// A tenant's, or with none everyone's. Newest first.
    pub fn sessions(&self, tenant: Option<&str>, most: u32) -> Result<Vec<Value>, Error> {
        let sql = "
            SELECT json_object(
                'context_id', id, 'start_time', start_time, 'end_time', end_time,
                'actions', (SELECT count(*) FROM actions WHERE session_id = sessions.id),
                'url', (SELECT url FROM actions WHERE session_id = sessions.id ORDER BY id DESC LIMIT 1))
            FROM sessions WHERE ?1 IS NULL OR tenant = ?1 ORDER BY start_time DESC LIMIT ?2";
        self.rows(sql, params![tenant, most])
    }

    pub fn has_session(&self, id: &str, tenant: Option<&str>) -> Result<bool, Error> {
        let sql = "SELECT 1 FROM sessions WHERE id = ?1 AND (?2 IS NULL OR tenant = ?2)";
        Ok(self.connection.query_row(sql, params![id, tenant], |_| Ok(())).optional()?.is_some())
    }

    /// Newest first, from below the id `before`.
    pub fn actions(
        &self,
        session: &str,
        before: Option<i64>,
        most: u32,
    ) -> Result<Vec<Value>, Error> {
        let sql = "
            SELECT json_object(
                'id', id, 'type', type, 'timestamp', timestamp, 'duration_ms', duration_ms,
                'params', json(params), 'status', status, 'url', url, 'error', error,
                'has_before', json(iif(screenshot_before_path IS NULL, 'false', 'true')),
                'has_after', json(iif(screenshot_after_path IS NULL, 'false', 'true')),
                'events', json((SELECT json_group_array(json_object('type', event_type, 'data', json(data)))
                                FROM events WHERE action_id = actions.id)))
            FROM actions WHERE session_id = ? AND id < ? ORDER BY id DESC LIMIT ?";
        self.rows(sql, params![session, before.unwrap_or(i64::MAX), most])
    }

    /// `side` is `before` or `after`.
    pub fn picture(
        &self,
        session: &str,
        action: i64,
        side: &str,
    ) -> Result<Option<Vec<u8>>, Error> {
        let sql = "SELECT 1 FROM actions WHERE session_id = ? AND id = ?";
        let found =
            self.connection.query_row(sql, params![session, action], |_| Ok(())).optional()?;
        let is_there = found.is_some() && ["before", "after"].contains(&side);
        Ok(is_there.then(|| std::fs::read(picture_file(&self.folder, action, side)).ok()).flatten())
    }

    /// Visits the system prompt, the prompt and the reply of each step that went well, in the runs
    /// that reached their goals.
    pub fn successful_steps<E: From<Error>>(
        &self,
        mut visit: impl FnMut([String; 3]) -> Result<(), E>,
    ) -> Result<(), E> {
        let sql = "
            SELECT system_prompt, prompt, reply FROM runs JOIN steps ON run_id = runs.id
            WHERE stop_reason = 'done' AND success ORDER BY runs.id, number";
        let mut query = self.connection.prepare(sql).map_err(Error::from)?;
        let rows = query.query_map([], |row| Ok([row.get(0)?, row.get(1)?, row.get(2)?]));
        rows.map_err(Error::from)?.try_for_each(|row| visit(row.map_err(Error::from)?))
    }
}
