//! The one path of every call: parsing, ownership, the context's queue and the deadline.

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::{
    FutureExt,
    future::{BoxFuture, ready},
};
use owlet_browser::{Look, Page};
use serde_json::{Map, Value, json};
use tokio::{
    sync::OwnedMutexGuard,
    task::coop::unconstrained,
    time::{Instant, timeout_at},
};

use crate::{
    Caller, JobView, Service, ToolError, params,
    registry::Parsed,
    tool::{Call, Result, Scope, Spec, Subject},
};

/// Room for a tool to report its own timeout, which says more than ours.
const GRACE: Duration = Duration::from_secs(2);

pub enum Dispatched {
    Done(Value),
    Accepted(JobView),
}

/// A call that has been checked, and has its place in the queue.
struct Admitted {
    spec: Spec,
    scope: Scope,
    tool: Box<dyn Parsed>,
    call: Call,
    observes: bool,
    ignored: Vec<String>,
    turn: BoxFuture<'static, Option<OwnedMutexGuard<()>>>,
}

impl Service {
    pub async fn dispatch(
        self: &Arc<Self>,
        caller: &Caller,
        name: &str,
        given: Map<String, Value>,
    ) -> Result<Dispatched> {
        let declared = self.registry.get(name)?;
        let params::Fitted { mut params, ignored } = params::fit(given, &declared.parameters)?;
        let [is_job, observes] =
            ["async", "observe"].map(|flag| params.remove(flag) == Some(json!(true)));
        let context_id = params.get("context_id").and_then(Value::as_str).map(str::to_owned);
        let tool = (declared.parse)(params)?;
        if tool.waits() > self.config.job_timeout {
            let most = self.config.job_timeout.as_millis();
            return Err(ToolError::invalid(
                "timeout",
                format!("no call may wait over {most} ms (OWL_JOB_TIMEOUT)"),
            ));
        }
        // Clients give up at the call timeout, and must hear the answer first.
        let limit =
            if is_job { self.config.job_timeout } else { self.config.call_timeout.mul_f64(0.95) };
        let (spec, scope) = (declared.spec, declared.scope);
        let admitted =
            context_id.map(|id| self.contexts.get(caller, &id)).transpose().map(|lease| {
                let queue =
                    lease.as_ref().filter(|_| scope == Scope::Page).map(|it| it.queue.clone());
                let call = Call { service: self.clone(), caller: caller.clone(), lease, limit };
                Admitted { spec, scope, tool, call, observes, ignored, turn: join(queue) }
            });
        if !is_job {
            return admitted?.run(|| {}).await.map(Dispatched::Done);
        }
        let job = self
            .jobs
            .submit(caller, spec.name, move |started| async move { admitted?.run(started).await });
        job.map(Dispatched::Accepted)
    }
}

/// Takes a place in the queue now, however late the future is first polled.
fn join(
    queue: Option<Arc<tokio::sync::Mutex<()>>>,
) -> BoxFuture<'static, Option<OwnedMutexGuard<()>>> {
    let Some(queue) = queue else { return ready(None).boxed() };
    let mut turn = unconstrained(queue.lock_owned()).map(Some).boxed();
    match (&mut turn).now_or_never() {
        Some(guard) => ready(guard).boxed(),
        None => turn,
    }
}

impl Admitted {
    async fn run(self, started: impl FnOnce()) -> Result<Value> {
        let Self { spec, scope, tool, call, observes, ignored, turn } = self;
        let (began, limit) = (Instant::now(), call.limit);
        let late =
            |step| ToolError::Timeout { tool: spec.name, ms: began.elapsed().as_millis(), step };
        let _turn = timeout_at(began + limit, turn)
            .await
            .map_err(|_| late("waiting for the context's earlier calls"))?;
        started();
        let waits = tool.waits();
        let deadline = (began + limit)
            .max(Instant::now() + if waits.is_zero() { waits } else { waits + GRACE });
        let _busy = call.service.browser.busy();
        let work = async {
            if scope != Scope::Page {
                return tool.run(&call).await;
            }
            let page = Page::of(&call).await?;
            tokio::select! {
                biased;
                ended = page.context().ended() => Err(ended.into()),
                done = page.watched(act_and_observe(tool, &call, observes)) => done,
            }
        };
        let outcome = timeout_at(deadline, AssertUnwindSafe(work).catch_unwind()).await;
        let outcome =
            outcome.map_err(|_| late("waiting for the page"))?.unwrap_or(Err(ToolError::Bug));
        tracing::debug!(tool = spec.name, ok = outcome.is_ok(), elapsed = ?began.elapsed());
        let mut result = outcome?;
        if result.is_object() && !spec.verbatim && !ignored.is_empty() {
            result["ignored"] = json!(ignored);
        }
        Ok(result)
    }
}

async fn act_and_observe(tool: Box<dyn Parsed>, call: &Call, observes: bool) -> Result<Value> {
    let mut result = tool.run(call).await?;
    if observes && let Some(result) = result.as_object_mut() {
        // The action has happened, so failing the call now would invite doing it again.
        let view =
            async { Ok::<_, ToolError>(Page::of(call).await?.observe(&Look::default()).await?) };
        match view.await {
            Ok(view) => result.insert("observation".into(), json!(view)),
            Err(error) => result.insert("observation_error".into(), json!(error.to_string())),
        };
    }
    Ok(result)
}
