//! Connections through an HTTP proxy.

use std::sync::Arc;

use base64::prelude::*;
use hyper::{
    Request, Response, StatusCode,
    body::{Body, Incoming},
    header::PROXY_AUTHORIZATION,
    service::service_fn,
};
use hyper_util::rt::TokioIo;

use crate::{Gate, Proxy, Unreached, proxy::Link};

impl Gate {
    pub(crate) async fn tunnel(
        self: &Arc<Self>,
        proxy: Proxy,
        to: String,
    ) -> Result<Link, Unreached> {
        let connect = Request::connect(&to).header("host", &to).body(String::new());
        let answer = self.ask(&proxy, connect.map_err(|why| proxy.failed(why))?).await?;
        match answer.status() {
            status if status.is_success() => {
                let upgraded = hyper::upgrade::on(answer).await.map_err(|why| proxy.failed(why))?;
                Ok(Box::new(TokioIo::new(upgraded)))
            }
            // Many proxies tunnel only to port 443, and want plain requests for the rest.
            StatusCode::FORBIDDEN | StatusCode::METHOD_NOT_ALLOWED if !to.ends_with(":443") => {
                Ok(self.clone().relay(proxy, to))
            }
            status => Err(proxy.failed(format!("it answered {status}"))),
        }
    }

    /// A connection that takes plain HTTP for one host, and passes each request to the proxy.
    fn relay(self: Arc<Self>, proxy: Proxy, to: String) -> Link {
        let (near, far) = tokio::io::duplex(32 << 10);
        let pass_on = service_fn(move |mut request: Request<Incoming>| {
            let (gate, proxy) = (self.clone(), proxy.clone());
            let path = request.uri().path_and_query().map_or("/", |it| it.as_str());
            let url = format!("http://{to}/{}", path.strip_prefix('/').unwrap_or(path));
            async move {
                *request.uri_mut() = url.parse().map_err(|why| proxy.failed(why))?;
                gate.ask(&proxy, request).await
            }
        });
        tokio::spawn(
            hyper::server::conn::http1::Builder::new().serve_connection(TokioIo::new(far), pass_on),
        );
        Box::new(near)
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
