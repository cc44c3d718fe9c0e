//! What a planner may decide, and how a model's reply is read.

use owlet_tools::prelude::plain_text;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

/// How far a scroll goes unless it says, in pixels.
pub const ONE_SCREEN: f64 = 600.0;

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    Click {
        selector: String,
    },
    Type {
        selector: String,
        #[serde(default, skip_serializing_if = "String::is_empty")]
        text: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        value_id: Option<String>,
        #[serde(rename = "clearFirst", alias = "clear_first", alias = "clear", default)]
        clear_first: bool,
    },
    Select {
        selector: String,
        #[serde(alias = "option", alias = "text")]
        value: String,
    },
    Press {
        key: String,
        /// It is given the focus first.
        #[serde(skip_serializing_if = "Option::is_none")]
        selector: Option<String>,
    },
    Navigate {
        url: String,
    },
    Back,
    Scroll {
        #[serde(rename = "deltaY", alias = "delta_y", alias = "y", default = "one_screen")]
        delta_y: f64,
        #[serde(skip_serializing_if = "Option::is_none")]
        selector: Option<String>,
    },
    Focus {
        selector: String,
    },
    Expand {
        selector: String,
    },
    Find {
        #[serde(alias = "query")]
        text: String,
    },
    Extract {
        selector: Option<String>,
    },
    Dialog {
        accept: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        text: Option<String>,
    },
    Wait {
        #[serde(default = "one_second")]
        ms: f64,
    },
    Done {
        #[serde(default)]
        answer: Value,
    },
    GiveUp {
        #[serde(default)]
        reason: String,
    },
}

fn one_screen() -> f64 {
    ONE_SCREEN
}

fn one_second() -> f64 {
    1000.0
}

impl Action {
    pub fn selector(&self) -> Option<&str> {
        match self {
            Self::Click { selector }
            | Self::Type { selector, .. }
            | Self::Select { selector, .. }
            | Self::Focus { selector }
            | Self::Expand { selector } => Some(selector),
            Self::Press { selector, .. }
            | Self::Scroll { selector, .. }
            | Self::Extract { selector } => selector.as_deref(),
            _ => None,
        }
    }

    pub fn aimed_at(&self, handle: &str) -> Self {
        let mut action = json!(self);
        action["selector"] = handle.into();
        serde_json::from_value(action).unwrap_or_else(|_| self.clone())
    }

    /// Takes the spellings that models use.
    pub fn read(mut fields: Map<String, Value>) -> Result<Self, String> {
        fields.retain(|_, value| !value.is_null());
        let kind =
            fields.get("type").or(fields.get("action")).and_then(Value::as_str).unwrap_or_default();
        let kind = match kind.trim().to_lowercase().replace(['-', ' '], "_").as_str() {
            "done" if fields.get("success") == Some(&false.into()) => "give_up".to_owned(),
            "go_back" => "back".to_owned(),
            "giveup" => "give_up".to_owned(),
            other => other.to_owned(),
        };
        let is_done = kind == "done";
        fields.insert("type".into(), kind.into());
        for (name, other) in [
            ("selector", "handle"),
            if is_done { ("answer", "reason") } else { ("reason", "answer") },
        ] {
            if let Some(value) = fields.remove(other) {
                fields.entry(name).or_insert(value);
            }
        }
        for name in ["selector", "text", "value", "reason"] {
            let Some(value) = fields.get_mut(name) else { continue };
            *value = plain_text(value).into();
        }
        if let Some(Value::String(selector)) = fields.get_mut("selector") {
            let bare = selector.trim().trim_start_matches(['[', '#']).trim_end_matches(']');
            if bare.parse::<owlmark::Handle>().is_ok() {
                *selector = bare.to_owned();
            }
        }
        fields.retain(|name, value| {
            *value != "" || !["selector", "value_id"].contains(&name.as_str())
        });
        serde_json::from_value(fields.into())
            .map_err(|error| format!("the action is not valid: {error}"))
    }
}

/// A planner's thoughts before an action.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Reflection {
    pub evaluation: String,
    pub memory: String,
    pub next_goal: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    pub reflection: Reflection,
    pub action: Action,
}

/// The JSON objects in a text, outermost and first. A model's thinking aloud is passed over.
pub fn objects_in(text: &str) -> impl Iterator<Item = Map<String, Value>> {
    let mut rest = text.rsplit_once("</think>").map_or(text, |(_, after)| after);
    // Each failed try reads on, so their number is bounded.
    let mut tries = 0..200;
    std::iter::from_fn(move || {
        loop {
            tries.next()?;
            rest = &rest[rest.find('{')?..];
            let mut values = serde_json::Deserializer::from_str(rest).into_iter();
            match values.next()? {
                Ok(object) => {
                    rest = &rest[values.byte_offset()..];
                    return Some(object);
                }
                // What is inside a reply that was cut short was never decided.
                Err(error) if error.is_eof() => return None,
                Err(_) => rest = &rest[1..],
            }
        }
    })
}

impl Decision {
    pub fn read(reply: &str) -> Result<Self, String> {
        let found =
            objects_in(reply).find(|it| it.contains_key("action") || it.contains_key("type"));
        let mut fields = found.ok_or("the reply holds no JSON object with an action")?;
        let said = |names: &[&str]| {
            let value = names.iter().find_map(|name| fields.get(*name)).filter(|it| !it.is_null());
            value.map_or_default(plain_text).chars().take(2000).collect()
        };
        let reflection = Reflection {
            evaluation: said(&["evaluation"]),
            memory: said(&["memory"]),
            next_goal: said(&["next_goal", "nextGoal"]),
        };
        let action = match fields.get_mut("action") {
            Some(Value::Object(action)) => std::mem::take(action),
            _ => fields,
        };
        Ok(Self { reflection, action: Action::read(action)? })
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_reply_reads_the_same_in_any_prose_and_not_at_all_if_cut_short(
            before in r"[a-z `\n]{0,12}(\{b\})?(```json\n)?",
            after in r"[a-z `{}\n]{0,12}",
            text in ".{0,12}",
            cut: prop::sample::Index,
        ) {
            let action = Action::Type { selector: "x1".into(), text, value_id: None, clear_first: true };
            let reply = json!({ "action": action, "nextGoal": "go on" }).to_string();
            let read = Decision::read(&format!("{before}{reply}{after}")).unwrap();
            prop_assert_eq!((read.action, read.reflection.next_goal), (action, "go on".into()));
            prop_assert!(Decision::read(&reply[..reply.floor_char_boundary(cut.index(reply.len()))]).is_err());
        }
    }
}
