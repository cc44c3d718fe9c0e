//! A result as text for a model or a person: views as they are, and no field that says nothing.

use serde_json::{Map, Value};

pub fn readable(result: &Value) -> String {
    match result {
        Value::String(text) => text.clone(),
        Value::Object(fields)
            if fields.contains_key("render") && fields.contains_key("handles") =>
        {
            view(fields)
        }
        Value::Object(fields)
            if fields.get("success") == Some(&true.into()) && fields.contains_key("message") =>
        {
            action(fields)
        }
        Value::Array(items) if items.first().is_some_and(Value::is_object) => {
            format!("[{}]", items.iter().map(Value::to_string).collect::<Vec<_>>().join(",\n"))
        }
        other => other.to_string(),
    }
}

/// Why a call, or the task that it ran, did not succeed.
pub fn failure_in<'a>(reply: &'a Value, tool: &str) -> Option<&'a str> {
    let result = &reply["result"];
    let in_result = match tool {
        "browser_nla" if result["success"] == false && result["stop_reason"].is_string() => {
            &result["message"]
        }
        "browser_extract_site" => &result["error"],
        _ => &Value::Null,
    };
    reply["error"].as_str().or(in_result.as_str())
}

fn lines<'a>(
    fields: impl Iterator<Item = (&'a String, &'a Value)>,
    left_out: &[&str],
) -> Vec<String> {
    let said = fields.filter(|(name, _)| !left_out.contains(&name.as_str()));
    // As JSON, so that a page's words stay on their own line.
    said.map(|(name, value)| format!("{name}: {value}")).collect()
}

fn view(fields: &Map<String, Value>) -> String {
    let metadata = fields.get("metadata").and_then(Value::as_object).into_iter().flatten();
    let metadata =
        metadata.filter(|(_, it)| *it != "ready" && it.as_array().is_none_or(|it| !it.is_empty()));
    let mut text = lines(
        fields.iter().chain(metadata),
        &["render", "handles", "metadata", "token_estimate", "url", "title", "document"],
    );
    text.push(fields.get("render").and_then(Value::as_str).unwrap_or_default().to_owned());
    text.join("\n")
}

fn action(fields: &Map<String, Value>) -> String {
    let seen = fields.get("observation").map(readable);
    let left_out = [
        "success",
        "status",
        "message",
        "observation",
        "status_text",
        if seen.is_some() { "url" } else { "" },
    ];
    let details = lines(
        fields.iter().filter(|(name, it)| (name.as_str(), *it) != ("settled", &true.into())),
        &left_out,
    );
    let message = fields.get("message").and_then(Value::as_str).unwrap_or_default().to_owned();
    [message]
        .into_iter()
        .chain(details)
        .chain(seen.map(|view| format!("\n{view}")))
        .collect::<Vec<_>>()
        .join("\n")
}
