//! Opens `history.db`, and writes its rows.

use std::{
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering},
};

use parking_lot::Mutex;
use rusqlite::{Connection, Transaction, TransactionBehavior, params};

use super::{Action, Limits, Run, Session, pruning::Tally};
use crate::{Error, at, make_private_folder, now_ms};

pub(super) const FILE: &str = "history.db";
pub(super) const PICTURES: &str = "screenshots";
const VERSION: i64 = 1;
/// A row's other columns, and its place in the indexes.
const ROW_BYTES: usize = 400;

pub(super) struct Database {
    pub folder: PathBuf,
    pub limits: Limits,
    pub tally: Mutex<Tally>,
    connection: Mutex<Option<Connection>>,
    is_failing: AtomicBool,
}

/// The version, unless it is one that a later release wrote.
pub(super) fn version_of(connection: &Connection, file: &Path) -> Result<i64, Error> {
    let version = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if version > VERSION {
        let why = format!("it has version {version}, from a newer Owlet; upgrade, or move it away");
        return Err(Error::Unreadable { name: file.display().to_string(), why });
    }
    Ok(version)
}

fn open(folder: &Path) -> Result<Connection, Error> {
    use std::os::unix::fs::OpenOptionsExt;
    make_private_folder(&folder.join(PICTURES))?;
    let file = folder.join(FILE);
    if !file.exists() {
        std::fs::File::options()
            .create(true)
            .append(true)
            .mode(0o600)
            .open(&file)
            .map_err(at(&file))?;
    }
    let mut connection = Connection::open(&file)?;
    version_of(&connection, &file)?;
    connection.execute_batch(
        "PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
         PRAGMA foreign_keys = ON; PRAGMA journal_size_limit = 1048576; PRAGMA wal_autocheckpoint = 250;",
    )?;
    // Another process may be making it too.
    let making = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    if version_of(&making, &file)? == 0 {
        making.execute_batch(include_str!("schema.sql"))?;
    }
    making.commit()?;
    Ok(connection)
}

impl Database {
    pub fn new(folder: PathBuf, limits: Limits) -> Self {
        Self {
            folder,
            limits,
            tally: Mutex::default(),
            connection: Mutex::default(),
            is_failing: false.into(),
        }
    }

    /// After a failure the file is opened again, so that recording resumes once the cause is gone.
    pub fn with<T>(
        &self,
        work: impl FnOnce(&Transaction) -> rusqlite::Result<T>,
    ) -> Result<T, Error> {
        let mut kept = self.connection.lock();
        let still_there = kept.take().filter(|_| self.folder.join(FILE).exists());
        let mut connection = still_there.map_or_else(|| open(&self.folder), Ok)?;
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let done = work(&transaction)?;
        transaction.commit()?;
        *kept = Some(connection);
        self.is_failing.store(false, Ordering::Relaxed);
        Ok(done)
    }

    /// Logs the first of a run of failures.
    pub fn note(&self, outcome: Result<(), Error>) {
        if let Err(error) = outcome
            && !self.is_failing.swap(true, Ordering::Relaxed)
        {
            tracing::warn!(%error, "could not write the history; actions go on unrecorded");
        }
    }

    pub fn add_session(&self, session: &Session, now: u64) -> Result<(), Error> {
        let Session { id, tenant, is_stepped, browser_version } = session;
        let sql = "INSERT INTO sessions VALUES (?, ?, ?, ?, NULL, ?)";
        self.with(|db| {
            db.execute(sql, params![id, tenant, is_stepped, now as i64, browser_version]).map(drop)
        })
    }

    pub fn end_session(&self, id: &str, now: u64) -> Result<(), Error> {
        self.with(|db| {
            db.execute("UPDATE sessions SET end_time = ? WHERE id = ?", params![now as i64, id])
                .map(drop)
        })
    }

    pub fn add_action(&self, action: &Action, ended_ms: u64) -> Result<i64, Error> {
        let Action { session, tab, kind, began_ms, status, url, error, events, .. } = action;
        let (given, result) =
            (action.params.to_string(), action.result.as_ref().map(ToString::to_string));
        let events: Vec<_> = events.iter().map(|(kind, data)| (kind, data.to_string())).collect();
        let texts = [&given, url]
            .into_iter()
            .chain(&result)
            .chain(error)
            .chain(events.iter().map(|it| &it.1));
        let bytes = self.count(texts.map(String::len).sum::<usize>() + ROW_BYTES);
        let (began, ended) = (*began_ms as i64, ended_ms as i64);
        self.with(|db| {
            let mut add = db.prepare_cached(
                "INSERT INTO actions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL, ?)",
            )?;
            let id = add.insert(params![
                session,
                tab,
                kind,
                began,
                ended - began,
                given,
                result,
                status,
                url,
                error,
                bytes
            ])?;
            let mut add = db.prepare_cached("INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?)")?;
            for (kind, data) in &events {
                add.execute(params![id, session, kind, ended, data])?;
            }
            Ok(id)
        })
    }

    pub fn add_run(&self, run: &Run) -> Result<(), Error> {
        let Run { session, goal, planner, system_prompt, stop_reason, steps } = run;
        let in_steps: usize =
            steps.iter().map(|it| it.prompt.len() + it.reply.len() + ROW_BYTES).sum();
        let bytes = self.count(in_steps + goal.len() + system_prompt.len());
        self.with(|db| {
            let mut add = db.prepare("INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)")?;
            let id = add.insert(params![
                session,
                goal,
                planner,
                system_prompt,
                stop_reason,
                now_ms() as i64,
                bytes
            ])?;
            let mut add = db.prepare("INSERT INTO steps VALUES (?, ?, ?, ?, ?)")?;
            for (number, step) in (1..).zip(steps) {
                add.execute(params![id, number, step.prompt, step.reply, step.has_succeeded])?;
            }
            Ok(())
        })
    }
}
