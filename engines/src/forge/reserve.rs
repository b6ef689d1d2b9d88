//! Powers, and how they are hidden among a player's tokens.

use serde::{Deserialize, Serialize};

use crate::Rng;
use crate::connect4::Format;

const LARGEST_RESERVE: usize = 16;
const CHARGED_PERCENT: u8 = 28;
pub(super) const MOST_OF_ONE_POWER: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Power {
    PassThrough,
    ColumnBlock,
    Destruction,
    GravityFlip,
    DoubleTurn,
}

impl Power {
    pub const ALL: [Self; 5] = [
        Self::PassThrough,
        Self::ColumnBlock,
        Self::Destruction,
        Self::GravityFlip,
        Self::DoubleTurn,
    ];

    fn weight(self) -> u32 {
        match self {
            Self::PassThrough | Self::ColumnBlock => 3,
            Self::Destruction | Self::GravityFlip | Self::DoubleTurn => 2,
        }
    }
}

/// A whole reserve in the order that it is played, `None` for a plain token.
pub(super) type Tokens = [Option<Power>; LARGEST_RESERVE];

pub(super) fn reserve_size(format: Format) -> u8 {
    match format {
        Format::Duel => 16,
        Format::Three => 14,
        Format::Four | Format::Teams => 12,
    }
}

/// The numbers of charged tokens that a reserve may start with, all equally likely.
pub(super) fn charged_counts(size: u8) -> [u8; 3] {
    let usual = ((u16::from(size) * u16::from(CHARGED_PERCENT) + 50) / 100) as u8;
    [usual - 1, usual, usual + 1]
}

/// What the rest of a reserve may hold, given its first tokens. With none known, this is the deal.
#[derive(Clone, Copy, Debug)]
pub(super) struct Odds {
    size: u8,
    known: u8,
    /// How many of each power the known tokens hold.
    seen: [u8; 5],
    /// How many charged tokens may be left, each with its weight.
    charged_left: [(u8, u32); 3],
}

impl Odds {
    /// The first `known` tokens held `powers`, and were otherwise plain.
    pub(super) fn new(size: u8, known: u8, powers: impl Iterator<Item = Power>) -> Self {
        let mut seen = [0; 5];
        powers.for_each(|power| seen[power as usize] += 1);
        let charged_seen = seen.iter().sum();
        // Bayes: of all the ways to place this many charged tokens, the share that starts as seen.
        let charged_left = charged_counts(size).map(|charged| {
            charged.checked_sub(charged_seen).map_or((0, 0), |left| {
                (left, ((choose(size - known, left) << 28) / choose(size, charged)) as u32)
            })
        });
        Self { size, known, seen, charged_left }
    }

    /// Whether any deal starts with the known tokens.
    pub(super) fn are_possible(&self) -> bool {
        self.charged_left.iter().any(|&(_, weight)| weight > 0)
            && self.seen.iter().all(|&count| count <= MOST_OF_ONE_POWER)
            && self.seen.iter().sum::<u8>() <= self.known
    }

    /// Draws the unknown tokens, and leaves the known ones alone.
    pub(super) fn draw(&self, tokens: &mut Tokens, rng: &mut Rng) {
        let mut charged = weighted(self.charged_left, rng).unwrap_or(0);
        let mut seen = self.seen;
        for place in self.known..self.size {
            let token = &mut tokens[usize::from(place)];
            *token = None;
            if charged > 0 && rng.below((self.size - place).into()) < charged.into() {
                let is_left = |power: Power| seen[power as usize] < MOST_OF_ONE_POWER;
                *token = weighted(
                    Power::ALL.map(|power| (power, power.weight() * u32::from(is_left(power)))),
                    rng,
                );
                token.inspect(|&power| seen[power as usize] += 1);
                charged -= 1;
            }
        }
    }
}

fn choose(places: u8, chosen: u8) -> u64 {
    (0..chosen)
        .fold(1, |ways, done| ways * u64::from(places.saturating_sub(done)) / u64::from(done + 1))
}

fn weighted<T, const N: usize>(choices: [(T, u32); N], rng: &mut Rng) -> Option<T> {
    let total: u32 = choices.iter().map(|(_, weight)| weight).sum();
    let (ticket, mut passed) = (rng.below(total.max(1)), 0);
    choices.into_iter().find_map(|(choice, weight)| {
        passed += weight;
        (ticket < passed).then_some(choice)
    })
}
