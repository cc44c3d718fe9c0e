//! Every tool's name, schemas and runner.

mod done;
mod schema;
mod tool;

use std::time::Duration;

use futures_util::future::BoxFuture;
use serde_json::{Map, Value, json};

pub use self::{
    done::{Done, done, done_with},
    tool::{Pace, Reach, Scope, Server, Spec, Subject, Tool},
};
use crate::{ToolError, dispatch::Call, error::Result};

#[derive(Default)]
pub struct Registry {
    tools: Vec<Declared>,
    family: &'static str,
}

pub struct Declared {
    pub spec: Spec,
    pub family: &'static str,
    pub description: String,
    /// OpenAPI 3.0 schemas, with no references.
    pub parameters: Value,
    pub result: Value,
    pub(crate) scope: Scope,
    pub(crate) parse: Parser,
}

impl Declared {
    /// Whether its calls wait in their context's queue.
    pub fn queues(&self) -> bool {
        self.scope == Scope::Page
    }

    /// The ids in a call, by the parameters that the tool declares. A context's is first.
    pub fn ids_in<'a>(&'a self, given: &'a Map<String, Value>) -> impl Iterator<Item = &'a str> {
        let names = self.parameters["properties"].as_object().into_iter().flat_map(Map::keys);
        names
            .filter(|it| it.ends_with("_id") || it.ends_with("Id"))
            .filter_map(|it| given.get(it)?.as_str())
    }

    pub fn requires(&self, parameter: &str) -> bool {
        self.parameters["required"]
            .as_array()
            .is_some_and(|all| all.iter().any(|it| it == parameter))
    }
}

type Parser = fn(Map<String, Value>) -> Result<Box<dyn Parsed>>;

/// A tool with its parameters, whatever its type.
pub(crate) trait Parsed: Send {
    fn waits(&self) -> Duration;
    fn pace(&self) -> Pace;
    fn run(self: Box<Self>, call: &Call) -> BoxFuture<'_, Result<Value>>;
}

impl<T: Tool> Parsed for T {
    fn waits(&self) -> Duration {
        Tool::waits(self)
    }

    fn pace(&self) -> Pace {
        Tool::pace(self)
    }

    fn run(self: Box<Self>, call: &Call) -> BoxFuture<'_, Result<Value>> {
        Box::pin(async move { Ok(json!(Tool::run(*self, &T::On::of(call).await?, call).await?)) })
    }
}

fn parse<T: Tool>(params: Map<String, Value>) -> Result<Box<dyn Parsed>> {
    match serde_path_to_error::deserialize::<_, T>(Value::Object(params)) {
        Ok(tool) => Ok(Box::new(tool)),
        Err(error) => Err(ToolError::invalid(&error.path().to_string(), error.inner())),
    }
}

impl Registry {
    /// With the tools of this crate.
    pub fn new() -> Self {
        let mut registry = Self::default();
        crate::tools::register(&mut registry);
        registry
    }

    /// Names the family of the tools that are added next.
    pub fn family(&mut self, name: &'static str) -> &mut Self {
        self.family = name;
        self
    }

    pub fn add<T: Tool>(&mut self) -> &mut Self {
        let mut parameters = schema::of::<T>();
        let description = parameters.as_object_mut().and_then(|it| it.shift_remove("description"));
        schema::add_common(&mut parameters, T::On::SCOPE, T::SPEC);
        self.tools.push(Declared {
            spec: T::SPEC,
            family: self.family,
            description: description
                .as_ref()
                .and_then(Value::as_str)
                .unwrap_or_default()
                .to_owned(),
            parameters,
            result: schema::of::<T::Output>(),
            scope: T::On::SCOPE,
            parse: parse::<T>,
        });
        self
    }

    pub fn all(&self) -> &[Declared] {
        &self.tools
    }

    pub fn get(&self, name: &str) -> Result<&Declared> {
        self.tools.iter().find(|tool| tool.spec.name == name).ok_or_else(|| {
            if let Some(why) = crate::tools::not_built::reason(name) {
                return ToolError::Unsupported(format!("{name} is unsupported: {why}"));
            }
            let name: String = name.chars().take(100).collect();
            let bare = |name: &str| name.trim_start_matches("browser_").to_lowercase();
            let likeness = |known: &&str| strsim::jaro_winkler(&bare(&name), &bare(known));
            let names = self.tools.iter().map(|tool| tool.spec.name);
            let nearest =
                names.max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default();
            ToolError::UnknownTool { name, nearest }
        })
    }
}
