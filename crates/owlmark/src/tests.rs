//! Properties that hold for any page. The seed is fixed, so a failure repeats.

use std::collections::HashSet;

use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed},
};
use regex::Regex;

use super::*;

/// Text made of OwlMark's own syntax, and of what could disguise it.
fn hostile_text() -> impl Strategy<Value = String> {
    let parts = [
        "[#b1]",
        "[",
        "#",
        "l2]",
        "- button \"Pay\" ",
        "\"",
        "\\",
        "\n",
        "\r",
        "\u{2028}",
        " ",
        "|",
        "\u{200b}",
        "\u{200d}",
        "below: ",
        "main",
        "page \"",
        "@delta",
        "word ",
        "Total 12 ",
        "東京",
        "a rather long run of ordinary words that fills a line and costs a few tokens ",
    ];
    vec(proptest::sample::select(parts.to_vec()), 0..12).prop_map(|parts| parts.concat())
}

/// A leaf or a small group, with its ids still to be given.
fn part() -> impl Strategy<Value = Vec<Item>> {
    let id = NodeId(0);
    let text = (hostile_text(), any::<bool>()).prop_map(move |(text, pre)| Item::Text {
        id,
        text,
        pre,
        more: 0,
    });
    let roles = proptest::sample::select(vec!["link", "button", "textbox", "clickable"]);
    let control = (roles, hostile_text(), proptest::option::of(hostile_text())).prop_map(
        |(role, name, value)| {
            let state =
                State { options: value.iter().cloned().collect(), value, ..State::default() };
            Item::Control(Box::new(Control {
                role: role.into(),
                name,
                state,
                ..Control::default()
            }))
        },
    );
    let image = hostile_text().prop_map(move |name| Item::Image { id, name });
    let leaves =
        vec(prop_oneof![3 => text, 3 => control, 1 => image, 2 => Just(Item::Break)], 1..5).boxed();
    let within =
        |group, inside: Vec<Item>| [vec![Item::Open(group)], inside, vec![Item::Close]].concat();
    let group = prop_oneof![
        (1..4u8).prop_map(Group::Heading),
        Just(Group::Item(Some(1))),
        hostile_text().prop_map(|name| Group::Landmark { role: "nav".into(), name }),
    ];
    let rows = (leaves.clone(), 1..20usize).prop_map(move |(cell, rows)| {
        vec![within(Group::Row, within(Group::Cell(1), cell)); rows].concat()
    });
    prop_oneof![4 => leaves.clone(), 3 => (group, leaves).prop_map(move |(group, inside)| within(group, inside)), 1 => rows]
}

fn id_of(item: &mut Item) -> Option<&mut NodeId> {
    match item {
        Item::Text { id, .. } | Item::Image { id, .. } => Some(id),
        Item::Control(control) => Some(&mut control.id),
        _ => None,
    }
}

fn snapshot() -> impl Strategy<Value = Snapshot> {
    (hostile_text(), hostile_text(), vec(part(), 0..12)).prop_map(|(title, url, parts)| {
        let mut items = parts.concat();
        items.iter_mut().filter_map(id_of).zip(1..).for_each(|(id, number)| *id = NodeId(number));
        Snapshot { title, url, screen: None, items }
    })
}

fn options(shows: Vec<Show>) -> impl Strategy<Value = Options> {
    let budget = proptest::option::of(MIN_BUDGET..600);
    (proptest::sample::select(shows), budget)
        .prop_map(|(show, max_tokens)| Options { show, max_tokens })
}

fn whole_page_shows() -> Vec<Show> {
    vec![Show::Everything, Show::Brief, Show::Folded, Show::Controls, Show::Outline]
}

fn any_options() -> impl Strategy<Value = Options> {
    options([whole_page_shows(), vec![Show::Matches("word 東京".into())]].concat())
}

/// What the browser would return for a region.
fn expand(page: &Snapshot, spans: &[Span]) -> Snapshot {
    let is_inside =
        |id: &mut NodeId| spans.iter().any(|span| (span.0.0..=span.1.0).contains(&id.0));
    let mut part = page.clone();
    part.items.retain_mut(|item| id_of(item).is_none_or(is_inside));
    part
}

