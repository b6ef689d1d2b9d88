//! The background task. It never waits for the program, because WebRTC moves no packet unless the
//! swarm is polled.

use std::collections::{HashMap, VecDeque};
use std::task::{Context, Poll};
use std::time::Duration;

use futures::channel::mpsc;
use futures::future::{BoxFuture, poll_fn, select};
use futures::stream::FuturesUnordered;
use futures::{FutureExt, StreamExt};
use futures_timer::Delay;
use libp2p::Stream;
use libp2p::core::ConnectedPoint;
use libp2p::swarm::{ConnectionId, SwarmEvent};
use plafee_room::{Address, LinkId, NetEvent, PeerKey, Route};

use crate::address::{self, Scope};
use crate::dial::Dial;
use crate::identity::peer_key;
use crate::link;
use crate::network::{News, Order};
use crate::platform::Presence;
use crate::swarm::{BehaviourEvent, Negotiated, Swarm};

const MAX_DIALS: usize = 32;
const MAX_LINKS: usize = 128;
const MAX_LINKS_A_PEER: usize = 8;
/// At shutdown, how long links have to deliver their last frames, and then connections to close.
const FLUSH_TIME: Duration = Duration::from_millis(700);
const CLOSE_TIME: Duration = Duration::from_millis(100);

struct Link {
    peer: PeerKey,
    connection: ConnectionId,
}

pub(crate) struct Driver {
    swarm: Swarm,
    scope: Scope,
    presence: Presence,
    orders: mpsc::UnboundedReceiver<Order>,
    reporter: mpsc::Sender<News>,
    /// Answers to dials and ends of links, which wait for room in `reporter`.
    unreported: VecDeque<NetEvent>,
    dials: Vec<Dial>,
    connections: HashMap<ConnectionId, (PeerKey, Route)>,
    links: HashMap<LinkId, Link>,
    running: FuturesUnordered<BoxFuture<'static, LinkId>>,
    links_made: u64,
}

impl Driver {
    pub(crate) fn new(
        swarm: Swarm,
        scope: Scope,
        presence: Presence,
        orders: mpsc::UnboundedReceiver<Order>,
        mut reporter: mpsc::Sender<News>,
    ) -> Self {
        let listening = NetEvent::Listening { addresses: presence.addresses() };
        reporter.try_send(listening.into()).expect("a new channel has room");
        Self {
            swarm,
            scope,
            presence,
            orders,
            reporter,
            unreported: VecDeque::new(),
            dials: Vec::new(),
            connections: HashMap::new(),
            links: HashMap::new(),
            running: FuturesUnordered::new(),
            links_made: 0,
        }
    }

