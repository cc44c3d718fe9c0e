//! Running a task, and watching and steering it.

use tokio::time::Instant;

use crate::{
    action::Action,
    model::{Model, new_fence},
    planner::{Brief, Heuristic, Planner},
    risk::{self, Assessment},
    secrets::{Secret, Vault, urls_in},
    task::{Board, Status, Task},
};

use super::prelude::*;

const LONGEST_GOAL: usize = 20_000;

pub fn register(tools: &mut Registry) {
    tools
        .add::<Nla>()
        .add::<NlaStatus>()
        .add::<NlaCancel>()
        .add::<NlaApprove>()
        .add::<AssessRisk>()
        .add::<LlmStatus>();
}

/// Does a whole task, a step at a time. It returns the answer if the goal was reached, and
/// otherwise {"success":false,"stop_reason":…,"message":…}. A task may take minutes, so run it with
/// "async":true.
#[derive(Deserialize, ToSchema)]
struct Nla {
    /// The goal, in words.
    command: String,
    /// heuristic follows explicit steps with no model. auto (default) takes a model if there is
    /// one.
    planner: Option<Kind>,
    /// human-approved waits for browser_nla_approve before each risky action.
    mode: Option<Mode>,
    /// 30 by default.
    #[schema(minimum = 1, maximum = 500)]
    max_steps: Option<u32>,
    /// A pause between steps; none by default.
    #[schema(maximum = 600000)]
    step_delay_ms: Option<u64>,
    /// Added to the planner's instructions.
    system_prompt: Option<String>,
    /// A JSON Schema that the answer must fit.
    #[schema(value_type = Option<Object>)]
    output_schema: Option<Value>,
    /// Secrets that the planner names and never sees. Each is typed only on the site where the task
    /// began, one that the goal names, or one of its own `domains`.
    values: Option<Vec<Secret>>,
}

impl Tool for Nla {
    const SPEC: Spec = Spec::new("browser_nla").verbatim().slow().stops_itself();
    type On = Arc<Context>;
    type Output = Value;

