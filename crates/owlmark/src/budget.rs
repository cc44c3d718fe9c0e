//! Meets a token budget by folding: long text first, then the end of the view.

use crate::{
    Handle, Handles, count_tokens, fold,
    line::{Line, Style},
    print::print,
};

/// Room for one folded region and nothing else.
pub const MIN_BUDGET: usize = 20;

pub(crate) fn fit(header: &mut String, lines: &mut Vec<Line>, budget: usize, handles: &Handles) {
    let pieces: usize = lines.iter().map(|line| line.pieces.len()).sum();
    // Drafts use the longest number that a handle could get, so the final text is no longer.
    let most_handles = u32::try_from(pieces.min(budget)).unwrap_or(u32::MAX);
    let number = handles.issued().saturating_add(most_handles).saturating_add(1);
    let fits = |header: &str, lines: &[Line]| {
        count_tokens(&print(header, lines, |kind, _| Handle { kind, number }).0) <= budget
    };
    // Each piece costs a token or more, which spares drafting a huge page whole.
    if pieces <= budget && fits(header, lines) {
        return;
    }
    fold::shorten_text(lines, budget / 2);
    if pieces <= budget && fits(header, lines) {
        return;
    }
    let regions = (budget / 150).clamp(1, 8);
    let counts: Vec<usize> = (0..pieces.min(budget)).collect();
    let fitting = counts.partition_point(|&kept| fits(header, &fold_after(lines, kept, regions)));
    if let Some(kept) = fitting.checked_sub(1) {
        *lines = fold_after(lines, kept, regions);
        return;
    }
    let whole = fold::region_of(lines).map(|mut whole| {
        whole.name = "page".to_owned();
        Line::of_regions(Style::Away("more"), [whole])
    });
    *lines = whole.into_iter().collect();
    if !fits(header, lines) {
        header.clear();
    }
}

/// The first `kept` pieces, then the rest as at most `limit` regions that start at headings.
fn fold_after<'a>(lines: &[Line<'a>], mut kept: usize, limit: usize) -> Vec<Line<'a>> {
    let mut shown = Vec::new();
    let mut rest = lines;
    while let Some((line, after)) = rest.split_first().filter(|(line, _)| line.pieces.len() <= kept)
    {
        kept -= line.pieces.len();
        shown.push(line.clone());
        rest = after;
    }
    // Half a row misleads, so a line is split only where it would fill most of the view.
    let is_most = kept > shown.iter().map(|line| line.pieces.len()).sum();
    let mut parts = Vec::new();
    if let Some((line, after)) = rest.split_first().filter(|_| is_most) {
        let (mut head, style) = (line.clone(), line.style.clone());
        let tail = Line { style, pieces: head.pieces.split_off(kept) };
        shown.push(head);
        parts.extend(fold::region_of(&[tail]).map(|region| (region, false)));
        rest = after;
    }
    let top = rest.iter().skip(1).filter_map(Line::heading_level).min();
    for section in rest.chunk_by(|_, next| next.heading_level().is_none()) {
        let is_top = section.first().and_then(Line::heading_level) == top;
        parts.extend(fold::region_of(section).map(|region| (region, is_top)));
    }
    shown.push(Line::of_regions(Style::Away("more"), fold::merge_to(parts, limit)));
    shown
}
