//! Makes a call's result fit for a model: what to ask for by default, and the blocks to answer with.

use rmcp::model::{CallToolResult, ContentBlock};
use serde_json::{Map, Value, json};

use crate::{failure_in, readable};

/// Models refuse or shrink pictures with a longer side.
const LONGEST_SIDE: u32 = 1568;

/// Returns the picture's format, if the result will be one. `entry` is one of `GET /tools`.
pub(super) fn add_defaults(
    entry: &Value,
    given: &mut Map<String, Value>,
    is_stepped: bool,
) -> Option<String> {
    let properties = &entry["parameters"]["properties"];
    let is_picture = properties.get("max_size").is_some()
        && entry["family"] != "step"
        && (properties.get("output").is_none()
            || given.get("output").is_some_and(|it| it.to_string().to_lowercase().contains("png")));
    let defaults = [
        ("observe", json!(true), !is_stepped),
        // In step mode its pixels are coordinates.
        ("max_size", json!(LONGEST_SIDE), is_picture && !is_stepped),
        ("format", json!("jpeg"), is_picture),
    ];
    for (name, value, applies) in defaults {
        if applies && properties.get(name).is_some() {
            given.entry(name).or_insert(value);
        }
    }
    is_picture
        .then(|| given.get("format").and_then(Value::as_str).unwrap_or("png").trim().to_lowercase())
}

pub(super) fn as_result(
    mut reply: Value,
    tool: &str,
    picture_format: Option<String>,
) -> CallToolResult {
    let remarks = [
        (
            "recreated",
            "This connection's context was closed or out of reach, so this is a new and empty one.",
        ),
        ("recovered", "The page was reloaded after a crash, so earlier handles are stale."),
    ];
    let mut content: Vec<_> = remarks
        .iter()
        .filter(|it| reply[it.0] == true)
        .map(|it| ContentBlock::text(it.1))
        .collect();
    if let Some(why) = failure_in(&reply, tool) {
        content.push(ContentBlock::text(why));
        content.extend(reply["result"].get("fields").map(|it| ContentBlock::text(readable(it))));
        return CallToolResult::error(content);
    }
    // A script's value may have any fields.
    let is_turn = !["browser_evaluate", "browser_javascript"].contains(&tool);
    let shown =
        reply["result"].get_mut("screenshot").and_then(Value::as_object_mut).filter(|_| is_turn);
    let picture = shown.and_then(|it| {
        let kind = format!("image/{}", it.get("format")?.as_str()?);
        Some(ContentBlock::image(it.shift_remove("data")?.as_str()?, kind))
    });
    content.push(match picture_format.filter(|_| reply["result"].is_string()) {
        Some(format) => ContentBlock::image(readable(&reply["result"]), format!("image/{format}")),
        // Some models refuse an empty block.
        None => ContentBlock::text(
            Some(readable(&reply["result"])).filter(|it| !it.is_empty()).unwrap_or("\"\"".into()),
        ),
    });
    content.extend(picture);
    CallToolResult::success(content)
}
