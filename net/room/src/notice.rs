//! What a guest machine tells its person.

use std::sync::Arc;

use plafee_engines::{Bytes, Level, Millis, Outcome, Prompt, Seat, Settings};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::intent::Act;
use crate::{
    Audit, ClaimedAccount, Coverage, GameId, HubTrouble, Intent, MAX_PEOPLE, MatchId, PeerKey,
    Record, Refusal, Route,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// The room is found, and its limit on tries makes this guest wait its turn.
    Queued,
    /// No room has answered in the usual time. The search goes on, since a far one takes longer.
    SlowToReach,
    /// In the room, or back in it. `route` is `None` for the host's own player.
    Joined {
        seat: Option<Seat>,
        route: Option<Route>,
    },
    /// The host has gone silent. The machine keeps dialling.
    HostLost,
    /// Nobody present can take the match over: it waits for its host, or for [`Intent::Abandon`].
    WaitingForHost,
    /// Another peer runs the engine now, or the same one after a restart. `undone` moves were taken back.
    HostChanged {
        host: PeerKey,
        seat: Option<Seat>,
        epoch: u32,
        undone: u32,
    },
    Room(Arc<Record>),
    /// How far this peer's network reaches, whenever that changes.
    Coverage(Coverage),
    /// Each member's round trip to the host.
    Delays(Vec<(PeerKey, Millis)>),
    Chat(ChatLine),
    /// The host began the deal again after this guest had contributed to it.
    DealRestarted,
    /// The table after an action, or whole after joining.
    Table(Arc<TableView>),
    /// The same step of the match, with other timers or other people at the table.
    TableRestated(Arc<TableView>),
    Refused(Refusal),
    Ended(Arc<MatchResult>),
    /// The match was dropped with no result.
    Abandoned,
    /// The last notice. `Ok` after leaving, or when the room has played all its matches.
    Closed(Result<(), RoomError>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChatLine {
    pub from: PeerKey,
    pub name: String,
    pub text: String,
}

/// Who plays a seat of a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub kind: PlayerKind,
    /// As claimed when the seat was taken.
    pub account: Option<ClaimedAccount>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlayerKind {
    Person(PeerKey),
    Bot(Level),
}

impl Player {
    pub(crate) fn is_sound(&self) -> bool {
        self.name == crate::record::clean_name(&self.name)
    }

    pub fn key(&self) -> Option<PeerKey> {
        match self.kind {
            PlayerKind::Person(key) => Some(key),
            PlayerKind::Bot(_) => None,
        }
    }
}

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats(u16);

impl Seats {
    pub fn contains(self, seat: Seat) -> bool {
        self.0.checked_shr(seat.into()).is_some_and(|bits| bits & 1 == 1)
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(
            seats
                .into_iter()
                .fold(0, |bits, seat| bits | 1u16.checked_shl(seat.into()).unwrap_or(0)),
        )
    }
}

/// A match as one person sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct TableView {
    pub id: MatchId,
    pub game: GameId,
    pub settings: Settings,
    pub players: Vec<Player>,
    /// `None` for a watcher.
    pub seat: Option<Seat>,
    /// Actions so far in this match.
    pub step: u32,
    /// The game's view, known to be sound.
    pub view: Bytes,
    /// The game's events that led from the previous step to this one; none after a gap.
    pub events: Vec<Bytes>,
    /// The decision that this person owes.
    pub prompt: Option<Prompt>,
    pub status: TableStatus,
}

/// What the room adds to a game's view. Times count from when it arrives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableStatus {
    /// The seats that owe a decision.
    pub waiting_on: Seats,
    /// The seats that a bot plays for an absent person.
    pub stand_ins: Seats,
    /// What is left of a pause that the owner can skip.
    pub pause_left: Option<Millis>,
    /// What is left of the turn timer.
    pub timer_left: Option<Millis>,
}

impl TableView {
    /// The intent to make this action, as an answer to this very view.
    pub fn act(&self, action: Bytes) -> Intent {
        Intent::Act(Act { match_tag: self.id.tag(), prompt: self.prompt, action })
    }

    pub fn names(&self) -> Vec<String> {
        self.players.iter().map(|player| player.name.clone()).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct MatchResult {
    pub id: MatchId,
    pub game: GameId,
    pub players: Vec<Player>,
    pub outcome: Outcome,
    /// The seats that a bot held at the end. They count as a loss for their people.
    pub forfeited: Seats,
    pub audit: Audit,
    /// The steps at which a stand-in or the timer moved for this person.
    pub moves_made_for_me: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum RoomError {
    #[error(
        "no room answers to this code: check it, that the room is still open, and that you are on the host's network \
         or use the same hub; from another network, ask for the link, and if that fails a hub (--hub) is the cure"
    )]
    NotFound,
    #[error(
        "a room has the first half of this code, but not the second: check the last four characters"
    )]
    WrongCode,
    #[error("this link no longer opens the room: ask for the new one")]
    StaleLink,
    #[error(
        "the host cannot be reached: check that its room is open, your network, and any firewall between you; \
         where routers or firewalls are in the way, a hub (--hub) is the cure"
    )]
    Unreachable,
    #[error("no room was reached, and {0}")]
    Hub(HubTrouble),
    #[error(
        "too many wrong codes are being tried on this room: ask for the link, which needs no wait"
    )]
    Busy,
    #[error("the room is full: it holds {MAX_PEOPLE} people")]
    Full,
    #[error("the room is locked: ask its owner to unlock it")]
    Locked,
    #[error("the room's owner has removed you from it")]
    Kicked,
    #[error("the host runs a newer version of PLAFEE: you must update")]
    GuestMustUpdate,
    #[error("the host runs an older version of PLAFEE: the host must update")]
    HostMustUpdate,
}

impl RoomError {
    /// The stable name that scripts see.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::NotFound => "not_found",
            Self::WrongCode | Self::StaleLink => "bad_code",
            Self::Unreachable | Self::Hub(_) => "unreachable",
            Self::Busy => "busy",
            Self::Full => "room_full",
            Self::Locked => "locked",
            Self::Kicked => "kicked",
            Self::GuestMustUpdate | Self::HostMustUpdate => "version",
        }
    }
}
