//! Connections through an HTTP proxy.

use std::{sync::Arc, time::Duration};

use base64::prelude::*;
use hyper::{
    Request, Response, StatusCode,
    body::{Body, Incoming},
    header::PROXY_AUTHORIZATION,
    service::service_fn,
};
use hyper_util::rt::TokioIo;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    time::timeout,
};
use url::Host;

use crate::{
    Gate, Proxy, Unreached,
    proxy::{Io, Link},
};

/// A client that says nothing for this long is waiting for its server to speak, as in FTP.
const FIRST_WORD: Duration = Duration::from_secs(3);

impl Gate {
    pub(crate) async fn tunnel(
        self: &Arc<Self>,
        proxy: Proxy,
        host: &Host,
        port: u16,
    ) -> Result<Link, Unreached> {
        let to = format!("{host}:{port}");
        let connect = Request::connect(&to).header("host", &to).body(String::new());
        let answer = self.ask(&proxy, connect.map_err(|why| proxy.failed(why))?).await?;
        match answer.status() {
            status if status.is_success() => {
                let upgraded = hyper::upgrade::on(answer).await.map_err(|why| proxy.failed(why))?;
                Ok(Box::new(TokioIo::new(upgraded)))
            }
            // Many proxies tunnel only to port 443, and want plain requests for the rest.
            status @ (StatusCode::FORBIDDEN | StatusCode::METHOD_NOT_ALLOWED) if port != 443 => {
                let (near, far) = tokio::io::duplex(32 << 10);
                let (gate, host, refusal) =
                    (self.clone(), host.clone(), proxy.failed(format!("it answered {status}")));
                tokio::spawn(async move {
                    let mut far = BufReader::new(far);
                    match timeout(FIRST_WORD, far.fill_buf()).await {
                        Ok(Ok([b'A'..=b'Z', ..])) => gate.relay(far, proxy, to).await,
                        _ => gate.record(&host, port, Some(&refusal)),
                    }
                });
                Ok(Box::new(near))
            }
            status => Err(proxy.failed(format!("it answered {status}"))),
        }
    }

    /// Takes plain HTTP for one host, and passes each request to the proxy.
    async fn relay(self: Arc<Self>, client: impl Io, proxy: Proxy, to: String) {
        let pass_on = service_fn(move |mut request: Request<Incoming>| {
            let (gate, proxy) = (self.clone(), proxy.clone());
            let path = request.uri().path_and_query().map_or("/", |it| it.as_str());
            let url = format!("http://{to}/{}", path.trim_prefix('/'));
            async move {
                *request.uri_mut() = url.parse().map_err(|why| proxy.failed(why))?;
                gate.ask(&proxy, request).await
            }
        });
        let _ = hyper::server::conn::http1::Builder::new()
            .serve_connection(TokioIo::new(client), pass_on)
            .await;
    }

    async fn ask<B>(
        &self,
        proxy: &Proxy,
        mut request: Request<B>,
    ) -> Result<Response<Incoming>, Unreached>
    where
        B: Body<Data: Send, Error: std::error::Error + Send + Sync> + Send + 'static,
    {
        if let Some((user, password)) = &proxy.credentials {
            let basic = format!("Basic {}", BASE64_STANDARD.encode(format!("{user}:{password}")));
            request
                .headers_mut()
                .insert(PROXY_AUTHORIZATION, basic.parse().map_err(|why| proxy.failed(why))?);
        }
        let link = TokioIo::new(self.reach(proxy).await?);
        let shaken = hyper::client::conn::http1::Builder::new()
            .title_case_headers(true)
            .handshake(link)
            .await;
        let (mut sender, connection) = shaken.map_err(|why| proxy.failed(why))?;
        tokio::spawn(connection.with_upgrades());
        sender.send_request(request).await.map_err(|why| proxy.failed(why))
    }
}
