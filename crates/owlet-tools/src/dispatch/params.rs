//! Fits what a client sent to a tool's schema. Owl's clients are loose about types.

use serde_json::{Map, Value, json};

use crate::{Declared, ToolError, error::Result};

pub(crate) struct Fitted {
    pub params: Map<String, Value>,
    /// Parameters that the tool does not have.
    pub ignored: Vec<String>,
}

/// Whether a flag is true, in any form that `fit` takes.
pub fn is_set(given: &Map<String, Value>, flag: &str) -> bool {
    let flag = given.get(flag).map(|it| coerce(it.clone(), &json!({ "type": "boolean" })));
    flag == Some(Ok(json!(true)))
}

pub(crate) fn fit(mut given: Map<String, Value>, tool: &Declared) -> Result<Fitted> {
    let (schema, one_of) = (&tool.parameters, tool.spec.one_of);
    given.retain(|_, value| !value.is_null());
    let properties = &schema["properties"];
    if properties.get("selector").is_some()
        && !given.contains_key("selector")
        && let Some(handle) = given.shift_remove("handle")
    {
        given.insert("selector".into(), handle);
    }
    let has_other = one_of.iter().skip(1).any(|it| given.get(*it).is_some_and(|it| it != ""));
    let required = || {
        let always = schema["required"].as_array().into_iter().flatten().filter_map(Value::as_str);
        always.chain(one_of.first().copied().filter(|_| !has_other))
    };
    let (mut params, mut ignored) = (Map::new(), Vec::new());
    for (name, value) in given {
        match properties.get(&name) {
            None => ignored.push(name),
            Some(_) if value == "" && !required().any(|it| it == name) => {}
            Some(property) => {
                let value =
                    coerce(value, property).map_err(|wanted| ToolError::invalid(&name, wanted))?;
                params.insert(name, value);
            }
        }
    }
    let missing: Vec<String> =
        required().filter(|it| !params.contains_key(*it)).map(String::from).collect();
    if missing.is_empty() {
        Ok(Fitted { params, ignored })
    } else {
        Err(ToolError::missing(missing, ignored))
    }
}

/// The error says what is wanted, and never repeats the value: that may be a secret.
fn coerce(value: Value, schema: &Value) -> Result<Value, String> {
    let kind = schema["type"].as_str().unwrap_or_default();
    let value = match (kind, value) {
        ("string", scalar @ (Value::Number(_) | Value::Bool(_))) => json!(scalar.to_string()),
        ("boolean", Value::String(text)) => text.to_lowercase().parse().unwrap_or(Value::Null),
        ("integer" | "number" | "object", Value::String(text)) => {
            text.parse().unwrap_or(Value::Null)
        }
        ("array", Value::String(text)) if text.trim_start().starts_with('[') => {
            text.parse().unwrap_or(Value::Null)
        }
        ("array", text @ Value::String(_)) => json!([text]),
        (_, value) => value,
    };
    match (kind, value) {
        ("string", Value::String(text)) => choose(text, &schema["enum"]),
        ("integer" | "number", Value::Number(number)) => {
            in_range(number.as_f64().unwrap_or_default(), schema)
        }
        ("array", Value::Array(items)) => {
            items.into_iter().map(|it| coerce(it, &schema["items"])).collect()
        }
        ("boolean", value @ Value::Bool(_))
        | ("object", value @ Value::Object(_))
        | ("", value) => Ok(value),
        ("boolean", _) => Err("it must be true or false".to_owned()),
        ("integer" | "array" | "object", _) => Err(format!("it must be an {kind}")),
        _ => Err(format!("it must be a {kind}")),
    }
}

fn choose(text: String, choices: &Value) -> Result<Value, String> {
    let Some(choices) = choices.as_array() else { return Ok(text.into()) };
    let choices: Vec<&str> = choices.iter().filter_map(Value::as_str).collect();
    let chosen = choices.iter().find(|choice| choice.eq_ignore_ascii_case(text.trim()));
    chosen.map(|it| json!(it)).ok_or_else(|| format!("it must be one of {}", choices.join(", ")))
}

fn in_range(number: f64, schema: &Value) -> Result<Value, String> {
    match (schema["minimum"].as_f64(), schema["maximum"].as_f64()) {
        (Some(least), _) if number < least => Err(format!("it must be at least {least}")),
        (_, Some(most)) if number > most => Err(format!("it must be at most {most}")),
        _ if schema["type"] == "integer" => Ok(json!(number.round() as i64)),
        _ => Ok(json!(number)),
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;
    use crate::Registry;

    fn values() -> impl Strategy<Value = Value> {
        let texts =
            r#"-?[0-9]{1,20}(\.5|e400)?|(?i:true)|\[1,"a"\]|\{\}|hunter2"#.prop_map(Value::from);
        let leaf = prop_oneof![
            texts,
            any::<f64>().prop_map(Value::from),
            any::<bool>().prop_map(Value::from)
        ];
        leaf.prop_recursive(2, 4, 2, |inner| {
            prop::collection::vec(inner, 0..2).prop_map(Value::from)
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 32, ..Default::default() })]

        #[test]
        fn any_value_is_fitted_for_good_or_refused_without_being_repeated(value in values()) {
            for tool in Registry::new().all() {
                for schema in tool.parameters["properties"].as_object().unwrap().values() {
                    match coerce(value.clone(), schema) {
                        Ok(fitted) => prop_assert_eq!(coerce(fitted.clone(), schema), Ok(fitted)),
                        Err(why) => prop_assert!(!why.contains("hunter2")),
                    }
                }
            }
        }
    }
}
