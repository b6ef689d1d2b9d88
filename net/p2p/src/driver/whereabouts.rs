//! Where this peer can be reached beyond its LAN, and whom it finds there.

use std::collections::VecDeque;
use std::task::{Context, Poll};

use libp2p::{Multiaddr, PeerId};
use plafee_room::{Address, Audience, Coverage, HubFault, HubTrouble, Lookup, NetEvent, PeerKey};

use super::Driver;
use crate::address::{self, Scope};
use crate::platform::Abroad;
use crate::relays::{RelayName, Relays};
use crate::{Bootstrap, Config, HubUrl, Identity};

/// Strangers' relays come and go, so we keep a place at two.
const PUBLIC_HOMES: usize = 2;
const MAX_CANDIDATES: usize = 64;

/// What the DHT or the router has told us.
#[derive(Debug)]
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a browser asks neither"))]
pub(crate) enum Finding {
    /// A node has answered.
    Dht,
    Relay(PeerId, Multiaddr),
    Host(PeerKey, Vec<Address>),
    /// All the addresses that the router passes on to us.
    Mapped(Vec<Multiaddr>),
}

pub(super) struct Whereabouts {
    /// What is wrong with the hub in our settings, if it cannot even be tried.
    unusable_hub: Option<HubTrouble>,
    /// Until `abroad` is started, or ruled out.
    passport: Option<(Identity, Bootstrap)>,
    abroad: Option<Abroad>,
    is_on_dht: bool,
    candidates: VecDeque<RelayName>,
    mapped: Vec<Multiaddr>,
    /// As last told to the program.
    addresses: Option<Vec<Address>>,
    coverage: Option<Coverage>,
    hosts: Vec<PeerKey>,
}

impl Whereabouts {
    pub(super) fn new(config: &Config, scope: &Scope, relays: &mut Relays) -> Self {
        let unusable_hub = config.hub.as_ref().and_then(|typed| {
            let fault = match HubUrl::parse(typed) {
                None => HubFault::NotAHub,
                Some(url) if !url.is_within(scope) => HubFault::RuledOut,
                Some(url) => {
                    relays.settle_at(&RelayName::Hub(url));
                    return None;
                }
            };
            Some(HubTrouble { url: typed.clone(), fault })
        });
        // A hub on this LAN, such as a club on this computer, brings nobody from further away.
        let is_nearby =
            |typed: &String| HubUrl::parse(typed).is_some_and(|url| !reaches_everyone(&url));
        let goes_abroad = scope.is_worldwide && config.hub.as_ref().is_none_or(is_nearby);
        let passport = || (config.identity.clone(), config.bootstrap.clone());
        Self {
            unusable_hub,
            passport: goes_abroad.then(passport),
            abroad: None,
            is_on_dht: false,
            candidates: VecDeque::new(),
            mapped: Vec::new(),
            addresses: None,
            coverage: None,
            hosts: Vec::new(),
        }
    }

    pub(super) fn addresses(&self) -> &[Address] {
        self.addresses.as_deref().unwrap_or_default()
    }

    /// Has no more to do with strangers' servers.
    pub(super) fn withdraw(&mut self) {
        (self.passport, self.abroad, self.is_on_dht) = (None, None, false);
        self.candidates.clear();
    }
}

fn reaches_everyone(hub: &HubUrl) -> bool {
    hub.audience() == Audience::Anywhere
}

impl Driver {
    pub(super) fn look_up(&mut self, lookup: Lookup) {
        (self.relays.lookup, self.relays.has_changed) = (lookup, true);
        let whereabouts = &mut self.whereabouts;
        whereabouts.hosts.clear();
        if let Some((identity, bootstrap)) = whereabouts.passport.take() {
            whereabouts.abroad = Abroad::start(&identity, &bootstrap);
        }
    }

