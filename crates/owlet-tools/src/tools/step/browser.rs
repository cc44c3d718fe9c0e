//! Tabs, downloads, and the server itself.

use base64::prelude::*;
use owlet_browser::{Download, DownloadStatus};

use crate::{
    Caller,
    prelude::*,
    tools::tabs::{NewTab, activate_tab, active_tab, tab_named},
};

pub fn register(tools: &mut Registry) {
    tools.add::<Tabs>().add::<Downloads>().add::<GetStatus>().add::<Shutdown>();
}

/// Lists, opens, closes, describes or activates tabs, or stops one loading.
#[derive(Deserialize, ToSchema)]
struct Tabs {
    /// list by default.
    action: Option<TabAction>,
    /// By default, the active tab.
    tab_id: Option<String>,
    /// For new.
    url: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum TabAction {
    List,
    New,
    Close,
    Info,
    Activate,
    Stop,
}

impl Tool for Tabs {
    const SPEC: Spec = Spec::new("browser_tabs").leaves_page();
    type On = Page;
    type Output = Value;

    fn pace(&self) -> Pace {
        match self.action {
            None | Some(TabAction::List | TabAction::Info) => Pace::Still,
            _ => Pace::Turn,
        }
    }

    async fn run(self, page: &Page, call: &Call) -> Result<Value> {
        let context = page.context();
        let tab_id = match self.tab_id {
            Some(id) => id,
            None => active_tab(context).await?.tab_id,
        };
        let message = match self.action.unwrap_or(TabAction::List) {
            TabAction::List => return Ok(json!(context.tabs().await)),
            TabAction::Info => {
                context.page_of(&tab_id)?;
                return Ok(json!(context.tabs().await.into_iter().find(|it| it.tab_id == tab_id)));
            }
            TabAction::New => {
                NewTab { url: self.url }.run(page, call).await.map(|_| "Opened a tab")?
            }
            TabAction::Close => context.close_tab(&tab_id).await.map(|()| "Closed the tab")?,
            TabAction::Activate => {
                activate_tab(page, Some(&tab_id)).await.map(|_| "Switched tabs")?
            }
            TabAction::Stop => tab_named(page, Some(&tab_id))
                .await?
                .stop_loading()
                .await
                .map(|()| "Stopped loading")?,
        };
        Ok(json!(done_with(message, active_tab(context).await?)))
    }
}

/// Lists downloads, newest first, or gives one's status or content, or cancels it.
#[derive(Deserialize, ToSchema)]
struct Downloads {
    /// list by default.
    action: Option<DownloadAction>,
    download_id: Option<String>,
    /// For list.
    state: Option<DownloadStatus>,
    limit: Option<usize>,
    /// For content, which comes in base64: the most bytes. 10 MB by default.
    max_size: Option<u64>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum DownloadAction {
    List,
    Status,
    Cancel,
    Content,
}

impl Tool for Downloads {
    const SPEC: Spec = Spec::new("browser_downloads");
    type On = Arc<Context>;
    type Output = Value;

    async fn run(self, context: &Arc<Context>, call: &Call) -> Result<Value> {
        let id = || self.download_id.as_deref().ok_or_else(|| ToolError::needs("download_id"));
        Ok(match self.action.unwrap_or(DownloadAction::List) {
            DownloadAction::List => {
                let mut all = context.downloads();
                all.retain(|it| self.state.is_none_or(|state| it.status == state));
                json!(newest(all, self.limit).iter().rev().collect::<Vec<_>>())
            }
            DownloadAction::Status => json!(context.download(id()?)?),
            DownloadAction::Cancel => json!(
                context.cancel_download(id()?).await.map(|()| done("Cancelled the download"))?
            ),
            DownloadAction::Content => {
                let Download { filename, path, .. } =
                    context.wait_for_download(id()?, call.timeout(None, 20_000)).await?;
                let path = call.service.files_of(&call.lease()?.owner).existing(&path)?;
                let most = self.max_size.unwrap_or(10 << 20);
                let size = path.metadata().map_or(0, |it| it.len());
                if size > most.min(call.service.config.largest_result) {
                    return Err(ToolError::Failed(format!(
                        "the file has {size} bytes; raise max_size, or fetch it with GET /files"
                    )));
                }
                let bytes = tokio::fs::read(&path)
                    .await
                    .map_err(|cause| owlet_store::Error::Io { path, cause })?;
                json!({ "filename": filename, "size": bytes.len(), "data": BASE64_STANDARD.encode(bytes) })
            }
        })
    }
}

/// Whether the browser is ready.
#[derive(Deserialize, ToSchema)]
struct GetStatus {}

#[derive(Serialize, ToSchema)]
struct Status {
    ready: bool,
    /// ready, stopping or stopped.
    state: &'static str,
    browser: Option<String>,
    /// How many you have open.
    contexts: usize,
}

impl Tool for GetStatus {
    const SPEC: Spec = Spec::new("browser_get_status").ends_work();
    type On = Server;
    type Output = Status;

    async fn run(self, _: &Server, Call { service, caller, .. }: &Call) -> Result<Status> {
        let browser = service.browser.version().await.ok();
        let state = match (&browser, service.is_draining()) {
            (_, true) => "stopping",
            (None, _) => "stopped",
            _ => "ready",
        };
        Ok(Status {
            ready: state == "ready",
            state,
            browser,
            contexts: service.contexts.of(caller).len(),
        })
    }
}

/// For the operator, it stops the whole server. For a tenant, it closes that tenant's contexts.
#[derive(Deserialize, ToSchema)]
struct Shutdown {
    /// How long the server's running calls get to finish; 5000 by default.
    timeout_ms: Option<u32>,
}

impl Tool for Shutdown {
    const SPEC: Spec = Spec::new("browser_shutdown").on(Reach::EveryNodeForTenants).ends_work();
    type On = Server;
    type Output = Done;

    async fn run(self, _: &Server, Call { service, caller, .. }: &Call) -> Result<Done> {
        if *caller == Caller::Operator {
            service.shutdown.send_replace(Some(millis(self.timeout_ms.map(u64::from), 5000)));
            return Ok(done("The server is stopping"));
        }
        service.contexts.close_all(caller);
        Ok(done("Closed your contexts"))
    }
}
