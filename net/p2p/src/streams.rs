//! The behaviour that hands over the streams of our protocols.
//!
//! libp2p-stream would do, but it drops inbound streams that arrive together and chooses a
//! connection at random.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::future::{Ready, ready};
use std::task::{Context, Poll};

use libp2p::core::transport::PortUse;
use libp2p::core::{Endpoint, InboundUpgrade, OutboundUpgrade, UpgradeInfo};
use libp2p::swarm::handler::ConnectionEvent;
use libp2p::swarm::{
    ConnectionDenied, ConnectionHandler, ConnectionHandlerEvent, ConnectionId, FromSwarm,
    NetworkBehaviour, NotifyHandler, SubstreamProtocol, ToSwarm,
};
use libp2p::{Multiaddr, PeerId, Stream};

/// What a stream is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Link,
    Punch,
    /// It takes over a relayed link.
    Move,
    Directory,
}

impl AsRef<str> for Purpose {
    fn as_ref(&self) -> &str {
        match self {
            // It has no version, so that peers of different versions meet and can say who must update.
            Self::Link => "/plafee/link",
            Self::Punch => "/plafee/punch/1",
            Self::Move => "/plafee/move/1",
            Self::Directory => "/plafee/directory/1",
        }
    }
}

#[derive(Debug)]
pub(crate) enum Negotiated {
    Accepted(Purpose, Stream),
    Opened(Purpose, Stream),
    Refused,
}

pub(crate) struct Streams {
    accepted: &'static [Purpose],
    pending: VecDeque<ToSwarm<(ConnectionId, Negotiated), Purpose>>,
}

impl Streams {
    pub(crate) fn accepting(accepted: &'static [Purpose]) -> Self {
        Self { accepted, pending: VecDeque::new() }
    }

    /// `Opened` or `Refused` answers, unless the connection closes first.
    pub(crate) fn open(&mut self, peer_id: PeerId, connection: ConnectionId, event: Purpose) {
        let handler = NotifyHandler::One(connection);
        self.pending.push_back(ToSwarm::NotifyHandler { peer_id, handler, event });
    }

    fn handler(&self) -> Handler {
        Handler { accepted: self.accepted, pending: VecDeque::new() }
    }
}

impl NetworkBehaviour for Streams {
    type ConnectionHandler = Handler;
    type ToSwarm = (ConnectionId, Negotiated);

    fn handle_established_inbound_connection(
        &mut self,
        _: ConnectionId,
        _: PeerId,
        _: &Multiaddr,
        _: &Multiaddr,
    ) -> Result<Handler, ConnectionDenied> {
        Ok(self.handler())
    }

    fn handle_established_outbound_connection(
        &mut self,
        _: ConnectionId,
        _: PeerId,
        _: &Multiaddr,
        _: Endpoint,
        _: PortUse,
    ) -> Result<Handler, ConnectionDenied> {
        Ok(self.handler())
    }

    fn on_swarm_event(&mut self, _: FromSwarm) {}

    fn on_connection_handler_event(&mut self, _: PeerId, id: ConnectionId, event: Negotiated) {
        self.pending.push_back(ToSwarm::GenerateEvent((id, event)));
    }

    // No waker is kept: the driver polls the swarm again after each call of `open`.
    fn poll(&mut self, _: &mut Context) -> Poll<ToSwarm<Self::ToSwarm, Purpose>> {
        self.pending.pop_front().map_or(Poll::Pending, Poll::Ready)
    }
}

/// Agrees on one of these protocols, and says which.
pub(crate) struct OneOf(Vec<Purpose>);

type Agreed = (Purpose, Stream);

impl UpgradeInfo for OneOf {
    type Info = Purpose;
    type InfoIter = Vec<Purpose>;

    fn protocol_info(&self) -> Vec<Purpose> {
        self.0.clone()
    }
}

impl InboundUpgrade<Stream> for OneOf {
    type Output = Agreed;
    type Error = Infallible;
    type Future = Ready<Result<Agreed, Infallible>>;

    fn upgrade_inbound(self, stream: Stream, purpose: Purpose) -> Self::Future {
        ready(Ok((purpose, stream)))
    }
}

impl OutboundUpgrade<Stream> for OneOf {
    type Output = Agreed;
    type Error = Infallible;
    type Future = Ready<Result<Agreed, Infallible>>;

    fn upgrade_outbound(self, stream: Stream, purpose: Purpose) -> Self::Future {
        self.upgrade_inbound(stream, purpose)
    }
}

pub(crate) struct Handler {
    accepted: &'static [Purpose],
    pending: VecDeque<ConnectionHandlerEvent<OneOf, (), Negotiated>>,
}

impl ConnectionHandler for Handler {
    type FromBehaviour = Purpose;
    type ToBehaviour = Negotiated;
    type InboundProtocol = OneOf;
    type OutboundProtocol = OneOf;
    type InboundOpenInfo = ();
    type OutboundOpenInfo = ();

    fn listen_protocol(&self) -> SubstreamProtocol<OneOf> {
        SubstreamProtocol::new(OneOf(self.accepted.to_vec()), ())
    }

    fn poll(&mut self, _: &mut Context) -> Poll<ConnectionHandlerEvent<OneOf, (), Negotiated>> {
        self.pending.pop_front().map_or(Poll::Pending, Poll::Ready)
    }

    fn on_behaviour_event(&mut self, purpose: Purpose) {
        let protocol = SubstreamProtocol::new(OneOf(vec![purpose]), ());
        self.pending.push_back(ConnectionHandlerEvent::OutboundSubstreamRequest { protocol });
    }

    fn on_connection_event(&mut self, event: ConnectionEvent<OneOf, OneOf>) {
        let negotiated = match event {
            ConnectionEvent::FullyNegotiatedInbound(done) => {
                Negotiated::Accepted(done.protocol.0, done.protocol.1)
            }
            ConnectionEvent::FullyNegotiatedOutbound(done) => {
                Negotiated::Opened(done.protocol.0, done.protocol.1)
            }
            ConnectionEvent::DialUpgradeError(_) => Negotiated::Refused,
            _ => return,
        };
        self.pending.push_back(ConnectionHandlerEvent::NotifyBehaviour(negotiated));
    }
}
