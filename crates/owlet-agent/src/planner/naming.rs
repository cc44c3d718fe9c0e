//! Which control a name in a goal means. It never guesses between two.

use crate::view::{Control, View};

/// Words that say what kind of control is meant, or nothing at all.
const FILLERS: [&str; 21] = [
    "the", "a", "an", "my", "her", "his", "their", "its", "button", "link", "field", "box",
    "input", "text", "textbox", "checkbox", "dropdown", "list", "tab", "page", "first",
];

pub enum Missing {
    NotFound(String),
    /// With the controls that fit equally well.
    Unclear(String),
}

/// `searched` is what the goal last searched for, in lower case.
pub fn control_named<'a>(
    view: &'a View,
    name: &str,
    searched: Option<&str>,
    may_be: impl Fn(&Control) -> bool,
) -> Result<&'a Control, Missing> {
    let not_found = || Missing::NotFound(name.to_owned());
    let scored: Vec<_> =
        view.controls.iter().filter(|it| may_be(it)).map(|it| (likeness(it, name), it)).collect();
    let best = scored.iter().map(|it| it.0).max().filter(|best| *best > 0).ok_or_else(not_found)?;
    let mut fitting: Vec<_> = scored.into_iter().filter(|it| it.0 == best).map(|it| it.1).collect();
    if let Some(searched) = searched.filter(|_| fitting.len() > 1 || means_result(name)) {
        let of_result = beside_text(view, &fitting, searched);
        if !of_result.is_empty() {
            fitting = of_result;
        } else if means_result(name) {
            return Err(not_found());
        }
    }
    match fitting[..] {
        [only] => Ok(only),
        [first, ..] if means_first(name) => Ok(first),
        _ => {
            let choices: Vec<_> = fitting.iter().take(5).map(|it| it.describe()).collect();
            Err(Missing::Unclear(choices.join(" and ")))
        }
    }
}

/// The controls whose own result holds the text. A result begins after the control before it.
fn beside_text<'a>(view: &View, controls: &[&'a Control], text: &str) -> Vec<&'a Control> {
    let lines = view.plain_lines();
    let starts = std::iter::once(0).chain(controls.iter().map(|it| it.line + 1));
    let holds_text = |(control, start): &(&Control, usize)| {
        let first = control.line.saturating_sub(4).max(*start);
        let own = lines.get(first..=control.line).unwrap_or_default();
        own.iter().any(|line| line.to_lowercase().contains(text))
    };
    controls.iter().copied().zip(starts).filter(holds_text).map(|it| it.0).collect()
}

/// 0 if the control is not meant.
fn likeness(control: &Control, asked: &str) -> u8 {
    let (name, all, telling) = (words(&control.name), words(asked), telling_words(asked));
    let is_exact =
        control.name == asked || (asked.split(' ').any(|it| it == control.name) && name == telling);
    let has_same_letters =
        !name.is_empty() && [all.concat(), telling.concat()].contains(&name.concat());
    let names_role = all.contains(&control.role);
    let is_field = control.takes_text() || control.handle.starts_with('s');
    let by_name = match () {
        () if is_exact => 5,
        () if has_same_letters => 4,
        () if !telling.is_empty() && telling.iter().all(|it| name.contains(it)) => 3,
        () if telling == ["password"] && control.is("password") => 2,
        () if telling.is_empty() && (is_field || names_role) => 1,
        () => return 0,
    };
    by_name * 2 + u8::from(names_role)
}

pub fn words(text: &str) -> Vec<String> {
    text.to_lowercase()
        .split(|it: char| !it.is_alphanumeric())
        .filter(|it| !it.is_empty())
        .map(str::to_owned)
        .collect()
}

pub fn telling_words(text: &str) -> Vec<String> {
    words(text).into_iter().filter(|it| !FILLERS.contains(&it.as_str())).collect()
}

pub fn means_first(name: &str) -> bool {
    words(name).iter().any(|it| it == "first")
}

/// Whether a name, after a search, means something of what was found.
pub fn means_result(name: &str) -> bool {
    words(name)
        .iter()
        .any(|it| ["profile", "result", "details", "record", "it"].contains(&it.as_str()))
}
