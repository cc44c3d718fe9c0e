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
use url::{Host, Url};

use crate::{Domains, Network, Refusal, domains::host_of};

/// Below the 30 s after which Chromium gives up on a proxy, so that the cause is known.
const CONNECT_DEADLINE: Duration = Duration::from_secs(25);
/// How long an address gets before the next is tried beside it.
const HEAD_START: Duration = Duration::from_millis(250);
const FAILURES_KEPT: usize = 32;

/// What a gate lets through, beyond public addresses and the server's allowed networks.
#[derive(Clone, Debug, Default)]
pub struct Access {
    /// Whether private addresses open up once the caller names one.
    pub is_local_operator: bool,
    pub domains: Option<Domains>,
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
}

impl Gate {
    pub(crate) fn closed(network: Arc<Network>) -> Self {
        Self { network, state: Mutex::default() }
    }

    pub fn open(&self, access: Access) {
        self.state.lock().access = Some(access);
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
            self.open_if_private(&self.network.resolve(&host).await.unwrap_or_default());
        }
    }

    fn open_if_private(&self, named: &[IpAddr]) {
        let is_private = !named.is_empty() && named.iter().all(|it| self.network.is_private(*it));
        self.state.lock().reaches_private |= is_private;
    }

    pub(crate) async fn connect(&self, host: &Host, port: u16) -> Result<TcpStream, Unreached> {
        let connected = timeout(CONNECT_DEADLINE, self.dial(host, port)).await;
        let connected = connected.unwrap_or(Err(Unreached::Failed("it did not answer".into())));
        self.record(host, port, connected.as_ref().err());
        connected
    }

    async fn dial(&self, host: &Host, port: u16) -> Result<TcpStream, Unreached> {
        let refused = |why| Unreached::Refused(format!("{host}:{port}"), why);
        self.admit(host).map_err(refused)?;
        let addresses = self.network.resolve(host).await.map_err(|_| Unreached::Unresolved)?;
        first_to_answer(self.permitted(&addresses, port).map_err(refused)?).await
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
    fn permitted(&self, addresses: &[IpAddr], port: u16) -> Result<Vec<SocketAddr>, Refusal> {
        let reaches_private = self.state.lock().reaches_private;
        let checked = addresses.iter().map(|address| {
            let to = SocketAddr::new(*address, port);
            self.network.check(to, reaches_private).map(|()| to)
        });
        let permitted: Vec<_> = checked.clone().flatten().collect();
        if permitted.is_empty() { checked.collect() } else { Ok(permitted) }
    }

    fn record(&self, host: &Host, port: u16, failure: Option<&Unreached>) {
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
        assert_eq!(gate.permitted(&addresses("11.0.0.1"), 80), Ok(public.clone()));
        assert_eq!(gate.permitted(&addresses("127.0.0.1"), 80), Err(Refusal::Private));
        assert_eq!(gate.permitted(&addresses("127.0.0.1 11.0.0.1"), 80), Ok(public));
    }

    #[test]
    fn only_a_wholly_private_name_opens_private_networks() {
        let (gate, intranet) = (gate(), addresses("10.0.0.1"));
        for named in ["", "11.0.0.1 127.0.0.1", "169.254.169.254"] {
            gate.open_if_private(&addresses(named));
            assert_eq!(gate.permitted(&intranet, 80), Err(Refusal::Private), "{named}");
        }
        gate.open_if_private(&addresses("127.0.0.1 ::1"));
        assert!(gate.permitted(&intranet, 80).is_ok());
    }
}
