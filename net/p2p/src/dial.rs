//! One dial: a peer's own addresses race, and its relays join in a moment later.
//!
//! Each dial makes a connection of its own. An old one may lead to a peer that has since
//! restarted, and nothing tells that from a live one for seconds.

use std::task::Context;
use std::time::Duration;

use libp2p::Multiaddr;
use libp2p::swarm::ConnectionId;
use plafee_room::{LinkId, PeerKey};

use crate::identity::peer_id;
use crate::platform::DIAL_TIMEOUT;
use crate::race::{Race, attempt};
use crate::relays::{Passage, RelayName, Relays};
use crate::streams::Purpose;
use crate::swarm::Swarm;
use crate::timer::Timer;

/// Enough for QUIC on a LAN. A slower direct connection takes the link over later.
const RELAY_DELAY: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// A new link. The program waits for the answer.
    Link,
    /// A direct connection for a relayed link, which the other side knows by this ticket.
    Move { link: LinkId, ticket: u64 },
    /// Only to open our router to the other side's `Move`, or to give it a connection to use.
    Knock,
}

struct Circuit {
    connection: ConnectionId,
    /// A public relay would cut a link within minutes, so it only carries the punch.
    is_for_punch: bool,
}

pub(crate) struct Dial {
    pub(crate) peer: PeerKey,
    pub(crate) goal: Goal,
    race: Race,
    /// Those not yet tried.
    relays: Vec<RelayName>,
    circuits: Vec<Circuit>,
    /// Whether the other side is dialling too, so that its connection is as good as ours.
    is_punching: bool,
    /// The connection that came first, on which the stream is being opened.
    winner: Option<ConnectionId>,
    relay_delay: Timer,
    deadline: Timer,
}

impl Dial {
    /// `None` if `peer` is no key.
    pub(crate) fn new(
        peer: PeerKey,
        goal: Goal,
        addresses: Vec<Multiaddr>,
        relays: Vec<RelayName>,
    ) -> Option<Self> {
        Some(Self {
            peer,
            goal,
            race: Race::new(peer_id(peer)?, addresses),
            relays,
            circuits: Vec::new(),
            is_punching: matches!(goal, Goal::Move { .. }),
            winner: None,
            relay_delay: Timer::new(RELAY_DELAY),
            deadline: Timer::new(DIAL_TIMEOUT),
        })
    }

    /// Starts the attempts that are due. True when the dial has failed.
    pub(crate) fn has_failed(
        &mut self,
        swarm: &mut Swarm,
        open: &Relays,
        cx: &mut Context,
    ) -> bool {
        if self.deadline.has_rung(cx) {
            self.winner.map(|connection| swarm.close_connection(connection));
            return true;
        }
        if self.winner.is_some() {
            return false;
        }
        self.race.advance(swarm, cx);
        if self.race.is_lost() || self.relay_delay.has_rung(cx) {
            self.relays.retain(|name| match open.passage(name) {
                Passage::Open(circuit) => {
                    let is_for_punch = matches!(name, RelayName::Public(_));
                    let connection = attempt(swarm, self.race.peer, circuit);
                    self.circuits
                        .extend(connection.map(|connection| Circuit { connection, is_for_punch }));
                    false
                }
                Passage::Opening => true,
                Passage::Shut => false,
            });
        }
        !self.is_punching && self.race.is_lost() && !self.is_going_through_a_relay()
    }

    pub(crate) fn is_going_through_a_relay(&self) -> bool {
        !self.relays.is_empty() || !self.circuits.is_empty()
    }

    /// Whether this dial wants a new connection to its peer, in which case it opens a stream there.
    pub(crate) fn claim(&mut self, swarm: &mut Swarm, id: ConnectionId, is_direct: bool) -> bool {
        let circuit = self.circuits.iter().find(|circuit| circuit.connection == id);
        let is_ours = self.race.includes(id) || circuit.is_some();
        if self.winner.is_some() || !(is_ours || (self.is_punching && is_direct)) {
            return false;
        }
        let purpose = match self.goal {
            Goal::Knock => return true,
            Goal::Move { .. } => Purpose::Move,
            Goal::Link if circuit.is_some_and(|circuit| circuit.is_for_punch) => Purpose::Punch,
            Goal::Link => Purpose::Link,
        };
        self.winner = (purpose != Purpose::Punch).then_some(id);
        swarm.behaviour_mut().streams.open(self.race.peer, id, purpose);
        true
    }

    pub(crate) fn awaits_punch_on(&self, id: ConnectionId) -> bool {
        let is_it = |circuit: &Circuit| circuit.connection == id && circuit.is_for_punch;
        self.winner.is_none() && !self.is_punching && self.circuits.iter().any(is_it)
    }

    /// Starts again with the addresses that the peer has just given.
    pub(crate) fn punch(&mut self, addresses: Vec<Multiaddr>) {
        self.race = Race::new(self.race.peer, addresses);
        (self.is_punching, self.deadline) = (true, Timer::new(DIAL_TIMEOUT));
    }

    pub(crate) fn is_won_by(&self, connection: ConnectionId) -> bool {
        self.winner == Some(connection)
    }

    /// The connection has failed or closed.
    pub(crate) fn forget(&mut self, connection: ConnectionId) {
        self.race.forget(connection);
        self.circuits.retain(|circuit| circuit.connection != connection);
        self.winner.take_if(|winner| *winner == connection);
    }
}
