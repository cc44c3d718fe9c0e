//! Sorts addresses by who may reach them.

use std::{
    net::{IpAddr, Ipv4Addr},
    sync::LazyLock,
};

use ipnet::IpNet;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Class {
    Public,
    Private,
    Forbidden,
}

fn networks(list: &str) -> Vec<IpNet> {
    list.split_whitespace().filter_map(|network| network.parse().ok()).collect()
}

/// Link-local, multicast and broadcast, then the clouds' metadata services that lie outside those.
static FORBIDDEN: LazyLock<Vec<IpNet>> = LazyLock::new(|| {
    networks(
        "169.254.0.0/16 fe80::/10 224.0.0.0/4 ff00::/8 255.255.255.255/32
         100.100.100.200/32 168.63.129.16/32 192.0.0.192/32 fd00:ec2::/32 fd20:ce::254/128",
    )
});

/// The special-purpose ranges that are not globally reachable, and Teredo, which may lead anywhere.
static PRIVATE: LazyLock<Vec<IpNet>> = LazyLock::new(|| {
    networks(
        "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 172.16.0.0/12 192.0.0.0/24 192.0.2.0/24
         192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 240.0.0.0/4
         2001::/23 2001:db8::/32 3fff::/20",
    )
});

pub(crate) fn classify(address: IpAddr) -> Class {
    let address = unwrapped(address);
    let is_in = |networks: &[IpNet]| networks.iter().any(|network| network.contains(&address));
    // In IPv6, only 2000::/3 is given out for the internet.
    let is_reserved = matches!(address, IpAddr::V6(v6) if v6.segments()[0] >> 13 != 1);
    match () {
        () if is_in(&FORBIDDEN) => Class::Forbidden,
        () if is_reserved || is_in(&PRIVATE) => Class::Private,
        () => Class::Public,
    }
}

/// The IPv4 address that an IPv6 one stands for, if it is mapped, NAT64 or 6to4.
pub(crate) fn unwrapped(address: IpAddr) -> IpAddr {
    let IpAddr::V6(v6) = address else { return address };
    match v6.segments() {
        [0, 0, 0, 0, 0, 0xffff, high, low]
        | [0x64, 0xff9b, 0, 0, 0, 0, high, low]
        | [0x2002, high, low, ..] => Ipv4Addr::from(u32::from(high) << 16 | u32::from(low)).into(),
        _ => address,
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv6Addr;

    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn check(class: Class, addresses: &str) {
        for address in addresses.split_whitespace() {
            assert_eq!(classify(address.parse().unwrap()), class, "{address}");
        }
    }

    #[test]
    fn link_local_and_metadata_addresses_are_forbidden() {
        check(
            Class::Forbidden,
            "169.254.169.254 169.254.170.2 fe80::1 100.100.100.200 168.63.129.16 192.0.0.192
             fd00:ec2::254 fd20:ce::254 224.0.0.251 ff02::1 255.255.255.255",
        );
    }

    #[test]
    fn what_is_not_on_the_internet_is_private() {
        check(
            Class::Private,
            "0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 127.255.0.9 172.16.0.1 172.31.255.255
             192.0.0.1 192.0.2.1 192.168.1.1 198.19.0.1 198.51.100.1 203.0.113.1 240.0.0.1
             :: ::1 ::127.0.0.1 fc00::1 fd12::1 fec0::1 64:ff9b:1::1 2001::1 2001:db8::1 3fff::1",
        );
    }

    #[test]
    fn the_neighbours_of_private_ranges_are_public() {
        check(
            Class::Public,
            "1.0.0.0 9.255.255.255 11.0.0.0 100.128.0.0 128.0.0.0 169.255.0.0 172.15.255.255
             172.32.0.0 192.169.0.0 223.255.255.255 2001:200::1 2606:4700::1",
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn ipv6_forms_share_the_class_of_their_ipv4_address(
            high in prop_oneof![Just(0xa9fe), Just(0x7f00), Just(0xc0a8), any::<u16>()],
            low: u16,
        ) {
            let v4 = Ipv4Addr::from(u32::from(high) << 16 | u32::from(low));
            let nat64 = Ipv6Addr::new(0x64, 0xff9b, 0, 0, 0, 0, high, low);
            let six_to_four = Ipv6Addr::new(0x2002, high, low, 0, 0, 0, 0, 1);
            for form in [v4.to_ipv6_mapped(), nat64, six_to_four] {
                prop_assert_eq!(classify(form.into()), classify(v4.into()));
            }
        }
    }
}
