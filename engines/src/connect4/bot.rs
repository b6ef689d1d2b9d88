//! Classic's bots.

use super::duel::Duel;
use super::solver::{Position, Solver};
use super::tree::Tree;
use super::{Action, Cell, Cells, Classic, Column, Event, View, judge};
use crate::{Bot, Rng, Seat, Skill, Thought};

const SOLVER_TABLE_BYTES: usize = 4 << 20;
/// The Hard bot's budget for one move among three or four sides.
const TREE_SLICES: u32 = 60;

/// Plays Classic at any level.
pub struct ClassicBot {
    skill: Skill,
    rng: Rng,
    solver: Option<Solver>,
    duel: Option<Duel>,
    tree: Option<Tree<Cell>>,
}

impl Bot<Classic> for ClassicBot {
    fn new(skill: Skill, rng: Rng) -> Self {
        Self { skill, rng, solver: None, duel: None, tree: None }
    }

    fn observe(&mut self, _view: &View, _events: &[Event]) {
        (self.duel, self.tree) = (None, None);
    }

    fn think(&mut self, view: &View) -> Thought<Action> {
        let Some(seat) = view.mover() else { return Thought::Idle };
        let column = match self.skill {
            Skill::Easy => easy(view, seat, &mut self.rng).map(|cell| cell.column),
            Skill::Normal => normal(view, seat, &mut self.rng).map(|cell| cell.column),
            Skill::Hard => match self.search(view, seat) {
                None => return Thought::Unfinished,
                found => found,
            },
        };
        judge::act(column.map(Action::Drop), &mut self.rng)
    }
}

impl ClassicBot {
    /// One slice of Hard's search, and its choice once it has one.
    fn search(&mut self, view: &View, seat: Seat) -> Option<Column> {
        let (format, rng) = (view.format, &mut self.rng);
        if format.sides() > 2 {
            let game = Classic::seen_in(view);
            let tree = self.tree.get_or_insert_with(|| Tree::new(&game, TREE_SLICES, rng));
            return tree.think(|_| game, rng).then(|| tree.best())?.map(|cell| cell.column);
        }
        // Two teams take turns on the same board, so theirs is a duel too.
        let [own, other] =
            [seat, format.after(seat)].map(|seat| format.side_tokens(&view.columns, seat));
        let solver = self.solver.get_or_insert_with(|| Solver::with_table(SOLVER_TABLE_BYTES));
        self.duel.get_or_insert_with(|| Duel::new(Position::new(own, other), rng)).think(solver)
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
