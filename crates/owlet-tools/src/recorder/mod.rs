//! Writes a context's actions to the history, without its secrets and off the call's path.

mod secrets;

use futures_util::future::{BoxFuture, FutureExt, Shared, ready};
use owlet_browser::Area;
use owlet_store::history::{Action, History, Run, Session, Shot};
use parking_lot::Mutex;
use tokio::time::timeout;

use self::secrets::{HIDDEN, Secrets};
use crate::{Caller, dispatch::Framing, each_text, now_ms, prelude::*, registry::Scope};

/// These are kept elsewhere, or are large.
const NOT_IN_RESULT: [&str; 3] = ["screenshot", "events", "observation"];
const PICTURE_PATIENCE: Duration = Duration::from_secs(2);

type Taken = Shared<BoxFuture<'static, Option<Arc<Shot>>>>;

pub struct Recorder {
    history: History,
    session: String,
    context: Arc<Context>,
    last_picture: Mutex<Option<Taken>>,
}

impl Recorder {
    pub(crate) fn new(
        history: History,
        id: &str,
        owner: &Caller,
        context: &Arc<Context>,
        browser_version: String,
    ) -> Self {
        let (tenant, is_stepped) = (owner.tenant().map(str::to_owned), context.is_stepped());
        history.begin_session(Session { id: id.to_owned(), tenant, is_stepped, browser_version });
        Self {
            history,
            session: id.to_owned(),
            context: context.clone(),
            last_picture: Mutex::default(),
        }
    }

    pub(crate) fn end(&self) {
        self.history.end_session(self.session.clone());
    }

    /// Only now is it known which of a task's words were a password.
    pub fn add_run(&self, mut run: Run) {
        if run.stop_reason != "done" {
            // It may have stopped before it typed one.
            (run.goal, run.steps) = (HIDDEN.to_owned(), Vec::new());
        }
        let secrets = Secrets(self.context.secrets());
        self.history.add_run(move || {
            for text in [&mut run.goal, &mut run.system_prompt] {
                *text = secrets.hide(text);
            }
            for step in &mut run.steps {
                let mut reply: Value = step.reply.parse().unwrap_or_default();
                secrets.hide_typed(&mut reply, false);
                each_text(&mut reply, &|text| secrets.hide(text));
                (step.prompt, step.reply) = (secrets.hide(&step.prompt), reply.to_string());
            }
            run
        });
    }

    /// The time that a person had control. What they did is not kept.
    pub(crate) fn takeover(&self) -> PendingAction<'_> {
        self.pending("takeover", json!({}), false)
    }

    fn pending(&self, kind: &'static str, given: Value, keeps_result: bool) -> PendingAction<'_> {
        PendingAction {
            recorder: self,
            kind,
            began_ms: now_ms(),
            given: Some(given),
            keeps_result,
            call: None,
        }
    }

    fn take_picture(&self) -> Taken {
        let context = self.context.clone();
        let taken = async move {
            let page = context.active_page()?;
            let data = page.capture(&Area::Viewport, Framing::default().picture).await.ok()?;
            (!context.shows_secret()).then(|| Shot::new(data))
        };
        timeout(PICTURE_PATIENCE, taken).map(|it| it.ok().flatten()).boxed().shared()
    }

    /// The pictures from before and after an action, given the one that its reply has.
    fn pictures(&self, in_reply: Option<&str>) -> (Option<Taken>, Taken) {
        let mut last = self.last_picture.lock();
        let earlier = last.as_ref().and_then(|it| it.peek().cloned().flatten());
        let after = match in_reply {
            _ if self.context.shows_secret() => ready(None).boxed().shared(),
            Some(data) => {
                ready(earlier.filter(|it| it.is(data)).or_else(|| Some(Shot::new(data.to_owned()))))
                    .boxed()
                    .shared()
            }
            None => self.take_picture(),
        };
        (last.replace(after.clone()), after)
    }
}

