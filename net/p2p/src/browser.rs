//! What differs in a browser: it dials WebRTC and WebSocket, and neither listens nor discovers.

use std::task::{Context, Poll};

use libp2p::{Multiaddr, Transport as _, webrtc_websys, websocket_websys};
use plafee_room::{Address, NetEvent, PeerKey, Transport};
pub(crate) use wasm_bindgen_futures::spawn_local as spawn;

use crate::address::Scope;
use crate::swarm::{Carrier, Swarm, secured};
use crate::{Config, Identity, StartError};

pub(crate) const TRANSPORTS: &[Transport] = &[Transport::WebRtc, Transport::WebSocket];

pub(crate) fn swarm_config() -> libp2p::swarm::Config {
    libp2p::swarm::Config::with_wasm_executor()
}

pub(crate) fn carrier(identity: &Identity) -> Carrier {
    let keypair = identity.keypair();
    webrtc_websys::Transport::new(webrtc_websys::Config::new(&keypair))
        .boxed()
        .or_transport(secured(websocket_websys::Transport::default(), &keypair))
        .map(|either, _| either.into_inner())
        .boxed()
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
