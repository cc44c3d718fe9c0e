//! Reads elements.

use std::collections::BTreeMap;

use owlmark::{Item, NodeId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Page;
use crate::{Error, Result, Selector, context::World};

/// In viewport pixels.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, ToSchema)]
pub struct Bounds {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

#[derive(Clone, Debug, Deserialize, Serialize, ToSchema)]
pub struct ElementInfo {
    #[serde(skip_serializing)]
    #[schema(ignore, value_type = u64)]
    id: NodeId,
    #[serde(default)]
    pub handle: String,
    /// CSS within its own frame or shadow root.
    pub css: String,
    pub tag: String,
    pub role: String,
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    pub description: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub options: Vec<String>,
    pub attributes: BTreeMap<String, String>,
    pub bounds: Bounds,
    pub visible: bool,
    pub enabled: bool,
    pub checked: bool,
    pub editable: bool,
}

impl Page {
    pub async fn inspect(&self, selector: &Selector) -> Result<ElementInfo> {
        let element = self.element(selector).await?;
        let mut found = self.inspect_all(&element.world, &element.label, &[element.id]).await?;
        found.pop().ok_or(Error::DocumentGone)
    }

    pub(super) async fn inspect_all(
        &self,
        world: &World,
        label: &str,
        ids: &[NodeId],
    ) -> Result<Vec<ElementInfo>> {
        self.placed(world, self.ask(world, label, "inspect", [ids]).await?).await
    }

    /// Gives each its handle, and its bounds on the screen.
    async fn placed(&self, world: &World, mut found: Vec<ElementInfo>) -> Result<Vec<ElementInfo>> {
        let to_screen = self.bounds_to_screen(world).await?;
        for info in &mut found {
            info.bounds = to_screen(info.bounds);
            info.handle =
                self.context.with_handles(|it| it.issue_for(&info.role, info.id)).to_string();
        }
        Ok(found)
    }

    /// Carries a frame's own bounds onto the screen.
    pub(super) async fn bounds_to_screen(
        &self,
        world: &World,
    ) -> Result<impl Fn(Bounds) -> Bounds + use<>> {
        let origin = self.to_screen(world, (0.0, 0.0)).await?;
        let scale = self.to_screen(world, (1.0, 0.0)).await?.0 - origin.0;
        Ok(move |Bounds { x, y, width, height }| Bounds {
            x: origin.0 + x * scale,
            y: origin.1 + y * scale,
            width: width * scale,
            height: height * scale,
        })
    }

    pub async fn count(&self, selector: &Selector) -> Result<usize> {
        match selector {
            Selector::Query(query) => {
                self.ask(&self.current_world().await?, query, "count", [query]).await
            }
            _ => Ok(self.elements(selector).await?.1.len()),
        }
    }

    /// Empty if the element lacks it. `value` means a field's live value.
    pub async fn attribute(&self, selector: &Selector, name: &str) -> Result<String> {
        let element = self.element(selector).await?;
        self.ask_about(&element, "attribute", (element.id, name)).await
    }

    /// The elements that fit a description, best first, each with a score from 0 to 1.
    pub async fn find(&self, description: &str, most: usize) -> Result<Vec<(ElementInfo, f64)>> {
        let world = self.current_world().await?;
        let ranked: Vec<(NodeId, f64)> =
            self.ask(&world, description, "findByWords", (description, most)).await?;
        let (ids, scores): (Vec<_>, Vec<_>) = ranked.into_iter().unzip();
        Ok(self.inspect_all(&world, description, &ids).await?.into_iter().zip(scores).collect())
    }

    /// Every control of the page, on screen or not, through frames.
    pub async fn controls(&self) -> Result<Vec<ElementInfo>> {
        let document = self.main_world().await?.document;
        let controls =
            self.see_whole(None).await?.items.into_iter().filter_map(|item| match item {
                Item::Control(control) => Some(control.id),
                _ => None,
            });
        // A live page may drop controls, and whole frames, after the look.
        let mut found = Vec::new();
        for ids in controls.collect::<Vec<_>>().chunk_by(|a, b| a.document() == b.document()) {
            let remaining = async {
                let world = self.world_holding(ids[0], "a control")?;
                self.placed(&world, self.ask(&world, "a control", "inspectRemaining", [ids]).await?)
                    .await
            };
            match remaining.await {
                Err(Error::DocumentGone | Error::Stale { .. }) if ids[0].document() != document => {
                }
                remaining => found.extend(remaining?),
            }
        }
        Ok(found)
    }

    /// The page's controls as a Markdown table.
    pub async fn map(
        &self,
        region: Option<&Selector>,
        intent: &str,
        most: usize,
    ) -> Result<String> {
        let items = self.see_whole(region).await?.items;
        Ok(self.context.with_handles(|handles| owlmark::page_map(&items, intent, most, handles)))
    }

    /// The visible text of each match, or of the whole page.
    pub async fn texts(&self, selector: Option<&Selector>) -> Result<Vec<String>> {
        let Some(selector) = selector else {
            return Ok(vec![
                self.ask(&self.current_world().await?, "the page", "pageText", ()).await?,
            ]);
        };
        if selector.is_region() {
            let items = self.see_whole(Some(selector)).await?.items;
            return Ok(vec![owlmark::plain_text(&owlmark::Snapshot {
                items,
                ..Default::default()
            })]);
        }
        let (world, ids) = self.some_elements(selector).await?;
        self.ask(&world, &selector.to_string(), "texts", [ids]).await
    }
}
