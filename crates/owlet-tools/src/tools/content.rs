//! The page as text, HTML or Markdown, and scripts.

use fancy_regex::Regex;
use owlet_browser::{Cleaning, MarkdownStyle};

use super::prelude::*;

pub fn register(tools: &mut Registry) {
    tools.add::<ExtractText>().add::<GetHtml>().add::<GetMarkdown>().add::<Evaluate>();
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
        Ok(one_or_many(texts))
    }
}

fn one_or_many(mut texts: Vec<String>) -> Value {
    if texts.len() == 1 { texts.remove(0).into() } else { texts.into() }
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

/// The HTML of the page as it is now, or of what is inside an element. Several matches give an
/// array. It does not enter shadow roots or frames.
#[derive(Deserialize, ToSchema)]
struct GetHtml {
    /// By default, the whole document.
    selector: Option<Selector>,
    /// minimal and none: all of it. basic (default): without scripts, styles and comments.
    /// aggressive: only content and its main attributes.
    clean_level: Option<Cleaning>,
}

impl Tool for GetHtml {
    const SPEC: Spec = Spec::new("browser_get_html");
    type On = Page;
    type Output = Value;

    async fn run(self, page: &Page, _: &Call) -> Result<Value> {
        Ok(one_or_many(
            page.html(self.selector.as_ref(), self.clean_level.unwrap_or_default()).await?,
        ))
    }
}

/// The whole page as Markdown, through shadow roots and frames. Best for reading an article; it has
/// no handles.
#[derive(Deserialize, ToSchema)]
struct GetMarkdown {
    /// true by default.
    include_links: Option<bool>,
    /// true by default.
    include_images: Option<bool>,
    /// Only the article, without menus and side bars.
    main_content: Option<bool>,
    /// The most characters; by default, or below 1, there is no limit.
    max_length: Option<i64>,
}

impl Tool for GetMarkdown {
    const SPEC: Spec =
        Spec::new("browser_get_markdown").for_agents(&["main_content", "max_length"]);
    type On = Page;
    type Output = String;

    async fn run(self, page: &Page, _: &Call) -> Result<String> {
        let style = MarkdownStyle {
            links: self.include_links != Some(false),
            images: self.include_images != Some(false),
            main_content: self.main_content == Some(true),
        };
        let most = self.max_length.and_then(|it| usize::try_from(it).ok()).filter(|it| *it > 0);
        let markdown = page.markdown(style).await?;
        Ok(most.map(|most| markdown.chars().take(most).collect()).unwrap_or(markdown))
    }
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
    const SPEC: Spec = Spec::new("browser_evaluate").for_agents(&["expression"]).verbatim();
    type On = Page;
    type Output = Value;

    async fn run(self, page: &Page, _: &Call) -> Result<Value> {
        let source = self.expression.or(self.script);
        let source = source.ok_or_else(|| ToolError::needs("expression"))?;
        let outcome = page.evaluate(&source, &self.args.unwrap_or_default()).await?;
        Ok(outcome.unwrap_or_else(|thrown| json!({ "error": thrown })))
    }
}
