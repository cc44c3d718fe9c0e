//! Turns utoipa's OpenAPI 3.1 schemas into the self-contained 3.0 ones that Owl's clients read.

use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use super::{Scope, Spec};

pub(crate) fn of<T: ToSchema>() -> Value {
    let mut named = Vec::new();
    T::schemas(&mut named);
    let named = named.into_iter().map(|(name, schema)| (name, json!(schema))).collect();
    simplify(json!(T::schema()), &named)
}

fn simplify(schema: Value, named: &Map<String, Value>) -> Value {
    let Value::Object(mut schema) = schema else { return schema };
    let is_null = |it: &Value| it["type"] == "null" || it == "null";
    let mut inner = schema
        .shift_remove("$ref")
        .and_then(|path| named.get(path.as_str()?.rsplit('/').next()?).cloned());
    for key in ["oneOf", "anyOf", "type"] {
        let Some(Value::Array(choices)) = schema.get_mut(key) else { continue };
        if choices.iter().any(is_null) && choices.len() == 2 {
            let only = choices.iter().find(|it| !is_null(it)).cloned().unwrap_or_default();
            schema.shift_remove(key);
            schema.insert("nullable".into(), true.into());
            inner = Some(if key == "type" { json!({ "type": only }) } else { only });
        }
    }
    for (key, value) in &mut schema {
        match (key.as_str(), value) {
            ("description", Value::String(text)) => *text = text.replace('\n', " "),
            ("items" | "additionalProperties", part) => *part = simplify(part.take(), named),
            ("properties", Value::Object(parts)) => {
                parts.values_mut().for_each(|it| *it = simplify(it.take(), named))
            }
            ("allOf" | "oneOf" | "anyOf", Value::Array(parts)) => {
                parts.iter_mut().for_each(|it| *it = simplify(it.take(), named))
            }
            _ => {}
        }
    }
    schema.shift_remove("propertyNames");
    if let Some(Value::Array(parts)) = schema.shift_remove("allOf") {
        schema.extend(merged(parts));
    }
    if let Some(Value::Object(mut inner)) = inner.map(|inner| simplify(inner, named)) {
        inner.extend(schema);
        schema = inner;
    }
    Value::Object(schema)
}

/// A struct with flattened fields, as the one object that it is on the wire.
fn merged(parts: Vec<Value>) -> Map<String, Value> {
    let properties: Map<_, _> = parts
        .iter()
        .filter_map(|it| it["properties"].as_object())
        .flatten()
        .map(|(name, it)| (name.clone(), it.clone()))
        .collect();
    let required: Vec<_> =
        parts.iter().filter_map(|it| it["required"].as_array()).flatten().cloned().collect();
    let mut object = Map::from_iter([
        ("type".into(), "object".into()),
        ("properties".into(), properties.into()),
    ]);
    object.extend((!required.is_empty()).then(|| ("required".into(), required.into())));
    object
}

/// Adds the parameters that `dispatch` handles for every tool.
pub(crate) fn add_common(parameters: &mut Value, scope: Scope, spec: Spec) {
    let mut properties = Map::new();
    let mut required = Vec::new();
    if scope != Scope::Server {
        let id = json!({ "type": "string", "description": "From browser_create_context." });
        properties.insert("context_id".into(), id);
        required.push(json!("context_id"));
    }
    properties.extend(parameters["properties"].as_object().cloned().unwrap_or_default());
    required.extend(parameters["required"].as_array().cloned().unwrap_or_default());
    let flag = |description: &str| json!({ "type": "boolean", "description": description });
    if spec.acts {
        properties.insert("observe".into(), flag("Also return the new view, as `observation`."));
    }
    properties.insert("async".into(), flag("Run as a job, and return its id at once."));
    *parameters = json!({ "type": "object", "properties": properties });
    if !required.is_empty() {
        parameters["required"] = required.into();
    }
}
