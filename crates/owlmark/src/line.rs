//! The form between a snapshot and its text: lines of pieces, each knowing its place in the page.

use crate::{Control, Span};

#[derive(Clone, Debug, Default)]
pub(crate) struct Line<'a> {
    pub style: Style,
    pub pieces: Vec<Piece<'a>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Style {
    #[default]
    Text,
    /// The first line of a list item.
    Item,
    Heading(u8),
    Row,
    /// A line of ours with no pieces, such as a landmark's; already escaped.
    Marker(String),
    /// Regions from elsewhere in the page, after a word such as `below`.
    Away(&'static str),
}

#[derive(Clone, Debug)]
pub(crate) enum Piece<'a> {
    /// `more` counts characters that were left out.
    Text {
        text: String,
        span: Span,
        more: usize,
    },
    Control(&'a Control),
    Image {
        name: &'a str,
        span: Span,
    },
    /// The end of a table cell.
    Bar,
    Region(Region),
}

#[derive(Clone, Debug)]
pub(crate) struct Region {
    pub spans: Vec<Span>,
    pub name: String,
    pub note: String,
    /// Its height, if that is known.
    pub screens: f64,
    /// For a template, how many repeats it holds.
    pub repeats: Option<usize>,
}

impl Region {
    pub fn new(spans: Vec<Span>, name: String, note: String) -> Self {
        Self { spans, name, note, screens: 0.0, repeats: None }
    }
}

impl<'a> Line<'a> {
    pub fn marker(text: String) -> Self {
        Self { style: Style::Marker(text), pieces: Vec::new() }
    }

    pub fn of_regions(style: Style, regions: impl IntoIterator<Item = Region>) -> Self {
        Self { style, pieces: regions.into_iter().map(Piece::Region).collect() }
    }

    pub fn heading_level(&self) -> Option<u8> {
        match self.style {
            Style::Heading(level) => Some(level),
            _ => None,
        }
    }

    /// What a person would read on this line.
    pub fn words(&self) -> String {
        let words = self.pieces.iter().map(|piece| match piece {
            Piece::Text { text, .. } => text.trim(),
            Piece::Control(control) => &control.name,
            Piece::Image { name, .. } => name,
            Piece::Region(region) => &region.name,
            Piece::Bar => "",
        });
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    }

    pub fn controls(&self) -> impl Iterator<Item = &'a Control> {
        self.pieces.iter().filter_map(|piece| match piece {
            Piece::Control(control) => Some(*control),
            _ => None,
        })
    }
}

impl Piece<'_> {
    fn spans(&self) -> Vec<Span> {
        match self {
            Piece::Text { span, .. } | Piece::Image { span, .. } => vec![*span],
            Piece::Control(control) => {
                let place = control.at.unwrap_or(control.id);
                vec![Span(place, place)]
            }
            Piece::Region(region) => region.spans.clone(),
            Piece::Bar => Vec::new(),
        }
    }
}

/// The fewest spans that cover these lines.
pub(crate) fn spans_of(lines: &[Line]) -> Vec<Span> {
    let mut spans: Vec<Span> = Vec::new();
    let mut last_was_in_place = false;
    for line in lines {
        let in_place = !matches!(line.style, Style::Away(_));
        for span in line.pieces.iter().flat_map(Piece::spans) {
            match spans.last_mut() {
                Some(last)
                    if in_place && last_was_in_place && last.1.document() == span.0.document() =>
                {
                    last.1 = span.1;
                }
                _ => spans.push(span),
            }
            last_was_in_place = in_place;
        }
    }
    spans
}
