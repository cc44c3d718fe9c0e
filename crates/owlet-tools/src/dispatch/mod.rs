//! The one path of every call: parsing, ownership, the context's queue, the deadline, recovery and
//! metrics.

mod answer;
mod call;
mod jobs;
mod params;
mod turn;

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::{
    FutureExt,
    future::{BoxFuture, ready},
};
use owlet_browser::{InUse, Look, Page};
use serde_json::{Map, Value, json};
use tokio::{
    sync::OwnedMutexGuard,
    task::coop::unconstrained,
    time::{Instant, timeout, timeout_at},
};

pub(crate) use self::turn::Framing;
pub use self::{
    answer::Answer,
    call::Call,
    jobs::{JobEvent, JobState, JobView, Jobs},
    params::is_set,
};
use self::{answer::size_of, call::Origin, jobs::JobLink};
use crate::{
    Caller, Claim, Declared, Service, ToolError,
    error::Result,
    recorder::PendingAction,
    registry::{Parsed, Reach, Scope, Subject},
};

/// Room for a tool to report its own timeout, which says more than ours.
const GRACE: Duration = Duration::from_secs(2);
const CHECKPOINT_DEADLINE: Duration = Duration::from_secs(5);

pub enum Dispatched {
    Done(Answer),
    Accepted(JobView),
}

/// A call that has been checked, and has its place in the queue.
struct Admitted {
    scope: Scope,
    tool: Box<dyn Parsed>,
    call: Call,
    observes: bool,
    ignored: Vec<String>,
    /// Kept only if the context is recorded.
    given: Option<Value>,
    place: BoxFuture<'static, Option<OwnedMutexGuard<()>>>,
    in_use: (InUse, Option<InUse>),
}

impl Service {
    /// Runs a call, or starts it as a job if it says `async`.
    pub async fn dispatch(
        self: &Arc<Self>,
        caller: &Caller,
        name: &str,
        given: Map<String, Value>,
        claim: Option<Claim>,
    ) -> Dispatched {
        if !params::is_set(&given, "async") {
            return Dispatched::Done(self.call(caller, name, given, claim).await);
        }
        let job = self.registry.get(name).and_then(|declared| {
            let link = JobLink::default();
            let admitted =
                match self.admit(caller, declared, given, Origin::Job(link.clone()), claim) {
                    // That is for the job to report.
                    Err(error) if !matches!(error, ToolError::UnknownContext(_)) => {
                        return Err(error);
                    }
                    admitted => admitted,
                };
            let (service, owner, spec) = (self.clone(), caller.clone(), declared.spec);
            self.jobs.submit(caller, spec, link, move |started| async move {
                service.answer(&owner, spec.name, admitted, started).await
            })
        });
        job.map_or_else(|error| Dispatched::Done(error.into()), Dispatched::Accepted)
    }

    /// The call takes its place in its context's queue now, however late it is first polled.
    pub fn call(
        self: &Arc<Self>,
        caller: &Caller,
        name: &str,
        given: Map<String, Value>,
        claim: Option<Claim>,
    ) -> impl Future<Output = Answer> + use<> {
        self.begin(caller, name, given, Origin::Caller, claim)
    }

    pub(crate) fn begin(
        self: &Arc<Self>,
        caller: &Caller,
        name: &str,
        given: Map<String, Value>,
        origin: Origin,
        claim: Option<Claim>,
    ) -> impl Future<Output = Answer> + use<> {
        let found = self
            .registry
            .get(name)
            .map(|it| (it.spec.name, self.admit(caller, it, given, origin, claim)));
        let (service, caller) = (self.clone(), caller.clone());
        async move {
            match found {
                Ok((name, admitted)) => service.answer(&caller, name, admitted, || {}).await,
                Err(error) => error.into(),
            }
        }
    }

