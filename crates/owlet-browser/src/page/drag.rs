//! Pointer paths: plain moves, and drags of both the scripted and the native kind.

use std::time::Duration;

use owlet_cdp::protocol::input::{
    DispatchMouseEventParams as MouseEvent, DispatchMouseEventType::MouseMoved, MouseButton,
    SetInterceptDragsParams,
};
use serde_json::{Value, json};

use super::{
    Outcome, Page,
    pointer::{Held, Point, button_event, patiently},
    resolve::Element,
};
use crate::{Error, Result, Selector};

const DRAG_STEPS: u32 = 8;
/// Far enough for a drag to count as begun.
const FIRST_MOVE: f64 = 12.0;
const STOP: Duration = Duration::from_millis(60);

fn line(from: Point, to: Point, steps: u32) -> impl Iterator<Item = Point> {
    (1..=steps).map(move |step| {
        let share = f64::from(step) / f64::from(steps);
        (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
    })
}

impl Page {
    fn require_on_screen(&self, points: &[Point]) -> Result<()> {
        let (width, height) = self.context.read(|state| state.emulation.css_viewport());
        let is_on =
            |(x, y): &Point| (0.0..=width.into()).contains(x) && (0.0..=height.into()).contains(y);
        match points.iter().all(is_on) {
            true => Ok(()),
            false => {
                Err(Error::Invalid(format!("every point must be on the {width}x{height} screen")))
            }
        }
    }

    /// Moves along `path`, pausing at each point between its ends.
    pub async fn move_pointer(&self, path: &[Point], steps: u32) -> Result<Outcome> {
        self.require_on_screen(path)?;
        let world = self.main_world().await?;
        let action = self.begin_now(&world).await?;
        let moves = async {
            for (index, leg) in path.windows(2).enumerate() {
                if index > 0 {
                    tokio::time::sleep(STOP).await;
                }
                // One at a time, or Chromium would merge them.
                for (x, y) in [leg[0]].into_iter().chain(line(leg[0], leg[1], steps)) {
                    self.mouse(vec![MouseEvent::new(MouseMoved, x, y)]).await?;
                }
            }
            Ok(())
        };
        action.finish(moves).await
    }

    pub async fn drag(&self, from: &Selector, via: &[Point], to: &Selector) -> Result<Outcome> {
        self.drag_in_steps(from, via, to, DRAG_STEPS).await
    }

    /// For a slider's thumb, which minds only where the pointer is. Each step takes a frame.
    pub async fn drag_at_once(&self, from: &Selector, to: &Selector) -> Result<Outcome> {
        self.drag_in_steps(from, &[], to, 1).await
    }

    async fn drag_in_steps(
        &self,
        from: &Selector,
        via: &[Point],
        to: &Selector,
        steps: u32,
    ) -> Result<Outcome> {
        let (source, (action, start)) = patiently(|| async {
            let source = self.element(from).await?;
            let aimed = self.aim(&source, "drag").await?;
            Ok((source, aimed))
        })
        .await?;
        let target = if matches!(to, Selector::Point(..)) {
            source.clone()
        } else {
            self.element(to).await?
        };
        // Measured now if it can be, since pages rearrange themselves under a drag.
        let end = match *to {
            Selector::Point(x, y) => Some((x, y)),
            _ => self.drop_point(&source, &target, false).await?,
        };
        self.require_on_screen(&[via, end.as_slice()].concat())?;
        let drag = async {
            self.update(|tab| tab.drag = None)?;
            self.session.tell(SetInterceptDragsParams::new(true));
            let mut held =
                Held(&self.session, Some(button_event(false, start, MouseButton::Left, 1)));
            let hover = MouseEvent::new(MouseMoved, start.0, start.1);
            self.mouse(vec![hover, button_event(true, start, MouseButton::Left, 1)]).await?;
            let mut at = nudged(start, via.first().copied().or(end));
            let mut native = None;
            self.drag_along(line(start, at, steps.min(2)), &source, &mut native).await?;
            let end = match end {
                Some(end) => end,
                None => {
                    self.drop_point(&source, &target, true).await?.ok_or(Error::DocumentGone)?
                }
            };
            for &next in via.iter().chain([&end]) {
                self.drag_along(line(at, next, steps), &source, &mut native).await?;
                at = next;
            }
            if let Some(data) = &native {
                self.drag_event("dragOver", end, data).await?;
                self.drag_event("drop", end, data).await?;
            }
            held.1 = None;
            self.mouse(vec![button_event(false, end, MouseButton::Left, 1)]).await
        };
        action.finish(drag).await
    }

    async fn drop_point(
        &self,
        source: &Element,
        target: &Element,
        may_scroll: bool,
    ) -> Result<Option<Point>> {
        let source = (source.world.document == target.world.document).then_some(source.id);
        match self.ask_about(target, "dropPoint", (target.id, source, may_scroll)).await? {
            Some(point) => self.to_screen(&target.world, point).await.map(Some),
            None => Ok(None),
        }
    }

    /// Once the page starts a native drag, the browser hands it over and mouse events stop.
    async fn drag_along(
        &self,
        points: impl Iterator<Item = Point>,
        source: &Element,
        native: &mut Option<Value>,
    ) -> Result<()> {
        for point in points {
            if let Some(data) = native {
                self.drag_event("dragOver", point, data).await?;
                continue;
            }
            let (button, buttons) = (Some(MouseButton::Left), Some(1));
            self.mouse(vec![MouseEvent {
                button,
                buttons,
                ..MouseEvent::new(MouseMoved, point.0, point.1)
            }])
            .await?;
            if self.ask_about(source, "isDragging", ()).await? {
                self.within(Duration::from_secs(1), |tab| tab.drag.is_some()).await?;
                *native = self.update(|tab| tab.drag.take())?;
            }
            if let Some(data) = native {
                self.drag_event("dragEnter", point, data).await?;
            }
        }
        Ok(())
    }

    async fn drag_event(&self, kind: &str, (x, y): Point, data: &Value) -> Result<()> {
        let event = json!({ "type": kind, "x": x, "y": y, "data": data });
        self.unless_stuck(
            self.session.send_raw::<Value, _>("Input.dispatchDragEvent".into(), event),
        )
        .await
        .map(drop)
    }
}

/// A first short move towards the goal, or downwards if that is not yet known.
fn nudged(start: Point, goal: Option<Point>) -> Point {
    let goal = goal.unwrap_or((start.0, start.1 + FIRST_MOVE));
    let (across, down) = (goal.0 - start.0, goal.1 - start.1);
    let share = (FIRST_MOVE / across.hypot(down)).min(1.0);
    (start.0 + across * share, start.1 + down * share)
}
