//! Estimates o200k tokens.

use std::sync::LazyLock;

use fst::raw::Fst;

static VOCABULARY: LazyLock<Option<Fst<&[u8]>>> =
    LazyLock::new(|| Fst::new(&include_bytes!(concat!(env!("OUT_DIR"), "/o200k.fst"))[..]).ok());

/// Takes the longest token of the vocabulary at each step, which lands within a few percent of
/// the real encoder without its tens of megabytes of tables.
pub fn count_tokens(text: &str) -> usize {
    let Some(vocabulary) = VOCABULARY.as_ref() else { return text.len() };
    let mut rest = text.as_bytes();
    let mut count = 0;
    while !rest.is_empty() {
        rest = &rest[longest_token(vocabulary, rest)..];
        count += 1;
    }
    count
}

fn longest_token(vocabulary: &Fst<&[u8]>, bytes: &[u8]) -> usize {
    let mut node = vocabulary.root();
    let mut longest = 1;
    for (index, &byte) in bytes.iter().enumerate() {
        let Some(edge) = node.find_input(byte) else { break };
        node = vocabulary.node(node.transition_addr(edge));
        if node.is_final() {
            longest = index + 1;
        }
    }
    longest
}
