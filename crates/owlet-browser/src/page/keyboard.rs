//! Typing and key presses.

use futures_util::future::try_join_all;
use owlet_cdp::protocol::input::InsertTextParams;
use owlmark::NodeId;
use serde::Deserialize;

use super::{Chord, Effect, Outcome, Page, pointer::patiently, resolve::Element};
use crate::{Error, Result, Selector};

/// Text longer than this goes in as a paste would, with only its end typed key by key.
const MOST_KEYSTROKES: usize = 200;

/// A field that has the focus and is ready for text.
#[derive(Deserialize)]
struct Field {
    id: NodeId,
    kind: Kind,
    before: String,
    needs_end_key: bool,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
enum Kind {
    /// A date, time, colour or range.
    Picker,
    /// A scripted one, which moves by arrow keys.
    Slider,
    Line,
    Text,
    /// Something that listens for keys without being editable.
    Other,
}

#[derive(Deserialize)]
struct Contents {
    text: String,
    secret: bool,
    focused: bool,
    max_length: Option<usize>,
}

impl Page {
    /// Appends to a field; with no selector, types at the caret.
    pub async fn type_text(&self, selector: Option<&Selector>, text: &str) -> Result<Outcome> {
        self.edit(
            || self.element_or_focused(selector),
            text,
            if selector.is_some() { "end" } else { "keep" },
        )
        .await
    }

    /// Replaces all that a field holds.
    pub async fn replace_text(&self, selector: &Selector, text: &str) -> Result<Outcome> {
        self.edit(|| self.element(selector), text, "all").await
    }

    pub(super) async fn edit<F: Future<Output = Result<Element>>>(
        &self,
        find: impl Fn() -> F,
        text: &str,
        caret: &str,
    ) -> Result<Outcome> {
        let (element, action, field) = patiently(|| async {
            let element = find().await?;
            let action = self.begin(&element.world).await?;
            let field: Field = self.ask_about(&element, "beginTyping", (element.id, caret)).await?;
            Ok((element, action, field))
        })
        .await?;
        let replaces = caret == "all";
        let input = async {
            if field.kind == Kind::Picker {
                return self.ask_about(&element, "setPicker", (field.id, text)).await;
            }
            if field.kind == Kind::Slider {
                return self.slide(&Element { id: field.id, ..element.clone() }, text).await;
            }
            if replaces && field.kind == Kind::Other {
                self.keys(&[Chord::parse("Control+a")?, Chord::parse("Delete")?]).await?;
            }
            if field.needs_end_key {
                self.keys(&[Chord::parse("End")?]).await?;
            }
            if replaces && field.kind != Kind::Other && !field.before.is_empty() {
                self.keys(&[Chord::parse("Delete")?]).await?;
            }
            self.enter(text, field.kind).await
        };
        let outcome = action.finish(input).await?;
        let is_checkable =
            matches!(field.kind, Kind::Line | Kind::Text) && outcome.dialog.is_none();
        if is_checkable && outcome.effect != Effect::Navigated && outcome.settled {
            self.verify(&element, &field, text, replaces, &outcome).await?;
        }
        Ok(outcome)
    }

    /// Presses an arrow key once to learn the step, then as often as it takes.
    async fn slide(&self, slider: &Element, text: &str) -> Result<()> {
        let refuse = |why: String| Error::Rejected { target: slider.label.clone(), why };
        let goal: f64 = text.trim().parse().map_err(|_| refuse("takes a number".to_owned()))?;
        let read = || async {
            let value: Option<f64> = self.ask_about(slider, "sliderValue", [slider.id]).await?;
            value.ok_or_else(|| {
                refuse("does not state its value; focus it and use arrow keys".to_owned())
            })
        };
        let (mut value, mut step) = (read().await?, f64::INFINITY);
        for _ in 0..4 {
            let presses = ((goal - value).abs() / step).round().clamp(1.0, 2000.0);
            if (goal - value).abs() < 1e-9 {
                return Ok(());
            }
            let key = Chord::parse(if goal > value { "ArrowRight" } else { "ArrowLeft" })?;
            self.keys(&vec![key; presses as usize]).await?;
            let before = std::mem::replace(&mut value, read().await?);
            if value == before {
                break;
            }
            step = (value - before).abs() / presses;
        }
        Err(refuse(format!("does not go to {goal}; it is now at {value}")))
    }

