//! Downloads. They are kept in the caller's folder on the server.

use owlet_browser::{Download, DownloadStatus};

use super::prelude::*;

pub fn register(tools: &mut Registry) {
    tools
        .add::<SetDownloadPath>()
        .add::<GetDownloads>()
        .add::<GetActiveDownloads>()
        .add::<WaitForDownload>()
        .add::<CancelDownload>();
}

fn owner(call: &Call, id: &str) -> Result<Arc<Context>> {
    call.context_holding("download", id, |context| context.downloads().iter().any(|it| it.id == id))
}

/// Sets the folder for this context's downloads; `downloads` by default.
#[derive(Deserialize, ToSchema)]
struct SetDownloadPath {
    /// Inside your own folder on the server, unless it is in OWL_FILE_ROOTS.
    path: String,
}

impl Tool for SetDownloadPath {
    const SPEC: Spec = Spec::new("browser_set_download_path");
    type On = Arc<Context>;
    type Output = Done<Folder>;

    async fn run(self, context: &Arc<Context>, call: &Call) -> Result<Done<Folder>> {
        let path = call.files().folder(&self.path)?.display().to_string();
        context.download_to(call.files(), &path);
        Ok(done_with("Set the download folder", Folder { path }))
    }
}

#[derive(Serialize, ToSchema)]
struct Folder {
    path: String,
}

/// This context's downloads, oldest first.
#[derive(Deserialize, ToSchema)]
struct GetDownloads {}

impl Tool for GetDownloads {
    const SPEC: Spec = Spec::new("browser_get_downloads");
    type On = Arc<Context>;
    type Output = Vec<Download>;

    async fn run(self, context: &Arc<Context>, _: &Call) -> Result<Vec<Download>> {
        Ok(context.downloads())
    }
}

/// The downloads that are still running.
#[derive(Deserialize, ToSchema)]
struct GetActiveDownloads {}

impl Tool for GetActiveDownloads {
    const SPEC: Spec = Spec::new("browser_get_active_downloads");
    type On = Arc<Context>;
    type Output = Vec<Download>;

    async fn run(self, context: &Arc<Context>, _: &Call) -> Result<Vec<Download>> {
        Ok(context
            .downloads()
            .into_iter()
            .filter(|it| it.status == DownloadStatus::InProgress)
            .collect())
    }
}

/// Waits until a download is complete. Fails if it breaks off or is cancelled.
#[derive(Deserialize, ToSchema)]
struct WaitForDownload {
    download_id: String,
    /// Milliseconds; 30000 by default.
    timeout: Option<u64>,
}

impl Tool for WaitForDownload {
    const SPEC: Spec = Spec::new("browser_wait_for_download");
    type On = Server;
    type Output = Download;

    fn waits(&self) -> Duration {
        millis(self.timeout, 0)
    }

    async fn run(self, _: &Server, call: &Call) -> Result<Download> {
        Ok(owner(call, &self.download_id)?
            .wait_for_download(&self.download_id, call.timeout(self.timeout, 30_000))
            .await?)
    }
}

/// Stops a running download.
#[derive(Deserialize, ToSchema)]
struct CancelDownload {
    download_id: String,
}

impl Tool for CancelDownload {
    const SPEC: Spec = Spec::new("browser_cancel_download");
    type On = Server;
    type Output = Done;

    async fn run(self, _: &Server, call: &Call) -> Result<Done> {
        owner(call, &self.download_id)?.cancel_download(&self.download_id).await?;
        Ok(done("Cancelled the download"))
    }
}
