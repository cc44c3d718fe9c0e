//! FTP, with both its connections through an egress.

use std::{net::SocketAddr, path::Path, sync::Arc};

use owlet_store::{Draft, Kept};
use percent_encoding::percent_decode_str;
use suppaftp::{
    FtpError, Mode, Status,
    tokio::{AsyncRustlsConnector, AsyncRustlsFtpStream},
    types::FileType,
};
use tokio::{io::AsyncReadExt, net::TcpStream};
use tokio_socks::tcp::Socks5Stream;
use url::{Host, Url};

use crate::{Egress, Error, Tls, host_of, proxy::bare};

/// A logged-in connection, and the path that its URL names.
pub struct Ftp {
    stream: AsyncRustlsFtpStream,
    pub path: String,
    _egress: Arc<Egress>,
}

impl From<FtpError> for Error {
    fn from(error: FtpError) -> Self {
        Self::Transfer(format!(
            "FTP failed: {}; check the path and the credentials",
            error.to_string().trim()
        ))
    }
}

/// A line break would begin another command.
fn one_line(text: &str) -> Result<String, Error> {
    let why = "an FTP path, user name or password cannot hold control characters";
    if text.contains(char::is_control) {
        Err(Error::Invalid(why.to_owned()))
    } else {
        Ok(text.to_owned())
    }
}

async fn through(egress: SocketAddr, host: String, port: u16) -> std::io::Result<TcpStream> {
    let connected = Socks5Stream::connect(egress, (host.as_str(), port)).await;
    connected.map(Socks5Stream::into_inner).map_err(std::io::Error::other)
}

impl Ftp {
    /// Credentials that are not given are the URL's, or else anonymous.
    pub async fn open(
        egress: Arc<Egress>,
        url: &Url,
        (user, password): (Option<&str>, Option<&str>),
        tls: Option<Tls>,
    ) -> Result<Self, Error> {
        let decoded = |text| percent_decode_str(text).decode_utf8_lossy();
        let in_url = Some(url.username()).filter(|it| !it.is_empty()).unwrap_or("anonymous");
        let user = one_line(user.unwrap_or(&decoded(in_url)))?;
        let password = one_line(password.unwrap_or(&decoded(url.password().unwrap_or_default())))?;
        let path = one_line(&decoded(url.path().strip_prefix('/').unwrap_or_default()))?;
        let host = url.host_str().and_then(host_of);
        let host = host.ok_or_else(|| Error::Invalid("the URL has no host".to_owned()))?;

        let (address, name) = (egress.address, bare(&host));
        let greeted = async {
            let control = through(address, name.clone(), url.port().unwrap_or(21)).await?;
            Ok(AsyncRustlsFtpStream::connect_with_stream(control).await?)
        };
        let mut stream = greeted
            .await
            .map_err(|error| egress.gate.failure(url.as_str()).map_or(error, Error::from))?;
        if let Some(tls) = tls {
            stream =
                stream.into_secure(AsyncRustlsConnector::from(tls.connector()?), &name).await?;
        }
        // Only the port is taken from the server, which could otherwise send us to any address.
        let mut stream = stream.passive_stream_builder(move |offered| {
            let connecting = tokio::spawn(through(address, name.clone(), offered.port()));
            Box::pin(async {
                connecting.await.unwrap_or_else(|it| Err(it.into())).map_err(FtpError::Io)
            })
        });
        if matches!(host, Host::Ipv6(_)) {
            stream.set_mode(Mode::ExtendedPassive);
        }
        stream.login(user, password).await?;
        stream.transfer_type(FileType::Binary).await?;
        Ok(Self { stream, path, _egress: egress })
    }

    /// Fails past `most` bytes.
    pub async fn list(mut self, most: u64) -> Result<String, Error> {
        if !self.path.is_empty() {
            self.stream.cwd(&self.path).await?;
        }
        let (_, mut data) = self
            .stream
            .custom_data_command("LIST", &[Status::AboutToSend, Status::AlreadyOpen])
            .await?;
        let mut listing = Vec::new();
        if (&mut data).take(most + 1).read_to_end(&mut listing).await? as u64 > most {
            return Err(Error::Transfer("the listing is over OWL_MAX_RESULT_MB".to_owned()));
        }
        data.finish().await?;
        Ok(String::from_utf8_lossy(&listing).lines().collect::<Vec<_>>().join("\n"))
    }

    pub async fn download(mut self, mut draft: Draft) -> Result<Kept, Error> {
        let mut data = self.stream.retr_as_stream(&self.path).await?;
        let mut piece = vec![0; 256 << 10];
        while let read @ 1.. = data.read(&mut piece).await? {
            draft.write(&piece[..read]).await?;
        }
        data.finish().await?;
        Ok(draft.keep().await?)
    }

    /// A URL that ends in a slash names the folder. Returns the size.
    pub async fn upload(mut self, file: &Path) -> Result<u64, Error> {
        if self.path.is_empty() || self.path.ends_with('/') {
            self.path += &one_line(&file.file_name().unwrap_or_default().to_string_lossy())?;
        }
        Ok(self.stream.put_file(&self.path, &mut tokio::fs::File::open(file).await?).await?)
    }
}
