//! The bots. Easy and Normal judge a play by the table alone.

use super::cards::KING;
use super::{Action, Card, Cards, Event, Scopa, Suit, View};
use crate::{Bot, Rng, Skill, Thought};

const EASY_CAPTURE_PERCENT: u32 = 55;

pub struct ScopaBot {
    skill: Skill,
    rng: Rng,
}

impl Bot<Scopa> for ScopaBot {
    fn new(skill: Skill, rng: Rng) -> Self {
        Self { skill, rng }
    }

    fn observe(&mut self, _: &View, _: &[Event]) {}

    fn think(&mut self, view: &View) -> Thought<Action> {
        let mut plays = view.legal();
        self.rng.shuffle(&mut plays);
        let choice = match self.skill {
            Skill::Easy => {
                let captures = self.rng.chance(EASY_CAPTURE_PERCENT);
                plays.into_iter().max_by_key(|play| play.capture.is_empty() != captures)
            }
            Skill::Normal | Skill::Hard => {
                plays.into_iter().max_by_key(|&play| appeal(play, view.table))
            }
        };
        choice.map_or(Thought::Idle, |action| Thought::Act {
            action,
            pause: (900 + self.rng.below(900)).into(),
        })
    }
}

/// Roughly what cards add to a pile, in hundredths of a point.
fn worth(cards: Cards) -> i32 {
    let worth = |card: Card| {
        let prime = [4, 0, 0, 1, 2, 7, 20, 0, 0, 0][usize::from(card.value() - 1)];
        let coin = if card.suit() == Suit::Coins { 14 } else { 0 };
        7 + prime + coin + if card == Card::SETTEBELLO { 100 } else { 0 }
    };
    cards.iter().map(worth).sum()
}

/// What a play takes or gives away, less the risk that the next player sweeps what it leaves.
fn appeal(play: Action, table: Cards) -> i32 {
    let (gain, left) = if play.capture.is_empty() {
        (-worth(play.card.into()) / 2, table | play.card.into())
    } else {
        (worth(play.capture | play.card.into()), table - play.capture)
    };
    match left.sum() {
        0 => gain + 100,
        1..=KING => gain - 30,
        _ => gain,
    }
}
