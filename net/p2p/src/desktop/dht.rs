//! A client of the Kademlia DHT. A host provides its room's look-up name, a guest asks who does,
//! and the nodes met on the way are candidates for relaying.

use std::collections::BTreeSet;
use std::task::{Context, Poll};
use std::time::Duration;

use futures::StreamExt;
use libp2p::connection_limits::{self, ConnectionLimits};
use libp2p::core::Endpoint;
use libp2p::core::transport::global_only;
use libp2p::kad::store::MemoryStore;
use libp2p::kad::{self, GetProvidersOk, QueryId, QueryResult, RecordKey};
use libp2p::multiaddr::Protocol;
use libp2p::swarm::{ConnectionId, NetworkBehaviour, SwarmEvent};
use libp2p::{Multiaddr, PeerId, Swarm, Transport, dns, identify, relay, tcp};
use plafee_room::{Address, Lookup, LookupName};
use tokio::time::{Interval, MissedTickBehavior, interval};

use super::{RECEIVE_WINDOW, quic_carrier};
use crate::address::is_public_quic;
use crate::driver::Finding;
use crate::identity::peer_key;
use crate::swarm::{assemble, either, secured};
use crate::{Bootstrap, Identity};

/// How often a look-up that has ended is made again.
const PULSE: Duration = Duration::from_secs(2);
const QUERY_TIMEOUT: Duration = Duration::from_secs(20);
const MAX_CONNECTIONS: u32 = 128;
/// The DHT remembers a room for two days after it has closed, so most of these are gone.
const MAX_HOSTS: usize = 32;
const MAX_ADDRESSES: usize = 8;

#[derive(NetworkBehaviour)]
struct Behaviour {
    limits: connection_limits::Behaviour,
    kad: kad::Behaviour<MemoryStore>,
    identify: identify::Behaviour,
}

pub(super) struct Dht {
    swarm: Swarm<Behaviour>,
    bootstrap: Bootstrap,
    lookup: Lookup,
    has_joined: bool,
    /// Whether the DHT lacks our present name or addresses.
    must_publish: bool,
    seeking: Option<QueryId>,
    found: BTreeSet<(PeerId, Vec<Address>)>,
    pulse: Interval,
}

impl Dht {
    pub(super) fn new(identity: &Identity, bootstrap: Bootstrap) -> Self {
        let keypair = identity.keypair();
        let me = keypair.public().to_peer_id();
        let mut config = kad::Config::new(kad::PROTOCOL_NAME);
        config.set_query_timeout(QUERY_TIMEOUT);
        let mut kad = kad::Behaviour::with_config(me, MemoryStore::new(me), config);
        kad.set_mode(Some(kad::Mode::Client));
        let limits = ConnectionLimits::default().with_max_established(Some(MAX_CONNECTIONS));
        let behaviour = Behaviour {
            limits: connection_limits::Behaviour::new(limits),
            kad,
            identify: crate::identify::behaviour(keypair.public()),
        };
        // Strangers name the nodes, and must not make us dial into our own LAN.
        let carrier = || {
            let quic = quic_carrier(&keypair, RECEIVE_WINDOW, 2 * RECEIVE_WINDOW);
            let tcp = secured(tcp::tokio::Transport::default(), &keypair);
            global_only::Transport::new(either(quic, tcp))
        };
        let carrier = match dns::tokio::Transport::system(carrier()) {
            Ok(with_names) => with_names.boxed(),
            Err(error) => {
                tracing::debug!(%error, "no name server: only numeric addresses lead to the DHT");
                carrier().boxed()
            }
        };
        let mut pulse = interval(PULSE);
        pulse.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Self {
            swarm: assemble(carrier, behaviour, &keypair),
            bootstrap,
            lookup: Lookup::default(),
            has_joined: false,
            must_publish: false,
            seeking: None,
            found: BTreeSet::new(),
            pulse,
        }
    }

