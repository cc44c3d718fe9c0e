//! Matches replies to commands, and routes events to listeners.

use std::{collections::HashMap, sync::Arc, time::Duration};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;
use tokio::{
    io::{AsyncBufReadExt, AsyncRead, AsyncWrite, AsyncWriteExt, BufReader},
    sync::{mpsc, oneshot},
};
use tokio_util::sync::CancellationToken;

use crate::{
    Command, Error, Event,
    message::{Incoming, Outgoing, mend_surrogates},
};

/// A backstop: callers set shorter deadlines by dropping the reply's future.
const COMMAND_DEADLINE: Duration = Duration::from_secs(3600);

type Listener = Arc<dyn Fn(&Session, &Event) + Send + Sync>;

pub struct Connection {
    outbox: mpsc::UnboundedSender<Vec<u8>>,
    state: Mutex<State>,
    closed: CancellationToken,
}

#[derive(Default)]
struct State {
    last_id: u32,
    pending: HashMap<u32, Pending>,
    listeners: HashMap<Arc<str>, Listener>,
}

struct Pending {
    session: Arc<str>,
    reply: oneshot::Sender<Result<Box<RawValue>, String>>,
}

impl Connection {
    /// Starts talking on a pipe, and returns the browser's own session.
    pub fn open(
        from_browser: impl AsyncRead + Unpin + Send + 'static,
        to_browser: impl AsyncWrite + Unpin + Send + 'static,
    ) -> Session {
        let (outbox, queued) = mpsc::unbounded_channel();
        let closed = CancellationToken::new();
        let connection = Arc::new(Self { outbox, state: Mutex::default(), closed: closed.clone() });
        tokio::spawn(closed.run_until_cancelled_owned(write_all(queued, to_browser)));
        tokio::spawn(connection.clone().read_all(from_browser));
        Session { connection, id: "".into() }
    }

    async fn read_all(self: Arc<Self>, pipe: impl AsyncRead + Unpin) {
        let mut messages = BufReader::with_capacity(1 << 16, pipe).split(0);
        while let Ok(Some(bytes)) = messages.next_segment().await {
            let text = String::from_utf8_lossy(&bytes);
            match serde_json::from_str(&mend_surrogates(&text)) {
                Ok(message) => self.deliver(message),
                Err(error) => tracing::warn!(at = error.column(), "unreadable message"),
            }
        }
        self.closed.cancel();
        let state = std::mem::take(&mut *self.state.lock());
        drop(state);
    }

    fn deliver(self: &Arc<Self>, message: Incoming) {
        tracing::trace!(message.id, message.method, "received");
        let params = message.params.unwrap_or(RawValue::NULL);
        if let Some(id) = message.id {
            if let Some(pending) = self.state.lock().pending.remove(&id) {
                let outcome = message.error.map_or(Ok(params.to_owned()), |e| Err(e.message));
                let _ = pending.reply.send(outcome);
            }
            return;
        }
        let event = Event { method: message.method.unwrap_or_default(), params };
        let state = self.state.lock();
        let found = state.listeners.get_key_value(message.session);
        let found = found.map(|(id, listener)| (id.clone(), listener.clone()));
        drop(state);
        if let Some((id, listener)) = found {
            listener(&Session { connection: self.clone(), id }, &event);
        }
        if event.method == "Target.detachedFromTarget" {
            self.forget_session(&event);
        }
    }

    /// A closed session never answers, so its commands fail now.
    fn forget_session(&self, event: &Event) {
        #[derive(Deserialize)]
        struct Detached<'a> {
            #[serde(rename = "sessionId")]
            session: &'a str,
        }
        let Some(Detached { session }) = event.parse() else { return };
        let mut state = self.state.lock();
        state.pending.retain(|_, pending| &*pending.session != session);
        let listener = state.listeners.remove(session);
        // What the listener holds may send commands as it is dropped.
        drop(state);
        drop(listener);
    }
}

async fn write_all(
    mut queued: mpsc::UnboundedReceiver<Vec<u8>>,
    mut pipe: impl AsyncWrite + Unpin,
) {
    let mut batch = Vec::new();
    while queued.recv_many(&mut batch, 64).await > 0 {
        if pipe.write_all(&batch.concat()).await.is_err() {
            return;
        }
        batch.clear();
    }
}

