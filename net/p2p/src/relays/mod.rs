//! The relays that this peer is connected to: those it is reached through, and those it dials through.

mod relay;
mod standing;

use std::task::Context;
use std::time::Duration;

use libp2p::core::transport::ListenerId;
use libp2p::multiaddr::Protocol;
use libp2p::swarm::ConnectionId;
use libp2p::{Multiaddr, PeerId, Stream};
use plafee_room::{Address, Lookup};

use self::relay::{Relay, Session, Stage};
use crate::address::{Scope, is_public_quic};
use crate::directory::Seen;
use crate::hub::{HubUrl, Located};
use crate::race::Race;
use crate::swarm::Swarm;
use crate::timer::Timer;

const MAX_RELAYS: usize = 12;
/// How many of one peer's relays a dial tries.
const MAX_A_DIAL: usize = 2;
/// How long we stay with someone else's relay while nothing goes through it.
const DISUSE: Duration = Duration::from_secs(20);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RelayName {
    Hub(HubUrl),
    /// A stranger's, which allows a circuit about two minutes and 128 KiB.
    Public(Located),
}

impl RelayName {
    /// `None` for an address that is direct, malformed or out of scope.
    pub(crate) fn read(address: &Address, scope: &Scope) -> Option<Self> {
        if let Some(url) = address.hub() {
            return HubUrl::parse(url).filter(|url| url.is_within(scope)).map(Self::Hub);
        }
        let mut at = Multiaddr::try_from(address.0.clone()).ok()?;
        let (Protocol::P2pCircuit, Protocol::P2p(peer)) = (at.pop()?, at.pop()?) else {
            return None;
        };
        Self::public(peer, at, scope)
    }

    pub(crate) fn public(peer: PeerId, at: Multiaddr, scope: &Scope) -> Option<Self> {
        let is_usable = scope.is_worldwide && is_public_quic(&at) && scope.rank(&at).is_some();
        let located = Located { peer, addresses: vec![at], is_public: true, has_page: false };
        is_usable.then_some(Self::Public(located))
    }
}

pub(crate) enum Passage {
    /// A peer is dialled at this address.
    Open(Multiaddr),
    Opening,
    Shut,
}

pub(crate) struct Relays {
    scope: Scope,
    all: Vec<Relay>,
    pub(crate) lookup: Lookup,
    /// Whether anything has happened since this was last cleared.
    pub(crate) has_changed: bool,
}

impl Relays {
    pub(crate) fn new(scope: Scope) -> Self {
        Self { scope, all: Vec::new(), lookup: Lookup::default(), has_changed: true }
    }

    /// Connects to the relays among a peer's addresses, and names them.
    pub(crate) fn approach(&mut self, addresses: &[Address]) -> Vec<RelayName> {
        let names = addresses.iter().filter_map(|address| RelayName::read(address, &self.scope));
        let mut names: Vec<_> = names.take(MAX_A_DIAL).collect();
        names.retain(|name| self.join(name).is_some());
        names
    }

    /// Takes a place at this relay, so that others can reach us through it.
    pub(crate) fn settle_at(&mut self, name: &RelayName) {
        let scope = self.scope.clone();
        if let Some(relay) = self.join(name) {
            if matches!(relay.stage, Stage::Alias(_)) {
                *relay = Relay::new(name.clone(), &scope);
            }
            relay.is_home = true;
            self.has_changed = true;
        }
    }

    fn join(&mut self, name: &RelayName) -> Option<&mut Relay> {
        if self.all.len() < MAX_RELAYS && self.all.iter().all(|relay| relay.name != *name) {
            self.all.push(Relay::new(name.clone(), &self.scope));
        }
        let relay = self.all.iter_mut().find(|relay| relay.name == *name)?;
        relay.disuse = Timer::new(DISUSE);
        Some(relay)
    }

    pub(crate) fn passage(&self, name: &RelayName) -> Passage {
        let mut relay = self.all.iter().find(|relay| relay.name == *name);
        if let Some(&Stage::Alias(peer)) = relay.map(|relay| &relay.stage) {
            relay = self.all.iter().find(|relay| relay.peer() == Some(peer));
        }
        match relay.map(|relay| &relay.stage) {
            // Its answer holds the address that a punch needs.
            Some(Stage::Connected(it)) if it.has_answered => Passage::Open(it.circuit.clone()),
            None | Some(Stage::Resting(_)) => Passage::Shut,
            Some(_) => Passage::Opening,
        }
    }

