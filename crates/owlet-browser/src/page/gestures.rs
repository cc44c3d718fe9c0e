//! A person's own mouse and keyboard, passed on as they are, with no checks and no settling.

use owlet_cdp::protocol::input::{
    DispatchMouseEventParams as MouseEvent, DispatchMouseEventType::MouseMoved, InsertTextParams,
};
use serde::Deserialize;

use super::{
    Button, Chord, Page,
    pointer::{button_event, wheel_event},
};
use crate::Result;

/// Points are in CSS pixels, and `modifiers` are CDP's bits.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Gesture {
    Move { x: f64, y: f64, is_dragging: bool },
    Button { x: f64, y: f64, button: Button, is_down: bool, count: u8, modifiers: u8 },
    Wheel { x: f64, y: f64, across: f64, down: f64 },
    Key { chord: String },
    Text { text: String },
}

impl Page {
    pub async fn pass_on(&self, gesture: Gesture) -> Result<()> {
        self.check()?;
        let may_leave_field = match &gesture {
            Gesture::Key { chord } => chord.ends_with("Enter") || chord.ends_with("Tab"),
            Gesture::Button { is_down, .. } => *is_down,
            _ => false,
        };
        if may_leave_field {
            self.note_password().await;
        }
        let event = match gesture {
            Gesture::Key { chord } => return self.keys(&[Chord::parse(&chord)?]).await,
            Gesture::Text { text } => {
                return self.send(InsertTextParams::new(text)).await.map(drop);
            }
            Gesture::Wheel { x, y, across, down } => wheel_event((x, y), (across, down)),
            Gesture::Move { x, y, is_dragging } => MouseEvent {
                button: is_dragging.then(|| Button::Left.into()),
                buttons: Some(is_dragging.into()),
                ..MouseEvent::new(MouseMoved, x, y)
            },
            Gesture::Button { x, y, button, is_down, count, modifiers } => {
                if is_down && let Some(open) = self.open_select().await? {
                    return self.answer_select(&open.id, None).await.map(drop);
                }
                let event = button_event(is_down, (x, y), button.into(), count.into());
                MouseEvent { modifiers: Some(modifiers.into()), ..event }
            }
        };
        self.mouse(vec![event]).await
    }
}
