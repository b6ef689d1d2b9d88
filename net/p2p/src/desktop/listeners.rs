//! Binding the listeners, and the addresses at which others find them.

use std::io;
use std::net::{IpAddr, Ipv4Addr, TcpListener, UdpSocket};
use std::time::Duration;

use futures::StreamExt;
use libp2p::Multiaddr;
use libp2p::multiaddr::Protocol;
use libp2p::swarm::SwarmEvent;
use plafee_room::Transport;
use tokio::time::{sleep, timeout};

use crate::address::{self, Scope};
use crate::swarm::Swarm;
use crate::{Config, StartError};

/// A listener tells its port as soon as it sees an interface, which takes milliseconds.
const INTERFACE_TIMEOUT: Duration = Duration::from_secs(10);
/// At shutdown, how long QUIC has to let go of a chosen port, and how often we look.
const RELEASE_TIME: Duration = Duration::from_millis(200);
const RELEASE_STEP: Duration = Duration::from_millis(10);

pub(super) struct Listeners {
    ip: Ipv4Addr,
    chosen_port: Option<u16>,
    /// One address of each listener. Its others differ in their IP address alone.
    samples: Vec<(Transport, Multiaddr)>,
}

impl Listeners {
    pub(super) async fn bind(
        swarm: &mut Swarm,
        scope: &Scope,
        config: &Config,
    ) -> Result<Self, StartError> {
        let ip = if scope.loopback { Ipv4Addr::LOCALHOST } else { Ipv4Addr::UNSPECIFIED };
        let chosen_port = config.port.filter(|&port| port != 0);
        let mut samples = Vec::new();
        for &transport in &scope.transports {
            let port = match (chosen_port, transport) {
                (None, _) => former_port(config, transport).unwrap_or(0),
                (Some(port), Transport::WebRtc) => {
                    port.checked_add(1).ok_or(StartError::NoNextPort)?
                }
                (Some(port), _) => port,
            };
            let sample = match listen(swarm, transport, ip, port).await {
                Err(_) if chosen_port.is_none() && port != 0 => {
                    listen(swarm, transport, ip, 0).await
                }
                listening => listening,
            };
            samples.push((transport, sample?));
        }
        Ok(Self { ip, chosen_port, samples })
    }

    /// Every address that is worth telling, those on the likeliest interface first.
    pub(super) fn addresses(&self) -> Vec<Multiaddr> {
        let mut ips = if self.ip.is_loopback() { Vec::new() } else { interface_ips() };
        if ips.is_empty() {
            ips.push(Ipv4Addr::LOCALHOST);
        }
        let on = |ip: Ipv4Addr| {
            self.samples
                .iter()
                .filter(move |(transport, _)| {
                    !(ip.is_loopback() && *transport == Transport::WebRtc)
                })
                .filter_map(move |(_, sample)| sample.replace(0, |_| Some(ip.into())))
        };
        ips.into_iter().flat_map(on).collect()
    }

    /// Once the swarm is dropped, lets QUIC's tasks send their last packets and free the port,
    /// so that another network can start on it at once.
    pub(super) async fn released(self) {
        let freed = async {
            sleep(RELEASE_STEP).await;
            while self.chosen_port.is_some_and(|port| UdpSocket::bind((self.ip, port)).is_err()) {
                sleep(RELEASE_STEP).await;
            }
        };
        timeout(RELEASE_TIME, freed).await.ok();
    }
}

fn former_port(config: &Config, transport: Transport) -> Option<u16> {
    let mut former = address::decode(config.former_addresses.clone());
    let former =
        former.find(|it| address::route(it).is_some_and(|it| it.transport == transport))?;
    former.iter().find_map(|part| match part {
        Protocol::Udp(port) | Protocol::Tcp(port) => Some(port),
        _ => None,
    })
}

async fn listen(
    swarm: &mut Swarm,
    transport: Transport,
    ip: Ipv4Addr,
    port: u16,
) -> Result<Multiaddr, StartError> {
    // libp2p's TCP sockets set SO_REUSEPORT, under which two hosts would silently share a port.
    // A plain socket tells the truth, and tells it as an `io::Error` that nothing has wrapped.
    let udp = || UdpSocket::bind((ip, port)).map(drop);
    let (protocol, probe, parts) = match transport {
        Transport::Quic => ("UDP", udp(), [Protocol::Udp(port), Protocol::QuicV1]),
        Transport::WebRtc => ("UDP", udp(), [Protocol::Udp(port), Protocol::WebRTCDirect]),
        Transport::WebSocket => {
            let probe = TcpListener::bind((ip, port)).map(drop);
            ("TCP", probe, [Protocol::Tcp(port), Protocol::Ws("/".into())])
        }
    };
    let address = parts.into_iter().fold(Multiaddr::from(ip), Multiaddr::with);
    let listener = probe.and_then(|()| swarm.listen_on(address).map_err(io::Error::other));
    let listener = listener.map_err(|cause| match cause.kind() {
        io::ErrorKind::AddrInUse => StartError::PortTaken { protocol, port },
        _ => StartError::Listen { protocol, port, cause },
    })?;

    let first_address = async {
        loop {
            if let SwarmEvent::NewListenAddr { listener_id, address } =
                swarm.select_next_some().await
                && listener_id == listener
            {
                return address;
            }
        }
    };
    timeout(INTERFACE_TIMEOUT, first_address).await.map_err(|_| StartError::NoInterface)
}

/// This machine's addresses, the one that friends most likely reach first.
///
/// Listeners report interfaces one by one and never say that they have finished, so we ask.
pub fn interface_ips() -> Vec<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs()
        .inspect_err(|error| tracing::warn!(%error, "cannot list the network interfaces"))
        .unwrap_or_default();
    let mut ranked: Vec<_> = interfaces
        .iter()
        .filter_map(|interface| match interface.ip() {
            IpAddr::V4(ip) if !ip.is_loopback() => Some((!interface.is_oper_up(), rarity(ip), ip)),
            _ => None,
        })
        .collect();
    ranked.sort_unstable();
    ranked.into_iter().map(|(_, _, ip)| ip).collect()
}

/// How unlikely friends are to share this address's network.
fn rarity(ip: Ipv4Addr) -> u8 {
    match ip.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        // Mostly container bridges, then interfaces that were given no address.
        [172, 16..32, ..] => 3,
        [169, 254, ..] => 4,
        _ => 2,
    }
}
