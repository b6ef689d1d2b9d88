//! One relay: finding it, staying connected to it, and holding a place there.

use std::io;
use std::task::{Context, Poll};
use std::time::Duration;

use futures::FutureExt;
use futures::channel::oneshot;
use futures::future::BoxFuture;
use libp2p::core::transport::ListenerId;
use libp2p::multiaddr::Protocol;
use libp2p::swarm::ConnectionId;
use libp2p::{Multiaddr, PeerId, Stream};
use plafee_room::{HubFault, Lookup, PeerKey};

use super::RelayName;
use crate::address::Scope;
use crate::directory::{self, Answer, Seen};
use crate::hub::Located;
use crate::platform;
use crate::race::Race;
use crate::streams::Purpose;
use crate::swarm::Swarm;
use crate::timer::Timer;

/// After this a fault is told, though the attempt goes on. A guest's search lasts a little longer.
const PATIENCE: Duration = Duration::from_millis(6_500);
/// A hub answers each second.
const SILENCE: Duration = Duration::from_secs(5);
const FIRST_REST: Duration = Duration::from_millis(250);
/// Quick tries cover a hub's restart. After two minutes of them, it has gone for longer.
const QUICK_TRIES: u32 = 120;
const QUICK_REST: Duration = Duration::from_secs(1);
const LONG_REST: Duration = Duration::from_secs(10);

pub(super) enum Stage {
    Resting(Timer),
    Locating(oneshot::Receiver<Result<Located, HubFault>>),
    /// The owner decides between `Connecting` and `Alias`.
    Located(Located),
    /// Another name of a relay that we know already. It drops a peer's older connection.
    Alias(PeerId),
    Connecting(Race),
    Connected(Box<Session>),
}

pub(super) struct Session {
    pub(super) peer: PeerId,
    pub(super) connection: ConnectionId,
    /// Followed by a peer's id, it leads to that peer.
    pub(super) circuit: Multiaddr,
    pub(super) listener: Option<ListenerId>,
    pub(super) is_reserved: bool,
    /// Whether it has told us where it sees us, or that it cannot.
    pub(super) has_answered: bool,
    pub(super) seen: Option<Seen>,
    pub(super) hosts: Vec<PeerKey>,
    asking: Option<BoxFuture<'static, io::Result<(Stream, Answer)>>>,
    silence: Timer,
}

pub(super) struct Relay {
    pub(super) name: RelayName,
    /// Whether we are to be reached through it. Others only serve to dial.
    pub(super) is_home: bool,
    pub(super) is_public: bool,
    pub(super) lacks_page: bool,
    pub(super) stage: Stage,
    /// It stands until the relay works again.
    pub(super) fault: Option<HubFault>,
    pub(super) disuse: Timer,
    failures: u32,
    patience: Timer,
}

impl Relay {
    pub(super) fn new(name: RelayName, scope: &Scope) -> Self {
        Self {
            stage: locate(&name, scope),
            name,
            is_home: false,
            is_public: false,
            lacks_page: false,
            fault: None,
            disuse: Timer::new(super::DISUSE),
            failures: 0,
            patience: Timer::new(PATIENCE),
        }
    }

    pub(super) fn peer(&self) -> Option<PeerId> {
        match &self.stage {
            Stage::Connecting(race) => Some(race.peer),
            Stage::Connected(session) => Some(session.peer),
            _ => None,
        }
    }

    pub(super) fn session(&self) -> Option<&Session> {
        if let Stage::Connected(session) = &self.stage { Some(session) } else { None }
    }

    pub(super) fn session_mut(&mut self) -> Option<&mut Session> {
        if let Stage::Connected(session) = &mut self.stage { Some(session) } else { None }
    }

    /// Takes one step, if there is one to take.
    pub(super) fn advance(
        &mut self,
        swarm: &mut Swarm,
        scope: &Scope,
        lookup: Lookup,
        cx: &mut Context,
    ) -> bool {
        let overdue = match &mut self.stage {
            Stage::Resting(rest) => {
                let is_over = rest.has_rung(cx);
                if is_over {
                    (self.stage, self.patience) = (locate(&self.name, scope), Timer::new(PATIENCE));
                }
                return is_over;
            }
            Stage::Locating(answer) => match answer.poll_unpin(cx) {
                Poll::Ready(Ok(Ok(located))) => {
                    self.stage = Stage::Located(located);
                    return true;
                }
                Poll::Ready(Ok(Err(fault))) => return self.fail(swarm, Some(fault)),
                Poll::Ready(Err(oneshot::Canceled)) => return self.fail(swarm, None),
                Poll::Pending => HubFault::Down,
            },
            Stage::Located(_) | Stage::Alias(_) => return false,
            Stage::Connecting(race) => {
                race.advance(swarm, cx);
                if race.is_lost() {
                    return self.fail(swarm, Some(HubFault::NoRelay));
                }
                HubFault::NoRelay
            }
            Stage::Connected(_) => return self.converse(swarm, lookup, cx),
        };
        let is_overdue = self.fault.is_none() && self.patience.has_rung(cx);
        self.fault = self.fault.or(is_overdue.then_some(overdue));
        is_overdue
    }

