//! Renders a page as OwlMark, and says honestly how complete that is.

use owlmark::{Item, Listed, Options, Show, Snapshot};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Page,
    ready::{READY_CAP, Readiness},
    sight::{Scope, Sight},
};
use crate::{Error, Result, Selector};

/// Items past which rendering would hold up other calls on its thread.
const LARGE: usize = 5000;
const RETRY_AFTER_MS: u64 = 500;
/// What a region costs at `normal` detail, unless the caller sets a budget.
const REGION_TOKENS: usize = 2000;

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Detail {
    Min,
    #[default]
    Normal,
    Full,
    Outline,
}

/// What to show of a page.
#[derive(Clone, Debug, Default)]
pub struct Look {
    pub detail: Detail,
    /// A landmark's name, a handle or any other selector.
    pub region: Option<Selector>,
    pub find: Option<String>,
    pub max_tokens: Option<usize>,
    pub delta: bool,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct Observation {
    /// The page as OwlMark.
    pub render: String,
    /// Each handle in `render`, with its role and name.
    #[schema(value_type = Vec<Object>)]
    pub handles: Vec<Listed>,
    pub metadata: Metadata,
    pub token_estimate: usize,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct Metadata {
    /// `ready`, `pending` or `incomplete`.
    pub status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub retry_after_ms: Option<u64>,
    /// What is on the page but not in the text.
    pub dropped_surfaces: Vec<String>,
    pub url: String,
    pub title: String,
    /// It changes when the tab goes to another document.
    pub document: u64,
}

impl Page {
    pub async fn observe(&self, look: &Look) -> Result<Observation> {
        let scope = look.region.is_none().then(|| Scope::of(look));
        let mut attempts = 0;
        let (mut sight, readiness, mut reason) = loop {
            attempts += 1;
            let mut readiness = match self.ready_to_see(&self.tab, READY_CAP, scope.as_ref()).await
            {
                Err(Error::DialogOpen(dialog)) => {
                    break (Sight::default(), Readiness::default(), Some(dialog));
                }
                readiness => readiness?,
            };
            match self.unless_leaving(&self.tab, self.see(look, readiness.last.take())).await {
                Ok(sight) => break (sight, readiness, None),
                Err(Error::DocumentGone) if readiness.busy || attempts == 3 => {
                    break (Sight::default(), Readiness::still_loading(), None);
                }
                Err(Error::DocumentGone | Error::DialogOpen(_)) if attempts < 3 => {}
                Err(error) => return Err(error),
            }
        };
        let main = self.frame(&self.tab)?;
        reason = reason
            .map(|dialog| format!("the page is waiting on {dialog}; call browser_handle_dialog"));
        let failure = main.failure.filter(|_| main.shows_error);
        reason = reason.or(failure.map(|why| format!("the page failed to load: {why}")));
        reason = reason.or(readiness.gap.as_deref().map(|gap| explain(gap).to_owned()));
        sight.items.extend(reason.clone().map(Item::Note));
        let metadata = Metadata {
            status: if readiness.busy {
                "pending"
            } else if reason.is_some() {
                "incomplete"
            } else {
                "ready"
            },
            reason,
            retry_after_ms: readiness.busy.then_some(RETRY_AFTER_MS),
            dropped_surfaces: sight.dropped().into_iter().chain(readiness.gap).collect(),
            url: main.url.clone(),
            title: sight.title.clone(),
            document: main.committed_at,
        };
        let snapshot = Snapshot {
            title: sight.title,
            url: main.url,
            screen: sight.screen,
            items: sight.items,
        };
        self.render(&snapshot, look, metadata)
    }

    fn render(&self, snapshot: &Snapshot, look: &Look, metadata: Metadata) -> Result<Observation> {
        let is_text = matches!(look.region, Some(Selector::Handle(handle)) if handle.kind == 'M');
        let in_region = look.region.is_some() && !is_text;
        let show = match (&look.find, look.detail) {
            (Some(words), _) => Show::Matches(words.clone()),
            (_, Detail::Min) => Show::Controls,
            (_, Detail::Outline) => Show::Outline,
            (_, Detail::Full) if look.region.is_none() => Show::Folded,
            (_, Detail::Normal) if in_region => Show::Brief,
            _ => Show::Everything,
        };
        let usual_budget = (in_region && look.detail != Detail::Full).then_some(REGION_TOKENS);
        let options = Options { show, max_tokens: look.max_tokens.or(usual_budget) };
        let render =
            || self.context.with_handles(|handles| owlmark::render(snapshot, &options, handles));
        let view = if snapshot.items.len() > LARGE {
            tokio::task::block_in_place(render)
        } else {
            render()
        };
        let asked = format!("{options:?} {:?}", look.region);
        let previous =
            self.update(|tab| tab.last_view.replace((asked.clone(), view.text.clone())))?;
        let previous = previous.filter(|(earlier, _)| look.delta && *earlier == asked);
        let (render, token_estimate, mut handles) =
            match previous.and_then(|(_, text)| owlmark::delta(&text, &view.text)) {
                Some(delta) => (delta.clone(), owlmark::count_tokens(&delta), view.handles),
                None => (view.text, view.tokens, view.handles),
            };
        if render.starts_with("@delta") {
            let printed =
                render.split("[#").skip(1).filter_map(|rest| rest.split([']', ' ']).next());
            let printed: std::collections::HashSet<&str> = printed.collect();
            handles.retain(|it| printed.contains(it.handle.as_str()));
        }
        Ok(Observation { render, handles, metadata, token_estimate })
    }
}

fn explain(gap: &str) -> &'static str {
    match gap {
        "first_tree_timeout" => "the page is still loading",
        "shell_unhydrated" => "the page's scripts have drawn nothing",
        "main_content_unrendered" => "the page's main area is empty",
        _ => "the page shows a loading indicator",
    }
}
