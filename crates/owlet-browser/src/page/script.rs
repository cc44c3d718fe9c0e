//! Runs a caller's JavaScript in the page's own world.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Value, json};

use super::{Page, probe::gone_if_refused};
use crate::{Error, Result, context::World, scripts};

/// Source that is one function, which the caller means to have called.
static FUNCTION: LazyLock<Option<Regex>> = LazyLock::new(|| {
    Regex::new(r"^\(?\s*(async\s*)?(function\s*\(|\([^()]*\)\s*=>|[\w$]+\s*=>)").ok()
});
const GROUP: &str = "owlet-evaluate";

impl Page {
    /// Runs an expression, statements, a body with `return`, or a function, and awaits the result.
    /// The inner error is what the script threw.
    pub async fn evaluate(&self, source: &str, args: &[Value]) -> Result<Result<Value, String>> {
        let frame = self.current_frame()?;
        let world = self.world_now(&frame).await?;
        let main_world = self.frame(&frame)?.main_world.ok_or(Error::DocumentGone)?;
        let source = source.trim();
        let is_function = FUNCTION.as_ref().is_some_and(|function| function.is_match(source));

        let mut readings = Vec::new();
        if is_function || (source.starts_with('{') && source.ends_with('}')) {
            readings.push(format!("({source}\n)"));
        }
        readings.push(source.to_owned());
        readings.push(format!("(async function () {{{source}\n}})(...{})", json!(args)));
        let mut reply = Value::Null;
        for expression in readings {
            let evaluate = json!({
                "expression": expression, "uniqueContextId": main_world, "objectGroup": GROUP,
                "replMode": true, "awaitPromise": true, "userGesture": true,
            });
            reply = self.run(&world, "Runtime.evaluate", evaluate).await?;
            if !failed_to_parse(&reply["exceptionDetails"]) {
                break;
            }
        }
        if let Some(object) = reply["result"]["objectId"].as_str() {
            if reply["exceptionDetails"].is_null() && reply["result"]["type"] != "symbol" {
                let convert = json!({
                    "functionDeclaration": scripts::TO_PLAIN, "objectId": object, "objectGroup": GROUP,
                    "arguments": [{ "value": is_function.then_some(args) }],
                    "returnByValue": true, "awaitPromise": true, "userGesture": true,
                });
                reply = self.run(&world, "Runtime.callFunctionOn", convert).await?;
            }
            let release = json!({ "objectGroup": GROUP });
            drop(world.session.send_raw::<Value, _>("Runtime.releaseObjectGroup".into(), release));
        }
        Ok(value_of(reply))
    }

    async fn run(&self, world: &World, method: &str, params: Value) -> Result<Value> {
        self.check()?;
        let sent = world.session.send_raw(method.to_owned(), params);
        self.unless_stuck(async { sent.await.map_err(gone_if_refused) }).await.map_err(|error| {
            match error {
                Error::Protocol(owlet_cdp::Error::Refused { message, .. })
                    if message.contains("terminated") =>
                {
                    Error::ScriptStopped
                }
                other => other,
            }
        })
    }
}

/// Nothing has run then, so another reading is safe. A `SyntaxError` thrown while running, as by
/// `JSON.parse`, has a stack.
fn failed_to_parse(details: &Value) -> bool {
    let description = details["exception"]["description"].as_str().unwrap_or_default();
    details["exception"]["className"] == "SyntaxError"
        && !description.contains("\n    at ")
        && details["text"] == "Uncaught"
}

fn value_of(mut reply: Value) -> Result<Value, String> {
    if let Some(details) = reply.get("exceptionDetails") {
        let thrown = &details["exception"];
        let text = thrown["description"]
            .as_str()
            .or(thrown["value"].as_str())
            .or(details["text"].as_str());
        return Err(text
            .unwrap_or_default()
            .split("\n    at ")
            .next()
            .unwrap_or_default()
            .to_owned());
    }
    Ok(match reply["result"]["unserializableValue"].as_str() {
        Some("-0") => json!(0),
        Some(big) if big.ends_with('n') => json!(big.trim_end_matches('n')),
        _ => reply["result"]["value"].take(),
    })
}
