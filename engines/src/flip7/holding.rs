//! What one more card does to a row. The rules and the bots' look-ahead both ask here.

use serde::{Deserialize, Serialize};

use super::{Card, Player, RuleSet};

const FLIP_SEVEN_BONUS: u32 = 15;

/// What came of a card for the player who turned it up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// It joined the row.
    Kept,
    /// It repeated a number, and stays with the row.
    Busted,
    /// Official: it was the seventh number.
    FlipSeven,
    /// Official: it repeated a number, and was discarded with the Second Chance.
    Saved,
    /// Official: it has to be given to someone.
    ToGive,
    /// Variant: it repeated a number, and Second Chance discarded it with the whole row.
    RowCleared,
    /// Variant: a Flip Three took points off, and was discarded.
    LostThree,
    /// Variant: a Freeze passed the turn, and was discarded.
    LostTurn,
    /// Variant: a Second Chance too many.
    Discarded,
}

/// All that matters about a row.
#[derive(Clone, Copy, Debug)]
pub(super) struct Holding {
    /// As bits.
    numbers: u16,
    pub(super) points: u32,
    doubled: bool,
    pub(super) second_chance: bool,
    second_chance_spent: bool,
}

impl Holding {
    pub(super) fn of(player: &Player) -> Self {
        let bit = |card: &Card| if let Card::Number(number) = card { 1 << number } else { 0 };
        Self {
            numbers: player.row.iter().fold(0, |bits, card| bits | bit(card)),
            points: player.points,
            doubled: player.row.contains(&Card::TimesTwo),
            second_chance: player.row.contains(&Card::SecondChance),
            second_chance_spent: player.second_chance_spent,
        }
    }

    pub(super) fn repeats(self, card: Card) -> bool {
        matches!(card, Card::Number(number) if self.numbers >> number & 1 == 1)
    }

    pub(super) fn take(&mut self, card: Card, rules: RuleSet) -> Effect {
        if self.repeats(card) {
            return self.take_repeat(rules);
        }
        let official = rules == RuleSet::Official;
        match card {
            Card::Number(number) => {
                self.numbers |= 1 << number;
                self.points += u32::from(number) << u8::from(official && self.doubled);
                if official && self.numbers.count_ones() == 7 {
                    self.points += FLIP_SEVEN_BONUS;
                    return Effect::FlipSeven;
                }
            }
            Card::Plus(bonus) => self.points += u32::from(bonus),
            Card::TimesTwo if official => {
                self.doubled = true;
                self.points += (1..=12).filter(|n| self.numbers >> n & 1 == 1).sum::<u32>();
            }
            Card::TimesTwo => self.points *= 2,
            Card::SecondChance if !self.second_chance && !self.second_chance_spent => {
                self.second_chance = true;
            }
            _ if official => return Effect::ToGive,
            Card::SecondChance => return Effect::Discarded,
            Card::Freeze => return Effect::LostTurn,
            Card::FlipThree => {
                self.points = self.points.saturating_sub(3);
                return Effect::LostThree;
            }
        }
        Effect::Kept
    }

    fn take_repeat(&mut self, rules: RuleSet) -> Effect {
        match (std::mem::take(&mut self.second_chance), rules) {
            (false, _) => {
                self.points = 0;
                Effect::Busted
            }
            (true, RuleSet::Official) => Effect::Saved,
            (true, RuleSet::Plafee) => {
                *self = Self { numbers: 0, points: 0, second_chance_spent: true, ..*self };
                Effect::RowCleared
            }
        }
    }
}
