//! One dial: a race between a peer's addresses, in which better transports have a head start.
//!
//! Each dial makes a connection of its own. An old one may lead to a peer that has since
//! restarted, and nothing tells that from a live one for seconds.

use std::collections::VecDeque;
use std::task::{Context, Poll};
use std::time::Duration;

use futures::FutureExt;
use futures_timer::Delay;
use libp2p::swarm::ConnectionId;
use libp2p::swarm::dial_opts::{DialOpts, PeerCondition};
use libp2p::{Multiaddr, PeerId};
use plafee_room::{PeerKey, Transport};

use crate::address::{Scope, route};
use crate::identity::peer_id;
use crate::swarm::Swarm;

const HEAD_START: Duration = Duration::from_millis(500);
const TIMEOUT: Duration = Duration::from_secs(5);

pub(crate) struct Dial {
    pub(crate) peer: PeerKey,
    peer_id: PeerId,
    /// The addresses not yet tried, one transport at a time.
    waves: VecDeque<Vec<Multiaddr>>,
    attempts: Vec<ConnectionId>,
    /// The attempt that connected first, on which the stream is being opened.
    winner: Option<ConnectionId>,
    head_start: Delay,
    deadline: Delay,
}

impl Dial {
    /// `None` if `peer` is no key.
    pub(crate) fn new(peer: PeerKey, mut addresses: Vec<Multiaddr>, scope: &Scope) -> Option<Self> {
        addresses.sort_by_cached_key(|address| (scope.rank(address), address.to_vec()));
        addresses.dedup();
        let waves = addresses.chunk_by(|a, b| scope.rank(a) == scope.rank(b));
        Some(Self {
            peer,
            peer_id: peer_id(peer)?,
            waves: waves.map(<[_]>::to_vec).collect(),
            attempts: Vec::new(),
            winner: None,
            head_start: Delay::new(HEAD_START),
            deadline: Delay::new(TIMEOUT),
        })
    }

    /// Starts the attempts that are due. Ready when the dial has failed.
    pub(crate) fn poll_failed(&mut self, swarm: &mut Swarm, cx: &mut Context) -> Poll<()> {
        if self.deadline.poll_unpin(cx).is_ready() {
            self.winner.map(|connection| swarm.close_connection(connection));
            return Poll::Ready(());
        }
        while self.winner.is_none()
            && (self.attempts.is_empty() || self.head_start.poll_unpin(cx).is_ready())
            && let Some(wave) = self.waves.pop_front()
        {
            wave.into_iter().for_each(|address| self.attempt(swarm, address));
            self.head_start = Delay::new(HEAD_START);
        }
        if self.attempts.is_empty() { Poll::Ready(()) } else { Poll::Pending }
    }

    fn attempt(&mut self, swarm: &mut Swarm, address: Multiaddr) {
        let over_tcp = route(&address).is_some_and(|route| route.transport == Transport::WebSocket);
        let options = DialOpts::peer_id(self.peer_id)
            .condition(PeerCondition::Always)
            .addresses(vec![address]);
        // From the listening port, TCP would allow one connection to each address.
        let options = if over_tcp { options.allocate_new_port() } else { options }.build();
        let connection = options.connection_id();
        match swarm.dial(options) {
            Ok(()) => self.attempts.push(connection),
            Err(error) => tracing::debug!(peer = ?self.peer, %error, "cannot dial"),
        }
    }

    /// Whether this dial wants the connection, in which case it opens its stream there.
    pub(crate) fn claim(&mut self, swarm: &mut Swarm, connection: ConnectionId) -> bool {
        let wanted = self.winner.is_none() && self.attempts.contains(&connection);
        if wanted {
            self.winner = Some(connection);
            swarm.behaviour_mut().streams.open(self.peer_id, connection);
        }
        wanted
    }

    pub(crate) fn is_won_by(&self, connection: ConnectionId) -> bool {
        self.winner == Some(connection)
    }

    /// The connection has failed or closed.
    pub(crate) fn forget(&mut self, connection: ConnectionId) {
        self.attempts.retain(|&attempt| attempt != connection);
        self.winner.take_if(|winner| *winner == connection);
    }
}
