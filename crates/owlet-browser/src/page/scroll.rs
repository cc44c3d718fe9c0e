//! Scrolling.

use owlmark::NodeId;
use serde::Deserialize;

use super::{Effect, Outcome, Page};
use crate::{Result, Selector};

/// An endless feed has no last screen.
const MOST_SCREENS: usize = 50;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Scrolled {
    Moved(i64, i64),
    /// The thing to scroll is in this frame element.
    Frame(NodeId),
}

impl Page {
    /// Scrolls the pane that holds `within`, or else the page's main one. Also says how far it went.
    pub async fn scroll_by(
        &self,
        within: Option<&Selector>,
        x: f64,
        y: f64,
    ) -> Result<(Outcome, (i64, i64))> {
        let (mut world, mut id) = match within {
            Some(selector) => self.element(selector).await.map(|it| (it.world, Some(it.id)))?,
            None => (self.current_world().await?, None),
        };
        let label = within.map_or("the page".to_owned(), Selector::to_string);
        loop {
            let action = self.begin(&world).await?;
            let moved = match self.ask(&world, &label, "scrollPane", (id, x, y)).await? {
                Scrolled::Moved(x, y) => (x, y),
                Scrolled::Frame(owner) => match self.child_world(&world, owner).await {
                    Some(child) => {
                        (world, id) = (child, None);
                        continue;
                    }
                    None => (0, 0),
                },
            };
            let mut outcome = action.finish(async { Ok(()) }).await?;
            if moved != (0, 0) && outcome.effect == Effect::DomChanged {
                outcome.effect = Effect::Scrolled;
            }
            return Ok((outcome, moved));
        }
    }

    pub async fn scroll_to(&self, selector: &Selector) -> Result<Outcome> {
        let element = self.element(selector).await?;
        self.act_in_probe(&element, "scrollToElement", [element.id]).await
    }

    /// Goes down the page a screen at a time, so that lazy content loads, and back to the top.
    pub(super) async fn scroll_through(&self) -> Result<()> {
        let screen = f64::from(self.context.read(|state| state.emulation.viewport.1));
        for _ in 0..MOST_SCREENS {
            if self.scroll_by(None, 0.0, screen).await?.1 == (0, 0) {
                break;
            }
        }
        self.scroll_by(None, 0.0, -1e9).await.map(drop)
    }
}
