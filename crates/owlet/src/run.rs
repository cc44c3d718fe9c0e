//! `owlet run`: one task from the terminal, with a browser of its own.

use std::{pin::pin, sync::Arc};

use anyhow::{Context, Result, bail};
use clap::Args;
use futures_util::StreamExt;
use owlet_server::readable;
use owlet_tools::{Caller::Operator, Dispatched, JobEvent, Logs, Service};
use serde_json::{Map, Value, json};
use tokio::io::{AsyncBufReadExt, BufReader, stdin};

use crate::{settings::EngineSettings, signals::Signals, terminal};

#[derive(Args)]
pub struct Run {
    /// What to do, in words
    goal: String,
    /// The page to begin on
    #[arg(long)]
    url: Option<String>,
    /// Do risky steps without asking
    #[arg(long, short)]
    yes: bool,
    /// A value that the model never sees: its name, and the environment variable that holds it
    #[arg(long, value_name = "NAME=VARIABLE", value_parser = secret)]
    secret: Vec<Value>,
    /// A saved profile, a Playwright storage state or a cookies.txt to begin with
    #[arg(long, value_name = "NAME")]
    profile: Option<String>,
    /// Keep the task in the history
    #[arg(long)]
    record: bool,
    /// auto, heuristic or llm
    #[arg(long, default_value = "auto")]
    planner: String,
    #[arg(long, default_value_t = 30)]
    max_steps: u32,
    #[command(flatten)]
    engine: EngineSettings,
}

fn secret(text: &str) -> Result<Value> {
    let (id, variable) = text.split_once('=').unwrap_or((text, text));
    let text = std::env::var(variable).ok().context("that environment variable is not set")?;
    Ok(json!({ "id": id, "text": text, "description": id }))
}

fn fields(given: Value) -> Map<String, Value> {
    if let Value::Object(fields) = given { fields } else { Map::new() }
}

async fn call(service: &Arc<Service>, tool: &str, given: Value) -> Result<Value> {
    Ok(service.call(&Operator, tool, fields(given), None).await.outcome?)
}

impl Run {
    pub async fn run(self, logs: Logs) -> Result<()> {
        let mut signals = Signals::listen()?;
        let mode = if self.yes { "autonomous" } else { "human-approved" };
        let task = json!({ "command": self.goal, "mode": mode, "planner": self.planner, "max_steps": self.max_steps, "values": self.secret, "async": true });
        let service = self.engine.start(None, logs).await?;
        let work = async {
            if let Some(name) = &self.profile {
                service.files_of(&Operator).existing_profile(name)?;
            }
            let context = call(
                &service,
                "browser_create_context",
                json!({ "profile_path": self.profile, "record": self.record }),
            )
            .await?["context_id"]
                .take();
            if let Some(url) = self.url {
                call(&service, "browser_navigate", json!({ "context_id": context, "url": url }))
                    .await?;
            }
            follow(&service, context, task).await
        };
        let outcome = tokio::select! {
            outcome = work => outcome,
            () = signals.next() => Err(anyhow::anyhow!("interrupted")),
        };
        service.stop().await;
        outcome
    }
}

/// Thoughts and questions go to standard error, and only the answer to standard output.
async fn follow(service: &Arc<Service>, context: Value, mut task: Value) -> Result<()> {
    task["context_id"] = context.clone();
    let job = match service.dispatch(&Operator, "browser_nla", fields(task), None).await {
        Dispatched::Accepted(job) => job,
        Dispatched::Done(refused) => return Ok(refused.outcome.map(drop)?),
    };
    let (mut events, mut input) =
        (pin!(service.jobs.events(&Operator, &job.job_id, 0)?), BufReader::new(stdin()).lines());
    while let Some(JobEvent { name, data }) = events.next().await {
        match name {
            "thought" => {
                let thoughts =
                    ["evaluation", "next_goal"].map(|it| readable(&data["reflection"][it]));
                terminal::note(format!("{}. {}", data["step"], thoughts.join(" ").trim()));
            }
            "step" => terminal::note(format!("   {}", readable(&data["summary"]))),
            "needs_approval" => {
                terminal::prompt(format!(
                    "   About to {} {} ({}). Go ahead? [y/N] ",
                    readable(&data["action"]["type"]),
                    readable(&data["target"]),
                    readable(&data["reason"])
                ));
                let approve = input
                    .next_line()
                    .await?
                    .is_some_and(|it| matches!(it.trim().to_lowercase().as_str(), "y" | "yes"));
                call(
                    service,
                    "browser_nla_approve",
                    json!({ "context_id": context, "approve": approve, "action_id": data["id"] }),
                )
                .await?;
            }
            "result" if data["stop_reason"] == "done" => {
                return Ok(terminal::print(readable(&data["result"]))?);
            }
            "result" => {
                bail!(
                    "{}: {}",
                    readable(&data["stop_reason"]),
                    readable(&data["result"]["message"])
                )
            }
            "end" => bail!(readable(&data["error"])),
            _ => {}
        }
    }
    bail!("the task ended without a result")
}
