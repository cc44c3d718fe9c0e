//! Makes one context's connections, each to an address that has just been checked.

use std::{
    collections::VecDeque,
    io,
    net::{IpAddr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use futures_util::{StreamExt, stream::FuturesUnordered};
use parking_lot::Mutex;
use tokio::{net::TcpStream, time::timeout};
use tokio_util::sync::CancellationToken;
use url::{Host, Url};

use crate::{
    Domains, Network, Proxy, ProxyKind, Refusal, host_of, network::evident_addresses, proxy::Link,
};

/// Below the 30 s after which Chromium gives up on a proxy, so that the cause is known.
const CONNECT_DEADLINE: Duration = Duration::from_secs(25);
/// How long an address gets before the next is tried beside it.
const HEAD_START: Duration = Duration::from_millis(250);
const FAILURES_KEPT: usize = 32;

/// What a gate lets through, beyond public addresses and the server's allowed networks.
#[derive(Clone, Default)]
pub struct Access {
    /// Whether private addresses open up once the caller names one.
    pub is_local_operator: bool,
    pub domains: Option<Domains>,
    /// A host and port that the operator or the settings named for this very purpose.
    pub endpoint: Option<(Host, u16)>,
    pub proxy: Option<Proxy>,
}

/// Why there is no connection.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Unreached {
    #[error("{0} is refused: {1}")]
    Refused(String, Refusal),
    #[error("net::ERR_NAME_NOT_RESOLVED: no such host is known; check the name")]
    Unresolved,
    #[error("net::ERR_CONNECTION_REFUSED: nothing is listening there; check the host and port")]
    NotListening,
    #[error("net::ERR_CONNECTION_FAILED: {0}; check the URL, and that the server can reach it")]
    Failed(String),
    #[error(
        "the proxy {0} failed: {1}. Nothing was sent directly; check the proxy and its credentials"
    )]
    Proxy(String, String),
}

impl From<io::Error> for Unreached {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::ConnectionRefused => Self::NotListening,
            _ => Self::Failed(error.to_string()),
        }
    }
}

pub struct Gate {
    pub(crate) network: Arc<Network>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// With none, everything is refused.
    access: Option<Access>,
    reaches_private: bool,
    /// SOCKS tells a client only that a connection failed, so the causes are kept here.
    failures: VecDeque<(Host, u16, Unreached)>,
    unreported: Vec<String>,
    /// Cancelled to end the connections that were made by an earlier route.
    route: CancellationToken,
}

impl Gate {
    pub(crate) fn closed(network: Arc<Network>) -> Self {
        Self { network, state: Mutex::default() }
    }

    pub fn open(&self, access: Access) {
        self.state.lock().access = Some(access);
    }

    /// From now on all traffic goes through this proxy, or through none. Open connections end.
    pub fn set_proxy(&self, proxy: Option<Proxy>) {
        let mut state = self.state.lock();
        state.access.iter_mut().for_each(|access| access.proxy = proxy.clone());
        std::mem::take(&mut state.route).cancel();
    }

    pub fn proxy(&self) -> Option<Proxy> {
        self.state.lock().access.as_ref()?.proxy.clone()
    }

    pub(crate) fn route(&self) -> CancellationToken {
        self.state.lock().route.clone()
    }

    /// Takes note of a URL that came from the caller itself, and not from a page.
    pub async fn name(&self, url: &Url) {
        let may_open = {
            let state = self.state.lock();
            !state.reaches_private && state.access.as_ref().is_some_and(|it| it.is_local_operator)
        };
        let Some(host) = url.host_str().and_then(host_of).filter(|_| may_open) else { return };
        // Not even a name is looked up for a site that is not listed.
        if self.admit(&host).is_ok() {
            self.open_if_private(&self.addresses_of(&host, self.proxy().as_ref()).await);
        }
    }

