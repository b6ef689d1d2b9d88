//! The background task. It never waits for the program, because WebRTC moves no packet unless the
//! swarm is polled.

mod links;
mod punching;
mod whereabouts;

use std::collections::{HashMap, VecDeque};
use std::task::{Context, Poll};
use std::time::Duration;

use futures::StreamExt;
use futures::channel::mpsc;
use futures::future::{BoxFuture, poll_fn};
use futures::stream::FuturesUnordered;
use libp2p::core::ConnectedPoint;
use libp2p::swarm::{ConnectionId, SwarmEvent};
use libp2p::{PeerId, identify};
use plafee_room::{Address, LinkId, NetEvent, PeerKey, Route};

use self::links::Link;
use self::punching::Errand;
pub(crate) use self::whereabouts::Finding;
use self::whereabouts::Whereabouts;
use crate::Config;
use crate::address::{self, Scope};
use crate::dial::{Dial, Goal};
use crate::identity::peer_key;
use crate::network::{News, Order};
use crate::platform::Presence;
use crate::relays::Relays;
use crate::streams::{Negotiated, Purpose};
use crate::swarm::{BehaviourEvent, Swarm};
use crate::timer::within;

const MAX_DIALS: usize = 48;
/// At shutdown, how long links have to deliver their last frames, and then connections to close.
const FLUSH_TIME: Duration = Duration::from_millis(700);
const CLOSE_TIME: Duration = Duration::from_millis(100);

/// One to a person, not to a relay.
#[derive(Clone, Copy)]
struct Connection {
    peer: PeerKey,
    peer_id: PeerId,
    route: Route,
    relay: Option<PeerId>,
}

pub(crate) struct Driver {
    swarm: Swarm,
    scope: Scope,
    presence: Presence,
    relays: Relays,
    whereabouts: Whereabouts,
    orders: mpsc::UnboundedReceiver<Order>,
    reporter: mpsc::Sender<News>,
    /// Answers to dials and ends of links, which wait for room in `reporter`.
    unreported: VecDeque<NetEvent>,
    dials: Vec<Dial>,
    connections: HashMap<ConnectionId, Connection>,
    links: HashMap<LinkId, Link>,
    running: FuturesUnordered<BoxFuture<'static, LinkId>>,
    errands: FuturesUnordered<BoxFuture<'static, Option<Errand>>>,
    links_made: u64,
}

impl Driver {
    pub(crate) fn new(
        swarm: Swarm,
        scope: Scope,
        presence: Presence,
        config: &Config,
        orders: mpsc::UnboundedReceiver<Order>,
        reporter: mpsc::Sender<News>,
    ) -> Self {
        let mut relays = Relays::new(scope.clone());
        Self {
            swarm,
            whereabouts: Whereabouts::new(config, &scope, &mut relays),
            scope,
            presence,
            relays,
            orders,
            reporter,
            unreported: VecDeque::new(),
            dials: Vec::new(),
            connections: HashMap::new(),
            links: HashMap::new(),
            running: FuturesUnordered::new(),
            errands: FuturesUnordered::new(),
            links_made: 0,
        }
    }

    /// Runs until the handle is gone, then winds down.
    pub(crate) async fn run(mut self) {
        self.take_bearings();
        poll_fn(|cx| {
            while let Poll::Ready(order) = self.orders.poll_next_unpin(cx) {
                match order {
                    Some(Order::Announce) => self.presence.announce(),
                    Some(Order::Lookup(lookup)) => self.look_up(lookup),
                    Some(Order::OfferHub(address)) => self.consider_hub(&address),
                    Some(Order::Dial(peer, addresses)) => self.dial(peer, addresses),
                    None => return Poll::Ready(()),
                }
            }
            self.work(cx);
            self.report(cx);
            Poll::Pending
        })
        .await;

        self.dials.clear();
        self.work_until(FLUSH_TIME, |driver| driver.links.is_empty()).await;
        for &connection in self.connections.keys() {
            self.swarm.close_connection(connection);
        }
        self.work_until(CLOSE_TIME, |driver| driver.connections.is_empty()).await;
        self.whereabouts.withdraw();
        self.relays.close(&mut self.swarm);
        self.work_until(CLOSE_TIME, |driver| driver.swarm.connected_peers().next().is_none()).await;
        drop((self.running, self.errands, self.swarm));
        self.presence.withdraw().await;
    }

    async fn work_until(&mut self, limit: Duration, done: impl Fn(&Self) -> bool) {
        let working = poll_fn(|cx| {
            self.work(cx);
            if done(self) { Poll::Ready(()) } else { Poll::Pending }
        });
        within(limit, working).await;
    }

    /// Does all that can be done now. The swarm comes last, since the rest gives it work.
    fn work(&mut self, cx: &mut Context) {
        loop {
            while let Poll::Ready(Some(link)) = self.running.poll_next_unpin(cx) {
                self.end_link(link);
            }
            while let Poll::Ready(Some(errand)) = self.errands.poll_next_unpin(cx) {
                errand.into_iter().for_each(|errand| self.on_errand(errand));
            }
            self.mind_whereabouts(cx);
            let failed = (self.dials)
                .extract_if(.., |dial| dial.has_failed(&mut self.swarm, &self.relays, cx))
                .filter(|dial| dial.goal == Goal::Link);
            self.unreported.extend(failed.map(|dial| NetEvent::DialFailed { peer: dial.peer }));
            let Poll::Ready(Some(event)) = self.swarm.poll_next_unpin(cx) else { return };
            self.on_swarm_event(event);
        }
    }

