//! Which addresses this peer will dial. Links and mDNS answers come from anyone.

use std::net::Ipv4Addr;

use libp2p::multiaddr::Protocol;
use libp2p::{Multiaddr, PeerId};
use plafee_room::{Address, Route, Transport};

use crate::{Config, Reach, StartError, platform};

/// How many addresses of one transport a list keeps, be it ours or someone else's.
pub(crate) const PER_TRANSPORT: usize = 3;
/// How far into someone else's list we look.
const MAX_READ: usize = 64;

/// The transports and IP addresses that a configuration allows.
#[derive(Clone, Debug)]
pub(crate) struct Scope {
    pub(crate) loopback: bool,
    /// Whether strangers' servers may be used: the DHT and public relays.
    pub(crate) is_worldwide: bool,
    /// Best first.
    pub(crate) transports: Vec<Transport>,
}

impl Scope {
    pub(crate) fn new(config: &Config) -> Result<Self, StartError> {
        let loopback = config.reach == Reach::Loopback;
        let mut transports = platform::TRANSPORTS.to_vec();
        // WebRTC joins a multicast group and needs a real interface, whatever it dials.
        transports.retain(|&transport| !(loopback && transport == Transport::WebRtc));
        match config.transport {
            None => {}
            Some(only) if transports.contains(&only) => transports = vec![only],
            Some(Transport::WebRtc) => return Err(StartError::WebRtcOnLoopback),
            Some(_) => return Err(StartError::QuicInBrowser),
        }
        Ok(Self { loopback, is_worldwide: config.reach == Reach::Internet, transports })
    }

    /// The first few addresses of each transport that may be dialled, best transport first.
    pub(crate) fn select(&self, offered: impl IntoIterator<Item = Multiaddr>) -> Vec<Multiaddr> {
        let mut by_transport = vec![Vec::new(); self.transports.len()];
        for address in offered {
            let Some(rank) = self.rank(&address) else { continue };
            let kept = &mut by_transport[rank];
            if kept.len() < PER_TRANSPORT && !kept.contains(&address) {
                kept.push(address);
            }
        }
        by_transport.concat()
    }

    /// Where the address's transport stands in `transports`, if the address may be dialled.
    pub(crate) fn rank(&self, address: &Multiaddr) -> Option<usize> {
        use Protocol::{Certhash, Ip4, QuicV1, Tcp, Udp, WebRTCDirect, Ws};
        let parts: Vec<_> = address.iter().take(5).collect();
        let (ip, port, transport) = match parts[..] {
            [Ip4(ip), Udp(port), QuicV1] => (ip, port, Transport::Quic),
            [Ip4(ip), Udp(port), WebRTCDirect, Certhash(_)] => (ip, port, Transport::WebRtc),
            // A path would let a link choose the request that we send to some web server.
            [Ip4(ip), Tcp(port), Ws(ref path)] if path == "/" => (ip, port, Transport::WebSocket),
            _ => return None,
        };
        let rank = self.transports.iter().position(|&allowed| allowed == transport)?;
        (port != 0 && self.allows(ip)).then_some(rank)
    }

    pub(crate) fn allows(&self, ip: Ipv4Addr) -> bool {
        // From 224 up come multicast, reserved and broadcast addresses.
        if self.loopback { ip == Ipv4Addr::LOCALHOST } else { (1..224).contains(&ip.octets()[0]) }
    }
}

pub(crate) fn decode(addresses: Vec<Address>) -> impl Iterator<Item = Multiaddr> {
    addresses.into_iter().take(MAX_READ).filter_map(|address| address.0.try_into().ok())
}

pub(crate) fn encode(addresses: &[Multiaddr]) -> Vec<Address> {
    addresses.iter().map(|address| Address(address.to_vec())).collect()
}

pub(crate) fn quic(ip: Ipv4Addr, port: u16) -> Multiaddr {
    Multiaddr::from(ip).with(Protocol::Udp(port)).with(Protocol::QuicV1)
}

/// Whether it means the same machine from everywhere.
pub(crate) fn is_public(ip: Ipv4Addr) -> bool {
    let is_carriers = matches!(ip.octets(), [100, 64..128, ..]);
    !(ip.is_private() || ip.is_loopback() || ip.is_link_local() || is_carriers)
}

