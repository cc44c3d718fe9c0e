//! Key names, and the events that a US keyboard sends for them.

use owlet_cdp::protocol::input::{DispatchKeyEventParams as KeyEvent, DispatchKeyEventType};

use crate::{Error, Result};

/// The key's name, its code if that differs, its virtual key code, and other names for it.
const NAMED: &[(&str, &str, i64, &[&str])] = &[
    ("Alt", "AltLeft", 18, &["option", "opt"]),
    ("Control", "ControlLeft", 17, &["ctrl", "controlormeta"]),
    ("Meta", "MetaLeft", 91, &["cmd", "command", "win", "super"]),
    ("Shift", "ShiftLeft", 16, &[]),
    ("Enter", "", 13, &["return", "cr", "\n", "\r"]),
    ("Tab", "", 9, &["\t"]),
    (" ", "Space", 32, &["space", "spacebar"]),
    ("Escape", "", 27, &["esc"]),
    ("Backspace", "", 8, &["bs"]),
    ("Delete", "", 46, &["del"]),
    ("Insert", "", 45, &["ins"]),
    ("ArrowLeft", "", 37, &["left"]),
    ("ArrowUp", "", 38, &["up"]),
    ("ArrowRight", "", 39, &["right"]),
    ("ArrowDown", "", 40, &["down"]),
    ("PageUp", "", 33, &["pgup"]),
    ("PageDown", "", 34, &["pgdn"]),
    ("End", "", 35, &[]),
    ("Home", "", 36, &[]),
    ("CapsLock", "", 20, &[]),
    ("ContextMenu", "", 93, &[]),
];
/// The first entries of `NAMED`, in the order of their bits in CDP.
const MODIFIERS: usize = 4;
const CONTROL: i64 = 2;
const META: i64 = 4;
const SHIFT: i64 = 8;

/// Plain and shifted character, code, and virtual key code.
const PUNCTUATION: &[(char, char, &str, i64)] = &[
    (';', ':', "Semicolon", 186),
    ('=', '+', "Equal", 187),
    (',', '<', "Comma", 188),
    ('-', '_', "Minus", 189),
    ('.', '>', "Period", 190),
    ('/', '?', "Slash", 191),
    ('`', '~', "Backquote", 192),
    ('[', '{', "BracketLeft", 219),
    ('\\', '|', "Backslash", 220),
    (']', '}', "BracketRight", 221),
    ('\'', '"', "Quote", 222),
];
const SHIFTED_DIGITS: &str = ")!@#$%^&*(";

#[derive(Clone, Debug, PartialEq)]
struct Key {
    name: String,
    code: String,
    virtual_code: i64,
    shifted: bool,
}

impl Key {
    fn named(name: &str) -> Option<Self> {
        let lower = name.to_lowercase();
        let is_it = |(key, code, _, others): &&(&str, &str, i64, &[&str])| {
            key.to_lowercase() == lower
                || (!code.is_empty() && code.to_lowercase() == lower)
                || others.contains(&lower.as_str())
        };
        if let Some(&(name, code, virtual_code, _)) = NAMED.iter().find(is_it) {
            let code = if code.is_empty() { name } else { code }.to_owned();
            return Some(Self { name: name.to_owned(), code, virtual_code, shifted: false });
        }
        if let Some(number @ 1..=24) = lower.strip_prefix('f').and_then(|it| it.parse::<i64>().ok())
        {
            let name = format!("F{number}");
            return Some(Self {
                code: name.clone(),
                name,
                virtual_code: 111 + number,
                shifted: false,
            });
        }
        let by_code = lower.strip_prefix("key").or(lower.strip_prefix("digit"));
        by_code.unwrap_or(name).parse().ok().map(Self::for_char)
    }