    /// Empty for a name that is unknown, or that only the proxy is to look up.
    async fn addresses_of(&self, host: &Host, proxy: Option<&Proxy>) -> Vec<IpAddr> {
        let looks_up = match proxy {
            None => true,
            Some(proxy) if proxy.kind == ProxyKind::Socks4 => true,
            Some(proxy) if proxy.kind == ProxyKind::Socks5h => false,
            // A proxy inside our network could be used to reach the rest of it.
            Some(proxy) => {
                let addresses = self.network.resolve(&proxy.host).await.unwrap_or_default();
                addresses.into_iter().any(|it| self.network.is_private(it))
            }
        };
        match looks_up {
            true => self.network.resolve(host).await.unwrap_or_default(),
            false => evident_addresses(host).unwrap_or_default(),
        }
    }

    fn open_if_private(&self, named: &[IpAddr]) {
        let is_private = !named.is_empty() && named.iter().all(|it| self.network.is_private(*it));
        self.state.lock().reaches_private |= is_private;
    }

    pub(crate) async fn connect(
        self: &Arc<Self>,
        host: &Host,
        port: u16,
    ) -> Result<Link, Unreached> {
        let connected = timeout(CONNECT_DEADLINE, self.dial(host, port)).await;
        let connected = connected.unwrap_or(Err(Unreached::Failed("it did not answer".into())));
        self.record(host, port, connected.as_ref().err());
        connected
    }

    async fn dial(self: &Arc<Self>, host: &Host, port: u16) -> Result<Link, Unreached> {
        let refused = |why| Unreached::Refused(format!("{host}:{port}"), why);
        self.admit(host).map_err(refused)?;
        let proxy = self.proxy();
        let addresses = self.addresses_of(host, proxy.as_ref()).await;
        let permitted =
            self.permitted(&addresses, port, self.is_endpoint(host, port)).map_err(refused)?;
        let Some(proxy) = proxy else { return Ok(Box::new(first_to_answer(permitted).await?)) };
        // The proxy might pick any of them.
        addresses
            .iter()
            .try_for_each(|it| self.permitted(&[*it], port, self.is_endpoint(host, port)).map(drop))
            .map_err(refused)?;
        let host = match (proxy.kind, addresses.iter().find(|it| it.is_ipv4())) {
            (ProxyKind::Http | ProxyKind::Https, _) => {
                return self.tunnel(proxy, host, port).await;
            }
            (ProxyKind::Socks4, Some(IpAddr::V4(address))) => &Host::Ipv4(*address),
            _ => host,
        };
        proxy.socks(self.reach(&proxy).await?, host, port).await
    }

    fn is_endpoint(&self, host: &Host, port: u16) -> bool {
        let state = self.state.lock();
        state.access.iter().flat_map(|it| &it.endpoint).any(|it| (&it.0, it.1) == (host, port))
    }

    /// Connects to a proxy itself.
    pub(crate) async fn reach(&self, proxy: &Proxy) -> Result<Link, Unreached> {
        let stream = first_to_answer(self.addresses_of_proxy(proxy).await?).await;
        proxy.secure(stream.map_err(|why| proxy.failed(why))?).await
    }

    pub async fn addresses_of_proxy(&self, proxy: &Proxy) -> Result<Vec<SocketAddr>, Unreached> {
        let addresses = self.network.resolve(&proxy.host).await.unwrap_or_default();
        self.permitted(&addresses, proxy.port, proxy.is_trusted).map_err(|why| {
            Unreached::Refused(format!("the proxy {}:{}", proxy.host, proxy.port), why)
        })
    }

    pub async fn proxy_answers(&self) -> bool {
        let Some(proxy) = self.proxy() else { return false };
        matches!(timeout(Duration::from_secs(3), self.reach(&proxy)).await, Ok(Ok(_)))
    }

    fn admit(&self, host: &Host) -> Result<(), Refusal> {
        match &self.state.lock().access {
            None => Err(Refusal::Closed),
            Some(Access { domains: Some(domains), .. }) if !domains.cover(host) => {
                Err(Refusal::NotListed)
            }
            Some(_) => Ok(()),
        }
    }

    /// Those of a host's addresses that may be reached, or why none may.
    fn permitted(
        &self,
        addresses: &[IpAddr],
        port: u16,
        is_trusted: bool,
    ) -> Result<Vec<SocketAddr>, Refusal> {
        let reaches_private = is_trusted || self.state.lock().reaches_private;
        let checked = addresses.iter().map(|address| {
            let to = SocketAddr::new(*address, port);
            self.network.check(to, reaches_private).map(|()| to)
        });
        let permitted: Vec<_> = checked.clone().flatten().collect();
        if permitted.is_empty() { checked.collect() } else { Ok(permitted) }
    }

