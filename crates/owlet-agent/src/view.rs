//! An observation, and the controls that it prints.

use std::collections::HashMap;

use owlet_tools::prelude::*;
use regex::{Regex, regex};

/// A page cannot write `[#`, so each match is Owlet's own.
fn handle_pattern() -> &'static Regex {
    regex!(r#"\[#([a-zA-Z]\d+)((?:[^\]"]|"(?:[^"\\]|\\.)*")*)\]"#)
}

fn quote_pattern() -> &'static Regex {
    regex!(r#""(?:[^"\\]|\\.)*""#)
}

#[derive(Clone, Debug, Default)]
pub struct View {
    pub text: String,
    pub url: String,
    pub title: String,
    pub document: u64,
    pub controls: Vec<Control>,
    /// The handles of regions, repeats and long texts.
    pub folds: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Control {
    pub handle: String,
    pub role: String,
    pub name: String,
    /// Its number among the view's lines.
    pub line: usize,
    state: String,
}

impl Control {
    pub fn is(&self, flag: &str) -> bool {
        quote_pattern().replace_all(&self.state, "").split(' ').any(|word| word == flag)
    }

    pub fn takes_text(&self) -> bool {
        self.handle.starts_with('x') && !self.is("readonly")
    }

    /// Those that the view prints.
    pub fn options(&self) -> Vec<String> {
        let all = quote_pattern()
            .find_iter(&self.state)
            .skip_while(|it| !self.state[..it.start()].ends_with(" options="));
        let listed = all.take_while(|it| {
            self.state[..it.start()].ends_with(',')
                || self.state[..it.start()].ends_with(" options=")
        });
        listed.filter_map(|it| serde_json::from_str(it.as_str()).ok()).collect()
    }

    pub fn describe(&self) -> String {
        format!("{} {}", self.role, owlmark::quote(&self.name))
    }
}

impl View {
    pub async fn of(call: &Call, look: Value) -> Result<Self> {
        Ok(Self::read(&call.step("browser_observe", look).await.outcome?))
    }

    pub fn read(observation: &Value) -> Self {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let listed = observation["handles"].as_array().into_iter().flatten();
        let mut listed: HashMap<_, _> = listed.map(|it| (text(&it["handle"]), it)).collect();
        let about = &observation["metadata"];
        let mut view = Self {
            text: text(&observation["render"]),
            url: text(&about["url"]),
            title: text(&about["title"]),
            document: about["document"].as_u64().unwrap_or_default(),
            ..Self::default()
        };
        for (line, printed) in view.text.lines().enumerate() {
            for found in handle_pattern().captures_iter(printed) {
                let (handle, state) = (found[1].to_owned(), found[2].to_owned());
                match listed.remove(&handle) {
                    Some(_) if handle.starts_with(char::is_uppercase) => view.folds.push(handle),
                    Some(it) => view.controls.push(Control {
                        handle,
                        role: text(&it["role"]),
                        name: text(&it["name"]),
                        line,
                        state,
                    }),
                    None => {}
                }
            }
        }
        view
    }

    pub fn control(&self, handle: &str) -> Option<&Control> {
        self.controls.iter().find(|it| it.handle == handle)
    }

    /// The only control with this role and name, if there is just one.
    pub fn only_like(&self, other: &Control) -> Option<&Control> {
        let mut like =
            self.controls.iter().filter(|it| (&it.role, &it.name) == (&other.role, &other.name));
        like.next().filter(|_| like.next().is_none())
    }

    /// Each line, without its handles and states.
    pub fn plain_lines(&self) -> Vec<String> {
        self.text.lines().map(|line| handle_pattern().replace_all(line, "").into_owned()).collect()
    }
}
