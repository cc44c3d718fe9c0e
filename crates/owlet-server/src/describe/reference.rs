//! The tools in Markdown, for agents and for the manual.

use owlet_tools::{Declared, Registry};
use serde_json::Value;

const INTRODUCTION: &str = include_str!("introduction.md");
/// The introduction covers these.
const COMMON: [&str; 3] = ["context_id", "async", "observe"];

pub fn reference(registry: &Registry) -> String {
    let mut text = INTRODUCTION.to_owned();
    for family in registry.all().chunk_by(|a, b| a.family == b.family) {
        text += &format!("\n## {}\n", family[0].family);
        text.extend(family.iter().map(section));
    }
    text
}

fn section(tool: &Declared) -> String {
    let all = tool.parameters["properties"].as_object().into_iter().flatten();
    let mut needs: Vec<_> =
        all.clone().map(|(name, _)| name.as_str()).filter(|it| tool.requires(it)).collect();
    needs.extend(tool.spec.acts.then_some("observe?"));
    let mut text =
        format!("\n### {}({})\n\n{}\n", tool.spec.name, needs.join(", "), tool.description);
    let own: Vec<_> = all.filter(|(name, _)| !COMMON.contains(&name.as_str())).collect();
    text += if own.is_empty() { "" } else { "\n" };
    for (name, schema) in own {
        let line = format!(
            "- `{name}` ({}) {}",
            kind(schema),
            schema["description"].as_str().unwrap_or_default()
        );
        text += line.trim_end();
        text += "\n";
    }
    text
}

fn kind(schema: &Value) -> String {
    if let Some(choices) = schema["enum"].as_array() {
        return choices.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(", ");
    }
    match (schema["type"].as_str(), schema["properties"].as_object()) {
        (_, Some(fields)) => {
            format!("{{{}}}", fields.keys().cloned().collect::<Vec<_>>().join(", "))
        }
        (Some("array"), _) => format!("list of {}", kind(&schema["items"])),
        (Some(kind), _) if schema["maximum"].is_number() => format!(
            "{kind}, {} to {}",
            schema.get("minimum").unwrap_or(&0.into()),
            schema["maximum"]
        ),
        (kind, _) => kind.unwrap_or("any").to_owned(),
    }
}