    fn admit(
        self: &Arc<Self>,
        caller: &Caller,
        declared: &Declared,
        given: Map<String, Value>,
        origin: Origin,
        claim: Option<Claim>,
    ) -> Result<Admitted> {
        let (spec, scope, work) = (declared.spec, declared.scope, self.work.begin());
        let is_new_work = !spec.ends_work && !matches!(spec.reach, Reach::EveryNode);
        if self.is_draining() && is_new_work && !matches!(origin, Origin::Step) {
            return Err(ToolError::Stopping);
        }
        if spec.is_for_operator && *caller != Caller::Operator {
            return Err(ToolError::ForOperator(spec.name));
        }
        let params::Fitted { mut params, ignored } = params::fit(given, declared)?;
        let observes = params.remove("observe") == Some(json!(true));
        let context_id = params.get("context_id").and_then(Value::as_str).map(str::to_owned);
        let lease = context_id.map(|id| self.contexts.get(caller, &id)).transpose();
        let is_recorded = matches!(&lease, Ok(Some(lease)) if lease.recorder.is_some());
        let given = is_recorded.then(|| params.clone().into());
        let tool = (declared.parse)(params)?;
        if tool.waits() > self.config.job_timeout {
            let most = self.config.job_timeout.as_millis();
            let why = format!("no call may wait over {most} ms (OWL_JOB_TIMEOUT)");
            return Err(ToolError::invalid("timeout", why));
        }
        let lease = lease?;
        let place =
            join_queue(lease.as_ref().filter(|_| scope == Scope::Page).map(|it| it.queue.clone()));
        let in_use = (work, lease.as_ref().map(|it| it.usage.begin()));
        let lease = lease.map_or_default(Into::into);
        let limit = match origin {
            Origin::Job(_) => self.config.job_timeout,
            // Clients give up at the call timeout, and must hear the answer first.
            _ => self.config.call_timeout.mul_f64(if spec.is_slow { 3.9 } else { 0.95 }),
        };
        let call = Call {
            service: self.clone(),
            caller: caller.clone(),
            spec,
            lease,
            limit,
            origin,
            claim: claim.into(),
            framing: Default::default(),
        };
        Ok(Admitted { scope, tool, call, observes, ignored, given, place, in_use })
    }

    async fn answer(
        &self,
        caller: &Caller,
        tool: &'static str,
        admitted: Result<Admitted>,
        started: impl FnOnce(),
    ) -> Answer {
        let began = Instant::now();
        let answer = match admitted {
            Err(error) => error.into(),
            Ok(admitted) => tokio::select! {
                biased;
                () = self.stopped.cancelled() => ToolError::Stopping.into(),
                answer = admitted.run(started) => answer,
            },
        };
        // Only the status: parameters and messages may hold secrets.
        let status = answer.outcome.as_ref().map_or_else(|error| error.classify().1, |_| "ok");
        self.metrics.record(tool, status, began.elapsed());
        tracing::info!(
            tool,
            status,
            ms = began.elapsed().as_millis() as u64,
            tenant = caller.tenant(),
            "call"
        );
        answer
    }
}

/// Takes a place in the queue now, however late the future is first polled.
fn join_queue(
    queue: Option<Arc<tokio::sync::Mutex<()>>>,
) -> BoxFuture<'static, Option<OwnedMutexGuard<()>>> {
    let Some(queue) = queue else { return ready(None).boxed() };
    let mut place = unconstrained(queue.lock_owned()).map(Some).boxed();
    match (&mut place).now_or_never() {
        Some(guard) => ready(guard).boxed(),
        None => place,
    }
}

