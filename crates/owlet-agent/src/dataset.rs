//! Training data: one planner step to a line, as a chat of three messages.

use serde::{Deserialize, Serialize};

use crate::{action::Decision, planner::prompt::fenced_in};

const ROLES: [&str; 3] = ["system", "user", "assistant"];

#[derive(Deserialize, Serialize)]
struct Example {
    messages: [Message; 3],
}

#[derive(Deserialize, Serialize)]
struct Message {
    role: String,
    content: String,
}

/// From the system prompt, the prompt and the reply.
pub fn line_of(contents: [String; 3]) -> String {
    let mut roles = ROLES.into_iter().map(str::to_owned);
    let messages =
        contents.map(|content| Message { role: roles.next().unwrap_or_default(), content });
    serde_json::json!(Example { messages }).to_string()
}

/// The error says what is wrong with the line.
pub fn check(line: &str) -> Result<(), String> {
    let Example { messages } = serde_json::from_str(line)
        .map_err(|why| format!("it is not a chat of three messages: {why}"))?;
    if !messages.iter().map(|it| it.role.as_str()).eq(ROLES) {
        return Err(format!("its roles must be {}", ROLES.join(", ")));
    }
    let [system, prompt, reply] = messages.map(|it| it.content);
    let views = fenced_in(&prompt);
    if system.trim().is_empty() || !prompt.starts_with("Goal: ") || views.is_empty() {
        return Err("it needs a system prompt, and a prompt with a goal and a page".to_owned());
    }
    serde_json::from_str::<serde_json::Map<_, _>>(&reply)
        .map_err(|why| format!("its reply is not a JSON object: {why}"))?;
    let action = Decision::read(&reply)
        .map_err(|why| format!("its reply has no valid action: {why}"))?
        .action;
    let is_shown = |handle: &str| {
        views
            .iter()
            .any(|view| [']', ' '].iter().any(|end| view.contains(&format!("[#{handle}{end}"))))
    };
    match action.selector().filter(|it| !is_shown(it)) {
        Some(handle) => Err(format!(
            "its action names {}, which is no handle in its view",
            owlmark::quote(handle)
        )),
        None => Ok(()),
    }
}
