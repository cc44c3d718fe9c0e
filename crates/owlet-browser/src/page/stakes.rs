//! What using an element would set off.

use serde::Deserialize;

use super::Page;
use crate::{Result, Selector};

/// All of it comes from the page.
#[derive(Clone, Debug, Default, Deserialize, Hash)]
pub struct Stakes {
    #[serde(skip)]
    pub handle: String,
    pub description: String,
    /// Of the element's own frame.
    pub origin: String,
    /// It takes text.
    pub is_field: bool,
    /// The names of what would be pressed.
    pub words: Vec<String>,
    /// The names of the options that it is among, or holds.
    pub choices: Vec<String>,
    pub link: Option<String>,
    /// The form that would be sent.
    pub form: Option<FormStakes>,
    /// The text of the dialog that it is in.
    pub dialog: Option<String>,
    /// The text of its row or card.
    pub surroundings: String,
}

#[derive(Clone, Debug, Default, Deserialize, Hash)]
pub struct FormStakes {
    pub action: String,
    /// It is a search, sent with GET.
    pub only_reads: bool,
    content: String,
}

impl Page {
    /// For a click, for the Enter key, or for choosing an option. By default, of the focused element.
    pub async fn stakes(
        &self,
        selector: Option<&Selector>,
        is_enter: bool,
        option: Option<&str>,
    ) -> Result<Stakes> {
        let element = self.element_or_focused(selector).await?;
        let stakes: Stakes =
            self.ask_about(&element, "stakes", (element.id, is_enter, option)).await?;
        let handle = match selector {
            Some(Selector::Handle(handle)) if !handle.kind.is_uppercase() => handle.to_string(),
            _ => self
                .inspect_all(&element.world, &element.label, &[element.id])
                .await?
                .pop()
                .map_or_default(|it| it.handle),
        };
        Ok(Stakes { handle, ..stakes })
    }
}