    /// `is_used` tells whether a connection goes through the relay with that id.
    pub(crate) fn poll(
        &mut self,
        swarm: &mut Swarm,
        is_used: impl Fn(PeerId) -> bool,
        cx: &mut Context,
    ) {
        for at in 0..self.all.len() {
            while self.connect(at, swarm)
                || self.all[at].advance(swarm, &self.scope, self.lookup, cx)
            {
                self.has_changed = true;
            }
        }
        self.all.retain_mut(|relay| {
            while !relay.is_home && relay.disuse.has_rung(cx) && relay.peer().is_some_and(&is_used)
            {
                relay.disuse = Timer::new(DISUSE);
            }
            // There is only one hub to come back to, but there are many public relays.
            let is_given_up = matches!(relay.name, RelayName::Public(_))
                && matches!(relay.stage, Stage::Resting(_));
            let is_kept = !is_given_up && (relay.is_home || !relay.disuse.has_rung(cx));
            if !is_kept {
                self.has_changed |= relay.fail(swarm, None);
            }
            is_kept
        });
    }

    /// Starts to connect to a relay that has just been located, unless it goes by another name too.
    fn connect(&mut self, at: usize, swarm: &mut Swarm) -> bool {
        let located = match &self.all[at].stage {
            Stage::Located(located) => located,
            &Stage::Alias(peer) if self.all.iter().all(|other| other.peer() != Some(peer)) => {
                return self.all[at].fail(swarm, None);
            }
            _ => return false,
        };
        let (Located { peer, addresses, is_public, has_page }, is_home) =
            (located.clone(), self.all[at].is_home);
        (self.all[at].is_public, self.all[at].lacks_page) = (is_public, !has_page);
        self.all[at].stage = match self.all.iter_mut().find(|other| other.peer() == Some(peer)) {
            Some(other) if !is_home || other.is_home => Stage::Alias(peer),
            other => {
                other.map(|other| other.fail(swarm, None));
                if matches!(self.all[at].name, RelayName::Public(_)) {
                    swarm.behaviour_mut().identify.expected.insert(peer);
                }
                Stage::Connecting(Race::new(peer, addresses))
            }
        };
        true
    }

    /// Whether a connection that we dialled is one to a relay.
    pub(crate) fn claim(&mut self, swarm: &mut Swarm, id: ConnectionId, at: &Multiaddr) -> bool {
        self.all.iter_mut().any(|relay| relay.claim(swarm, id, at))
    }

    /// The connection has failed or closed.
    pub(crate) fn forget(&mut self, swarm: &mut Swarm, connection: ConnectionId) {
        for relay in &mut self.all {
            match &mut relay.stage {
                Stage::Connecting(race) => race.forget(connection),
                Stage::Connected(session) if session.connection == connection => {
                    self.has_changed |= relay.lose(swarm);
                }
                _ => {}
            }
        }
    }

    pub(crate) fn on_directory(&mut self, connection: ConnectionId, stream: Stream) {
        let is_on =
            |relay: &&mut Relay| relay.session().is_some_and(|it| it.connection == connection);
        if let Some(relay) = self.all.iter_mut().find(is_on) {
            let lookup = if relay.is_home { self.lookup } else { Lookup::default() };
            relay.session_mut().expect("it was found by its session").ask(stream, lookup);
        }
    }

    /// A public relay says where it sees us.
    pub(crate) fn on_identified(&mut self, connection: ConnectionId, observed: &Multiaddr) {
        let mut sessions = self.all.iter_mut().filter_map(Relay::session_mut);
        if let Some(session) = sessions.find(|session| session.connection == connection) {
            (session.has_answered, session.seen) = (true, Seen::at(observed));
        }
    }

    /// False if the listener is no place at a relay.
    pub(crate) fn on_reserved(&mut self, listener: ListenerId) -> bool {
        let mut sessions = self.all.iter_mut().filter_map(Relay::session_mut);
        let session = sessions.find(|session| session.listener == Some(listener));
        self.has_changed = true;
        session.map(|session| session.is_reserved = true).is_some()
    }

    /// False if the listener was no place at a relay.
    pub(crate) fn on_listener_closed(&mut self, swarm: &mut Swarm, listener: ListenerId) -> bool {
        let held = self.sessions().find(|(_, session)| session.listener == Some(listener));
        let connection = held.map(|(_, session)| session.connection);
        connection.map(|connection| self.forget(swarm, connection)).is_some()
    }

    /// How many we hold a place at, or are asking for one.
    pub(crate) fn homes(&self) -> usize {
        self.all.iter().filter(|relay| relay.is_home).count()
    }

    fn sessions(&self) -> impl Iterator<Item = (&Relay, &Session)> {
        self.all.iter().filter_map(|relay| Some((relay, relay.session()?)))
    }

    pub(crate) fn close(&mut self, swarm: &mut Swarm) {
        for mut relay in self.all.drain(..) {
            relay.fail(swarm, None);
        }
    }
}
