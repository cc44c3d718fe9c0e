//! One running browser, and the routing of its events to contexts.

mod locate;
mod memory;
mod process;
pub(crate) mod scratch;
mod supervisor;

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
    time::Duration,
};

pub use locate::{download_browser, find_browser};
pub use memory::Memory;
use owlet_cdp::{
    Event, Session,
    js_protocol::runtime::RunIfWaitingForDebuggerParams,
    protocol::{browser::GetVersionParams, target::*},
};
use parking_lot::Mutex;
use process::Process;
pub use process::{LOG_TARGET, Launch};
pub(crate) use supervisor::Supervisor;

use crate::{Context, Error, Result, context::Attached};

const START_DEADLINE: Duration = Duration::from_secs(20);

pub(crate) type Contexts = Arc<Mutex<HashMap<String, Weak<Context>>>>;

pub(crate) struct Chromium {
    process: Process,
    pub version: String,
    pub contexts: Contexts,
}

impl Chromium {
    async fn start(launch: &Launch, root: &scratch::Root) -> Result<Arc<Self>> {
        let process = Process::spawn(launch, root).map_err(|cause| {
            let hint = match cause.kind() {
                std::io::ErrorKind::PermissionDenied => " (under root, user nobody must reach it)",
                _ => "",
            };
            Error::Launch { program: launch.program.clone(), why: format!("{cause}{hint}") }
        })?;
        let contexts = Contexts::default();
        process.session.listen({
            let contexts = contexts.clone();
            move |session, event| route(&contexts, session, event)
        });
        process.session.tell(auto_attach());
        let version = process.session.send(GetVersionParams::default());
        match tokio::time::timeout(START_DEADLINE, version).await {
            Ok(Ok(version)) => Ok(Arc::new(Self { process, version: version.product, contexts })),
            _ => Err(process.explain_failure(launch).await),
        }
    }

    pub fn session(&self) -> &Session {
        &self.process.session
    }

    fn is_in_use(&self) -> bool {
        all(&self.contexts).iter().any(|context| context.read(|state| state.is_handed_out))
    }
}

/// New targets wait until they have been set up. A filter would not spare workers the wait, only
/// hide them, so all are attached and `release` lets the others go.
pub(crate) fn auto_attach() -> SetAutoAttachParams {
    SetAutoAttachParams { flatten: Some(true), ..SetAutoAttachParams::new(true, true) }
}

pub(crate) fn release(parent: &Session, session_id: String) {
    let resumed = parent.sibling(&session_id).send(RunIfWaitingForDebuggerParams::default());
    let parent = parent.clone();
    tokio::spawn(async move {
        let _ = resumed.await;
        parent.tell(DetachFromTargetParams { session_id: Some(session_id.into()) });
    });
}

fn all(contexts: &Contexts) -> Vec<Arc<Context>> {
    contexts.lock().values().filter_map(Weak::upgrade).collect()
}

fn route(contexts: &Contexts, root: &Session, event: &Event) {
    if event.method != "Target.attachedToTarget" {
        return all(contexts).iter().for_each(|context| context.on_browser_event(event));
    }
    let Some(attached) = event.parse::<Attached>() else { return };
    let session = root.sibling(&attached.session_id);
    let owner = contexts.lock().get(&attached.target_info.browser_context_id).cloned();
    match (owner.and_then(|context| context.upgrade()), attached.target_info.r#type.as_str()) {
        (Some(context), "page") => context.adopt_tab(session, attached.target_info),
        (Some(context), "shared_worker" | "service_worker") => {
            context.adopt_worker(&session, &attached.target_info.url)
        }
        _ => release(root, attached.session_id),
    }
}
