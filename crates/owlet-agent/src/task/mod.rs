//! The loop: observe, plan, assess, act.

mod approval;
mod halt;
mod perform;
mod progress;
mod status;

use halt::{Halt, Stop};
use owlet_browser::Dialog;
use owlet_store::history;
use owlet_tools::prelude::*;
use perform::Performed;
use progress::Progress;
pub use status::{Board, Phase, Status, Tenure};
use tokio::time::{Instant, sleep, sleep_until};
use url::Url;

use crate::{
    action::{Action, Decision},
    model::TokenCount,
    planner::{Brief, Planner, Situation, prompt},
    secrets::{Vault, stand_in},
    view::View,
};

pub struct Task<'a> {
    pub call: &'a Call,
    pub tenure: Tenure,
    pub brief: Brief,
    pub vault: Arc<Vault>,
    /// Where secrets may be typed.
    pub sites: Vec<Url>,
    pub answer_check: Option<jsonschema::Validator>,
    pub needs_approval: bool,
    pub most_steps: u32,
    pub delay: Duration,
    pub deadline: Instant,
    pub page_tokens: usize,
}

/// What one step hands on to the next.
#[derive(Default)]
struct Run {
    now: Situation,
    progress: Progress,
    usage: TokenCount,
    /// The step's action in words, once there is one.
    attempt: Option<String>,
    /// The context's count of handovers when it was last observed.
    handovers: u64,
    /// Each decision with its prompt, if the context is recorded.
    decisions: Vec<history::Step>,
}

