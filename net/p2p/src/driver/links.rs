//! The beginning and the end of links.

use futures::FutureExt;
use libp2p::Stream;
use libp2p::swarm::ConnectionId;
use plafee_room::{LinkId, NetEvent, PeerKey};

use super::{Connection, Driver};
use crate::dial::Goal;
use crate::link::{self, Mover};

const MAX_LINKS: usize = 128;
const MAX_LINKS_A_PEER: usize = 8;

pub(super) struct Link {
    pub(super) peer: PeerKey,
    pub(super) connection: ConnectionId,
    pub(super) dialled: bool,
    /// While the link is relayed.
    pub(super) mover: Option<Mover<Stream>>,
}

impl Driver {
    /// False if the stream is one too many.
    pub(super) fn begin_link(&mut self, id: ConnectionId, stream: Stream, dialled: bool) -> bool {
        let Some(&Connection { peer, route, .. }) = self.connections.get(&id) else { return false };
        let of_peer = self.links.values().filter(|link| link.peer == peer).count();
        if of_peer >= MAX_LINKS_A_PEER || self.links.len() >= MAX_LINKS {
            return false;
        }
        self.links_made += 1;
        let (link, (mover, next_stream)) = (LinkId(self.links_made), Mover::new());
        let mover = route.relayed.then_some(mover);
        self.links.insert(link, Link { peer, connection: id, dialled, mover });
        let opened = NetEvent::Opened { link, peer, route, dialled };
        let running = link::run(link, opened, stream, next_stream, self.reporter.clone());
        self.running.push(running.map(move |()| link).boxed());
        if dialled {
            self.try_to_punch(link, 0);
        }
        true
    }

    /// The relayed connection is left to idle out, with the last frames that it carries.
    pub(super) fn move_link(&mut self, id: LinkId, connection: ConnectionId, stream: Stream) {
        if let Some(&Connection { peer, route, .. }) = self.connections.get(&connection)
            && let Some(link) = self.links.get_mut(&id).filter(|link| link.peer == peer)
            && let Some(mover) = link.mover.take_if(|_| !route.relayed)
        {
            mover.move_to(stream);
            link.connection = connection;
            self.unreported.push_back(NetEvent::Moved { link: id, route });
        }
    }

    pub(super) fn end_link(&mut self, ended: LinkId) {
        self.unreported.push_back(NetEvent::Closed { link: ended });
        self.dials.retain(|dial| !matches!(dial.goal, Goal::Move { link, .. } if link == ended));
        if let Some(ended) = self.links.remove(&ended) {
            self.close_if_unused(ended.connection);
        }
    }

    pub(super) fn close_if_unused(&mut self, connection: ConnectionId) {
        if self.links.values().all(|link| link.connection != connection)
            && !self.dials.iter().any(|dial| dial.is_won_by(connection))
        {
            self.swarm.close_connection(connection);
        }
    }
}
