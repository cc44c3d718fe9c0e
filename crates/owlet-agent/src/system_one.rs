//! A page as a closed set of complete calls, for a model that can only choose.

use std::{
    collections::HashMap,
    sync::atomic::{AtomicBool, Ordering},
};

use owlet_tools::{Entry, Kind, Owned, now_ms, prelude::*};

use crate::{action::ONE_SCREEN, secrets::Secret, view::View};

pub const MOST_CANDIDATES: usize = 254;

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Verb {
    Click,
    Type,
    Select,
    Scroll,
}

#[derive(Clone, Serialize, ToSchema)]
pub struct Candidate {
    pub id: String,
    pub description: String,
    pub action: Verb,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub handle: Option<String>,
    #[serde(skip)]
    pub tool: &'static str,
    /// The option, or the supplied value's id.
    #[serde(skip)]
    pub argument: Option<String>,
}

pub struct Snapshot {
    pub context_id: String,
    pub url: String,
    pub candidates: Vec<Candidate>,
    pub secrets: Vec<Secret>,
    pub expires_ms: u64,
    is_used: AtomicBool,
}

pub struct Snapshots {
    pub life: Duration,
    all: Owned<Snapshot>,
}

impl Snapshots {
    pub fn new(life: Duration) -> Self {
        Self {
            life,
            all: Owned::new(
                Kind { name: "snapshot", prefix: "snap", most: 1000, gives_way: true },
                Some(life),
            ),
        }
    }

    pub fn of(call: &Call) -> Result<Arc<Self>> {
        call.service.attached.get().ok_or(ToolError::Bug)
    }

    pub fn keep(
        &self,
        call: &Call,
        candidates: Vec<Candidate>,
        secrets: Vec<Secret>,
    ) -> Result<Arc<Entry<Snapshot>>> {
        let url = call.lease()?.context.url();
        let context_id = call.lease()?.id.clone();
        let expires_ms = now_ms() + self.life.as_millis() as u64;
        self.all.insert(
            &call.caller,
            Snapshot { context_id, url, candidates, secrets, expires_ms, is_used: false.into() },
        )
    }

    /// None if it has been used, has expired, or never was.
    pub fn live(&self, call: &Call, id: &str) -> Option<Arc<Entry<Snapshot>>> {
        self.all.get(&call.caller, id).ok().filter(|it| now_ms() < it.value.expires_ms)
    }

    /// True for only one of the calls that race for it.
    pub fn use_up(&self, snapshot: &Entry<Snapshot>) -> bool {
        self.all.remove(snapshot);
        !snapshot.value.is_used.swap(true, Ordering::SeqCst)
    }
}

/// In the page's order, and without ids.
pub fn candidates(view: &View, secrets: &[Secret]) -> Vec<Candidate> {
    let (lines, mut all, mut namesakes) = (view.plain_lines(), Vec::new(), HashMap::new());
    view.controls.iter().for_each(|it| *namesakes.entry(it.describe()).or_insert(0) += 1);
    let mut offer =
        |action, tool, description, handle: Option<&String>, argument: Option<&String>| {
            all.push(Candidate {
                id: String::new(),
                description,
                action,
                handle: handle.cloned(),
                tool,
                argument: argument.cloned(),
            });
        };
    for control in view.controls.iter().filter(|it| !it.is("disabled") && it.role != "pane") {
        let (handle, mut named) = (Some(&control.handle), control.describe());
        if namesakes[&named] > 1 {
            // Its own line tells it from the others, or else the one above does.
            let near = (control.line.saturating_sub(1)..=control.line)
                .rev()
                .filter_map(|it| lines.get(it));
            let line = near
                .map(|it| it.replace(&format!("- {named}"), ""))
                .find(|it| it.contains(char::is_alphanumeric));
            named += &format!(" at {}", owlmark::quote(line.unwrap_or_default().trim()));
        }
        let options = control.options();
        if control.takes_text() {
            for Secret { id, description, .. } in secrets {
                let text = format!(
                    "Fill {named} with supplied value \"{id}\": {}",
                    description.as_deref().unwrap_or_default()
                );
                offer(Verb::Type, "browser_fill_form", text, handle, Some(id));
            }
        } else if options.is_empty() {
            let state = if control.is("checked") { " (now checked)" } else { "" };
            offer(Verb::Click, "browser_click", format!("Click {named}{state}"), handle, None);
        }
        for option in &options {
            offer(
                Verb::Select,
                "browser_pick",
                format!("Choose {} in {named}", owlmark::quote(option)),
                handle,
                Some(option),
            );
        }
    }
    offer(Verb::Scroll, "browser_scroll_by", "Scroll down by a screen".into(), None, None);
    offer(
        Verb::Scroll,
        "browser_scroll_to_bottom",
        "Scroll to the bottom of the page".into(),
        None,
        None,
    );
    offer(
        Verb::Scroll,
        "browser_scroll_to_top",
        "Scroll to the top of the page".into(),
        None,
        None,
    );
    all
}

impl Snapshot {
    pub fn candidate(&self, id: &str) -> Option<&Candidate> {
        self.candidates.iter().find(|it| it.id == id)
    }

    /// Fails if the field is in a frame of a site that the value is not for.
    pub async fn check_site(&self, call: &Call, field: &str, value_id: &str) -> Result<()> {
        let asked = json!({ "context_id": self.context_id, "action": { "type": "type", "selector": field } });
        let assessed = call.step("browser_assess_risk", asked).await.outcome?;
        let origin = assessed["origin"].as_str().unwrap_or_default();
        let page = Vec::from_iter(self.url.parse::<url::Url>());
        let is_siteless = origin == "null" && page.iter().all(|it| !it.has_host());
        if is_siteless
            || self.secrets.iter().any(|it| it.id == value_id && it.may_go_to(origin, &page))
        {
            return Ok(());
        }
        Err(ToolError::Failed(format!(
            "the field is in a frame of {origin}; to allow that, add its host to the value's domains"
        )))
    }

    /// The parameters of a candidate's tool.
    pub fn binding(&self, Candidate { action, handle, argument, tool, .. }: &Candidate) -> Value {
        let mut given = match action {
            Verb::Click => json!({ "selector": handle }),
            Verb::Select => json!({ "selector": handle, "value": argument }),
            Verb::Scroll => json!({ "y": (*tool == "browser_scroll_by").then_some(ONE_SCREEN) }),
            Verb::Type => {
                let text = self
                    .secrets
                    .iter()
                    .find(|it| Some(&it.id) == argument.as_ref())
                    .map(|it| &it.text);
                json!({ "fields": [{ "selector": handle, "value": text }] })
            }
        };
        given["context_id"] = self.context_id.as_str().into();
        given
    }
}