impl Task<'_> {
    /// The answer if the goal was reached, and otherwise an object that says why not.
    pub async fn run(mut self, mut planner: Planner) -> Value {
        let (mut run, mut steps) = (Run::default(), 0);
        let ended = loop {
            if steps == self.most_steps {
                break Err(Stop::new(
                    "budget_exhausted",
                    format!("the goal was not reached in {steps} steps; raise max_steps"),
                ));
            }
            steps += 1;
            match self.take_step(steps, &mut planner, &mut run).await {
                Ok(Some(answer)) => break Ok(answer),
                Ok(None) => {}
                Err(Halt::Stop(stop)) => break Err(stop),
                Err(Halt::Mistake(why) | Halt::Stale(why)) => {
                    self.report_step(steps, &mut run, format!("failed: {why}"), false);
                    if run.progress.failed() {
                        break Err(Stop::new(
                            "no_progress",
                            format!("step after step failed; the last: {why}"),
                        ));
                    }
                    (run.now.last_error, run.now.read) = (Some(why), None);
                }
            }
        };
        self.add_to_history(
            &planner,
            run.decisions,
            ended.as_ref().map_or_else(|stop| stop.reason, |_| "done"),
        );
        self.conclude(ended, steps)
    }

    fn add_to_history(
        &self,
        planner: &Planner,
        steps: Vec<history::Step>,
        stop_reason: &'static str,
    ) {
        let Ok(lease) = self.call.lease() else { return };
        let Some(recorder) = &lease.recorder else { return };
        recorder.add_run(history::Run {
            session: lease.id.clone(),
            goal: self.vault.mask(&self.brief.goal),
            planner: planner.name(),
            system_prompt: prompt::system_message(&self.brief, &self.vault),
            stop_reason,
            steps,
        });
    }

    fn conclude(&self, ended: Result<Value, Stop>, steps: u32) -> Value {
        let (phase, reason, event, result) = match ended {
            Ok(mut answer) => {
                self.vault.mask_all(&mut answer);
                (Phase::Done, "done", "reached the goal".to_owned(), answer)
            }
            Err(Stop { reason, message }) => {
                let message = self.vault.mask(&message);
                let result = json!({ "success": false, "stop_reason": reason, "message": message, "steps": steps });
                (
                    if reason == "cancelled" { Phase::Cancelled } else { Phase::Failed },
                    reason,
                    message,
                    result,
                )
            }
        };
        self.call.report("result", json!({ "stop_reason": reason, "result": result }));
        self.tenure
            .post(|it| (it.phase, it.stop_reason, it.last_event) = (phase, Some(reason), event));
        result
    }

    /// The answer, if this step ends the task with one.
    async fn take_step(
        &mut self,
        number: u32,
        planner: &mut Planner,
        run: &mut Run,
    ) -> Result<Option<Value>, Halt> {
        if number > 1 && !self.delay.is_zero() {
            self.unless_stopped(sleep(self.delay)).await?;
        }
        self.observe(number, planner, run).await?;
        let answer = match self.plan(number, planner, run).await? {
            Action::Done { answer } => {
                self.require_no_takeover_since(run.handovers)?;
                Some(self.accepted(answer)?)
            }
            Action::GiveUp { reason } => return Err(Stop::new("gave_up", reason).into()),
            action => self.act(number, &action, run).await.map(|()| None)?,
        };
        run.decisions.last_mut().into_iter().for_each(|it| it.has_succeeded = true);
        Ok(answer)
    }

    async fn observe(&mut self, number: u32, planner: &Planner, run: &mut Run) -> Result<(), Halt> {
        self.tenure.post(|it| (it.phase, it.step) = (Phase::Observing, number));
        self.page_tokens = self.unless_stopped(planner.page_tokens()).await??;
        run.now.view = self
            .unless_stopped(View::of(self.call, json!({ "max_tokens": self.page_tokens })))
            .await??;
        run.handovers = self.handovers();
        run.now.dialog = self.dialog().map(|it| it.message);
        Ok(())
    }

    async fn plan(
        &self,
        number: u32,
        planner: &mut Planner,
        run: &mut Run,
    ) -> Result<Action, Halt> {
        self.tenure.post(|it| it.phase = Phase::Planning);
        let decided = self
            .unless_stopped(planner.decide(
                &self.brief,
                &run.now,
                &self.vault,
                self.call,
                &mut run.usage,
            ))
            .await??;
        self.tenure.post(|it| it.tokens = run.usage);
        let Decision { mut reflection, action } = decided.map_err(Halt::Mistake)?;
        for thought in
            [&mut reflection.evaluation, &mut reflection.memory, &mut reflection.next_goal]
        {
            *thought = self.vault.mask(thought);
        }
        let action = self.naming_secrets(action)?;
        let is_recorded = self.call.lease()?.recorder.is_some();
        let prompt = is_recorded.then(|| prompt::user_message(&self.brief, &run.now, &self.vault));
        if !reflection.memory.is_empty() {
            run.now.memory = reflection.memory.clone();
        }
        let mut thought = json!({ "step": number, "reflection": reflection, "action": action });
        self.vault.mask_all(&mut thought);
        if let Some(prompt) = prompt {
            let mut reply = thought["reflection"].clone();
            reply["action"] = thought["action"].clone();
            run.decisions.push(history::Step {
                prompt,
                reply: reply.to_string(),
                has_succeeded: false,
            });
        }
        self.call.report("thought", thought);
        self.tenure.post(|it| {
            it.phase = Phase::Acting;
            it.plan = reflection.next_goal.clone();
            it.reflection = reflection;
        });
        Ok(action)
    }

    fn handovers(&self) -> u64 {
        self.call.lease().map_or(0, |lease| lease.handovers())
    }

    /// What was decided before a person took over is about a page that is no more.
    fn require_no_takeover_since(&self, handovers: u64) -> Result<(), Halt> {
        let why =
            "a person took over and used the page, so this was not done; go on from how it is now";
        if self.handovers() == handovers { Ok(()) } else { Err(Halt::Mistake(why.into())) }
    }

    async fn act(&self, number: u32, action: &Action, run: &mut Run) -> Result<(), Halt> {
        let Situation { view, read, .. } = &run.now;
        let shown_in = read
            .as_ref()
            .filter(|it| action.selector().is_some_and(|handle| it.control(handle).is_some()))
            .unwrap_or(view);
        let control = action.selector().and_then(|handle| shown_in.control(handle));
        // By name and line, since handles are new after each load.
        let place = control.map(|it| format!("{} on line {}", it.describe(), it.line));
        let signature =
            json!(place.map_or(action.clone(), |place| action.aimed_at(&place))).to_string();
        let on = control.map_or_default(|it| format!(" on {}", it.describe()));
        run.attempt = Some(format!("{}{on}", json!(action)));
        if run.progress.repeats(&signature, matches!(action, Action::Wait { .. }), view) {
            return Err(Stop::new(
                "no_progress",
                format!("{} was repeated, and changed nothing", json!(action)),
            )
            .into());
        }
        let attempt = async |action: &Action, assessed| {
            let assessed = self.get_clearance(action, assessed).await?;
            self.unless_stopped(async {}).await?;
            self.require_no_takeover_since(run.handovers)?;
            self.perform(action, &assessed).await
        };
        let performed = match async { attempt(action, self.assess(action).await?).await }.await {
            Err(Halt::Stale(why)) => match self.aim_again(action, shown_in).await? {
                Some((action, assessed)) => attempt(&action, assessed).await,
                None => Err(Halt::Mistake(why)),
            },
            other => other,
        };
        let Performed { summary, had_effect, read } = performed?;
        run.progress.succeeded(&signature, had_effect);
        self.report_step(number, run, summary, true);
        (run.now.last_error, run.now.read, run.now.had_effect) = (None, read, had_effect);
        Ok(())
    }

    fn report_step(&self, step: u32, run: &mut Run, outcome: String, success: bool) {
        let line = self
            .vault
            .mask(&format!("{}: {outcome}", run.attempt.take().unwrap_or("no action".to_owned())));
        let line: String = line.chars().take(600).collect();
        self.call.report("step", json!({ "step": step, "success": success, "summary": line }));
        self.tenure.post(|it| it.last_event = line.clone());
        run.now.history.push(line);
    }

    /// A planner that has seen a stand-in may type that, meaning the value.
    fn naming_secrets(&self, mut action: Action) -> Result<Action, Halt> {
        if let Action::Type { text, value_id, .. } = &mut action {
            let named = self.brief.secrets.iter().find(|it| stand_in(&it.id) == text.trim());
            *value_id = value_id.take().or(named.map(|it| it.id.clone()));
            if value_id.is_some() {
                text.clear();
            } else if text.contains("{{value:") {
                return Err(Halt::Mistake(
                    "a supplied value is typed by itself, with value_id".into(),
                ));
            }
        }
        Ok(action)
    }

    fn accepted(&self, answer: Value) -> Result<Value, Halt> {
        let Some(check) = &self.answer_check else {
            return Ok(match answer {
                Value::Null => "Done".into(),
                Value::String(_) => answer,
                other => other.to_string().into(),
            });
        };
        let inside =
            answer.as_str().filter(|_| !check.is_valid(&answer)).and_then(|text| text.parse().ok());
        let answer = inside.unwrap_or(answer);
        check
            .validate(&answer)
            .map_err(|why| Halt::Mistake(format!("the answer does not fit the schema: {why}")))?;
        Ok(answer)
    }

    fn dialog(&self) -> Option<Dialog> {
        self.call.lease().ok()?.context.pending_dialog()
    }

    async fn step(&self, tool: &str, given: Value) -> Result<Value, Halt> {
        Ok(self.call.step(tool, given).await.outcome?)
    }

    /// For waits that can be cut short with no harm. An action, once begun, is never one.
    async fn unless_stopped<T>(&self, wait: impl Future<Output = T>) -> Result<T, Halt> {
        let stop = tokio::select! {
            biased;
            () = self.tenure.cancel.cancelled() => Stop::new("cancelled", "the task was cancelled"),
            () = self.call.lease()?.closed.cancelled() => Stop::new("error", "the context was closed"),
            () = sleep_until(self.deadline) => Stop::new("budget_exhausted", "the call's time ran out; run it as a job, or raise OWL_JOB_TIMEOUT"),
            done = wait => return Ok(done),
        };
        Err(stop.into())
    }
}
