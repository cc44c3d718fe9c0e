//! Writes lines as text.

use regex::regex;
use serde::Serialize;

use crate::{
    Control, Handle, Snapshot, Target,
    escape::{self, quote, shorten},
    line::{Line, Piece, Region, Style},
};

/// A handle that a view printed.
#[derive(Clone, Debug, Serialize)]
pub struct Listed {
    pub handle: String,
    pub role: String,
    pub name: String,
}

pub(crate) fn header(snapshot: &Snapshot) -> String {
    let title = quote(&shorten(&snapshot.title, 120));
    let url = escape::defuse(&shorten(&snapshot.url, 160));
    match snapshot.screen {
        Some((screen, of)) if of > 1 => format!("page {title} {url} (screen {screen} of {of})"),
        _ => format!("page {title} {url}"),
    }
}

pub(crate) fn print(
    header: &str,
    lines: &[Line],
    issue: impl FnMut(char, Target) -> Handle,
) -> (String, Vec<Listed>) {
    let mut printer = Printer { out: header.to_owned(), listed: Vec::new(), issue };
    lines.iter().for_each(|line| printer.line(line));
    (printer.out.trim().to_owned(), printer.listed)
}

struct Printer<F> {
    out: String,
    listed: Vec<Listed>,
    issue: F,
}

impl<F: FnMut(char, Target) -> Handle> Printer<F> {
    fn line(&mut self, line: &Line) {
        let start = match &line.style {
            Style::Marker(text) if text.is_empty() && self.out.ends_with('\n') => return,
            Style::Marker(text) => text.clone(),
            Style::Heading(level) => "#".repeat(usize::from(*level).clamp(1, 6)),
            Style::Row => "|".to_owned(),
            Style::Away(side) => format!("{side}:"),
            Style::Text | Style::Item => String::new(),
        };
        self.out.push('\n');
        self.out.push_str(&start);
        let is_list = start.is_empty() && line.controls().count() == line.pieces.len();
        for piece in &line.pieces {
            let clings = self.out.ends_with(']') && ends_clause(piece);
            if !self.out.ends_with('\n') && !clings {
                self.out.push(if is_list { '\n' } else { ' ' });
            }
            self.piece(piece, &line.style);
        }
    }

    fn piece(&mut self, piece: &Piece, style: &Style) {
        let text = match piece {
            Piece::Bar => "|".to_owned(),
            Piece::Image { name, .. } => format!("img {}", quote(name)),
            Piece::Control(control) => self.control(control),
            Piece::Region(region) => self.region(region),
            Piece::Text { text, more: 0, .. } => self.text(text, style),
            Piece::Text { text, span, more } => {
                let name = format!("{more} more characters");
                let handle = self.list('M', Target::Region(vec![*span]), "text", &name);
                format!("{} - text \"{name}\" [#{handle}]", self.text(text, style))
            }
        };
        self.out.push_str(&text);
    }

    fn text(&self, text: &str, style: &Style) -> String {
        // The first line of a block of code keeps its indentation, like the rest.
        let text = if text.trim().contains('\n') { text } else { text.trim() };
        let lines = text.lines().map(str::trim_end).filter(|line| !line.is_empty());
        let starts_line = self.out.ends_with('\n');
        let lines = lines.enumerate().map(|(n, line)| escape::text(line, starts_line || n > 0));
        let text = lines.collect::<Vec<_>>().join("\n");
        if *style == Style::Row { text.replace('|', r"\|") } else { text }
    }

    fn control(&mut self, control: &Control) -> String {
        let Control { id, name, state, .. } = control;
        let role = escape::word(&control.role);
        let handle = self.list(Handle::kind_for(&role), Target::Node(*id), &role, name);
        let mut inside = vec![format!("#{handle}")];
        inside.extend(state.value.iter().map(|value| format!("val={}", quote(value))));
        inside.extend(state.flags.iter().map(|flag| escape::word(flag)));
        let facts = state.facts.iter();
        inside.extend(facts.map(|(key, value)| format!("{}={}", escape::word(key), quote(value))));
        if !state.options.is_empty() {
            let options: Vec<_> = state.options.iter().map(|option| quote(option)).collect();
            inside.push(format!("options={}", options.join(",")));
        }
        if state.more_options > 0 {
            inside.push(format!("+{} more", state.more_options));
        }
        format!("- {role} {} [{}]", quote(name), inside.join(" "))
    }

    fn region(&mut self, region: &Region) -> String {
        let target = Target::Region(region.spans.clone());
        let name = quote(&region.name);
        if let Some(repeats) = region.repeats {
            let handle = self.list('T', target, "template", &region.name);
            return format!("- {handle} x{repeats} {name} [#{handle}]");
        }
        let handle = self.list('R', target, "region", &region.name);
        let inside = format!("#{handle} {}", escape::defuse(&region.note));
        format!("{name} [{}]", inside.trim_end())
    }

    fn list(&mut self, kind: char, target: Target, role: &str, name: &str) -> Handle {
        let handle = (self.issue)(kind, target);
        let (role, name) = (role.to_owned(), name.to_owned());
        self.listed.push(Listed { handle: handle.to_string(), role, name });
        handle
    }
}

/// Whether it starts with a mark that belongs to the control before it.
fn ends_clause(piece: &Piece) -> bool {
    matches!(piece, Piece::Text { text, .. } if regex!(r"^[.,;:!?)]+(\s|$)").is_match(text))
}
