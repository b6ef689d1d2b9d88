//! How far a peer can be reached, and what stands in the way.

use thiserror::Error;

use crate::{Address, PeerKey, Record, Transport};

/// What the network says of its own reach.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Coverage {
    /// Who could join, if this peer were the host.
    pub audience: Audience,
    /// The URL of this peer's hub: its own, or else the one that its room offered.
    pub hub: Option<String>,
    /// How that hub is reached, while this peer has a place at its relay.
    pub hub_transport: Option<Transport>,
    /// That hub's URL again, once it has said that it does not serve the browser client.
    pub hub_without_page: Option<String>,
    /// With that hub, or with another through which someone is being dialled.
    pub trouble: Option<HubTrouble>,
    /// Whether a node of the public DHT has answered.
    pub is_on_dht: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Audience {
    /// A browser with no hub cannot be dialled.
    Nobody,
    ThisMachine,
    #[default]
    ThisNetwork,
    /// Also desktops elsewhere, if their routers allow a direct connection.
    Desktops,
    /// Through a hub.
    Anywhere,
}

impl Audience {
    /// The stable name that scripts see.
    pub fn id(self) -> &'static str {
        match self {
            Self::Nobody => "nobody",
            Self::ThisMachine => "machine",
            Self::ThisNetwork => "lan",
            Self::Desktops => "desktops",
            Self::Anywhere => "anywhere",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{url} {fault}")]
pub struct HubTrouble {
    pub url: String,
    pub fault: HubFault,
}

/// Each message follows the hub's URL.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum HubFault {
    #[error("does not answer: the hub is down, or this machine cannot reach it")]
    Down,
    #[error("is not a PLAFEE hub: check the URL")]
    NotAHub,
    #[error("has a certificate that this machine does not trust: tell the hub's operator")]
    Untrusted,
    #[error(
        "answers, but its relay does not: the hub is full, or its proxy does not pass WebSockets"
    )]
    NoRelay,
    #[error("is a hub that the chosen network or transport rules out")]
    RuledOut,
}

impl Coverage {
    /// Who can join the room, as far as the member `me`, whose coverage this is, can tell.
    pub fn audience_of(&self, room: &Record, me: PeerKey) -> Audience {
        let addresses = room.member(room.host).map_or(&[][..], |host| &host.addresses);
        match addresses.iter().find_map(Address::hub) {
            _ if room.host == me => self.audience,
            Some(hub) if Some(hub) != self.hub.as_deref() => Audience::Anywhere,
            Some(_) => self.audience.max(Audience::ThisMachine),
            None if addresses.iter().any(Address::is_circuit) => Audience::Desktops,
            None if self.audience == Audience::ThisMachine => Audience::ThisMachine,
            None => Audience::ThisNetwork,
        }
    }
}