    fn converse(&mut self, swarm: &mut Swarm, lookup: Lookup, cx: &mut Context) -> bool {
        let Stage::Connected(session) = &mut self.stage else { return false };
        if self.is_home && session.listener.is_none() {
            session.listener = swarm.listen_on(session.circuit.clone()).ok();
        }
        let is_working = session.has_answered && (session.is_reserved || !self.is_home);
        if is_working && self.failures + u32::from(self.fault.is_some()) > 0 {
            (self.fault, self.failures) = (None, 0);
            return true;
        }
        match session.asking.as_mut().map(|asking| asking.poll_unpin(cx)) {
            Some(Poll::Ready(Ok((stream, Answer { seen, hosts })))) => {
                (session.has_answered, session.seen, session.hosts) = (true, seen, hosts);
                session.ask(stream, if self.is_home { lookup } else { Lookup::default() });
                true
            }
            Some(Poll::Ready(Err(error))) => {
                tracing::debug!(%error, "the hub's directory has stopped");
                self.lose(swarm)
            }
            // A public relay has no heartbeat of ours. QUIC notices when it is gone.
            None if session.has_answered => false,
            _ => session.silence.has_rung(cx) && self.lose(swarm),
        }
    }

    /// Whether the new connection is the one that this relay was waiting for.
    pub(super) fn claim(&mut self, swarm: &mut Swarm, id: ConnectionId, at: &Multiaddr) -> bool {
        let Stage::Connecting(race) = &self.stage else { return false };
        let (peer, is_ours) = (race.peer, race.includes(id));
        if is_ours {
            if matches!(self.name, RelayName::Hub(_)) {
                swarm.behaviour_mut().streams.open(peer, id, Purpose::Directory);
            }
            let address = at.clone().with_p2p(peer).unwrap_or_else(|address| address);
            self.stage = Stage::Connected(Box::new(Session {
                peer,
                connection: id,
                circuit: address.with(Protocol::P2pCircuit),
                listener: None,
                is_reserved: false,
                has_answered: false,
                seen: None,
                hosts: Vec::new(),
                asking: None,
                silence: Timer::new(SILENCE),
            }));
        }
        is_ours
    }

    /// The end of a session that worked is no fault yet: the next attempt will tell.
    pub(super) fn lose(&mut self, swarm: &mut Swarm) -> bool {
        let worked = |it: &Session| it.has_answered && (it.is_reserved || !self.is_home);
        let fault = (!self.session().is_some_and(worked)).then_some(HubFault::NoRelay);
        self.fail(swarm, fault)
    }

    pub(super) fn fail(&mut self, swarm: &mut Swarm, fault: Option<HubFault>) -> bool {
        tracing::debug!(relay = ?self.name, ?fault, "no relay");
        self.session().map(|session| swarm.close_connection(session.connection));
        self.failures = self.failures.saturating_add(1);
        self.stage = Stage::Resting(Timer::new(match (self.failures, fault) {
            (1, _) => FIRST_REST,
            (_, Some(HubFault::NotAHub | HubFault::Untrusted)) | (QUICK_TRIES.., _) => LONG_REST,
            _ => QUICK_REST,
        }));
        self.fault = fault.or(self.fault);
        true
    }
}

impl Session {
    pub(super) fn ask(&mut self, stream: Stream, lookup: Lookup) {
        self.asking = Some(directory::ask(stream, lookup).boxed());
        self.silence = Timer::new(SILENCE);
    }
}

fn locate(name: &RelayName, scope: &Scope) -> Stage {
    match name {
        RelayName::Public(located) => Stage::Located(located.clone()),
        RelayName::Hub(url) => {
            let (sender, answer) = oneshot::channel();
            // On a task of its own, because a browser's requests cannot leave their thread.
            platform::spawn(url.clone().locate(scope.clone()).map(|it| drop(sender.send(it))));
            Stage::Locating(answer)
        }
    }
}
