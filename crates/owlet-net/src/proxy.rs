//! A proxy beyond the egress, and how to ask it for a connection.

use serde::{Deserialize, Serialize};
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::TcpStream,
};
use tokio_rustls::rustls::pki_types::ServerName;
use tokio_socks::tcp::{Socks4Stream, Socks5Stream};
use url::Host;
use utoipa::ToSchema;

use crate::{Tls, Unreached};

pub(crate) trait Io: AsyncRead + AsyncWrite + Send + Unpin {}
impl<T: AsyncRead + AsyncWrite + Send + Unpin> Io for T {}
pub(crate) type Link = Box<dyn Io>;

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum ProxyKind {
    Http,
    Https,
    Socks4,
    Socks5,
    Socks5h,
    Gae,
    #[serde(rename = "owl_tunnel")]
    OwlTunnel,
}

#[derive(Clone)]
pub struct Proxy {
    pub kind: ProxyKind,
    pub host: Host,
    pub port: u16,
    /// User name and password.
    pub credentials: Option<(String, String)>,
    pub tls: Tls,
    /// The operator or the settings named it, so it may be on a private network.
    pub is_trusted: bool,
}

/// A host as TLS and SOCKS take it: an IPv6 address has no brackets.
pub(crate) fn bare(host: &Host) -> String {
    host.to_string().trim_matches(['[', ']']).to_owned()
}

impl Proxy {
    pub(crate) fn failed(&self, why: impl ToString) -> Unreached {
        Unreached::Proxy(format!("{}:{}", self.host, self.port), why.to_string())
    }

    pub(crate) async fn secure(&self, stream: TcpStream) -> Result<Link, Unreached> {
        if self.kind != ProxyKind::Https {
            return Ok(Box::new(stream));
        }
        let name = ServerName::try_from(bare(&self.host)).map_err(|why| self.failed(why))?;
        let secured =
            self.tls.connector().map_err(|why| self.failed(why))?.connect(name, stream).await;
        Ok(Box::new(secured.map_err(|why| self.failed(why))?))
    }

    pub(crate) async fn socks(
        &self,
        link: Link,
        host: &Host,
        port: u16,
    ) -> Result<Link, Unreached> {
        let to = (bare(host), port);
        let to = (to.0.as_str(), to.1);
        let boxed4 = |it: Socks4Stream<Link>| it.into_inner();
        let connected = match (self.kind, &self.credentials) {
            (ProxyKind::Socks4, None) => {
                Socks4Stream::connect_with_socket(link, to).await.map(boxed4)
            }
            (ProxyKind::Socks4, Some((user, _))) => {
                Socks4Stream::connect_with_userid_and_socket(link, to, user).await.map(boxed4)
            }
            (_, None) => {
                Socks5Stream::connect_with_socket(link, to).await.map(|it| it.into_inner())
            }
            (_, Some((user, password))) => {
                let asked =
                    Socks5Stream::connect_with_password_and_socket(link, to, user, password);
                asked.await.map(|it| it.into_inner())
            }
        };
        connected.map_err(|why| self.failed(why))
    }
}