    fn for_char(c: char) -> Self {
        let digit = SHIFTED_DIGITS.find(c).and_then(|index| char::from_digit(index as u32, 10));
        let (code, virtual_code, shifted) = if c.is_ascii_alphabetic() {
            let upper = c.to_ascii_uppercase();
            (format!("Key{upper}"), upper as i64, c == upper)
        } else if let Some(digit) = digit.or(c.is_ascii_digit().then_some(c)) {
            (format!("Digit{digit}"), digit as i64, digit != c)
        } else if let Some(key) = PUNCTUATION.iter().find(|key| key.0 == c || key.1 == c) {
            (key.2.to_owned(), key.3, key.1 == c)
        } else {
            (String::new(), 0, false)
        };
        Self { name: c.to_string(), code, virtual_code, shifted }
    }

    fn with_shift(self) -> Self {
        let Ok(c) = self.name.parse::<char>() else { return self };
        let digit = c.to_digit(10).and_then(|digit| SHIFTED_DIGITS.chars().nth(digit as usize));
        let mark = PUNCTUATION.iter().find(|key| key.0 == c).map(|key| key.1);
        Self { name: digit.or(mark).unwrap_or(c.to_ascii_uppercase()).to_string(), ..self }
    }

    fn modifier_bit(&self) -> i64 {
        NAMED[..MODIFIERS].iter().position(|key| key.0 == self.name).map_or(0, |index| 1 << index)
    }

    fn event(&self, kind: DispatchKeyEventType, modifiers: i64) -> KeyEvent {
        KeyEvent {
            key: Some(self.name.clone()),
            code: Some(self.code.clone()),
            windows_virtual_key_code: Some(self.virtual_code),
            modifiers: Some(modifiers | if self.shifted { SHIFT } else { 0 }),
            ..KeyEvent::new(kind)
        }
    }
}

/// Which part of a key press is sent.
#[derive(Clone, Copy, Debug, Default, serde::Deserialize, PartialEq, utoipa::ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Stroke {
    #[default]
    Press,
    Down,
    Up,
}

/// A key, with the modifiers that are held while it is pressed.
#[derive(Clone, Debug, PartialEq)]
pub struct Chord {
    held: Vec<Key>,
    key: Key,
}

impl Chord {
    /// Reads `Enter`, `a` or `Ctrl+Shift+K`.
    pub fn parse(text: &str) -> Result<Self> {
        let (held, last) = match text.strip_suffix('+') {
            Some(held) if held.is_empty() || held.ends_with('+') => (held, "+"),
            _ => text.rsplit_once('+').unwrap_or(("", text)),
        };
        let key = |name: &str| {
            Key::named(name).or_else(|| Key::named(name.trim())).ok_or_else(|| {
                Error::Invalid(format!(
                    "{name:?} is not a key; give one character, or a name such as Enter, Tab, \
                     Escape, ArrowDown or Ctrl+A (browser_type enters text)"
                ))
            })
        };
        let held =
            held.split('+').filter(|name| !name.is_empty()).map(key).collect::<Result<Vec<_>>>()?;
        let mut key = key(last)?;
        if !held.is_empty() && key.code.starts_with("Key") {
            // `Ctrl+A` does not mean that Shift is down.
            key = Key::named(&key.name.to_lowercase()).unwrap_or(key);
        }
        if held.iter().any(|it| it.modifier_bit() == SHIFT) {
            key = key.with_shift();
        }
        Ok(Self { held, key })
    }

    /// The main key, as `KeyboardEvent.key` names it.
    pub fn key(&self) -> &str {
        &self.key.name
    }

    /// Whether a key other than Shift is held.
    pub fn is_shortcut(&self) -> bool {
        self.held.iter().any(|key| key.modifier_bit() != SHIFT)
    }

    /// The modifiers among its keys, as CDP's bits.
    pub(super) fn modifiers(&self) -> i64 {
        self.held.iter().chain([&self.key]).fold(0, |bits, key| bits | key.modifier_bit())
    }

