//! What travels between a Forge table and its players.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::Power;
use super::reserve::{Odds, reserve_size};
use super::table::Table;
use crate::Seat;
use crate::connect4::{self, Board, Cell, Cells, Column, Format, Win};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Drop(Column),
    Destroy(Cell),
    Flip(Column),
    Block(Column),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub format: Format,
    /// Each token where it is, hanging ones included.
    pub columns: Board,
    /// `None` for a watcher.
    pub you: Option<Seat>,
    /// `None` once the match is over.
    pub turn: Option<Seat>,
    /// The power that the mover must now find a target for; `None` when they must drop.
    pub aiming: Option<Power>,
    /// The power on the viewer's own next token.
    pub next_power: Option<Power>,
    /// By seat.
    pub reserves: Vec<Reserve>,
    pub flipped: Vec<Spell>,
    pub blocked: Vec<Spell>,
    /// Where the token dropped last is now.
    pub last_drop: Option<Cell>,
    /// `None` during the match and after a draw.
    pub win: Option<Win>,
}

/// What everyone knows of a player's tokens.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reserve {
    pub tokens_left: u8,
    /// The powers on the tokens dropped so far, in order.
    pub powers_played: Vec<Power>,
}

/// A flip or a block in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spell {
    pub column: Column,
    pub caster: Seat,
}

impl View {
    /// Where a plain token would land in each column that is neither full nor blocked.
    pub fn landings(&self) -> Cells {
        Table::seen_in(self).landings()
    }

    /// What the viewer can tell of the tokens that `seat` has left.
    pub(super) fn odds(&self, seat: Seat) -> Odds {
        let (size, reserve) = (reserve_size(self.format), &self.reserves[usize::from(seat)]);
        let sees_next = self.you == Some(seat) && reserve.tokens_left > 0;
        let powers =
            reserve.powers_played.iter().copied().chain(self.next_power.filter(|_| sees_next));
        Odds::new(size, size - reserve.tokens_left + u8::from(sees_next), powers)
    }

    /// The viewer's seat, when it is their turn.
    pub(super) fn mover(&self) -> Option<Seat> {
        self.turn.filter(|_| self.turn == self.you)
    }
}

/// Tokens of one column that move together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slide {
    /// Where they were.
    pub from: Cells,
    /// How far they go up; negative for down.
    pub rows: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// A token comes to rest on `cell`, `upwards` in a flipped column.
    Dropped {
        seat: Seat,
        cell: Cell,
        power: Option<Power>,
        upwards: bool,
    },
    /// The Pass-through just dropped pushes the rest of its column along.
    PassedThrough {
        column: Column,
        slide: Slide,
    },
    /// `seat` removes a token of `owner`, and the column closes up.
    Destroyed {
        seat: Seat,
        cell: Cell,
        owner: Seat,
        slide: Slide,
    },
    Flipped {
        seat: Seat,
        column: Column,
        slide: Slide,
    },
    /// A flip is over.
    Fell {
        column: Column,
        slide: Slide,
    },
    Blocked {
        seat: Seat,
        column: Column,
    },
    Unblocked {
        column: Column,
    },
    PlaysAgain {
        seat: Seat,
    },
    /// A Destruction found no target, or a Double turn no token or no open column.
    PowerLost {
        seat: Seat,
        power: Power,
    },
    /// The seat has no token left.
    Skipped {
        seat: Seat,
    },
    /// Every column is full or blocked, so the seat keeps its token.
    Passed {
        seat: Seat,
    },
    Won(Win),
    Drawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    /// One that Classic has too.
    #[error(transparent)]
    Basic(#[from] connect4::Refusal),
    #[error("Drop a token: you have no power to aim.")]
    MustDrop,
    #[error("Choose a target for your {0}.")]
    MustAim(Power),
    #[error("Column {0} is blocked: choose another.")]
    ColumnBlocked(Column),
    #[error("Column {0} is already flipped: choose another.")]
    ColumnFlipped(Column),
    #[error("Choose a cell that holds an opponent's token.")]
    NotAnOpponent,
}
