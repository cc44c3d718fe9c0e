//! A native select's open list, which is in pictures but takes no clicks.

use owlmark::NodeId;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Outcome, Page, resolve::Element};
use crate::{Error, Result};

#[derive(Deserialize, Serialize)]
pub struct OpenSelect {
    #[serde(default)]
    pub id: String,
    #[serde(skip_serializing)]
    node: NodeId,
    allow_multiple_selection: bool,
    selected_index: i64,
    items: Vec<Value>,
}

impl Page {
    pub async fn open_select(&self) -> Result<Option<OpenSelect>> {
        let focused = self.without_waiting().focused().await?;
        let mut open: Option<OpenSelect> = self.ask_about(&focused, "openSelect", ()).await?;
        if let Some(open) = &mut open {
            open.id = format!(
                "sp_{}",
                self.context.with_handles(|it| it.issue_for("select", open.node)).number
            );
        }
        Ok(open)
    }

    /// With no indices, it closes the list.
    pub async fn answer_select(&self, id: &str, indices: Option<&[u32]>) -> Result<Outcome> {
        let hint = "click the select, and take the id from the select_open event";
        let unknown =
            || Error::Unknown { what: "open list", id: id.chars().take(100).collect(), hint };
        let open = self.open_select().await?.filter(|it| it.id == id).ok_or_else(unknown)?;
        let world = self.world_holding(open.node, id)?;
        let select = Element { world, id: open.node, label: "the list".into(), point: None };
        self.act_in_probe(&select, "answerSelect", (open.node, indices)).await
    }

    /// A click on a drawn option would hit whatever lies beneath it.
    pub(super) async fn require_no_open_select(&self, target: &str) -> Result<()> {
        let Some(open) = self.open_select().await? else { return Ok(()) };
        let why = format!(
            "cannot be clicked while a select's list is open; call browser_select_picker with popup_id {}, or press Escape",
            open.id
        );
        Err(Error::NotInteractable { target: target.to_owned(), why })
    }
}
