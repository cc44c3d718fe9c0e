//! What the browser's processes hold in memory.

use nix::sys::signal::{Signal, kill};
use serde::Deserialize;
use serde_json::json;
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::Chromium;
use crate::Result;

/// Resident bytes. Pages that processes share are counted for each.
#[derive(Clone, Copy, Debug, Default)]
pub struct Memory {
    pub server: u64,
    pub browser: u64,
}

#[derive(Deserialize)]
struct Listed {
    #[serde(rename = "processInfo")]
    processes: Vec<Process>,
}

#[derive(Deserialize)]
struct Process {
    id: u32,
    r#type: String,
}

fn resident(id: u32) -> u64 {
    let (Ok(mut system), id) = (System::new(), Pid::from_u32(id)) else { return 0 };
    let only_memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), true, only_memory);
    system.process(id).map_or(0, sysinfo::Process::memory)
}

impl Chromium {
    async fn processes(&self) -> Result<Vec<Process>> {
        let asked = self.session().send_raw("SystemInfo.getProcessInfo".into(), json!({}));
        Ok(asked.await.map(|listed: Listed| listed.processes)?)
    }

    pub(crate) async fn memory(&self) -> Memory {
        let processes = self.processes().await.unwrap_or_default();
        let browser = processes.iter().map(|it| resident(it.id)).sum();
        Memory { server: resident(std::process::id()), browser }
    }

    /// A renderer serves one context, so only that one's tabs crash.
    pub(super) async fn end_renderers_over(&self, most: u64) {
        for process in self.processes().await.unwrap_or_default() {
            if process.r#type == "renderer"
                && resident(process.id) > most
                && let Ok(id @ 1..) = i32::try_from(process.id)
            {
                tracing::warn!("ended a page that held more memory than OWL_MAX_PAGE_MEMORY_MB");
                let _ = kill(nix::unistd::Pid::from_raw(id), Signal::SIGKILL);
            }
        }
    }
}
