//! Turns a snapshot's items into lines.

use crate::{
    Fold, Group, Item, NodeId, Span, escape,
    line::{Line, Piece, Style},
};

/// The lines of what was read, and what was off screen.
pub(crate) fn lay_out(items: &[Item]) -> (Vec<Line<'_>>, Vec<&Fold>) {
    let mut layout = Layout::default();
    let mut folds = Vec::new();
    for item in items {
        match item {
            Item::Text { id, text, pre, more } => layout.text(*id, text, *pre, *more),
            Item::Control(control) => layout.push(Piece::Control(control)),
            Item::Image { id, name } => layout.push(Piece::Image { name, span: Span(*id, *id) }),
            Item::Break => layout.soft_break(),
            Item::Open(group) => layout.open(group),
            Item::Close => layout.close(),
            Item::Fold(fold) => folds.push(fold),
            Item::Note(note) => layout.marker(format!("note: {}", escape::defuse(note))),
            Item::Frame { .. } => {}
        }
    }
    layout.end_line();
    (layout.lines, folds)
}

#[derive(Default)]
struct Layout<'a> {
    lines: Vec<Line<'a>>,
    line: Line<'a>,
    /// Each open group, and the number of lines before it.
    open: Vec<(&'a Group, usize)>,
    /// The open heading or row that keeps its content on one line, as its depth in `open`.
    one_line: Option<usize>,
    /// A list number that waits for its item's first piece.
    number: Option<i64>,
    /// The further columns that the last cell spans. They matter only if another cell follows.
    spanned: u16,
}

impl<'a> Layout<'a> {
    fn text(&mut self, id: NodeId, text: &str, pre: bool, more: usize) {
        let pre = pre && self.one_line.is_none();
        let text = if pre { text.to_owned() } else { text.replace('\n', " ") };
        match self.line.pieces.last_mut() {
            Some(Piece::Text { text: before, span, more: left_out })
                if span.1.document() == id.document() =>
            {
                let doubles_space = !pre && before.ends_with(' ');
                before.push_str(if doubles_space { text.trim_start() } else { &text });
                if !text.trim().is_empty() {
                    span.1 = id;
                }
                *left_out += more;
            }
            _ if text.trim().is_empty() => {}
            _ => {
                let text = match self.number.take() {
                    Some(number) => format!("{number}. {}", text.trim_start()),
                    None => text,
                };
                self.push(Piece::Text { text, span: Span(id, id), more });
            }
        }
    }

    fn push(&mut self, piece: Piece<'a>) {
        self.number = None;
        // A field's name is often the text just before it.
        if let (Piece::Control(field), Some(Piece::Text { text, more: 0, .. })) =
            (&piece, self.line.pieces.last())
            && field.state.value.is_some()
            && text.trim() == field.name
        {
            self.line.pieces.pop();
        }
        self.line.pieces.push(piece);
    }

    fn soft_break(&mut self) {
        if self.one_line.is_none() {
            self.end_line();
        } else if let Some(Piece::Text { text, .. }) = self.line.pieces.last_mut()
            && !text.ends_with(' ')
        {
            text.push(' ');
        }
    }

    fn end_line(&mut self) {
        let is_filler = |piece: &Piece| match piece {
            Piece::Text { text, .. } => matches!(text.trim(), "|" | "·" | "•"),
            _ => matches!(piece, Piece::Bar),
        };
        // Controls need no separators. A dot at either end may mean something, such as unread.
        let is_dot = |piece: Option<&Piece>| matches!(piece, Some(Piece::Text { text, .. }) if text.trim() != "|");
        if self.line.style != Style::Row
            && !is_dot(self.line.pieces.first())
            && !is_dot(self.line.pieces.last())
            && self.line.pieces.iter().all(|it| is_filler(it) || matches!(it, Piece::Control(_)))
        {
            self.line.pieces.retain(|it| !is_filler(it));
        }
        if !self.line.pieces.iter().all(is_filler) {
            self.lines.push(std::mem::take(&mut self.line));
        }
        self.line.pieces.clear();
    }

    fn marker(&mut self, text: String) {
        if self.one_line.is_none() {
            self.end_line();
            self.lines.push(Line::marker(text));
        }
    }

    fn open(&mut self, group: &'a Group) {
        self.soft_break();
        self.open.push((group, self.lines.len()));
        if self.one_line.is_some() {
            let spanned = std::mem::take(&mut self.spanned);
            return self.line.pieces.extend((0..spanned).map(|_| Piece::Bar));
        }
        match group {
            Group::Landmark { role, name } if name.is_empty() => self.marker(escape::word(role)),
            Group::Landmark { role, name } => {
                self.marker(format!("{} {}", escape::word(role), escape::quote(name)));
            }
            Group::Heading(level) => self.keep_on_one_line(Style::Heading(*level)),
            Group::Row => self.keep_on_one_line(Style::Row),
            Group::Item(number) => (self.line.style, self.number) = (Style::Item, *number),
            Group::Cell(_) => {}
        }
    }

    fn keep_on_one_line(&mut self, style: Style) {
        self.line.style = style;
        (self.one_line, self.spanned) = (Some(self.open.len()), 0);
    }

    fn close(&mut self) {
        let depth = self.open.len();
        let Some((group, lines_before)) = self.open.pop() else { return };
        match (self.one_line, group) {
            (Some(row), Group::Cell(columns)) if depth == row + 1 => {
                self.line.pieces.push(Piece::Bar);
                self.spanned = (*columns).clamp(1, 20) - 1;
            }
            (Some(outer), _) if depth > outer => self.soft_break(),
            _ => {
                self.end_line();
                (self.one_line, self.number, self.line.style) = (None, None, Style::Text);
                if let Group::Landmark { role, name } = group {
                    self.close_landmark(role, name, lines_before);
                }
            }
        }
    }

    fn close_landmark(&mut self, role: &str, name: &str, lines_before: usize) {
        // Its heading names it already.
        if let Some([marker, heading, ..]) = self.lines.get_mut(lines_before..)
            && role != "frame"
            && role != "dialog"
            && heading.heading_level().is_some()
            && heading.words() == name
        {
            *marker = Line::marker(escape::word(role));
        }
        if self.lines.len() <= lines_before + 1 {
            self.lines.truncate(lines_before);
        } else if role == "frame" {
            // Where another site's words stop matters more than where a menu does.
            self.marker("end".to_owned());
        } else {
            self.marker(String::new());
        }
    }
}