/// An action under way. If it is dropped, it is recorded as cancelled.
pub(crate) struct PendingAction<'a> {
    recorder: &'a Recorder,
    kind: &'static str,
    began_ms: u64,
    /// Taken when it is written.
    given: Option<Value>,
    keeps_result: bool,
    call: Option<&'a Call>,
}

impl<'a> PendingAction<'a> {
    pub async fn begin(
        call: &'a Call,
        scope: Scope,
        pace: Pace,
        given: Option<Value>,
    ) -> Option<Self> {
        let recorder = call.lease.get()?.recorder.as_ref()?;
        let is_script = scope == Scope::Page
            && given
                .as_ref()
                .is_some_and(|it| ["expression", "script"].iter().any(|key| it.get(key).is_some()));
        let given = given.filter(|_| pace == Pace::Turn || is_script)?;
        let first = recorder.last_picture.lock().is_none().then(|| recorder.take_picture());
        if let Some(first) = first {
            *recorder.last_picture.lock() = Some(first.clone());
            first.await;
        }
        let mut action =
            recorder.pending(call.spec.name.trim_start_matches("browser_"), given, !is_script);
        action.call = Some(call);
        Some(action)
    }

    pub async fn end(mut self, outcome: &Result<Value>) {
        let context = &self.recorder.context;
        if let Some(page) = context.active_page().filter(|_| !context.secrets().is_empty()) {
            let _ = timeout(PICTURE_PATIENCE, page.note_unmasking()).await;
        }
        match outcome {
            Ok(result) => self.write("ok", self.keeps_result.then_some(result), None),
            Err(error) => self.write(error.classify().1, None, Some(error.to_string())),
        }
    }

    fn write(&mut self, status: &'static str, result: Option<&Value>, error: Option<String>) {
        let Some(mut params) = self.given.take() else { return };
        let Recorder { history, session, context, .. } = self.recorder;
        let framing = self.call.and_then(|call| call.framing.get());
        let picture = result.and_then(|it| it["screenshot"]["data"].as_str());
        let (before, after) = self
            .recorder
            .pictures(picture.filter(|_| framing.is_none_or(Framing::is_plain_screen)));
        // In step mode they are the caller's to hear of first.
        let untold = || if context.is_stepped() { json!([]) } else { json!(context.take_events()) };
        let events = result.and_then(|it| it.get("events").cloned()).unwrap_or_else(untold);
        let result = result.and_then(Value::as_object).map(|fields| {
            let kept = fields.iter().filter(|(name, _)| !NOT_IN_RESULT.contains(&name.as_str()));
            kept.map(|(name, it)| (name.clone(), it.clone())).collect::<Value>()
        });
        let (secrets, url, tab) = (Secrets(context.secrets()), context.url(), context.active_tab());
        let (session, kind, began_ms) = (session.clone(), self.kind.to_owned(), self.began_ms);
        let ticket = history.add_action(move || {
            params.as_object_mut().and_then(|it| it.shift_remove("context_id"));
            secrets.hide_typed(&mut params, status != "ok");
            let clean = |text: &str| secrets.clean(text);
            let cleaned = |mut value: Value| {
                each_text(&mut value, &clean);
                value
            };
            let events = events.as_array().into_iter().flatten();
            Action {
                session,
                tab: tab.map(|it| it.tab_id),
                kind,
                began_ms,
                params: cleaned(params),
                result: result.map(cleaned),
                status,
                url: clean(&url),
                error: error.as_deref().map(clean),
                events: events
                    .map(|it| {
                        (
                            it["type"].as_str().unwrap_or_default().to_owned(),
                            cleaned(it["data"].clone()),
                        )
                    })
                    .collect(),
            }
        });
        if let Ok(runtime) = tokio::runtime::Handle::try_current() {
            let history = history.clone();
            runtime.spawn(async move {
                let after = after.await;
                let before = if let Some(before) = before { before.await } else { None };
                history.add_pictures(ticket, before, after);
            });
        }
    }
}

impl Drop for PendingAction<'_> {
    fn drop(&mut self) {
        self.write("cancelled", None, None);
    }
}
