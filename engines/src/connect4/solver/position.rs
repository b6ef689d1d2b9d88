//! A duel in two machine words.

use std::str::FromStr;
use std::sync::LazyLock;

use thiserror::Error;

use crate::connect4::{Cell, Cells, Column, lines};

const STRIDE: u32 = 7;
pub(super) const CELLS: i32 = 42;
pub(super) const FLOOR: u64 = 0x408_1020_4081;
pub(super) const AREA: u64 = FLOOR * 0b11_1111;
/// Rows 1, 3 and 5.
pub(super) const ODD_ROWS: u64 = FLOOR * 0b01_0101;
pub(super) const EVEN_ROWS: u64 = AREA ^ ODD_ROWS;
/// The cells of each column, and an empty eighth to fill a vector.
pub(super) const CENTRE_FIRST: [u64; 8] = [
    column_cells(4),
    column_cells(3),
    column_cells(5),
    column_cells(2),
    column_cells(6),
    column_cells(1),
    column_cells(7),
    0,
];
/// Later than this, a symmetric position is too rare to look for.
const SYMMETRY_FADES: i32 = 10;

const fn column_cells(column: Column) -> u64 {
    0b11_1111 << (STRIDE * (column as u32 - 1))
}

/// The column of the first of `cells`.
pub(in crate::connect4) fn column_of(cells: u64) -> Column {
    (cells.trailing_zeros() / STRIDE + 1) as Column
}

/// The whole column of the first of `cells`.
pub(super) fn column_around(cells: u64) -> u64 {
    column_cells(column_of(cells))
}

#[inline(always)]
pub(super) fn has_line(tokens: u64) -> bool {
    lines::all_starts(tokens, STRIDE) != 0
}

/// The score of winning with the match's `nth` token.
pub(super) fn win_with(nth: i32) -> i32 {
    (CELLS + 2 - nth) >> 1
}

/// A duel that nobody has won yet. It is read from the columns played, such as `"4455"`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// The tokens of the side to move.
    pub(super) own: u64,
    pub(super) taken: u64,
    /// The free cells where the other side would complete a line.
    pub(in crate::connect4) dangers: u64,
    pub(in crate::connect4) played: i32,
}

/// Why a line of columns is not a position. Moves are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum LineError {
    #[error("move {nth} is {found:?}, not a column from 1 to 7")]
    BadCharacter { nth: usize, found: char },
    #[error("move {nth} drops in column {column}, which is full")]
    ColumnFull { nth: usize, column: Column },
    #[error("the game is already won at move {nth}")]
    AlreadyWon { nth: usize },
}

impl FromStr for Position {
    type Err = LineError;

    /// Outer spaces make no difference, and an empty line is the empty board.
    fn from_str(line: &str) -> Result<Self, LineError> {
        line.trim().chars().zip(1..).try_fold(Self::default(), |position, (found, nth)| {
            let column = match found {
                '1'..='7' => found as u8 - b'0',
                _ => return Err(LineError::BadCharacter { nth, found }),
            };
            match position.landings() & column_cells(column) {
                0 => Err(LineError::ColumnFull { nth, column }),
                cell if has_line(position.own | cell) => Err(LineError::AlreadyWon { nth }),
                cell => Ok(position.after(cell)),
            }
        })
    }
}

#[inline(always)]
fn completions(tokens: u64, taken: u64) -> u64 {
    // Nothing hangs here, so a column's line can only be completed at its top.
    let stacked = (tokens << 1) & (tokens << 2) & (tokens << 3);
    let [_, across, falling, rising] = lines::directions(STRIDE);
    let along = |step| lines::completions_along(tokens, step);
    (stacked | along(across) | along(falling) | along(rising)) & (AREA ^ taken)
}

impl Position {
    pub(in crate::connect4) fn new(own: Cells, other: Cells) -> Self {
        let bit = |cell: Cell| (column_cells(cell.column) & FLOOR) << (cell.row - 1);
        let [own, other] = [own, other].map(|tokens| tokens.iter().map(bit).sum::<u64>());
        let taken = own | other;
        Self { own, taken, dangers: completions(other, taken), played: taken.count_ones() as i32 }
    }

    pub(in crate::connect4) fn is_full(&self) -> bool {
        self.played == CELLS
    }

    #[inline(always)]
    pub(in crate::connect4) fn landings(&self) -> u64 {
        (self.taken + FLOOR) & AREA
    }

    /// The free cells where the side to move would complete a line.
    #[inline(always)]
    pub(in crate::connect4) fn threats(&self) -> u64 {
        completions(self.own, self.taken)
    }

    /// The drops after which the other side cannot win at once.
    #[inline(always)]
    pub(in crate::connect4) fn safe_drops(&self) -> u64 {
        let landings = self.landings();
        let forced = landings & self.dangers;
        let drops = if forced == 0 { landings } else { forced };
        if forced & forced.wrapping_sub(1) == 0 { drops & !(self.dangers >> 1) } else { 0 }
    }

    /// [`Self::safe_drops`] one by one, centre first.
    pub(in crate::connect4) fn each_safe_drop(&self) -> impl Iterator<Item = u64> + use<> {
        let drops = self.safe_drops();
        CENTRE_FIRST.iter().map(move |column| column & drops).filter(|&cell| cell != 0)
    }

    #[inline(always)]
    pub(in crate::connect4) fn after(&self, cell: u64) -> Self {
        self.after_with(cell, completions(self.own | cell, self.taken | cell))
    }

    /// [`Self::after`], for a caller that has the new dangers already.
    #[inline(always)]
    pub(super) fn after_with(&self, cell: u64, dangers: u64) -> Self {
        Self {
            own: self.own ^ self.taken,
            taken: self.taken | cell,
            dangers,
            played: self.played + 1,
        }
    }

    /// The rows that fall to the side to move when a board fills up: odd ones for whoever started.
    #[inline(always)]
    pub(in crate::connect4) fn own_rows(&self) -> u64 {
        if self.played % 2 == 0 { ODD_ROWS } else { EVEN_ROWS }
    }

    #[inline(always)]
    pub(super) fn has_room_for_a_line(&self) -> bool {
        has_line(self.own | (AREA ^ self.taken))
    }

    /// `drops`, less those on the right if the position is its own mirror image.
    #[inline(always)]
    pub(super) fn without_mirror_images(&self, drops: u64) -> u64 {
        let column = |index: u32| (self.key() >> (STRIDE * index)) % (1 << STRIDE);
        let is_symmetric =
            self.played < SYMMETRY_FADES && (0..3).all(|left| column(left) == column(6 - left));
        if is_symmetric { drops % (1 << (4 * STRIDE)) } else { drops }
    }

    /// 49 bits that no other position shares, and never 0.
    #[inline(always)]
    pub(super) fn key(&self) -> u64 {
        self.own + self.taken + FLOOR
    }
}

/// How many of the board's lines pass through `cell`.
pub(in crate::connect4) fn lines_through(cell: u64) -> i32 {
    static COUNTS: LazyLock<[u8; 65]> = LazyLock::new(|| {
        std::array::from_fn(|bit| {
            let starts_below = |step, back| lines::starts(u128::from(AREA), step) << (step * back);
            let all = lines::directions(STRIDE)
                .into_iter()
                .flat_map(|step| (0..4).map(move |back| starts_below(step, back)));
            all.filter(|cells| (cells >> bit) & 1 == 1).count() as u8
        })
    });
    COUNTS[cell.trailing_zeros() as usize].into()
}
