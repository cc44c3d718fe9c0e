//! The JSON Schema of a model's reply at each step.

use serde_json::{Value, json};

use super::{Brief, Situation};
use crate::model::object_of;

/// A small model is held to the view's own handles. For others the schema stays the same, and cached.
pub(super) fn reply_schema(brief: &Brief, now: &Situation, lists_handles: bool) -> Value {
    let of = |kind: &str| Some(json!({ "type": kind }));
    let maybe_text = || Some(json!({ "type": ["string", "null"] }));
    let one_of = |choices: Vec<&String>| {
        (!choices.is_empty()).then(|| json!({ "type": "string", "enum": choices }))
    };
    let handles = |letters: &str| {
        let views = [&now.view].into_iter().chain(&now.read);
        let all =
            views.flat_map(|view| view.controls.iter().map(|it| &it.handle).chain(&view.folds));
        if lists_handles {
            one_of(all.filter(|it| it.starts_with(|first| letters.contains(first))).collect())
        } else {
            of("string")
        }
    };
    let value_ids = one_of(brief.secrets.iter().map(|it| &it.id).collect());
    // A reference in it would point at the wrong root here.
    let answer = brief
        .output_schema
        .clone()
        .map(|it| if it.to_string().contains("$ref") { json!({}) } else { it });
    let actions = [
        ("click", vec![("selector", handles("lbxcse"))]),
        (
            "type",
            vec![("selector", handles("x")), ("text", of("string")), ("clearFirst", of("boolean"))],
        ),
        (
            "type",
            vec![
                ("selector", handles("x")),
                ("value_id", value_ids),
                ("clearFirst", of("boolean")),
            ],
        ),
        ("select", vec![("selector", handles("s")), ("value", of("string"))]),
        ("press", vec![("key", of("string"))]),
        ("navigate", vec![("url", of("string"))]),
        ("back", vec![]),
        ("scroll", vec![("deltaY", of("integer")), ("selector", maybe_text())]),
        ("focus", vec![("selector", handles("lbxcse"))]),
        ("expand", vec![("selector", handles("RT"))]),
        ("find", vec![("text", of("string"))]),
        ("extract", vec![("selector", handles("RTMxe"))]),
        (
            "dialog",
            vec![
                ("accept", of("boolean").filter(|_| !lists_handles || now.dialog.is_some())),
                ("text", maybe_text()),
            ],
        ),
        ("wait", vec![("ms", of("integer"))]),
        ("done", vec![("answer", answer.or(of("string")))]),
        ("give_up", vec![("reason", of("string"))]),
    ];
    let possible = actions.into_iter().filter_map(|(name, fields)| {
        let fields: Option<Vec<_>> =
            fields.into_iter().map(|(field, schema)| Some((field, schema?))).collect();
        Some(object_of(
            [("type", json!({ "type": "string", "enum": [name] }))].into_iter().chain(fields?),
        ))
    });
    let thought = if lists_handles {
        json!({ "type": "string", "maxLength": 120 })
    } else {
        json!({ "type": "string" })
    };
    let thoughts = ["evaluation", "memory", "next_goal"].map(|name| (name, thought.clone()));
    object_of(
        thoughts.into_iter().chain([("action", json!({ "anyOf": possible.collect::<Vec<_>>() }))]),
    )
}
