//! `owlet call`: one tool from the shell. It waits for a job or a crawl, and shows its progress.

use std::{path::PathBuf, time::Duration};

use anyhow::{Context, Result, bail};
use base64::prelude::*;
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use owlet_server::{Client, Remote, readable};
use serde_json::{Map, Value, json};

use crate::{
    settings::{DataSettings, EndpointSettings},
    signals::Signals,
    terminal,
};

const POLL: Duration = Duration::from_millis(150);

#[derive(Args)]
pub struct Call {
    /// Such as navigate, browser_click or http_request
    tool: String,
    /// key=text, or key:=JSON for a value that the tool does not convert by itself
    #[arg(value_name = "KEY=VALUE", value_parser = parameter)]
    parameters: Vec<(String, Value)>,
    /// Print the reply as the server sent it
    #[arg(long)]
    json: bool,
    /// Write the result to a file; a picture is decoded
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The context, for a tool that needs one and is given none
    #[arg(long, env = "OWL_CONTEXT_ID", value_name = "ID")]
    context: Option<String>,
    #[command(flatten)]
    server: EndpointSettings,
    #[command(flatten)]
    data: DataSettings,
}

fn parameter(text: &str) -> Result<(String, Value)> {
    let (key, value) = text.split_once('=').context("write it as key=value")?;
    Ok(match key.strip_suffix(':') {
        Some(key) => (key.to_owned(), value.parse().context("what follows := must be JSON")?),
        None => (key.to_owned(), value.into()),
    })
}

impl Call {
    pub async fn run(self) -> Result<()> {
        let (remote, mut signals) = (self.server.remote(&self.data)?, Signals::listen()?);
        let client = Client::Remote(remote.clone());
        let is_whole = ["browser_", "http_", "ftp_", "server_", "sys1_", "ipc_"]
            .iter()
            .any(|it| self.tool.starts_with(it));
        let tool = if is_whole { self.tool.clone() } else { format!("browser_{}", self.tool) };
        let mut given: Map<_, _> = self.parameters.iter().cloned().collect();
        let needs_context =
            owlet_agent::registry().get(&tool).is_ok_and(|it| it.requires("context_id"));
        if let Some(id) = self.context.as_deref().filter(|_| needs_context) {
            given.entry("context_id").or_insert(id.into());
        }
        let mut reply = tokio::select! {
            reply = client.execute(&tool, given) => reply,
            () = signals.next() => bail!("interrupted"),
        };
        if let Some(id) = reply["job_id"].as_str() {
            reply = finish_job(&remote, id, &tool, &mut signals).await?;
        }
        if let Some(id) =
            reply["result"]["job_id"].as_str().filter(|_| tool == "browser_extract_site")
        {
            reply = finish_crawl(&client, id, &mut signals).await;
        }
        self.show(&reply, &tool)
    }

    fn show(&self, reply: &Value, tool: &str) -> Result<()> {
        let result = &reply["result"];
        let text = match result {
            _ if self.json => reply.to_string(),
            _ if reply["success"] != true => String::new(),
            _ if tool == "browser_create_context" => readable(&result["context_id"]),
            _ if tool == "browser_extract_site" => readable(&result["content"]),
            Value::Object(fields)
                if !fields.contains_key("render") && !fields.contains_key("message") =>
            {
                format!("{result:#}")
            }
            _ => readable(result),
        };
        let is_picture = |bytes: &Vec<u8>| {
            [&b"\x89PNG"[..], b"\xff\xd8\xff", b"RIFF"].iter().any(|it| bytes.starts_with(it))
        };
        match self.output.as_ref().filter(|_| reply["success"] == true) {
            Some(path) => {
                let bytes =
                    BASE64_STANDARD.decode(&text).ok().filter(is_picture).unwrap_or(text.into());
                std::fs::write(path, bytes)
                    .with_context(|| format!("cannot write {}", path.display()))?;
            }
            None if !text.is_empty() => terminal::print(text)?,
            None => {}
        }
        match owlet_server::failure_in(reply, tool) {
            Some(error) => bail!("{error}"),
            None => Ok(()),
        }
    }
}

fn bar(template: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(0).with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}

/// Whether a signal came during the pause.
async fn pause(signals: &mut Signals) -> bool {
    tokio::time::timeout(POLL, signals.next()).await.is_ok()
}

async fn finish_job(remote: &Remote, id: &str, tool: &str, signals: &mut Signals) -> Result<Value> {
    let bar = bar("{spinner} {msg} {elapsed}");
    loop {
        let job = remote.job(id).await?;
        match job["state"].as_str() {
            Some("done") => {
                return Ok(owlet_server::job_reply(job["result"].as_str().unwrap_or_default()));
            }
            Some(state @ ("queued" | "running" | "cancelling")) => {
                bar.set_message(format!("{tool}: {state}"))
            }
            _ => {
                return Ok(
                    json!({ "success": false, "error": job["error"].as_str().unwrap_or("the job was cancelled") }),
                );
            }
        }
        bar.tick();
        if pause(signals).await {
            remote.cancel_job(id).await?;
        }
    }
}

async fn finish_crawl(client: &Client, id: &str, signals: &mut Signals) -> Value {
    let ask = |tool| client.execute(tool, Map::from_iter([("job_id".into(), id.into())]));
    let bar = bar("{bar:30} {pos}/{len} pages {wide_msg}");
    loop {
        let progress = ask("browser_extract_site_progress").await["result"].take();
        if progress["status"] != "running" {
            return ask("browser_extract_site_result").await;
        }
        bar.set_length(progress["pages_total"].as_u64().unwrap_or_default());
        bar.set_position(progress["pages_completed"].as_u64().unwrap_or_default());
        bar.set_message(readable(&progress["current_url"]));
        if pause(signals).await {
            ask("browser_extract_site_cancel").await;
        }
    }
}
