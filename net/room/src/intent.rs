//! What a person can ask for, and why they may be refused.

use plafee_engines::{Bytes, Prompt, Seat, SetupError, tidy};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{GameId, MAX_CHAT, Occupant, PeerKey, Rotation};

/// In bytes, as postcard: room for the longest chat line or answer, in any script.
pub(crate) const MAX_INTENT: usize = 2_560;

/// What a screen or a terminal sends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Intent {
    Act(Act),
    Chat(String),
    Rename(String),
    /// Takes a free seat, or joins the queue for one.
    Play,
    /// Gives up the seat from the next match on, or leaves the queue.
    SitOut,
    /// Confirms being 18 or over.
    ConfirmAdult,
    /// While a match waits for its absent host: drops it unrecorded, and keeps the room.
    Abandon,
    Leave,
    Owner(Order),
}

/// A game's action, tied to the view that it was chosen from. See [`crate::TableView::act`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Act {
    /// Enough of its match's id to tell it from the next.
    pub(crate) match_tag: [u8; 2],
    pub(crate) prompt: Option<Prompt>,
    pub(crate) action: Bytes,
}

/// What only the owner may ask for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    ChooseGame(GameId),
    /// An option that needs another number of seats brings them with it.
    SetOption {
        key: String,
        value: String,
    },
    SetSeats(u8),
    /// A person who already sits swaps places with the seat's occupant. One who is unseated sits out.
    Seat {
        seat: Seat,
        occupant: Occupant,
    },
    SetRotation(Rotation),
    /// In seconds.
    SetTurnTimer(Option<u16>),
    /// Starts a match, or a rematch.
    Start,
    /// Ends the pause between two rounds.
    Skip,
    /// Ends the match: with its scores where the game allows that, otherwise unrecorded.
    Stop,
    Pause(bool),
    /// That key stays out, and the code and the link are renewed.
    Kick(PeerKey),
    Lock(bool),
    NewCode,
    PassOwnership(PeerKey),
}

#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum Refusal {
    /// The game's own refusal, as postcard.
    #[error("{}", game.refusal_text(reason).map_or_else(|fault| fault.to_string(), |text| tidy(&text)))]
    Game { game: GameId, reason: Bytes },
    #[error("that is no action of this game")]
    Malformed,
    #[error("the table has moved on since that was chosen")]
    Stale,
    #[error("no match is being played")]
    NoMatch,
    #[error("the match is paused")]
    Paused,
    #[error("a watcher cannot act")]
    NotSeated,
    #[error("only the room's owner can do that")]
    NotOwner,
    #[error("that has to wait until the match is over")]
    MatchInProgress,
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("every seat needs a person or a bot first")]
    EmptySeats,
    #[error("there is no such seat")]
    NoSuchSeat,
    #[error("that person is not in the room")]
    NoSuchPerson,
    #[error("this game has no bots")]
    NoBots,
    #[error("there is no pause to skip")]
    NothingToSkip,
    #[error("neither the host nor the owner can be kicked")]
    CannotKick,
    #[error(
        "this table is for adults: its host and everyone at it must first confirm that they are 18 or over"
    )]
    AdultsOnly,
    #[error("a turn timer lasts 1 to 600 seconds")]
    BadTimer,
    #[error("there is nothing to send")]
    Blank,
    #[error("that is too long: a message holds at most {MAX_CHAT} characters")]
    TooLong,
    #[error("a match can be abandoned only while it waits for its host")]
    HostIsHere,
    #[error("that was too much at once: wait a moment")]
    TooFast,
}
