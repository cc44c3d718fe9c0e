//! Calls into the probe (`scripts/probe/api.js`).

use owlmark::NodeId;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::Page;
use crate::{Error, Result, context::World};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Answer<T> {
    Ok(T),
    Refused { kind: String, why: String },
}

impl World {
    /// Queues a call to a function in this world. `options` are those of `Runtime.callFunctionOn`.
    pub(super) fn call(
        &self,
        function: &str,
        arguments: Value,
        mut options: Value,
    ) -> impl Future<Output = Result<Value>> + use<> {
        options["functionDeclaration"] = function.into();
        options["arguments"] = arguments;
        options["uniqueContextId"] = self.unique_id.as_str().into();
        let sent = self.session.send_raw::<Value, _>("Runtime.callFunctionOn".into(), options);
        async move {
            let mut reply = sent.await.map_err(gone_if_refused)?;
            match reply["exceptionDetails"]["exception"]["description"].as_str() {
                Some(thrown) if thrown.starts_with("RangeError: Maximum call stack") => {
                    Err(Error::TooDeep)
                }
                Some(thrown) => Err(Error::Script(thrown.chars().take(300).collect())),
                None => Ok(reply["result"].take()),
            }
        }
    }

    /// Queues a call to one of the probe's methods; `args` is a tuple or an array.
    pub(crate) fn start<A: Serialize>(
        &self,
        method: &str,
        args: A,
    ) -> impl Future<Output = Result<Value>> + use<A> {
        self.invoke(method, json!(args), true)
    }

    /// The same for a frozen page, in which awaiting would never end.
    pub(crate) fn start_now<A: Serialize>(
        &self,
        method: &str,
        args: A,
    ) -> impl Future<Output = Result<Value>> + use<A> {
        self.invoke(method, json!(args), false)
    }

    fn invoke(
        &self,
        method: &str,
        args: Value,
        awaits: bool,
    ) -> impl Future<Output = Result<Value>> + use<> {
        let base = NodeId::base(self.document);
        let arguments = json!([{ "value": base }, { "value": method }, { "value": args }]);
        let options = json!({ "awaitPromise": awaits, "returnByValue": true });
        self.call(
            "(base, method, args) => owlet.call(base, method, args ?? [])",
            arguments,
            options,
        )
    }

    /// A reference, in this world, to a node that the browser has named.
    pub(super) async fn reference(&self, backend_node: &Value) -> Result<Value> {
        let node = json!({ "backendNodeId": backend_node, "executionContextId": self.context_id });
        let resolved: Value = self.session.send_raw("DOM.resolveNode".into(), node).await?;
        Ok(json!({ "objectId": resolved["object"]["objectId"] }))
    }
}

/// A world refuses calls, or drops those in flight, only when its document has gone.
pub(super) fn gone_if_refused(error: owlet_cdp::Error) -> Error {
    match &error {
        owlet_cdp::Error::Detached(_) => Error::DocumentGone,
        owlet_cdp::Error::Refused { message, .. }
            if ["ontext", "navigated or closed", "was collected"]
                .iter()
                .any(|it| message.contains(it)) =>
        {
            Error::DocumentGone
        }
        _ => error.into(),
    }
}

impl Page {
    /// Calls a probe method. A refusal becomes an error about `target`.
    pub(super) async fn ask<T: DeserializeOwned>(
        &self,
        world: &World,
        target: &str,
        method: &str,
        args: impl Serialize,
    ) -> Result<T> {
        self.check()?;
        let reply = self.unless_stuck(world.invoke(method, json!(args), !self.is_frozen())).await?;
        // `JSON.stringify` escapes a lone surrogate, so it arrives inside a well-formed string.
        let text = owlet_cdp::mend_surrogates(reply["value"].as_str().unwrap_or_default());
        match serde_json::from_str(&text)
            .map_err(|error| Error::Script(format!("{method}: {error}")))?
        {
            Answer::Ok(answer) => Ok(answer),
            Answer::Refused { kind, why } => Err(refusal(&kind, target.to_owned(), why)),
        }
    }
}

fn refusal(kind: &str, target: String, why: String) -> Error {
    match kind {
        "stale" => Error::Stale { target, why },
        "not_found" => Error::NotFound { target, why },
        "invalid_selector" => Error::InvalidSelector { target, why },
        "not_visible" | "moving" => Error::NotVisible { target, why },
        "covered" => Error::Covered { target, cover: why },
        "rejected" => Error::Rejected { target, why },
        "bad_argument" => Error::Invalid(why),
        "partial" => Error::PartlyTyped { target, why },
        "no_option" => Error::NoSuchOption { target, why },
        _ => Error::NotInteractable { target, why },
    }
}
