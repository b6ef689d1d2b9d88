//! Rooms, as state machines with no I/O.
//!
//! A driver gives a [`Peer`] what happens ([`Stimulus`]) and the time, carries out its [`Effect`]s,
//! and wakes it at its deadline. Every peer runs a guest machine, and one also runs the host machine.

mod account;
mod audit;
mod bots;
mod channel;
mod code;
mod coverage;
mod deal;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod game_id;
mod guest;
mod host;
mod intent;
mod invite;
mod io;
mod journal;
mod memory;
mod net;
mod notice;
mod pake;
mod peer;
mod plan;
mod puppet;
mod record;
mod replay;
mod sealed;
mod seating;
mod tally;
#[cfg(test)]
mod tests;
mod wire;

pub use account::ClaimedAccount;
pub use audit::Audit;
pub use bots::{BotMove, BotOrder, Bots};
pub use code::{Code, CodeError, LookupName};
pub use coverage::{Audience, Coverage, HubFault, HubTrouble};
pub use deal::MatchId;
pub use game_id::GameId;
pub use intent::{Act, Intent, Order, Refusal};
pub use invite::{Invite, OfferedClub, Target, TargetError, Token};
pub use io::Effect;
pub use journal::{JournalError, JournalWrite, MAX_JOURNAL_SIZE};
pub use memory::Memory;
pub use net::{
    Address, LinkId, Lookup, MAX_FRAME, NetCommand, NetEvent, PeerKey, Route, Transport,
};
pub use notice::{
    ChatLine, MatchResult, Notice, Player, PlayerKind, RoomError, Seats, TableStatus, TableView,
};
pub use peer::{Hosting, Peer, Profile, Start, Stimulus};
pub use plan::{Occupant, Plan, Rotation};
pub use record::{
    MAX_CHAT, MAX_GRACE, MAX_NAME, MAX_PEOPLE, Member, Presence, Record, RoomId, Stage,
};
pub use replay::{Author, MAX_REPLAY_SIZE, Moment, Replay, ReplayError};
