//! The upright grid, and whose token is in each cell.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Cell, Cells, Column};
use crate::Seat;

const NARROWEST: u8 = 7;
/// The rows of the boards that are 7, 8, 9 and 10 columns wide.
const ROWS: [u8; 4] = [6, 7, 7, 8];
const AREAS: [Cells; 4] = [area(0), area(1), area(2), area(3)];
/// On the wire a column is one number with this many bits a cell: 0 if empty, else the seat plus 1.
const WIRE_BITS: usize = 3;

const fn area(size: usize) -> Cells {
    Cells::rectangle(NARROWEST + size as u8, ROWS[size])
}

/// In JSON, each column's seats from the bottom up, with `null` for the gap under hanging tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    by_seat: [Cells; 4],
    width: u8,
}

impl Board {
    pub(crate) const fn empty(width: u8) -> Self {
        Self::with_tokens(width, [Cells::NONE; 4])
    }

    #[inline]
    pub(super) const fn with_tokens(width: u8, by_seat: [Cells; 4]) -> Self {
        Self { by_seat, width }
    }

    #[inline]
    pub fn width(&self) -> u8 {
        self.width
    }

    pub fn height(&self) -> u8 {
        ROWS[usize::from(self.width - NARROWEST)]
    }

    /// Whose token is there, if any.
    pub fn at(&self, cell: Cell) -> Option<Seat> {
        (0..4).find(|&seat| self.tokens_of(seat).contains(cell))
    }

    /// Every token, with its seat.
    pub fn tokens(&self) -> impl Iterator<Item = (Cell, Seat)> + '_ {
        (0..4).flat_map(|seat| self.tokens_of(seat).iter().map(move |cell| (cell, seat)))
    }

    #[inline]
    pub(crate) fn tokens_of(&self, seat: Seat) -> Cells {
        self.by_seat[usize::from(seat)]
    }

    #[inline]
    pub(crate) fn area(&self) -> Cells {
        AREAS[usize::from(self.width - NARROWEST)]
    }

    #[inline]
    pub(crate) fn taken(&self) -> Cells {
        let [a, b, c, d] = self.by_seat;
        a | b | c | d
    }

    #[inline]
    pub(crate) fn free(&self) -> Cells {
        self.area() - self.taken()
    }

    /// Where a token would come to rest in each column with room, those in `flipped` falling upwards.
    #[inline]
    pub(crate) fn landings(&self, flipped: Cells) -> Cells {
        let free = self.free();
        (free - free.raised(1) - flipped) | ((free - free.lowered(1)) & flipped)
    }

    #[inline]
    pub(crate) fn put(&mut self, seat: Seat, cell: Cells) {
        self.by_seat[usize::from(seat)] = self.tokens_of(seat) | cell;
    }

    /// Takes the tokens on `cells` off the board.
    #[inline]
    pub(crate) fn clear(&mut self, cells: Cells) {
        self.by_seat = self.by_seat.map(|tokens| tokens - cells);
    }

    /// Moves the tokens on `cells` up by `rows`, or down if it is negative.
    #[inline]
    pub(crate) fn shift(&mut self, cells: Cells, rows: i8) {
        self.by_seat = self.by_seat.map(|tokens| tokens.with_shifted(cells, rows));
    }

    /// Whether only the first `seats` have tokens, all stacked on the floor, or in `flipped` on the ceiling.
    pub(crate) fn is_sound(&self, seats: u8, flipped: Cells) -> bool {
        let (taken, free) = (self.taken(), self.free());
        (seats..4).all(|seat| self.tokens_of(seat).is_empty())
            && !(taken - flipped).meets(free.raised(1))
            && !(taken & flipped).meets(free.lowered(1))
    }

    /// A column from the floor to its highest token.
    fn stack(&self, column: Column) -> Vec<Option<Seat>> {
        let top = (self.taken() & Cells::column(column)).iter().last().map_or(0, |cell| cell.row);
        (1..=top).map(|row| self.at(Cell { column, row })).collect()
    }

    pub(crate) fn from_stacks(stacks: &[Vec<Option<Seat>>]) -> Option<Self> {
        let rows = *ROWS.get(stacks.len().checked_sub(NARROWEST.into())?)?;
        let mut board = Self::empty(stacks.len() as u8);
        for (stack, column) in stacks.iter().zip(1..) {
            if stack.len() > rows.into() || stack.iter().flatten().any(|&seat| seat >= 4) {
                return None;
            }
            for (seat, row) in stack.iter().zip(1..).filter_map(|(seat, row)| Some(((*seat)?, row)))
            {
                board.put(seat, Cells::only(Cell { column, row }));
            }
        }
        Some(board)
    }
}

fn pack(stack: Vec<Option<Seat>>) -> u32 {
    let code = |cell: Option<Seat>| cell.map_or(0, |seat| u32::from(seat) + 1);
    stack.into_iter().rev().fold(0, |packed, cell| (packed << WIRE_BITS) | code(cell))
}

fn unpack(packed: u32) -> Vec<Option<Seat>> {
    std::iter::successors(Some(packed), |rest| Some(rest >> WIRE_BITS))
        .take_while(|&rest| rest != 0)
        .map(|rest| ((rest % (1 << WIRE_BITS)) as u8).checked_sub(1))
        .collect()
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stacks = (1..self.width + 1).map(|column| self.stack(column));
        if serializer.is_human_readable() {
            serializer.collect_seq(stacks)
        } else {
            serializer.collect_seq(stacks.map(pack))
        }
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stacks: Vec<_> = if deserializer.is_human_readable() {
            Vec::deserialize(deserializer)?
        } else {
            Vec::deserialize(deserializer)?.into_iter().map(unpack).collect()
        };
        Self::from_stacks(&stacks).ok_or_else(|| D::Error::custom("no board has these columns"))
    }
}
