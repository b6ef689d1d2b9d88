//! The kinds of card, and the two decks made of them.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const KINDS: usize = 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RuleSet {
    Official,
    Plafee,
}

impl RuleSet {
    pub(super) fn deck(self) -> Counts {
        let copies = |card| match (self, card) {
            (Self::Official, Card::Number(number)) => number.max(1),
            (Self::Official, Card::Plus(_) | Card::TimesTwo) => 1,
            (Self::Official, _) => 3,
            (Self::Plafee, Card::Number(number @ 0..=7)) => number + 1,
            (Self::Plafee, Card::Number(_)) => 0,
            (Self::Plafee, Card::TimesTwo) => 9,
            (Self::Plafee, Card::Plus(2)) => 6,
            (Self::Plafee, Card::Plus(4)) => 3,
            (Self::Plafee, Card::Plus(_) | Card::FlipThree) => 1,
            (Self::Plafee, Card::Freeze | Card::SecondChance) => 2,
        };
        Counts(Card::ALL.map(copies))
    }
}

/// One byte on the wire, and a short string in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Card {
    /// 0 to 12.
    Number(u8),
    /// 2, 4, 6, 8 or 10.
    Plus(u8),
    TimesTwo,
    Freeze,
    FlipThree,
    SecondChance,
}

impl Card {
    #[rustfmt::skip]
    const ALL: [Self; KINDS] = {
        use Card::*;
        [
            Number(0), Number(1), Number(2), Number(3), Number(4), Number(5), Number(6),
            Number(7), Number(8), Number(9), Number(10), Number(11), Number(12),
            Plus(2), Plus(4), Plus(6), Plus(8), Plus(10),
            TimesTwo, Freeze, FlipThree, SecondChance,
        ]
    };

    /// Its place in [`Self::ALL`].
    fn kind(self) -> usize {
        match self {
            Self::Number(number) => number.into(),
            Self::Plus(bonus) => 12 + usize::from(bonus / 2),
            Self::TimesTwo => 18,
            Self::Freeze => 19,
            Self::FlipThree => 20,
            Self::SecondChance => 21,
        }
    }

    fn id(self) -> String {
        self.to_string().to_lowercase().replace(' ', "_")
    }

    pub(super) fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|card| card.id() == id)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Plus(bonus) => write!(f, "+{bonus}"),
            Self::TimesTwo => f.write_str("x2"),
            Self::Freeze => f.write_str("Freeze"),
            Self::FlipThree => f.write_str("Flip Three"),
            Self::SecondChance => f.write_str("Second Chance"),
        }
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.serialize_str(&self.id())
        } else {
            serializer.serialize_u8(self.kind() as u8)
        }
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let card = if deserializer.is_human_readable() {
            Self::from_id(&String::deserialize(deserializer)?)
        } else {
            Self::ALL.get(usize::from(u8::deserialize(deserializer)?)).copied()
        };
        card.ok_or_else(|| D::Error::custom("Flip 7 has no such card"))
    }
}

/// How many there are of each card, in no order. In JSON, a map without the zeros.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts([u8; KINDS]);

impl Counts {
    pub fn total(&self) -> u32 {
        self.0.iter().copied().map(u32::from).sum()
    }

    /// Each card that is there, with its number of copies.
    pub fn iter(&self) -> impl Iterator<Item = (Card, u8)> {
        Card::ALL.into_iter().zip(self.0).filter(|&(_, copies)| copies > 0)
    }

    pub(super) fn cards(&self) -> impl Iterator<Item = Card> {
        self.iter().flat_map(|(card, copies)| std::iter::repeat_n(card, copies.into()))
    }

    pub(super) fn add(&mut self, card: Card) {
        self.0[card.kind()] += 1;
    }

    pub(super) fn remove(&mut self, card: Card) {
        self.0[card.kind()] -= 1;
    }

    pub(super) fn fits_in(&self, deck: &Self) -> bool {
        self.0.iter().zip(&deck.0).all(|(copies, most)| copies <= most)
    }
}

impl Extend<Card> for Counts {
    fn extend<I: IntoIterator<Item = Card>>(&mut self, cards: I) {
        cards.into_iter().for_each(|card| self.add(card));
    }
}

impl Serialize for Counts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_map(self.iter())
        } else {
            self.0.serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Counts {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return Deserialize::deserialize(deserializer).map(Self);
        }
        let map = BTreeMap::<Card, u8>::deserialize(deserializer)?;
        Ok(Self(Card::ALL.map(|card| map.get(&card).copied().unwrap_or(0))))
    }
}
