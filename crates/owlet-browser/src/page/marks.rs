//! Where the screen's controls are, and overlays that show it. They are drawn on the picture, so
//! the page cannot see them.

use base64::prelude::*;
use futures_util::future::OptionFuture;
use owlet_store::{Canvas, Ink, Line};
use owlmark::{Item, NodeId, Options, Show, Snapshot};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Area, Bounds, ImageFormat, Look, Page, Picture};
use crate::{Error, Result};

const GRID_STEP: usize = 100;
const GREEN: Ink = [0, 170, 60];
const ORANGE: Ink = [255, 140, 0];
const PURPLE: Ink = [150, 40, 220];
const BLUE: Ink = [0, 100, 255];
const RED: Ink = [230, 30, 30];
const BLACK: Ink = [20, 20, 20];

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Overlay {
    Clickable,
    Typeable,
    Scrollable,
    Selected,
    Grid,
    Handles,
}

impl Overlay {
    pub const ALL: [Self; 6] = [
        Self::Clickable,
        Self::Typeable,
        Self::Scrollable,
        Self::Selected,
        Self::Grid,
        Self::Handles,
    ];
}

/// A control that is on screen.
#[derive(Serialize)]
pub struct Mark {
    handle: String,
    role: String,
    #[serde(flatten)]
    bounds: Bounds,
}

impl Mark {
    fn outline(&self) -> (Overlay, Ink, Line) {
        match self.role.as_str() {
            "textbox" | "searchbox" | "spinbutton" | "combobox" => {
                (Overlay::Typeable, ORANGE, Line::Solid)
            }
            "pane" => (Overlay::Scrollable, PURPLE, Line::Dashed),
            _ => (Overlay::Clickable, GREEN, Line::Solid),
        }
    }
}

impl Page {
    /// The view that an agent would get now, and its controls' places. It waits for nothing, and
    /// is not what the next delta is taken from.
    pub async fn glance(&self) -> Result<(String, Vec<Mark>)> {
        let sight = self.see(&Look::default(), None).await?;
        let snapshot = Snapshot {
            title: sight.title,
            url: self.url(),
            screen: sight.screen,
            items: sight.items,
        };
        let options = Options { show: Show::Everything, max_tokens: None };
        let view =
            self.context.with_handles(|handles| owlmark::render(&snapshot, &options, handles));
        let controls = snapshot.items.into_iter().filter_map(|item| match item {
            Item::Control(control) => Some(control),
            _ => None,
        });
        let mut marks = Vec::new();
        for controls in
            controls.collect::<Vec<_>>().chunk_by(|a, b| a.id.document() == b.id.document())
        {
            let ids: Vec<_> = controls.iter().map(|it| it.at.unwrap_or(it.id)).collect();
            for (control, bounds) in controls.iter().zip(self.on_screen(&ids).await?) {
                let handle = self
                    .context
                    .with_handles(|it| it.issue_for(&control.role, control.id))
                    .to_string();
                let role = if control.state.options.is_empty() { &control.role } else { "select" };
                marks.extend(bounds.map(|bounds| Mark { handle, role: role.to_owned(), bounds }));
            }
        }
        Ok((view.text, marks))
    }

    /// For nodes of one document.
    async fn on_screen(&self, ids: &[NodeId]) -> Result<Vec<Option<Bounds>>> {
        let world = self.world_holding(ids.first().copied().unwrap_or_default(), "a control")?;
        let boxes: Vec<Option<Bounds>> = self.ask(&world, "a control", "boxesOf", [ids]).await?;
        let to_screen = self.bounds_to_screen(&world).await?;
        Ok(boxes.into_iter().map(|it| it.map(&to_screen)).collect())
    }

    /// The screen with overlays, in base64.
    pub async fn marked_screenshot(
        &self,
        picture: Picture,
        overlays: Vec<Overlay>,
    ) -> Result<String> {
        self.main_world().await?;
        let marks = self.glance().await?.1;
        let focus = async { self.on_screen(&[self.focused().await?.id]).await };
        let focus =
            OptionFuture::from(overlays.contains(&Overlay::Selected).then_some(focus)).await;
        let focus = focus.transpose()?.and_then(|mut it| it.pop().flatten());
        let plain =
            self.capture(&Area::Viewport, Picture { format: ImageFormat::Png, ..picture }).await?;
        let size = self.context.emulation().css_viewport();
        let drawn = tokio::task::spawn_blocking(move || {
            let mut canvas = Canvas::read(&BASE64_STANDARD.decode(plain).ok()?)?;
            draw(&mut canvas, size, &overlays, &marks, focus);
            canvas.write(picture.format, picture.quality.unwrap_or(80))
        });
        let drawn = drawn.await.ok().flatten();
        Ok(BASE64_STANDARD.encode(drawn.ok_or_else(|| {
            Error::Invalid("the picture is too large to mark; lower its scale".into())
        })?))
    }
}

fn draw(
    canvas: &mut Canvas,
    (width, height): (u32, u32),
    overlays: &[Overlay],
    marks: &[Mark],
    focus: Option<Bounds>,
) {
    let scale = f64::from(canvas.width()) / f64::from(width);
    let point = |x: f64, y: f64| ((x * scale) as i32, (y * scale) as i32);
    let corners =
        |it: Bounds| [point(it.x, it.y), point(it.x + it.width - 1.0, it.y + it.height - 1.0)];
    if overlays.contains(&Overlay::Grid) {
        let lines = |extent| (0..extent).step_by(GRID_STEP).skip(1).map(f64::from);
        for x in lines(width) {
            canvas.line(point(x, 0.0), point(x, height.into()), RED);
            canvas.label(point(x, 0.0), &x.to_string(), RED);
        }
        for y in lines(height) {
            canvas.line(point(0.0, y), point(width.into(), y), RED);
            canvas.label(point(0.0, y), &y.to_string(), RED);
        }
    }
    for mark in marks {
        let (overlay, ink, line) = mark.outline();
        if overlays.contains(&overlay) {
            canvas.outline(corners(mark.bounds), ink, line);
        }
    }
    focus.into_iter().for_each(|focus| canvas.outline(corners(focus), BLUE, Line::Solid));
    for mark in marks.iter().filter(|_| overlays.contains(&Overlay::Handles)) {
        let (x, y) = point(mark.bounds.x, mark.bounds.y);
        // A small one would be read as a digit.
        canvas.label(
            (x, (y - Canvas::LABEL_HEIGHT + 3).max(0)),
            &mark.handle.replace('l', "L"),
            BLACK,
        );
    }
}
