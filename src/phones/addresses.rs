//! This computer's addresses, with the one that a phone is likeliest to reach first.

use std::net::{IpAddr, Ipv4Addr};

use crate::support::logging::OrLog;

/// How the interfaces of containers, virtual machines and VPNs begin.
const VIRTUAL: &str = "docker br- veth virbr vmnet vbox vmware virtualbox lxc lxd cni podman tun tap utun wg zt tailscale ppp bridge";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub interface: String,
    pub ip: Ipv4Addr,
}

fn best_first(mut addresses: Vec<Address>) -> Vec<Address> {
    addresses.sort_by_cached_key(|Address { interface, ip }| {
        let is_virtual = VIRTUAL.split(' ').any(|start| interface.to_lowercase().starts_with(start));
        // Home routers hand out 192.168, and containers take 172.
        let kind = [192, 10, 172].iter().position(|&first| ip.is_private() && ip.octets()[0] == first);
        (ip.is_loopback(), ip.is_link_local(), is_virtual, kind.unwrap_or(usize::MAX))
    });
    addresses
}

/// Never empty: the last resort is the loopback address.
pub fn own_addresses() -> Vec<Address> {
    let mut found = vec![Address { interface: "localhost".to_owned(), ip: Ipv4Addr::LOCALHOST }];
    let usable = |interface: if_addrs::Interface| match interface.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() => Some(Address { interface: interface.name, ip }),
        _ => None,
    };
    if_addrs::get_if_addrs()
        .map(|all| found.extend(all.into_iter().filter_map(usable)))
        .or_log("list the addresses");
    best_first(found)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_before_containers_tunnels_and_loopback() {
        let all = [
            ("wlan0", [192, 168, 1, 20]),
            ("Ethernet", [10, 0, 0, 4]),
            ("VMware Network Adapter", [192, 168, 56, 1]),
            ("tun0", [10, 8, 0, 2]),
            ("vEthernet (WSL)", [172, 20, 0, 1]),
            ("lo", [127, 0, 0, 1]),
        ]
        .map(|(interface, ip)| Address { interface: interface.into(), ip: ip.into() });
        assert_eq!(best_first(all.iter().rev().cloned().collect()), all);
    }
}
