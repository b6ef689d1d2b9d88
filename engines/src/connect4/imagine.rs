//! Classic as the Hard bot imagines it among three or four sides.

use super::tree::Imagined;
use super::{Cell, Cells, Classic, Format, View, judge};
use crate::{Rng, Seat};

impl Classic {
    pub(super) fn seen_in(view: &View) -> Self {
        let &View { format, columns: board, turn, last_drop, .. } = view;
        Self { format, board, turn, last_drop, winner: view.win.map(|win| win.seat) }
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
        self.winner
    }

    fn candidates(&self) -> Vec<Cell> {
        let Some(seat) = self.turn else { return Vec::new() };
        let landings = self.board.landings(Cells::NONE);
        let wins_of = |seat| self.format.side_tokens(&self.board, seat).completions(landings);
        let urgent =
            [seat, self.format.after(seat)].map(wins_of).into_iter().find(|wins| !wins.is_empty());
        urgent.unwrap_or(landings).into()
    }

    fn reflex(&self, rng: &mut Rng) -> Option<Cell> {
        judge::reflex(&self.board, self.format, self.turn?, self.board.landings(Cells::NONE), rng)
    }

    fn play(&mut self, cell: Cell) {
        if let Some(seat) = self.turn {
            self.land(seat, Cells::only(cell));
        }
    }
}
