//! The table that the next match will be played at.

use plafee_engines::{Level, Seat, Seed, Settings, Setup, SetupError};
use serde::{Deserialize, Serialize};

use crate::{GameId, PeerKey};

/// The table that the next match will be played at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub game: GameId,
    pub settings: Settings,
    pub seats: Vec<Occupant>,
    pub rotation: Rotation,
    /// Seconds for each decision, after which a bot makes it.
    pub turn_timer: Option<u16>,
    /// Matches of this game just played here: the start moves on with it.
    pub rematch: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occupant {
    Empty,
    Person(PeerKey),
    Bot(Level),
}

/// Who gives their seat to the queue after a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rotation {
    /// Nobody.
    #[default]
    Keep,
    /// Those who have played longest.
    Rotate,
    /// Those who did not win.
    WinnerStays,
}

impl Plan {
    /// The game's usual table, with every seat empty.
    pub fn new(game: GameId) -> Self {
        Self {
            game,
            settings: Settings::defaults(game.info()),
            seats: vec![Occupant::Empty; game.info().default_seats.into()],
            rotation: Rotation::Keep,
            turn_timer: None,
            rematch: 0,
        }
    }

    pub(crate) fn setup(&self) -> Result<Setup, SetupError> {
        let seats = self.seats.len().try_into().unwrap_or(u8::MAX);
        Ok(Setup::new(self.game.info(), seats, &self.settings)?.with_rematch(self.rematch))
    }

    /// Whether the game can start with these seats and options.
    pub fn check(&self) -> Result<(), SetupError> {
        self.game.start(&self.setup()?, Seed::default()).map(drop)
    }

    /// Whether people must confirm that they are 18 or over to sit at or watch this table.
    pub fn adults_only(&self) -> bool {
        self.setup()
            .and_then(|setup| self.game.start(&setup, Seed::default()))
            .is_ok_and(|game| game.adults_only())
    }

    pub fn seat_of(&self, key: PeerKey) -> Option<Seat> {
        self.seats.iter().position(|seat| *seat == Occupant::Person(key)).map(|seat| seat as Seat)
    }
}
