//! Where the server listens, and who may call it.

use std::{net::SocketAddr, num::NonZeroU32, path::PathBuf, sync::Arc, time::Duration};

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum, builder::BoolishValueParser, value_parser};
use owlet_server::{Auth, Fleet, Guard, Jwt, Peers, RateLimit, Tls};
use owlet_store::DataDir;
use url::Url;

use super::values::{Networks, networks, web_url};

#[derive(Args)]
#[command(next_help_heading = "Access")]
pub struct AccessSettings {
    /// The address to listen on
    #[arg(long, env = "OWL_HTTP_HOST", default_value = "127.0.0.1")]
    pub host: String,
    /// The port to listen on; 0 takes any free one
    #[arg(long, env = "OWL_HTTP_PORT", default_value_t = 8080)]
    pub port: u16,
    /// The address by which clients reach the server through a proxy, and the base of its links
    #[arg(long, env = "OWL_PUBLIC_URL", value_name = "URL", value_parser = web_url)]
    pub public_url: Option<Url>,
    /// The operator's token [default: one generated and kept in the data folder]
    #[arg(long, env = "OWL_HTTP_TOKEN", hide_env_values = true)]
    token: Option<String>,
    /// Print the token itself at start
    #[arg(long, env = "OWL_SHOW_TOKEN", value_parser = BoolishValueParser::new())]
    pub show_token: bool,

    /// With jwt, each token's subject is a tenant, and a static token works only if it is set
    #[arg(long, env = "OWL_AUTH_MODE", default_value = "token", ignore_case = true)]
    auth_mode: AuthMode,
    /// The RSA public key, in PEM, that JWTs are checked with
    #[arg(long, env = "OWL_JWT_PUBLIC_KEY", value_name = "FILE")]
    jwt_public_key: Option<PathBuf>,
    /// The issuer that JWTs must name
    #[arg(long, env = "OWL_JWT_ISSUER")]
    jwt_issuer: Option<String>,
    /// The audience that JWTs must name
    #[arg(long, env = "OWL_JWT_AUDIENCE")]
    jwt_audience: Option<String>,
    /// Seconds by which clocks may differ
    #[arg(long, env = "OWL_JWT_CLOCK_SKEW", default_value_t = 60, value_parser = value_parser!(u64).range(..=86_400))]
    jwt_clock_skew: u64,

    /// The only clients that may call, as CIDRs separated by commas
    #[arg(long, env = "OWL_IP_WHITELIST", value_name = "CIDRS", value_parser = networks)]
    ip_whitelist: Option<Networks>,
    /// Whether that list is in force [default: if there is one]
    #[arg(long, env = "OWL_IP_WHITELIST_ENABLED", value_name = "on|off", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    ip_whitelist_enabled: Option<bool>,
    /// Proxies whose X-Forwarded-For is believed, as CIDRs separated by commas
    #[arg(long, env = "OWL_TRUSTED_PROXIES", value_name = "CIDRS", value_parser = networks)]
    trusted_proxies: Option<Networks>,

    /// Limit each client address's rate of requests
    #[arg(long, env = "OWL_RATE_LIMIT_ENABLED", value_parser = BoolishValueParser::new())]
    rate_limit_enabled: bool,
    /// Requests in each window
    #[arg(long, env = "OWL_RATE_LIMIT_REQUESTS", default_value = "100")]
    rate_limit_requests: NonZeroU32,
    /// The window's length
    #[arg(long, env = "OWL_RATE_LIMIT_WINDOW", value_name = "SECONDS", default_value_t = 60)]
    rate_limit_window: u32,
    /// Further requests that are let through after a quiet spell
    #[arg(long, env = "OWL_RATE_LIMIT_BURST", default_value_t = 20)]
    rate_limit_burst: u32,

    /// This node's name, in a fleet
    #[arg(long, env = "OWL_NODE", value_name = "NAME", help_heading = "Fleet")]
    node: Option<String>,
    /// The nodes, as a=http://host:port,b=..., or one URL that holds {node}
    #[arg(long, env = "OWL_PEERS", value_name = "NODES", help_heading = "Fleet")]
    peers: Option<String>,

