//! A race between a peer's addresses, in which better transports have a head start.

use std::collections::VecDeque;
use std::task::Context;
use std::time::Duration;

use libp2p::swarm::ConnectionId;
use libp2p::swarm::dial_opts::{DialOpts, PeerCondition};
use libp2p::{Multiaddr, PeerId};
use plafee_room::Transport;

use crate::address::route;
use crate::swarm::Swarm;
use crate::timer::Timer;

const HEAD_START: Duration = Duration::from_millis(500);

pub(crate) struct Race {
    pub(crate) peer: PeerId,
    /// The addresses not yet tried, one transport at a time.
    waves: VecDeque<Vec<Multiaddr>>,
    attempts: Vec<ConnectionId>,
    head_start: Timer,
}

impl Race {
    pub(crate) fn new(peer: PeerId, mut addresses: Vec<Multiaddr>) -> Self {
        let rank = |address: &Multiaddr| route(address).map(|route| route.transport as u8);
        addresses.sort_by_cached_key(|address| (rank(address), address.to_vec()));
        addresses.dedup();
        let waves = addresses.chunk_by(|a, b| rank(a) == rank(b)).map(<[_]>::to_vec).collect();
        Self { peer, waves, attempts: Vec::new(), head_start: Timer::new(HEAD_START) }
    }

    /// Starts the attempts that are due.
    pub(crate) fn advance(&mut self, swarm: &mut Swarm, cx: &mut Context) {
        while (self.attempts.is_empty() || self.head_start.has_rung(cx))
            && let Some(wave) = self.waves.pop_front()
        {
            let started = wave.into_iter().filter_map(|address| attempt(swarm, self.peer, address));
            self.attempts.extend(started);
            self.head_start = Timer::new(HEAD_START);
        }
    }

    pub(crate) fn is_lost(&self) -> bool {
        self.attempts.is_empty() && self.waves.is_empty()
    }

    pub(crate) fn includes(&self, connection: ConnectionId) -> bool {
        self.attempts.contains(&connection)
    }

    /// The connection has failed or closed.
    pub(crate) fn forget(&mut self, connection: ConnectionId) {
        self.attempts.retain(|&attempt| attempt != connection);
    }
}

/// Starts a new connection, whatever others there are to that peer.
pub(crate) fn attempt(swarm: &mut Swarm, peer: PeerId, address: Multiaddr) -> Option<ConnectionId> {
    let over_tcp = route(&address).is_some_and(|route| route.transport == Transport::WebSocket);
    let options = DialOpts::peer_id(peer).condition(PeerCondition::Always).addresses(vec![address]);
    // From the listening port, TCP would allow one connection to each address.
    let options = if over_tcp { options.allocate_new_port() } else { options }.build();
    let connection = options.connection_id();
    let dialled = swarm.dial(options);
    dialled.inspect_err(|error| tracing::debug!(%peer, %error, "cannot dial")).ok()?;
    Some(connection)
}
