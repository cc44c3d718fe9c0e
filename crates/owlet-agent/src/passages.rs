//! Narrows a long text to the passages that bear on a question.

use std::collections::HashSet;

const PASSAGE_BYTES: usize = 700;
const GAP: &str = "\n[…]\n";

struct Passage<'a> {
    text: &'a str,
    /// The index of the passage that begins its section.
    section: usize,
}

/// Stems, crudely, so that "prices" finds "price". Scripts without spaces go by single letters.
fn terms(text: &str) -> HashSet<String> {
    let lower = text.to_lowercase();
    let words = lower.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    let stems = words.map(|word| {
        if word.contains(char::is_numeric) {
            word.to_owned()
        } else {
            word.trim_end_matches('s').chars().take(6).collect()
        }
    });
    stems.chain(lower.chars().filter(|it| *it >= '\u{2e80}').map(String::from)).collect()
}

fn passages(mut rest: &str) -> Vec<Passage<'_>> {
    let mut all: Vec<Passage> = Vec::new();
    while !rest.is_empty() {
        let window = &rest[..rest.ceil_char_boundary(PASSAGE_BYTES)];
        let at_break = || {
            ["\n\n", "\n", ". ", " "]
                .iter()
                .find_map(|it| Some(window.rfind(it)? + it.len()))
                .filter(|_| window.len() < rest.len())
        };
        let text;
        (text, rest) = rest.split_at(
            window.find("\n#").map(|at| at + 1).or_else(at_break).unwrap_or(window.len()),
        );
        let section =
            if text.starts_with('#') { all.len() } else { all.last().map_or(0, |it| it.section) };
        all.push(Passage { text, section });
    }
    all
}

/// The best matches come first, then the starts of sections, then an even spread of the rest. They
/// are returned in the text's order. A budget of 0 is none.
pub fn narrowed(text: &str, question: &str, most_tokens: usize) -> String {
    if most_tokens == 0
        || (text.len() < most_tokens * 16 && owlmark::count_tokens(text) <= most_tokens)
    {
        return text.to_owned();
    }
    let (all, asked) = (passages(text), terms(question));
    let held: Vec<Vec<bool>> = all
        .iter()
        .map(|it| terms(it.text))
        .map(|has| asked.iter().map(|it| has.contains(it)).collect())
        .collect();
    let rarity: Vec<f64> = (0..asked.len())
        .map(|term| {
            (all.len() as f64 / held.iter().filter(|it| it[term]).count().max(1) as f64).ln()
        })
        .collect();
    let matching = |index: usize| {
        held[index].iter().zip(&rarity).filter(|it| *it.0).map(|it| it.1).sum::<f64>()
    };
    let score = |index: usize| {
        matching(index)
            + matching(all[index].section) / 2.0
            + if all[index].section == index { 0.1 } else { 0.0 }
    };
    let mut ranked: Vec<(f64, usize)> = (0..all.len()).map(|index| (score(index), index)).collect();
    // Reversed bits put 0 first, then the middle, then the quarters.
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.reverse_bits().cmp(&b.1.reverse_bits())));
    let mut left = most_tokens;
    let fitting = ranked.iter().map_while(|(_, index)| {
        left = left.checked_sub(owlmark::count_tokens(all[*index].text) + 4)?;
        Some(*index)
    });
    let kept: HashSet<usize> = fitting.collect();
    let part = |index: usize| match kept.contains(&index) {
        true => all[index].text,
        false if index == 0 || kept.contains(&(index - 1)) => GAP,
        false => "",
    };
    (0..all.len()).map(part).collect()
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 32, ..Default::default() })]

        #[test]
        fn the_answer_survives_wherever_it_stands(lines in prop::collection::vec("(# )?[a-eé ]{0,200}", 100..300), at: prop::sample::Index) {
            let mut lines = lines;
            lines.insert(at.index(lines.len()), "The warranty lasts 7 years.".to_owned());
            let narrowed = super::narrowed(&lines.join("\n"), "How long are warranties?", 1200);
            prop_assert!(narrowed.contains("lasts 7 years") && owlmark::count_tokens(&narrowed) <= 1210);
        }
    }
}
