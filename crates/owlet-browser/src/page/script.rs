//! Runs a caller's JavaScript in the page's own world.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Value, json};

use super::{Page, probe::gone_if_refused};
use crate::{Error, Result, context::World, scripts};

/// Comments, brackets and semicolons: what may surround a function without being part of it.
const TRIMMINGS: &str = r"(?:\s|[();]|//.*|/\*(?s:.*?)\*/)*";
static ONLY_TRIMMINGS: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(&format!("^{TRIMMINGS}$")).ok());
/// Source that would be read as a declaration or a block, where a value is more likely meant.
static AMBIGUOUS: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(&format!(r"^{TRIMMINGS}(\{{|(async\s+)?function\b)")).ok());
const GROUP: &str = "owlet-evaluate";

impl Page {
    /// Runs an expression, statements, a body with `return`, or a function, and awaits the result.
    /// The inner error is what the script threw.
    pub async fn evaluate(&self, source: &str, args: &[Value]) -> Result<Result<Value, String>> {
        let frame = self.current_frame()?;
        self.require_arrival(&frame).await?;
        let world = self.world_now(&frame).await?;
        let main_world = self.frame(&frame)?.main_world.ok_or(Error::DocumentGone)?;
        let source = source.trim();

        let mut readings = Vec::new();
        if AMBIGUOUS.as_ref().is_some_and(|it| it.is_match(source)) {
            readings.push(format!("({}\n)", source.trim_end_matches(';')));
        }
        readings.push(source.to_owned());
        readings.push(format!("(async function () {{{source}\n}})(...{})", json!(args)));
        let mut reply = Value::Null;
        let evaluate = |expression: String| {
            let params = json!({
                "expression": expression, "uniqueContextId": main_world, "objectGroup": GROUP,
                "replMode": true, "awaitPromise": true, "userGesture": true,
            });
            self.run(&world, "Runtime.evaluate", params)
        };
        let is_syntax_error =
            |reply: &Value| reply["exceptionDetails"]["exception"]["className"] == "SyntaxError";
        for expression in readings {
            reply = evaluate(expression.clone()).await?;
            // Another reading is safe only if nothing ran, as against `JSON.parse` throwing.
            if !is_syntax_error(&reply)
                || !is_syntax_error(&evaluate(format!("throw 0;{expression}")).await?)
            {
                break;
            }
        }
        if let Some(object) = reply["result"]["objectId"].as_str() {
            if reply["exceptionDetails"].is_null() && reply["result"]["type"] != "symbol" {
                let convert = json!({
                    "functionDeclaration": scripts::TO_PLAIN, "objectId": object, "objectGroup": GROUP,
                    "arguments": [{ "value": is_one_function(source, &reply["result"]).then_some(args) }],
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

/// Whether the source is nothing but the function that it evaluated to, and so is meant to be called.
fn is_one_function(source: &str, result: &Value) -> bool {
    let text = result["description"].as_str().filter(|_| result["type"] == "function");
    let around = text.and_then(|text| source.split_once(text));
    let is_trimming = |text| ONLY_TRIMMINGS.as_ref().is_some_and(|it| it.is_match(text));
    around.is_some_and(|(before, after)| is_trimming(before) && is_trimming(after))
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
