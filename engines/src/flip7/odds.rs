//! Exact odds of the next few cards for one player.

use super::holding::Holding;
use super::{Card, Counts, Effect, RuleSet, View};
use crate::Seat;

/// Under the official rules, a steady player hits while the risk of a bust is below this.
const STEADY_RISK_PERCENT: u32 = 30;

/// The cards that can come next.
#[derive(Clone, Copy)]
pub(super) struct Supply {
    pile: Counts,
    size: u32,
    /// What the pile becomes when it runs out.
    discards: Counts,
}

impl Supply {
    pub(super) fn of(view: &View) -> Self {
        Self { pile: view.pile, size: view.pile.total(), discards: view.discards }.refilled()
    }

    fn refilled(self) -> Self {
        match self.size {
            0 => Self {
                pile: self.discards,
                size: self.discards.total(),
                discards: Counts::default(),
            },
            _ => self,
        }
    }

    fn without(mut self, card: Card) -> Self {
        self.pile.remove(card);
        self.size -= 1;
        self.refilled()
    }

    /// Each card that may come next, with its probability.
    fn draws(&self) -> impl Iterator<Item = (Card, f64)> {
        let each = 1.0 / f64::from(self.size);
        self.pile.iter().map(move |(card, copies)| (card, f64::from(copies) * each))
    }

    /// Without numbers, the same few action cards could go round for ever.
    pub(super) fn has_numbers(&self) -> bool {
        self.pile
            .iter()
            .chain(self.discards.iter())
            .any(|(card, _)| matches!(card, Card::Number(_)))
    }
}

/// One player's round, as far as it has got.
#[derive(Clone, Copy)]
pub(super) struct Run {
    rules: RuleSet,
    pub(super) holding: Holding,
    /// Cards that must be taken before staying.
    pub(super) forced: u8,
    pub(super) is_over: bool,
    /// Nobody else can be given a Freeze or a Flip Three.
    pub(super) is_alone: bool,
}

impl Run {
    pub(super) fn of(view: &View, seat: Seat) -> Self {
        let player = &view.players[usize::from(seat)];
        Self {
            rules: view.rules,
            holding: Holding::of(player),
            forced: 0,
            is_over: !player.is_active(),
            is_alone: view.players.iter().filter(|player| player.is_active()).count() == 1,
        }
    }

    fn after(mut self, card: Card) -> Self {
        self.forced = self.forced.saturating_sub(1);
        match self.holding.take(card, self.rules) {
            Effect::Busted | Effect::FlipSeven => self.is_over = true,
            Effect::ToGive if self.is_alone => self.receive(card),
            _ => {}
        }
        self
    }

    pub(super) fn receive(&mut self, card: Card) {
        match card {
            Card::Freeze => self.is_over = true,
            Card::FlipThree => self.forced += 3,
            _ => self.holding.second_chance = true,
        }
    }

    /// Whether a steady player, who looks one card ahead and ignores the totals, would hit.
    pub(super) fn steady_hits(&self, supply: &Supply) -> bool {
        match self.rules {
            RuleSet::Official => {
                let repeats = supply.pile.iter().filter(|&(card, _)| self.holding.repeats(card));
                let busting: u32 = repeats.map(|(_, copies)| u32::from(copies)).sum();
                self.holding.second_chance || busting * 100 < supply.size * STEADY_RISK_PERCENT
            }
            // Doublings make the stake vary too much for any fixed risk to suit.
            RuleSet::Plafee => {
                let points = |(card, copies)| self.after(card).holding.points * u32::from(copies);
                supply.pile.iter().map(points).sum::<u32>() >= self.holding.points * supply.size
            }
        }
    }

    fn must_stop(&self, supply: &Supply, depth: u8) -> bool {
        self.is_over || depth == 0 || supply.size == 0
    }

    /// Visits each score that a steady player may have after `depth` more cards at most, with its
    /// probability times `share`.
    pub(super) fn forecast(
        &self,
        supply: &Supply,
        depth: u8,
        share: f64,
        visit: &mut impl FnMut(u32, f64),
    ) {
        if self.must_stop(supply, depth) || (self.forced == 0 && !self.steady_hits(supply)) {
            return visit(self.holding.points, share);
        }
        for (card, chance) in supply.draws() {
            self.after(card).forecast(&supply.without(card), depth - 1, share * chance, visit);
        }
    }

    /// The expected `worth` of the final score, with the best choice at each of `depth` more cards.
    pub(super) fn value(
        &self,
        supply: &Supply,
        depth: u8,
        worth: &mut impl FnMut(u32) -> f64,
    ) -> f64 {
        let staying = worth(self.holding.points);
        if self.must_stop(supply, depth) {
            return staying;
        }
        let hitting = supply.draws().map(|(card, chance)| {
            let next = self.after(card);
            if next.is_over || depth == 1 {
                chance * worth(next.holding.points)
            } else {
                chance * next.value(&supply.without(card), depth - 1, worth)
            }
        });
        let hitting: f64 = hitting.sum();
        if self.forced > 0 { hitting } else { hitting.max(staying) }
    }
}
