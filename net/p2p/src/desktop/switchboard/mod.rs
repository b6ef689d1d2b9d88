//! A hub's side: the relay, and the directory of rooms.

mod door;
mod households;
mod listings;
mod meter;

use std::collections::HashMap;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;
use std::{future, io};

use futures::channel::{mpsc, oneshot};
use futures::future::BoxFuture;
use futures::stream::FuturesUnordered;
use futures::{AsyncRead, AsyncWrite, FutureExt, StreamExt, select};
use libp2p::connection_limits::{self, ConnectionLimits};
use libp2p::multiaddr::Protocol;
use libp2p::swarm::{ConnectionId, NetworkBehaviour, SwarmEvent};
use libp2p::{Multiaddr, PeerId, Stream, Swarm, Transport, relay};

use self::door::{Door, Pipe};
use self::households::Households;
use self::listings::Listings;
use super::quic_carrier;
use crate::streams::{Negotiated, Purpose, Streams};
use crate::swarm::{MAX_STREAMS_A_CONNECTION, assemble, either, secured};
use crate::timer::within;
use crate::{HubUrl, Identity, address};

const MAX_CONNECTIONS: u32 = 4_096;
const MAX_CONNECTIONS_A_PEER: u32 = 8;
const MAX_HANDSHAKES: u32 = 1_024;
const MAX_CIRCUITS: usize = 8_192;
/// Leaves a stream or two for the directory and the reservation.
const MAX_CIRCUITS_A_PEER: usize = MAX_STREAMS_A_CONNECTION as usize - 4;
const CIRCUIT_DURATION: Duration = Duration::from_secs(24 * 3_600);
/// A room that has lost its host dials every member, every other second.
const DIALS: (NonZeroU32, Duration) = (NonZeroU32::new(200).unwrap(), Duration::from_millis(100));
const RESERVATIONS: (NonZeroU32, Duration) = (NonZeroU32::new(30).unwrap(), Duration::from_secs(1));
/// Every circuit of a connection can be this far behind without holding up the others.
const CIRCUIT_WINDOW: u32 = 32 << 10;
/// How long a new connection has to ask the directory.
const FIRST_WORD: Duration = Duration::from_secs(10);
const CLOSE_TIME: Duration = Duration::from_millis(500);

#[derive(NetworkBehaviour)]
struct Behaviour {
    limits: connection_limits::Behaviour,
    streams: Streams,
    relay: relay::Behaviour,
}

/// Relays between peers, and tells them who hosts what. It stops when it is dropped.
pub struct Switchboard {
    id: PeerId,
    quic: SocketAddr,
    door: mpsc::UnboundedSender<(Pipe, IpAddr)>,
    households: Arc<Households>,
    stopped: futures::future::Shared<oneshot::Receiver<()>>,
}

impl Switchboard {
    /// Listens for QUIC at `quic`, where port 0 picks a free one. It needs a tokio runtime.
    pub fn start(identity: &Identity, mut quic: SocketAddr) -> io::Result<Self> {
        // A plain socket gives the port, and an error that nothing has wrapped.
        quic = UdpSocket::bind(quic)?.local_addr()?;
        let keypair = identity.keypair();
        let id = keypair.public().to_peer_id();
        let ((door, arrivals), households) = (mpsc::unbounded(), Arc::<Households>::default());
        let (closing, closed) = oneshot::channel();
        let window = CIRCUIT_WINDOW * u32::from(MAX_STREAMS_A_CONNECTION);
        let doorway = secured(Door::new(arrivals, closing), &keypair);
        let admitting = households.clone();
        let carrier = either(quic_carrier(&keypair, CIRCUIT_WINDOW, window), doorway).and_then(
            move |(peer, muxer), end| {
                let metered = admitting.admit(end.get_remote_address(), muxer);
                future::ready(metered.map(|muxer| (peer, muxer)))
            },
        );
        let mut swarm = assemble(carrier.boxed(), behaviour(id), &keypair);
        let listening = Multiaddr::from(quic.ip()).with(Protocol::Udp(quic.port()));
        swarm.listen_on(listening.with(Protocol::QuicV1)).map_err(io::Error::other)?;
        swarm.listen_on(door::ADDRESS.into()).map_err(io::Error::other)?;
        // A reservation must name an address, though our peers go by the hub's URL.
        swarm.add_external_address(address::quic(Ipv4Addr::UNSPECIFIED, quic.port()));

        let operator = Operator {
            swarm,
            households: households.clone(),
            listings: Arc::default(),
            callers: HashMap::new(),
            calls: FuturesUnordered::new(),
        };
        let (running, stopped) = oneshot::channel();
        tokio::spawn(operator.run(closed).map(|()| drop(running)));
        Ok(Self { id, quic, door, households, stopped: stopped.shared() })
    }

    pub fn quic_address(&self) -> SocketAddr {
        self.quic
    }

    /// Its libp2p addresses, for those who reach the hub at `url`.
    pub fn addresses(&self, url: &HubUrl) -> Vec<String> {
        let is_reached = !self.quic.ip().is_loopback() || url.is_on_this_machine();
        let addresses = url.relay_addresses(is_reached.then_some(self.quic.port())).into_iter();
        addresses.map(|address| address.with(Protocol::P2p(self.id)).to_string()).collect()
    }

