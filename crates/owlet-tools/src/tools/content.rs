//! Text, pictures and scripts.

use fancy_regex::Regex;
use owlet_browser::Area;
use serde_json::{Value, json};

use super::prelude::*;

pub fn register(tools: &mut Registry) {
    tools.add::<ExtractText>().add::<Screenshot>().add::<Evaluate>();
}

/// The visible text of the page or of an element. Several matches give an array.
#[derive(Deserialize, ToSchema)]
struct ExtractText {
    /// By default, the whole page.
    selector: Option<Selector>,
    /// Keep only what this matches, one match a line. Lookaround works.
    regex: Option<String>,
    /// The capture group to keep; 0, the whole match, by default.
    regex_group: Option<usize>,
}

impl Tool for ExtractText {
    const SPEC: Spec = Spec::new("browser_extract_text");
    type On = Page;
    type Output = Value;

    async fn run(self, page: &Page, _: &Call) -> Result<Value> {
        let regex = self
            .regex
            .as_deref()
            .map(Regex::new)
            .transpose()
            .map_err(|why| ToolError::invalid("regex", why))?;
        let mut texts = page.texts(self.selector.as_ref()).await?;
        if let Some(regex) = regex {
            let group = self.regex_group.unwrap_or(0);
            // A pattern that backtracks can take a while.
            let filter = move || {
                texts.iter().map(|text| matches(&regex, group, text)).collect::<Result<_>>()
            };
            texts = tokio::task::spawn_blocking(filter).await.map_err(|_| ToolError::Bug)??;
        }
        Ok(if texts.len() == 1 { texts.remove(0).into() } else { texts.into() })
    }
}

fn matches(regex: &Regex, group: usize, text: &str) -> Result<String> {
    if group >= regex.captures_len() {
        return Err(ToolError::invalid(
            "regex_group",
            format!("the pattern's groups end at {}", regex.captures_len() - 1),
        ));
    }
    let mut found = Vec::new();
    for captures in regex.captures_iter(text) {
        found.extend(
            captures
                .map_err(|why| ToolError::invalid("regex", why))?
                .get(group)
                .map(|it| it.as_str()),
        );
    }
    Ok(found.join("\n"))
}

/// A PNG of the page, in base64. To read a page or find its controls, browser_observe is far
/// cheaper.
#[derive(Deserialize, ToSchema)]
struct Screenshot {
    /// viewport by default, or element if a selector is given.
    mode: Option<Mode>,
    selector: Option<Selector>,
    #[schema(minimum = 1, maximum = 400)]
    /// Size in percent; 100 by default.
    scale: Option<u32>,
    #[schema(minimum = 0.1, maximum = 4)]
    /// Picture pixels for each CSS pixel, if `scale` is not given.
    device_scale_factor: Option<f64>,
}

impl Tool for Screenshot {
    const SPEC: Spec = Spec::new("browser_screenshot");
    type On = Page;
    type Output = String;

    async fn run(self, page: &Page, _: &Call) -> Result<String> {
        let area = match (self.mode, self.selector) {
            (None | Some(Mode::Element), Some(selector)) => Area::Element(selector),
            (Some(Mode::Element), None) => {
                return Err(ToolError::missing(vec!["selector".into()], Vec::new()));
            }
            (Some(Mode::Fullpage), _) => Area::FullPage,
            (None | Some(Mode::Viewport), _) => Area::Viewport,
        };
        let by_density = self.device_scale_factor.map(|density| density / page.pixel_ratio());
        let scale = self.scale.map(|percent| f64::from(percent) / 100.0).or(by_density);
        Ok(page.screenshot(&area, scale.unwrap_or(1.0)).await?)
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Mode {
    Viewport,
    Element,
    Fullpage,
}

/// Runs JavaScript in the page and returns its value, awaiting a promise. A thrown error comes back
/// as {"error": "..."}.
#[derive(Deserialize, ToSchema)]
struct Evaluate {
    /// An expression, statements, a body with `return`, or a function.
    expression: Option<String>,
    /// The same as `expression`.
    script: Option<String>,
    /// Arguments for a function or a body.
    args: Option<Vec<Value>>,
}

impl Tool for Evaluate {
    const SPEC: Spec = Spec::new("browser_evaluate").verbatim();
    type On = Page;
    type Output = Value;

    async fn run(self, page: &Page, _: &Call) -> Result<Value> {
        let source = self.expression.or(self.script);
        let source =
            source.ok_or_else(|| ToolError::missing(vec!["expression".into()], Vec::new()))?;
        let outcome = page.evaluate(&source, &self.args.unwrap_or_default()).await?;
        Ok(outcome.unwrap_or_else(|thrown| json!({ "error": thrown })))
    }
}