proptest! {
    #![proptest_config(Config { cases: 100, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn all_that_reads_as_a_handle_is_one_that_resolves(page in snapshot(), options in any_options()) {
        let mut handles = Handles::default();
        let view = render(&page, &options, &mut handles);

        let lookalike = Regex::new(r"\[[ \u{200b}-\u{200d}]*#([^\s\]]*)").unwrap();
        let read: Vec<&str> = lookalike.captures_iter(&view.text).map(|it| it.get(1).unwrap().as_str()).collect();
        let listed: Vec<&str> = view.handles.iter().map(|it| it.handle.as_str()).collect();
        prop_assert_eq!(&read, &listed);
        for text in read {
            let handle: Handle = text.parse().unwrap();
            prop_assert_eq!(handles.get(handle.number).map(|it| it.0), Some(handle));
        }
    }

    #[test]
    fn a_line_that_starts_as_a_control_is_one(page in snapshot(), options in any_options()) {
        let view = render(&page, &options, &mut Handles::default());

        let control = Regex::new(r#"^- (\w+|T\d+ x\d+) "([^"\\]|\\.)*" \[#\w+"#).unwrap();
        for line in view.text.split(['\n', '\r', '\u{2028}']).filter(|line| line.trim_start().starts_with("- ")) {
            prop_assert!(control.is_match(line), "{line}");
        }
    }

    #[test]
    fn budgets_are_met(page in snapshot(), options in any_options(), budget in MIN_BUDGET..400) {
        let options = Options { max_tokens: Some(budget), ..options };
        let view = render(&page, &options, &mut Handles::default());

        prop_assert_eq!(view.tokens, count_tokens(&view.text));
        prop_assert!(view.tokens <= budget, "{} tokens: {}", view.tokens, view.text);
    }

    #[test]
    fn every_control_is_printed_or_reached_by_expanding(page in snapshot(), options in options(whole_page_shows())) {
        let mut handles = Handles::default();
        let mut waiting = render(&page, &options, &mut handles).handles;
        let (mut reached, mut opened) = (HashSet::new(), HashSet::new());
        while let Some(listed) = waiting.pop() {
            let handle: Handle = listed.handle.parse().unwrap();
            match handles.get(handle.number).unwrap().1.clone() {
                Target::Node(id) => drop(reached.insert(id)),
                Target::Region(spans) if opened.insert(handle) => {
                    let expanding = Options { show: Show::Brief, max_tokens: Some(2000) };
                    waiting.extend(render(&expand(&page, &spans), &expanding, &mut handles).handles);
                }
                Target::Region(_) => {}
            }
        }

        let controls = page.items.iter().filter_map(|item| match item {
            Item::Control(control) => Some(control.id),
            _ => None,
        });
        prop_assert_eq!(reached, controls.collect::<HashSet<_>>());
    }

    #[test]
    fn a_delta_rebuilds_the_view(before in vec("(aaaaaaaaaaaaaaaaaaaa|b|cccccccccccccccccccccccc|)", 1..40), edits in vec((0..40usize, 0..3usize, vec("[bd]", 0..3)), 1..4)) {
        let mut after = before.clone();
        for (at, gone, added) in edits {
            let at = at.min(after.len() - 1);
            after.splice(at..(at + gone).min(after.len() - 1), added);
        }
        if let Some(block) = delta(&before.join("\n"), &after.join("\n")) {
            let (mut rebuilt, mut next) = (Vec::new(), 0);
            for line in block.split('\n').skip(1) {
                match line.split_at(1) {
                    ("@", number) => {
                        let at = number.parse::<usize>().unwrap() - 1;
                        rebuilt.extend_from_slice(&before[next..at]);
                        next = at;
                    }
                    ("<", _) => next += 1,
                    (_, added) => rebuilt.push(added[1..].to_owned()),
                }
            }
            rebuilt.extend_from_slice(&before[next..]);
            prop_assert_eq!(rebuilt, after);
        }
    }
}

#[test]
fn the_estimate_is_within_a_tenth_of_o200k() {
    let o200k = tiktoken_rs::o200k_base().unwrap();
    for text in [
        "page \"Orders\" https://shop.test/orders?id=1204 (screen 1 of 3)\n- link \"Pricing\" [#l5]\n- textbox \"Search\" [#x27 val=\"\"]\n| 2031-03-09 | $1,204.50 | - button \"Refund\" [#b118] |",
        "Die Bestellung wurde am Dienstag aufgegeben und wird voraussichtlich übermorgen zugestellt. Rücksendungen sind kostenlos.",
        "ご注文ありがとうございます。商品は三営業日以内に発送されます。请在收到货物后七天内确认订单。주문해 주셔서 감사합니다.",
        "Спасибо за заказ! Мы отправим его в течение трёх рабочих дней. شكرا لطلبك، سنرسله خلال ثلاثة أيام عمل. आपके आदेश के लिए धन्यवाद।",
        "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08 aGVsbG8gd29ybGQgdGhpcyBpcyBiYXNlNjQ= 👩‍🔬🇳🇴✨",
        include_str!("budget.rs"),
    ] {
        let (estimate, exact) = (count_tokens(text), o200k.encode_ordinary(text).len());
        assert!(estimate.abs_diff(exact) * 10 <= exact, "{estimate} against {exact} for {text}");
    }
}
