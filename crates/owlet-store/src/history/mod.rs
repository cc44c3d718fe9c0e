//! A record of actions and tasks in SQLite, with a picture from before and after each action.
//!
//! Writing only queues. One thread writes the rows, and another, which yields to all other work,
//! encodes the pictures. A failure is logged and never reaches the action.

mod database;
mod pictures;
mod pruning;
mod reading;

use std::{
    path::PathBuf,
    sync::{
        Arc, OnceLock,
        mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel},
    },
    time::Duration,
};

use database::Database;
pub use pictures::Shot;
pub use reading::Reader;
use serde_json::Value;

use crate::{DataDir, Error, now_ms};

const MOST_ROWS_QUEUED: usize = 4096;
const MOST_PICTURES_QUEUED: usize = 128;

#[derive(Clone, Copy)]
pub struct Limits {
    pub age: Duration,
    pub bytes: u64,
}

pub struct Session {
    pub id: String,
    pub tenant: Option<String>,
    pub is_stepped: bool,
    pub browser_version: String,
}

pub struct Action {
    pub session: String,
    pub tab: Option<String>,
    pub kind: String,
    pub began_ms: u64,
    pub params: Value,
    pub result: Option<Value>,
    pub status: &'static str,
    pub url: String,
    pub error: Option<String>,
    pub events: Vec<(String, Value)>,
}

pub struct Run {
    pub session: String,
    pub goal: String,
    pub planner: &'static str,
    pub system_prompt: String,
    pub stop_reason: &'static str,
    pub steps: Vec<Step>,
}

pub struct Step {
    pub prompt: String,
    pub reply: String,
    pub has_succeeded: bool,
}

/// An action's id, once its row has been written.
#[derive(Clone, Default)]
pub struct Ticket(Arc<OnceLock<i64>>);

type Job = Box<dyn FnOnce(&Database) -> Result<(), Error> + Send>;

#[derive(Clone)]
pub struct History {
    folder: PathBuf,
    limits: Limits,
    queues: Arc<OnceLock<Queues>>,
}

struct Queues {
    rows: SyncSender<Job>,
    pictures: SyncSender<Job>,
}

impl DataDir {
    pub fn history_folder(&self) -> PathBuf {
        self.0.join("history")
    }

    pub fn history(&self, limits: Limits) -> History {
        let history = History { folder: self.history_folder(), limits, queues: Arc::default() };
        if history.database_file().exists() {
            // Old records expire even if no new ones come.
            history.queues();
        }
        history
    }
}

impl History {
    pub fn database_file(&self) -> PathBuf {
        self.folder.join(database::FILE)
    }

    pub fn pictures_folder(&self) -> PathBuf {
        self.folder.join(database::PICTURES)
    }

    fn queues(&self) -> &Queues {
        self.queues.get_or_init(|| {
            let database = Arc::new(Database::new(self.folder.clone(), self.limits));
            let start = |most, work: fn(&Database, Receiver<Job>)| {
                let ((queue, jobs), database) = (sync_channel(most), database.clone());
                drop(
                    std::thread::Builder::new()
                        .name("history".into())
                        .spawn(move || work(&database, jobs)),
                );
                queue
            };
            Queues {
                rows: start(MOST_ROWS_QUEUED, write_rows),
                pictures: start(MOST_PICTURES_QUEUED, write_pictures),
            }
        })
    }

    fn queue(&self, job: impl FnOnce(&Database) -> Result<(), Error> + Send + 'static) {
        if self.queues().rows.try_send(Box::new(job)).is_err() {
            tracing::warn!("the history cannot keep up, and has dropped a record");
        }
    }

    /// Makes the database, if there is none yet.
    pub fn prepare(&self) {
        self.queue(|database| database.with(|_| Ok(())));
    }

    pub fn begin_session(&self, session: Session) {
        let now = now_ms();
        self.queue(move |database| database.add_session(&session, now));
    }

    pub fn end_session(&self, id: String) {
        let now = now_ms();
        self.queue(move |database| database.end_session(&id, now));
    }

    /// `make` runs off the call's path.
    pub fn add_action(&self, make: impl FnOnce() -> Action + Send + 'static) -> Ticket {
        let (ticket, now) = (Ticket::default(), now_ms());
        let id = ticket.0.clone();
        self.queue(move |database| database.add_action(&make(), now).map(|it| _ = id.set(it)));
        ticket
    }

    pub fn add_pictures(
        &self,
        ticket: Ticket,
        before: Option<Arc<Shot>>,
        after: Option<Arc<Shot>>,
    ) {
        let pictures = self.queues().pictures.clone();
        // By way of the rows' queue, so that the action has its id.
        self.queue(move |_| {
            if let Some(&id) = ticket.0.get()
                && pictures
                    .try_send(Box::new(move |database| database.add_pictures(id, [before, after])))
                    .is_err()
            {
                tracing::warn!("the history cannot keep up, and has dropped an action's pictures");
            }
            Ok(())
        });
    }

    pub fn add_run(&self, make: impl FnOnce() -> Run + Send + 'static) {
        self.queue(move |database| database.add_run(&make()));
    }

    /// Waits for what has been queued, for a while.
    pub async fn flush(&self, patience: Duration) {
        let Some(Queues { pictures, .. }) = self.queues.get() else { return };
        let ((done, flushed), pictures) = (tokio::sync::oneshot::channel::<()>(), pictures.clone());
        self.queue(move |_| {
            drop(pictures.try_send(Box::new(move |_| {
                drop(done);
                Ok(())
            })));
            Ok(())
        });
        let _ = tokio::time::timeout(patience, flushed).await;
    }
}

fn write_rows(database: &Database, jobs: Receiver<Job>) {
    loop {
        database.note(database.prune_if_due());
        match jobs.recv_timeout(pruning::EVERY) {
            Ok(job) => database.note(job(database)),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

fn write_pictures(database: &Database, jobs: Receiver<Job>) {
    // Elsewhere this would lower the whole process.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::setpriority_process(None, 19);
    for job in jobs {
        database.note(job(database).and_then(|()| database.prune_if_due()));
    }
}
