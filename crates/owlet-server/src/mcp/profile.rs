//! Which tools a client is shown, and in what detail.

use std::str::FromStr;

use rmcp::model::Tool;
use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum McpProfile {
    Agent,
    Automation,
    Webdev,
    /// ABP's tools, on a context in step mode.
    Step,
    Full,
}

impl FromStr for McpProfile {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name.trim().to_lowercase().as_str() {
            "agent" => Ok(Self::Agent),
            "automation" => Ok(Self::Automation),
            "webdev" => Ok(Self::Webdev),
            "step" => Ok(Self::Step),
            "full" => Ok(Self::Full),
            _ => Err("the profile must be agent, automation, webdev, step or full"),
        }
    }
}

impl McpProfile {
    /// `entry` is one of `GET /tools`.
    pub(super) fn holds(self, entry: &Value) -> bool {
        let families: &[&str] = match self {
            Self::Agent => &[],
            Self::Automation => &[
                "context",
                "navigation",
                "observe",
                "input",
                "element",
                "content",
                "wait",
                "tabs",
                "frames",
                "dialogs",
                "downloads",
                "cookies",
                "profile",
                "crawl",
                "captcha",
                "ai",
            ],
            Self::Webdev => &[
                "context",
                "navigation",
                "observe",
                "element",
                "content",
                "wait",
                "frames",
                "cookies",
                "network",
                "webmcp",
            ],
            Self::Step => {
                return entry["family"] == "step"
                    || ["browser_navigate", "browser_screenshot"]
                        .iter()
                        .any(|it| entry["name"] == *it);
            }
            Self::Full => return true,
        };
        entry["agent_parameters"].is_array() || families.iter().any(|it| entry["family"] == *it)
    }

    pub(super) fn tool(self, entry: &Value, has_own_context: bool) -> Tool {
        let mut schema = entry["parameters"].clone();
        let has = |list: &Value, name: &str| {
            list.as_array().is_some_and(|it| it.iter().any(|it| it == name))
        };
        let is_shown = |name: &str| match name {
            "async" => false,
            "observe" | "wait_until" | "timeout" if self == Self::Step => false,
            "context_id" if self == Self::Step => !has_own_context,
            _ if self != Self::Agent => true,
            _ => {
                has(&entry["parameters"]["required"], name) || has(&entry["agent_parameters"], name)
            }
        };
        if let Some(properties) = schema["properties"].as_object_mut() {
            properties.retain(|name, _| is_shown(name));
            if let Some(id) = properties.get_mut("context_id").filter(|_| has_own_context) {
                *id = json!({ "type": "string" });
            }
            if let Some(observe) = properties.get_mut("observe") {
                observe["description"] = "false leaves out the new view.".into();
            }
        }
        if let Some(Value::Array(required)) = schema.get_mut("required").filter(|_| has_own_context)
        {
            required.retain(|name| name != "context_id");
        }
        plain(&mut schema);
        let text = |key: &str| entry[key].as_str().unwrap_or_default().to_owned();
        Tool::new(
            text("name"),
            text("description"),
            schema.as_object().cloned().unwrap_or_default(),
        )
    }
}

/// Drops what is OpenAPI's own, and what only costs tokens. Some clients refuse a part with no type.
fn plain(schema: &mut Value) {
    let Some(schema) = schema.as_object_mut() else { return };
    schema.retain(|key, value| {
        !matches!(key.as_str(), "nullable" | "format")
            && *value != json!([])
            && (key != "minimum" || *value != 0)
    });
    if !["type", "oneOf", "anyOf"].iter().any(|key| schema.contains_key(*key)) {
        let kinds = json!([{ "type": "string" }, { "type": "number" }, { "type": "boolean" }, { "type": "array", "items": { "type": "string" } }]);
        schema.insert("anyOf".into(), kinds);
    }
    schema.get_mut("items").into_iter().for_each(plain);
    schema
        .get_mut("properties")
        .and_then(Value::as_object_mut)
        .into_iter()
        .flat_map(|it| it.values_mut())
        .for_each(plain);
}
