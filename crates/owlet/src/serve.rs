//! `owlet serve`: wires the parts together and runs until told to stop.

use std::{
    io::ErrorKind,
    net::{Ipv4Addr, SocketAddr},
    time::Duration,
};

use anyhow::{Result, anyhow};
use owlet_server::Listening;
use owlet_store::DataDir;
use owlet_tools::Logs;
use tokio::net::TcpListener;

use crate::{
    settings::{AccessSettings, Api, ServerSettings},
    signals::Signals,
    terminal,
};

pub async fn serve(settings: ServerSettings, logs: Logs) -> Result<()> {
    let ServerSettings { access, engine, drain_secs, mcp } = settings;
    let data_dir = engine.browser.data.open()?;
    let (auth, tls) = (access.auth(&data_dir)?, access.tls().await?);
    let listener = listen(&access.host, access.port).await?;
    let address = listener.local_addr()?;
    let guard = access.guard(address)?;
    let mut signals = Signals::listen()?;
    let endpoint = endpoint(address, tls.is_some());
    let api = Api { address, endpoint: endpoint.clone(), public_url: access.public_url.clone() };
    let service = engine.start(Some(api), logs).await?;
    tracing::info!(%address, "listening");
    if let Err(error) = print_exports(&endpoint, auth.token.as_deref(), &access, &data_dir) {
        tracing::warn!(%error, "could not print the export lines");
    }

    let router = owlet_server::router(service.clone(), auth, guard, mcp.mcp_profile);
    let listening = Listening::start(listener, tls, router);
    let patience = tokio::select! {
        () = signals.next() => Duration::from_secs(drain_secs.into()),
        patience = service.is_asked_to_stop() => patience.max(Duration::from_millis(100)),
    };
    tracing::info!("stopping once calls and jobs have ended; signal again to stop now");
    tokio::select! {
        () = service.drain() => {}
        () = tokio::time::sleep(patience) => {}
        () = signals.next() => {}
    }
    service.stop().await;
    Ok(listening.stop().await?)
}

/// The lines that point another shell at this server.
fn print_exports(
    endpoint: &str,
    token: Option<&str>,
    access: &AccessSettings,
    data_dir: &DataDir,
) -> std::io::Result<()> {
    terminal::print(format!("export OWL_API_ENDPOINT={endpoint}"))?;
    let quoted = |text: &str| shlex::try_quote(text).unwrap_or_default().into_owned();
    let token = match token {
        Some(token) if access.show_token => quoted(token),
        // This output may well be a log.
        Some(_) if !access.has_token() => {
            format!("$(cat {})", quoted(&data_dir.token_file().to_string_lossy()))
        }
        _ => return Ok(()),
    };
    terminal::print(format!("export OWL_API_TOKEN={token}"))
}

async fn listen(host: &str, port: u16) -> Result<TcpListener> {
    TcpListener::bind((host, port)).await.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => {
            anyhow!("port {port} is already in use; stop what holds it, or set OWL_HTTP_PORT")
        }
        _ => anyhow!(
            "cannot listen on {host}:{port}: {error}; check OWL_HTTP_HOST and OWL_HTTP_PORT"
        ),
    })
}

fn endpoint(mut address: SocketAddr, has_tls: bool) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    format!("{}://{address}", if has_tls { "https" } else { "http" })
}
