//! Looks at a page, through its frames, and renders what it saw as OwlMark.

use std::time::Duration;

use futures_util::future::{BoxFuture, FutureExt, join_all};
use owlet_cdp::protocol::performance::GetMetricsParams;
use owlmark::{Group, Item, Listed, NodeId, Options, Show, Snapshot, Span, Target};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::time::timeout;
use utoipa::ToSchema;

use super::{Page, ready::Readiness};
use crate::{Error, Result, Selector, context::World};

const FRAME_CAP: Duration = Duration::from_secs(2);
const WHOLE_SCREEN: [f64; 4] = [0.0, 0.0, 1e9, 1e9];
const DEEPEST_FRAME: usize = 10;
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
}

#[derive(Clone, Default, Serialize)]
pub(super) struct Scope {
    /// The part of the frame to read; all of it if absent.
    pub screen: Option<[f64; 4]>,
    pub spans: Option<Vec<Span>>,
    /// If given, the probe may answer from its last look (see `memo.js`).
    #[serde(skip)]
    pub passes: Option<String>,
}

/// What the probe saw of one frame, or of several put together.
#[derive(Default, Deserialize)]
pub(super) struct Sight {
    title: String,
    screen: Option<(u32, u32)>,
    pub items: Vec<Item>,
    surfaces: Vec<Surfaces>,
    sealed: usize,
    #[serde(skip)]
    unread_frames: usize,
}

#[derive(Default, Deserialize)]
struct Surfaces {
    canvas: usize,
    webgl: usize,
    images: usize,
    plugins: usize,
    covered: bool,
}

impl Sight {
    fn absorb(&mut self, other: Self) {
        self.items.extend(other.items);
        self.surfaces.extend(other.surfaces);
        self.unread_frames += other.unread_frames;
    }

    fn dropped(&self) -> Vec<String> {
        let sum = |count: fn(&Surfaces) -> usize| self.surfaces.iter().map(count).sum::<usize>();
        let images = sum(|it| it.images);
        let kinds = [
            (sum(|it| it.canvas), "canvas".to_owned()),
            (sum(|it| it.webgl), "webgl".to_owned()),
            (images, format!("image:{images}")),
            (sum(|it| it.plugins), "media".to_owned()),
            (sum(|it| it.covered.into()), "behind_modal".to_owned()),
            (self.unread_frames, format!("frame:{}", self.unread_frames)),
        ];
        kinds.into_iter().filter(|(count, _)| *count > 0).map(|(_, kind)| kind).collect()
    }
}

