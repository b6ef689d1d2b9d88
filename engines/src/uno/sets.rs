//! Collections of cards, as bit sets.

use std::fmt;
use std::ops::{BitAnd, BitOr, Not};

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::cards::{FACES_PER_COLOUR, KINDS};
use super::{Card, Colour};

/// A set of distinct cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Kinds(u64);

impl Kinds {
    pub(super) const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self((1 << KINDS) - 1);
    pub(super) const WILDS: Self = Self(1 << Card::WILD.0 | 1 << Card::WILD_DRAW_FOUR.0);
    /// Every +2 and +4.
    pub(super) const ATTACKS: Self = Self(Self::ZEROS << 12 | 1 << Card::WILD_DRAW_FOUR.0);
    const ZEROS: u64 = 1 | 1 << 13 | 1 << 26 | 1 << 39;

    pub(super) fn only(card: Card) -> Self {
        Self(1 << card.0)
    }

    pub(super) fn coloured(colour: Colour) -> Self {
        Self(((1 << FACES_PER_COLOUR) - 1) << (colour as u8 * FACES_PER_COLOUR))
    }

    /// The coloured cards with the number or symbol of `card`.
    pub(super) fn faced_like(card: Card) -> Self {
        card.colour().map_or(Self::NONE, |_| Self(Self::ZEROS << (card.0 % FACES_PER_COLOUR)))
    }

    /// What may be played on `top` while `colour` is in force.
    pub(super) fn fitting(top: Card, colour: Colour) -> Self {
        Self::coloured(colour) | Self::faced_like(top) | Self::WILDS
    }

    pub(super) fn has(self, card: Card) -> bool {
        self.0 >> card.0 & 1 == 1
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(super) fn iter(mut self) -> impl Iterator<Item = Card> {
        std::iter::from_fn(move || {
            let lowest = (!self.is_empty()).then(|| Card(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }
}

impl BitAnd for Kinds {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Kinds {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Kinds {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0) & Self::ALL
    }
}

/// A hand or a heap. It has no order of its own, and travels as a list sorted by colour and face.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Cards {
    /// Layer `n` has the cards of which there are more than `n`.
    layers: [Kinds; 4],
    len: u8,
}

impl Cards {
    pub(super) const DECK_SIZE: usize = 108;

    pub(super) fn deck() -> Self {
        let doubles = Kinds(Kinds::ALL.0 & !Kinds::ZEROS);
        Self {
            layers: [Kinds::ALL, doubles, Kinds::WILDS, Kinds::WILDS],
            len: Self::DECK_SIZE as u8,
        }
    }

    pub fn len(&self) -> u8 {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// By colour and then by face, with the wilds last.
    pub fn iter(&self) -> impl Iterator<Item = Card> + use<> {
        let cards = *self;
        cards.kinds().iter().flat_map(move |card| std::iter::repeat_n(card, cards.count(card)))
    }

    pub(super) fn kinds(&self) -> Kinds {
        self.layers[0]
    }

    fn count(&self, card: Card) -> usize {
        self.layers.iter().filter(|layer| layer.has(card)).count()
    }

    pub(super) fn count_of(&self, colour: Colour) -> u32 {
        let [once, twice, ..] = self.layers.map(|layer| (layer & Kinds::coloured(colour)).0);
        // A colour is 13 bits wide, so both layers fit in one word.
        (once | twice.rotate_left(FACES_PER_COLOUR.into())).count_ones()
    }

    pub(super) fn add(&mut self, card: Card) {
        let mut carry = Kinds::only(card);
        for layer in &mut self.layers {
            (*layer, carry) = (*layer | carry, *layer & carry);
        }
        self.len += 1;
    }

    /// False if there is none to remove.
    pub(super) fn remove(&mut self, card: Card) -> bool {
        let held = self.kinds().has(card);
        let mut borrow = Kinds::only(card);
        for layer in self.layers.iter_mut().rev() {
            (*layer, borrow) = (*layer & !borrow, borrow & !*layer);
        }
        self.len -= u8::from(held);
        held
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl Serialize for Cards {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.iter().collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Cards {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut cards = Self::default();
        for card in Vec::<Card>::deserialize(deserializer)? {
            if cards.count(card) == usize::from(card.copies()) {
                return Err(D::Error::custom(format!("more of {card:?} than the deck holds")));
            }
            cards.add(card);
        }
        Ok(cards)
    }
}
