//! Cards, and collections of them as bit sets.

use std::fmt;
use std::ops::{BitAnd, BitOr, Not};
use std::str::FromStr;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Colour {
    Red,
    Yellow,
    Green,
    Blue,
}

impl Colour {
    pub const ALL: [Self; 4] = [Self::Red, Self::Yellow, Self::Green, Self::Blue];

    pub fn id(self) -> &'static str {
        ["red", "yellow", "green", "blue"][self as usize]
    }
}

/// What a card shows besides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Number(u8),
    Skip,
    Reverse,
    DrawTwo,
    Wild,
    WildDrawFour,
}

const FACES_PER_COLOUR: u8 = 13;
const KINDS: u8 = 54;

/// One byte on the wire, and a name such as `red_7` or `wild_draw_four` in JSON.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Card(u8);

impl Card {
    const WILD: Self = Self(52);
    const WILD_DRAW_FOUR: Self = Self(53);

    /// `None` for the wilds.
    pub fn colour(self) -> Option<Colour> {
        Colour::ALL.get(usize::from(self.0 / FACES_PER_COLOUR)).copied()
    }

    pub fn face(self) -> Face {
        match (self, self.0 % FACES_PER_COLOUR) {
            (Self::WILD, _) => Face::Wild,
            (Self::WILD_DRAW_FOUR, _) => Face::WildDrawFour,
            (_, 10) => Face::Skip,
            (_, 11) => Face::Reverse,
            (_, 12) => Face::DrawTwo,
            (_, number) => Face::Number(number),
        }
    }

    pub(super) fn is_number(self) -> bool {
        matches!(self.face(), Face::Number(_))
    }

    /// How many cards it makes the next player draw.
    pub(super) fn attack(self) -> u8 {
        match self.face() {
            Face::DrawTwo => 2,
            Face::WildDrawFour => 4,
            _ => 0,
        }
    }

    pub(super) fn points(self) -> u32 {
        match self.face() {
            Face::Number(number) => number.into(),
            Face::Skip | Face::Reverse | Face::DrawTwo => 20,
            Face::Wild | Face::WildDrawFour => 50,
        }
    }

    /// How many of it the deck holds.
    pub(super) fn copies(self) -> u8 {
        match self.face() {
            Face::Number(0) => 1,
            Face::Wild | Face::WildDrawFour => 4,
            _ => 2,
        }
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(colour) = self.colour() {
            write!(f, "{}_", colour.id())?;
        }
        match self.face() {
            Face::Number(number) => write!(f, "{number}"),
            Face::Skip => f.write_str("skip"),
            Face::Reverse => f.write_str("reverse"),
            Face::DrawTwo => f.write_str("draw_two"),
            Face::Wild => f.write_str("wild"),
            Face::WildDrawFour => f.write_str("wild_draw_four"),
        }
    }
}

impl FromStr for Card {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let named = |card: &Self| format!("{card:?}").eq_ignore_ascii_case(name.trim());
        Kinds::ALL.iter().find(named).ok_or_else(|| {
            format!("\"{name}\" is no card; cards are named like red_7, blue_draw_two or wild")
        })
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(&format_args!("{self:?}"))
        } else {
            serializer.serialize_u8(self.0)
        }
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return String::deserialize(deserializer)?.parse().map_err(D::Error::custom);
        }
        match u8::deserialize(deserializer)? {
            kind @ ..KINDS => Ok(Self(kind)),
            _ => Err(D::Error::custom("no such card")),
        }
    }
}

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
