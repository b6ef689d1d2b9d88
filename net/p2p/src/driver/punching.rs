//! From a relayed connection to a direct one.

use std::io;
use std::time::Duration;

use futures::FutureExt;
use futures_timer::Delay;
use libp2p::multiaddr::Protocol;
use libp2p::swarm::ConnectionId;
use libp2p::{Multiaddr, Stream};
use plafee_room::{Address, LinkId, PeerKey, Transport};

use super::Driver;
use crate::dial::{Dial, Goal};
use crate::directory::Seen;
use crate::punch::{self, Offer};
use crate::streams::Purpose;
use crate::timer::within;
use crate::{address, message};

/// The waits between a link's tries. Routers that resist them all will not change their minds.
const RETRIES: [Duration; 2] = [Duration::from_secs(6), Duration::from_secs(30)];
const MAX_ERRANDS: usize = 256;
const ERRAND_TIMEOUT: Duration = Duration::from_secs(10);

/// What a short exchange or a wait has come to.
pub(super) enum Errand {
    Retry { link: LinkId, tries: usize },
    Proposed { relayed: ConnectionId, offer: Offer },
    Answered { peer: PeerKey, addresses: Vec<Address> },
    Moving { link: LinkId, direct: ConnectionId, stream: Stream },
}

impl Driver {
    /// Only the peer that dialled a link does.
    pub(super) fn try_to_punch(&mut self, link: LinkId, tries: usize) {
        if let Some(relayed) = self.links.get(&link).filter(|link| link.mover.is_some())
            && let Some(connection) = self.connections.get(&relayed.connection)
        {
            let streams = &mut self.swarm.behaviour_mut().streams;
            streams.open(connection.peer_id, relayed.connection, Purpose::Punch);
            if let Some(&wait) = RETRIES.get(tries) {
                let retry = move |()| Some(Errand::Retry { link, tries: tries + 1 });
                self.errands.push(Delay::new(wait).map(retry).boxed());
            }
        }
    }

    pub(super) fn propose_punch(&mut self, relayed: ConnectionId, stream: Stream) {
        let proposal = punch::propose(stream, self.punch_addresses());
        self.run_errand(async move { Ok(Errand::Proposed { relayed, offer: proposal.await? }) });
    }

    pub(super) fn answer_punch(&mut self, id: ConnectionId, stream: Stream) {
        let Some(relayed) = self.connections.get(&id).filter(|it| it.route.relayed) else { return };
        let (peer, ticket) = (relayed.peer, self.link_on(id, false).map(|link| link.0));
        let answer = punch::answer(stream, Offer { addresses: self.punch_addresses(), ticket });
        self.run_errand(async move { Ok(Errand::Answered { peer, addresses: answer.await? }) });
    }

    pub(super) fn show_ticket(
        &mut self,
        direct: ConnectionId,
        mut stream: Stream,
        link: LinkId,
        ticket: u64,
    ) {
        self.run_errand(async move {
            message::send(&mut stream, &ticket).await?;
            Ok(Errand::Moving { link, direct, stream })
        });
    }

    pub(super) fn read_ticket(&mut self, direct: ConnectionId, mut stream: Stream) {
        self.run_errand(async move {
            let link = LinkId(message::receive(&mut stream).await?);
            Ok(Errand::Moving { link, direct, stream })
        });
    }

    fn run_errand(&mut self, errand: impl Future<Output = io::Result<Errand>> + Send + 'static) {
        if self.errands.len() < MAX_ERRANDS {
            let log = |error: &io::Error| tracing::debug!(%error, "a punch has stopped short");
            let bounded = within(ERRAND_TIMEOUT, errand);
            self.errands.push(bounded.map(move |done| done?.inspect_err(log).ok()).boxed());
        }
    }

    pub(super) fn on_errand(&mut self, errand: Errand) {
        match errand {
            Errand::Retry { link, tries } => self.try_to_punch(link, tries),
            Errand::Proposed { relayed, offer } => {
                let addresses = self.scope.select(address::decode(offer.addresses));
                if let Some(dial) = self.dials.iter_mut().find(|it| it.awaits_punch_on(relayed)) {
                    dial.punch(addresses);
                } else if let Some((link, ticket)) = self.link_on(relayed, true).zip(offer.ticket) {
                    let (peer, goal) = (self.links[&link].peer, Goal::Move { link, ticket });
                    self.begin_dial(Dial::new(peer, goal, addresses, Vec::new()));
                }
            }
            Errand::Answered { peer, addresses } => {
                // Only QUIC leaves from the port that the other side is dialling.
                let mut addresses = self.scope.select(address::decode(addresses));
                addresses.retain(is_quic);
                self.dials.retain(|dial| (dial.peer, dial.goal) != (peer, Goal::Knock));
                let knocks = self.dials.iter().filter(|dial| dial.goal == Goal::Knock).count();
                if knocks < plafee_room::MAX_PEOPLE {
                    self.begin_dial(Dial::new(peer, Goal::Knock, addresses, Vec::new()));
                }
            }
            Errand::Moving { link, direct, stream } => self.move_link(link, direct, stream),
        }
    }

    fn link_on(&self, connection: ConnectionId, dialled: bool) -> Option<LinkId> {
        let mut links = self.links.iter();
        links
            .find(|(_, it)| (it.connection, it.dialled) == (connection, dialled))
            .map(|(&id, _)| id)
    }

    /// The outside of our router, then our own addresses.
    fn punch_addresses(&self) -> Vec<Address> {
        let own = address::decode(self.whereabouts.addresses().to_vec());
        let own = self.scope.select(own);
        let own_port = own.iter().filter(|it| is_quic(it)).flatten().find_map(|part| match part {
            Protocol::Udp(port) => Some(port),
            _ => None,
        });
        // A relay that we reach over TCP cannot see our UDP port, which most routers keep.
        let outside = |seen: Seen| Some(address::quic(seen.ip, seen.quic_port.or(own_port)?));
        let outside = self.relays.seen().find_map(outside);
        address::encode(&self.scope.select(outside.into_iter().chain(own.iter().cloned())))
    }
}

fn is_quic(address: &Multiaddr) -> bool {
    address::route(address).is_some_and(|route| route.transport == Transport::Quic)
}
