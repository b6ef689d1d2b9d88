//! Where this peer can be reached, and who else is on the LAN.

use std::collections::{BTreeSet, VecDeque};
use std::task::{Context, Poll, ready};

use libp2p::multiaddr::Protocol;
use libp2p::{Multiaddr, PeerId, mdns};
use plafee_room::{Address, NetEvent, PeerKey};

use super::discovery::{Discovery, MAX_RECORDS};
use super::listeners::Listeners;
use crate::address::{Scope, encode};
use crate::identity::peer_key;
use crate::swarm::Swarm;
use crate::{Config, StartError};

pub(crate) struct Presence {
    scope: Scope,
    listeners: Listeners,
    own: Vec<Multiaddr>,
    is_announced: bool,
    discovery: Option<Discovery>,
    /// Newest first, so that a restarted peer's new ports come before its old ones.
    neighbours: VecDeque<(PeerKey, Multiaddr)>,
    neighbours_changed: BTreeSet<PeerKey>,
}

impl Presence {
    pub(crate) async fn start(
        swarm: &mut Swarm,
        scope: &Scope,
        config: &Config,
    ) -> Result<Self, StartError> {
        let listeners = Listeners::bind(swarm, scope, config).await?;
        let own = listeners.addresses();
        let discovery = (!scope.loopback).then(|| Discovery::start(*swarm.local_peer_id()));
        Ok(Self {
            scope: scope.clone(),
            listeners,
            own,
            is_announced: false,
            discovery,
            neighbours: VecDeque::new(),
            neighbours_changed: BTreeSet::new(),
        })
    }

    /// Few enough for a link. mDNS tells each interface its own, listed here or not.
    pub(crate) fn addresses(&self) -> Vec<Address> {
        encode(&self.scope.select(self.own.iter().cloned()))
    }

    /// What mDNS knows of a peer and the scope allows.
    pub(crate) fn addresses_of(&self, peer: PeerKey) -> Vec<Multiaddr> {
        let known = self.neighbours.iter().filter(|(key, _)| *key == peer);
        self.scope.select(known.map(|(_, address)| address.clone()))
    }

    pub(crate) fn announce(&mut self) {
        self.is_announced = true;
        self.discovery.iter().for_each(|discovery| discovery.announce(self.own.clone()));
    }

    /// The interfaces may have changed.
    pub(crate) fn refresh(&mut self) {
        let own = self.listeners.addresses();
        if own != self.own {
            self.own = own;
            if self.is_announced {
                self.announce();
            }
        }
    }

    /// The next `Discovered`.
    pub(crate) fn poll(&mut self, cx: &mut Context) -> Poll<NetEvent> {
        loop {
            if let Some(peer) = self.neighbours_changed.pop_first() {
                let addresses = encode(&self.addresses_of(peer));
                return Poll::Ready(NetEvent::Discovered { peer, addresses });
            }
            let Some(discovery) = &mut self.discovery else { return Poll::Pending };
            match ready!(discovery.poll(cx)) {
                mdns::Event::Discovered(records) => self.remember(records),
                mdns::Event::Expired(records) => {
                    let gone: Vec<_> = records.into_iter().filter_map(neighbour).collect();
                    self.neighbours.retain(|known| !gone.contains(known));
                }
            }
        }
    }

    fn remember(&mut self, records: Vec<(PeerId, Multiaddr)>) {
        for (peer, address) in records.into_iter().filter_map(neighbour) {
            if self.scope.rank(&address).is_some() {
                self.neighbours.push_front((peer, address));
                self.neighbours_changed.insert(peer);
            }
        }
        self.neighbours.truncate(MAX_RECORDS);
    }

    /// To be called once the swarm is dropped.
    pub(crate) async fn withdraw(self) {
        drop(self.discovery);
        self.listeners.released().await;
    }
}

fn neighbour((peer, address): (PeerId, Multiaddr)) -> Option<(PeerKey, Multiaddr)> {
    let bare = address.iter().filter(|part| !matches!(part, Protocol::P2p(_))).collect();
    Some((peer_key(peer)?, bare))
}
