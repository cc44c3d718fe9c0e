//! All traffic leaves through here.
//!
//! A [`Network`] holds the server's rules. Each context has a [`Gate`] of its own, which resolves a
//! name, checks the addresses and connects to one of those. An [`Egress`] serves a gate as a SOCKS5
//! proxy, for the browser and for any other client.

mod address;
mod blocker;
mod domains;
mod egress;
mod error;
mod ftp;
mod gate;
mod http;
mod http_proxy;
mod jar;
mod network;
mod page_url;
mod pattern;
mod proxy;
mod tls;

pub use blocker::Blocker;
pub use domains::{Domains, host_of};
pub use egress::Egress;
pub use error::Error;
pub use ftp::Ftp;
pub use gate::{Access, Gate, Unreached};
pub use http::{Credentials, Http, HttpOptions, HttpRequest, Received};
pub use ipnet::IpNet;
pub use jar::Jar;
pub use network::{Network, Refusal};
pub use page_url::{UrlError, page_url, without_password};
pub use pattern::UrlPattern;
pub use proxy::{Proxy, ProxyKind};
pub use tls::Tls;