    pub(crate) fn record(&self, host: &Host, port: u16, failure: Option<&Unreached>) {
        let mut state = self.state.lock();
        let earlier = state.failures.iter().position(|it| (&it.0, it.1) == (host, port));
        let earlier = earlier.and_then(|index| state.failures.remove(index));
        let Some(failure) = failure else { return };
        state.failures.push_front((host.clone(), port, failure.clone()));
        state.failures.truncate(FAILURES_KEPT);
        let is_news = matches!(failure, Unreached::Refused(..)) && earlier.is_none();
        if is_news && state.unreported.len() < 3 {
            state.unreported.push(failure.to_string());
        }
    }

    /// Why the last connection to a URL's host failed, if it did.
    pub fn failure(&self, url: &str) -> Option<Unreached> {
        let url = Url::parse(url).ok()?;
        let to = (&host_of(url.host_str()?)?, url.port_or_known_default()?);
        self.state.lock().failures.iter().find(|it| (&it.0, it.1) == to).map(|it| it.2.clone())
    }

    /// Refusals that an error has told of must not crowd out those of a later page.
    pub fn drop_refusals_in(&self, error: &str) {
        self.state.lock().unreported.retain(|refusal| !error.contains(refusal));
    }

    /// The first few new refusals since this was last called.
    pub fn take_refusals(&self) -> Vec<String> {
        std::mem::take(&mut self.state.lock().unreported)
    }
}

/// Tries the addresses in order, without letting a silent one hold up the rest.
async fn first_to_answer(addresses: Vec<SocketAddr>) -> Result<TcpStream, Unreached> {
    let (mut untried, mut attempts) = (addresses.into_iter(), FuturesUnordered::new());
    let mut failure = None;
    loop {
        attempts.extend(untried.next().map(TcpStream::connect));
        match timeout(HEAD_START, attempts.next()).await {
            Ok(Some(Ok(stream))) => return Ok(stream.set_nodelay(true).map(|()| stream)?),
            Ok(Some(Err(error))) => drop(failure.get_or_insert(Unreached::from(error))),
            Ok(None) => return Err(failure.unwrap_or(Unreached::Unresolved)),
            Err(_) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gate() -> Gate {
        Gate::closed(Arc::new(Network::on(Vec::new(), Vec::new(), None)))
    }

    fn addresses(list: &str) -> Vec<IpAddr> {
        list.split_whitespace().map(|it| it.parse().unwrap()).collect()
    }

    #[test]
    fn a_gate_refuses_everything_until_it_is_opened() {
        let (gate, host) = (gate(), host_of("example.com").unwrap());
        assert_eq!(gate.admit(&host), Err(Refusal::Closed));
        gate.open(Access::default());
        assert_eq!(gate.admit(&host), Ok(()));
    }

    #[test]
    fn a_name_is_judged_by_what_it_resolves_to_each_time() {
        let (gate, public) = (gate(), vec!["11.0.0.1:80".parse().unwrap()]);
        gate.open_if_private(&addresses("11.0.0.1"));
        assert_eq!(gate.permitted(&addresses("11.0.0.1"), 80, false), Ok(public.clone()));
        assert_eq!(gate.permitted(&addresses("127.0.0.1"), 80, false), Err(Refusal::Private));
        assert_eq!(gate.permitted(&addresses("127.0.0.1 11.0.0.1"), 80, false), Ok(public));
    }

    #[test]
    fn only_a_wholly_private_name_opens_private_networks() {
        let (gate, intranet) = (gate(), addresses("10.0.0.1"));
        for named in ["", "11.0.0.1 127.0.0.1", "169.254.169.254"] {
            gate.open_if_private(&addresses(named));
            assert_eq!(gate.permitted(&intranet, 80, false), Err(Refusal::Private), "{named}");
        }
        gate.open_if_private(&addresses("127.0.0.1 ::1"));
        assert!(gate.permitted(&intranet, 80, false).is_ok());
    }
}
