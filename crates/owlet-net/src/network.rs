//! The rules that hold for the whole server, and its resolver.

use std::{
    collections::HashSet,
    io,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use ipnet::IpNet;
use moka::future::Cache;
use parking_lot::Mutex;
use url::Host;

use crate::address::{Class, classify, unwrapped};

/// A page opens several connections to a host, and each would otherwise ask again.
const NAMES_KEPT_FOR: Duration = Duration::from_secs(30);

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("it is a link-local, multicast or cloud metadata address, which no setting allows")]
    Forbidden,
    #[error("it is one of Owlet's own ports, which no setting allows")]
    OwnPort,
    #[error("it is on a private network; to allow that, add its address to OWL_ALLOW_NETWORKS")]
    Private,
    #[error("it is not in this context's allowed_domains; create a context that lists it")]
    NotListed,
    #[error("this context has not been handed out")]
    Closed,
}

pub struct Network {
    allowed: Vec<IpNet>,
    /// This machine's, which count as private even where they are public.
    own_addresses: Vec<IpAddr>,
    pub(crate) own_ports: Mutex<HashSet<u16>>,
    names: Cache<String, Vec<IpAddr>>,
}

impl Network {
    /// `allowed` are the private networks that any caller may reach.
    pub fn new(allowed: Vec<IpNet>, api_port: Option<u16>) -> Arc<Self> {
        let interfaces = nix::ifaddrs::getifaddrs().into_iter().flatten();
        let own_addresses = interfaces.filter_map(|it| it.address).filter_map(|address| {
            let v4 = address.as_sockaddr_in().map(|it| IpAddr::from(it.ip()));
            v4.or(address.as_sockaddr_in6().map(|it| it.ip().into()))
        });
        Arc::new(Self::on(own_addresses.collect(), allowed, api_port))
    }

    pub(crate) fn on(
        own_addresses: Vec<IpAddr>,
        allowed: Vec<IpNet>,
        api_port: Option<u16>,
    ) -> Self {
        let names = Cache::builder().max_capacity(4096).time_to_live(NAMES_KEPT_FOR).build();
        Self {
            allowed,
            own_addresses,
            own_ports: Mutex::new(api_port.into_iter().collect()),
            names,
        }
    }

    pub(crate) fn is_private(&self, address: IpAddr) -> bool {
        classify(address) == Class::Private || self.own_addresses.contains(&unwrapped(address))
    }

    pub(crate) fn check(&self, to: SocketAddr, may_be_private: bool) -> Result<(), Refusal> {
        let address = unwrapped(to.ip());
        let is_here = address.is_loopback()
            || address.is_unspecified()
            || self.own_addresses.contains(&address);
        let is_allowed = || self.allowed.iter().any(|network| network.contains(&address));
        match () {
            () if classify(address) == Class::Forbidden => Err(Refusal::Forbidden),
            () if is_here && self.own_ports.lock().contains(&to.port()) => Err(Refusal::OwnPort),
            () if self.is_private(address) && !may_be_private && !is_allowed() => {
                Err(Refusal::Private)
            }
            () => Ok(()),
        }
    }

    pub(crate) async fn resolve(&self, host: &Host) -> Result<Vec<IpAddr>, Arc<io::Error>> {
        if let Some(addresses) = evident_addresses(host) {
            return Ok(addresses);
        }
        let name = host.to_string();
        let look_up = async {
            Ok(tokio::net::lookup_host((name.as_str(), 0)).await?.map(|it| it.ip()).collect())
        };
        self.names.try_get_with_by_ref(&name, look_up).await
    }
}

/// The addresses of a host that needs no looking up.
pub(crate) fn evident_addresses(host: &Host) -> Option<Vec<IpAddr>> {
    match host {
        Host::Ipv4(address) => Some(vec![(*address).into()]),
        Host::Ipv6(address) => Some(vec![(*address).into()]),
        Host::Domain(name) => (name == "localhost" || name.ends_with(".localhost"))
            .then(|| vec![Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(allowed: &str, to: &str, may_be_private: bool) -> Result<(), Refusal> {
        let allowed = allowed.split_whitespace().map(|it| it.parse().unwrap()).collect();
        let network = Network::on(vec!["11.0.0.7".parse().unwrap()], allowed, Some(8080));
        network.check(to.parse().unwrap(), may_be_private)
    }

    #[test]
    fn a_private_address_needs_a_listed_network_or_leave() {
        assert_eq!(check("", "11.0.0.1:80", false), Ok(()));
        assert_eq!(check("10.1.0.0/16", "10.2.0.1:80", false), Err(Refusal::Private));
        assert_eq!(check("10.1.0.0/16", "10.1.0.1:80", false), Ok(()));
        assert_eq!(check("10.1.0.0/16", "[::ffff:10.1.0.1]:80", false), Ok(()));
        assert_eq!(check("", "10.2.0.1:80", true), Ok(()));
    }

    #[test]
    fn the_machines_own_public_address_is_private() {
        assert_eq!(check("", "11.0.0.7:5432", false), Err(Refusal::Private));
    }

    #[test]
    fn nothing_opens_metadata_addresses_or_our_own_ports() {
        let all = "0.0.0.0/0 ::/0";
        assert_eq!(check(all, "169.254.169.254:80", true), Err(Refusal::Forbidden));
        for own in ["127.0.0.9:8080", "0.0.0.0:8080", "[::1]:8080", "[::ffff:11.0.0.7]:8080"] {
            assert_eq!(check(all, own, true), Err(Refusal::OwnPort), "{own}");
        }
        assert_eq!(check(all, "10.0.0.1:8080", false), Ok(()));
    }
}
