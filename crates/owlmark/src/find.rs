//! Picks the lines of a page that hold given words.

use crate::{
    fold,
    line::{Line, Piece, Region, Style, spans_of},
};

const MOST_MATCHES: usize = 40;
const EXCERPT: usize = 400;

/// The lines that hold the most of these words, each under its heading and column names.
pub(crate) fn matching<'a>(lines: &[Line<'a>], query: &str) -> Vec<Line<'a>> {
    let query = query.to_lowercase();
    let words: Vec<&str> = query.split_whitespace().collect();
    let phrase = words.join(" ");
    let scores: Vec<Score> = lines.iter().map(|line| score(line, &words, &phrase)).collect();
    let best = scores.iter().map(|score| score.words).max().unwrap_or(0);
    if best == 0 {
        return vec![Line::marker("note: nothing on the page matches".to_owned())];
    }
    let mut hits: Vec<usize> = (0..lines.len()).filter(|&at| scores[at].words == best).collect();
    let total = hits.len();
    hits.sort_by_key(|&at| std::cmp::Reverse(scores[at]));
    hits.truncate(MOST_MATCHES);
    hits.sort_unstable();

    let mut out = Vec::new();
    if best < words.len() {
        out.push(Line::marker("note: no line holds all the words; these are closest".to_owned()));
    }
    if total > hits.len() {
        let note = format!("note: the best {MOST_MATCHES} of {total} matches; add words to narrow");
        out.push(Line::marker(note));
    }
    let mut next = 0;
    for at in hits {
        let heading = (next..=at).rfind(|&index| lines[index].heading_level().is_some());
        out.extend(heading.and_then(|heading| fold::section(lines, heading)));
        for index in with_neighbours(lines, at).into_iter().filter(move |&index| index >= next) {
            // A heading has been printed as its section, unless it also holds controls.
            if heading != Some(index) || lines[index].controls().next().is_some() {
                let mut line = excerpt(&lines[index], &words);
                // Text has no handle of its own by which to scroll to it.
                if index == at && line.controls().next().is_none() {
                    let place =
                        Region::new(spans_of(&lines[at..=at]), "here".to_owned(), String::new());
                    line.pieces.push(Piece::Region(place));
                }
                out.push(line);
            }
            next = index + 1;
        }
    }
    out
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    words: usize,
    has_phrase: bool,
    is_heading: bool,
    whole_words: usize,
}

fn score(line: &Line, words: &[&str], phrase: &str) -> Score {
    let states = line.controls().map(|control| &control.state);
    let values = states.flat_map(|state| state.value.iter().chain(&state.options));
    let text = values.fold(line.words(), |text, value| text + " " + value).to_lowercase();
    let is_whole = |word: &str| text.split(|c: char| !c.is_alphanumeric()).any(|it| it == word);
    Score {
        words: words.iter().filter(|word| text.contains(**word)).count(),
        has_phrase: text.contains(phrase),
        is_heading: line.heading_level().is_some(),
        whole_words: words.iter().filter(|word| is_whole(word)).count(),
    }
}

/// A row needs its table's first row; other text often has its control or its answer just after.
fn with_neighbours(lines: &[Line], at: usize) -> Vec<usize> {
    if lines[at].style == Style::Row {
        let before = lines[..at].iter().rposition(|line| line.style != Style::Row);
        return vec![before.map_or(0, |before| before + 1), at];
    }
    let is_wanted = |next: &Line| {
        let is_title = lines[at].heading_level().is_some() || lines[at].words().len() < 80;
        next.style == Style::Text && (is_title || next.controls().count() == next.pieces.len())
    };
    if lines.get(at + 1).is_some_and(is_wanted) { vec![at, at + 1] } else { vec![at] }
}

/// Cuts long text down to the part around its first match.
fn excerpt<'a>(line: &Line<'a>, words: &[&str]) -> Line<'a> {
    let mut line = line.clone();
    for piece in &mut line.pieces {
        let Piece::Text { text, more, .. } = piece else { continue };
        let length = text.chars().count();
        if length <= EXCERPT {
            continue;
        }
        let lower = text.to_lowercase();
        let found = lower.find(&words.join(" "));
        let found = found.or_else(|| words.iter().filter_map(|word| lower.find(word)).min());
        let before = lower[..found.unwrap_or(0)].chars().count();
        let start = before.saturating_sub(EXCERPT / 3).min(length - EXCERPT);
        *text = format!("…{}…", text.chars().skip(start).take(EXCERPT).collect::<String>());
        *more += length - EXCERPT;
    }
    line
}
