//! Calls that run in the background. They are kept in memory, for a bounded count, size and time.

use std::{
    collections::{HashMap, VecDeque},
    sync::Arc,
    time::Duration,
};

use futures_util::{Stream, stream::unfold};
use parking_lot::Mutex;
use serde::Serialize;
use serde_json::{Value, json};
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;
use tracing::Instrument;

use super::answer::size_of;
use crate::{Answer, Caller, ToolError, error::Result, now_ms, registry::Spec};

/// Past this many bytes of results, whoever holds the most loses the oldest early.
const MOST_RESULT_BYTES: usize = 256 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum JobState {
    Queued,
    Running,
    Cancelling,
    Done,
    Failed,
    Cancelled,
}

impl JobState {
    fn has_ended(self) -> bool {
        matches!(self, Self::Done | Self::Failed | Self::Cancelled)
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct JobView {
    pub job_id: String,
    pub state: JobState,
    pub tool: &'static str,
    pub created_ms: u64,
    pub updated_ms: u64,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub recovered: bool,
    #[serde(skip)]
    pub result: Option<Arc<Value>>,
    #[serde(skip)]
    pub error: Option<String>,
}

#[derive(Clone)]
pub struct JobEvent {
    pub name: &'static str,
    pub data: Value,
}

/// What a job shares with the call that it runs.
#[derive(Clone, Default)]
pub(crate) struct JobLink {
    pub cancel: CancellationToken,
    events: watch::Sender<Vec<JobEvent>>,
}

impl JobLink {
    pub fn report(&self, name: &'static str, data: Value) {
        self.events.send_modify(|events| events.push(JobEvent { name, data }));
    }
}

struct Job {
    view: JobView,
    owner: Caller,
    link: JobLink,
    bytes: usize,
    /// Its caller has seen how it ended.
    is_read: bool,
}

impl Job {
    fn age(&self) -> Duration {
        Duration::from_millis(now_ms().saturating_sub(self.view.updated_ms))
    }

    fn enter(&mut self, state: JobState) {
        (self.view.state, self.view.updated_ms) = (state, now_ms());
        let mut data = json!({ "state": state });
        self.view.error.iter().for_each(|error| data["error"] = json!(error));
        self.link.report(if state.has_ended() { "end" } else { "state" }, data);
    }
}

#[derive(Clone)]
pub struct Jobs {
    /// Oldest first.
    all: Arc<Mutex<VecDeque<Job>>>,
    most: usize,
    retention: Duration,
}

impl Jobs {
    pub(crate) fn new(most: usize, retention: Duration) -> Self {
        Self { all: Arc::default(), most, retention }
    }

    /// `work` is given a function to call when it leaves its queue.
    pub(crate) fn submit<F: Future<Output = Answer> + Send + 'static>(
        &self,
        owner: &Caller,
        spec: Spec,
        link: JobLink,
        work: impl FnOnce(Box<dyn FnOnce() + Send>) -> F,
    ) -> Result<JobView> {
        let (id, now, cancel) = (owlet_store::new_owned_id("job"), now_ms(), link.cancel.clone());
        let (state, result, error) = (JobState::Queued, None, None);
        let view = JobView {
            job_id: id.clone(),
            state,
            tool: spec.name,
            created_ms: now,
            updated_ms: now,
            recovered: false,
            result,
            error,
        };
        let mut all = self.current();
        // For each caller, so that none can use up or push out another's.
        if all.iter().filter(|job| job.owner == *owner).count() >= self.most {
            let ended = all.iter().position(|it| it.owner == *owner && it.view.state.has_ended());
            all.remove(ended.ok_or_else(|| {
                ToolError::too_many(self.most, "jobs are unfinished", "OWL_MAX_JOBS")
            })?);
        }
        all.push_back(Job {
            view: view.clone(),
            owner: owner.clone(),
            link,
            bytes: 0,
            is_read: false,
        });
        drop(all);

        let (jobs, job) = (self.clone(), id.clone());
        let work = work(Box::new(move || jobs.start(&job)));
        let jobs = self.clone();
        let run = async move {
            let answer = match spec.stops_itself {
                true => {
                    // It may be cancelled while it runs.
                    let answer = work.await;
                    (!cancel.is_cancelled()).then_some(answer)
                }
                false => cancel.run_until_cancelled(work).await,
            };
            jobs.end(&id, answer);
        };
        tokio::spawn(run.in_current_span());
        Ok(view)
    }

    fn start(&self, id: &str) {
        let mut all = self.all.lock();
        let job =
            all.iter_mut().find(|job| job.view.job_id == id && job.view.state == JobState::Queued);
        job.into_iter().for_each(|job| job.enter(JobState::Running));
    }

    fn end(&self, id: &str, answer: Option<Answer>) {
        let bytes = answer.iter().flat_map(|it| &it.outcome).map(size_of).sum();
        let mut all = self.all.lock();
        let Some(job) =
            all.iter_mut().find(|job| job.view.job_id == id && !job.view.state.has_ended())
        else {
            return;
        };
        job.view.recovered = answer.as_ref().is_some_and(|it| it.recovered);
        match answer.map(|it| it.outcome) {
            None => job.enter(JobState::Cancelled),
            Some(Ok(result)) => {
                (job.view.result, job.bytes) = (Some(Arc::new(result)), bytes);
                job.enter(JobState::Done);
            }
            Some(Err(error)) => {
                job.view.error = Some(error.to_string());
                job.enter(JobState::Failed);
            }
        }
        while all.iter().map(|job| job.bytes).sum::<usize>() > MOST_RESULT_BYTES {
            let mut held = HashMap::new();
            all.iter().for_each(|job| *held.entry(&job.owner).or_insert(0) += job.bytes);
            let most = held.into_iter().max_by_key(|it| it.1).map(|it| it.0);
            let is_spare =
                |it: &Job| Some(&it.owner) == most && it.bytes > 0 && it.view.job_id != id;
            let Some(oldest) = all.iter().position(is_spare) else { break };
            all.remove(oldest);
        }
    }

    /// Whether a job has changed within `span`, and its caller has yet to see how it ended.
    pub(crate) fn has_news(&self, span: Duration) -> bool {
        self.all.lock().iter().any(|job| !job.is_read && job.age() < span)
    }

    /// The jobs, without those that ended too long ago.
    fn current(&self) -> parking_lot::MutexGuard<'_, VecDeque<Job>> {
        let mut all = self.all.lock();
        all.retain(|job| !job.view.state.has_ended() || job.age() < self.retention);
        all
    }

