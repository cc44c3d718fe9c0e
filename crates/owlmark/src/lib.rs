//! OwlMark: a page snapshot in, compact text with handles out. Nothing here does I/O.
//!
//! [`render`] lays a [`Snapshot`] out as lines, picks and folds them, and prints them.
//! `docs/owlmark.md` specifies the text.

mod budget;
mod delta;
mod escape;
mod find;
mod fold;
mod handle;
mod layout;
mod line;
mod map;
mod print;
mod snapshot;
mod tokens;

pub use budget::MIN_BUDGET;
pub use delta::delta;
pub use escape::quote;
pub use handle::{Handle, Handles, Target};
pub use map::page_map;
pub use print::Listed;
pub use snapshot::{Control, Fold, Group, Item, NodeId, Side, Snapshot, Span, State};
pub use tokens::count_tokens;

/// Which of a snapshot's content is printed.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Show {
    /// All of it.
    #[default]
    Everything,
    /// All of it, with long text cut to `M` handles.
    Brief,
    /// Like `Brief`, with repeats folded into `T` handles.
    Folded,
    /// Controls and headings.
    Controls,
    /// Headings, each with a handle for its section.
    Outline,
    /// The lines that hold these words.
    Matches(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub show: Show,
    /// Met by folding, if it is at least [`MIN_BUDGET`].
    pub max_tokens: Option<usize>,
}

#[derive(Debug)]
pub struct View {
    pub text: String,
    /// Every handle in `text`, in order.
    pub handles: Vec<Listed>,
    pub tokens: usize,
}

/// Renders a snapshot, entering each handle that it prints in `handles`.
pub fn render(snapshot: &Snapshot, options: &Options, handles: &mut Handles) -> View {
    let (mut lines, folds) = layout::lay_out(&snapshot.items);
    match &options.show {
        Show::Everything => {}
        Show::Brief => fold::shorten_text(&mut lines, fold::LONG_TEXT),
        Show::Folded => {
            lines = fold::repeats(lines);
            fold::shorten_text(&mut lines, fold::LONG_TEXT);
        }
        Show::Controls => lines = fold::controls_only(lines),
        Show::Outline => lines = fold::outline(&lines),
        Show::Matches(words) => lines = find::matching(&lines, words),
    }
    lines.extend(fold::off_screen(&folds));
    let mut header = print::header(snapshot);
    if let Some(budget) = options.max_tokens {
        budget::fit(&mut header, &mut lines, budget, handles);
    }
    let (text, handles) = print::print(&header, &lines, |kind, target| handles.issue(kind, target));
    View { tokens: count_tokens(&text), text, handles }
}

/// A snapshot's text and control names, without markup or escapes.
pub fn plain_text(snapshot: &Snapshot) -> String {
    let (lines, _) = layout::lay_out(&snapshot.items);
    let texts = lines.iter().map(line::Line::words).filter(|text| !text.is_empty());
    texts.collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests;
