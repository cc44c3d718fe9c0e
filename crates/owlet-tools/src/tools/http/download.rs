//! Downloading over HTTP, whole or from where it broke off.

use owlet_net::{Http, HttpRequest, Received};
use owlet_store::Kept;
use percent_encoding::percent_decode_str;
use tokio::io::AsyncWriteExt;

use super::{
    ProxyChoice,
    client::{Client, Settings},
    with_timeout,
};
use crate::prelude::*;

pub fn register(tools: &mut Registry) {
    tools.add::<Download>();
}

/// Downloads a URL into your files. Fetch it with `GET /files/<file>`.
#[derive(Deserialize, ToSchema)]
struct Download {
    url: String,
    /// Its name. By default, the site's name for it, in `downloads`.
    output_path: Option<String>,
    /// As in http_request.
    cookies: Option<Value>,
    /// Add to what is at `output_path`, and keep what arrives if the transfer breaks off.
    resume: Option<bool>,
    /// Milliseconds; 30000 by default.
    timeout: Option<u64>,
    #[serde(flatten)]
    settings: Settings,
    #[serde(flatten)]
    proxy: ProxyChoice,
}

impl Tool for Download {
    const SPEC: Spec = Spec::new("http_download");
    type On = Server;
    type Output = Downloaded;

    fn waits(&self) -> Duration {
        millis(self.timeout, 0)
    }

    async fn run(self, _: &Server, call: &Call) -> Result<Downloaded> {
        let mut client = Client::open(call, &self.settings, &self.proxy).await?;
        // The file as it is stored, so that ranges count its own bytes.
        client.options.decompresses = false;
        let http = client.http()?;
        let request = HttpRequest::get(client.prepare(&self.url, self.cookies.as_ref()).await?);
        with_timeout(call, self.timeout, async {
            if self.resume == Some(true) {
                self.resume(&http, request, call).await
            } else {
                self.fetch(&http, request, call).await
            }
        })
        .await
    }
}

#[derive(Serialize, ToSchema)]
struct Downloaded {
    #[serde(flatten)]
    kept: Kept,
    content_type: String,
    /// How many of its bytes were there already.
    resumed_from: u64,
}

impl Download {
    async fn fetch(&self, http: &Http, request: HttpRequest, call: &Call) -> Result<Downloaded> {
        let mut received = accepted(http.send(&request).await?, call)?;
        let disposition = received
            .header("content-disposition")
            .map(content_disposition::parse_content_disposition);
        let name = disposition
            .and_then(|it| it.filename_full())
            .unwrap_or_else(|| name_in(received.response.url()));
        let mut draft = call.draft(self.output_path.as_deref(), "downloads", &name)?;
        while let Some(piece) = received.next_piece().await? {
            draft.write(&piece).await?;
        }
        Ok(downloaded(draft.keep().await?, &received, 0))
    }

    async fn resume(
        &self,
        http: &Http,
        mut request: HttpRequest,
        call: &Call,
    ) -> Result<Downloaded> {
        // A file that merely has the same name must not be added to.
        let name = self
            .output_path
            .as_deref()
            .ok_or_else(|| ToolError::invalid("resume", "give the file as output_path"))?;
        let files = call.files();
        let path = files.place(name)?;
        if path.is_symlink() {
            return Err(ToolError::invalid(
                "output_path",
                "it is a link, which may lead out of your folder",
            ));
        }
        let had = path.metadata().map_or(0, |it| it.len());
        if had > 0 {
            let rest = format!("bytes={had}-").parse().map_err(|_| ToolError::Bug)?;
            request.headers.insert(reqwest::header::RANGE, rest);
        }
        let received = http.send(&request).await?;
        let range = received.header("content-range").unwrap_or_default().to_owned();
        if received.response.status() == 416 && range == format!("bytes */{had}") {
            return Ok(downloaded(files.kept(&path, had), &received, had));
        }
        let mut received = accepted(received, call)?;
        let from = match received.response.status().as_u16() {
            206 if range.starts_with(&format!("bytes {had}-")) => had,
            206 => {
                return Err(ToolError::Failed(
                    "the server sent another part of the file; leave out resume".into(),
                ));
            }
            _ => 0,
        };
        let failed = |cause| owlet_store::Error::Io { path: path.clone(), cause };
        let mut open = tokio::fs::OpenOptions::new();
        let open = open.create(true).write(true).append(from > 0).truncate(from == 0).mode(0o600);
        let (mut file, mut size) = (open.open(&path).await.map_err(failed)?, from);
        while let Some(piece) = received.next_piece().await? {
            size += piece.len() as u64;
            files.admit(size)?;
            file.write_all(&piece).await.map_err(failed)?;
            file.flush().await.map_err(failed)?;
        }
        let total = range.rsplit('/').next().and_then(|it| it.parse::<u64>().ok());
        if total.is_some_and(|total| total != size) {
            return Err(ToolError::Failed(
                "the server sent only part of the rest; call this again".into(),
            ));
        }
        Ok(downloaded(files.kept(&path, size), &received, from))
    }
}

/// An error page is not the file.
fn accepted(received: Received, call: &Call) -> Result<Received> {
    let status = received.response.status();
    if !status.is_success() {
        return Err(ToolError::Failed(format!(
            "the server answered {status}, so nothing was saved; check the URL"
        )));
    }
    call.files().admit(received.response.content_length().unwrap_or(0))?;
    Ok(received)
}

fn name_in(url: &url::Url) -> String {
    let last = url.path().rsplit('/').next().filter(|it| !it.is_empty()).unwrap_or("file");
    percent_decode_str(last).decode_utf8_lossy().into_owned()
}

fn downloaded(kept: Kept, received: &Received, resumed_from: u64) -> Downloaded {
    Downloaded {
        kept,
        content_type: received.header("content-type").unwrap_or_default().to_owned(),
        resumed_from,
    }
}
