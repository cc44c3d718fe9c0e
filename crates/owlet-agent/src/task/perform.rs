//! Carries out one action, by calling the tool for it.

use owlet_tools::prelude::*;

use super::{Halt, Task};
use crate::{action::Action, risk::Assessment, secrets::Secret, view::View};

const LONGEST_WAIT_MS: f64 = 30_000.0;

/// What an action came to.
pub(super) struct Performed {
    pub summary: String,
    pub had_effect: bool,
    pub read: Option<View>,
}

impl Task<'_> {
    pub(super) fn secret(&self, id: &str) -> Result<&Secret, Halt> {
        let unknown =
            || Halt::Mistake(format!("there is no supplied value {}", owlmark::quote(id)));
        self.brief.secrets.iter().find(|it| it.id == id).ok_or_else(unknown)
    }

    pub(super) async fn perform(
        &self,
        action: &Action,
        assessed: &Assessment,
    ) -> Result<Performed, Halt> {
        let (selector, budget) = (action.selector(), self.page_tokens);
        let target = &assessed.resolved;
        let (tool, given) = match action {
            Action::Click { .. } => ("browser_click", json!({ "selector": target })),
            Action::Type { text, value_id, clear_first, .. } => {
                let text = match value_id {
                    Some(id) => self.release(id, assessed)?,
                    None => text,
                };
                match clear_first {
                    true => (
                        "browser_fill_form",
                        json!({ "fields": [{ "selector": target, "value": text }] }),
                    ),
                    false => ("browser_type", json!({ "selector": target, "text": text })),
                }
            }
            Action::Select { value, .. } => {
                ("browser_pick", json!({ "selector": target, "value": value }))
            }
            Action::Press { key, .. } => {
                self.guard_secrets_from(key, target)?;
                if selector.is_some() {
                    self.step("browser_focus", json!({ "selector": target })).await?;
                    self.require_focus_on(target).await?;
                }
                ("browser_press_key", json!({ "key": key }))
            }
            Action::Navigate { .. } => ("browser_navigate", json!({ "url": target })),
            Action::Back => ("browser_go_back", json!({})),
            Action::Scroll { delta_y, .. } => {
                ("browser_scroll_by", json!({ "y": delta_y, "selector": selector }))
            }
            Action::Focus { .. } => ("browser_focus", json!({ "selector": selector })),
            Action::Expand { .. } => {
                ("browser_expand", json!({ "selector": selector, "max_tokens": budget }))
            }
            Action::Find { text } => {
                ("browser_observe", json!({ "find": text, "max_tokens": budget }))
            }
            Action::Extract { .. } => ("browser_extract_text", json!({ "selector": selector })),
            Action::Dialog { accept, text } => {
                let open =
                    self.dialog().ok_or_else(|| Halt::Mistake("no dialog is open".into()))?;
                (
                    "browser_handle_dialog",
                    json!({ "dialog_id": open.id, "accept": accept, "response_text": text }),
                )
            }
            Action::Wait { ms } => {
                // Here and not in the context's queue, which others may want meanwhile.
                self.unless_stopped(tokio::time::sleep(Duration::from_millis(
                    ms.clamp(0.0, LONGEST_WAIT_MS) as u64,
                )))
                .await?;
                return Ok(Performed { summary: "waited".into(), had_effect: true, read: None });
            }
            Action::Done { .. } | Action::GiveUp { .. } => return Err(ToolError::Bug.into()),
        };
        let mut result = self.step(tool, given).await;
        if let Action::Type { value_id: Some(id), .. } = action {
            // Both say what the field made of it.
            result.iter_mut().for_each(|it| it["notes"] = Value::Null);
            if matches!(&result, Err(Halt::Mistake(why)) if why.contains('"')) {
                return Err(Halt::Mistake(format!("the field did not take the value {id}")));
            }
        }
        let result = result?;
        match action {
            Action::Expand { .. } | Action::Find { .. } => Ok(read(View::read(&result))),
            Action::Extract { .. } => {
                let text = plain_text(&result);
                Ok(read(View {
                    text: crate::passages::narrowed(
                        &self.vault.mask(&text),
                        &self.brief.goal,
                        budget,
                    ),
                    ..View::default()
                }))
            }
            _ => acted(&result),
        }
    }

    /// A secret's text, if it may go into this field.
    fn release(&self, id: &str, field: &Assessment) -> Result<&String, Halt> {
        let secret = self.secret(id)?;
        if !secret.may_go_to(&field.origin, &self.sites) {
            let why = format!(
                "the value {id} may not be typed on {}; to allow that, name the site in the goal or in the value's domains",
                field.origin
            );
            return Err(Halt::Mistake(why));
        }
        self.vault.note_typed(&field.resolved, id);
        Ok(&secret.text)
    }

    /// The clipboard would carry a secret to any site, and an edit would change it past masking.
    fn guard_secrets_from(&self, key: &str, target: &str) -> Result<(), Halt> {
        let chord = owlet_browser::Chord::parse(key).map_err(ToolError::from)?;
        let (name, is_shortcut) = (chord.key(), chord.is_shortcut());
        let uses_clipboard = name == "Insert"
            || name == "Delete"
            || (is_shortcut && ["c", "x", "v"].contains(&name.to_lowercase().as_str()));
        let edits = name == "Backspace" || (name.chars().count() == 1 && !is_shortcut);
        if (uses_clipboard && self.vault.was_typed(None))
            || (edits && self.vault.was_typed(Some(target)))
        {
            return Err(Halt::Mistake("that key cannot be used once a supplied value has been typed; use type with clearFirst".into()));
        }
        Ok(())
    }

    /// A page may pass the focus on, and the key would then go to something that was not judged.
    async fn require_focus_on(&self, handle: &str) -> Result<(), Halt> {
        let focused = self.assess(&Action::Press { key: "Tab".into(), selector: None }).await?;
        if focused.resolved == handle {
            Ok(())
        } else {
            Err(Halt::Mistake(format!("the focus went to {} instead", focused.target)))
        }
    }
}

fn read(view: View) -> Performed {
    Performed { summary: "read it".into(), had_effect: true, read: Some(view) }
}

fn acted(result: &Value) -> Result<Performed, Halt> {
    if result["form_invalid"] == true {
        return Err(Halt::Mistake(format!("the form was not sent: {}", result["messages"])));
    }
    if let Some(status @ 400..) = result["http_status"].as_u64() {
        return Err(Halt::Mistake(format!("the site answered {status}")));
    }
    let effect = result["effect"].as_str().unwrap_or("navigated");
    let facts = [
        ("messages", &result["messages"]),
        ("notes", &result["notes"]),
        ("dialog", &result["dialog"]["message"]),
        ("downloaded", &result["download"]["filename"]),
        ("refused", &result["refused"]),
    ];
    let facts =
        facts.into_iter().filter(|it| !it.1.is_null()).map(|(name, it)| format!(", {name} {it}"));
    let summary = format!("{effect}{}", facts.collect::<String>());
    Ok(Performed { had_effect: summary != "no-effect", summary, read: None })
}
