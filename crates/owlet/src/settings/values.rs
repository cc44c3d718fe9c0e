//! Readers for the kinds of value that settings take.

use std::{net::IpAddr, num::NonZeroU32, time::Duration};

use anyhow::{Context, Result, ensure};
use owlet_net::IpNet;
use url::Url;

fn positive(text: &str, unit: &str) -> Result<u64> {
    let number = text.trim().parse::<NonZeroU32>();
    Ok(number.with_context(|| format!("give a positive number of {unit}"))?.get().into())
}

pub fn millis(text: &str) -> Result<Duration> {
    positive(text, "milliseconds").map(Duration::from_millis)
}

/// In bytes.
pub fn megabytes(text: &str) -> Result<u64> {
    Ok(positive(text, "megabytes")? << 20)
}

pub fn contexts(text: &str) -> Result<usize> {
    Ok(positive(text, "contexts")?.try_into()?)
}

#[derive(Clone, Default)]
pub struct Networks(pub Vec<IpNet>);

pub fn networks(text: &str) -> Result<Networks> {
    let entries =
        text.split(|it: char| it == ',' || it.is_whitespace()).filter(|it| !it.is_empty());
    let network = |entry: &str| {
        let network = entry.parse().or(entry.parse::<IpAddr>().map(IpNet::from));
        network
            .ok()
            .with_context(|| format!("{entry:?} is not an address, or a network like 10.0.0.0/8"))
    };
    entries.map(network).collect::<Result<_>>().map(Networks)
}

pub fn web_url(text: &str) -> Result<Url> {
    let url = Url::parse(text.trim()).ok().filter(|it| matches!(it.scheme(), "http" | "https"));
    let url = url.context("give a whole URL, such as https://example.com")?;
    ensure!(url.password().is_none(), "leave out the password");
    Ok(url)
}

pub fn url_pattern(text: &str) -> Result<String> {
    web_url(text).map(|_| text.trim().to_owned())
}

pub fn host_and_port(text: &str) -> Result<(url::Host, u16)> {
    let (host, port) = text.trim().rsplit_once(':').unwrap_or_default();
    owlet_net::host_of(host)
        .zip(port.parse().ok())
        .context("give a host and a port, such as 127.0.0.1:9050")
}

/// People put a space after a comma.
pub fn listed_path(text: &str) -> Result<std::path::PathBuf> {
    Ok(text.trim().into())
}

#[cfg(test)]
mod tests {
    #[test]
    fn networks_are_taken_as_people_type_them() {
        let networks = super::networks(" 10.0.0.0/8, 192.168.1.7,\r\n::1 ,").unwrap().0;
        let networks: Vec<_> = networks.iter().map(ToString::to_string).collect();
        assert_eq!(networks, ["10.0.0.0/8", "192.168.1.7/32", "::1/128"]);
        let error = super::networks("10.0.0.0/8;intranet").err().unwrap();
        assert!(error.to_string().contains("10.0.0.0/8;intranet"));
    }
}
