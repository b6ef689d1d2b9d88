//! What differs in a browser: it dials WebRTC and WebSocket, and neither listens nor discovers.

use std::net::SocketAddr;
use std::task::{Context, Poll};
use std::time::Duration;

use libp2p::{Multiaddr, webrtc_websys, websocket_websys};
use plafee_room::{Address, HubFault, Lookup, NetEvent, PeerKey, Transport};
pub(crate) use wasm_bindgen_futures::spawn_local as spawn;

use crate::address::Scope;
use crate::driver::Finding;
use crate::hub::MAX_DESCRIPTION;
use crate::swarm::{Carrier, Swarm, either, secured};
use crate::{Bootstrap, Config, Identity, StartError};

pub(crate) const TRANSPORTS: &[Transport] = &[Transport::WebRtc, Transport::WebSocket];
/// Longer than on a desktop, for a slow phone's sake.
pub(crate) const DIAL_TIMEOUT: Duration = Duration::from_secs(9);

pub(crate) fn swarm_config() -> libp2p::swarm::Config {
    libp2p::swarm::Config::with_wasm_executor()
}

pub(crate) fn carrier(identity: &Identity) -> Carrier {
    let keypair = identity.keypair();
    let webrtc = webrtc_websys::Transport::new(webrtc_websys::Config::new(&keypair));
    either(webrtc.boxed(), secured(websocket_websys::Transport::default(), &keypair))
}

pub(crate) fn http_client() -> reqwest::Client {
    reqwest::Client::new()
}

/// The body, and the address that it came from, which a page is not told.
pub(crate) async fn read_description(
    response: reqwest::Response,
) -> Result<(Vec<u8>, Option<SocketAddr>), HubFault> {
    let body = response.bytes().await.map_err(|_| HubFault::Down)?;
    if body.len() > MAX_DESCRIPTION { Err(HubFault::NotAHub) } else { Ok((body.into(), None)) }
}

/// A browser has neither the DHT nor UPnP.
pub(crate) enum Abroad {}

impl Abroad {
    pub(crate) fn start(_: &Identity, _: &Bootstrap) -> Option<Self> {
        None
    }

    pub(crate) fn update(&mut self, _: Lookup, _: &[Address], _: &[Address]) {}

    pub(crate) fn poll(&mut self, _: &mut Context) -> Poll<Finding> {
        Poll::Pending
    }
}

/// The browser makes a certificate for each connection, so there is none to keep.
#[derive(Clone)]
pub(crate) struct Certificate;

impl Certificate {
    pub(crate) fn generate() -> Self {
        Self
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        Vec::new()
    }

    pub(crate) fn from_bytes(_: &[u8]) -> Option<Self> {
        Some(Self)
    }
}

/// A browser has no address, and hears of nobody.
pub(crate) struct Presence;

impl Presence {
    pub(crate) async fn start(_: &mut Swarm, _: &Scope, _: &Config) -> Result<Self, StartError> {
        Ok(Self)
    }

    pub(crate) fn addresses(&self) -> Vec<Address> {
        Vec::new()
    }

    pub(crate) fn addresses_of(&self, _: PeerKey) -> Vec<Multiaddr> {
        Vec::new()
    }

    pub(crate) fn announce(&mut self) {}

    pub(crate) fn refresh(&mut self) {}

    pub(crate) fn poll(&mut self, _: &mut Context) -> Poll<NetEvent> {
        Poll::Pending
    }

    pub(crate) async fn withdraw(self) {}
}
