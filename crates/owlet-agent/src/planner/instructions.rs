//! Reads a goal that spells out its steps.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::action::ONE_SCREEN;

#[derive(Clone, Debug, PartialEq)]
pub enum Instruction {
    Go(String),
    Back,
    /// With no field, into the only one.
    Type {
        text: String,
        field: Option<String>,
    },
    Search(String),
    Select {
        option: String,
        list: Option<String>,
    },
    Tick {
        name: String,
        is_on: bool,
    },
    Click(String),
    Submit,
    Press(String),
    Scroll(f64),
    Wait(f64),
    Answer(bool),
}

const VERBS: &str = "go|navigate|open|visit|type|enter|fill|put|set|search|look|select|choose|pick|check|tick|uncheck|untick|click|tap|press|hit|follow|submit|scroll|wait|accept|confirm|dismiss";
/// Verbs that ask for judgement. They end a clause, so that it is not taken for part of a name.
const OTHER_VERBS: &str = "find|report|tell|return|give|read|get|extract|list|show|summari[sz]e|verify|make|compare|buy|add|delete|remove|log|sign|save|send|answer|sort|filter|order|download|upload|copy|count|book|pay|edit|change|create";
/// Stands in for a quoted text, with its number, while the goal is taken apart.
const QUOTE: char = '\u{fdd0}';

