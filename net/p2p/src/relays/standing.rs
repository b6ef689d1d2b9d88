//! What the relays make of this peer: its addresses, its audience and its troubles.

use plafee_room::{Address, Audience, HubTrouble, PeerKey, Transport};

use super::relay::Relay;
use super::{RelayName, Relays};
use crate::HubUrl;
use crate::address::route;
use crate::directory::Seen;

impl Relays {
    pub(crate) fn hub(&self) -> Option<&HubUrl> {
        self.all.iter().filter(|relay| relay.is_home).find_map(|relay| match &relay.name {
            RelayName::Hub(url) => Some(url),
            RelayName::Public(_) => None,
        })
    }

    pub(crate) fn hub_without_page(&self) -> Option<&HubUrl> {
        let is_it = |relay: &Relay, hub| matches!(&relay.name, RelayName::Hub(url) if url == hub);
        self.hub().filter(|&hub| self.all.iter().any(|relay| relay.lacks_page && is_it(relay, hub)))
    }

    pub(crate) fn hub_transport(&self) -> Option<Transport> {
        let mut hubs = self.sessions().filter(|(relay, _)| matches!(relay.name, RelayName::Hub(_)));
        let (_, session) = hubs.find(|(_, session)| session.is_reserved)?;
        Some(route(&session.circuit)?.transport)
    }

    /// A hub's is there even while it is down, so that a link is good for the whole evening.
    pub(crate) fn addresses(&self) -> Vec<Address> {
        let public = self.sessions().filter(|(relay, session)| {
            session.is_reserved && matches!(relay.name, RelayName::Public(_))
        });
        let public = public.map(|(_, session)| Address(session.circuit.to_vec()));
        self.hub().map(HubUrl::address).into_iter().chain(public).collect()
    }

    pub(crate) fn seen(&self) -> impl Iterator<Item = Seen> {
        self.sessions().filter_map(|(_, session)| session.seen)
    }

    /// Those whom our hub lists under the name that is sought.
    pub(crate) fn hosts(&self) -> Vec<PeerKey> {
        let home = self.sessions().filter(|(relay, _)| relay.is_home);
        home.flat_map(|(_, session)| session.hosts.clone()).collect()
    }

    /// Who can reach us through a relay.
    pub(crate) fn audience(&self) -> Option<Audience> {
        let reserved = self.sessions().filter(|(_, session)| session.is_reserved);
        let audience = |(relay, _): (&Relay, _)| match relay.name {
            RelayName::Public(_) => Audience::Desktops,
            RelayName::Hub(_) if relay.is_public => Audience::Anywhere,
            RelayName::Hub(_) if self.scope.loopback => Audience::ThisMachine,
            RelayName::Hub(_) => Audience::ThisNetwork,
        };
        reserved.map(audience).max()
    }

    /// Our own hub's comes first.
    pub(crate) fn trouble(&self) -> Option<HubTrouble> {
        let faulty = self.all.iter().filter_map(|relay| match (&relay.name, relay.fault?) {
            (RelayName::Hub(url), fault) => Some((!relay.is_home, url, fault)),
            (RelayName::Public(_), _) => None,
        });
        let (_, url, fault) = faulty.min_by_key(|(is_foreign, ..)| *is_foreign)?;
        Some(HubTrouble { url: url.to_string(), fault })
    }
}
