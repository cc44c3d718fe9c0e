//! Typing and key presses.

use futures_util::future::try_join_all;
use owlet_cdp::protocol::input::InsertTextParams;
use owlmark::NodeId;
use serde::{Deserialize, Serialize};

use super::{Chord, Effect, Outcome, Page, Stroke, pointer::patiently, resolve::Element};
use crate::{Error, Result, Selector};

/// Text longer than this goes in as a paste would, with only its end typed key by key.
const MOST_KEYSTROKES: usize = 200;
/// Up to this much goes into a row of short boxes a key at a time, so that the focus can keep up.
const MOST_PACED: usize = 40;

/// Where the text goes.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Caret {
    End,
    Keep,
    /// Over all that is there.
    All,
}

/// A field that has the focus and is ready for text.
#[derive(Deserialize)]
struct Typing {
    id: NodeId,
    kind: Kind,
    before: String,
    needs_end_key: bool,
    /// No script listens to its keys or its input.
    is_unheard: bool,
    is_short: bool,
    is_secret: bool,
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

impl Page {
    /// Appends to a field; with no selector, types at the caret.
    pub async fn type_text(&self, selector: Option<&Selector>, text: &str) -> Result<Outcome> {
        self.edit(
            || self.element_or_focused(selector),
            text,
            if selector.is_some() { Caret::End } else { Caret::Keep },
        )
        .await
    }

    /// Replaces all that a field holds.
    pub async fn replace_text(&self, selector: &Selector, text: &str) -> Result<Outcome> {
        self.edit(|| self.element(selector), text, Caret::All).await
    }

    pub(super) async fn edit<F: Future<Output = Result<Element>>>(
        &self,
        find: impl Fn() -> F,
        text: &str,
        caret: Caret,
    ) -> Result<Outcome> {
        let (element, action, field) = patiently(|| async {
            let element = find().await?;
            let action = self.begin(&element.world).await?;
            let field: Typing =
                self.ask_about(&element, "beginTyping", (element.id, caret)).await?;
            Ok((element, action, field))
        })
        .await?;
        self.context.note_typing(&self.tab, text, field.is_secret);
        let replaces = caret == Caret::All;
        let input = async {
            if field.kind == Kind::Picker {
                return self.ask_about(&element, "setPicker", (field.id, text)).await;
            }
            if field.kind == Kind::Slider {
                return self.slide(&Element { id: field.id, ..element.clone() }, text).await;
            }
            if replaces && field.kind == Kind::Other {
                self.keys(&[Chord::parse("Control+a")?]).await?;
            }
            if field.needs_end_key {
                self.keys(&[Chord::parse("End")?]).await?;
            }
            // Other text is typed over the selection, since a page may refill an emptied field.
            if replaces && text.is_empty() {
                return self.keys(&[Chord::parse("Delete")?]).await;
            }
            let is_plain = !text.is_empty() && !text.contains(char::is_control);
            if field.is_unheard && is_plain && self.read(|tab| tab.modifiers)? == 0 {
                return self.send(InsertTextParams::new(text)).await.map(drop);
            }
            if !field.is_short || text.len() > MOST_PACED {
                return self.enter(text, field.kind).await;
            }
            for c in text.chars() {
                self.enter(&c.to_string(), field.kind).await?;
                self.ask_about::<bool>(&element, "quiet", ()).await?;
            }
            Ok(())
        };
        let mut is_cut_short = false;
        let input = async {
            input.await.inspect_err(|error| is_cut_short = matches!(error, Error::DialogOpen(_)))
        };
        let mut outcome = action.finish(input).await?;
        if let Some(dialog) =
            outcome.dialog.as_ref().filter(|_| is_cut_short && text.chars().count() > 1)
        {
            let why = format!(
                "may lack part of the text, which {} interrupted; answer it, then observe",
                dialog.describe()
            );
            return Err(Error::PartlyTyped { target: element.label, why });
        }
        let is_checkable =
            !matches!(field.kind, Kind::Slider | Kind::Other) && outcome.dialog.is_none();
        if is_checkable && outcome.effect != Effect::Navigated && outcome.settled {
            let typed = (field.id, text.replace("\r\n", "\n"), &field.before, replaces);
            match self.ask_about::<Option<String>>(&element, "verifyTyping", typed).await {
                Err(Error::DocumentGone) => {}
                note => outcome.notes.extend(note?),
            }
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
        self.strokes(chords, Stroke::Press).await
    }

    async fn strokes(&self, chords: &[Chord], stroke: Stroke) -> Result<()> {
        let down = self.read(|tab| tab.modifiers)?;
        let events = chords.iter().flat_map(|chord| chord.events_under(down, stroke));
        let sent: Vec<_> = events.map(|it| self.session.send(it)).collect();
        let bits = chords.iter().fold(0, |bits, chord| bits | chord.modifiers());
        match stroke {
            Stroke::Press => {}
            Stroke::Down => self.update(|tab| tab.modifiers |= bits)?,
            Stroke::Up => self.update(|tab| tab.modifiers &= !bits)?,
        }
        self.unless_stuck(try_join_all(sent)).await.map(drop)
    }

    pub async fn press_key(&self, chord: &Chord) -> Result<Outcome> {
        self.strike(chord, Stroke::Press).await
    }

    /// A modifier that is left down counts for later keys and clicks.
    pub async fn strike(&self, chord: &Chord, stroke: Stroke) -> Result<Outcome> {
        let focused = self.focused().await?;
        if chord.key().chars().count() == 1
            && !chord.is_shortcut()
            && self.is_secret(&focused).await
        {
            self.context.keep_secret(&chord.key().to_lowercase());
        }
        let action = self.begin_now(&focused.world).await?;
        if chord.pastes() {
            let pasted = self.clipboard().await?;
            self.context.note_typing(&self.tab, &pasted, self.is_secret(&focused).await);
            self.ask_about::<()>(&focused, "offerClipboard", [pasted]).await?;
        }
        action.finish(self.strokes(std::slice::from_ref(chord), stroke)).await
    }

    /// Holds modifier keys down while `work` runs.
    pub async fn holding<T>(
        &self,
        keys: Option<&Chord>,
        work: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        let Some(keys) = keys else { return work.await };
        let _release = Release(self, keys);
        self.strokes(std::slice::from_ref(keys), Stroke::Down).await?;
        work.await
    }
}

/// Lets go of the keys even if the call is cancelled.
struct Release<'a>(&'a Page, &'a Chord);

impl Drop for Release<'_> {
    fn drop(&mut self) {
        let Self(page, keys) = self;
        keys.events_under(0, Stroke::Up).into_iter().for_each(|event| page.session.tell(event));
        let _ = page.update(|tab| tab.modifiers &= !keys.modifiers());
    }
}