pub(crate) fn is_public_quic(address: &Multiaddr) -> bool {
    let parts: Vec<_> = address.iter().take(4).collect();
    matches!(parts[..], [Protocol::Ip4(ip), Protocol::Udp(_), Protocol::QuicV1] if is_public(ip))
}

/// The relay that a connection on this address goes through.
pub(crate) fn relay(address: &Multiaddr) -> Option<PeerId> {
    address.iter().zip(address.iter().skip(1)).find_map(|parts| match parts {
        (Protocol::P2p(relay), Protocol::P2pCircuit) => Some(relay),
        _ => None,
    })
}

/// How a connection on this address is carried.
pub(crate) fn route(address: &Multiaddr) -> Option<Route> {
    let transport = address.iter().find_map(|part| match part {
        Protocol::QuicV1 => Some(Transport::Quic),
        Protocol::WebRTCDirect => Some(Transport::WebRtc),
        Protocol::Ws(_) => Some(Transport::WebSocket),
        _ => None,
    })?;
    Some(Route { transport, relayed: address.iter().any(|part| part == Protocol::P2pCircuit) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Identity;

    const WEBRTC: &str = "/ip4/127.0.0.1/udp/2/webrtc-direct/certhash/uEiDikp5KVUgkLta1EjUN-IKbHk-dUBg8VzKgf5nXxLK46w";

    fn selected(reach: Reach, transport: Option<Transport>, offered: &[&str]) -> Vec<String> {
        let config = Config { transport, ..Config::new(Identity::generate(), reach) };
        let offered = offered.iter().map(|text| text.parse().unwrap());
        Scope::new(&config).unwrap().select(offered).iter().map(Multiaddr::to_string).collect()
    }

    #[test]
    fn the_best_transport_comes_first_and_a_chosen_one_alone() {
        let [socket, quic] = ["/ip4/10.0.0.1/tcp/1/ws", "/ip4/10.0.0.1/udp/1/quic-v1"];
        let offered = [socket, WEBRTC, quic, quic];
        assert_eq!(selected(Reach::Lan, None, &offered), [quic, WEBRTC, socket]);
        assert_eq!(selected(Reach::Lan, Some(Transport::WebSocket), &offered), [socket]);
    }

    #[test]
    fn loopback_keeps_one_ip_address_and_no_webrtc() {
        let local = "/ip4/127.0.0.1/tcp/1/ws";
        let offered = ["/ip4/10.0.0.1/udp/1/quic-v1", "/ip4/127.0.0.2/tcp/1/ws", WEBRTC, local];
        assert_eq!(selected(Reach::Loopback, None, &offered), [local]);
    }

    #[test]
    fn only_our_own_shapes_of_address_pass() {
        let offered = [
            "/dns4/example.org/tcp/1/ws",
            "/ip6/::1/udp/1/quic-v1",
            "/ip4/10.0.0.1/tcp/22",
            "/ip4/10.0.0.1/tcp/80/x-parity-ws/%2Freboot",
            "/ip4/10.0.0.1/udp/1/quic-v1/p2p-circuit",
            "/ip4/10.0.0.1/udp/1/webrtc-direct",
            "/ip4/10.0.0.1/udp/0/quic-v1",
            "/ip4/0.0.0.0/udp/1/quic-v1",
            "/ip4/224.0.0.251/udp/5353/quic-v1",
            "/ip4/255.255.255.255/udp/1/quic-v1",
        ];
        assert_eq!(selected(Reach::Internet, None, &offered), [""; 0]);
    }

    #[test]
    fn a_long_list_is_cut_without_losing_a_transport() {
        let many: Vec<_> =
            (1..50).map(|port| format!("/ip4/10.0.0.1/udp/{port}/quic-v1")).collect();
        let mut offered: Vec<_> = many.iter().map(String::as_str).collect();
        offered.push(WEBRTC);
        assert_eq!(selected(Reach::Lan, None, &offered), [&many[0], &many[1], &many[2], WEBRTC]);
    }
}
