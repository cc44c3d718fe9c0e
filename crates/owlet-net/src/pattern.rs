//! Patterns for URLs. Each matches in linear time.

use regex::Regex;

#[derive(Clone, Debug)]
pub struct UrlPattern(Regex);

impl UrlPattern {
    /// A glob for the whole URL if it holds `*`, and otherwise any part of it.
    pub fn new(text: &str) -> Result<Self, regex::Error> {
        if text.contains('*') { Self::glob(text) } else { Self::regex(&regex::escape(text)) }
    }

    /// `*` is any text, `?` one character, and `{a,b}` a choice.
    pub fn glob(text: &str) -> Result<Self, regex::Error> {
        let plain = |part: &str| regex::escape(part).replace(r"\*", ".*").replace(r"\?", ".");
        let (mut source, mut rest) = (String::new(), text);
        while let Some((before, after)) = rest.split_once('{')
            && let Some((choices, after)) = after.split_once('}')
        {
            source += &format!("{}(?:{})", plain(before), plain(choices).replace(',', "|"));
            rest = after;
        }
        Self::regex(&format!("^{source}{}$", plain(rest)))
    }

    pub fn regex(text: &str) -> Result<Self, regex::Error> {
        Regex::new(text).map(Self)
    }

    pub fn matches(&self, url: &str) -> bool {
        self.0.is_match(url)
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn only_the_wildcards_are_special(text in r"[a-c/.+^$()\[\]|\\-]{1,12}") {
            let glob = UrlPattern::new(&format!("*{text}.{{png,jpg}}")).unwrap();
            let (fitting, longer) = (format!("http://x/{text}.jpg"), format!("{text}.jpg2"));
            prop_assert!(glob.matches(&fitting) && !glob.matches(&longer) && !glob.matches("z.png"));
            prop_assert!(UrlPattern::new(&text).unwrap().matches(&fitting));
        }
    }
}
