//! Downloads, from the browser's scratch folder into the caller's files.

use std::{sync::Arc, time::Duration};

use owlet_cdp::{Event, protocol::browser::CancelDownloadParams};
use owlet_store::Files;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Context, Moment, State};
use crate::{Error, Result};

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DownloadStatus {
    InProgress,
    Completed,
    Failed,
    Cancelled,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Download {
    pub id: String,
    pub url: String,
    pub filename: String,
    /// Where the server keeps it, once it is complete.
    pub path: String,
    /// Its name for `GET /files/<name>`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    pub status: DownloadStatus,
    pub bytes_received: u64,
    pub total_bytes: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    #[serde(skip)]
    pub(crate) at: Moment,
    /// Its id in the browser.
    #[serde(skip)]
    guid: String,
}

#[derive(Default)]
pub(crate) struct Downloads {
    pub seen: Vec<Download>,
    /// Whose files they become, and in which folder.
    destination: Option<(Files, String)>,
    /// All that has been received, so that many small files cannot fill the disk either.
    total: u64,
}

const KEPT: usize = 1000;
/// A context may download this many times the largest file.
const TOTAL_IN_FILES: u64 = 10;
/// Each file counts for this much more, which bounds their number.
const FILE_COST: u64 = 256 << 10;

impl Downloads {
    /// The newest, if it began after `moment`.
    pub fn since(&self, moment: Moment) -> Option<&Download> {
        self.seen.last().filter(|it| it.at > moment)
    }

    pub fn fail_all(&mut self, why: &str) {
        self.seen.iter_mut().for_each(|download| download.fail(why));
    }

    /// Counts what has arrived, and says which limit that passes.
    fn receive(&mut self, report: &Report) -> Option<String> {
        let download = self.seen.iter_mut().find(|it| it.guid == report.guid)?;
        let received = report.received_bytes as u64;
        self.total += received.saturating_sub(download.bytes_received);
        (download.bytes_received, download.total_bytes) = (received, report.total_bytes as u64);
        let Some((Files { largest, .. }, _)) = self.destination else {
            return Some("this context keeps no files".to_owned());
        };
        if received.max(download.total_bytes) > largest {
            return Some(format!("it is over {} MB; raise OWL_MAX_FILE_MB", largest >> 20));
        }
        (self.total / TOTAL_IN_FILES > largest).then(|| {
            format!(
                "this context has downloaded {TOTAL_IN_FILES} times OWL_MAX_FILE_MB; use a new one"
            )
        })
    }
}

impl Download {
    fn fail(&mut self, why: &str) {
        if self.status == DownloadStatus::InProgress {
            (self.status, self.error) = (DownloadStatus::Failed, Some(why.to_owned()));
        }
    }
}

#[derive(Deserialize, Default)]
#[serde(rename_all = "camelCase", default)]
struct Report {
    guid: String,
    frame_id: String,
    url: String,
    suggested_filename: String,
    total_bytes: f64,
    received_bytes: f64,
    state: String,
}

fn find<'a>(state: &'a mut State, guid: &str) -> Option<&'a mut Download> {
    state.downloads.seen.iter_mut().find(|download| download.guid == guid)
}

impl Context {
    pub(super) fn on_download_begun(&self, event: &Event) {
        let Some(report) = event.parse::<Report>() else { return };
        self.update(|state| {
            let at = state.tick();
            let tab = state.tabs.iter_mut().find(|tab| tab.frame(&report.frame_id).is_some())?;
            tab.frame_mut(&report.frame_id)?.navigation = None;
            if tab.is_hidden {
                self.root().tell(self.cancellation(&report.guid));
                return None;
            }
            state.downloads.total += FILE_COST;
            let seen = &mut state.downloads.seen;
            seen.drain(..seen.len().saturating_sub(KEPT));
            seen.push(Download {
                id: owlet_store::owned_id("download", &report.guid),
                guid: report.guid,
                url: crate::clipped(owlet_net::without_password(&report.url), 2000),
                filename: report.suggested_filename,
                path: String::new(),
                file: None,
                status: DownloadStatus::InProgress,
                bytes_received: 0,
                total_bytes: 0,
                error: None,
                at,
            });
            Some(())
        });
    }

    pub(super) fn on_download_progress(self: &Arc<Self>, event: &Event) {
        let Some(report) = event.parse::<Report>() else { return };
        let completed = self.update(|state| {
            let excess = state.downloads.receive(&report);
            let download = find(state, &report.guid)?;
            if let Some(why) = excess {
                download.fail(&why);
                self.root().tell(self.cancellation(&report.guid));
            }
            // Chromium reports a broken transfer as cancelled too.
            if report.state == "canceled" {
                download.fail("the transfer broke off");
            }
            let is_wanted = download.status == DownloadStatus::InProgress;
            let name = (report.state == "completed").then(|| download.filename.clone())?;
            Some((name, state.downloads.destination.clone().filter(|_| is_wanted)))
        });
        let Some((name, destination)) = completed else { return };
        let source = self.scratch.path().join(&report.guid);
        let Some((files, folder)) = destination else { return drop(std::fs::remove_file(source)) };
        let context = self.clone();
        tokio::spawn(async move {
            let kept = async { files.draft_in(&folder, &name)?.copy_of(&source).await }.await;
            let _ = tokio::fs::remove_file(source).await;
            context.update(|state| {
                let download = find(state, &report.guid)?;
                match kept {
                    Err(error) => download.fail(&error.to_string()),
                    Ok(kept) => {
                        (download.path, download.file) = (kept.path, kept.file);
                        download.status = DownloadStatus::Completed;
                    }
                }
                Some(())
            })
        });
    }

    pub fn download_to(&self, files: Files, folder: &str) {
        self.update(|state| state.downloads.destination = Some((files, folder.to_owned())));
    }

    pub fn downloads(&self) -> Vec<Download> {
        self.read(|state| state.downloads.seen.clone())
    }

    pub fn download(&self, id: &str) -> Result<Download> {
        let hint = "call browser_get_downloads";
        let found = self.downloads().into_iter().find(|download| download.id == id);
        found.ok_or_else(|| Error::Unknown { what: "download", id: id.to_owned(), hint })
    }

    pub async fn wait_for_download(&self, id: &str, limit: Duration) -> Result<Download> {
        self.download(id)?;
        let has_ended = |it: &&Download| it.id == id && it.status != DownloadStatus::InProgress;
        let ended = |state: &State| state.downloads.seen.iter().find(has_ended).cloned();
        match self.wait_for("the download's end", limit, ended).await? {
            download if download.status == DownloadStatus::Completed => Ok(download),
            download => {
                Err(Error::Transfer(download.error.unwrap_or("it was cancelled".to_owned())))
            }
        }
    }

    pub async fn cancel_download(&self, id: &str) -> Result<()> {
        let Download { guid, status, .. } = self.download(id)?;
        if status != DownloadStatus::InProgress {
            return Err(Error::Invalid(format!("download {id} has already ended")));
        }
        self.update(|state| find(state, &guid).map(|it| it.status = DownloadStatus::Cancelled));
        self.root().send(self.cancellation(&guid)).await?;
        Ok(())
    }

    fn cancellation(&self, id: &str) -> CancelDownloadParams {
        CancelDownloadParams { guid: id.to_owned(), browser_context_id: self.id() }
    }
}
