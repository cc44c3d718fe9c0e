//! Gathers what the probe sees in each frame into one snapshot.

use std::time::Duration;

use futures_util::future::{BoxFuture, FutureExt, join_all};
use owlet_cdp::protocol::performance::GetMetricsParams;
use owlmark::{Group, Item, NodeId, Span, Target};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::time::timeout;

use super::{Detail, Look, Page};
use crate::{Result, Selector, context::World};

const FRAME_CAP: Duration = Duration::from_secs(2);
const WHOLE_SCREEN: [f64; 4] = [0.0, 0.0, 1e9, 1e9];
const DEEPEST_FRAME: usize = 10;
const LANDMARKS: [&str; 9] =
    ["main", "nav", "header", "footer", "sidebar", "article", "form", "search", "dialog"];

#[derive(Clone, Default, Serialize)]
pub(super) struct Scope {
    /// The part of the frame to read; all of it if absent.
    pub screen: Option<[f64; 4]>,
    pub spans: Option<Vec<Span>>,
    /// If given, the probe may answer from its last look (see `memo.js`).
    #[serde(skip)]
    pub passes: Option<Passes>,
}

impl Scope {
    pub fn of(look: &Look) -> Self {
        let is_screen = look.find.is_none() && matches!(look.detail, Detail::Min | Detail::Normal);
        Self { screen: is_screen.then_some(WHOLE_SCREEN), ..Self::default() }
    }
}

/// The probe's last look, which still holds if the page has had no pass since.
#[derive(Deserialize)]
pub(super) struct Remembered {
    passes: Passes,
    sight: Sight,
}

/// How often Chromium has computed the page's style and layout.
#[derive(Clone, Copy, Deserialize, PartialEq, Serialize)]
pub(super) struct Passes {
    style: f64,
    layout: f64,
}

/// What the probe saw of one frame, or of several put together.
#[derive(Default, Deserialize)]
pub(super) struct Sight {
    pub title: String,
    pub screen: Option<(u32, u32)>,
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

    pub fn dropped(&self) -> Vec<String> {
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
    pub(super) async fn see(&self, look: &Look, last: Option<Remembered>) -> Result<Sight> {
        // Nothing has waited for a frozen page, so its style may be out of date.
        if self.is_frozen() {
            self.flush(&self.world_now(&self.tab).await?).await?;
        }
        self.see_flushed(look, last).await
    }

    pub(super) async fn see_whole(&self, region: Option<&Selector>) -> Result<Sight> {
        self.flush(&self.main_world().await?).await?;
        let look = Look { detail: Detail::Full, region: region.cloned(), ..Look::default() };
        self.see_flushed(&look, None).await
    }

    async fn flush(&self, world: &World) -> Result<()> {
        self.ask(world, "the page", "flush", ()).await
    }

    async fn see_flushed(&self, look: &Look, last: Option<Remembered>) -> Result<Sight> {
        let scope = Scope { passes: self.passes().await?, ..Scope::of(look) };
        if let Some(region) = &look.region {
            return self.see_region(region, scope.passes).await;
        }
        let world = self.world_now(&self.tab).await?;
        match last.filter(|last| Some(last.passes) == scope.passes) {
            Some(last) => Ok(self.with_children(last.sight, &world, &scope, 0).await),
            None => self.see_frame(world, "the page", scope, 0).await,
        }
    }

    async fn passes(&self) -> Result<Option<Passes>> {
        let metrics = self.send(GetMetricsParams::default()).await?.metrics;
        let count = |name: &str| metrics.iter().find(|it| it.name == name).map(|it| it.value);
        let counts = count("RecalcStyleCount").zip(count("LayoutCount"));
        Ok(counts.map(|(style, layout)| Passes { style, layout }))
    }

    async fn see_region(&self, region: &Selector, passes: Option<Passes>) -> Result<Sight> {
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
            let passes = passes.filter(|_| world.frame == self.tab);
            let scope = Scope { screen: None, spans: Some(spans.to_vec()), passes };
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

    /// A frame, and all the frames in it.
    fn see_frame<'a>(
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
            Ok(self.with_children(sight, &world, &scope, depth).await)
        }
        .boxed()
    }

    /// Puts each child frame's items in its place.
    async fn with_children(
        &self,
        mut sight: Sight,
        world: &World,
        scope: &Scope,
        depth: usize,
    ) -> Sight {
        let items = std::mem::take(&mut sight.items);
        let children = items.iter().filter_map(|item| match item {
            Item::Frame { id, view, .. } => {
                Some(self.see_child(world, *id, scope.screen.map(|_| *view), depth))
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
        sight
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
