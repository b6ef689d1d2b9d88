//! The bots. They need no memory, because the view says what is left in the pile.

use super::odds::{Run, Supply};
use super::{Action, Card, Event, Flip7, Phase, View, race};
use crate::{Bot, Rng, Seat, Skill, Thought};

pub struct Flip7Bot {
    skill: Skill,
    rng: Rng,
    /// Hard's verdicts so far on the legal actions, in their order.
    prospects: Vec<f64>,
}

impl Bot<Flip7> for Flip7Bot {
    fn new(skill: Skill, rng: Rng) -> Self {
        Self { skill, rng, prospects: Vec::new() }
    }

    fn observe(&mut self, _: &View, _: &[Event]) {
        self.prospects.clear();
    }

    fn think(&mut self, view: &View) -> Thought<Action> {
        let legal = view.legal();
        let (Some(seat), Some(&first)) = (view.seat, legal.first()) else { return Thought::Idle };
        let action = match self.skill {
            _ if legal.len() == 1 => first,
            _ if first == Action::Hit && !Supply::of(view).has_numbers() => Action::Stay,
            Skill::Easy
                if first == Action::Hit && view.players[usize::from(seat)].row.is_empty() =>
            {
                first
            }
            Skill::Easy => legal[self.rng.index(legal.len())],
            Skill::Normal => self.steady(view, seat, legal),
            Skill::Hard => {
                if let Some(&action) = legal.get(self.prospects.len()) {
                    self.prospects.push(race::prospects(view, seat, action));
                    return Thought::Unfinished;
                }
                // The first of equals: where staying is sure to lose, a hopeless-looking hit is better.
                let best = self.prospects.iter().copied().fold(0.0, f64::max);
                let mut verdicts = legal.into_iter().zip(&self.prospects);
                verdicts.find(|&(_, &value)| value == best).map_or(first, |(action, _)| action)
            }
        };
        Thought::Act { action, pause: (1300 + self.rng.below(700)).into() }
    }
}

impl Flip7Bot {
    fn steady(&mut self, view: &View, seat: Seat, mut legal: Vec<Action>) -> Action {
        let Phase::Giving { card, .. } = view.phase else {
            let hits = Run::of(view, seat).steady_hits(&Supply::of(view));
            return if hits { Action::Hit } else { Action::Stay };
        };
        let appeal = |action: &Action| match *action {
            Action::GiveTo(to) if to != seat => {
                let rival = &view.players[usize::from(to)];
                let standing = i64::from(rival.total) + i64::from(rival.points);
                Some(if card == Card::SecondChance { -standing } else { standing })
            }
            _ => None,
        };
        self.rng.shuffle(&mut legal);
        legal.into_iter().max_by_key(appeal).expect("bots are asked only with a choice to make")
    }
}
