//! All traffic leaves through here.
//!
//! A [`Network`] holds the server's rules. Each context has a [`Gate`] of its own, which resolves a
//! name, checks the addresses and connects to one of those. An [`Egress`] serves a gate as a SOCKS5
//! proxy, for the browser and for any other client.

mod address;
mod domains;
mod egress;
mod gate;
mod network;
mod page_url;

pub use domains::Domains;
pub use egress::Egress;
pub use gate::{Access, Gate, Unreached};
pub use ipnet::IpNet;
pub use network::{Network, Refusal};
pub use page_url::{UrlError, page_url, without_password};
