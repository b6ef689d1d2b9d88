//! Everything that peers say to each other. Any change here needs a new `PROTOCOL`, and new golden bytes.

use std::cmp::Ordering;

use plafee_engines::{Bytes, GAMES, Millis, Prompt};
use serde::{Deserialize, Serialize};

use crate::code::LookupName;
use crate::deal::{Hash, Header, Secret};
use crate::pake::Proof;
use crate::record::RoomId;
use crate::sealed::{Ending, MatchCopy, Sealed, Share, Tip};
use crate::tally::Tally;
use crate::{
    Act, Address, ChatLine, ClaimedAccount, Intent, PeerKey, Record, Refusal, RoomError,
    TableStatus, Token,
};

pub(crate) const PROTOCOL: u16 = 1;

/// The first frame each way. Its layout never changes, so that any two versions can tell who must update.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Greeting {
    pub(crate) protocol: u16,
    /// The dialler names the room it seeks. The listener repeats that if it knows the room.
    pub(crate) room: Option<LookupName>,
}

impl Greeting {
    const MAGIC: &[u8] = b"PLAFEE";

    pub(crate) fn new(room: Option<LookupName>) -> Self {
        Self { protocol: PROTOCOL, room }
    }

    pub(crate) fn to_bytes(self) -> Bytes {
        [Self::MAGIC, &self.protocol.to_be_bytes(), &self.room.unwrap_or_default()].concat()
    }

    pub(crate) fn from_bytes(frame: &[u8]) -> Option<Self> {
        let (protocol, rest) = frame.strip_prefix(Self::MAGIC)?.split_first_chunk()?;
        let room = Some(*rest.first_chunk()?).filter(|name| *name != LookupName::default());
        Some(Self { protocol: u16::from_be_bytes(*protocol), room })
    }
}

/// From the peer that dialled. Messages travel in batches, and a batch arrives whole or not at all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Up {
    /// The guest's half of the PAKE.
    Knock(Bytes),
    Hello(Box<Hello>),
    /// From one host to an absent member, who may be hosting the same room.
    Rival(RoomId, Claim),
    /// From a guest that has lost the host, to the candidate of its choice.
    Pledge(Box<Pledge>),
    Commit {
        attempt: u32,
        commitment: Hash,
    },
    Reveal {
        attempt: u32,
        secret: Secret,
    },
    Act {
        counter: u32,
        act: Act,
    },
    Request(Intent),
    Addresses(Vec<Address>),
}

/// From the peer that was dialled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Down {
    /// The limit on tries is reached: the challenge will follow.
    Queued,
    /// The host's half of the PAKE.
    Challenge {
        message: Bytes,
        proof: Proof,
    },
    Denied(Denial),
    /// This member has lost the host too, and keeps the hello in case it takes over.
    Parked {
        needs_no_shares: bool,
    },
    /// This member follows a live host.
    Elsewhere {
        host: PeerKey,
        addresses: Vec<Address>,
    },
    Rival(Claim),
    Welcome(Box<Record>),
    Record(Box<Record>),
    Delays(Vec<(PeerKey, Millis)>),
    Chat {
        number: u32,
        line: ChatLine,
    },
    /// Asks for a commitment.
    Deal {
        attempt: u32,
    },
    /// Asks for the reveal.
    Header {
        attempt: u32,
        header: Box<Header>,
    },
    /// The match that the log, views and ending after this belong to.
    Match {
        header: Box<Header>,
        seat_secrets: Vec<Option<Secret>>,
        share: Option<Share>,
        last_counter: u32,
    },
    /// The secret of the match: for the host's own player, and for its heir.
    Secret(Secret),
    /// The log from this index on.
    Log {
        from: u32,
        entries: Vec<Sealed>,
    },
    /// The view at the end of the log. It has events only when it follows the previous step.
    View {
        view: Bytes,
        events: Option<Vec<Bytes>>,
        prompt: Option<Prompt>,
        status: TableStatus,
    },
    Status(TableStatus),
    Verdict {
        counter: u32,
        refusal: Option<Refusal>,
    },
    Refused(Refusal),
    Ended(Box<Ending>),
    /// The host is going, and this member takes over.
    Handover {
        heir: PeerKey,
    },
    /// The room has played all its matches.
    Closed,
    /// In place of a record that differs from the last one in nothing else.
    Tally(Tally),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hello {
    pub(crate) credential: Credential,
    pub(crate) name: String,
    pub(crate) account: Option<ClaimedAccount>,
    pub(crate) watch: bool,
    pub(crate) adult: bool,
    pub(crate) rules: RulesVersions,
    pub(crate) addresses: Vec<Address>,
    /// `None` on first entering.
    pub(crate) standing: Option<Standing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Credential {
    Code(Proof),
    /// A member needs only its key, and may hold an old token.
    Token(Token),
}

/// What a returning member last knew.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Standing {
    pub(crate) room: RoomId,
    pub(crate) host: PeerKey,
    pub(crate) epoch: u32,
    pub(crate) tip: Option<Tip>,
    pub(crate) last_chat: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RulesVersions(pub(crate) Vec<(String, u16)>);

impl RulesVersions {
    pub(crate) fn ours() -> Self {
        Self(
            GAMES
                .iter()
                .map(|game| (game.info().id.to_owned(), game.info().rules_version))
                .collect(),
        )
    }

    /// Why a guest with these versions cannot play here. A game that one side lacks counts as older.
    pub(crate) fn denial(&self) -> Option<Denial> {
        let ours = Self::ours();
        let version = |list: &Self, id: &str| {
            list.0.iter().find(|(game, _)| game == id).map(|(_, version)| *version)
        };
        ours.0.iter().chain(&self.0).find_map(|(id, _)| {
            match version(self, id).cmp(&version(&ours, id)) {
                Ordering::Less => Some(Denial::GuestIsOlder),
                Ordering::Equal => None,
                Ordering::Greater => Some(Denial::HostIsOlder),
            }
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Denial {
    StaleToken,
    Full,
    Locked,
    Kicked,
    GuestIsOlder,
    HostIsOlder,
}

impl From<Denial> for RoomError {
    fn from(denial: Denial) -> Self {
        match denial {
            Denial::StaleToken => Self::StaleLink,
            Denial::Full => Self::Full,
            Denial::Locked => Self::Locked,
            Denial::Kicked => Self::Kicked,
            Denial::GuestIsOlder => Self::GuestMustUpdate,
            Denial::HostIsOlder => Self::HostMustUpdate,
        }
    }
}

/// A host's case for keeping the room when it meets another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Claim {
    pub(crate) seated_present: Vec<PeerKey>,
    pub(crate) epoch: u32,
    pub(crate) rank: u8,
    pub(crate) addresses: Vec<Address>,
}

/// All that a guest holds of the room, given to the peer that may take over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pledge {
    pub(crate) record: Record,
    pub(crate) copy: Option<MatchCopy>,
    pub(crate) share: Option<Share>,
}