type Rule = (&'static str, fn(&dyn Fn(usize) -> Option<String>) -> Option<Instruction>);

/// The first that fits a clause counts.
const RULES: &[Rule] = &[
    (r"(?:go|navigate) back", |_| Some(Instruction::Back)),
    (r"(?:go to|navigate to|open|visit) (\S+)", |part| {
        let url = part(1)?;
        (url.contains(':') || url.starts_with('/') || !crate::secrets::urls_in(&url).is_empty())
            .then_some(Instruction::Go(url))
    }),
    (r"(?:type|enter|put|fill in|fill) (.+) (?:into|in) (.+)", |part| {
        Some(Instruction::Type { text: part(1)?, field: part(2) })
    }),
    (r"(?:fill in|fill out|fill|set) (.+?) (?:with|to) (.+)", |part| {
        Some(Instruction::Type { text: part(2)?, field: part(1) })
    }),
    (r"(?:type|enter|fill) (.+) (?:as|for|on) (.+)", |part| {
        Some(Instruction::Type { text: part(1)?, field: part(2) })
    }),
    (r"(?:type|enter) (.+) (\x{fdd0}\d+)", |part| {
        Some(Instruction::Type { text: part(2)?, field: part(1) })
    }),
    (r"(?:type|enter) (.+)", |part| Some(Instruction::Type { text: part(1)?, field: None })),
    // In "search contact Jane Doe", the small word says what kind of thing the name is.
    (
        r"(?:search|look up)(?: for)?(?: the| a)? (?-i:[a-z]+) ((?-i:\p{Lu}).*|\x{fdd0}\d+)",
        |part| part(1).map(Instruction::Search),
    ),
    (r"(?:search|look up)(?: for)? (.+)", |part| part(1).map(Instruction::Search)),
    (r"(?:select|choose|pick) (.+?)(?: (?:from|in|as|for) (.+))?", |part| {
        Some(Instruction::Select { option: part(1)?, list: part(2) })
    }),
    (r"(un)?(?:check|tick) (.+)", |part| {
        Some(Instruction::Tick { name: part(2)?, is_on: part(1).is_none() })
    }),
    (r"(?:accept|confirm)(?: it| the (?:dialog|prompt|question))?", |_| {
        Some(Instruction::Answer(true))
    }),
    (r"dismiss(?: it| the (?:dialog|prompt|question))?", |_| Some(Instruction::Answer(false))),
    (
        r"(?:press|hit) (?:the )?(enter|return|tab|escape|esc|space|backspace|arrow\w+|(?:\w+\+)+\w+)(?: key)?",
        |part| part(1).map(Instruction::Press),
    ),
    (r"submit(?: it| the form)?", |_| Some(Instruction::Submit)),
    (r"scroll (?:(up)|down|to the (top)|to the (bottom))", |part| {
        Some(Instruction::Scroll(
            part(1)
                .map(|_| -ONE_SCREEN)
                .or(part(2).map(|_| -1e9))
                .or(part(3).map(|_| 1e9))
                .unwrap_or(ONE_SCREEN),
        ))
    }),
    (r"wait (?:for )?([\d.]+) ?(?:(ms|milliseconds)|s|seconds?)", |part| {
        Some(Instruction::Wait(part(1)?.parse::<f64>().ok()? * part(2).map_or(1e3, |_| 1.0)))
    }),
    (r"(?:click|tap|press|hit|open|follow|go to)(?: on)? (.+)", |part| {
        part(1).map(Instruction::Click)
    }),
];

struct Grammar {
    quoted: Regex,
    placed: Regex,
    joint: Regex,
    rules: Vec<Regex>,
}

static GRAMMAR: LazyLock<Option<Grammar>> = LazyLock::new(|| {
    Some(Grammar {
        quoted: Regex::new(r#""([^"]*)"|“([^”]*)”|\B'([^']*)'\B"#).ok()?,
        placed: Regex::new(&format!(r"{QUOTE}(\d+)")).ok()?,
        joint: Regex::new(&format!(r"(?i)(?:[,;.]?\s+(?:and )?(?:then|finally|after that),?\s+|;\s+|\n)|(?:[,.]\s+(?:and\s+)?|\s+and\s+)({VERBS}|{OTHER_VERBS})\b")).ok()?,
        rules: RULES.iter().map(|(rule, _)| Regex::new(&format!("(?i)^(?:please |first,? |[-*] |\\d+[.)] )?{rule}$")).ok()).collect::<Option<_>>()?,
    })
});

/// Each instruction with its own words, or else the first clause that is none.
pub fn read(goal: &str) -> Result<Vec<(Instruction, String)>, String> {
    let grammar = GRAMMAR.as_ref().ok_or_else(|| goal.to_owned())?;
    let mut quotes = Vec::new();
    let goal = goal.replace(QUOTE, "");
    let bare = grammar.quoted.replace_all(&goal, |found: &Captures| {
        quotes.extend(found.iter().skip(1).flatten().map(|it| it.as_str().to_owned()));
        format!("{QUOTE}{}", quotes.len() - 1)
    });
    let restored = |text: &str| {
        let quote = |found: &Captures| {
            found[1]
                .parse()
                .ok()
                .and_then(|index: usize| quotes.get(index).cloned())
                .unwrap_or_default()
        };
        grammar.placed.replace_all(text, quote).into_owned()
    };
    let parted = grammar.joint.replace_all(&bare, "\n$1");
    let clauses = parted
        .lines()
        .map(|it| it.trim().trim_end_matches(['.', ',', '!']))
        .filter(|it| !it.is_empty());
    let instruction = |clause: &str| {
        let fitted = grammar.rules.iter().zip(RULES).find_map(|(rule, (_, make))| {
            let parts = rule.captures(clause)?;
            make(&|index| parts.get(index).map(|it| restored(it.as_str())))
        });
        // What follows "and" may be a step that is not known, and no part of the search.
        let goes_on = clause.split_once(" and ").is_some_and(|(_, rest)| rest.contains(' '));
        let fitted = fitted.filter(|it| !(goes_on && matches!(it, Instruction::Search(_))));
        fitted.map(|it| (it, restored(clause))).ok_or_else(|| restored(clause))
    };
    Some(clauses.map(instruction).collect::<Result<Vec<_>, _>>()?)
        .filter(|it| !it.is_empty())
        .ok_or(goal.clone())
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::{Instruction::*, *};

    fn steps(goal: &str) -> Vec<Instruction> {
        read(goal).unwrap().into_iter().map(|it| it.0).collect()
    }

    #[test]
    fn chained_and_loose_goals_are_taken_apart() {
        let typed = Type { text: "salt and pepper".into(), field: Some("the name field".into()) };
        assert_eq!(
            steps("Go to example.com, type salt and pepper into the name field, then click Save."),
            [Go("example.com".into()), typed, Click("Save".into())]
        );
        assert_eq!(
            steps("Search contact Jane Doe and open profile"),
            [Search("Jane Doe".into()), Click("profile".into())]
        );
        assert_eq!(steps("search for Jane Doe"), [Search("Jane Doe".into())]);
    }

    #[test]
    fn a_clause_that_needs_judgement_is_named() {
        assert_eq!(
            read("Open Travel and report the lowest price"),
            Err("report the lowest price".into())
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn quoted_text_is_typed_as_it_stands(text in "( then | and click |, | into |[a-zé'$0-9.\n]){0,8}") {
            let typed = Type { text: text.clone(), field: Some("Note".into()) };
            prop_assert_eq!(steps(&format!("type \"{text}\" into Note and submit")), [typed, Submit]);
        }
    }
}
