//! Questions about elements, and marks on them.

use owlet_browser::{Bounds, ElementInfo, Error};

use super::prelude::*;

pub fn register(tools: &mut Registry) {
    tools
        .add::<IsVisible>()
        .add::<IsEnabled>()
        .add::<IsChecked>()
        .add::<IsEditable>()
        .add::<CountElements>()
        .add::<GetAttribute>()
        .add::<GetBoundingBox>()
        .add::<GetElementAtPosition>()
        .add::<GetInteractiveElements>()
        .add::<FindElement>()
        .add::<Highlight>()
        .add::<ShowGridOverlay>();
}

/// Owl's clients expect a plain "no" about an element that is not there.
fn unless_missing<T>(answer: Result<T, Error>) -> Result<Option<T>> {
    match answer {
        Err(Error::NotFound { .. }) => Ok(None),
        answer => Ok(Some(answer?)),
    }
}

async fn is(page: &Page, selector: &Selector, quality: fn(ElementInfo) -> bool) -> Result<bool> {
    Ok(unless_missing(page.inspect(selector).await)?.is_some_and(quality))
}

/// Whether an element is drawn, on screen or not. False if there is no such element.
#[derive(Deserialize, ToSchema)]
struct IsVisible {
    /// A handle from browser_observe, such as b12, or any other selector.
    selector: Selector,
}

impl Tool for IsVisible {
    const SPEC: Spec = Spec::new("browser_is_visible");
    type On = Page;
    type Output = bool;

    async fn run(self, page: &Page, _: &Call) -> Result<bool> {
        is(page, &self.selector, |it| it.visible).await
    }
}

/// Whether an element is not disabled. False if there is no such element.
#[derive(Deserialize, ToSchema)]
struct IsEnabled {
    /// A handle from browser_observe, such as b12, or any other selector.
    selector: Selector,
}

impl Tool for IsEnabled {
    const SPEC: Spec = Spec::new("browser_is_enabled");
    type On = Page;
    type Output = bool;

    async fn run(self, page: &Page, _: &Call) -> Result<bool> {
        is(page, &self.selector, |it| it.enabled).await
    }
}

/// Whether a checkbox, radio button or switch is on. False if there is no such element.
#[derive(Deserialize, ToSchema)]
struct IsChecked {
    /// A handle from browser_observe, such as b12, or any other selector.
    selector: Selector,
}

impl Tool for IsChecked {
    const SPEC: Spec = Spec::new("browser_is_checked");
    type On = Page;
    type Output = bool;

    async fn run(self, page: &Page, _: &Call) -> Result<bool> {
        is(page, &self.selector, |it| it.checked).await
    }
}

/// Whether an element takes typing: `error_code` is editable or not_editable.
#[derive(Deserialize, ToSchema)]
struct IsEditable {
    /// A handle from browser_observe, such as b12, or any other selector.
    selector: Selector,
}

impl Tool for IsEditable {
    const SPEC: Spec = Spec::new("browser_is_editable");
    type On = Page;
    type Output = Done<Editable>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Editable>> {
        let editable = is(page, &self.selector, |it| it.editable).await?;
        let error_code = if editable { "editable" } else { "not_editable" };
        Ok(done_with(error_code, Editable { editable, error_code }))
    }
}

#[derive(Serialize, ToSchema)]
struct Editable {
    editable: bool,
    error_code: &'static str,
}

/// How many elements a selector matches.
#[derive(Deserialize, ToSchema)]
struct CountElements {
    selector: Selector,
}

impl Tool for CountElements {
    const SPEC: Spec = Spec::new("browser_count_elements");
    type On = Page;
    type Output = usize;

    async fn run(self, page: &Page, _: &Call) -> Result<usize> {
        Ok(unless_missing(page.count(&self.selector).await)?.unwrap_or(0))
    }
}

/// An attribute's value; empty if it or the element is missing.
#[derive(Deserialize, ToSchema)]
struct GetAttribute {
    /// A handle from browser_observe, such as b12, or any other selector.
    selector: Selector,
    /// `value` gives a field's live value.
    attribute: String,
}

impl Tool for GetAttribute {
    const SPEC: Spec = Spec::new("browser_get_attribute");
    type On = Page;
    type Output = String;

    async fn run(self, page: &Page, _: &Call) -> Result<String> {
        Ok(unless_missing(page.attribute(&self.selector, &self.attribute).await)?
            .unwrap_or_default())
    }
}

/// Where an element is, in viewport pixels.
#[derive(Deserialize, ToSchema)]
struct GetBoundingBox {
    /// A handle from browser_observe, such as b12, or any other selector.
    selector: Selector,
}

