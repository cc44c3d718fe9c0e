//! Sets a field of any kind, and submits forms.

use owlmark::NodeId;
use serde::{Deserialize, Serialize};

use super::{Chord, Effect, Outcome, Page, keyboard::Caret, resolve::Element};
use crate::{Error, Result, Selector};

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged)]
pub enum FieldValue {
    Checked(bool),
    Number(serde_json::Number),
    Text(String),
    Many(Vec<String>),
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Focus {
    Focus,
    Blur,
    Select,
}

#[derive(Deserialize)]
pub(super) struct Field {
    pub id: NodeId,
    pub kind: Kind,
    checked: bool,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub(super) enum Kind {
    Select,
    File,
    Radio,
    Toggle,
    Text,
    /// Anything else, which may open a list.
    Choices,
}

impl Page {
    pub(super) async fn field(&self, selector: &Selector) -> Result<(Element, Field)> {
        let element = self.element(selector).await?;
        let field: Field = self.ask_about(&element, "fieldKind", [element.id]).await?;
        Ok((Element { id: field.id, ..element }, field))
    }

    /// Sets each field in turn, and then checks that none has been undone by a later one.
    pub async fn fill(&self, fields: Vec<(Selector, FieldValue)>) -> (Outcome, Vec<Result<()>>) {
        let (mut outcome, mut set) = (Outcome::default(), Vec::new());
        let count = fields.len();
        for (index, (selector, value)) in fields.into_iter().enumerate() {
            let step = async {
                let (element, field) = self.field(&selector).await?;
                outcome.absorb(self.set_field(element.clone(), &field, value).await?);
                // A text field reports its change when it is left.
                if field.kind == Kind::Text && index + 1 == count {
                    let left =
                        self.act_in_probe(&element, "changeFocus", (element.id, Focus::Blur)).await;
                    left.into_iter().for_each(|left| outcome.absorb(left));
                }
                Ok((self.held_by(&element).await, element))
            };
            set.push(step.await);
        }
        let mut results = Vec::new();
        for step in set {
            results.push(match step {
                Ok((Some(held), element))
                    if self.held_by(&element).await.is_some_and(|now| !now.contains(&held)) =>
                {
                    let why =
                        "was changed by the page when a later field was set; set it after that one"
                            .to_owned();
                    Err(Error::Rejected { target: element.label, why })
                }
                step => step.map(drop),
            });
        }
        (outcome, results)
    }

    /// A field's value without its formatting, while the field is there.
    async fn held_by(&self, element: &Element) -> Option<String> {
        self.ask_about(element, "heldBy", [element.id]).await.ok().flatten()
    }

    async fn set_field(
        &self,
        element: Element,
        field: &Field,
        value: FieldValue,
    ) -> Result<Outcome> {
        let unfit = |why| Err(element.unfit(why));
        let texts = match value {
            FieldValue::Checked(checked) => vec![checked.to_string()],
            FieldValue::Number(number) => vec![number.to_string()],
            FieldValue::Text(text) => vec![text],
            FieldValue::Many(texts) => texts,
        };
        let checked = texts.first().and_then(|text| text.parse::<bool>().ok());
        match (field.kind, checked, texts.as_slice()) {
            (Kind::File, ..) => unfit("takes files; use browser_upload_file"),
            (Kind::Toggle, None, _) => unfit("takes true or false"),
            (Kind::Radio, Some(false), _) if field.checked => {
                unfit("cannot be unchecked; check another of its group")
            }
            (Kind::Toggle | Kind::Radio, Some(checked), _) => {
                self.set_checked(&element, field, checked).await
            }
            (Kind::Text, _, [text]) => {
                self.edit(|| async { Ok(element.clone()) }, text, Caret::All).await
            }
            (Kind::Text, ..) => unfit("takes one text, not a list"),
            _ => self.pick_in(&element, field, &texts, false).await,
        }
    }

    async fn set_checked(
        &self,
        element: &Element,
        field: &Field,
        checked: bool,
    ) -> Result<Outcome> {
        if field.checked == checked {
            return Ok(Outcome { settled: true, url: self.url(), ..Outcome::default() });
        }
        let outcome = self.tap(element).await?;
        match self.ask_about::<Field>(element, "fieldKind", [field.id]).await {
            Ok(now) if now.checked != checked => {
                Err(element.unfit("did not change when clicked; observe to see why"))
            }
            _ => Ok(outcome),
        }
    }

    /// Submits the form of an element, or of the focused one, as Enter would.
    pub async fn submit(&self, selector: Option<&Selector>) -> Result<Outcome> {
        #[derive(Deserialize)]
        struct Submitter {
            button: Option<NodeId>,
            has_form: bool,
        }
        let element = self.element_or_focused(selector).await?;
        let outcome = match self.ask_about(&element, "submitterOf", [element.id]).await? {
            Submitter { button: Some(id), .. } => {
                self.tap(&Element {
                    id,
                    label: "the form's submit button".to_owned(),
                    point: None,
                    ..element
                })
                .await?
            }
            Submitter { has_form: true, .. } => {
                self.act_in_probe(&element, "requestSubmit", [element.id]).await?
            }
            _ => {
                if let Some(selector) = selector {
                    self.change_focus(selector, Focus::Focus).await?;
                }
                let outcome = self.press_key(&Chord::parse("Enter")?).await?;
                if outcome.effect == Effect::NoEffect && outcome.dialog.is_none() {
                    return Err(element.unfit(
                        "is in no form, and Enter did nothing; click the page's own button",
                    ));
                }
                outcome
            }
        };
        outcome.unless_refused()
    }

    pub async fn change_focus(&self, selector: &Selector, focus: Focus) -> Result<Outcome> {
        let element = self.element(selector).await?;
        self.act_in_probe(&element, "changeFocus", (element.id, focus)).await
    }

    pub async fn dispatch_event(
        &self,
        selector: &Selector,
        kind: &str,
        bubbles: bool,
    ) -> Result<Outcome> {
        let element = self.element(selector).await?;
        self.act_in_probe(&element, "dispatch", (element.id, kind, bubbles)).await
    }
}

impl Outcome {
    /// For actions whose whole purpose was to send a form.
    pub fn unless_refused(self) -> Result<Self> {
        if !self.refused {
            return Ok(self);
        }
        Err(Error::NotInteractable {
            target: "the form".to_owned(),
            why: format!("was not sent: {}", self.messages.join("; ")),
        })
    }
}
