//! Who plays with whom, and who has won.

use serde::{Deserialize, Serialize};

use super::{Board, Cells};
use crate::{OptionSpec, Outcome, Seat, SeatOutcome, Setup, SetupError};

const TEAMS: &str = "teams";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Duel,
    /// Three players, each alone.
    Three,
    /// Four players, each alone.
    Four,
    /// Seats 0 and 2 against seats 1 and 3.
    Teams,
}

/// A side's four in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    pub seat: Seat,
    pub partner: Option<Seat>,
    /// Every token of the side that is part of a line.
    pub cells: Cells,
}

impl Win {
    /// In seat order.
    pub fn winners(&self) -> Vec<Seat> {
        let mut winners: Vec<Seat> = self.partner.into_iter().chain([self.seat]).collect();
        winners.sort_unstable();
        winners
    }
}

impl Format {
    pub(crate) const OPTIONS: &[OptionSpec] = &[OptionSpec::switch(TEAMS)];

    pub(crate) fn of(setup: &Setup) -> Result<Self, SetupError> {
        match (setup.seats(), setup.settings().is_on(TEAMS)) {
            (2, false) => Ok(Self::Duel),
            (3, false) => Ok(Self::Three),
            (4, false) => Ok(Self::Four),
            (4, true) => Ok(Self::Teams),
            (asked, true) => {
                Err(SetupError::NeedsSeats { key: TEAMS.to_owned(), needed: 4, asked })
            }
            (asked, false) => Err(SetupError::Seats { asked, min: 2, max: 4 }),
        }
    }

    #[inline]
    pub fn seats(self) -> u8 {
        match self {
            Self::Duel => 2,
            Self::Three => 3,
            Self::Four | Self::Teams => 4,
        }
    }

    #[inline]
    pub fn partner(self, seat: Seat) -> Option<Seat> {
        (self == Self::Teams).then_some(seat ^ 2)
    }

    #[inline]
    pub(crate) fn after(self, seat: Seat) -> Seat {
        if seat + 1 == self.seats() { 0 } else { seat + 1 }
    }

    #[inline]
    pub(crate) fn are_allies(self, seat: Seat, other: Seat) -> bool {
        seat == other || self.partner(seat) == Some(other)
    }

    #[inline]
    pub(crate) fn sides(self) -> u8 {
        if self == Self::Teams { 2 } else { self.seats() }
    }

    /// One seat of each other side, in the order that they play after `seat`.
    #[inline]
    pub(crate) fn rivals(self, seat: Seat) -> impl Iterator<Item = Seat> {
        std::iter::successors(Some(self.after(seat)), move |&seat| Some(self.after(seat)))
            .take(usize::from(self.sides()) - 1)
    }

    /// The tokens of `seat` and its partner.
    #[inline]
    pub(crate) fn side_tokens(self, board: &Board, seat: Seat) -> Cells {
        board.tokens_of(seat) | board.tokens_of(self.partner(seat).unwrap_or(seat))
    }

    /// Who wins on this board: the mover's side if it has a line, else the first after it that has.
    #[inline]
    pub(crate) fn winner(self, board: &Board, mover: Seat) -> Option<Seat> {
        let has_line = |&seat: &Seat| self.side_tokens(board, seat).has_line();
        Some(mover).filter(has_line).or_else(|| self.rivals(mover).find(has_line))
    }

    pub(crate) fn win(self, board: &Board, seat: Seat) -> Win {
        Win { seat, partner: self.partner(seat), cells: self.side_tokens(board, seat).in_lines() }
    }

    pub(crate) fn outcome(self, win: Option<Win>) -> Outcome {
        Outcome {
            winners: win.map(|win| win.winners()).unwrap_or_default(),
            seats: vec![SeatOutcome::default(); self.seats().into()],
            counts: true,
        }
    }

    /// Whether the seats that a view names exist, and its win is the one on its board.
    pub(crate) fn agrees_with(
        self,
        board: &Board,
        named: [Option<Seat>; 2],
        win: Option<Win>,
    ) -> bool {
        named.into_iter().flatten().all(|seat| seat < self.seats())
            && win.is_some() == self.winner(board, 0).is_some()
            && win.is_none_or(|win| {
                win.seat < self.seats() && !win.cells.is_empty() && win == self.win(board, win.seat)
            })
    }
}
