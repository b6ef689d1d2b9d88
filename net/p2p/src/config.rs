//! What a network is started with, and why it may not start.

use std::io;
use std::str::FromStr;

use plafee_room::{Address, Transport};
use thiserror::Error;

use crate::Identity;

/// How far this peer's traffic may go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reach {
    /// 127.0.0.1 only, with no multicast and no WebRTC.
    Loopback,
    /// Every interface, and mDNS.
    Lan,
    /// The same as `Lan`: there is no discovery beyond it.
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
