//! Runs a caller's JavaScript in the page's own world.

use regex::regex;
use serde_json::{Value, json};

use super::{Page, probe::gone_if_refused};
use crate::{Error, Result, context::World, scripts};

const STAYS_FROZEN: &str =
    "no promise settles while the page is frozen; use browser_evaluate, which lets it run";
const GROUP: &str = "owlet-evaluate";

impl Page {
    /// Runs an expression, statements, a body with `return`, or a function, and awaits the result.
    /// The inner error is what the script threw.
    pub async fn evaluate(&self, source: &str, args: &[Value]) -> Result<Result<Value, String>> {
        self.run_script(source.trim(), args, true).await
    }

    /// Like `evaluate`, but a frozen page stays so even if the script has something to await.
    pub async fn read_script(&self, source: &str) -> Result<Result<Value, String>> {
        self.run_script(source.trim(), &[], false).await
    }

    async fn run_script(
        &self,
        source: &str,
        args: &[Value],
        may_thaw: bool,
    ) -> Result<Result<Value, String>> {
        let frame = self.current_frame()?;
        self.require_arrival(&frame).await?;
        let world = self.world_now(&frame).await?;
        let thaw = async || match may_thaw {
            true => Ok(self.context.thaw().await),
            false => Err(Error::Invalid(STAYS_FROZEN.to_owned())),
        };
        let (mut reply, has_run) = self.first_reading(&world, source, args).await?;
        let mut _running = None;
        if !has_run && self.is_frozen() && source.contains("await") {
            _running = Some(thaw().await?);
            reply = self.first_reading(&world, source, args).await?.0;
        }
        let Some(object) = reply["result"].get("objectId").cloned() else {
            return Ok(value_of(reply));
        };
        if reply["exceptionDetails"].is_null() && reply["result"]["type"] != "symbol" {
            let args = is_one_function(source, &reply["result"]).then_some(args);
            let convert = |object: &Value, args: Option<&[Value]>, by_value: bool| {
                let params = json!({
                    "functionDeclaration": scripts::TO_PLAIN, "objectId": object, "objectGroup": GROUP,
                    "arguments": [{ "value": args }], "userGesture": true,
                    "returnByValue": by_value, "awaitPromise": !self.is_frozen(),
                });
                self.run(&world, "Runtime.callFunctionOn", params)
            };
            // By reference first, since a promise cannot be told by its value.
            let is_frozen = self.is_frozen();
            reply = convert(&object, args, !is_frozen).await?;
            if let Some(plain) = reply["result"]
                .get("objectId")
                .filter(|_| is_frozen && reply["exceptionDetails"].is_null())
            {
                if reply["result"]["subtype"] == "promise" {
                    _running = Some(thaw().await?);
                }
                reply = convert(plain, None, true).await?;
            }
        }
        let release = json!({ "objectGroup": GROUP });
        drop(world.session.send_raw::<Value, _>("Runtime.releaseObjectGroup".into(), release));
        Ok(value_of(reply))
    }

    /// Runs the source in the first form in which it parses, and says whether there was one.
    async fn first_reading(
        &self,
        world: &World,
        source: &str,
        args: &[Value],
    ) -> Result<(Value, bool)> {
        let main_world = self.frame(&world.frame)?.main_world.ok_or(Error::DocumentGone)?;
        let awaits = !self.is_frozen();
        let mut readings = Vec::new();
        if is_ambiguous(source) {
            readings.push(format!("({}\n)", source.trim_end_matches(';')));
        }
        // Only REPL mode, which always awaits, lets a name be declared twice outside a block.
        readings.push(if awaits { source.to_owned() } else { format!("{{{source}\n}}") });
        let kind = if awaits { "async " } else { "" };
        readings.push(format!("({kind}function () {{{source}\n}})(...{})", json!(args)));
        let evaluate = |expression: String| {
            let params = json!({
                "expression": expression, "uniqueContextId": main_world, "objectGroup": GROUP,
                "replMode": awaits, "awaitPromise": awaits, "userGesture": true,
            });
            self.run(world, "Runtime.evaluate", params)
        };
        let is_syntax_error =
            |reply: &Value| reply["exceptionDetails"]["exception"]["className"] == "SyntaxError";
        let mut reply = Value::Null;
        for expression in readings {
            reply = evaluate(expression.clone()).await?;
            // Another reading is safe only if nothing ran, as against `JSON.parse` throwing.
            if !is_syntax_error(&reply)
                || !is_syntax_error(&evaluate(format!("throw 0;{expression}")).await?)
            {
                return Ok((reply, true));
            }
        }
        Ok((reply, false))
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

/// Without the comments, brackets and semicolons that may precede a function and are no part of it.
fn trimmed(source: &str) -> &str {
    let trimmings = regex!(r"^(?:\s|[();]|//.*|/\*(?s:.*?)\*/)*").find(source);
    &source[trimmings.map_or(0, |it| it.end())..]
}

/// It would be read as a declaration or a block, where a value is more likely meant.
fn is_ambiguous(source: &str) -> bool {
    regex!(r"^(\{|(async\s+)?function\b)").is_match(trimmed(source))
}

/// Whether the source is nothing but the function that it evaluated to, and so is meant to be called.
fn is_one_function(source: &str, result: &Value) -> bool {
    let text = result["description"].as_str().filter(|_| result["type"] == "function");
    let around = text.and_then(|text| source.split_once(text));
    around.is_some_and(|(before, after)| trimmed(before).is_empty() && trimmed(after).is_empty())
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
