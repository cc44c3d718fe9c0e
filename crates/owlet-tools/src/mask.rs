//! Finds a secret in a text, however a page or a URL has rewritten it.

use std::ops::Range;

use serde_json::Value;

/// Less of a secret than this is told from other text only as a word of its own.
const SHORT: usize = 4;

/// Without its punctuation, a secret must still be this long to be told from chance.
const LONG: usize = 6;
/// Text is searched in stretches, since each letter takes many bytes meanwhile.
const STRETCH: usize = 1 << 20;
const OVERLAP: usize = 100_000;

/// A letter that counts, and where it came from.
type Letter = (char, Range<usize>);

/// Not what spacing and quoting add.
fn is_content(letter: char) -> bool {
    !letter.is_whitespace() && !"-+\\()".contains(letter)
}

/// Undoes percent-encoding, at any depth, and case.
fn letters(text: &str, counts: fn(char) -> bool) -> Vec<Letter> {
    let mut bytes: Vec<(u8, Range<usize>)> = Vec::with_capacity(text.len());
    for (at, byte) in text.bytes().enumerate() {
        bytes.push((byte, at..at + 1));
        while let [.., (b'%', start), (high, _), (low, _)] = &bytes[..]
            && let Some((high, low)) =
                char::from(*high).to_digit(16).zip(char::from(*low).to_digit(16))
        {
            let decoded = ((high * 16 + low) as u8, start.start..at + 1);
            bytes.truncate(bytes.len() - 3);
            bytes.push(decoded);
        }
    }
    let raw: Vec<u8> = bytes.iter().map(|it| it.0).collect();
    let (mut found, mut at) = (Vec::new(), 0);
    for chunk in raw.utf8_chunks() {
        // A form on a page that is not UTF-8 sends single bytes.
        let single = chunk.invalid().iter().map(|byte| (char::from(*byte), 1));
        for (letter, length) in chunk.valid().chars().map(|it| (it, it.len_utf8())).chain(single) {
            let place = bytes[at].1.start..bytes[at + length - 1].1.end;
            at += length;
            found.extend(
                letter.to_lowercase().filter(|_| counts(letter)).map(|it| (it, place.clone())),
            );
        }
    }
    found
}

/// Where `wanted` stands among the letters, whole or cut short at an ellipsis.
fn places(all: &[Letter], wanted: &[Letter]) -> Vec<Range<usize>> {
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(rest) = all.get(at..).filter(|it| !it.is_empty()) {
        let shared = rest.iter().zip(wanted).take_while(|(it, wanted)| it.0 == wanted.0).count();
        let is_cut = shared >= SHORT && rest.iter().skip(shared).take(3).any(|it| it.0 == '…');
        if shared > 0 && (shared == wanted.len() || is_cut) {
            found.push(rest[0].1.start..rest[shared - 1].1.end);
            at += shared - 1;
        }
        at += 1;
    }
    found
}

fn hits_in(text: &str, secrets: &[(&str, String)]) -> Vec<(Range<usize>, usize)> {
    let (content, bare) = (letters(text, is_content), letters(text, char::is_alphanumeric));
    let is_word = |at: Option<char>| at.is_some_and(char::is_alphanumeric);
    let is_apart = |hit: &Range<usize>| {
        !is_word(text[..hit.start].chars().next_back()) && !is_word(text[hit.end..].chars().next())
    };
    let mut hits = Vec::new();
    for (index, (secret, _)) in secrets.iter().enumerate().filter(|(_, it)| !it.0.trim().is_empty())
    {
        let whole = letters(secret, is_content);
        let stripped = letters(secret, char::is_alphanumeric);
        let mut found: Vec<_> =
            text.match_indices(secret).map(|(at, it)| at..at + it.len()).collect();
        found.extend(places(&content, &whole));
        if secret.contains('\n') {
            // A line break is quoted as `\n`, of which the letter stays.
            found.extend(places(&content, &letters(&secret.replace('\n', "n"), is_content)));
        }
        if stripped.len() >= LONG {
            found.extend(places(&bare, &stripped).into_iter().filter(is_apart));
        }
        let is_short = secret.chars().count() < SHORT || (1..SHORT).contains(&whole.len());
        hits.extend(
            found.into_iter().filter(|hit| !is_short || is_apart(hit)).map(|hit| (hit, index)),
        );
    }
    hits
}

/// Rewrites every string in a value.
pub fn each_text(value: &mut Value, rewrite: &impl Fn(&str) -> String) {
    match value {
        Value::String(text) => *text = rewrite(text),
        Value::Array(items) => items.iter_mut().for_each(|it| each_text(it, rewrite)),
        Value::Object(fields) => fields.values_mut().for_each(|it| each_text(it, rewrite)),
        _ => {}
    }
}

/// Replaces each secret by its stand-in.
pub fn mask<'a>(text: &str, secrets: impl Iterator<Item = (&'a str, String)>) -> String {
    let (secrets, mut hits): (Vec<_>, _) = (secrets.collect(), Vec::new());
    for start in (0..text.len()).step_by(STRETCH).map(|at| text.floor_char_boundary(at)) {
        let found =
            hits_in(&text[start..text.ceil_char_boundary(start + STRETCH + OVERLAP)], &secrets);
        hits.extend(
            found
                .into_iter()
                .map(|(hit, index)| (start + hit.start..start + hit.end, &secrets[index].1)),
        );
    }
    hits.sort_by_key(|(hit, _)| (hit.start, std::cmp::Reverse(hit.end)));
    let (mut masked, mut copied) = (String::new(), 0);
    for (hit, stand_in) in hits {
        if let Some(before) = text.get(copied..hit.start) {
            masked += before;
            masked += stand_in;
        }
        copied = copied.max(hit.end);
    }
    masked + &text[copied..]
}

#[cfg(test)]
mod tests {
    use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
    use proptest::{prelude::*, test_runner::RngSeed};

    fn mask(text: &str, secret: &str) -> String {
        super::mask(text, [(secret, "#".to_owned())].into_iter())
    }

    #[test]
    fn reformatted_and_cut_forms_are_found_and_short_ones_only_as_words() {
        assert_eq!(mask("card 4111 1111-1111.", "411111111111"), "card #.");
        assert_eq!(mask("4921.7305/8846", "492173058846"), "#");
        assert_eq!(mask("?q=P%E4sswort", "Pässwort"), "?q=#");
        assert_eq!(mask("?t=correct-hor… next", "correct-horse"), "?t=#… next");
        assert_eq!(mask("[#b123] cvv 123, 1234", "123"), "[#b123] cvv #, 1234");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 1000, ..Default::default() })]

        #[test]
        fn no_encoding_of_a_secret_is_left(secret in r#"Z[!-~é🦉 \n]{2,12}[g-y]{2}Z"#) {
            let encoded = |text: &str| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string();
            let form: String = url::form_urlencoded::byte_serialize(secret.as_bytes()).collect();
            let quoted = owlmark::quote(&secret);
            for shown in [&secret, &secret.to_uppercase(), &encoded(&secret), &encoded(&encoded(&secret)), &form, &quoted[1..quoted.len() - 1]] {
                prop_assert_eq!(mask(&format!("a={shown}&b"), &secret), "a=#&b");
            }
        }

        #[test]
        fn any_text_can_be_searched(text in "[%0-9a-fé…]{0,20}", secret in "[%0-9a-fé…]{1,6}") {
            prop_assert!(secret.chars().count() < 4 || !mask(&text, &secret).contains(&secret) || (1..4).contains(&super::letters(&secret, super::is_content).len()));
        }
    }
}
