//! The mouse.

use std::time::Duration;

use futures_util::future::try_join_all;
use owlet_cdp::{
    Session,
    protocol::input::{
        DispatchMouseEventParams as MouseEvent, DispatchMouseEventType::*, MouseButton,
    },
};
use serde::Deserialize;
use tokio::time::sleep;

use super::{Outcome, Page, resolve::Element, settle::Action};
use crate::{Error, Result, Selector};

/// Pauses between tries at an element that is hidden, moving or covered.
const BACKOFF_MS: [u64; 6] = [20, 50, 100, 150, 250, 400];

pub(super) type Point = (f64, f64);

#[derive(Clone, Copy, Debug)]
pub enum Press {
    /// Held for this long.
    Single(Duration),
    /// So many times in a row.
    Of(Button, u8),
}

#[derive(Clone, Copy, Debug, Default, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Button {
    #[default]
    Left,
    Middle,
    Right,
}

impl From<Button> for MouseButton {
    fn from(button: Button) -> Self {
        match button {
            Button::Left => Self::Left,
            Button::Middle => Self::Middle,
            Button::Right => Self::Right,
        }
    }
}

#[derive(Deserialize)]
struct Aim {
    x: f64,
    y: f64,
    scrolled: bool,
}

pub(super) fn button_event(
    is_down: bool,
    (x, y): Point,
    button: MouseButton,
    count: i64,
) -> MouseEvent {
    let held = match button {
        MouseButton::Right => 2,
        MouseButton::Middle => 4,
        _ => 1,
    };
    MouseEvent {
        button: Some(button),
        buttons: Some(if is_down { held } else { 0 }),
        click_count: Some(count),
        ..MouseEvent::new(if is_down { MousePressed } else { MouseReleased }, x, y)
    }
}

pub(super) fn wheel_event((x, y): Point, (across, down): Point) -> MouseEvent {
    MouseEvent { delta_x: Some(across), delta_y: Some(down), ..MouseEvent::new(MouseWheel, x, y) }
}

/// Lets go of the button even if the call is cancelled.
pub(super) struct Held<'a>(pub &'a Session, pub Option<MouseEvent>);

impl Drop for Held<'_> {
    fn drop(&mut self) {
        self.1.take().into_iter().for_each(|release| self.0.tell(release));
    }
}

/// Tries again for a moment where a person would: pages are often mid-change.
pub(super) async fn patiently<T, F: Future<Output = Result<T>>>(
    attempt: impl Fn() -> F,
) -> Result<T> {
    for pause in BACKOFF_MS {
        match attempt().await {
            Err(error) if error.may_pass() => sleep(Duration::from_millis(pause)).await,
            done => return done,
        }
    }
    attempt().await
}

impl Page {
    pub async fn click(&self, selector: &Selector, press: Press) -> Result<Outcome> {
        patiently(|| async {
            let element = self.element(selector).await?;
            self.click_element(&element, press).await
        })
        .await
    }

    pub(super) async fn click_element(&self, element: &Element, press: Press) -> Result<Outcome> {
        if element.point.is_some() {
            self.require_no_open_select(&element.label).await?;
        }
        let (action, point) = self.aim(element, "press").await?;
        let outcome = action.finish(self.press(point, press)).await?;
        if outcome.missed {
            let cover = "something that appeared under the pointer".to_owned();
            return Err(Error::Covered { target: element.label.clone(), cover });
        }
        Ok(outcome)
    }

    /// Begins an action, and finds the point on the screen at which it reaches the element.
    pub(super) async fn aim(&self, element: &Element, how: &str) -> Result<(Action<'_>, Point)> {
        if let Some(point) = element.point {
            return Ok((self.begin_now(&element.world).await?, point));
        }
        let action = self.begin(&element.world).await?;
        let mut aim: Aim = self.ask_about(element, "aim", (element.id, how)).await?;
        let mut frame = element.world.frame.clone();
        while let Some(owner) = self.owner_of(&frame).await? {
            let through = (owner.id, aim.x, aim.y);
            aim = self
                .ask(&owner.world, &element.label, "aimThrough", (through, aim.scrolled))
                .await?;
            frame = owner.world.frame;
        }
        Ok((action, (aim.x, aim.y)))
    }

    async fn press(&self, point: Point, press: Press) -> Result<()> {
        let (button, clicks) = match press {
            Press::Single(_) => (MouseButton::Left, 1),
            Press::Of(button, clicks) => (button.into(), i64::from(clicks)),
        };
        let mut events = vec![MouseEvent::new(MouseMoved, point.0, point.1)];
        for count in 1..=clicks {
            events.extend(
                [true, false].map(|is_down| button_event(is_down, point, button.clone(), count)),
            );
        }
        if let Press::Single(hold) = press
            && !hold.is_zero()
        {
            let mut held = Held(&self.session, events.pop());
            self.mouse(std::mem::take(&mut events)).await?;
            sleep(hold).await;
            events.extend(held.1.take());
        }
        self.mouse(events).await
    }

    /// Sends the events in one go, and waits for the page to have taken them all.
    pub(super) async fn mouse(&self, events: Vec<MouseEvent>) -> Result<()> {
        let held = self.read(|tab| tab.modifiers)?;
        let send = |event: MouseEvent| {
            self.session.send(MouseEvent { modifiers: event.modifiers.or(Some(held)), ..event })
        };
        let sent: Vec<_> = events.into_iter().map(send).collect();
        self.unless_stuck(try_join_all(sent)).await.map(drop)
    }

    /// Turns the wheel over a point.
    pub async fn wheel(&self, (x, y): Point, (across, down): Point) -> Result<Outcome> {
        let (action, point) =
            self.aim(&self.element(&Selector::Point(x, y)).await?, "hover").await?;
        let turn = async {
            self.mouse(vec![MouseEvent::new(MouseMoved, x, y), wheel_event(point, (across, down))])
                .await?;
            // The compositor scrolls first, and tells the page a frame later.
            self.ask(&self.main_world().await?, "the page", "awaitFrame", ()).await
        };
        action.finish(turn).await
    }

    pub async fn hover(&self, selector: &Selector, stay: Duration) -> Result<Outcome> {
        let aim = || async { self.aim(&self.element(selector).await?, "hover").await };
        let (action, (x, y)) = patiently(aim).await?;
        let hover = async {
            self.mouse(vec![MouseEvent::new(MouseMoved, x, y)]).await?;
            sleep(stay).await;
            Ok(())
        };
        action.finish(hover).await
    }
}
