//! The swarm, and the behaviour that hands over the streams of our protocol.
//!
//! libp2p-stream would do, but it drops inbound streams that arrive together and chooses a
//! connection at random.

use std::collections::VecDeque;
use std::task::{Context, Poll};
use std::time::Duration;

use futures::{AsyncRead, AsyncWrite};
use libp2p::connection_limits::{self, ConnectionLimits};
use libp2p::core::muxing::StreamMuxerBox;
use libp2p::core::transport::timeout::TransportTimeout;
use libp2p::core::transport::{Boxed, PortUse};
use libp2p::core::upgrade::{ReadyUpgrade, Version};
use libp2p::core::{Endpoint, Transport};
use libp2p::identity::Keypair;
use libp2p::swarm::handler::ConnectionEvent;
use libp2p::swarm::{
    ConnectionDenied, ConnectionHandler, ConnectionHandlerEvent, ConnectionId, FromSwarm,
    NetworkBehaviour, NotifyHandler, SubstreamProtocol, ToSwarm,
};
use libp2p::{Multiaddr, PeerId, Stream, StreamProtocol, noise, yamux};

use crate::{Identity, platform};

/// It has no version, so that peers of different versions meet and can say who must update.
const PROTOCOL: StreamProtocol = StreamProtocol::new("/plafee/link");

pub(crate) const MAX_STREAMS_A_CONNECTION: u8 = 16;
const MAX_CONNECTIONS: u32 = 128;
const MAX_CONNECTIONS_A_PEER: u32 = 16;
/// In each direction.
const MAX_HANDSHAKES: u32 = 64;
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);
/// How long a connection may go without a stream.
const IDLE_TIMEOUT: Duration = Duration::from_secs(5);

pub(crate) type Swarm = libp2p::Swarm<Behaviour>;
pub(crate) type Carrier = Boxed<(PeerId, StreamMuxerBox)>;

#[derive(NetworkBehaviour)]
pub(crate) struct Behaviour {
    limits: connection_limits::Behaviour,
    pub(crate) streams: Streams,
}

pub(crate) fn build(identity: &Identity) -> Swarm {
    let limits = ConnectionLimits::default()
        .with_max_established(Some(MAX_CONNECTIONS))
        .with_max_established_per_peer(Some(MAX_CONNECTIONS_A_PEER))
        .with_max_pending_incoming(Some(MAX_HANDSHAKES))
        .with_max_pending_outgoing(Some(MAX_HANDSHAKES));
    Swarm::new(
        TransportTimeout::new(platform::carrier(identity), HANDSHAKE_TIMEOUT).boxed(),
        Behaviour {
            limits: connection_limits::Behaviour::new(limits),
            streams: Streams::default(),
        },
        identity.keypair().public().to_peer_id(),
        platform::swarm_config()
            .with_idle_connection_timeout(IDLE_TIMEOUT)
            .with_max_negotiating_inbound_streams(MAX_STREAMS_A_CONNECTION.into()),
    )
}

/// Gives a plain byte pipe the encryption and streams that QUIC and WebRTC have built in.
pub(crate) fn secured<T>(pipe: T, keypair: &Keypair) -> Carrier
where
    T: Transport + Send + Unpin + 'static,
    T::Output: AsyncRead + AsyncWrite + Send + Unpin,
    T::Error: Send + Sync,
    T::Dial: Send,
    T::ListenerUpgrade: Send,
{
    let mut streams = yamux::Config::default();
    streams.set_max_num_streams(MAX_STREAMS_A_CONNECTION.into());
    pipe.upgrade(Version::V1)
        .authenticate(noise::Config::new(keypair).expect("an Ed25519 key can always sign"))
        .multiplex(streams)
        .boxed()
}

#[derive(Debug)]
pub(crate) enum Negotiated {
    Accepted(Stream),
    Opened(Stream),
    Refused,
}

/// Asks a connection for one stream.
#[derive(Debug)]
pub(crate) struct Open;

#[derive(Default)]
pub(crate) struct Streams {
    pending: VecDeque<ToSwarm<(ConnectionId, Negotiated), Open>>,
}

impl Streams {
    /// `Opened` or `Refused` answers, unless the connection closes first.
    pub(crate) fn open(&mut self, peer_id: PeerId, connection: ConnectionId) {
        let handler = NotifyHandler::One(connection);
        self.pending.push_back(ToSwarm::NotifyHandler { peer_id, handler, event: Open });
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
        Ok(Handler::default())
    }

    fn handle_established_outbound_connection(
        &mut self,
        _: ConnectionId,
        _: PeerId,
        _: &Multiaddr,
        _: Endpoint,
        _: PortUse,
    ) -> Result<Handler, ConnectionDenied> {
        Ok(Handler::default())
    }

    fn on_swarm_event(&mut self, _: FromSwarm) {}

    fn on_connection_handler_event(&mut self, _: PeerId, id: ConnectionId, event: Negotiated) {
        self.pending.push_back(ToSwarm::GenerateEvent((id, event)));
    }

    // No waker is kept: the driver polls the swarm again after each call of `open`.
    fn poll(&mut self, _: &mut Context) -> Poll<ToSwarm<Self::ToSwarm, Open>> {
        self.pending.pop_front().map_or(Poll::Pending, Poll::Ready)
    }
}

type Upgrade = ReadyUpgrade<StreamProtocol>;

#[derive(Default)]
pub(crate) struct Handler {
    pending: VecDeque<ConnectionHandlerEvent<Upgrade, (), Negotiated>>,
}

impl ConnectionHandler for Handler {
    type FromBehaviour = Open;
    type ToBehaviour = Negotiated;
    type InboundProtocol = Upgrade;
    type OutboundProtocol = Upgrade;
    type InboundOpenInfo = ();
    type OutboundOpenInfo = ();

    fn listen_protocol(&self) -> SubstreamProtocol<Upgrade> {
        SubstreamProtocol::new(ReadyUpgrade::new(PROTOCOL), ())
    }

    fn poll(&mut self, _: &mut Context) -> Poll<ConnectionHandlerEvent<Upgrade, (), Negotiated>> {
        self.pending.pop_front().map_or(Poll::Pending, Poll::Ready)
    }

    fn on_behaviour_event(&mut self, Open: Open) {
        let protocol = self.listen_protocol();
        self.pending.push_back(ConnectionHandlerEvent::OutboundSubstreamRequest { protocol });
    }

    fn on_connection_event(&mut self, event: ConnectionEvent<Upgrade, Upgrade>) {
        let negotiated = match event {
            ConnectionEvent::FullyNegotiatedInbound(done) => Negotiated::Accepted(done.protocol),
            ConnectionEvent::FullyNegotiatedOutbound(done) => Negotiated::Opened(done.protocol),
            ConnectionEvent::DialUpgradeError(_) => Negotiated::Refused,
            _ => return,
        };
        self.pending.push_back(ConnectionHandlerEvent::NotifyBehaviour(negotiated));
    }
}