impl Page {
    pub async fn observe(&self, look: &Look) -> Result<Observation> {
        let mut attempts = 0;
        let (mut sight, readiness, mut reason) = loop {
            attempts += 1;
            let readiness = match self.ready().await {
                Err(Error::DialogOpen(dialog)) => {
                    break (Sight::default(), Readiness::default(), Some(dialog));
                }
                readiness => readiness?,
            };
            match self.unless_leaving(&self.tab, self.see(look)).await {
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
        let view =
            self.context.with_handles(|handles| owlmark::render(snapshot, &options, handles));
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
            handles.retain(|it| {
                [']', ' '].iter().any(|end| render.contains(&format!("[#{}{end}", it.handle)))
            });
        }
        Ok(Observation { render, handles, metadata, token_estimate })
    }

    async fn see(&self, look: &Look) -> Result<Sight> {
        if let Some(region) = &look.region {
            return self.see_region(region).await;
        }
        let is_screen = look.find.is_none() && matches!(look.detail, Detail::Min | Detail::Normal);
        let passes = if is_screen { Some(self.rendering_passes().await?) } else { None };
        let scope = Scope { screen: is_screen.then_some(WHOLE_SCREEN), spans: None, passes };
        self.see_frame(self.world_now(&self.tab).await?, "the page", scope, 0).await
    }

    /// How often Chromium has computed the page's style and layout.
    async fn rendering_passes(&self) -> Result<String> {
        let metrics = self.send(GetMetricsParams::default()).await?.metrics.into_iter();
        let counts =
            metrics.filter(|it| matches!(it.name.as_str(), "RecalcStyleCount" | "LayoutCount"));
        Ok(counts.map(|it| format!("{} ", it.value)).collect())
    }

    pub(super) async fn see_whole(&self, region: Option<&Selector>) -> Result<Sight> {
        self.main_world().await?;
        self.see(&Look { detail: Detail::Full, region: region.cloned(), ..Look::default() }).await
    }

    pub(super) async fn see_region(&self, region: &Selector) -> Result<Sight> {
        let label = region.to_string();
        let spans: Vec<Span> = match region {
            Selector::Handle(_) | Selector::Number(_)
                if let Target::Region(spans) = self.target_of(region)? =>
            {
                spans
            }
            Selector::Query(name) if LANDMARKS.contains(&name.as_str()) => {
                self.ask(&self.current_world().await?, &label, "landmarkSpans", [name]).await?
            }
            _ => {
                let element = self.element(region).await?;
                self.ask_about::<()>(&element, "check", [element.id]).await?;
                vec![Span(element.id, element.id)]
            }
        };
        let mut sight = Sight::default();
        for spans in spans.chunk_by(|a, b| a.0.document() == b.0.document()) {
            let world = self.world_holding(spans[0].0, &label)?;
            let scope = Scope { spans: Some(spans.to_vec()), ..Scope::default() };
            let part = self.see_frame(world, &label, scope, 0).await?;
            if sight.title.is_empty() {
                sight.title.clone_from(&part.title);
            }
            sight.absorb(part);
        }
        Ok(sight)
    }

    /// Looks at a document that has not been looked at, which uncovers closed shadow roots that
    /// were written in its HTML. Says whether it did.
    pub(super) async fn find_closed_roots(&self, world: &World) -> Result<bool> {
        if self.frame(&world.frame)?.was_seen {
            return Ok(false);
        }
        let screen = Scope { screen: Some(WHOLE_SCREEN), ..Scope::default() };
        self.see_frame(world.clone(), "the page", screen, DEEPEST_FRAME).await.map(|_| true)
    }

    /// One frame's items, with each child frame's in its place.
    pub(super) fn see_frame<'a>(
        &'a self,
        world: World,
        label: &'a str,
        scope: Scope,
        depth: usize,
    ) -> BoxFuture<'a, Result<Sight>> {
        async move {
            let mut sight: Sight =
                self.ask(&world, label, "snapshot", (&scope, &scope.passes)).await?;
            for _ in 0..DEEPEST_FRAME {
                if sight.sealed == 0 || !self.unless_stuck(unseal(&world)).await? {
                    break;
                }
                sight = self.ask(&world, label, "snapshot", (&scope, &scope.passes)).await?;
            }
            self.update(|tab| tab.frame_mut(&world.frame).map(|frame| frame.was_seen = true))?;
            let items = std::mem::take(&mut sight.items);
            let children = items.iter().filter_map(|item| match item {
                Item::Frame { id, view, .. } => {
                    Some(self.see_child(&world, *id, scope.screen.map(|_| *view), depth))
                }
                _ => None,
            });
            let mut children = join_all(children).await.into_iter();
            for item in items {
                let Item::Frame { name, .. } = item else {
                    sight.items.push(item);
                    continue;
                };
                sight.items.push(Item::Open(Group::Landmark { role: "frame".to_owned(), name }));
                sight.absorb(children.next().flatten().unwrap_or_else(|| Sight {
                    items: vec![Item::Note("this frame has not loaded".to_owned())],
                    unread_frames: 1,
                    ..Sight::default()
                }));
                sight.items.push(Item::Close);
            }
            Ok(sight)
        }
        .boxed()
    }

    async fn see_child(
        &self,
        parent: &World,
        owner: NodeId,
        screen: Option<[f64; 4]>,
        depth: usize,
    ) -> Option<Sight> {
        let seen = async {
            let id = self.child_frame(parent, owner).await.filter(|_| depth < DEEPEST_FRAME)?;
            let frame = self.frame(&id).ok()?;
            if !frame.started_up || frame.navigation.is_some() {
                self.frame_ready(&id, FRAME_CAP).await.ok()?;
            }
            let frame =
                self.frame(&id).ok().filter(|it| !it.shows_error && it.navigation.is_none())?;
            self.see_frame(frame.probe?, "a frame", Scope { screen, ..Scope::default() }, depth + 1)
                .await
                .ok()
        };
        timeout(FRAME_CAP * 2, seen).await.ok().flatten()
    }
}

const LANDMARKS: [&str; 9] =
    ["main", "nav", "header", "footer", "sidebar", "article", "form", "search", "dialog"];

fn explain(gap: &str) -> &'static str {
    match gap {
        "first_tree_timeout" => "the page is still loading",
        "shell_unhydrated" => "the page's scripts have drawn nothing",
        "main_content_unrendered" => "the page's main area is empty",
        _ => "the page shows a loading indicator",
    }
}

/// Hands the probe the closed shadow roots of the elements that it suspects; true if there were any.
async fn unseal(world: &World) -> Result<bool> {
    let nodes = json!({ "includeShadowTree": "all", "maxNodeDepth": 0 });
    let deep = json!({ "serializationOptions": { "serialization": "deep", "maxDepth": 1, "additionalParameters": nodes } });
    let hosts = world.call("() => owlet.takeSealed()", json!([]), deep).await?;
    let hosts = hosts["deepSerializedValue"]["value"].as_array().into_iter().flatten();
    let roots = hosts
        .map(|host| &host["value"]["shadowRoot"]["value"])
        .filter(|root| root["mode"] == "closed");
    let roots: Vec<&Value> = roots.collect();
    for root in &roots {
        let root = world.reference(&root["backendNodeId"]).await?;
        world.call("(root) => owlet.adoptShadow(root)", json!([root]), json!({})).await?;
    }
    Ok(!roots.is_empty())
}
