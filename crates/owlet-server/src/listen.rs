//! Accepts connections, with or without TLS.

use std::{io, net::SocketAddr, path::Path, time::Duration};

use axum::Router;
use axum_server::{
    Handle, Server,
    accept::NoDelayAcceptor,
    tls_rustls::{RustlsAcceptor, RustlsConfig},
};
use tokio::{net::TcpListener, task::JoinHandle};

/// Longer than clients and nginx keep an idle connection, so that they are the ones to close it.
const LONGEST_SILENCE: Duration = Duration::from_secs(120);
const LAST_REPLIES: Duration = Duration::from_secs(2);

pub struct Tls(RustlsConfig);

#[derive(Debug, thiserror::Error)]
#[error(
    "cannot use OWL_SSL_CERT and OWL_SSL_KEY: {0}; they must be a certificate chain and its unencrypted key, in PEM"
)]
pub struct TlsError(#[from] io::Error);

impl Tls {
    pub async fn load(certificate: &Path, key: &Path) -> Result<Self, TlsError> {
        Ok(Self(RustlsConfig::from_pem_file(certificate, key).await?))
    }
}

pub struct Listening {
    handle: Handle<SocketAddr>,
    task: JoinHandle<io::Result<()>>,
}

impl Listening {
    pub fn start(listener: TcpListener, tls: Option<Tls>, router: Router) -> Self {
        let handle = Handle::new();
        let mut server = Server::<SocketAddr>::from_listener(listener)
            .handle(handle.clone())
            .first_request_timeout(LONGEST_SILENCE)
            .acceptor(NoDelayAcceptor);
        server.http_builder().http1().header_read_timeout(LONGEST_SILENCE);
        let app = router.into_make_service_with_connect_info::<SocketAddr>();
        let task = match tls {
            None => tokio::spawn(server.serve(app)),
            Some(Tls(config)) => {
                tokio::spawn(server.map(|tcp| RustlsAcceptor::new(config).acceptor(tcp)).serve(app))
            }
        };
        Self { handle, task }
    }

    /// Stops accepting, and lets the replies that are on their way go out.
    pub async fn stop(self) -> io::Result<()> {
        self.handle.graceful_shutdown(Some(LAST_REPLIES));
        self.task.await?
    }
}