    /// Takes the bytes of a WebSocket that someone at `from` has opened, unless that address has
    /// too many. It counts until the result is dropped.
    pub fn accept<S>(&self, socket: S, from: IpAddr) -> Option<impl Send + use<S>>
    where
        S: AsyncRead + AsyncWrite + Send + 'static,
    {
        let place = self.households.of(&from.to_canonical().into()).open_socket()?;
        self.door.unbounded_send((Pipe::new(socket), from)).ok().map(|()| place)
    }

    /// Closes every connection, so that peers start at once to wait for the hub's return.
    pub async fn stop(&self) {
        self.door.close_channel();
        self.stopped.clone().await.ok();
    }
}

fn behaviour(id: PeerId) -> Behaviour {
    let limits = ConnectionLimits::default()
        .with_max_established(Some(MAX_CONNECTIONS))
        .with_max_established_per_peer(Some(MAX_CONNECTIONS_A_PEER))
        .with_max_pending_incoming(Some(MAX_HANDSHAKES));
    let relay = relay::Config {
        // Each takes a connection, and at this limit even a renewal would be refused.
        max_reservations: usize::MAX,
        max_reservations_per_peer: MAX_CONNECTIONS_A_PEER as usize,
        reservation_rate_limiters: Vec::new(),
        max_circuits: MAX_CIRCUITS,
        max_circuits_per_peer: MAX_CIRCUITS_A_PEER,
        max_circuit_duration: CIRCUIT_DURATION,
        // No limit: `Households` slows a flood down, where this would cut a long evening short.
        max_circuit_bytes: 0,
        circuit_src_rate_limiters: Vec::new(),
        ..relay::Config::default()
    };
    let relay = relay.circuit_src_per_peer(DIALS.0, DIALS.1);
    Behaviour {
        limits: connection_limits::Behaviour::new(limits),
        streams: Streams::accepting(&[Purpose::Directory]),
        relay: relay::Behaviour::new(
            id,
            relay.reservation_rate_per_peer(RESERVATIONS.0, RESERVATIONS.1),
        ),
    }
}

struct Caller {
    peer: PeerId,
    /// Gives its call the directory's stream. `None` once it has.
    line: Option<oneshot::Sender<Stream>>,
}

struct Operator {
    swarm: Swarm<Behaviour>,
    households: Arc<Households>,
    listings: Arc<Listings>,
    callers: HashMap<ConnectionId, Caller>,
    /// A connection lasts as long as its call.
    calls: FuturesUnordered<BoxFuture<'static, ConnectionId>>,
}

impl Operator {
    async fn run(mut self, mut closed: oneshot::Receiver<()>) {
        loop {
            select! {
                event = self.swarm.select_next_some() => self.on_event(event),
                ended = self.calls.select_next_some() => drop(self.swarm.close_connection(ended)),
                _ = (&mut closed).map(drop) => break,
            }
        }
        for &connection in self.callers.keys() {
            self.swarm.close_connection(connection);
        }
        let closing = async {
            while !self.callers.is_empty() {
                let event = self.swarm.select_next_some().await;
                self.on_event(event);
            }
        };
        within(CLOSE_TIME, closing).await;
    }

    fn on_event(&mut self, event: SwarmEvent<BehaviourEvent>) {
        match event {
            SwarmEvent::ConnectionEstablished { peer_id, connection_id, endpoint, .. } => {
                let (line, picked_up) = oneshot::channel();
                self.callers.insert(connection_id, Caller { peer: peer_id, line: Some(line) });
                let from = endpoint.get_remote_address().clone();
                let (household, listings) = (self.households.of(&from), self.listings.clone());
                let call = async move {
                    if let Some(Ok(stream)) = within(FIRST_WORD, picked_up).await {
                        listings.serve(stream, peer_id, &from, &household).await;
                    }
                    connection_id
                };
                self.calls.push(call.boxed());
            }
            SwarmEvent::ConnectionClosed { connection_id, .. } => {
                self.callers.remove(&connection_id);
            }
            SwarmEvent::Behaviour(BehaviourEvent::Streams((
                id,
                Negotiated::Accepted(_, stream),
            ))) => {
                let Some(Caller { peer, line }) = self.callers.get_mut(&id) else { return };
                let (peer, Some(line)) = (*peer, line.take()) else { return };
                // A call that has timed out is closing its connection already.
                line.send(stream).ok();
                // The peer has restarted, or given up on its older connection: circuits must not go there.
                for (&other, caller) in &self.callers {
                    if caller.peer == peer && other != id && caller.line.is_none() {
                        self.swarm.close_connection(other);
                    }
                }
            }
            SwarmEvent::Behaviour(BehaviourEvent::Relay(event)) => tracing::trace!(?event, "relay"),
            SwarmEvent::IncomingConnectionError { error, .. } => tracing::debug!(%error, "refused"),
            _ => {}
        }
    }
}