    /// Runs until the handle is gone, then winds down.
    pub(crate) async fn run(mut self) {
        poll_fn(|cx| {
            while let Poll::Ready(order) = self.orders.poll_next_unpin(cx) {
                match order {
                    Some(Order::Announce) => self.presence.announce(),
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
        drop((self.running, self.swarm));
        self.presence.withdraw().await;
    }

    async fn work_until(&mut self, limit: Duration, done: impl Fn(&Self) -> bool) {
        let working = poll_fn(|cx| {
            self.work(cx);
            if done(self) { Poll::Ready(()) } else { Poll::Pending }
        });
        select(working, Delay::new(limit)).await;
    }

    /// Does all that can be done now. The swarm comes last, since the rest gives it work.
    fn work(&mut self, cx: &mut Context) {
        loop {
            while let Poll::Ready(Some(link)) = self.running.poll_next_unpin(cx) {
                self.end_link(link);
            }
            let failed =
                self.dials.extract_if(.., |dial| dial.poll_failed(&mut self.swarm, cx).is_ready());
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
        let mut addresses = self.scope.select(address::decode(offered));
        addresses.extend(self.presence.addresses_of(peer));
        match Dial::new(peer, addresses, &self.scope) {
            Some(dial) if self.dials.len() < MAX_DIALS => self.dials.push(dial),
            _ => self.unreported.push_back(NetEvent::DialFailed { peer }),
        }
    }

    fn on_swarm_event(&mut self, event: SwarmEvent<BehaviourEvent>) {
        match event {
            SwarmEvent::Behaviour(BehaviourEvent::Streams((connection, negotiated))) => {
                self.on_stream(connection, negotiated);
            }
            SwarmEvent::ConnectionEstablished { peer_id, connection_id, endpoint, .. } => {
                self.on_connection(connection_id, peer_key(peer_id), &endpoint);
            }
            SwarmEvent::ConnectionClosed { connection_id, cause, .. } => {
                tracing::debug!(%connection_id, ?cause, "connection closed");
                self.forget(connection_id);
            }
            SwarmEvent::OutgoingConnectionError { connection_id, error, .. } => {
                tracing::debug!(%connection_id, %error, "cannot connect");
                self.forget(connection_id);
            }
            SwarmEvent::NewListenAddr { .. } | SwarmEvent::ExpiredListenAddr { .. } => {
                self.presence.refresh();
            }
            SwarmEvent::ListenerClosed { reason: Err(error), .. } => {
                tracing::warn!(%error, "a transport has stopped listening");
            }
            _ => {}
        }
    }

    fn on_connection(&mut self, id: ConnectionId, peer: Option<PeerKey>, end: &ConnectedPoint) {
        let (address, wanted) = match end {
            ConnectedPoint::Listener { local_addr, .. } => (local_addr, true),
            // The losers of a race end here: a WebRTC handshake dropped halfway leaks at the host.
            ConnectedPoint::Dialer { address, .. } => {
                (address, self.dials.iter_mut().any(|dial| dial.claim(&mut self.swarm, id)))
            }
        };
        match peer.zip(address::route(address)) {
            Some(known) if wanted => drop(self.connections.insert(id, known)),
            _ => drop(self.swarm.close_connection(id)),
        }
    }

    fn forget(&mut self, connection: ConnectionId) {
        self.connections.remove(&connection);
        self.dials.iter_mut().for_each(|dial| dial.forget(connection));
    }

    fn on_stream(&mut self, connection: ConnectionId, negotiated: Negotiated) {
        match negotiated {
            Negotiated::Accepted(stream) => drop(self.begin_link(connection, stream, false)),
            Negotiated::Opened(stream) => {
                if let Some(won) = self.dials.iter().position(|dial| dial.is_won_by(connection)) {
                    let peer = self.dials.swap_remove(won).peer;
                    if !self.begin_link(connection, stream, true) {
                        self.unreported.push_back(NetEvent::DialFailed { peer });
                    }
                }
            }
            Negotiated::Refused => {}
        }
        self.close_if_unused(connection);
    }

    /// False if the stream is one too many.
    fn begin_link(&mut self, connection: ConnectionId, stream: Stream, dialled: bool) -> bool {
        let Some(&(peer, route)) = self.connections.get(&connection) else { return false };
        let of_peer = self.links.values().filter(|link| link.peer == peer).count();
        if of_peer >= MAX_LINKS_A_PEER || self.links.len() >= MAX_LINKS {
            return false;
        }
        self.links_made += 1;
        let link = LinkId(self.links_made);
        self.links.insert(link, Link { peer, connection });
        let opened = NetEvent::Opened { link, peer, route, dialled };
        let running = link::run(link, opened, stream, self.reporter.clone());
        self.running.push(running.map(move |()| link).boxed());
        true
    }

    fn end_link(&mut self, link: LinkId) {
        self.unreported.push_back(NetEvent::Closed { link });
        if let Some(ended) = self.links.remove(&link) {
            self.close_if_unused(ended.connection);
        }
    }

    fn close_if_unused(&mut self, connection: ConnectionId) {
        if self.links.values().all(|link| link.connection != connection) {
            self.swarm.close_connection(connection);
        }
    }
}