    pub(super) fn consider_hub(&mut self, address: &Address) {
        if let Some(hub @ RelayName::Hub(_)) = RelayName::read(address, &self.scope)
            && self.relays.hub().is_none()
        {
            self.relays.settle_at(&hub);
            if self.relays.hub().is_some_and(reaches_everyone) {
                self.whereabouts.withdraw();
            }
        }
    }

    pub(super) fn mind_whereabouts(&mut self, cx: &mut Context) {
        while let Some(Poll::Ready(found)) = self.whereabouts.abroad.as_mut().map(|it| it.poll(cx))
        {
            self.on_finding(found);
        }
        loop {
            let is_used = |relay| self.connections.values().any(|it| it.relay == Some(relay));
            self.relays.poll(&mut self.swarm, is_used, cx);
            let is_short = self.relays.homes() < PUBLIC_HOMES;
            let Some(next) = self.whereabouts.candidates.pop_front_if(|_| is_short) else { break };
            self.relays.settle_at(&next);
        }
        if std::mem::take(&mut self.relays.has_changed) {
            self.take_bearings();
        }
    }

    fn on_finding(&mut self, finding: Finding) {
        let whereabouts = &mut self.whereabouts;
        match finding {
            Finding::Dht => whereabouts.is_on_dht = true,
            Finding::Relay(peer, address) => {
                let candidates = &mut whereabouts.candidates;
                let relay = RelayName::public(peer, address, &self.scope);
                if let Some(relay) = relay.filter(|relay| !candidates.contains(relay)) {
                    candidates.push_front(relay);
                    candidates.truncate(MAX_CANDIDATES);
                }
            }
            Finding::Host(peer, addresses) => {
                self.unreported.push_back(NetEvent::Discovered { peer, addresses });
            }
            Finding::Mapped(addresses) => whereabouts.mapped = addresses,
        }
        self.relays.has_changed = true;
    }

    /// Tells the program what has changed. The first call gives the first `Listening`.
    pub(super) fn take_bearings(&mut self) {
        let (whereabouts, relays) = (&mut self.whereabouts, &self.relays);
        let (own, mapped) = (self.presence.addresses(), address::encode(&whereabouts.mapped));
        let public = [mapped.clone(), relays.addresses()].concat();
        whereabouts.abroad.iter_mut().for_each(|it| it.update(relays.lookup, &own, &public));

        let nearby = match () {
            () if own.is_empty() => Audience::Nobody,
            () if self.scope.loopback => Audience::ThisMachine,
            () if !mapped.is_empty() => Audience::Desktops,
            () => Audience::ThisNetwork,
        };
        let coverage = Coverage {
            audience: relays.audience().map_or(nearby, |far| far.max(nearby)),
            hub: relays.hub().map(HubUrl::to_string),
            hub_without_page: relays.hub_without_page().map(HubUrl::to_string),
            hub_transport: relays.hub_transport(),
            trouble: relays.trouble().or_else(|| whereabouts.unusable_hub.clone()),
            is_on_dht: whereabouts.is_on_dht,
        };
        // A dial keeps three addresses of a transport, and the router's must be among them.
        let direct = self.scope.select(address::decode([mapped, own].concat()));
        let mut direct = address::encode(&direct);
        direct.sort_by_key(|address| public.contains(address));
        let addresses = [direct, relays.addresses()].concat();
        if whereabouts.addresses.replace(addresses.clone()).as_ref() != Some(&addresses) {
            self.unreported.push_back(NetEvent::Listening { addresses });
        }
        if whereabouts.coverage.replace(coverage.clone()).as_ref() != Some(&coverage) {
            self.unreported.push_back(NetEvent::Coverage(coverage));
        }

        let hosts = relays.hosts();
        for &peer in hosts.iter().filter(|peer| !whereabouts.hosts.contains(peer)) {
            let addresses = relays.hub().map(HubUrl::address).into_iter().collect();
            self.unreported.push_back(NetEvent::Discovered { peer, addresses });
        }
        whereabouts.hosts = hosts;
    }
}
