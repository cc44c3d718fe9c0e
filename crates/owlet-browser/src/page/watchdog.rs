//! Stops a script that never yields, or else ends its process, so that it cannot hang later calls.

use std::time::Duration;

use owlet_cdp::{
    Session,
    js_protocol::runtime::{EvaluateParams, TerminateExecutionParams},
    protocol::page::CrashParams,
};
use tokio::time::{sleep, timeout};

use super::Page;

const PING_AFTER: Duration = Duration::from_secs(1);
const LONGEST_TASK: Duration = Duration::from_secs(7);
/// Time for a stopped script's timer to start it again.
const RELAPSE: Duration = Duration::from_millis(100);

impl Page {
    /// Runs `work`, watching the page's processes meanwhile.
    pub async fn watched<T>(&self, work: impl Future<Output = T>) -> T {
        let watch = async {
            loop {
                sleep(PING_AFTER).await;
                let unwatched = self.update(|tab| {
                    let sessions = tab.sessions().into_iter();
                    sessions.filter(|it| tab.pinged.insert(it.id().to_owned())).collect::<Vec<_>>()
                });
                // A check outlives its call, or a run of short calls would never see it through.
                for session in unwatched.unwrap_or_default() {
                    let page = self.clone();
                    tokio::spawn(async move {
                        page.revive(&session).await;
                        page.update(|tab| tab.pinged.remove(session.id()))
                    });
                }
            }
        };
        tokio::select! {
            done = work => done,
            never = watch => never,
        }
    }

    async fn revive(&self, session: &Session) {
        if !self.is_hung(session).await {
            return;
        }
        session.tell(TerminateExecutionParams::default());
        let now = self.context.update(crate::context::State::tick);
        let _ = self.update(|tab| tab.script_stopped_at = now);
        sleep(RELAPSE).await;
        if self.is_hung(session).await {
            session.tell(CrashParams::default());
        }
    }

    async fn is_hung(&self, session: &Session) -> bool {
        let ping = self.unless_stuck(session.send(EvaluateParams::new("0")));
        if timeout(LONGEST_TASK, ping).await.is_ok() {
            return false;
        }
        // While a navigation waits for its server, Chromium holds the ping back.
        let awaits_server = self.read(|tab| {
            let mut navigations =
                tab.frames.iter().filter_map(|frame| Some((frame, frame.navigation?)));
            navigations.any(|(frame, navigation)| {
                let is_here =
                    frame.probe.as_ref().is_some_and(|it| it.session.id() == session.id());
                let is_requested =
                    tab.requests.values().any(|it| it.kind == "Document" && it.frame == frame.id);
                is_here && is_requested && !navigation.answered
            })
        });
        !awaits_server.unwrap_or(true)
    }
}