    /// The certificate chain for TLS, in PEM
    #[arg(long, env = "OWL_SSL_CERT", value_name = "FILE")]
    ssl_cert: Option<PathBuf>,
    /// Its private key, in PEM
    #[arg(long, env = "OWL_SSL_KEY", value_name = "FILE")]
    ssl_key: Option<PathBuf>,
    /// Whether TLS is on [default: if there is a certificate]
    #[arg(long, env = "OWL_SSL_ENABLED", value_name = "on|off", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    ssl_enabled: Option<bool>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum AuthMode {
    Token,
    Jwt,
}

impl AccessSettings {
    pub fn has_token(&self) -> bool {
        self.token.is_some()
    }

    pub fn auth(&self, data_dir: &DataDir) -> Result<Auth> {
        let token =
            self.token.as_deref().map(str::trim).filter(|it| !it.is_empty()).map(str::to_owned);
        ensure!(
            token.as_ref().is_none_or(|it| it.is_ascii()),
            "OWL_HTTP_TOKEN must be ASCII, as HTTP headers are"
        );
        let fleet = self.fleet(token.as_deref())?;
        if self.auth_mode == AuthMode::Token {
            return Ok(Auth {
                token: Some(token.map_or_else(|| data_dir.token(), Ok)?),
                jwt: None,
                fleet,
            });
        }
        let key = self.jwt_public_key.as_ref();
        let key = key.context("OWL_AUTH_MODE is jwt; set OWL_JWT_PUBLIC_KEY too")?;
        let [issuer, audience] =
            [&self.jwt_issuer, &self.jwt_audience].map(|it| it.as_deref().map(str::trim));
        Ok(Auth { token, fleet, jwt: Some(Jwt::new(key, issuer, audience, self.jwt_clock_skew)?) })
    }

    fn fleet(&self, token: Option<&str>) -> Result<Option<Arc<Fleet>>> {
        let Some(node) = &self.node else {
            ensure!(self.peers.is_none(), "OWL_PEERS is set; name this node with OWL_NODE");
            return Ok(None);
        };
        let peers = Peers::parse(node, self.peers.as_deref().unwrap_or_default())?;
        owlet_store::name_node(peers.own_name());
        if self.peers.is_none() {
            return Ok(None);
        }
        ensure!(
            token.is_some() || self.auth_mode == AuthMode::Jwt,
            "a fleet needs shared credentials; give every node the same OWL_HTTP_TOKEN, or the same JWT key"
        );
        Ok(Some(Fleet::new(peers, token.map(str::to_owned))?.into()))
    }

    pub fn guard(&self, address: SocketAddr) -> Result<Guard> {
        let is_listed = self.ip_whitelist_enabled.unwrap_or(self.ip_whitelist.is_some());
        let listed = self.ip_whitelist.clone().unwrap_or_default().0;
        ensure!(
            !is_listed || !listed.is_empty(),
            "OWL_IP_WHITELIST_ENABLED is on; set OWL_IP_WHITELIST too"
        );
        let rate_limit = self.rate_limit_enabled.then(|| {
            let window = Duration::from_secs(self.rate_limit_window.into());
            RateLimit::new(self.rate_limit_requests, window, self.rate_limit_burst)
                .context("OWL_RATE_LIMIT_WINDOW is too short for that many requests")
        });
        Ok(Guard {
            allowed_clients: is_listed.then_some(listed),
            trusted_proxies: self.trusted_proxies.clone().unwrap_or_default().0,
            rate_limit: rate_limit.transpose()?,
            public_url: self.public_url.clone(),
            is_on_loopback: address.ip().is_loopback(),
        })
    }

    pub async fn tls(&self) -> Result<Option<Tls>> {
        if !self.ssl_enabled.unwrap_or(self.ssl_cert.is_some() || self.ssl_key.is_some()) {
            return Ok(None);
        }
        let files = self.ssl_cert.as_ref().zip(self.ssl_key.as_ref());
        let (certificate, key) = files.context("TLS needs both OWL_SSL_CERT and OWL_SSL_KEY")?;
        Ok(Some(Tls::load(certificate, key).await?))
    }
}