    pub(super) fn want(&mut self, lookup: Lookup, public: impl Iterator<Item = Multiaddr>) {
        let former = std::mem::replace(&mut self.lookup, lookup);
        former.offered.inspect(|&name| self.swarm.behaviour_mut().kad.stop_providing(&key(name)));
        let stale: Vec<_> = self.swarm.external_addresses().cloned().collect();
        stale.iter().for_each(|address| self.swarm.remove_external_address(address));
        public.for_each(|address| self.swarm.add_external_address(address));
        self.must_publish = self.swarm.external_addresses().next().is_some();
        if former.sought != lookup.sought {
            (self.seeking, self.found) = (None, BTreeSet::new());
        }
        self.pulse.reset_immediately();
    }

    pub(super) fn poll(&mut self, cx: &mut Context, report: impl Fn(Finding)) {
        loop {
            if self.pulse.poll_tick(cx).is_ready() {
                self.beat();
            } else if let Poll::Ready(Some(event)) = self.swarm.poll_next_unpin(cx) {
                match event {
                    SwarmEvent::Behaviour(BehaviourEvent::Kad(event)) => {
                        self.on_kad(event, &report)
                    }
                    SwarmEvent::Behaviour(BehaviourEvent::Identify(it)) => {
                        self.on_node(it, &report)
                    }
                    _ => {}
                }
            } else {
                return;
            }
        }
    }

    fn beat(&mut self) {
        let kad = &mut self.swarm.behaviour_mut().kad;
        if !self.has_joined && kad.iter_queries().next().is_none() {
            for (peer, address) in &self.bootstrap.0 {
                kad.add_address(peer, address.clone());
            }
            kad.bootstrap().expect("its nodes have just been added");
        }
        if let Some(name) = self.lookup.offered.filter(|_| std::mem::take(&mut self.must_publish)) {
            kad.start_providing(key(name)).expect("the store holds this one record");
        }
        if let (Some(name), None) = (self.lookup.sought, self.seeking) {
            self.seeking = Some(kad.get_providers(key(name)));
        }
    }

    fn on_node(&mut self, event: identify::Event, report: impl Fn(Finding)) {
        let identify::Event::Received { peer_id, info, .. } = event else { return };
        if info.protocols.contains(&kad::PROTOCOL_NAME) && !self.has_joined {
            self.has_joined = true;
            report(Finding::Dht);
        }
        if info.protocols.contains(&relay::HOP_PROTOCOL_NAME) {
            let mut addresses = info.listen_addrs.into_iter().map(|it| without(peer_id, it));
            addresses
                .find(is_public_quic)
                .into_iter()
                .for_each(|at| report(Finding::Relay(peer_id, at)));
        }
    }

    fn on_kad(&mut self, event: kad::Event, report: impl Fn(Finding)) {
        let kad::Event::OutboundQueryProgressed { id, result, step, stats } = event else { return };
        match result {
            QueryResult::StartProviding(done) => {
                self.must_publish |= done.is_err() || stats.num_successes() == 0;
            }
            QueryResult::GetProviders(Ok(GetProvidersOk::FoundProviders { providers, .. })) => {
                providers.into_iter().flat_map(|host| self.on_host(host)).for_each(report);
            }
            _ => {}
        }
        self.seeking.take_if(|seeking| *seeking == id && step.last);
    }

    fn on_host(&mut self, host: PeerId) -> Option<Finding> {
        // A provider's addresses are known only while its query runs, and are told only this way.
        let (kad, unused) = (&mut self.swarm.behaviour_mut().kad, ConnectionId::new_unchecked(0));
        let known =
            kad.handle_pending_outbound_connection(unused, Some(host), &[], Endpoint::Dialer);
        let known = known.ok()?.into_iter().take(MAX_ADDRESSES);
        let addresses: Vec<_> = known.map(|at| Address(without(host, at).to_vec())).collect();
        let is_news = self.found.len() < MAX_HOSTS && self.found.insert((host, addresses.clone()));
        peer_key(host).filter(|_| is_news).map(|host| Finding::Host(host, addresses))
    }
}

/// Some nodes take only a multihash for a key. This is the kind that holds its input.
fn key(name: LookupName) -> RecordKey {
    let text = [&b"plafee/room/"[..], &name].concat();
    RecordKey::new(&[&[0, text.len() as u8][..], &text].concat())
}

fn without(peer: PeerId, address: Multiaddr) -> Multiaddr {
    address.iter().filter(|part| *part != Protocol::P2p(peer)).collect()
}
