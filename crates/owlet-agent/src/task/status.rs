//! What callers see of a context's task, and how they steer it.

use owlet_tools::{Lease, prelude::*};
use parking_lot::Mutex;
use tokio::sync::oneshot;
use tokio_util::sync::CancellationToken;

use crate::{action::Reflection, model::TokenCount};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    #[default]
    Idle,
    Observing,
    Planning,
    NeedsApproval,
    Acting,
    Done,
    Failed,
    Cancelled,
}

#[derive(Clone, Default, Serialize, ToSchema)]
pub struct Status {
    pub phase: Phase,
    pub running: bool,
    pub goal: String,
    /// llm or heuristic.
    pub planner: &'static str,
    pub step: u32,
    pub max_steps: u32,
    /// What the planner means to do next.
    pub plan: String,
    pub last_event: String,
    #[schema(value_type = Object)]
    pub reflection: Reflection,
    #[schema(value_type = Object)]
    pub tokens: TokenCount,
    /// Its `id`, `action`, `target` and `reason`, while the phase is needs_approval.
    pub pending_action: Option<Value>,
    pub stop_reason: Option<&'static str>,
}

/// A context's task, or the last one that it had.
#[derive(Default)]
pub struct Board(Mutex<Posted>);

#[derive(Default)]
struct Posted {
    status: Status,
    cancel: CancellationToken,
    verdict: Option<oneshot::Sender<bool>>,
}

/// The right to run a context's one task. Dropping it ends the task, whatever became of its call.
pub struct Tenure {
    board: Arc<Board>,
    lease: Arc<Lease>,
    pub cancel: CancellationToken,
}

impl Board {
    pub fn of(call: &Call) -> Result<Arc<Self>> {
        Ok(call.lease()?.attached.get_or_default())
    }

    pub fn begin(call: &Call, status: Status) -> Result<Tenure> {
        let (board, lease, cancel) = (Self::of(call)?, call.lease()?.clone(), call.cancellation());
        let mut posted = board.0.lock();
        if posted.status.running {
            return Err(ToolError::Failed(
                "this context is running a task; wait for it, or call browser_nla_cancel".into(),
            ));
        }
        lease.feed.post("task", json!({ "goal": status.goal, "planner": status.planner }));
        *posted = Posted {
            status: Status { running: true, phase: Phase::Observing, ..status },
            cancel: cancel.clone(),
            verdict: None,
        };
        drop(posted);
        lease.context.hold_questions(true);
        Ok(Tenure { board, lease, cancel })
    }

    pub fn status(&self) -> Status {
        self.0.lock().status.clone()
    }

    /// Whether a task was running.
    pub fn cancel(&self) -> bool {
        let posted = self.0.lock();
        posted.cancel.cancel();
        posted.status.running
    }

    pub fn answer(&self, approves: bool, action_id: Option<&str>) -> Result<()> {
        let mut posted = self.0.lock();
        let pending =
            posted.status.pending_action.take_if(|it| action_id.is_none_or(|id| it["id"] == id));
        let verdict = pending.and_then(|_| posted.verdict.take());
        let none = || {
            ToolError::Failed(
                "no such action is waiting for approval; call browser_nla_status".into(),
            )
        };
        verdict.ok_or_else(none)?.send(approves).map_err(|_| none())?;
        posted.status.phase = Phase::Acting;
        Ok(())
    }
}

impl Tenure {
    pub fn post(&self, change: impl FnOnce(&mut Status)) {
        change(&mut self.board.0.lock().status);
    }

    /// Posts the action at once. The future completes with the caller's verdict.
    pub fn ask(&self, pending: Value) -> oneshot::Receiver<bool> {
        let (verdict, given) = oneshot::channel();
        let mut posted = self.board.0.lock();
        posted.status.phase = Phase::NeedsApproval;
        posted.status.pending_action = Some(pending);
        posted.verdict = Some(verdict);
        given
    }
}

impl Drop for Tenure {
    fn drop(&mut self) {
        self.lease.context.hold_questions(false);
        self.lease.feed.post("idle", Value::Null);
        self.post(|status| {
            (status.running, status.pending_action) = (false, None);
            if status.stop_reason.is_none() {
                (status.phase, status.stop_reason) = (Phase::Cancelled, Some("cancelled"));
            }
        });
    }
}