    fn report(&mut self, cx: &mut Context) {
        while let Poll::Ready(Ok(())) = self.reporter.poll_ready(cx) {
            let event = match self.unreported.pop_front() {
                Some(event) => Poll::Ready(event),
                None => self.presence.poll(cx),
            };
            let Poll::Ready(event) = event else { return };
            // This fails only if the handle has just gone, which `run` is about to see.
            self.reporter.start_send(event.into()).ok();
        }
    }

    fn dial(&mut self, peer: PeerKey, offered: Vec<Address>) {
        // A relay delivers in the end, so a second circuit would only queue behind the first.
        let is_on_its_way = |dial: &Dial| dial.peer == peer && dial.is_going_through_a_relay();
        let relays = match self.dials.iter().any(is_on_its_way) {
            true => Vec::new(),
            false => self.relays.approach(&offered),
        };
        let mut addresses = self.scope.select(address::decode(offered));
        addresses.extend(self.presence.addresses_of(peer));
        if !self.begin_dial(Dial::new(peer, Goal::Link, addresses, relays)) {
            self.unreported.push_back(NetEvent::DialFailed { peer });
        }
    }

    fn begin_dial(&mut self, dial: Option<Dial>) -> bool {
        dial.filter(|_| self.dials.len() < MAX_DIALS).map(|dial| self.dials.push(dial)).is_some()
    }

    fn on_swarm_event(&mut self, event: SwarmEvent<BehaviourEvent>) {
        match event {
            SwarmEvent::Behaviour(BehaviourEvent::Streams((connection, negotiated))) => {
                self.on_stream(connection, negotiated);
            }
            SwarmEvent::Behaviour(BehaviourEvent::Identify(identify::Event::Received {
                connection_id,
                info,
                ..
            })) => self.relays.on_identified(connection_id, &info.observed_addr),
            SwarmEvent::ConnectionEstablished { peer_id, connection_id, endpoint, .. } => {
                self.on_connection(connection_id, peer_id, &endpoint);
            }
            SwarmEvent::ConnectionClosed { connection_id, cause, .. } => {
                tracing::debug!(%connection_id, ?cause, "connection closed");
                self.forget(connection_id);
            }
            SwarmEvent::OutgoingConnectionError { connection_id, error, .. } => {
                tracing::debug!(%connection_id, %error, "cannot connect");
                self.forget(connection_id);
            }
            SwarmEvent::NewListenAddr { listener_id, .. }
                if self.relays.on_reserved(listener_id) => {}
            SwarmEvent::NewListenAddr { .. } | SwarmEvent::ExpiredListenAddr { .. } => {
                self.presence.refresh();
                self.take_bearings();
            }
            SwarmEvent::ListenerClosed { listener_id, reason, .. } => {
                if !self.relays.on_listener_closed(&mut self.swarm, listener_id)
                    && let Err(error) = reason
                {
                    tracing::warn!(%error, "a transport has stopped listening");
                }
            }
            _ => {}
        }
    }

    fn on_connection(&mut self, id: ConnectionId, peer_id: PeerId, end: &ConnectedPoint) {
        let (ConnectedPoint::Listener { local_addr: address, .. }
        | ConnectedPoint::Dialer { address, .. }) = end;
        if self.relays.claim(&mut self.swarm, id, address) {
            return;
        }
        let Some((peer, route)) = peer_key(peer_id).zip(address::route(address)) else {
            self.swarm.close_connection(id);
            return;
        };
        let mut dials = self.dials.iter_mut().filter(|dial| dial.peer == peer);
        // The losers of a race end here: a WebRTC handshake dropped halfway leaks at the host.
        if dials.any(|dial| dial.claim(&mut self.swarm, id, !route.relayed)) || end.is_listener() {
            let relay = address::relay(address);
            self.connections.insert(id, Connection { peer, peer_id, route, relay });
        } else {
            self.swarm.close_connection(id);
        }
    }

    fn forget(&mut self, connection: ConnectionId) {
        self.connections.remove(&connection);
        self.dials.iter_mut().for_each(|dial| dial.forget(connection));
        self.relays.forget(&mut self.swarm, connection);
    }

    fn on_stream(&mut self, connection: ConnectionId, negotiated: Negotiated) {
        match negotiated {
            Negotiated::Opened(Purpose::Directory, stream) => {
                self.relays.on_directory(connection, stream);
            }
            Negotiated::Opened(Purpose::Punch, stream) => self.propose_punch(connection, stream),
            Negotiated::Accepted(Purpose::Punch, stream) => self.answer_punch(connection, stream),
            Negotiated::Accepted(Purpose::Move, stream) => self.read_ticket(connection, stream),
            Negotiated::Accepted(_, stream) => {
                self.begin_link(connection, stream, false);
                self.close_if_unused(connection);
            }
            Negotiated::Opened(_, stream) => {
                let won = self.dials.iter().position(|dial| dial.is_won_by(connection));
                match won.map(|won| self.dials.swap_remove(won)) {
                    Some(Dial { goal: Goal::Move { link, ticket }, .. }) => {
                        return self.show_ticket(connection, stream, link, ticket);
                    }
                    Some(Dial { peer, .. }) => {
                        let is_open = self.begin_link(connection, stream, true);
                        self.unreported.extend((!is_open).then_some(NetEvent::DialFailed { peer }));
                    }
                    None => {}
                }
                self.close_if_unused(connection);
            }
            Negotiated::Refused => {
                self.dials.iter_mut().for_each(|dial| dial.forget(connection));
                self.close_if_unused(connection);
            }
        }
    }
}
