//! Sending a context's traffic through a proxy.

use owlet_net::{Proxy, ProxyKind, host_of};

use crate::Caller;

use super::prelude::*;

pub fn register(tools: &mut Registry) {
    tools.add::<SetProxy>().add::<GetProxyStatus>().add::<ConnectProxy>().add::<DisconnectProxy>();
}

/// The proxy parameters that several tools share.
#[derive(Default, Deserialize, ToSchema)]
pub(super) struct ProxyChoice {
    /// http by default. socks5h never looks a name up here. gae and owl_tunnel are unsupported.
    pub proxy_type: Option<ProxyKind>,
    pub proxy_host: Option<String>,
    #[schema(minimum = 1, maximum = 65535)]
    pub proxy_port: Option<u16>,
    pub proxy_username: Option<String>,
    pub proxy_password: Option<String>,
    /// Go through the Tor proxy that the server's settings name, on a circuit of its own.
    pub use_tor: Option<bool>,
    /// The proxy is Tor. Without a host, the same as `use_tor`.
    pub is_tor: Option<bool>,
    /// Unsupported.
    pub proxy_id: Option<String>,
}

impl ProxyChoice {
    /// Half a proxy is an error, so that traffic never goes direct by mistake.
    pub fn resolve(&self, call: &Call, authority: Option<&str>) -> Result<Option<Proxy>> {
        if self.proxy_id.is_some()
            || matches!(self.proxy_type, Some(ProxyKind::Gae | ProxyKind::OwlTunnel))
        {
            let why =
                "gae and owl_tunnel proxies are unsupported; use http, https, socks4 or socks5";
            return Err(ToolError::Unsupported(why.into()));
        }
        let tls = call.tls(authority)?;
        let credentials = self
            .proxy_username
            .clone()
            .map(|user| (user, self.proxy_password.clone().unwrap_or_default()));
        let is_tor = self.is_tor == Some(true);
        if self.use_tor == Some(true) || (is_tor && self.proxy_host.is_none()) {
            // Tor keeps streams with different credentials apart.
            let credentials = Some((owlet_store::new_id("owlet"), "circuit".to_owned()));
            let (host, port) = call.service.config.tor.clone();
            return Ok(Some(Proxy {
                kind: ProxyKind::Socks5h,
                host,
                port,
                credentials,
                tls,
                is_trusted: true,
            }));
        }
        if self.proxy_host.is_none()
            && self.proxy_port.is_none()
            && self.proxy_type.is_none()
            && credentials.is_none()
        {
            return Ok(None);
        }
        let host = self.proxy_host.as_deref().and_then(|host| host_of(host.trim()));
        let (host, port) = host.zip(self.proxy_port).ok_or_else(|| {
            ToolError::invalid(
                "proxy",
                "a proxy needs a bare host, such as proxy.example.com, and a port",
            )
        })?;
        let kind =
            if is_tor { ProxyKind::Socks5h } else { self.proxy_type.unwrap_or(ProxyKind::Http) };
        Ok(Some(Proxy {
            kind,
            host,
            port,
            credentials,
            tls,
            is_trusted: call.caller == Caller::Operator,
        }))
    }
}

#[derive(Serialize, ToSchema)]
struct Status {
    /// Whether traffic is sent to it.
    enabled: bool,
    /// Whether it also takes connections just now.
    connected: bool,
    r#type: Option<ProxyKind>,
    host: Option<String>,
    port: Option<u16>,
}

async fn status(call: &Call) -> Result<Status> {
    let (gate, proxy) = (call.lease()?.context.gate(), call.lease()?.proxy.lock().clone());
    let r#type = proxy.as_ref().map(|it| it.kind);
    let (host, port) = proxy.map(|it| (it.host.to_string(), it.port)).unzip();
    Ok(Status {
        enabled: gate.proxy().is_some(),
        connected: gate.proxy_answers().await,
        r#type,
        host,
        port,
    })
}

/// Sends all the context's traffic through a proxy from now on, and ends its open connections.
/// While the proxy is down, nothing is sent.
#[derive(Deserialize, ToSchema)]
struct SetProxy {
    /// socks5h never looks a name up here. gae and owl_tunnel are unsupported.
    r#type: ProxyKind,
    host: Option<String>,
    #[schema(minimum = 1, maximum = 65535)]
    port: Option<u16>,
    username: Option<String>,
    password: Option<String>,
    /// A PEM file with the authority of an https proxy's own certificate.
    ca_cert_path: Option<String>,
    /// The proxy is Tor. Without a host, the one in the server's settings.
    is_tor: Option<bool>,
    /// A time zone for pages to see.
    timezone_override: Option<String>,
}

impl Tool for SetProxy {
    const SPEC: Spec = Spec::new("browser_set_proxy").leaves_page();
    type On = Page;
    type Output = Done<Status>;

    async fn run(self, page: &Page, call: &Call) -> Result<Done<Status>> {
        let choice = ProxyChoice {
            proxy_type: Some(self.r#type),
            proxy_host: self.host,
            proxy_port: self.port,
            proxy_username: self.username,
            proxy_password: self.password,
            is_tor: self.is_tor,
            ..ProxyChoice::default()
        };
        let proxy = choice.resolve(call, self.ca_cert_path.as_deref())?;
        let context = page.context();
        if let Some(proxy) = &proxy {
            context.gate().addresses_of_proxy(proxy).await.map_err(owlet_net::Error::from)?;
        }
        let timezone =
            owlet_store::Fingerprint { timezone: self.timezone_override, ..Default::default() };
        context.emulate(context.emulation().with(timezone)).await?;
        *call.lease()?.proxy.lock() = proxy.clone();
        context.gate().set_proxy(proxy);
        Ok(done_with("Set the proxy", status(call).await?))
    }
}

/// The context's proxy, and whether it answers.
#[derive(Deserialize, ToSchema)]
struct GetProxyStatus {}

impl Tool for GetProxyStatus {
    const SPEC: Spec = Spec::new("browser_get_proxy_status");
    type On = Arc<Context>;
    type Output = Status;

    async fn run(self, _: &Arc<Context>, call: &Call) -> Result<Status> {
        status(call).await
    }
}

/// Goes back to the proxy that was set last.
#[derive(Deserialize, ToSchema)]
struct ConnectProxy {}

impl Tool for ConnectProxy {
    const SPEC: Spec = Spec::new("browser_connect_proxy").leaves_page();
    type On = Page;
    type Output = Done<Status>;

    async fn run(self, page: &Page, call: &Call) -> Result<Done<Status>> {
        let proxy = call.lease()?.proxy.lock().clone();
        let proxy = proxy.ok_or_else(|| {
            ToolError::Failed("the context has no proxy; call browser_set_proxy".into())
        })?;
        page.context().gate().set_proxy(Some(proxy));
        Ok(done_with("Traffic goes through the proxy", status(call).await?))
    }
}

/// Sends traffic directly again. The proxy is kept for browser_connect_proxy.
#[derive(Deserialize, ToSchema)]
struct DisconnectProxy {}

impl Tool for DisconnectProxy {
    const SPEC: Spec = Spec::new("browser_disconnect_proxy").leaves_page();
    type On = Page;
    type Output = Done<Status>;

    async fn run(self, page: &Page, call: &Call) -> Result<Done<Status>> {
        page.context().gate().set_proxy(None);
        Ok(done_with("Traffic goes direct", status(call).await?))
    }
}
