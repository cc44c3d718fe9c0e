//! `owlet serve`: wires the parts together and runs until told to stop.

use std::{
    io::ErrorKind,
    net::{Ipv4Addr, SocketAddr},
    time::Duration,
};

use anyhow::{Context, Result, anyhow, ensure};
use owlet_browser::Browser;
use owlet_server::{Auth, Jwt};
use owlet_store::DataDir;
use owlet_tools::{Config, Service};
use tokio::{
    net::TcpListener,
    signal::unix::{SignalKind, signal},
    sync::oneshot,
};

use crate::settings::{AuthMode, ServerSettings};

/// How long calls in flight get to finish once the server is told to stop.
const DRAIN: Duration = Duration::from_secs(3);

pub async fn serve(settings: ServerSettings) -> Result<()> {
    let data_dir = settings.browser.data_dir()?;
    let auth = auth(&settings, &data_dir)?;
    let listener = listen(&settings.host, settings.port).await?;
    let address = listener.local_addr()?;
    let launch = settings.browser.launch(&data_dir)?;
    if !launch.sandbox {
        tracing::warn!("Chromium's sandbox is off; open only pages that you trust");
    }
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    let browser = Browser::start(launch).await?;
    tracing::info!(%address, browser = browser.version().await, "listening");
    print_exports(address, &auth, settings.show_token || given_token(&settings).is_none());

    let config = Config {
        data_dir,
        file_roots: settings.file_roots,
        working_dir: std::env::current_dir().ok().filter(|_| address.ip().is_loopback()),
        call_timeout: settings.timeout,
        job_timeout: settings.job_timeout,
        job_retention: settings.job_retention,
        max_jobs: settings.max_jobs,
    };
    let (stop, stopped) = oneshot::channel::<()>();
    let server =
        owlet_server::serve(listener, Service::new(browser.clone(), config), auth, async {
            drop(stopped.await)
        });
    let told_to_stop = async {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
        drop(stop);
        tokio::time::sleep(DRAIN).await;
    };
    let served = tokio::select! {
        served = server => served,
        () = told_to_stop => Ok(()),
    };
    browser.stop().await;
    Ok(served?)
}

/// An empty variable, as compose files leave, counts as unset.
fn given_token(settings: &ServerSettings) -> Option<&str> {
    non_empty(&settings.token)
}

fn non_empty(setting: &Option<String>) -> Option<&str> {
    setting.as_deref().map(str::trim).filter(|text| !text.is_empty())
}

fn auth(settings: &ServerSettings, data_dir: &DataDir) -> Result<Auth> {
    let token = given_token(settings).map(str::to_owned);
    ensure!(
        token.as_ref().is_none_or(|it| it.is_ascii()),
        "OWL_HTTP_TOKEN must be ASCII, as HTTP headers are"
    );
    if settings.auth_mode == AuthMode::Token {
        return Ok(Auth { token: Some(token.map_or_else(|| data_dir.token(), Ok)?), jwt: None });
    }
    let key = settings
        .jwt_public_key
        .as_ref()
        .context("OWL_AUTH_MODE is jwt; set OWL_JWT_PUBLIC_KEY too")?;
    let (issuer, audience) = (non_empty(&settings.jwt_issuer), non_empty(&settings.jwt_audience));
    Ok(Auth { token, jwt: Some(Jwt::new(key, issuer, audience, settings.jwt_clock_skew)?) })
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

fn print_exports(mut address: SocketAddr, auth: &Auth, shows_token: bool) {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    println!("export OWL_API_ENDPOINT=http://{address}");
    if let Some(token) = auth.token.as_ref().filter(|_| shows_token) {
        println!("export OWL_API_TOKEN={}", shlex::try_quote(token).unwrap_or_default());
    }
}
