//! Calls a tool that the page declares.

use serde_json::{Value, json};

use super::Page;
use crate::{Error, PageTool, Result, context::Tab};

impl Page {
    /// Once the page has started up, and all that it has declared so far has been reported.
    pub async fn declared_tools(&self) -> Result<Vec<PageTool>> {
        self.ask::<()>(&self.main_world().await?, "the page", "flush", ()).await?;
        self.read(Tab::page_tools)
    }

    /// Returns the tool's answer, after what it set off has settled.
    pub async fn call_tool(&self, name: &str, input: Value) -> Result<Value> {
        let hint = "call browser_webmcp_get_tools";
        let tool = self.declared_tools().await?.into_iter().find(|tool| tool.name == name);
        let tool =
            tool.ok_or_else(|| Error::Unknown { what: "page tool", id: name.to_owned(), hint })?;
        let world = self.world(&tool.frame_id).await?;
        let action = self.begin_now(&world).await?;
        let (since, mut reply) = (action.since, None);
        let call = async {
            let asked = json!({ "frameId": tool.frame_id, "toolName": name, "input": input });
            let invoked: Value = self
                .unless_stuck(world.session.send_raw("WebMCP.invokeTool".into(), asked))
                .await?;
            // Chromium fills such a form, and leaves sending it to a person.
            if !tool.backend_node_id.is_null() && tool.annotations["autosubmit"] != true {
                let form = world.reference(&tool.backend_node_id).await?;
                let send = "(form) => HTMLFormElement.prototype.requestSubmit.call(form)";
                world.call(send, json!([form]), json!({})).await?;
            }
            let answered = self.context.until(|state| {
                let tab = state.tab(&self.tab)?;
                let reply =
                    tab.tool_replies.iter().find(|it| invoked["invocationId"] == it.invocation_id);
                let has_left = tab.frame(&tool.frame_id).is_none_or(|it| it.committed_at > since);
                (reply.is_some() || has_left).then(|| reply.cloned())
            });
            reply = self.unless_stuck(answered).await?;
            Ok(())
        };
        let outcome = action.finish(call).await?;
        match reply {
            Some(reply)
                if reply.status != "Completed" && outcome.effect != super::Effect::Navigated =>
            {
                let thrown =
                    reply.exception["description"].as_str().and_then(|it| it.lines().next());
                let why = format!("failed: {}", thrown.unwrap_or(&reply.error_text));
                Err(Error::NotInteractable { target: format!("the page's tool {name}"), why })
            }
            Some(reply) if !reply.output.is_null() => Ok(reply.output),
            _ => Ok(json!(outcome)),
        }
    }
}
