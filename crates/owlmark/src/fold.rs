//! Ways to say less, each of which leaves a handle to what it left out.

use std::mem::discriminant;

use crate::{
    Fold, Side,
    escape::shorten,
    line::{Line, Piece, Region, Style, spans_of},
};

/// Characters of one run of text that a whole-page view prints.
pub(crate) const LONG_TEXT: usize = 600;
const REGION_NAME: usize = 40;

pub(crate) fn shorten_text(lines: &mut [Line], limit: usize) {
    for piece in lines.iter_mut().flat_map(|line| &mut line.pieces) {
        if let Piece::Text { text, more, .. } = piece {
            let length = text.chars().count();
            // The handle costs about as much as this many characters.
            if length > limit + 60 {
                *text = shorten(text, limit);
                *more += length - limit;
            }
        }
    }
}

/// The first words of a text. A piece of a word would cost tokens and say nothing.
fn region_name(text: &str) -> String {
    let name = shorten(text, REGION_NAME);
    let is_mid_word = text.chars().skip(REGION_NAME - 1).take(2).all(|it| !it.is_whitespace());
    match name.rsplit_once(' ') {
        Some((words, _)) if name != text && is_mid_word && words.len() > REGION_NAME / 2 => {
            format!("{words}…")
        }
        _ => name,
    }
}

/// One line for each side of the screen that has more.
pub(crate) fn off_screen<'a>(folds: &[&Fold]) -> Vec<Line<'a>> {
    let sides = [(Side::Above, "above", 4), (Side::Below, "below", 6), (Side::Beside, "beside", 2)];
    let line = |(side, word, limit)| {
        let parts = folds.iter().filter(|fold| fold.side == side).map(|fold| {
            let name = region_name(&fold.name);
            let region = Region::new(vec![fold.span], name, fold.note.clone());
            (Region { screens: fold.screens, ..region }, fold.titled)
        });
        Line::of_regions(Style::Away(word), merge_to(parts.collect(), limit))
    };
    sides.into_iter().map(line).filter(|line| !line.pieces.is_empty()).collect()
}

/// Merges regions into the ones before them until `limit` are left, keeping titled ones first.
pub(crate) fn merge_to(parts: Vec<(Region, bool)>, limit: usize) -> Vec<Region> {
    let mut order: Vec<usize> = (0..parts.len()).collect();
    order.sort_by_key(|&index| (index > 0, !parts[index].1));
    order.truncate(limit);
    let mut merged: Vec<(Region, usize)> = Vec::new();
    for (index, (region, _)) in parts.into_iter().enumerate() {
        match merged.last_mut() {
            Some((last, added)) if !order.contains(&index) => {
                last.spans.extend(region.spans);
                last.screens += region.screens;
                *added += 1;
            }
            _ => merged.push((region, 0)),
        }
    }
    let with_note = |(region, added): (Region, usize)| match added {
        0 => region,
        _ if region.screens >= 2.0 => {
            Region { note: format!("and more, {:.0} screens", region.screens), ..region }
        }
        _ => Region { note: format!("and {added} more"), ..region },
    };
    merged.into_iter().map(with_note).collect()
}

/// A region for these lines, named by their first words; none if they hold nothing.
pub(crate) fn region_of(lines: &[Line]) -> Option<Region> {
    let spans = spans_of(lines);
    let name = lines.iter().map(Line::words).find(|words| !words.is_empty()).unwrap_or_default();
    let name = region_name(&name.replace('\n', " "));
    (!spans.is_empty()).then(|| Region::new(spans, name, String::new()))
}

pub(crate) fn controls_only(mut lines: Vec<Line>) -> Vec<Line> {
    let whole = region_of(&lines);
    let mut dropped = false;
    for line in lines.iter_mut().filter(|line| line.heading_level().is_none()) {
        if !line.pieces.is_empty() {
            dropped |= line.controls().count() < line.pieces.len();
            line.pieces.retain(|piece| matches!(piece, Piece::Control(_)));
            line.style = Style::Text;
        }
    }
    lines.retain(|line| !line.pieces.is_empty() || matches!(line.style, Style::Marker(_)));
    if let Some(whole) = whole.filter(|_| dropped) {
        let with_text = Region { name: "with its text".to_owned(), ..whole };
        lines.push(Line::of_regions(Style::Away("more"), [with_text]));
    }
    lines
}

pub(crate) fn outline<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let first = lines.iter().position(|line| line.heading_level().is_some());
    let top = region_of(&lines[..first.unwrap_or(lines.len())]);
    let top = top.map(|top| Line::of_regions(Style::Away("above"), [top]));
    top.into_iter().chain((0..lines.len()).filter_map(|at| section(lines, at))).collect()
}

/// If line `at` is a heading: that heading, as a handle to all that stands under it.
pub(crate) fn section<'a>(lines: &[Line], at: usize) -> Option<Line<'a>> {
    let level = lines[at].heading_level()?;
    let ends = |line: &Line| line.heading_level().is_some_and(|next| next <= level);
    let end = lines[at + 1..].iter().position(ends).map_or(lines.len(), |length| at + 1 + length);
    let name = shorten(&lines[at].words(), 120);
    let region = Region::new(spans_of(&lines[at..end]), name, String::new());
    Some(Line::of_regions(Style::Heading(level), [region]))
}

const LONGEST_UNIT: usize = 6;
const FEWEST_REPEATS: usize = 12;
const SHOWN_REPEATS: usize = 4;

/// Shows the first few of each long run of rows, items or cards, and folds the rest.
pub(crate) fn repeats(lines: Vec<Line>) -> Vec<Line> {
    let mut out = Vec::new();
    let mut rest = lines.as_slice();
    while let Some(first) = rest.first() {
        let Some((unit, count)) = (1..=LONGEST_UNIT).find_map(|unit| run_of(rest, unit)) else {
            out.push(first.clone());
            rest = &rest[1..];
            continue;
        };
        let (run, after) = rest.split_at(unit * count);
        let (shown, folded) = run.split_at(unit * SHOWN_REPEATS);
        out.extend_from_slice(shown);
        let last = region_of(&folded[folded.len() - unit..]).map(|last| last.name);
        let template = region_of(folded).map(|region| Region {
            name: format!("{} to {}", region.name, last.unwrap_or_default()),
            repeats: Some(count - SHOWN_REPEATS),
            ..region
        });
        out.push(Line::of_regions(Style::Text, template));
        rest = after;
    }
    out
}

/// How often the first `unit` lines repeat, if that is often enough to fold.
fn run_of(lines: &[Line], unit: usize) -> Option<(usize, usize)> {
    let pattern = lines.get(..unit)?;
    let roles = || pattern.iter().flat_map(Line::controls).map(|control| control.role.as_str());
    let is_record = pattern.iter().any(|line| matches!(line.style, Style::Row | Style::Item))
        || roles().any(|role| matches!(role, "link" | "button"));
    // A long form's fields look alike, but each is there to be filled in.
    if !is_record || roles().any(|role| matches!(role, "textbox" | "select")) {
        return None;
    }
    let alike = |next: &&[Line]| next.iter().zip(pattern).all(|(a, b)| same_shape(a, b));
    let count = lines.chunks_exact(unit).take_while(alike).count();
    (count >= FEWEST_REPEATS).then_some((unit, count))
}

fn same_shape(a: &Line, b: &Line) -> bool {
    a.style == b.style
        && a.pieces.iter().map(discriminant).eq(b.pieces.iter().map(discriminant))
        && a.controls().map(|control| &control.role).eq(b.controls().map(|control| &control.role))
}
