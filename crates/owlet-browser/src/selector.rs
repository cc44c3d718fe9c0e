//! The ways in which a caller names an element.

use std::fmt;

use owlmark::Handle;
use serde::{Deserialize, Deserializer, de::Error};
use utoipa::{PartialSchema, ToSchema, openapi};

#[derive(Clone, Debug, PartialEq)]
pub enum Selector {
    Handle(Handle),
    /// A handle by its number alone, as the page map prints it.
    Number(u32),
    /// Viewport pixels.
    Point(f64, f64),
    /// CSS, XPath, a prefixed form or words; the probe tells them apart.
    Query(String),
}

impl Selector {
    /// Whether it is an `R`, `T` or `M` handle, which stands for a stretch of the page.
    pub fn is_region(&self) -> bool {
        matches!(self, Self::Handle(handle) if handle.kind.is_uppercase())
    }

    pub fn parse(text: &str) -> Self {
        let text = text.trim();
        // `#b12` alone is CSS, but a handle copied with its brackets is not.
        let bracketed = text.strip_circumfix("[#", ']');
        let coordinate = |text: &str| text.parse::<f64>().ok().filter(|it| it.is_finite());
        if let Ok(handle) = bracketed.unwrap_or(text).parse() {
            Self::Handle(handle)
        } else if let Ok(number) = text.trim_prefix("pm:").parse() {
            Self::Number(number)
        } else if let Some((x, y)) = text.split_once('x')
            && let (Some(x), Some(y)) = (coordinate(x), coordinate(y))
        {
            Self::Point(x, y)
        } else {
            Self::Query(text.to_owned())
        }
    }
}

impl fmt::Display for Selector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Handle(handle) => handle.fmt(f),
            Self::Number(number) => write!(f, "pm:{number}"),
            Self::Point(x, y) => write!(f, "{x}x{y}"),
            Self::Query(query) => query.fmt(f),
        }
    }
}

impl<'de> Deserialize<'de> for Selector {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        if text.trim().is_empty() {
            return Err(D::Error::custom("it is empty; give a handle from browser_observe"));
        }
        Ok(Self::parse(&text))
    }
}

impl PartialSchema for Selector {
    fn schema() -> openapi::RefOr<openapi::Schema> {
        String::schema()
    }
}

impl ToSchema for Selector {}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, ..Default::default() })]

        #[test]
        fn a_selector_in_a_message_means_the_same_when_sent_back(text in r"(\[#|pm:| )?[bxRh0-9.eé+-]{0,12}\]?") {
            let selector = Selector::parse(&text);
            prop_assert_eq!(Selector::parse(&selector.to_string()), selector);
        }
    }

    #[test]
    fn each_kind_is_told_apart() {
        let handle = Selector::Handle(Handle { kind: 'b', number: 12 });
        assert_eq!(Selector::parse(" b12 "), handle);
        assert_eq!(Selector::parse("[#b12]"), handle);
        assert_eq!(Selector::parse("pm:5"), Selector::Number(5));
        assert_eq!(Selector::parse("5"), Selector::Number(5));
        assert_eq!(Selector::parse("100x200.5"), Selector::Point(100.0, 200.5));
        for query in ["h1", "#b12", "b", "b+1", "infxinf", "Sign In"] {
            assert_eq!(Selector::parse(query), Selector::Query(query.to_owned()));
        }
    }
}
