//! Classic's board in three machine words, so that a whole match can be played in registers.
//!
//! A word is the first 64 bits of a [`Cells`], which hold seven columns. No token hangs here, so
//! one addition finds where the next ones land.

use super::cell::STRIDE;
use super::{Action, Board, Cell, Cells, Column, Format, lines};
use crate::Seat;

pub(super) const WIDTH: Column = 7;
const HEIGHT: u8 = 6;
const FLOOR: u64 = word(Cells::rectangle(WIDTH, 1));
const AREA: u64 = word(Cells::rectangle(WIDTH, HEIGHT));
const TOP_ROW: u64 = FLOOR << (HEIGHT - 1);

/// For each set of full columns, the drops in the others and how many they are.
static DROPS: [([Action; WIDTH as usize], u8); 1 << WIDTH] = {
    let mut lists = [([Action::Drop(0); WIDTH as usize], 0); 1 << WIDTH];
    let mut full = 0;
    while full < lists.len() {
        let ((drops, count), mut column) = (&mut lists[full], 0);
        while column < WIDTH {
            if full >> column & 1 == 0 {
                drops[*count as usize] = Action::Drop(column + 1);
                *count += 1;
            }
            column += 1;
        }
        full += 1;
    }
    lists
};

#[inline]
const fn word(cells: Cells) -> u64 {
    cells.0 as u64
}

#[inline]
fn cells(word: u64) -> Cells {
    Cells(word.into())
}

/// All ones if `seat` has this bit.
#[inline]
fn spread(seat: Seat, bit: u8) -> u64 {
    u64::from(seat >> bit & 1).wrapping_neg()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Grid {
    taken: u64,
    /// The tokens whose seat has bit 0 set, and those whose seat has bit 1.
    seat_bits: [u64; 2],
}

impl Grid {
    #[inline]
    pub(super) fn of(board: &Board) -> Self {
        let [_, one, two, three] = [0, 1, 2, 3].map(|seat| word(board.tokens_of(seat)));
        Self { taken: word(board.taken()), seat_bits: [one | three, two | three] }
    }

    #[inline]
    pub(super) fn board(self) -> Board {
        let of = |seat| cells(self.side_tokens(Format::Four, seat));
        Board::with_tokens(WIDTH, [of(0), of(1), of(2), of(3)])
    }

    /// Partners differ only in bit 1.
    #[inline]
    fn side_tokens(self, format: Format, seat: Seat) -> u64 {
        let differs = |bit: u8| self.seat_bits[usize::from(bit)] ^ spread(seat, bit);
        self.taken & !(differs(0) | if format == Format::Teams { 0 } else { differs(1) })
    }

    #[inline]
    pub(super) fn is_full(self) -> bool {
        self.taken == AREA
    }

    /// Where a token would land in each column that has room.
    #[inline]
    pub(super) fn landings(self) -> Cells {
        cells(self.taken.wrapping_add(FLOOR) & AREA)
    }

    /// A drop in each column that has room, from the left.
    #[inline]
    pub(super) fn drops(self) -> &'static [Action] {
        let tops = self.taken & TOP_ROW;
        if tops == 0 {
            return &DROPS[0].0;
        }
        // Bits that are nine apart come together in the product's top byte.
        let full = (tops >> (HEIGHT - 1)).wrapping_mul(0x0101_0101_0101_0101) >> 56;
        let (drops, count) = &DROPS[full as usize % DROPS.len()];
        &drops[..usize::from(*count)]
    }

    /// Drops a token in one of the board's columns. `None` if that is full.
    #[inline]
    pub(super) fn drop(&mut self, seat: Seat, column: Column) -> Option<Cell> {
        let floor = STRIDE * u32::from(column - 1);
        let landing = self.taken.wrapping_add(1 << floor) & !self.taken & AREA;
        if landing == 0 {
            return None;
        }
        self.taken |= landing;
        self.seat_bits[0] |= landing & spread(seat, 0);
        self.seat_bits[1] |= landing & spread(seat, 1);
        Some(Cell { column, row: (landing.trailing_zeros() - floor + 1) as u8 })
    }

    /// Every token of the side of `seat` that is part of a line, if it has one.
    #[inline]
    pub(super) fn lines_of(self, format: Format, seat: Seat) -> Option<Cells> {
        let tokens = self.side_tokens(format, seat);
        (lines::all_starts(tokens, STRIDE) != 0).then(|| cells(lines::members(tokens, STRIDE)))
    }
}
