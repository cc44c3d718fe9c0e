//! A person at the viewer: what they see of a context, and what they may do to it.

use std::sync::atomic::Ordering;

use futures_util::{Stream, StreamExt};
use owlet_browser::{Gesture, Screen};
use parking_lot::Mutex;
use tokio::{sync::oneshot, time::timeout};
use tokio_util::sync::{CancellationToken, DropGuard};

use crate::{Caller, Dispatched, JobEvent, Lease, Link, Recorder, Right, Service, prelude::*};

const QUALITY: u8 = 75;
const PATIENCE: Duration = Duration::from_secs(2);
const LONGEST_COMMAND: Duration = Duration::from_secs(30);

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Command {
    Run {
        goal: String,
        asks_first: bool,
    },
    Answer {
        approve: bool,
        action_id: String,
    },
    Stop,
    TakeOver,
    HandBack,
    /// The rest need a takeover.
    #[serde(untagged)]
    Manual(Manual),
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Manual {
    Gesture(Gesture),
    Open { url: String },
    Back,
    SwitchTab { tab_id: String },
    Dialog { id: String, accept: bool, text: Option<String> },
    Pick { id: String, index: Option<u32> },
}

pub struct Watcher {
    service: Arc<Service>,
    lease: Arc<Lease>,
    may_control: bool,
    /// Dropping it hands back.
    control: Mutex<Option<DropGuard>>,
    known_tabs: Mutex<Vec<String>>,
}

impl Watcher {
    /// The link must have been checked.
    pub fn new(service: Arc<Service>, link: &Link) -> Result<Self> {
        let lease = service.context(&Caller::Operator, &link.id)?;
        let may_control = link.right == Right::Control;
        Ok(Self {
            service,
            lease,
            may_control,
            control: Mutex::default(),
            known_tabs: Mutex::default(),
        })
    }

    pub fn screen(&self) -> Screen {
        self.lease.context.watch_screen(QUALITY)
    }

    pub fn reports(&self) -> impl Stream<Item = JobEvent> + use<> {
        self.lease.feed.follow()
    }

    /// Completes, with the reason, when there is nothing more to watch.
    pub async fn ended(&self) -> &'static str {
        tokio::select! {
            () = self.lease.closed.cancelled() => "This context has been closed.",
            () = self.service.has_stopped() => "The server has stopped.",
        }
    }

    fn has_control(&self) -> bool {
        self.control.lock().is_some()
    }

    pub async fn state(&self) -> Value {
        let (context, has_control) = (&self.lease.context, self.has_control());
        let tabs = context.tabs().await;
        let known = std::mem::replace(
            &mut *self.known_tabs.lock(),
            tabs.iter().map(|it| it.tab_id.clone()).collect(),
        );
        // A window that the person opens, such as a sign-in, comes to the front.
        if let Some(opened) = tabs.iter().find(|it| has_control && !known.contains(&it.tab_id)) {
            let _ = context.switch_tab(&opened.tab_id);
        }
        let select = async { context.page().await.ok()?.open_select().await.ok()? };
        let select =
            if has_control { timeout(PATIENCE, select).await.ok().flatten() } else { None };
        json!({
            "tabs": tabs, "viewport": context.emulation().css_viewport(), "dialog": context.pending_dialog(),
            "select": select, "step_mode": context.is_stepped(), "record": self.lease.recorder.is_some(),
            "may_control": self.may_control, "has_control": has_control, "taken_over": self.lease.is_taken_over(),
        })
    }

    /// What the agent sees, and where its controls are.
    pub async fn view(&self) -> Option<Value> {
        let page = self.lease.context.active_page()?;
        let (render, marks) = timeout(PATIENCE, page.glance()).await.ok()?.ok()?;
        Some(json!({ "render": render, "marks": marks }))
    }

    pub async fn obey(&self, command: Command) -> Result<()> {
        if !self.may_control {
            return Err(ToolError::Failed(
                "this link is only for watching; ask for one with control".into(),
            ));
        }
        match command {
            Command::Run { goal, asks_first } => self.run(goal, asks_first).await,
            Command::Answer { approve, action_id } => {
                self.call(
                    "browser_nla_approve",
                    json!({ "approve": approve, "action_id": action_id }),
                )
                .await
            }
            Command::Stop => self.call("browser_nla_cancel", json!({})).await,
            Command::TakeOver => self.take_over().await,
            Command::HandBack => {
                *self.control.lock() = None;
                Ok(())
            }
            Command::Manual(_) if !self.has_control() => {
                Err(ToolError::Failed("take over first".into()))
            }
            Command::Manual(manual) => {
                let page = self.lease.context.page().await?;
                let done =
                    timeout(LONGEST_COMMAND, page.watched(self.by_hand(&page, manual))).await;
                done.unwrap_or_else(|_| Err(ToolError::Failed("the page does not answer".into())))
            }
        }
    }

    fn with_context(&self, mut given: Value) -> serde_json::Map<String, Value> {
        given["context_id"] = self.lease.id.as_str().into();
        given.as_object().cloned().unwrap_or_default()
    }

    async fn call(&self, tool: &str, given: Value) -> Result<()> {
        self.service
            .call(&self.lease.owner, tool, self.with_context(given), None)
            .await
            .outcome
            .map(drop)
    }

    async fn run(&self, goal: String, asks_first: bool) -> Result<()> {
        let mode = if asks_first { "human-approved" } else { "autonomous" };
        let given = self.with_context(json!({ "command": goal, "mode": mode, "async": true }));
        let job = match self.service.dispatch(&self.lease.owner, "browser_nla", given, None).await {
            Dispatched::Accepted(job) => job.job_id,
            Dispatched::Done(refused) => return refused.outcome.map(drop),
        };
        // A task that cannot begin reports nothing to the context.
        let mut events = Box::pin(self.service.jobs.events(&self.lease.owner, &job, 0)?);
        let lease = self.lease.clone();
        tokio::spawn(async move {
            while let Some(JobEvent { data, .. }) = events.next().await {
                data.get("error")
                    .into_iter()
                    .for_each(|error| lease.feed.post("failed", error.clone()));
            }
        });
        Ok(())
    }

    async fn take_over(&self) -> Result<()> {
        if self.lease.is_taken_over() {
            return Err(ToolError::Failed("someone has already taken over".into()));
        }
        let (lease, (begun, has_begun)) = (self.lease.clone(), oneshot::channel());
        let handed_back = lease.closed.child_token();
        let guard = handed_back.clone().drop_guard();
        tokio::spawn(hold_control(lease, begun, handed_back));
        let late = || {
            ToolError::Failed(
                "the context is busy with a long call; stop that, and try again".into(),
            )
        };
        timeout(LONGEST_COMMAND, has_begun).await.map_err(|_| late())?.map_err(|_| late())?;
        *self.control.lock() = Some(guard);
        Ok(())
    }

    async fn by_hand(&self, page: &Page, manual: Manual) -> Result<()> {
        let (context, commit) = (page.context(), Some(owlet_browser::WaitUntil::Commit));
        match manual {
            Manual::Gesture(gesture) => match page.pass_on(gesture).await {
                // It opened a dialog, or led to another page.
                Err(
                    owlet_browser::Error::DialogOpen(_)
                    | owlet_browser::Error::DocumentGone
                    | owlet_browser::Error::TabClosed,
                ) => {}
                other => other?,
            },
            Manual::Open { url } => {
                let url = owlet_net::page_url(&url)?;
                context.gate().name(&url).await;
                page.navigate(&url, commit, LONGEST_COMMAND / 2).await?;
            }
            Manual::Back => drop(page.step(-1, commit, LONGEST_COMMAND / 2).await?),
            Manual::SwitchTab { tab_id } => context.switch_tab(&tab_id)?,
            Manual::Dialog { id, accept, text } => {
                drop(context.handle_dialog(&id, accept, text).await?)
            }
            Manual::Pick { id, index } => {
                drop(page.answer_select(&id, index.as_ref().map(std::slice::from_ref)).await?)
            }
        }
        Ok(())
    }
}

/// Holds the context's queue, so that calls wait. It begins once those before it have ended.
async fn hold_control(
    lease: Arc<Lease>,
    begun: oneshot::Sender<()>,
    handed_back: CancellationToken,
) {
    let Some(_guard) = handed_back.run_until_cancelled(lease.queue.lock()).await else {
        return;
    };
    let (context, _in_use) = (&lease.context, lease.usage.begin());
    if let Ok(page) = async { context.recover().await.and(context.page().await) }.await {
        let _ = page.reload_if_lost().await;
    }
    let running = context.thaw().await;
    let recorded = lease.recorder.as_ref().map(Recorder::takeover);
    lease.handovers.fetch_add(1, Ordering::SeqCst);
    context.hold_questions(true);
    let _ = begun.send(());
    handed_back.cancelled().await;
    context.hold_questions(false);
    if let Some(page) = context.active_page() {
        let _ = timeout(PATIENCE, page.note_password()).await;
    }
    running.freeze().await;
    // So that the person's login outlasts a crash.
    let _ = timeout(PATIENCE, context.checkpoint()).await;
    if let Some(recorded) = recorded {
        recorded.end(&Ok(Value::Null)).await;
    }
    lease.handovers.fetch_add(1, Ordering::SeqCst);
}
