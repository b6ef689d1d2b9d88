//! The contract that every game keeps.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Debug;
use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Bot, Events, Names, OptionSpec, Seed, Setup, SetupError};

/// A place at the table, counted from 0.
pub type Seat = u8;

/// Milliseconds. To an engine, they count from the start of the match.
pub type Millis = u64;

/// Whom a view or an event is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Viewer {
    Seat(Seat),
    Watcher,
}

impl Viewer {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Seat(seat) => Some(seat),
            Self::Watcher => None,
        }
    }
}

impl From<Option<Seat>> for Viewer {
    fn from(seat: Option<Seat>) -> Self {
        seat.map_or(Self::Watcher, Self::Seat)
    }
}

/// Names one decision that a seat owes. A seat never gets the same prompt twice in a match, so a
/// double tap or a late action cannot answer the next one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prompt(pub u32);

/// Something that happens to a match: one entry of its log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input<A> {
    Seat(Seat, A),
    Room(RoomAction),
}

/// What the room itself does to a match. A game refuses those that it has no use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoomAction {
    /// The wait until [`Game::deadline`] is over. It comes early when the owner skips it.
    Time,
    /// The owner ends a match that has no end of its own, or that may stop sooner.
    Stop,
    /// A person takes the next new seat, or returns to their own. Only without bots.
    Join(Seat),
    /// A seat's person has gone. Only without bots.
    Leave(Seat),
    /// A seat's turn timer ran out. Only without bots: elsewhere a bot makes the move.
    TimeOut(Seat),
    /// Where the person with the owner's rights sits, if anywhere. Only without bots.
    Owner(Option<Seat>),
}

/// How a match ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// In seat order; empty for a draw.
    pub winners: Vec<Seat>,
    pub seats: Vec<SeatOutcome>,
    /// False for practice and other matches that count for nothing.
    pub counts: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatOutcome {
    /// The final score, in games that keep one.
    pub score: Option<u32>,
    /// What trophies count, by name.
    pub counters: BTreeMap<String, u32>,
}

/// What a lobby must know of a game before any match exists.
#[derive(Debug)]
pub struct GameInfo {
    pub id: &'static str,
    pub name: &'static str,
    /// Raised by any change that makes an old log replay differently.
    pub rules_version: u16,
    pub seats: RangeInclusive<u8>,
    pub default_seats: u8,
    pub options: &'static [OptionSpec],
    /// Without bots, people join and leave in mid-match, and [`Game::Bot`] serves only autoplay.
    pub has_bots: bool,
    /// The log holds people's private words: it is never stored, revealed or audited.
    pub confidential: bool,
}

/// A value that travels as postcard and as JSON. Postcard cannot read back serde's `tag`,
/// `untagged`, `flatten` or `skip_serializing_if`.
pub trait Message:
    Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + 'static
{
}

impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + 'static> Message for T {}

/// A match in progress: a pure function of its setup, its seed and its inputs.
///
/// The state is deliberately not serialisable. Only a [`Game::View`] can be sent.
pub trait Game: Clone + Send + 'static {
    const INFO: GameInfo;

    type Action: Message;
    type View: Message;
    type Event: Message;
    type Refusal: Message + Error;
    type Bot: Bot<Self>;

    fn new(setup: &Setup, seed: Seed) -> Result<Self, SetupError>;

    /// Applies one input made at `now`. A refusal changes nothing and tells no event.
    fn apply(
        &mut self,
        input: Input<Self::Action>,
        now: Millis,
        events: &mut Events<Self::Event>,
    ) -> Result<(), Self::Refusal>;

    fn view(&self, viewer: Viewer) -> Self::View;

    /// Every action that `apply` would accept from this viewer, with any text left empty.
    fn legal(view: &Self::View) -> Vec<Self::Action>;

    /// The decision that the match is waiting for from `seat`. Several seats may owe one at once.
    fn prompt(&self, seat: Seat) -> Option<Prompt>;

    /// `None` until the match is over.
    fn outcome(&self) -> Option<Outcome>;

    /// Whether a view from an untrusted host is safe to give to `legal`, a bot and a screen.
    fn view_is_sound(view: &Self::View) -> bool;

    /// The table in English, for the terminal.
    fn view_text(view: &Self::View, names: Names) -> String;

    fn event_text(event: &Self::Event, names: Names) -> String;

    fn action_text(action: &Self::Action, names: Names) -> String;

    /// What to type in the terminal for this action, where its place in the list would mislead.
    fn shortcut(_action: &Self::Action) -> Option<String> {
        None
    }

    /// False for calls that may be made out of turn.
    fn answers_prompt(_action: &Self::Action) -> bool {
        true
    }

    /// The words that an action carries, in a field named `text`.
    fn text_mut(_action: &mut Self::Action) -> Option<&mut String> {
        None
    }

    /// When the match next wants [`RoomAction::Time`], such as the end of a pause between rounds.
    fn deadline(&self) -> Option<Millis> {
        None
    }

    /// True when only [`RoomAction::Stop`] ends the match.
    fn is_endless(&self) -> bool {
        false
    }

    /// True when nobody may see this match before confirming that they are 18 or over.
    fn adults_only(&self) -> bool {
        false
    }

    /// Actions to repeat, for the same people, at the start of a rematch.
    fn carry_over(&self) -> Vec<(Seat, Self::Action)> {
        Vec::new()
    }
}
