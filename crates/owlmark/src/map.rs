//! A page's controls as a Markdown table, numbered as their handles are.

use crate::{
    Control, Handles, Item,
    escape::{self, shorten},
    layout::lay_out,
    line::Style,
};

/// At most `most` controls (0 for all), those that hold the most words of `intent` first.
pub fn page_map(items: &[Item], intent: &str, most: usize, handles: &mut Handles) -> String {
    let mut section = String::new();
    let mut rows: Vec<(&Control, String)> = Vec::new();
    for line in lay_out(items).0 {
        match &line.style {
            Style::Heading(_) => section = line.words(),
            Style::Marker(landmark) => section.clone_from(landmark),
            _ => {}
        }
        rows.extend(line.controls().map(|control| (control, section.clone())));
    }
    let intent = intent.to_lowercase();
    rows.sort_by_cached_key(|(control, section)| {
        let (name, section) = (control.name.to_lowercase(), section.to_lowercase());
        let weigh =
            |word: &str| 2 * usize::from(name.contains(word)) + usize::from(section.contains(word));
        std::cmp::Reverse(intent.split_whitespace().map(weigh).sum::<usize>())
    });
    let left_out = if most == 0 { 0 } else { rows.len().saturating_sub(most) };
    rows.truncate(rows.len() - left_out);

    let cell =
        |text: &str| escape::defuse(&shorten(text, 80)).replace('\\', r"\\").replace('|', r"\|");
    let mut table =
        "| # | handle | type | name | value | section |\n|---|---|---|---|---|---|".to_owned();
    for (Control { id, role, name, state, .. }, section) in rows {
        let role = escape::word(role);
        let handle = handles.issue_for(&role, *id);
        let value = state
            .value
            .iter()
            .chain(&state.flags)
            .map(String::as_str)
            .collect::<Vec<_>>()
            .join(" ");
        let (name, value, section) = (cell(name), cell(value.trim()), cell(&section));
        table +=
            &format!("\n| {} | {handle} | {role} | {name} | {value} | {section} |", handle.number);
    }
    if left_out > 0 {
        table += &format!("\n\n{left_out} more; raise max_elements to see them");
    }
    table
}
