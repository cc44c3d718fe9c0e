//! FTP and FTPS.

use owlet_net::Ftp;
use owlet_store::Kept;

use super::{ProxyChoice, egress, with_timeout};
use crate::prelude::*;

pub fn register(tools: &mut Registry) {
    tools.add::<List>().add::<Download>().add::<Upload>();
}

#[derive(Deserialize, ToSchema)]
struct Site {
    /// Such as ftp://example.com/pub/file.txt.
    url: String,
    /// By default, the URL's, or else anonymous.
    username: Option<String>,
    password: Option<String>,
    /// Use explicit TLS, as an ftps:// URL does too.
    use_ssl: Option<bool>,
    /// A PEM file with a further authority to trust.
    ca_cert_path: Option<String>,
    /// Milliseconds; 30000 by default.
    timeout: Option<u64>,
    #[serde(flatten)]
    proxy: ProxyChoice,
}

impl Site {
    async fn open(&self, call: &Call) -> Result<Ftp> {
        let (scheme, rest) = self.url.trim().split_once("://").unwrap_or_default();
        let url = url::Url::parse(&format!("ftp://{rest}"))
            .ok()
            .filter(|_| ["ftp", "ftps"].contains(&&*scheme.to_lowercase()));
        let url =
            url.ok_or_else(|| ToolError::invalid("url", "write it like ftp://example.com/pub/"))?;
        let authority = self.ca_cert_path.as_deref();
        let tls = (self.use_ssl == Some(true) || scheme.len() > 3)
            .then(|| call.tls(authority))
            .transpose()?;
        let egress = egress(call, &self.proxy, authority).await?;
        egress.gate.name(&url).await;
        Ok(Ftp::open(egress, &url, (self.username.as_deref(), self.password.as_deref()), tls)
            .await?)
    }
}

/// Lists a folder of an FTP server, in that server's own format.
#[derive(Deserialize, ToSchema)]
struct List {
    #[serde(flatten)]
    site: Site,
}

impl Tool for List {
    const SPEC: Spec = Spec::new("ftp_list");
    type On = Server;
    type Output = String;

    fn waits(&self) -> Duration {
        millis(self.site.timeout, 0)
    }

    async fn run(self, _: &Server, call: &Call) -> Result<String> {
        with_timeout(call, self.site.timeout, async {
            Ok(self.site.open(call).await?.list(call.service.config.largest_result).await?)
        })
        .await
    }
}

/// Downloads a file from an FTP server into your files.
#[derive(Deserialize, ToSchema)]
struct Download {
    #[serde(flatten)]
    site: Site,
    /// Its name. By default, its own, in `downloads`.
    output_path: Option<String>,
}

impl Tool for Download {
    const SPEC: Spec = Spec::new("ftp_download");
    type On = Server;
    type Output = Kept;

    fn waits(&self) -> Duration {
        millis(self.site.timeout, 0)
    }

    async fn run(self, _: &Server, call: &Call) -> Result<Kept> {
        with_timeout(call, self.site.timeout, async {
            let ftp = self.site.open(call).await?;
            let draft = call.draft(
                self.output_path.as_deref(),
                "downloads",
                ftp.path.rsplit('/').next().unwrap_or_default(),
            )?;
            Ok(ftp.download(draft).await?)
        })
        .await
    }
}

/// Uploads one of your files to an FTP server. A URL that ends in a slash names the folder.
#[derive(Deserialize, ToSchema)]
struct Upload {
    #[serde(flatten)]
    site: Site,
    /// A file on the server, as sent with `PUT /files/<name>`.
    file_path: String,
}

impl Tool for Upload {
    const SPEC: Spec = Spec::new("ftp_upload");
    type On = Server;
    type Output = Done<Sent>;

    fn waits(&self) -> Duration {
        millis(self.site.timeout, 0)
    }

    async fn run(self, _: &Server, call: &Call) -> Result<Done<Sent>> {
        let file = call.files().existing(&self.file_path)?;
        let size = with_timeout(call, self.site.timeout, async {
            Ok(self.site.open(call).await?.upload(&file).await?)
        })
        .await?;
        Ok(done_with("Uploaded the file", Sent { size }))
    }
}

#[derive(Serialize, ToSchema)]
struct Sent {
    size: u64,
}
