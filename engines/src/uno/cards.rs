//! One card: its colour, its face and its name.

use std::fmt;
use std::str::FromStr;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::sets::Kinds;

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

pub(super) const FACES_PER_COLOUR: u8 = 13;
pub(super) const KINDS: u8 = 54;

/// One byte on the wire, and a name such as `red_7` or `wild_draw_four` in JSON.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Card(pub(super) u8);

impl Card {
    pub(super) const WILD: Self = Self(52);
    pub(super) const WILD_DRAW_FOUR: Self = Self(53);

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
