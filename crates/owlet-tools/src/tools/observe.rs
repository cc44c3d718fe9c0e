//! Reading the page as OwlMark.

use owlet_browser::{Detail, ElementInfo, Look, Observation};

use super::prelude::*;

pub fn register(tools: &mut Registry) {
    tools.add::<Observe>().add::<Expand>().add::<ReadNode>().add::<GetPageMap>();
}

/// Shows the page as compact text, once it has rendered. Controls have handles such as b12, which
/// the other tools take as `selector`. What is off screen is folded into regions such as R3, which
/// browser_expand opens.
#[derive(Deserialize, ToSchema)]
struct Observe {
    /// normal (default): the screen. min: its controls and headings. outline: the whole page's
    /// headings. full: the whole page.
    detail: Option<Detail>,
    /// Only this part: main, nav, header, footer, sidebar, article, form, search, dialog, or a
    /// handle.
    region: Option<Selector>,
    /// Only the parts of the whole page that hold these words.
    find: Option<String>,
    /// Fold the view until it fits; 0 means no limit.
    max_tokens: Option<usize>,
    /// Return only what changed since the last view.
    delta: Option<bool>,
    /// Return the whole view even with `delta`.
    full_refresh: Option<bool>,
}

impl Tool for Observe {
    const SPEC: Spec =
        Spec::new("browser_observe").for_agents(&["detail", "region", "find", "max_tokens"]);
    type On = Page;
    type Output = Observation;

    async fn run(self, page: &Page, _: &Call) -> Result<Observation> {
        let look = Look {
            detail: self.detail.unwrap_or_default(),
            region: self.region,
            find: self.find.filter(|words| !words.trim().is_empty()),
            max_tokens: budget(self.max_tokens)?,
            delta: self.delta == Some(true) && self.full_refresh != Some(true),
        };
        Ok(page.observe(&look).await?)
    }
}

fn budget(max_tokens: Option<usize>) -> Result<Option<usize>> {
    match max_tokens {
        None | Some(0) => Ok(None),
        Some(owlmark::MIN_BUDGET..) => Ok(max_tokens),
        _ => Err(ToolError::invalid(
            "max_tokens",
            format!("it must be 0, or at least {}", owlmark::MIN_BUDGET),
        )),
    }
}

/// Shows what a region (R), template (T), long text (M) or any element holds, without scrolling to
/// it.
#[derive(Deserialize, ToSchema)]
struct Expand {
    /// A handle from browser_observe, such as R3, or any other selector.
    selector: Selector,
    /// normal (default) folds again past 2,000 tokens; full does not.
    detail: Option<Detail>,
    /// Fold the view until it fits.
    max_tokens: Option<usize>,
}

impl Tool for Expand {
    const SPEC: Spec = Spec::new("browser_expand").for_agents(&[]);
    type On = Page;
    type Output = Observation;

    async fn run(self, page: &Page, _: &Call) -> Result<Observation> {
        let look = Look {
            detail: self.detail.unwrap_or_default(),
            region: Some(self.selector),
            max_tokens: budget(self.max_tokens)?,
            ..Look::default()
        };
        Ok(page.observe(&look).await?)
    }
}

/// The whole text of a handle, uncut. For an element, also its name, value, options and attributes.
#[derive(Deserialize, ToSchema)]
struct ReadNode {
    /// A handle from browser_observe, such as M3, or any other selector.
    selector: Selector,
}

impl Tool for ReadNode {
    const SPEC: Spec = Spec::new("browser_read_node").for_agents(&[]);
    type On = Page;
    type Output = Node;

    async fn run(self, page: &Page, _: &Call) -> Result<Node> {
        let text = page.texts(Some(&self.selector)).await?.into_iter().next().unwrap_or_default();
        let element = if self.selector.is_region() {
            None
        } else {
            Some(page.inspect(&self.selector).await?)
        };
        Ok(Node { text, element })
    }
}

#[derive(Serialize, ToSchema)]
struct Node {
    text: String,
    #[serde(flatten)]
    #[schema(ignore)]
    element: Option<ElementInfo>,
}

/// Every control of the page as a Markdown table. A row's number works as a selector.
#[derive(Deserialize, ToSchema)]
struct GetPageMap {
    /// What you mean to do; controls that match come first.
    intent: Option<String>,
    /// 0, the default, means all.
    max_elements: Option<usize>,
    /// As in browser_observe.
    region: Option<Selector>,
}

impl Tool for GetPageMap {
    const SPEC: Spec = Spec::new("browser_get_page_map");
    type On = Page;
    type Output = String;

    async fn run(self, page: &Page, _: &Call) -> Result<String> {
        Ok(page
            .map(
                self.region.as_ref(),
                &self.intent.unwrap_or_default(),
                self.max_elements.unwrap_or(0),
            )
            .await?)
    }
}
