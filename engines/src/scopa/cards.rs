//! The 40 Italian cards, and sets of them as bits.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(super) const DECK_SIZE: usize = 40;
pub(super) const KING: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Suit {
    Coins,
    Cups,
    Swords,
    Clubs,
}

impl Suit {
    pub(super) const ALL: [Self; 4] = [Self::Coins, Self::Cups, Self::Swords, Self::Clubs];
}

/// Ordered by value, then suit. One byte on the wire, and its value and suit in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card(u8);

impl Card {
    /// The 7 of coins.
    pub const SETTEBELLO: Self = Self(6 * 4);

    /// `None` unless `value` is 1 to 10.
    pub fn new(value: u8, suit: Suit) -> Option<Self> {
        (1..=KING).contains(&value).then(|| Self((value - 1) * 4 + suit as u8))
    }

    /// From 1 for an ace to 8 for a jack, 9 for a knight and 10 for a king.
    pub fn value(self) -> u8 {
        self.0 / 4 + 1
    }

    pub fn suit(self) -> Suit {
        Suit::ALL[usize::from(self.0 % 4)]
    }

    /// What the card is worth in the primiera.
    pub(super) fn prime(self) -> u8 {
        [16, 12, 13, 14, 15, 18, 21, 10, 10, 10][usize::from(self.0 / 4)]
    }

    /// Its place in [`Self::deck`].
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn deck() -> [Self; DECK_SIZE] {
        std::array::from_fn(|index| Self(index as u8))
    }
}

#[derive(Serialize, Deserialize)]
struct Face {
    value: u8,
    suit: Suit,
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            Face { value: self.value(), suit: self.suit() }.serialize(serializer)
        } else {
            self.0.serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let card = if deserializer.is_human_readable() {
            let face = Face::deserialize(deserializer)?;
            Self::new(face.value, face.suit)
        } else {
            Some(Self(u8::deserialize(deserializer)?)).filter(|card| card.value() <= KING)
        };
        card.ok_or_else(|| D::Error::custom("a card's value is 1 to 10"))
    }
}

/// A set of cards. It is written as a list, lowest first, and read in any order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Cards(u64);

impl Cards {
    pub const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self((1 << DECK_SIZE) - 1);

    pub(super) const fn of_value(value: u8) -> Self {
        Self(0xF << ((value - 1) * 4))
    }

    pub(super) const fn of_suit(suit: Suit) -> Self {
        Self(0x11_1111_1111 << suit as u8)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn contains(self, card: Card) -> bool {
        !(self & card.into()).is_empty()
    }

    /// Lowest first.
    pub fn iter(mut self) -> impl Iterator<Item = Card> {
        std::iter::from_fn(move || self.take_lowest())
    }

    pub(super) fn take_lowest(&mut self) -> Option<Card> {
        let lowest = (!self.is_empty()).then(|| Card(self.0.trailing_zeros() as u8));
        self.0 &= self.0.wrapping_sub(1);
        lowest
    }

    pub(super) fn sum(self) -> u8 {
        self.iter().map(Card::value).sum()
    }
}

impl From<Card> for Cards {
    fn from(card: Card) -> Self {
        Self(1 << card.0)
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::NONE, |set, card| set | card.into())
    }
}

impl BitOr for Cards {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Cards {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cards {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for Cards {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for Cards {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl std::fmt::Debug for Cards {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "[{self}]")
    }
}

impl Serialize for Cards {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.iter().collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Cards {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let list = Vec::<Card>::deserialize(deserializer)?;
        let set: Self = list.iter().copied().collect();
        if set.len() == list.len() {
            Ok(set)
        } else {
            Err(D::Error::custom("a card is named twice"))
        }
    }
}
