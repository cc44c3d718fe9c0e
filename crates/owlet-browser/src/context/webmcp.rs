//! The tools that pages declare with WebMCP.

use std::sync::Arc;

use owlet_cdp::Event;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::{Context, Tab};

const MOST_IN_A_FRAME: usize = 200;

#[derive(Clone, Debug, Default, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct PageTool {
    pub name: String,
    pub description: String,
    pub input_schema: Value,
    #[serde(skip_serializing_if = "Value::is_null")]
    pub annotations: Value,
    #[serde(skip_serializing)]
    #[schema(ignore)]
    pub(crate) frame_id: String,
    /// The form that declares it, if one does.
    #[serde(skip_serializing)]
    #[schema(ignore)]
    pub(crate) backend_node_id: Value,
}

#[derive(Clone, Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub(crate) struct ToolReply {
    pub invocation_id: String,
    pub status: String,
    pub output: Value,
    pub error_text: String,
    pub exception: Value,
}

impl Tab {
    pub(crate) fn page_tools(&self) -> Vec<PageTool> {
        self.frames
            .iter()
            .flat_map(|frame| &frame.tools)
            .map(|tool| PageTool::clone(tool))
            .collect()
    }
}

impl Context {
    pub(super) fn on_webmcp(&self, tab: &str, event: &Event) {
        #[derive(Deserialize)]
        struct Changed {
            tools: Vec<PageTool>,
        }
        self.update(|state| {
            let tab = state.tab_mut(tab)?;
            if event.method == "WebMCP.toolResponded" {
                tab.tool_replies.insert(0, event.parse()?);
                tab.tool_replies.truncate(8);
            } else if event.method.starts_with("WebMCP.tools") {
                for tool in event.parse::<Changed>()?.tools {
                    let tools = &mut tab.frame_mut(&tool.frame_id)?.tools;
                    tools.retain(|known| known.name != tool.name);
                    if event.method == "WebMCP.toolsAdded" && tools.len() < MOST_IN_A_FRAME {
                        tools.push(Arc::new(tool));
                    }
                }
            }
            Some(())
        });
    }

    /// Those of the active tab and its frames.
    pub fn page_tools(&self) -> Vec<PageTool> {
        self.read(|state| state.tab(&state.active).map_or_default(Tab::page_tools))
    }
}
