//! Classic as the Hard bot imagines it among three or four sides.

use super::grid::Grid;
use super::tree::Imagined;
use super::{Cell, Classic, Format, View, judge};
use crate::{Rng, Seat};

impl Classic {
    pub(super) fn seen_in(view: &View) -> Self {
        let &View { format, columns, turn, last_drop, win, .. } = view;
        Self { format, grid: Grid::of(&columns), turn, last_drop, win }
    }
}

impl Imagined for Classic {
    type Move = Cell;

    fn format(&self) -> Format {
        self.format
    }

    fn turn(&self) -> Option<Seat> {
        self.turn
    }

    fn winner(&self) -> Option<Seat> {
        self.win.map(|win| win.seat)
    }

    fn candidates(&self) -> Vec<Cell> {
        let Some(seat) = self.turn else { return Vec::new() };
        let (board, landings) = (self.grid.board(), self.grid.landings());
        let wins_of = |seat| self.format.side_tokens(&board, seat).completions(landings);
        let urgent =
            [seat, self.format.after(seat)].map(wins_of).into_iter().find(|wins| !wins.is_empty());
        urgent.unwrap_or(landings).into()
    }

    fn reflex(&self, rng: &mut Rng) -> Option<Cell> {
        judge::reflex(&self.grid.board(), self.format, self.turn?, self.grid.landings(), rng)
    }

    fn play(&mut self, cell: Cell) {
        if let Some(seat) = self.turn {
            self.drop(seat, cell.column).expect("an imagined move is one of the landings");
        }
    }
}
