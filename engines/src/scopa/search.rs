//! The Hard bot's search: try each play in many guesses at the hidden cards.

use super::memory::Belief;
use super::round::Round;
use super::score::{leads_alone, score_hand};
use super::{Action, Card, Cards, View, capture, greedy};
use crate::Rng;

/// The effort for one move, in plays weighed.
const NODES: u32 = 20_000;
const NODES_IN_A_SLICE: u32 = 10_000;
/// How many plays follow each candidate before the position is rated.
const HORIZON: u8 = 12;
/// On a crowded table, only the most appealing plays are tried.
const MOST_CANDIDATES: usize = 10;
/// The last deal of a duel is solved exactly, unless the table has more cards than this.
const SOLVABLE_TABLE: usize = 9;
/// What winning the match is worth beside the points of the hand.
const MATCH_BONUS: i32 = 4;

pub(super) struct Search {
    belief: Belief,
    judge: Judge,
    /// Each with the sum of its results.
    candidates: Vec<(Action, i32)>,
    nodes: u32,
}

impl Search {
    /// `plays` has the most appealing last, and ties go the same way.
    pub(super) fn new(view: &View, belief: Belief, plays: &[Action]) -> Self {
        let mut totals = [0; 4];
        totals.iter_mut().zip(&view.sides).for_each(|(total, side)| *total = side.total.into());
        let side = view.options.side(view.seat.unwrap_or_default());
        let shortlist = &plays[plays.len().saturating_sub(MOST_CANDIDATES)..];
        Self {
            belief,
            judge: Judge { side, sides: view.sides.len(), totals },
            candidates: shortlist.iter().map(|&play| (play, 0)).collect(),
            nodes: 0,
        }
    }

    /// Thinks for one slice, and gives the best play once the budget is spent.
    pub(super) fn advance(&mut self, rng: &mut Rng) -> Option<Action> {
        let pause_at = (self.nodes + NODES_IN_A_SLICE).min(NODES);
        while self.nodes < pause_at {
            let (guess, shares) = (self.belief.sample(rng), self.judge.shares(rng));
            let is_solvable =
                guess.seats == 2 && guess.stock_size == 0 && guess.table.len() <= SOLVABLE_TABLE;
            for (play, results) in &mut self.candidates {
                let next = after(guess, *play);
                self.nodes += 1;
                *results += if is_solvable {
                    self.judge.solve(next, &mut self.nodes)
                } else {
                    self.judge.lead(play_on(next, &mut self.nodes), &shares)
                };
            }
            if self.belief.is_certain() {
                self.nodes = NODES;
            }
        }
        let best = self.candidates.iter().max_by_key(|(_, results)| results);
        best.filter(|_| self.nodes >= NODES).map(|&(play, _)| play)
    }
}

fn after(mut round: Round, play: Action) -> Round {
    round.play_unchecked(play);
    if round.hands_are_empty() {
        if round.stock_size > 0 {
            round.deal();
        } else {
            round.take_leftovers();
        }
    }
    round
}

/// Everyone plays greedily for a while: none of them looks at another's cards.
fn play_on(mut round: Round, nodes: &mut u32) -> Round {
    for _ in 0..HORIZON {
        let Some((play, _)) = greedy::best(round.hand(round.turn), round.table, nodes) else {
            break;
        };
        round = after(round, play);
    }
    round
}

/// Rates positions for one side.
struct Judge {
    side: usize,
    sides: usize,
    totals: [i32; 4],
}

impl Judge {
    /// The deck, shared out by lot among the sides.
    fn shares(&self, rng: &mut Rng) -> [Cards; 4] {
        let mut shares = [Cards::NONE; 4];
        for card in Card::deck() {
            shares[rng.index(self.sides)] |= card.into();
        }
        shares
    }

    /// The lead over the best rival after this hand, if the cards still in play go as in `shares`.
    fn lead(&self, round: Round, shares: &[Cards; 4]) -> i32 {
        let in_play = round.piles.iter().fold(Cards::ALL, |rest, &pile| rest - pile);
        let piles = std::array::from_fn(|side| round.piles[side] | (in_play & shares[side]));
        let scores = score_hand(piles, round.scopas);
        let totals: [i32; 4] =
            std::array::from_fn(|side| self.totals[side] + i32::from(scores[side].points));
        let wins =
            |side: usize| totals[side] >= round.options.target.into() && leads_alone(&totals, side);
        let standing = |side: usize| totals[side] + if wins(side) { MATCH_BONUS } else { 0 };
        let rivals = (0..self.sides).filter(|&side| side != self.side);
        standing(self.side) - rivals.map(standing).max().unwrap_or(0)
    }

    /// The lead when both players make the most of their last cards.
    fn solve(&self, round: Round, nodes: &mut u32) -> i32 {
        let sign = if round.side(round.turn) == self.side { 1 } else { -1 };
        let mut best = None;
        capture::each_play(
            round.hand(round.turn),
            round.table,
            round.options.missed_captures,
            |play| {
                *nodes += 1;
                best = best.max(Some(sign * self.solve(after(round, play), nodes)));
            },
        );
        best.map_or_else(|| self.lead(round, &[Cards::NONE; 4]), |best| sign * best)
    }
}