    async fn enter(&self, text: &str, kind: Kind) -> Result<()> {
        let chars: Vec<char> = text.replace("\r\n", "\n").chars().collect();
        let pasted = if chars.len() > MOST_KEYSTROKES { chars.len() - 1 } else { 0 };
        if pasted > 0 {
            self.send(InsertTextParams::new(String::from_iter(&chars[..pasted]))).await?;
        }
        // Where lines are text, Enter might send a message half written.
        let has_key = |c: char| matches!(c, ' '..='~') || (c == '\n' && kind != Kind::Text);
        for run in chars[pasted..].chunk_by(|a, b| has_key(*a) == has_key(*b)) {
            if run.iter().all(|&c| has_key(c)) {
                let chords = run.iter().map(|c| Chord::parse(&c.to_string()));
                self.keys(&chords.collect::<Result<Vec<_>>>()?).await?;
            } else {
                self.insert(&String::from_iter(run)).await?;
            }
        }
        Ok(())
    }

    /// Enters text as an input method does, between key events that name no key.
    async fn insert(&self, text: &str) -> Result<()> {
        let [down, up] = Chord::composing();
        self.send(down).await?;
        self.send(InsertTextParams::new(text)).await?;
        self.send(up).await.map(drop)
    }

    pub(super) async fn keys(&self, chords: &[Chord]) -> Result<()> {
        let sent: Vec<_> =
            chords.iter().flat_map(Chord::events).map(|it| self.session.send(it)).collect();
        self.unless_stuck(try_join_all(sent)).await.map(drop)
    }

    /// Fails if the text did not go in. A page may reformat it, or take it and move on.
    async fn verify(
        &self,
        element: &Element,
        field: &Field,
        text: &str,
        replaces: bool,
        outcome: &Outcome,
    ) -> Result<()> {
        let Ok(now) = self.ask_about::<Contents>(element, "readField", [field.id]).await else {
            return Ok(());
        };
        let letters = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).count();
        let target = element.label.clone();
        let holds = if now.secret {
            String::new()
        } else {
            format!("; it holds {}", quoted_end(&now.text))
        };
        let is_unchanged = now.text == field.before;
        if text.is_empty() {
            let why = format!("could not be cleared{holds}");
            return if replaces && is_unchanged && letters(&now.text) > 0 {
                Err(Error::Rejected { target, why })
            } else {
                Ok(())
            };
        }
        let is_full = now.max_length.is_some_and(|most| now.text.encode_utf16().count() >= most);
        let had = if replaces { 0 } else { letters(&field.before) };
        let was_taken = !now.focused
            || text.contains('\n')
            || (now.text.is_empty() && outcome.effect == Effect::DomChanged && !is_unchanged);
        let is_there = !is_unchanged && now.text.to_lowercase().contains(&text.to_lowercase());
        let has_room_for_it =
            (!is_unchanged || replaces) && letters(&now.text) >= had + letters(text);
        // A mask overwrites its own placeholders, so the length says nothing.
        let is_masked = !is_unchanged && !is_full && had > 0 && letters(&now.text) == had;
        if was_taken || is_there || has_room_for_it || is_masked {
            return Ok(());
        }
        let limit = now
            .max_length
            .filter(|_| is_full)
            .map(|most| format!(" (its limit is {most} characters)"));
        let limit = limit.unwrap_or_default();
        Err(match is_unchanged {
            true => Error::Rejected { target, why: format!("did not take the text{limit}{holds}") },
            false => Error::PartlyTyped {
                target,
                why: format!("took only part of the text{limit}{holds}"),
            },
        })
    }

    pub async fn press_key(&self, chord: &Chord) -> Result<Outcome> {
        let focused = self.focused().await?;
        let action = self.begin(&focused.world).await?;
        self.ask_about::<()>(&focused, "beginAction", ()).await?;
        if chord.pastes() {
            self.ask_about::<()>(&focused, "offerClipboard", [self.clipboard().await?]).await?;
        }
        action.finish(self.keys(std::slice::from_ref(chord))).await
    }
}

fn quoted_end(text: &str) -> String {
    let skipped = text.chars().count().saturating_sub(80);
    let end: String = text.chars().skip(skipped).collect();
    owlmark::quote(&if skipped > 0 { format!("…{end}") } else { end })
}
