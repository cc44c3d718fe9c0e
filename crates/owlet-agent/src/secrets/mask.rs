//! Finds a secret in a text, however a page or a URL has rewritten it.

use std::ops::Range;

/// Less of a secret than this is told from other text only as a word of its own.
const SHORT: usize = 4;

/// A letter that counts, and where it came from.
type Letter = (char, Range<usize>);

/// Undoes percent-encoding, at any depth, and case. Drops what formatting and quoting add.
fn letters(text: &str) -> Vec<Letter> {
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
        for letter in chunk.valid().chars() {
            let place = bytes[at].1.start..bytes[at + letter.len_utf8() - 1].1.end;
            at += letter.len_utf8();
            if !letter.is_whitespace() && !"-+\\()".contains(letter) {
                found.extend(letter.to_lowercase().map(|it| (it, place.clone())));
            }
        }
        at += chunk.invalid().len();
    }
    found
}

/// Replaces each secret, whole or cut short at an ellipsis, by its stand-in.
pub(super) fn mask<'a>(text: &str, secrets: impl Iterator<Item = (&'a str, String)>) -> String {
    let all = letters(text);
    let is_word = |at: Option<char>| at.is_some_and(char::is_alphanumeric);
    let mut hits: Vec<(Range<usize>, String)> = Vec::new();
    for (secret, stand_in) in secrets.filter(|it| !it.0.trim().is_empty()) {
        let is_apart = |hit: &Range<usize>| {
            !is_word(text[..hit.start].chars().next_back())
                && !is_word(text[hit.end..].chars().next())
        };
        // A line break is quoted as `\n`, of which the letter stays.
        let forms = [secret.to_owned(), secret.replace('\n', "n")];
        let forms = forms.map(|form| letters(&form).into_iter().map(|it| it.0).collect::<Vec<_>>());
        let mut found: Vec<_> =
            text.match_indices(secret).map(|(at, it)| at..at + it.len()).collect();
        for wanted in &forms {
            let mut at = 0;
            while let Some(rest) = all.get(at..).filter(|it| !it.is_empty()) {
                let shared =
                    rest.iter().zip(wanted).take_while(|(it, wanted)| it.0 == **wanted).count();
                let is_cut =
                    shared >= SHORT && rest.iter().skip(shared).take(3).any(|it| it.0 == '…');
                if shared > 0 && (shared == wanted.len() || is_cut) {
                    found.push(rest[0].1.start..rest[shared - 1].1.end);
                    at += shared - 1;
                }
                at += 1;
            }
        }
        let is_short = secret.chars().count() < SHORT || (1..SHORT).contains(&forms[0].len());
        hits.extend(
            found
                .into_iter()
                .filter(|hit| !is_short || is_apart(hit))
                .map(|hit| (hit, stand_in.clone())),
        );
    }
    hits.sort_by_key(|(hit, _)| (hit.start, std::cmp::Reverse(hit.end)));
    let (mut masked, mut copied) = (String::new(), 0);
    for (hit, stand_in) in hits {
        if let Some(before) = text.get(copied..hit.start) {
            masked += before;
            masked += &stand_in;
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
            prop_assert!(secret.chars().count() < 4 || !mask(&text, &secret).contains(&secret) || (1..4).contains(&super::letters(&secret).len()));
        }
    }
}
