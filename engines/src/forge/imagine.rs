//! Matches as the Hard bot imagines them, with the hidden tokens guessed.

use super::reserve::{Odds, Tokens};
use super::table::Table;
use super::{Action, Forge, Power, View};
use crate::connect4::tree::Imagined;
use crate::connect4::{Cells, Format, judge};
use crate::{Rng, Seat};

/// The lead in [`judge::standing`] that counts as three chances in four.
const THREE_TO_ONE: f32 = 40.0;

/// What one viewer knows of a match.
pub(super) struct Belief {
    known: Forge,
    odds: Vec<Odds>,
}

impl Belief {
    pub(super) fn new(view: &View) -> Self {
        let mut known = Forge { table: Table::seen_in(view), reserves: [Tokens::default(); 4] };
        if let Some(seat) = view.you.filter(|&seat| known.table.has_tokens(seat)) {
            known.reserves[usize::from(seat)][known.tokens_played(seat)] = view.next_power;
        }
        Self { known, odds: (0..view.format.seats()).map(|seat| view.odds(seat)).collect() }
    }

    /// A match that the viewer could be in, as often as it is likely.
    pub(super) fn sample(&self, rng: &mut Rng) -> Forge {
        let mut world = self.known;
        self.odds.iter().zip(&mut world.reserves).for_each(|(odds, tokens)| odds.draw(tokens, rng));
        world
    }
}

/// What a move leads to at once, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Prospect {
    Loses,
    LeavesAWin,
    Open,
    SetsUpAWin,
    Wins,
}

impl Forge {
    /// The power on the token about to be dropped.
    fn in_hand(&self) -> Option<Power> {
        self.next_power(self.table.turn.filter(|_| self.table.aiming.is_none())?)
    }

    fn prospect(&self, seat: Seat, action: Action) -> Prospect {
        let after = self.table.after(action, self.in_hand());
        let Table { format, board, .. } = &after;
        let can_win = |&next: &Seat| {
            after.aiming.is_none()
                && !format.side_tokens(board, next).completions(after.landings()).is_empty()
        };
        match (after.winner, after.turn.filter(can_win)) {
            (Some(winner), _) if format.are_allies(seat, winner) => Prospect::Wins,
            (Some(_), _) => Prospect::Loses,
            (_, Some(next)) if format.are_allies(seat, next) => Prospect::SetsUpAWin,
            (_, Some(_)) => Prospect::LeavesAWin,
            (None, None) => Prospect::Open,
        }
    }
}

impl Imagined for Forge {
    type Move = Action;

    fn format(&self) -> Format {
        self.table.format
    }

    fn turn(&self) -> Option<Seat> {
        self.table.turn
    }

    fn winner(&self) -> Option<Seat> {
        self.table.winner
    }

    fn clue(&self) -> usize {
        self.in_hand().map_or(0, |power| power as usize + 1)
    }

    fn candidates(&self) -> Vec<Action> {
        let Some(seat) = self.table.turn else { return Vec::new() };
        let judged: Vec<_> =
            self.table.actions().map(|action| (action, self.prospect(seat, action))).collect();
        let best = judged.iter().map(|&(_, prospect)| prospect).max();
        let enough =
            best.map(|best| if best == Prospect::SetsUpAWin { Prospect::Open } else { best });
        judged
            .into_iter()
            .filter(|&(_, prospect)| Some(prospect) >= enough)
            .map(|(action, _)| action)
            .collect()
    }

    fn reflex(&self, rng: &mut Rng) -> Option<Action> {
        let (table, seat) = (&self.table, self.table.turn?);
        if table.aiming.is_some()
            || matches!(self.in_hand(), Some(Power::PassThrough | Power::DoubleTurn))
        {
            return table
                .actions()
                .max_by_key(|&action| (self.prospect(seat, action), rng.below(256)));
        }
        let cell = judge::reflex(&table.board, table.format, seat, table.landings(), rng)?;
        Some(Action::Drop(cell.column))
    }

    fn estimate(&self) -> Option<f32> {
        let Table { format, board, turn, aiming, .. } = &self.table;
        let is_calm =
            |seat| format.side_tokens(board, seat).completions(self.table.landings()).is_empty();
        (format.sides() == 2 && turn.is_some() && aiming.is_none() && is_calm(0) && is_calm(1))
            .then(|| {
                let lead = judge::standing(board, *format, 0, Cells::NONE) as f32;
                0.5 + 0.5 * lead / (lead.abs() + THREE_TO_ONE)
            })
    }

    fn play(&mut self, action: Action) {
        self.table.play_quietly(action, self.in_hand());
    }
}
