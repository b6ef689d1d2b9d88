//! What a network is started with, and why it may not start.

use std::io;
use std::str::FromStr;

use libp2p::multiaddr::Protocol;
use libp2p::{Multiaddr, PeerId};
use plafee_room::{Address, Transport};
use thiserror::Error;

use crate::Identity;

/// How far this peer's traffic may go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reach {
    /// 127.0.0.1 only, with no multicast and no WebRTC.
    Loopback,
    /// Every interface, mDNS and hubs.
    Lan,
    /// With no hub, also the DHT, public relays and UPnP.
    #[default]
    Internet,
}

impl FromStr for Reach {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        match typed.trim().to_ascii_lowercase().as_str() {
            "loopback" => Ok(Self::Loopback),
            "lan" => Ok(Self::Lan),
            "internet" => Ok(Self::Internet),
            _ => Err("a network is loopback, lan or internet".to_owned()),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Config {
    pub identity: Identity,
    pub reach: Reach,
    /// The only transport to listen on and dial. `None` uses them all.
    pub transport: Option<Transport>,
    /// For QUIC (UDP) and WebSocket (TCP); WebRTC takes the next UDP port. `None` picks free ones.
    pub port: Option<u16>,
    /// Where this peer listened before. With no `port` it takes those ports again, if they are free.
    pub former_addresses: Vec<Address>,
    /// A hub's URL. What is wrong with it is told in `Coverage`, and play goes on without it.
    pub hub: Option<String>,
    pub bootstrap: Bootstrap,
}

impl Config {
    pub fn new(identity: Identity, reach: Reach) -> Self {
        Self {
            identity,
            reach,
            transport: None,
            port: None,
            former_addresses: Vec::new(),
            hub: None,
            bootstrap: Bootstrap::default(),
        }
    }
}

/// The nodes through which the DHT is entered. By default there are none, and so no DHT.
#[derive(Clone, Debug, Default)]
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a browser has no DHT"))]
pub struct Bootstrap(pub(crate) Vec<(PeerId, Multiaddr)>);

/// The entrances of the Amino DHT, which the IPFS project runs for anyone.
const PUBLIC_NODES: &str = "
    /dnsaddr/va1.bootstrap.libp2p.io/p2p/12D3KooWKnDdG3iXw9eTFijk3EWSunZcFi54Zka4wmtqtt6rPxc8
    /dnsaddr/bootstrap.libp2p.io/p2p/QmNnooDu7bfjPFoTZYxMNLWUQJyrVwtbZg5gBMjTezGAJN
    /dnsaddr/bootstrap.libp2p.io/p2p/QmbLHAnMoJPWSCR5Zhtx6BHJX9KiKNN6tpvbUcqanj75Nb
    /dnsaddr/bootstrap.libp2p.io/p2p/QmcZf59bWwK5XFi76CZX8cbJ4BhTzzA3gU1ZjYZcYW3dwt
    /ip4/104.131.131.82/udp/4001/quic-v1/p2p/QmaCpDMGvV2BGHeYERUEnRQAwe3N8SzbUtfsmvsqQLuvuJ";

impl FromStr for Bootstrap {
    type Err = String;

    /// `public`, `none`, or multiaddresses between commas or spaces.
    fn from_str(typed: &str) -> Result<Self, String> {
        let list = match typed.trim().to_ascii_lowercase().as_str() {
            "public" => PUBLIC_NODES,
            "none" => "",
            _ => typed,
        };
        let node = |text: &str| {
            let mut address = text.parse::<Multiaddr>().unwrap_or_else(|_| Multiaddr::empty());
            match address.pop() {
                Some(Protocol::P2p(peer)) if !address.is_empty() => Ok((peer, address)),
                _ => Err(format!(
                    "give public, none, or nodes such as /ip4/IP/udp/PORT/quic-v1/p2p/ID, not {text:?}"
                )),
            }
        };
        let nodes = list.split(',').flat_map(str::split_whitespace).map(node);
        nodes.collect::<Result<_, _>>().map(Self)
    }
}

#[derive(Debug, Error)]
pub enum StartError {
    #[error("{protocol} port {port} is already in use; close what uses it or choose another port")]
    PortTaken { protocol: &'static str, port: u16 },
    #[error("cannot listen on {protocol} port {port}: {cause}")]
    Listen { protocol: &'static str, port: u16, cause: io::Error },
    #[error("port 65535 leaves no next port for WebRTC; choose a lower one")]
    NoNextPort,
    #[error("WebRTC cannot run on the loopback network; use the lan network or another transport")]
    WebRtcOnLoopback,
    #[error("a browser cannot use QUIC; choose another transport")]
    QuicInBrowser,
    #[error("this machine has no network interface, not even loopback")]
    NoInterface,
}
