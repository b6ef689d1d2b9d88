//! A peer's swarm, and the settings that it shares with a hub's.

use std::time::Duration;

use futures::{AsyncRead, AsyncWrite};
use libp2p::connection_limits::{self, ConnectionLimits};
use libp2p::core::Transport;
use libp2p::core::muxing::StreamMuxerBox;
use libp2p::core::transport::Boxed;
use libp2p::core::transport::timeout::TransportTimeout;
use libp2p::core::upgrade::Version;
use libp2p::identity::Keypair;
use libp2p::swarm::NetworkBehaviour;
use libp2p::{PeerId, noise, relay, yamux};

use crate::identify::RelayIdentify;
use crate::streams::{Purpose, Streams};
use crate::{Identity, platform};

/// A connection to a relay has one for each circuit.
pub(crate) const MAX_STREAMS_A_CONNECTION: u8 = 64;
const MAX_NEGOTIATING: usize = 16;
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
    circuits: relay::client::Behaviour,
    pub(crate) identify: RelayIdentify,
}

pub(crate) fn build(identity: &Identity) -> Swarm {
    let limits = ConnectionLimits::default()
        .with_max_established(Some(MAX_CONNECTIONS))
        .with_max_established_per_peer(Some(MAX_CONNECTIONS_A_PEER))
        .with_max_pending_incoming(Some(MAX_HANDSHAKES))
        .with_max_pending_outgoing(Some(MAX_HANDSHAKES));
    let keypair = identity.keypair();
    let (relayed, circuits) = relay::client::new(keypair.public().to_peer_id());
    let behaviour = Behaviour {
        limits: connection_limits::Behaviour::new(limits),
        streams: Streams::accepting(&[Purpose::Link, Purpose::Punch, Purpose::Move]),
        circuits,
        identify: RelayIdentify::new(keypair.public()),
    };
    assemble(either(secured(relayed, &keypair), platform::carrier(identity)), behaviour, &keypair)
}

pub(crate) fn assemble<B: NetworkBehaviour>(
    carrier: Carrier,
    behaviour: B,
    keypair: &Keypair,
) -> libp2p::Swarm<B> {
    libp2p::Swarm::new(
        TransportTimeout::new(carrier, HANDSHAKE_TIMEOUT).boxed(),
        behaviour,
        keypair.public().to_peer_id(),
        platform::swarm_config()
            .with_idle_connection_timeout(IDLE_TIMEOUT)
            .with_max_negotiating_inbound_streams(MAX_NEGOTIATING),
    )
}

/// An address goes to the first that knows its shape.
pub(crate) fn either(first: Carrier, second: Carrier) -> Carrier {
    first.or_transport(second).map(|either, _| either.into_inner()).boxed()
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