impl Admitted {
    async fn run(self, started: impl FnOnce()) -> Answer {
        let Self { scope, tool, call, observes, ignored, given, mut place, in_use: _in_use } = self;
        let (asked, limit, name) = (Instant::now(), call.limit, call.spec.name);
        let late = |step| ToolError::Timeout { tool: name, ms: asked.elapsed().as_millis(), step };
        let is_step = matches!(call.origin, Origin::Step);
        let _guard = loop {
            let waited = timeout(limit, &mut place).await;
            match (waited, call.lease().is_ok_and(|lease| lease.is_taken_over())) {
                (Ok(guard), _) => break guard,
                // A task waits for as long as the person takes.
                (Err(_), true) if is_step => {}
                (Err(_), true) => return late("a person had control in the viewer").into(),
                (Err(_), false) => return late("waiting for the context's earlier calls").into(),
            }
        };
        let began = if is_step { Instant::now() } else { asked };
        let recorded = PendingAction::begin(&call, scope, tool.pace(), given).await;
        started();
        let waits = tool.waits();
        let asked_for = if waits.is_zero() { Duration::ZERO } else { waits + GRACE };
        let deadline = (began + limit).max(Instant::now() + asked_for);
        let _running = call.service.browser.calls.begin();
        let work = AssertUnwindSafe(work(scope, tool, &call, observes).boxed()).catch_unwind();
        let outcome = match timeout_at(deadline, work).await {
            Ok(outcome) => outcome.unwrap_or(Err(ToolError::Bug)),
            Err(_) => Err(late("waiting for the page")),
        };
        let answer = conclude(&call, outcome, ignored).await;
        if let Some(action) = recorded {
            action.end(&answer.outcome).await;
        }
        answer
    }
}

async fn work(scope: Scope, tool: Box<dyn Parsed>, call: &Call, observes: bool) -> Result<Value> {
    if let Some(lease) = call.lease.get().filter(|_| !call.spec.ends_work) {
        lease.context.recover().await?;
    }
    if scope != Scope::Page {
        return turn::take(tool, call).await;
    }
    let page = Page::of(call).await?;
    tokio::select! {
        biased;
        ended = page.context().ended() => Err(ended.into()),
        done = page.watched(act_and_observe(tool, call, observes)) => done,
    }
}

async fn act_and_observe(tool: Box<dyn Parsed>, call: &Call, observes: bool) -> Result<Value> {
    let mut result = turn::take(tool, call).await?;
    if observes && let Some(result) = result.as_object_mut() {
        // The action has happened, so failing the call now would invite doing it again.
        let view = async {
            let page = call.lease()?.context.page().await?;
            page.reload_if_lost().await?;
            Ok::<_, ToolError>(page.observe(&Look::default()).await?)
        };
        match view.await {
            Ok(view) => result.insert("observation".into(), json!(view)),
            Err(error) => result.insert("observation_error".into(), json!(error.to_string())),
        };
    }
    Ok(result)
}

/// Saves the context's state, and adds to the result what holds for any tool.
async fn conclude(call: &Call, mut outcome: Result<Value>, ignored: Vec<String>) -> Answer {
    let context = call.lease.get().map(|lease| &lease.context).filter(|it| !it.is_closed());
    if let Some(context) = context
        && let Ok(Err(error)) = timeout(CHECKPOINT_DEADLINE, context.checkpoint()).await
        && error.is_browser_gone()
        && !call.spec.ends_work
    {
        // What the call did would not come back, so it must not pass for done.
        return ToolError::from(error).into();
    }
    // A step leaves that for the call that it is part of to say.
    let recovered =
        !matches!(call.origin, Origin::Step) && context.is_some_and(|it| it.take_recovered());
    if let Ok(Value::Object(result)) = &mut outcome
        && !call.spec.verbatim
    {
        let refused = context.map_or_default(|context| context.gate().take_refusals());
        let lists = [("ignored", ignored), ("refused", refused)].into_iter();
        result.extend(lists.filter(|it| !it.1.is_empty()).map(|(key, it)| (key.into(), json!(it))));
        result.extend(recovered.then(|| ("recovered".into(), true.into())));
    }
    if let (Err(error), Some(context)) = (&outcome, context) {
        context.gate().drop_refusals_in(&error.to_string());
    }
    let largest = call.service.config.largest_result;
    if outcome.as_ref().is_ok_and(|result| size_of(result) as u64 > largest) {
        outcome = Err(ToolError::ResultTooLarge(largest >> 20));
    }
    Answer { outcome, recovered }
}
