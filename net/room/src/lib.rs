//! Rooms, as state machines with no I/O.

mod audit;
mod code;
mod deal;
mod intent;
mod invite;
mod net;
mod notice;
mod record;
mod replay;

pub use audit::Audit;
pub use code::{Code, CodeError};
pub use deal::MatchId;
pub use intent::{Act, Intent, Order, Refusal};
pub use invite::{Invite, Target, TargetError, Token};
pub use net::{Address, LinkId, MAX_FRAME, NetCommand, NetEvent, PeerKey, Route, Transport};
pub use notice::{
    ChatLine, MatchResult, Notice, Player, PlayerKind, RoomError, Seats, TableStatus, TableView,
};
pub use record::{
    GameId, MAX_CHAT, MAX_NAME, MAX_PEOPLE, Member, Occupant, Plan, Presence, Record, Rotation,
    Stage,
};
pub use replay::{MAX_REPLAY_SIZE, Moment, Replay, ReplayError};
