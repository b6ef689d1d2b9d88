//! What travels between a Classic table and its players.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::grid::Grid;
use super::{Board, Cell, Cells, Column, Format, Win};
use crate::{Input, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Drop(Column),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub format: Format,
    pub columns: Board,
    /// `None` for a watcher.
    pub you: Option<Seat>,
    /// `None` once the match is over.
    pub turn: Option<Seat>,
    pub last_drop: Option<Cell>,
    /// `None` during the match and after a draw.
    pub win: Option<Win>,
}

impl View {
    /// Where a token would land in each column that has room.
    #[inline]
    pub fn landings(&self) -> Cells {
        Grid::of(&self.columns).landings()
    }

    /// What [`Game::legal`](crate::Game::legal) lists, without a copy on the heap.
    #[inline]
    pub fn drops(&self) -> &'static [Action] {
        self.mover().map_or(&[], |_| Grid::of(&self.columns).drops())
    }

    /// The viewer's seat, when it is their turn.
    #[inline]
    pub(super) fn mover(&self) -> Option<Seat> {
        self.turn.filter(|_| self.turn == self.you)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Dropped { seat: Seat, cell: Cell },
    Won(Win),
    Drawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error("The match is over.")]
    Over,
    #[error("Wait for your turn.")]
    NotYourTurn,
    #[error("Choose a column from 1 to {last}.")]
    NoSuchColumn { last: Column },
    #[error("Column {0} is full: choose another.")]
    ColumnFull(Column),
    #[error("This game moves on only when a player moves.")]
    NotAMove,
}

impl Refusal {
    /// The acting seat and its action, if it is that seat's turn.
    #[inline]
    pub(crate) fn unless_in_turn<A>(
        input: Input<A>,
        turn: Option<Seat>,
    ) -> Result<(Seat, A), Self> {
        match (input, turn) {
            (_, None) => Err(Self::Over),
            (Input::Room(_), _) => Err(Self::NotAMove),
            (Input::Seat(seat, action), Some(turn)) if seat == turn => Ok((seat, action)),
            _ => Err(Self::NotYourTurn),
        }
    }

    /// The cells of a column, if the board has it.
    #[inline]
    pub(crate) fn unless_on_board(column: Column, board: &Board) -> Result<Cells, Self> {
        let cells = Cells::column(column) & board.area();
        if cells.is_empty() { Err(Self::NoSuchColumn { last: board.width() }) } else { Ok(cells) }
    }
}
