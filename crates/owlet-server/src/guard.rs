//! Screens a request before its token is looked at: its address, its rate, `Host` and `Origin`.

use std::{
    net::{IpAddr, Ipv6Addr, SocketAddr},
    num::NonZeroU32,
    sync::Arc,
    time::Duration,
};

use axum::{
    extract::{ConnectInfo, Request, State},
    http::{HeaderMap, StatusCode, header},
    middleware::Next,
    response::Response,
};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};
use ipnet::IpNet;
use url::{Host, Url};

use crate::envelope::Failure;

/// No public name ends like these. The last two are Kubernetes' names for a Service.
const LOCAL_DOMAINS: [&str; 3] = [".localhost", ".svc", ".svc.cluster.local"];

pub struct Guard {
    /// If set, the only networks that may call.
    pub allowed_clients: Option<Vec<IpNet>>,
    /// Those whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpNet>,
    pub rate_limit: Option<RateLimit>,
    pub public_url: Option<Url>,
    pub is_on_loopback: bool,
}

pub struct RateLimit {
    limiter: DefaultKeyedRateLimiter<IpAddr>,
    requests: u32,
}

impl RateLimit {
    /// `requests` in each `window`, and `burst` more after a quiet spell.
    pub fn new(requests: NonZeroU32, window: Duration, burst: u32) -> Option<Self> {
        let quota = Quota::with_period(window / requests.get())?;
        let limiter = RateLimiter::keyed(quota.allow_burst(requests.saturating_add(burst)));
        Some(Self { limiter, requests: requests.get() })
    }
}

/// Counts further requests on a connection that stays open.
#[derive(Clone)]
pub(crate) struct Meter {
    guard: Arc<Guard>,
    pub client: IpAddr,
}

impl Meter {
    pub fn count(&self) -> Result<(), Failure> {
        self.guard.count(self.client)
    }
}

pub(crate) async fn screen(
    State(guard): State<Arc<Guard>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Result<Response, Failure> {
    let client = client_address(peer.ip(), request.headers(), &guard.trusted_proxies);
    check(&guard, client, &request)?;
    request.extensions_mut().insert(Meter { guard, client });
    Ok(next.run(request).await)
}

fn check(guard: &Guard, client: IpAddr, request: &Request) -> Result<(), Failure> {
    if guard.allowed_clients.as_ref().is_some_and(|allowed| !is_in(allowed, client)) {
        tracing::info!(%client, "refused an address");
        let why = format!("{client} may not call this server; add it to OWL_IP_WHITELIST");
        return Err(Failure::new(StatusCode::FORBIDDEN, why).with("client_ip", client.to_string()));
    }
    guard.count(client)?;
    let text = |name| request.headers().get(name).map(|it| it.to_str().unwrap_or_default());
    let host = text(header::HOST).or(request.uri().authority().map(|it| it.as_str()));
    if host.is_some_and(|host| !guard.is_our_name(host)) {
        let why = "this server does not go by that Host; set OWL_PUBLIC_URL to its outside address";
        return Err(Failure::new(StatusCode::MISDIRECTED_REQUEST, why));
    }
    if text(header::ORIGIN).is_some_and(|origin| !guard.is_our_origin(origin, host)) {
        let why = "pages of another Origin may not call this server; if that is its own outside \
                   address, set OWL_PUBLIC_URL";
        return Err(Failure::new(StatusCode::BAD_REQUEST, why));
    }
    Ok(())
}

fn is_in(networks: &[IpNet], address: IpAddr) -> bool {
    networks.iter().any(|network| network.contains(&address))
}

/// Each trusted proxy names the hop before it. What lies further left, anyone could have written.
fn client_address(peer: IpAddr, headers: &HeaderMap, trusted: &[IpNet]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    let hops = lines.flat_map(|line| line.as_bytes().rsplit(|byte| *byte == b','));
    let mut hops = hops.map(|hop| {
        let hop = str::from_utf8(hop).ok()?.trim();
        hop.parse().or(hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
    });
    let mut client = peer.to_canonical();
    while is_in(trusted, client)
        && let Some(hop) = hops.next()
    {
        // An unreadable hop is nobody, and never the proxy itself.
        let Some(hop): Option<IpAddr> = hop else { return Ipv6Addr::UNSPECIFIED.into() };
        client = hop.to_canonical();
    }
    client
}

impl Guard {
    /// Counts one request against a client's rate.
    fn count(&self, client: IpAddr) -> Result<(), Failure> {
        let Some(RateLimit { limiter, requests }) = &self.rate_limit else { return Ok(()) };
        if limiter.len() > 100_000 {
            limiter.retain_recent();
        }
        // One IPv6 client holds a whole /64.
        let key = IpNet::new(client, 64).map_or(client, |network| network.network());
        limiter.check_key(&key).map_err(|until| {
            let wait = until.wait_time_from(limiter.clock().now()).as_secs() + 1;
            let why = format!("too many requests; wait {wait} s, or raise OWL_RATE_LIMIT_REQUESTS");
            Failure::too_many(why, wait, *requests as usize)
        })
    }

    /// A page can point a public name of its own at us, but not an address or a bare local name.
    fn is_our_name(&self, host: &str) -> bool {
        let Ok(url) = Url::parse(&format!("http://{host}")) else { return false };
        match (url.host(), &self.public_url) {
            (Some(Host::Domain(name)), _)
                if !name.contains('.') || LOCAL_DOMAINS.iter().any(|it| name.ends_with(it)) =>
            {
                true
            }
            (Some(Host::Domain(_)), Some(public)) => url.host() == public.host(),
            (Some(Host::Domain(_)), None) => !self.is_on_loopback,
            _ => true,
        }
    }

    fn is_our_origin(&self, origin: &str, host: Option<&str>) -> bool {
        let Ok(origin) = Url::parse(origin) else { return false };
        let addressed = host.and_then(|it| Url::parse(&format!("{}://{it}", origin.scheme())).ok());
        addressed.iter().chain(&self.public_url).any(|ours| ours.origin() == origin.origin())
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn client(peer: &str, forwarded: &str) -> String {
        let headers = HeaderMap::from_iter([(
            "x-forwarded-for".parse().unwrap(),
            forwarded.as_bytes().try_into().unwrap(),
        )]);
        client_address(peer.parse().unwrap(), &headers, &["10.0.0.0/8".parse().unwrap()])
            .to_string()
    }

    #[test]
    fn forwarded_addresses_count_only_from_trusted_proxies() {
        assert_eq!(client("11.0.0.1", "12.0.0.1"), "11.0.0.1");
        assert_eq!(client("::ffff:10.0.0.1", "12.0.0.1:4711, 10.0.0.2"), "12.0.0.1");
        assert_eq!(client("10.0.0.1", "unknown"), "::");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn nothing_that_a_client_writes_changes_its_address(forged in "[ -~é]{0,40}") {
            prop_assert_eq!(client("10.0.0.1", &format!("{forged}, 12.0.0.1")), "12.0.0.1");
        }
    }
}
