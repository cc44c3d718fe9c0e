//! The tree of frames: which element holds which frame, and where it lies.

use owlmark::NodeId;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::{Page, resolve::Element};
use crate::{
    Error, Result, Selector,
    context::{Frame, World},
};

#[derive(Debug, Serialize, ToSchema)]
pub struct FrameInfo {
    pub id: String,
    pub name: String,
    pub url: String,
    #[serde(rename = "isMain")]
    pub is_main: bool,
    pub parent_id: Option<String>,
}

impl Page {
    /// The main frame first.
    pub fn frames(&self) -> Result<Vec<FrameInfo>> {
        let info = |frame: &Frame| {
            let Frame { id, name, url, parent, .. } = frame.clone();
            FrameInfo { id, name, url, is_main: parent.is_none(), parent_id: parent }
        };
        self.read(|tab| tab.frames.iter().map(info).collect())
    }

    /// Makes selectors and scripts run in a frame, given by id, name, selector, or index among the
    /// current frame's children.
    pub async fn switch_to_frame(&self, wanted: &str) -> Result<()> {
        let current = self.current_world().await?;
        let frames = self.frames()?;
        let named =
            frames.iter().find(|it| it.id == wanted || it.name == wanted).map(|it| it.id.clone());
        let mut children = frames.iter().filter(|it| it.parent_id.as_ref() == Some(&current.frame));
        let found = match (named, wanted.parse()) {
            (Some(id), _) => Some(id),
            (None, Ok(index)) => children.nth(index).map(|it| it.id.clone()),
            (None, Err(_)) => match self.element(&Selector::parse(wanted)).await {
                Ok(element) => self.child_frame(&element.world, element.id).await,
                Err(Error::NotFound { .. }) => None,
                Err(error) => return Err(error),
            },
        };
        let hint = "call browser_list_frames; handles work in any frame without switching";
        let id =
            found.ok_or_else(|| Error::Unknown { what: "frame", id: wanted.to_owned(), hint })?;
        self.update(|tab| tab.current_frame = Some(id))
    }

    pub fn switch_to_main_frame(&self) -> Result<()> {
        self.update(|tab| tab.current_frame = None)
    }

    /// The frame that an `iframe` element holds.
    pub(super) async fn child_frame(&self, parent: &World, owner: NodeId) -> Option<String> {
        let is_child = |parent_id: &Option<String>| parent_id.as_ref() == Some(&parent.frame);
        let children: Vec<_> = self
            .read(|tab| {
                tab.frames
                    .iter()
                    .filter(|it| is_child(&it.parent))
                    .map(|it| it.id.clone())
                    .collect()
            })
            .ok()?;
        for child in children {
            if self.owner_of(&child).await.is_ok_and(|it| it.is_some_and(|it| it.id == owner)) {
                return Some(child);
            }
        }
        None
    }

    pub(super) async fn child_world(&self, parent: &World, owner: NodeId) -> Option<World> {
        self.frame(&self.child_frame(parent, owner).await?).ok()?.probe
    }

    /// The element that holds a frame; none for the main frame.
    pub(super) async fn owner_of(&self, frame_id: &str) -> Result<Option<Element>> {
        let frame = self.frame(frame_id)?;
        let Some(parent) = frame.parent else { return Ok(None) };
        let world = self.frame(&parent)?.probe.ok_or(Error::DocumentGone)?;
        let id = match frame.owner {
            Some(id) => id,
            None => self.unless_stuck(look_up_owner(&world, frame_id)).await?,
        };
        self.update(|tab| tab.frame_mut(frame_id).map(|frame| frame.owner = Some(id)))?;
        Ok(Some(Element { world, id, label: "its frame".to_owned(), point: None }))
    }

    /// Where a point of a frame lies on the screen.
    pub(super) async fn to_screen(
        &self,
        world: &World,
        mut point: (f64, f64),
    ) -> Result<(f64, f64)> {
        #[derive(Deserialize)]
        struct Origin {
            x: f64,
            y: f64,
            scale: f64,
        }
        let mut frame = world.frame.clone();
        while let Some(owner) = self.owner_of(&frame).await? {
            let Origin { x, y, scale } = self.ask_about(&owner, "frameOrigin", [owner.id]).await?;
            point = (x + point.0 * scale, y + point.1 * scale);
            frame = owner.world.frame;
        }
        Ok(point)
    }
}

async fn look_up_owner(parent: &World, frame: &str) -> Result<NodeId> {
    let ask = json!({ "frameId": frame });
    let owner: Value = parent.session.send_raw("DOM.getFrameOwner".into(), ask).await?;
    let node = parent.reference(&owner["backendNodeId"]).await?;
    let arguments = json!([{ "value": NodeId::base(parent.document) }, node]);
    let id =
        parent.call("(base, node) => owlet.identify(base, node)", arguments, json!({})).await?;
    id["value"].as_u64().map(NodeId).ok_or(Error::DocumentGone)
}
