//! The room record: what the host decides and every member holds a copy of.

use plafee_engines::{Millis, tidy};
use serde::{Deserialize, Serialize};

use crate::{Address, ClaimedAccount, Code, Invite, PeerKey, Plan, Player, Route, Token};

pub const MAX_PEOPLE: usize = 16;
/// Those who have left are remembered, with their wins, until the record holds this many.
pub(crate) const MAX_MEMBERS: usize = 2 * MAX_PEOPLE;
/// Past this, the oldest kick is forgotten. That key still lacks the renewed code.
pub(crate) const MAX_KICKED: usize = 64;
/// A day.
pub const MAX_GRACE: Millis = 86_400_000;
/// In characters.
pub const MAX_NAME: usize = 32;
/// In characters.
pub const MAX_CHAT: usize = 500;

pub type RoomId = [u8; 16];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Outlives every change of code and of host.
    pub id: RoomId,
    pub code: Code,
    pub token: Token,
    pub locked: bool,
    /// Picks games, kicks and starts.
    pub owner: PeerKey,
    /// Runs the engine.
    pub host: PeerKey,
    /// Rises with each change of host.
    pub epoch: u32,
    /// Rises with each change of the record.
    pub revision: u32,
    /// Rises whenever a match begins or is abandoned.
    pub deals: u32,
    /// In order of arrival.
    pub members: Vec<Member>,
    pub kicked: Vec<PeerKey>,
    /// Who waits for a seat, first in line first.
    pub queue: Vec<PeerKey>,
    pub plan: Plan,
    pub stage: Stage,
    /// Who has taken a new seat since the match began, in a game that allows it.
    pub latecomers: Vec<Player>,
    pub matches_played: u32,
    /// With a count, matches start by themselves and the room closes after the last.
    pub matches_left: Option<u32>,
    /// How long a seat waits for its absent person before a bot plays it.
    pub grace: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Lobby,
    Dealing,
    Playing,
    Paused,
}

impl Stage {
    pub(crate) fn has_match(self) -> bool {
        matches!(self, Self::Playing | Self::Paused)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub key: PeerKey,
    pub name: String,
    pub account: Option<ClaimedAccount>,
    pub presence: Presence,
    /// `None` for the host's own player.
    pub route: Option<Route>,
    pub addresses: Vec<Address>,
    pub adult: bool,
    pub wins: u32,
    /// Matches played since last off the table. The longest run gives way first.
    pub run: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    Here,
    /// Silent, and expected back.
    Away,
    Left,
}

impl Record {
    pub fn member(&self, key: PeerKey) -> Option<&Member> {
        self.members.iter().find(|member| member.key == key)
    }

    pub(crate) fn member_mut(&mut self, key: PeerKey) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.key == key)
    }

    /// The members who have not left.
    pub fn people(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.presence != Presence::Left)
    }

    pub(crate) fn is_here(&self, key: PeerKey) -> bool {
        self.member(key).is_some_and(|member| member.presence == Presence::Here)
    }

    /// The owner, or the host's player while the owner is away.
    pub fn acting_owner(&self) -> PeerKey {
        if self.is_here(self.owner) { self.owner } else { self.host }
    }

    /// The fixed order in which members take over: those at the table by seat, then the others.
    pub(crate) fn rank(&self, key: PeerKey) -> usize {
        let arrival =
            self.members.iter().position(|member| member.key == key).unwrap_or(MAX_MEMBERS);
        self.plan.seat_of(key).map_or(MAX_PEOPLE + arrival, usize::from)
    }

    /// A browser has no address but its hub's. It takes over only if no desktop can.
    pub(crate) fn is_browser(&self, key: PeerKey) -> bool {
        self.member(key).is_none_or(|member| member.addresses.iter().all(|way| way.hub().is_some()))
    }

    /// Nobody can dial a browser that has no hub, so it takes over only a room that it is alone in.
    pub(crate) fn may_host(&self, key: PeerKey) -> bool {
        key == self.host
            || self.member(key).is_some_and(|member| !member.addresses.is_empty())
            || self.people().all(|member| member.key == key)
    }

    pub fn invite(&self) -> Invite {
        let addresses =
            self.member(self.host).map(|host| host.addresses.clone()).unwrap_or_default();
        Invite { code: self.code, host: self.host, token: self.token, addresses, club: None }
    }

    /// Whether a record from an untrusted host is safe to show to `me`.
    pub(crate) fn is_sound_for(&self, me: PeerKey) -> bool {
        self.members.len() <= MAX_MEMBERS
            && self.queue.len() <= MAX_MEMBERS
            && self.kicked.len() <= MAX_KICKED
            && self.grace <= MAX_GRACE
            && self.latecomers.len() <= MAX_PEOPLE
            && self.latecomers.iter().all(Player::is_sound)
            && self.members.iter().all(|member| Address::are_bounded(&member.addresses))
            && self.members.iter().all(|member| member.name == clean_name(&member.name))
            && [me, self.host].iter().all(|&key| self.member(key).is_some())
            && self.plan.settings.checked(self.plan.game.info()).as_ref() == Ok(&self.plan.settings)
            && self.plan.check().is_ok()
    }
}

/// A name that is safe to show, and never empty.
pub(crate) fn clean_name(typed: &str) -> String {
    let name: String = tidy(typed).chars().take(MAX_NAME).collect();
    if name.is_empty() { "Player".to_owned() } else { name.trim_end().to_owned() }
}