    /// Newest first.
    pub fn list(&self, caller: &Caller) -> Vec<JobView> {
        self.current()
            .iter()
            .rev()
            .filter(|job| caller.may_use(&job.owner))
            .map(|job| job.view.clone())
            .collect()
    }

    pub fn get(&self, caller: &Caller, id: &str) -> Result<JobView> {
        self.with(caller, id, |_| {})
    }

    /// The job's events from the `skipped` one on, as they come. The last is named `end`.
    pub fn events(
        &self,
        caller: &Caller,
        id: &str,
        skipped: usize,
    ) -> Result<impl Stream<Item = JobEvent> + use<>> {
        let mut events = None;
        self.with(caller, id, |job| events = Some(job.link.events.subscribe()))?;
        Ok(unfold((events, skipped), async |(mut events, at)| {
            let has_ended = |all: &Vec<JobEvent>| all.last().is_some_and(|it| it.name == "end");
            let next = events
                .as_mut()?
                .wait_for(|all| all.len() > at || has_ended(all))
                .await
                .ok()?
                .get(at)?
                .clone();
            Some((next, (events, at + 1)))
        }))
    }

    /// A job that has ended stays as it is.
    pub fn cancel(&self, caller: &Caller, id: &str) -> Result<JobView> {
        self.with(caller, id, |job| {
            match job.view.state {
                JobState::Queued => job.enter(JobState::Cancelled),
                JobState::Running => job.enter(JobState::Cancelling),
                _ => {}
            }
            job.link.cancel.cancel();
        })
    }

    fn with(&self, caller: &Caller, id: &str, change: impl FnOnce(&mut Job)) -> Result<JobView> {
        let mut all = self.current();
        let job = all.iter_mut().find(|job| job.view.job_id == id && caller.may_use(&job.owner));
        let job = job.ok_or_else(|| ToolError::UnknownJob(id.chars().take(100).collect()))?;
        change(job);
        job.is_read = job.view.state.has_ended();
        Ok(job.view.clone())
    }
}
