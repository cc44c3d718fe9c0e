//! `/viewer/socket`. Out go the screen as binary JPEGs, and JSON of one key each: `state`, `view`,
//! `report`, `error` or `ended`. In come [`Command`]s.

use std::{pin::pin, sync::Arc, time::Duration};

use axum::{
    extract::{
        State, WebSocketUpgrade,
        ws::{Message, WebSocket},
    },
    http::{StatusCode, Uri},
    response::Response,
};
use futures_util::{
    FutureExt, SinkExt, StreamExt,
    stream::{SplitSink, SplitStream},
};
use owlet_tools::{Command, Right, Service, Watcher};
use serde_json::{Value, json};
use tokio::{
    sync::Mutex,
    time::{sleep, timeout},
};

use crate::{envelope::Failure, link};

const LARGEST_COMMAND: usize = 1 << 20;
const STATE_EVERY: Duration = Duration::from_millis(150);
const VIEW_EVERY: Duration = Duration::from_millis(500);
const PING_EVERY: Duration = Duration::from_secs(15);
/// A person whose connection has died must not keep the agent waiting.
const LONGEST_SILENCE: Duration = Duration::from_secs(45);

/// Also how long the link is good for.
fn admit(service: Arc<Service>, uri: &Uri) -> Result<(Watcher, Duration), Failure> {
    let link = link::checked(&service, uri, &[Right::View, Right::Control])?;
    let watcher = Watcher::new(service, &link)
        .map_err(|_| Failure::new(StatusCode::GONE, "This context has been closed."))?;
    Ok((watcher, link.time_left()))
}

/// A browser does not tell a page why its socket was refused.
pub(crate) async fn check_link(
    State(service): State<Arc<Service>>,
    uri: Uri,
) -> Result<StatusCode, Failure> {
    admit(service, &uri).map(|_| StatusCode::NO_CONTENT)
}

pub(crate) async fn socket(
    State(service): State<Arc<Service>>,
    uri: Uri,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Failure> {
    let (watcher, life) = admit(service, &uri)?;
    Ok(upgrade
        .max_message_size(LARGEST_COMMAND)
        .on_upgrade(move |socket| serve(socket, watcher, life)))
}

struct Line {
    watcher: Watcher,
    outbox: Mutex<SplitSink<WebSocket, Message>>,
}

async fn serve(socket: WebSocket, watcher: Watcher, life: Duration) {
    let (outbox, inbox) = socket.split();
    let line = Line { watcher, outbox: outbox.into() };
    let why = tokio::select! {
        why = line.watcher.ended() => why,
        () = sleep(life) => "This link has expired.",
        _ = line.take_commands(inbox) => return,
        _ = line.send_screen() => return,
        _ = line.send_reports() => return,
        _ = line.send_changes("state", STATE_EVERY, || line.watcher.state().map(Some)) => return,
        _ = line.send_changes("view", VIEW_EVERY, || line.watcher.view()) => return,
        _ = line.ping() => return,
    };
    let goodbye =
        async { line.tell("ended", why.into()).await.and(line.send(Message::Close(None)).await) };
    let _ = timeout(Duration::from_secs(1), goodbye).await;
}

/// Each of these ends only when the socket does.
impl Line {
    async fn send(&self, message: Message) -> Option<()> {
        self.outbox.lock().await.send(message).await.ok()
    }

    async fn tell(&self, key: &str, value: Value) -> Option<()> {
        self.send(Message::text(json!({ key: value }).to_string())).await
    }

    async fn take_commands(&self, mut inbox: SplitStream<WebSocket>) -> Option<()> {
        loop {
            let Message::Text(text) = timeout(LONGEST_SILENCE, inbox.next()).await.ok()??.ok()?
            else {
                continue;
            };
            let done = match serde_json::from_str::<Command>(&text) {
                Ok(command) => self.watcher.obey(command).await.map_err(|error| error.to_string()),
                Err(_) => Err("that is no command of the viewer".to_owned()),
            };
            if let Err(why) = done {
                self.tell("error", why.into()).await?;
            }
        }
    }

    /// A slow line skips pictures.
    async fn send_screen(&self) -> Option<()> {
        let mut screen = self.watcher.screen();
        loop {
            screen.changed().await.ok()?;
            let jpeg = screen.borrow_and_update().clone();
            if !jpeg.is_empty() {
                self.send(Message::Binary(jpeg)).await?;
            }
        }
    }

    async fn send_reports(&self) -> Option<()> {
        let mut reports = pin!(self.watcher.reports());
        loop {
            let report = reports.next().await?;
            self.tell("report", json!({ "name": report.name, "data": report.data })).await?;
        }
    }

    async fn send_changes<F: Future<Output = Option<Value>>>(
        &self,
        key: &str,
        every: Duration,
        look: impl Fn() -> F,
    ) -> Option<()> {
        let mut last = None;
        loop {
            if let Some(now) = look().await.filter(|now| last.as_ref() != Some(now)) {
                self.tell(key, last.insert(now).clone()).await?;
            }
            sleep(every).await;
        }
    }

    async fn ping(&self) -> Option<()> {
        loop {
            sleep(PING_EVERY).await;
            self.send(Message::Ping(Default::default())).await?;
        }
    }
}