impl Tool for GetBoundingBox {
    const SPEC: Spec = Spec::new("browser_get_bounding_box");
    type On = Page;
    type Output = Bounds;

    async fn run(self, page: &Page, _: &Call) -> Result<Bounds> {
        let element = page.inspect(&self.selector).await?;
        if element.bounds.width == 0.0 && element.bounds.height == 0.0 {
            return Err(Error::NotVisible {
                target: self.selector.to_string(),
                why: "is hidden".to_owned(),
            }
            .into());
        }
        Ok(element.bounds)
    }
}

#[derive(Serialize, ToSchema)]
struct Found {
    /// Its handle.
    selector: String,
    text: String,
    r#type: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    confidence: Option<f64>,
    #[serde(flatten)]
    element: ElementInfo,
}

impl From<ElementInfo> for Found {
    fn from(element: ElementInfo) -> Self {
        let r#type = element.attributes.get("type").unwrap_or(&element.role).clone();
        Self {
            selector: element.handle.clone(),
            text: element.name.clone(),
            r#type,
            confidence: None,
            element,
        }
    }
}

/// The element that is drawn at a point of the viewport.
#[derive(Deserialize, ToSchema)]
struct GetElementAtPosition {
    x: f64,
    y: f64,
}

impl Tool for GetElementAtPosition {
    const SPEC: Spec = Spec::new("browser_get_element_at_position");
    type On = Page;
    type Output = Found;

    async fn run(self, page: &Page, _: &Call) -> Result<Found> {
        Ok(page.inspect(&Selector::Point(self.x, self.y)).await?.into())
    }
}

/// Every control of the page and its frames, with its place. browser_observe is far shorter.
#[derive(Deserialize, ToSchema)]
struct GetInteractiveElements {}

impl Tool for GetInteractiveElements {
    const SPEC: Spec = Spec::new("browser_get_interactive_elements");
    type On = Page;
    type Output = Vec<Found>;

    async fn run(self, page: &Page, _: &Call) -> Result<Vec<Found>> {
        Ok(page.controls().await?.into_iter().map(Found::from).collect())
    }
}

/// The elements that fit a description, best first.
#[derive(Deserialize, ToSchema)]
struct FindElement {
    /// Such as "email input" or "Save button".
    description: String,
    /// 5 by default.
    max_results: Option<usize>,
}

impl Tool for FindElement {
    const SPEC: Spec = Spec::new("browser_find_element");
    type On = Page;
    type Output = Vec<Found>;

    async fn run(self, page: &Page, _: &Call) -> Result<Vec<Found>> {
        let found = page.find(&self.description, self.max_results.unwrap_or(5)).await?.into_iter();
        Ok(found
            .map(|(element, score)| Found { confidence: Some(score), ..element.into() })
            .collect())
    }
}

/// Outlines an element for screenshots, until the page changes document.
#[derive(Deserialize, ToSchema)]
struct Highlight {
    /// A handle from browser_observe, such as b12, or any other selector.
    selector: Selector,
    /// A CSS colour.
    border_color: Option<String>,
    background_color: Option<String>,
}

impl Tool for Highlight {
    const SPEC: Spec = Spec::new("browser_highlight");
    type On = Page;
    type Output = Done;

    async fn run(self, page: &Page, _: &Call) -> Result<Done> {
        let border = self.border_color.as_deref().unwrap_or("#ff0000");
        let background = self.background_color.as_deref().unwrap_or("rgba(255, 0, 0, 0.2)");
        page.highlight(&self.selector, border, background).await?;
        Ok(done(format!("Highlighted {}", self.selector)))
    }
}

/// Draws a grid with coordinates for screenshots. Zero lines both ways removes it.
#[derive(Deserialize, ToSchema)]
struct ShowGridOverlay {
    #[schema(maximum = 200)]
    /// 25 by default.
    horizontal_lines: Option<u32>,
    #[schema(maximum = 200)]
    /// 25 by default.
    vertical_lines: Option<u32>,
    /// A CSS colour.
    line_color: Option<String>,
    text_color: Option<String>,
}

impl Tool for ShowGridOverlay {
    const SPEC: Spec = Spec::new("browser_show_grid_overlay");
    type On = Page;
    type Output = Done;

    async fn run(self, page: &Page, _: &Call) -> Result<Done> {
        let line = self.line_color.as_deref().unwrap_or("rgba(255, 0, 0, 0.15)");
        let text = self.text_color.as_deref().unwrap_or("rgba(255, 0, 0, 0.4)");
        page.show_grid(
            self.horizontal_lines.unwrap_or(25),
            self.vertical_lines.unwrap_or(25),
            line,
            text,
        )
        .await?;
        Ok(done("Drew the grid"))
    }
}