    /// The same, pressed while these modifiers are already down.
    pub(super) fn events_under(&self, down: i64, stroke: Stroke) -> Vec<KeyEvent> {
        let key = if down & SHIFT == 0 { self.key.clone() } else { self.key.clone().with_shift() };
        let mut events = Self { key, held: self.held.clone() }.events(down);
        let releases = events.split_off(events.len() / 2);
        match stroke {
            Stroke::Press => [events, releases].concat(),
            Stroke::Down => events,
            Stroke::Up => releases,
        }
    }

    /// The events that surround text from an input method.
    pub(super) fn composing() -> [KeyEvent; 2] {
        let key =
            Key { name: "Process".into(), code: String::new(), virtual_code: 229, shifted: false };
        [DispatchKeyEventType::RawKeyDown, DispatchKeyEventType::KeyUp]
            .map(|kind| key.event(kind, 0))
    }

    pub(super) fn pastes(&self) -> bool {
        !self.held.is_empty() && ["KeyV", "Insert"].contains(&self.key.code.as_str())
    }

    /// The letter of a Control or Command shortcut.
    fn shortcut(&self, modifiers: i64) -> Option<char> {
        matches!(modifiers, CONTROL | META).then(|| self.key.name.parse().ok())?
    }

    fn events(&self, mut modifiers: i64) -> Vec<KeyEvent> {
        use DispatchKeyEventType::{KeyDown, KeyUp, RawKeyDown};
        let mut events = Vec::new();
        for key in &self.held {
            modifiers |= key.modifier_bit();
            events.push(key.event(RawKeyDown, modifiers));
        }
        let text = match self.key.name.as_str() {
            _ if modifiers & !SHIFT != 0 => None,
            "Enter" => Some("\r".to_owned()),
            name => name.parse::<char>().ok().map(String::from),
        };
        // Named outright, so that these work under either modifier and on any platform.
        let command = match self.shortcut(modifiers) {
            Some('a') => Some("selectAll"),
            Some('c') => Some("copy"),
            Some('x') => Some("cut"),
            Some('v') => Some("paste"),
            Some('z') => Some("undo"),
            Some('y') => Some("redo"),
            _ => None,
        };
        let down = self.key.event(
            if text.is_some() { KeyDown } else { RawKeyDown },
            modifiers | self.key.modifier_bit(),
        );
        events.push(KeyEvent { text, commands: command.map(|it| vec![it.to_owned()]), ..down });
        events.push(self.key.event(KeyUp, modifiers & !self.key.modifier_bit()));
        for key in self.held.iter().rev() {
            modifiers &= !key.modifier_bit();
            events.push(key.event(KeyUp, modifiers));
        }
        events
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pressed(text: &str) -> (String, String, i64, Option<String>) {
        let events = Chord::parse(text).unwrap().events(0);
        let down = events[events.len() / 2 - 1].clone();
        (down.key.unwrap(), down.code.unwrap(), down.modifiers.unwrap(), down.text)
    }

    #[test]
    fn names_characters_and_chords_give_the_keyboards_events() {
        let text = |text: &str| Some(text.to_owned());
        assert_eq!(pressed("Down"), ("ArrowDown".into(), "ArrowDown".into(), 0, None));
        assert_eq!(pressed(" "), (" ".into(), "Space".into(), 0, text(" ")));
        assert_eq!(pressed("+"), ("+".into(), "Equal".into(), SHIFT, text("+")));
        assert_eq!(pressed("Ctrl+A"), ("a".into(), "KeyA".into(), 2, None));
        assert_eq!(pressed("Shift+1"), ("!".into(), "Digit1".into(), SHIFT, text("!")));
        assert_eq!(pressed("ctrl + shift + k"), ("K".into(), "KeyK".into(), 2 | SHIFT, None));
        assert_eq!(pressed("f"), ("f".into(), "KeyF".into(), 0, text("f")));
        assert!(Chord::parse("hello").is_err() && Chord::parse("").is_err());
    }
}