/// The browser itself, a page, or a frame in another process.
///
/// A command is queued when its method is called, not when its future is awaited, so commands
/// reach the browser in the order of the calls and can be pipelined.
#[derive(Clone)]
pub struct Session {
    connection: Arc<Connection>,
    id: Arc<str>,
}

impl Session {
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Another session on the same connection.
    pub fn sibling(&self, id: &str) -> Self {
        Self { connection: self.connection.clone(), id: id.into() }
    }

    /// `listener` runs on the reading task, so it must not block.
    pub fn listen(&self, listener: impl Fn(&Session, &Event) + Send + Sync + 'static) {
        self.connection.state.lock().listeners.insert(self.id.clone(), Arc::new(listener));
    }

    pub fn send<C: Command>(
        &self,
        command: C,
    ) -> impl Future<Output = Result<C::Response, Error>> + use<C> {
        self.send_raw(command.identifier().into_owned(), command)
    }

    /// Sends a command whose outcome nobody waits for.
    pub fn tell<C: Command>(&self, command: C) {
        drop(self.send(command));
    }

    /// For commands that the generated types lack, or replies that they read too strictly.
    pub fn send_raw<R: DeserializeOwned, P: Serialize>(
        &self,
        method: String,
        params: P,
    ) -> impl Future<Output = Result<R, Error>> + use<R, P> {
        let (reply, replied) = oneshot::channel();
        let slot = self.enqueue(&method, params, reply);
        async move {
            let closed = &slot.connection.closed;
            let replied = closed.run_until_cancelled(replied);
            match tokio::time::timeout(COMMAND_DEADLINE, replied).await {
                Ok(Some(Ok(Ok(result)))) => serde_json::from_str(result.get())
                    .map_err(|cause| Error::Unreadable { method, cause: cause.to_string() }),
                Ok(Some(Ok(Err(message)))) => Err(Error::Refused { method, message }),
                Ok(_) if closed.is_cancelled() => Err(Error::Closed(method)),
                Ok(_) => Err(Error::Detached(method)),
                Err(_) => Err(Error::Timeout(method)),
            }
        }
    }

    fn enqueue(
        &self,
        method: &str,
        params: impl Serialize,
        reply: oneshot::Sender<Result<Box<RawValue>, String>>,
    ) -> Slot {
        let mut state = self.connection.state.lock();
        // Chromium takes only ids that fit a signed 32-bit integer.
        state.last_id = state.last_id % (u32::MAX / 2) + 1;
        let id = state.last_id;
        match serde_json::to_vec(&Outgoing { id, method, params, session: &self.id }) {
            Ok(mut bytes) => {
                // Never the parameters: they hold cookies and typed passwords.
                tracing::trace!(id, method, "sent");
                bytes.push(0);
                state.pending.insert(id, Pending { session: self.id.clone(), reply });
                let _ = self.connection.outbox.send(bytes);
            }
            Err(error) => drop(reply.send(Err(error.to_string()))),
        }
        Slot { connection: self.connection.clone(), id }
    }

    pub fn is_closed(&self) -> bool {
        self.connection.closed.is_cancelled()
    }

    /// Completes when the browser has gone.
    pub async fn closed(&self) {
        self.connection.closed.cancelled().await;
    }
}

/// Frees a command's place in `pending` even if its caller gives up.
struct Slot {
    connection: Arc<Connection>,
    id: u32,
}

impl Drop for Slot {
    fn drop(&mut self) {
        self.connection.state.lock().pending.remove(&self.id);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[tokio::test]
    async fn replies_survive_unknown_events_and_pending_commands_fail_with_the_browser() {
        let (ours, mut browser) = tokio::io::duplex(4096);
        let (read, write) = tokio::io::split(ours);
        let session = Connection::open(read, write);
        let answered = session.send_raw::<Value, _>("First.one".into(), json!({}));
        let unanswered = session.send_raw::<Value, _>("Second.one".into(), json!({}));

        let traffic = "{\"method\":\"New.event\"}\0junk\0{\"id\":1,\"result\":\"\\ud83c\"}\0";
        browser.write_all(traffic.as_bytes()).await.unwrap();
        assert_eq!(answered.await.unwrap(), "\u{fffd}");

        drop(browser);
        let error = unanswered.await.unwrap_err();
        assert_eq!(error.to_string(), "the browser stopped during Second.one");
    }
}
