//! Places on a board, alone and in sets.

use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

use super::lines;

/// Counted from 1, on the left.
pub type Column = u8;

/// Room for the tallest column and a clear bit above it.
pub(super) const STRIDE: u32 = 9;
const MOST_COLUMNS: u8 = 10;
const MOST_ROWS: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell {
    pub column: Column,
    /// Counted from 1, at the bottom.
    pub row: u8,
}

/// A set of cells. It travels as a list, by column and then by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Vec<Cell>", try_from = "Vec<Cell>")]
pub struct Cells(pub(super) u128);

impl Cells {
    pub(crate) const NONE: Self = Self(0);

    /// Every cell of a board of this size.
    pub(super) const fn rectangle(columns: u8, rows: u8) -> Self {
        let floor = ((1 << (STRIDE * columns as u32)) - 1) / ((1 << STRIDE) - 1);
        Self(floor * ((1 << rows) - 1))
    }

    /// A column of the tallest board; empty if no board has it.
    #[inline]
    pub(crate) fn column(column: Column) -> Self {
        if !(1..=MOST_COLUMNS).contains(&column) {
            return Self::NONE;
        }
        Self(Self::rectangle(1, MOST_ROWS).0 << (STRIDE * u32::from(column - 1)))
    }

    /// Empty if no board has this cell.
    #[inline]
    pub(crate) fn only(Cell { column, row }: Cell) -> Self {
        if !(1..=MOST_COLUMNS).contains(&column) || !(1..=MOST_ROWS).contains(&row) {
            return Self::NONE;
        }
        Self(1 << (STRIDE * u32::from(column - 1) + u32::from(row - 1)))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.meets(Self::only(cell))
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        let mut rest = self;
        std::iter::from_fn(move || {
            let cell = rest.first()?;
            rest.0 &= rest.0 - 1;
            Some(cell)
        })
    }

    #[inline]
    pub(crate) fn first(self) -> Option<Cell> {
        let index = self.0.trailing_zeros();
        let cell = Cell { column: (index / STRIDE + 1) as u8, row: (index % STRIDE + 1) as u8 };
        (!self.is_empty()).then_some(cell)
    }

    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub(crate) fn raised(self, rows: u32) -> Self {
        Self(self.0 << rows)
    }

    #[inline]
    pub(crate) fn lowered(self, rows: u32) -> Self {
        Self(self.0 >> rows)
    }

    /// The same set, with those that are in `moving` higher by `rows`, or lower if it is negative.
    #[inline]
    pub(crate) fn with_shifted(self, moving: Self, rows: i8) -> Self {
        (self - moving) | Self((self & moving).0.rotate_left(i32::from(rows).cast_unsigned()))
    }

    #[inline]
    pub(crate) fn has_line(self) -> bool {
        lines::all_starts(self.0, STRIDE) != 0
    }

    /// Those of these cells that are part of a line.
    pub(super) fn in_lines(self) -> Self {
        Self(lines::members(self.0, STRIDE))
    }

    /// Those of `free` where one more token would make a line.
    #[inline]
    pub(crate) fn completions(self, free: Self) -> Self {
        Self(lines::completions(self.0, STRIDE)) & free
    }
}

impl BitAnd for Cells {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl From<Cells> for Vec<Cell> {
    fn from(cells: Cells) -> Self {
        cells.iter().collect()
    }
}

impl TryFrom<Vec<Cell>> for Cells {
    type Error = &'static str;

    fn try_from(cells: Vec<Cell>) -> Result<Self, Self::Error> {
        cells.into_iter().map(Self::only).try_fold(Self::NONE, |all, one| {
            if one.is_empty() { Err("no board has this cell") } else { Ok(all | one) }
        })
    }
}
