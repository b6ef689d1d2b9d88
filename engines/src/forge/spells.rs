//! The flips or the blocks in force.

use super::Spell;
use crate::Seat;
use crate::connect4::{Board, Cells, Column};

/// For each seat, the cells of the columns under its spell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Spells([Cells; 4]);

impl Spells {
    pub(super) fn of(list: &[Spell], board: &Board) -> Self {
        let mut spells = Self::default();
        for spell in list {
            spells.cast(spell.caster, Cells::column(spell.column) & board.area());
        }
        spells
    }

    pub(super) fn list(&self) -> Vec<Spell> {
        let cast_by = |(cells, caster): (Cells, Seat)| {
            columns_of(cells).map(move |column| Spell { column, caster })
        };
        self.0.into_iter().zip(0..).flat_map(cast_by).collect()
    }

    pub(super) fn all(&self) -> Cells {
        let [a, b, c, d] = self.0;
        a | b | c | d
    }

    pub(super) fn cast(&mut self, caster: Seat, column: Cells) {
        if let Some(cells) = self.0.get_mut(usize::from(caster)) {
            *cells = *cells | column;
        }
    }

    /// Ends a seat's spells but for one just cast, and returns the cells that they held.
    pub(super) fn lift(&mut self, caster: Seat, just_cast: Cells) -> Cells {
        std::mem::replace(&mut self.0[usize::from(caster)], just_cast) - just_cast
    }
}

/// The columns that a set of whole columns covers.
pub(super) fn columns_of(cells: Cells) -> impl Iterator<Item = Column> {
    (cells - cells.raised(1)).iter().map(|cell| cell.column)
}
