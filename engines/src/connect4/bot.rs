//! Classic's bots.

use super::{Action, Cell, Cells, Classic, Event, View, judge};
use crate::{Bot, Rng, Seat, Skill, Thought};

/// Plays Classic at any level.
pub struct ClassicBot {
    skill: Skill,
    rng: Rng,
}

impl Bot<Classic> for ClassicBot {
    fn new(skill: Skill, rng: Rng) -> Self {
        Self { skill, rng }
    }

    fn observe(&mut self, _view: &View, _events: &[Event]) {}

    fn think(&mut self, view: &View) -> Thought<Action> {
        let Some(seat) = view.mover() else { return Thought::Idle };
        let cell = match self.skill {
            Skill::Easy => easy(view, seat, &mut self.rng),
            Skill::Normal | Skill::Hard => normal(view, seat, &mut self.rng),
        };
        judge::act(cell.map(|cell| Action::Drop(cell.column)), &mut self.rng)
    }
}

fn easy(view: &View, seat: Seat, rng: &mut Rng) -> Option<Cell> {
    let wins = view.format.side_tokens(&view.columns, seat).completions(view.landings());
    let sees_a_win = !wins.is_empty() && rng.chance(judge::EASY_SEES_A_WIN);
    judge::any_of(if sees_a_win { wins } else { view.landings() }, rng)
}

fn normal(view: &View, seat: Seat, rng: &mut Rng) -> Option<Cell> {
    let score = |cell| {
        let mut board = view.columns;
        board.put(seat, Cells::only(cell));
        if view.format.side_tokens(&board, seat).has_line() {
            return judge::WON;
        }
        judge::standing(&board, view.format, seat, board.landings(Cells::NONE))
    };
    judge::favourite(view.landings().iter().map(|cell| (cell, score(cell))), rng)
}