    async fn run(self, context: &Arc<Context>, call: &Call) -> Result<Value> {
        if self.command.trim().is_empty() || self.command.len() > LONGEST_GOAL {
            return Err(ToolError::invalid(
                "command",
                format!("give a goal of up to {LONGEST_GOAL} bytes"),
            ));
        }
        if self.system_prompt.as_ref().is_some_and(|it| it.len() > LONGEST_GOAL) {
            return Err(ToolError::invalid(
                "system_prompt",
                format!("it may hold up to {LONGEST_GOAL} bytes"),
            ));
        }
        let answer_check = self.output_schema.as_ref().map(jsonschema::validator_for).transpose();
        let answer_check = answer_check.map_err(|why| ToolError::invalid("output_schema", why))?;
        let (vault, secrets) = (Vault::of(call)?, self.values.unwrap_or_default());
        vault.add(context, &secrets)?;
        let model = match self.planner {
            Some(Kind::Heuristic) => None,
            Some(Kind::Llm) => Some(Model::required(call)?),
            Some(Kind::Auto) | None => Model::of(call),
        };
        let (goal, max_steps) = (vault.mask(&self.command), self.max_steps.unwrap_or(30));
        let planner = model.map_or_else(
            || Planner::Heuristic(Heuristic::new(&self.command, &secrets)),
            Planner::Model,
        );
        let tenure = Board::begin(
            call,
            Status { goal, planner: planner.name(), max_steps, ..Status::default() },
        )?;

        let mut sites = urls_in(&self.command);
        for url in sites.iter().take(20) {
            context.gate().name(url).await;
        }
        // By a call, so that it follows any navigation that was sent before this.
        let start = call.step("browser_get_page_info", json!({})).await.outcome?;
        sites.extend(start["url"].as_str().and_then(|it| it.parse().ok()));

        let task = Task {
            call,
            tenure,
            vault,
            sites,
            answer_check,
            brief: Brief {
                goal: self.command,
                secrets,
                system_prompt: self.system_prompt,
                output_schema: self.output_schema,
                fence: new_fence(),
            },
            needs_approval: matches!(self.mode, Some(Mode::HumanApproved)),
            most_steps: max_steps,
            delay: millis(self.step_delay_ms, 0),
            deadline: Instant::now() + call.limit.mul_f64(0.95),
            page_tokens: 0,
        };
        Ok(Box::pin(task.run(planner)).await)
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Auto,
    Heuristic,
    Llm,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
enum Mode {
    Autonomous,
    HumanApproved,
}

/// How the context's task is going, or how its last one ended.
#[derive(Deserialize, ToSchema)]
struct NlaStatus {}

impl Tool for NlaStatus {
    const SPEC: Spec = Spec::new("browser_nla_status").ends_work();
    type On = Arc<Context>;
    type Output = Status;

    async fn run(self, _: &Arc<Context>, call: &Call) -> Result<Status> {
        Ok(Board::of(call)?.status())
    }
}

/// Stops the context's task after the action that it is in, if any.
#[derive(Deserialize, ToSchema)]
struct NlaCancel {}

impl Tool for NlaCancel {
    const SPEC: Spec = Spec::new("browser_nla_cancel").ends_work();
    type On = Arc<Context>;
    type Output = Done;

    async fn run(self, _: &Arc<Context>, call: &Call) -> Result<Done> {
        Ok(done(if Board::of(call)?.cancel() {
            "The task is stopping"
        } else {
            "No task is running"
        }))
    }
}

/// Approves the action that a human-approved task is waiting with, or denies it, which ends the
/// task.
#[derive(Deserialize, ToSchema)]
struct NlaApprove {
    approve: bool,
    /// The `id` of the pending_action that was shown, so that no other is approved by mistake.
    action_id: Option<String>,
}

impl Tool for NlaApprove {
    const SPEC: Spec = Spec::new("browser_nla_approve").ends_work();
    type On = Arc<Context>;
    type Output = Done;

    async fn run(self, _: &Arc<Context>, call: &Call) -> Result<Done> {
        Board::of(call)?.answer(self.approve, self.action_id.as_deref())?;
        Ok(done(if self.approve { "Approved the action" } else { "Denied the action" }))
    }
}

/// Judges an action as safe, review or blocked, from the page's own element and its form, without
/// doing it.
#[derive(Deserialize, ToSchema)]
struct AssessRisk {
    /// As a planner writes it, such as {"type":"click","selector":"b12"}.
    #[schema(value_type = Object)]
    action: serde_json::Map<String, Value>,
}

impl Tool for AssessRisk {
    const SPEC: Spec = Spec::new("browser_assess_risk");
    type On = Page;
    type Output = Assessment;

    async fn run(self, page: &Page, _: &Call) -> Result<Assessment> {
        risk::assess(
            page,
            &Action::read(self.action).map_err(|why| ToolError::invalid("action", why))?,
        )
        .await
    }
}

/// Which language model a context, or else the server, would use, and whether it answers.
#[derive(Deserialize, ToSchema)]
struct LlmStatus {
    #[expect(dead_code, reason = "dispatch looks it up")]
    context_id: Option<String>,
}

impl Tool for LlmStatus {
    const SPEC: Spec = Spec::new("browser_llm_status");
    type On = Server;
    type Output = ModelStatus;

    async fn run(self, _: &Server, call: &Call) -> Result<ModelStatus> {
        let (kind, checked, endpoint, model) = match Model::of(call) {
            None => ("none", Err(crate::model::HOW_TO_SET.to_owned()), None, None),
            Some(Model::Builtin(it)) => {
                let checked = it.check().map(|_| if it.is_loading() { "loading" } else { "ready" });
                (
                    "builtin",
                    checked.map_err(|why| why.to_string()),
                    None,
                    it.builtin.model.rsplit('/').next().map(str::to_owned),
                )
            }
            Some(Model::External(chat)) => {
                let checked = chat.check(&call.service.browser.network).await.map(|()| "ready");
                (
                    "external",
                    checked.map_err(|why| why.to_string()),
                    Some(chat.endpoint.url.origin().ascii_serialization()),
                    chat.model(),
                )
            }
        };
        Ok(ModelStatus {
            status: checked.clone().unwrap_or("unavailable"),
            r#type: kind,
            endpoint,
            model,
            reason: checked.err(),
        })
    }
}

#[derive(Serialize, ToSchema)]
struct ModelStatus {
    /// ready, loading or unavailable.
    status: &'static str,
    /// builtin, external or none.
    r#type: &'static str,
    endpoint: Option<String>,
    model: Option<String>,
    /// Why it is unavailable.
    reason: Option<String>,
}
