//! The one way from any selector to elements.

use owlmark::{NodeId, Target};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::Page;
use crate::{Error, Result, Selector, context::World};

#[derive(Clone)]
pub(super) struct Element {
    pub world: World,
    pub id: NodeId,
    /// What the caller called it.
    pub label: String,
    /// Where on the screen, if the caller gave a point.
    pub point: Option<(f64, f64)>,
}

impl Element {
    pub fn unfit(&self, why: impl Into<String>) -> Error {
        Error::NotInteractable { target: self.label.clone(), why: why.into() }
    }
}

impl Page {
    /// Calls a probe method about an element.
    pub(super) async fn ask_about<T: DeserializeOwned>(
        &self,
        element: &Element,
        method: &str,
        args: impl Serialize,
    ) -> Result<T> {
        self.ask(&element.world, &element.label, method, args).await
    }

    /// The element that a selector means: the first match that is drawn, or else the first.
    pub(super) async fn element(&self, selector: &Selector) -> Result<Element> {
        let label = selector.to_string();
        let (world, id) = match selector {
            Selector::Handle(_) | Selector::Number(_) => {
                self.require_arrival(&self.tab).await?;
                let id = match self.target_of(selector)? {
                    Target::Node(id) => id,
                    Target::Region(spans) => spans.first().map_or_default(|span| span.0),
                };
                (self.world_holding(id, &label)?, id)
            }
            Selector::Point(x, y) => return self.element_at(*x, *y).await,
            Selector::Query(query) => {
                let world = self.current_world().await?;
                let select = || self.ask::<Option<NodeId>>(&world, &label, "selectOne", [query]);
                let found = match select().await? {
                    None if self.find_closed_roots(&world).await? => select().await?,
                    found => found,
                };
                let why = "matches nothing".to_owned();
                (world, found.ok_or_else(|| Error::NotFound { target: label.clone(), why })?)
            }
        };
        Ok(Element { world, id, label, point: None })
    }

    pub(super) async fn element_or_focused(&self, selector: Option<&Selector>) -> Result<Element> {
        match selector {
            Some(selector) => self.element(selector).await,
            None => self.focused().await,
        }
    }

    /// Every match, all in one frame.
    pub(super) async fn elements(&self, selector: &Selector) -> Result<(World, Vec<NodeId>)> {
        let Selector::Query(query) = selector else {
            let element = self.element(selector).await?;
            self.ask_about::<()>(&element, "check", [element.id]).await?;
            return Ok((element.world, vec![element.id]));
        };
        let world = self.current_world().await?;
        let ids = self.ask(&world, query, "selectAll", [query]).await?;
        Ok((world, ids))
    }

    /// Like `elements`, but fails if there is none.
    pub(super) async fn some_elements(&self, selector: &Selector) -> Result<(World, Vec<NodeId>)> {
        let none =
            || Error::NotFound { target: selector.to_string(), why: "matches nothing".to_owned() };
        Some(self.elements(selector).await?).filter(|(_, ids)| !ids.is_empty()).ok_or_else(none)
    }

    pub(super) fn target_of(&self, selector: &Selector) -> Result<Target> {
        let (number, kind) = match selector {
            Selector::Handle(handle) => (handle.number, Some(handle.kind)),
            Selector::Number(number) => (*number, None),
            _ => (0, None),
        };
        let target = selector.to_string();
        self.context.with_handles(|handles| match handles.get(number) {
            Some((handle, found)) if kind.is_none_or(|kind| kind == handle.kind) => {
                Ok(found.clone())
            }
            None if (1..=handles.issued()).contains(&number) => {
                Err(Error::Stale { target, why: "is from an earlier document".to_owned() })
            }
            _ => Err(Error::NotFound { target, why: "is no handle of this context".to_owned() }),
        })
    }

    pub(super) fn world_holding(&self, id: NodeId, label: &str) -> Result<World> {
        let why = "belongs to another tab than the active one".to_owned();
        self.read(|tab| tab.world_of(id))?
            .ok_or_else(|| Error::Stale { target: label.to_owned(), why })
    }

    /// What is drawn at a point of the screen, through frames.
    async fn element_at(&self, x: f64, y: f64) -> Result<Element> {
        #[derive(Deserialize)]
        struct Hit {
            id: NodeId,
            inside: Option<(f64, f64)>,
        }
        let label = Selector::Point(x, y).to_string();
        let (mut world, mut point) = (self.main_world().await?, (x, y));
        loop {
            let Hit { id, inside } = self.ask(&world, &label, "pointTarget", point).await?;
            let Some(inside) = inside else {
                return Ok(Element { world, id, label, point: Some((x, y)) });
            };
            let Some(child) = self.child_world(&world, id).await else {
                return Ok(Element { world, id, label, point: Some((x, y)) });
            };
            (world, point) = (child, inside);
        }
    }

    /// The element that has the keyboard, through frames.
    pub(super) async fn focused(&self) -> Result<Element> {
        #[derive(Deserialize)]
        struct Focus {
            id: NodeId,
            frame: bool,
        }
        let label = "the focused element".to_owned();
        let mut world = self.main_world().await?;
        loop {
            let Focus { id, frame } = self.ask(&world, &label, "focusTarget", ()).await?;
            let child = if frame { self.child_world(&world, id).await } else { None };
            let Some(child) = child else { return Ok(Element { world, id, label, point: None }) };
            world = child;
        }
    }
}
