//! libp2p-identify, on connections to public relays alone. It tells us where they see us.

use std::collections::HashSet;
use std::task::{Context, Poll};

use libp2p::core::Endpoint;
use libp2p::core::transport::PortUse;
use libp2p::identity::PublicKey;
use libp2p::swarm::behaviour::toggle::Toggle;
use libp2p::swarm::{
    ConnectionDenied, ConnectionId, FromSwarm, NetworkBehaviour, THandler, THandlerInEvent,
    THandlerOutEvent, ToSwarm,
};
use libp2p::{Multiaddr, PeerId, identify};

type Inner = Toggle<identify::Behaviour>;

pub(crate) fn behaviour(key: PublicKey) -> identify::Behaviour {
    let config = identify::Config::new("ipfs/0.1.0".to_owned(), key);
    identify::Behaviour::new(config.with_agent_version("plafee".to_owned()).with_cache_size(0))
}

pub(crate) struct RelayIdentify {
    inner: Inner,
    /// The relays that are being dialled.
    pub(crate) expected: HashSet<PeerId>,
    chosen: HashSet<ConnectionId>,
}

impl RelayIdentify {
    pub(crate) fn new(key: PublicKey) -> Self {
        let inner = Some(behaviour(key)).into();
        Self { inner, expected: HashSet::new(), chosen: HashSet::new() }
    }
}

impl NetworkBehaviour for RelayIdentify {
    type ConnectionHandler = THandler<Inner>;
    type ToSwarm = identify::Event;

    fn handle_established_inbound_connection(
        &mut self,
        id: ConnectionId,
        peer: PeerId,
        local: &Multiaddr,
        remote: &Multiaddr,
    ) -> Result<THandler<Inner>, ConnectionDenied> {
        Inner::from(None).handle_established_inbound_connection(id, peer, local, remote)
    }

    fn handle_established_outbound_connection(
        &mut self,
        id: ConnectionId,
        peer: PeerId,
        at: &Multiaddr,
        role: Endpoint,
        port: PortUse,
    ) -> Result<THandler<Inner>, ConnectionDenied> {
        let is_chosen = self.expected.remove(&peer) && self.chosen.insert(id);
        let inner = if is_chosen { &mut self.inner } else { &mut Inner::from(None) };
        inner.handle_established_outbound_connection(id, peer, at, role, port)
    }

    fn on_swarm_event(&mut self, event: FromSwarm) {
        let is_its_business = match event {
            FromSwarm::ConnectionEstablished(it) => self.chosen.contains(&it.connection_id),
            FromSwarm::ConnectionClosed(it) => self.chosen.remove(&it.connection_id),
            FromSwarm::DialFailure(it) => it.peer_id.is_some_and(|id| self.expected.remove(&id)),
            _ => false,
        };
        if is_its_business {
            self.inner.on_swarm_event(event);
        }
    }

    fn on_connection_handler_event(
        &mut self,
        peer: PeerId,
        id: ConnectionId,
        event: THandlerOutEvent<Inner>,
    ) {
        self.inner.on_connection_handler_event(peer, id, event);
    }

    fn poll(&mut self, cx: &mut Context) -> Poll<ToSwarm<identify::Event, THandlerInEvent<Inner>>> {
        self.inner.poll(cx)
    }
}
