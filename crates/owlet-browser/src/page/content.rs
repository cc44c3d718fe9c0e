//! The page as HTML, Markdown or data.

use std::collections::BTreeMap;

use dom_smoothie::Readability;
use futures_util::future::BoxFuture;
use htmd::{HtmlToMarkdown, options};
use owlmark::NodeId;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::Page;
use crate::{Error, Result, Selector, context::World};

#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Cleaning {
    None,
    Minimal,
    #[default]
    Basic,
    Aggressive,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct MarkdownStyle {
    pub links: bool,
    pub images: bool,
    /// Only the article, without what surrounds it.
    pub main_content: bool,
}

#[derive(Debug, Default, Deserialize, Serialize, ToSchema)]
pub struct Captcha {
    /// recaptcha, hcaptcha, cloudflare, arkose, geetest, aws, datadome or custom.
    pub provider: String,
    /// checkbox, image-selection, puzzle, text-based, audio or custom.
    pub r#type: String,
    pub confidence: f64,
    /// Handles for its widget, and for the input and button of a text challenge.
    #[serde(default)]
    pub selectors: BTreeMap<String, String>,
    #[serde(skip_serializing)]
    #[schema(ignore, value_type = Object)]
    parts: BTreeMap<String, NodeId>,
}

/// A stretch of markup, or the frame that belongs at that place.
#[derive(Deserialize)]
#[serde(untagged)]
enum Part {
    Markup(String),
    Frame(NodeId),
}

impl Page {
    /// The document, or what is inside each match.
    pub async fn html(
        &self,
        selector: Option<&Selector>,
        cleaning: Cleaning,
    ) -> Result<Vec<String>> {
        let (world, ids) = match selector {
            Some(selector) => {
                self.some_elements(selector).await.map(|(world, ids)| (world, Some(ids)))?
            }
            None => (self.current_world().await?, None),
        };
        self.ask(&world, "the page", "cleanHtml", (ids, cleaning)).await
    }

    /// What is drawn, through shadow roots and frames.
    pub async fn markdown(&self, style: MarkdownStyle) -> Result<String> {
        let world = self.current_world().await?;
        self.find_closed_roots(&world).await?;
        let (html, url) = (self.drawn_markup(&world, style).await?, self.url());
        let convert = move || {
            let keeping = dom_smoothie::Config { keep_classes: true, ..Default::default() };
            let article =
                || Readability::new(html.as_str(), Some(&url), Some(keeping)).ok()?.parse().ok();
            let article = style.main_content.then(article).flatten();
            let options = options::Options {
                bullet_list_marker: options::BulletListMarker::Dash,
                ul_bullet_spacing: 1,
                ol_number_spacing: 1,
                pad_table_cells: false,
                bare_pre_as_code_block: true,
                ..Default::default()
            };
            let converter = HtmlToMarkdown::builder().options(options).build();
            converter.convert(article.as_ref().map_or(html.as_str(), |it| &it.content))
        };
        let converted =
            tokio::task::spawn_blocking(convert).await.map_err(std::io::Error::from).flatten();
        // `drawn-markup.js` put these stand-ins there.
        converted
            .map(|markdown| {
                markdown.replace('\u{fdd0}', "$").replace('\u{fdd1}', "&").replace('\u{fdd2}', "~")
            })
            .map_err(|error| Error::Script(format!("markdown: {error}")))
    }

    fn drawn_markup<'a>(
        &'a self,
        world: &'a World,
        style: MarkdownStyle,
    ) -> BoxFuture<'a, Result<String>> {
        Box::pin(async move {
            let mut html = String::new();
            for part in self.ask::<Vec<Part>>(world, "the page", "drawnMarkup", [style]).await? {
                match part {
                    Part::Markup(markup) => html += &markup,
                    Part::Frame(owner) => {
                        let Some(child) = self.child_world(world, owner).await else { continue };
                        let inside =
                            self.unless_leaving(&child.frame, self.drawn_markup(&child, style));
                        html += &inside.await.unwrap_or_default();
                    }
                }
            }
            Ok(html)
        })
    }

    /// Fills in a template's fields.
    pub async fn apply_template(&self, fields: &Value, scope: Option<&Selector>) -> Result<Value> {
        let (world, id) = self.scope(scope).await?;
        self.ask(&world, "the page", "applyTemplate", (fields, id)).await
    }

    /// What any page may hold: JSON-LD, meta tags, tables and repeated items.
    pub async fn general_data(&self, scope: Option<&Selector>) -> Result<Value> {
        let (world, id) = self.scope(scope).await?;
        self.ask(&world, "the page", "generalData", [id]).await
    }

    async fn scope(&self, selector: Option<&Selector>) -> Result<(World, Option<NodeId>)> {
        match selector {
            Some(selector) => self.element(selector).await.map(|it| (it.world, Some(it.id))),
            None => Ok((self.current_world().await?, None)),
        }
    }

    /// The page's meta tags, by name.
    pub async fn meta_tags(&self) -> Result<Value> {
        self.ask(&self.main_world().await?, "the page", "metaTags", ()).await
    }

    /// Each link's URL and text.
    pub async fn links(&self) -> Result<Vec<(String, String)>> {
        self.ask(&self.main_world().await?, "the page", "links", ()).await
    }

    pub async fn captcha(&self) -> Result<Option<Captcha>> {
        self.main_world().await?;
        // A challenge's own frame is often in a closed shadow root, so its URL is the sign.
        let frames: Vec<String> = self.frames()?.into_iter().skip(1).map(|it| it.url).collect();
        for (index, world) in self.worlds()?.iter().enumerate() {
            let urls = if index == 0 { frames.as_slice() } else { &[] };
            let asked = self.ask(world, "the page", "findCaptcha", [urls]);
            match self.unless_leaving(&world.frame, asked).await {
                Ok(None) | Err(Error::DocumentGone) => {}
                Ok(Some::<Captcha>(mut found)) => {
                    let ids: Vec<_> = found.parts.values().copied().collect();
                    let handles = self
                        .inspect_all(world, "the challenge", &ids)
                        .await?
                        .into_iter()
                        .map(|it| it.handle);
                    found.selectors = found.parts.keys().cloned().zip(handles).collect();
                    return Ok(Some(found));
                }
                failed => return failed,
            }
        }
        Ok(None)
    }
}
