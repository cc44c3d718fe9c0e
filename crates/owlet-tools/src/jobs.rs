//! Calls that run in the background. They are kept in memory, for a bounded count, size and time.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use parking_lot::Mutex;
use serde::Serialize;
use serde_json::Value;
use tokio_util::sync::CancellationToken;

use crate::{Caller, ToolError, now_ms, tool::Result};

/// Past this many bytes of results, the oldest are dropped early.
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
    #[serde(skip)]
    pub result: Option<Arc<Value>>,
    #[serde(skip)]
    pub error: Option<String>,
}

struct Job {
    view: JobView,
    owner: Caller,
    cancel: CancellationToken,
    bytes: usize,
}

impl Job {
    fn enter(&mut self, state: JobState) {
        (self.view.state, self.view.updated_ms) = (state, now_ms());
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
    pub(crate) fn submit<F: Future<Output = Result<Value>> + Send + 'static>(
        &self,
        owner: &Caller,
        tool: &'static str,
        work: impl FnOnce(Box<dyn FnOnce() + Send>) -> F,
    ) -> Result<JobView> {
        let (id, now, cancel) = (owlet_store::new_id("job"), now_ms(), CancellationToken::new());
        let (state, result, error) = (JobState::Queued, None, None);
        let view = JobView {
            job_id: id.clone(),
            state,
            tool,
            created_ms: now,
            updated_ms: now,
            result,
            error,
        };
        let mut all = self.current();
        if all.len() >= self.most {
            let oldest_ended = all.iter().position(|job| job.view.state.has_ended());
            all.remove(oldest_ended.ok_or(ToolError::TooManyJobs(self.most))?);
        }
        all.push_back(Job {
            view: view.clone(),
            owner: owner.clone(),
            cancel: cancel.clone(),
            bytes: 0,
        });
        drop(all);

        let (jobs, job) = (self.clone(), id.clone());
        let work = work(Box::new(move || jobs.start(&job)));
        let jobs = self.clone();
        tokio::spawn(async move { jobs.end(&id, cancel.run_until_cancelled(work).await) });
        Ok(view)
    }

    fn start(&self, id: &str) {
        let mut all = self.all.lock();
        let job =
            all.iter_mut().find(|job| job.view.job_id == id && job.view.state == JobState::Queued);
        job.into_iter().for_each(|job| job.enter(JobState::Running));
    }

    fn end(&self, id: &str, outcome: Option<Result<Value>>) {
        let bytes = outcome.iter().flatten().map(|result| result.to_string().len()).sum();
        let mut all = self.all.lock();
        let Some(job) =
            all.iter_mut().find(|job| job.view.job_id == id && !job.view.state.has_ended())
        else {
            return;
        };
        match outcome {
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
        let mut total: usize = all.iter().map(|job| job.bytes).sum();
        all.retain(|job| {
            let is_dropped = total > MOST_RESULT_BYTES && job.bytes > 0 && job.view.job_id != id;
            total -= if is_dropped { job.bytes } else { 0 };
            !is_dropped
        });
    }

    /// The jobs, without those that ended too long ago.
    fn current(&self) -> parking_lot::MutexGuard<'_, VecDeque<Job>> {
        let mut all = self.all.lock();
        let age = |job: &Job| Duration::from_millis(now_ms().saturating_sub(job.view.updated_ms));
        all.retain(|job| !job.view.state.has_ended() || age(job) < self.retention);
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

    /// A job that has ended stays as it is.
    pub fn cancel(&self, caller: &Caller, id: &str) -> Result<JobView> {
        self.with(caller, id, |job| {
            match job.view.state {
                JobState::Queued => job.enter(JobState::Cancelled),
                JobState::Running => job.enter(JobState::Cancelling),
                _ => {}
            }
            job.cancel.cancel();
        })
    }

    fn with(&self, caller: &Caller, id: &str, change: impl FnOnce(&mut Job)) -> Result<JobView> {
        let mut all = self.current();
        let job = all.iter_mut().find(|job| job.view.job_id == id && caller.may_use(&job.owner));
        let job = job.ok_or_else(|| ToolError::UnknownJob(id.chars().take(100).collect()))?;
        change(job);
        Ok(job.view.clone())
    }
}
