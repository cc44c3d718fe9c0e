//! Chooses from a select, a scripted dropdown or a radio group.

use std::time::Duration;

use owlmark::NodeId;
use serde::Deserialize;

use super::{
    Chord, Effect, Outcome, Page, Press,
    forms::{Field, Kind},
    keyboard::Caret,
    pointer::patiently,
    resolve::Element,
};
use crate::{Error, Result, Selector};

/// How far a list that draws its rows on demand is searched.
const MOST_SCREENS: usize = 60;
const MOST_LISTED: usize = 60;

#[derive(Deserialize)]
struct Choices {
    id: Option<NodeId>,
    is_chosen: bool,
    names: Vec<String>,
    /// The list's pane and its height, while it can scroll further.
    pane: Option<(NodeId, f64)>,
}

impl Page {
    /// Picks by text or value. A multiple select keeps what it has.
    pub async fn pick(&self, selector: &Selector, value: &str) -> Result<Outcome> {
        let (element, field) = self.field(selector).await?;
        self.pick_in(&element, &field, &[value.to_owned()], true).await
    }

    pub(super) async fn pick_in(
        &self,
        element: &Element,
        field: &Field,
        values: &[String],
        adds: bool,
    ) -> Result<Outcome> {
        if field.kind != Kind::Select {
            let mut outcome = Outcome::default();
            for value in values {
                outcome = self.pick_scripted(element, field, value).await?;
            }
            return Ok(outcome);
        }
        let outcome =
            patiently(|| self.act_in_probe(element, "pickNative", (field.id, values, adds)))
                .await?;
        let is_kept =
            self.ask_about(element, "hasPicked", (field.id, values)).await.unwrap_or(true);
        if !is_kept && outcome.effect != Effect::Navigated {
            return Err(element.unfit("was set back by the page; observe to see why"));
        }
        Ok(outcome)
    }

    async fn pick_scripted(
        &self,
        element: &Element,
        field: &Field,
        value: &str,
    ) -> Result<Outcome> {
        let look = |is_first: bool| {
            self.ask_about::<Choices>(element, "findChoice", (field.id, value, is_first))
        };
        let mut choices = look(true).await?;
        let opens = choices.id.is_none() && choices.names.is_empty() && field.kind != Kind::Radio;
        if opens {
            self.tap(element).await?;
            choices = look(false).await?;
        }
        let mut seen = choices.names.clone();
        if choices.id.is_none() {
            // A field that filters its list may be the control itself, or have opened with it.
            let search =
                if field.kind == Kind::Text { element.clone() } else { self.focused().await? };
            if self.ask_about::<Field>(&search, "fieldKind", [search.id]).await?.kind == Kind::Text
                && (opens || field.kind == Kind::Text)
            {
                self.edit(|| async { Ok(search.clone()) }, value, Caret::All).await?;
                choices = look(false).await?;
            }
        }
        for _ in 0..MOST_SCREENS {
            seen.extend(
                choices.names.iter().filter(|it| !seen.contains(it)).cloned().collect::<Vec<_>>(),
            );
            let (None, Some((pane, height))) = (choices.id, choices.pane) else { break };
            let action = self.begin(&element.world).await?;
            let scroll =
                self.ask_about::<serde::de::IgnoredAny>(element, "scrollPane", (pane, 0, height));
            action.finish(async { scroll.await.map(drop) }).await?;
            choices = look(false).await?;
        }
        if let Some(id) = choices.id {
            let option = Element {
                id,
                label: format!("the option {}", owlmark::quote(value)),
                point: None,
                ..element.clone()
            };
            let outcome = self.tap(&option).await?;
            if outcome.effect == Effect::NoEffect && outcome.dialog.is_none() && !choices.is_chosen
            {
                return Err(option.unfit("did nothing when clicked; try the arrow keys and Enter"));
            }
            return Ok(outcome);
        }
        if opens && !seen.is_empty() {
            self.press_key(&Chord::parse("Escape")?).await?;
        }
        let listed: Vec<_> =
            seen.iter().take(MOST_LISTED).map(|name| owlmark::quote(name)).collect();
        let has = if listed.is_empty() {
            "it shows none; observe the page".to_owned()
        } else {
            format!("it has {}", listed.join(", "))
        };
        // What goes into a text field may be a password.
        let asked =
            if field.kind == Kind::Text { "like that".into() } else { owlmark::quote(value) };
        Err(Error::NoSuchOption {
            target: element.label.clone(),
            why: format!("has no option {asked}; {has}"),
        })
    }

    /// A plain click on an element that has been found already.
    pub(super) async fn tap(&self, element: &Element) -> Result<Outcome> {
        patiently(|| self.click_element(element, Press::Single(Duration::ZERO))).await
    }
}
