//! Questions and dares: the built-in ones, which travel as references, and people's own.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Millis, Seat};

/// How long the bottle spins.
pub const SPIN_TIME: Millis = 3200;
/// How long a card takes to turn over, before its words type themselves.
pub const FLIP_TIME: Millis = 800;
const TYPING_AIM: Millis = 4500;
const TIME_TO_TAKE_IN: Millis = 1500;

/// A pool of cards, and the theme that is named after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pool {
    Clean,
    Normal,
    Hard,
}

impl Pool {
    pub const ALL: [Self; 3] = [Self::Clean, Self::Normal, Self::Hard];

    pub fn id(self) -> &'static str {
        ["clean", "normal", "hard"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Question,
    Dare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    French,
}

/// One card a line, as `English | French`. Cards are known by their line, so adding, removing or
/// moving one raises the rules version.
fn lines(pool: Pool, kind: Kind) -> std::str::Lines<'static> {
    match (pool, kind) {
        (Pool::Clean, Kind::Question) => include_str!("pools/clean_questions.txt"),
        (Pool::Clean, Kind::Dare) => include_str!("pools/clean_dares.txt"),
        (Pool::Normal, Kind::Question) => include_str!("pools/normal_questions.txt"),
        (Pool::Normal, Kind::Dare) => include_str!("pools/normal_dares.txt"),
        (Pool::Hard, Kind::Question) => include_str!("pools/hard_questions.txt"),
        (Pool::Hard, Kind::Dare) => include_str!("pools/hard_dares.txt"),
    }
    .lines()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Reference {
    pool: Pool,
    kind: Kind,
    number: u8,
}

/// A card that ships with the game. JSON spells out its words for programs that lack the pools.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuiltIn(Reference);

impl BuiltIn {
    pub(super) fn all(pool: Pool, kind: Kind) -> impl Iterator<Item = Self> {
        (0..).zip(lines(pool, kind)).map(move |(number, _)| Self(Reference { pool, kind, number }))
    }

    fn words(self, language: Language) -> &'static str {
        let Reference { pool, kind, number } = self.0;
        let line = lines(pool, kind).nth(number.into()).and_then(|line| line.split_once(" | "));
        let (english, french) = line.expect("a built-in card names a line with both languages");
        match language {
            Language::English => english,
            Language::French => french,
        }
    }
}

impl Serialize for BuiltIn {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Spelled {
            #[serde(flatten)]
            reference: Reference,
            en: &'static str,
            fr: &'static str,
        }
        if !serializer.is_human_readable() {
            return self.0.serialize(serializer);
        }
        let (en, fr) = (self.words(Language::English), self.words(Language::French));
        Spelled { reference: self.0, en, fr }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for BuiltIn {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Reference { pool, kind, number } = Reference::deserialize(deserializer)?;
        Self::all(pool, kind).nth(number.into()).ok_or_else(|| D::Error::custom("no such card"))
    }
}

/// A question from a club's public pool.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicQuestion {
    /// Its number at that club.
    pub id: i64,
    pub pool: Pool,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Card {
    BuiltIn(BuiltIn),
    Custom { author: Seat, pool: Pool, text: String },
    Public(PublicQuestion),
}

impl Card {
    /// A custom question stays in the language that it was written in.
    pub fn words(&self, language: Language) -> &str {
        match self {
            Self::BuiltIn(card) => card.words(language),
            Self::Custom { text, .. } | Self::Public(PublicQuestion { text, .. }) => text,
        }
    }

    pub fn pool(&self) -> Pool {
        match self {
            Self::BuiltIn(BuiltIn(Reference { pool, .. })) | Self::Custom { pool, .. } => *pool,
            Self::Public(question) => question.pool,
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::BuiltIn(card) => card.0.kind,
            Self::Custom { .. } | Self::Public(_) => Kind::Question,
        }
    }

    pub fn author(&self) -> Option<Seat> {
        match self {
            Self::BuiltIn(_) | Self::Public(_) => None,
            Self::Custom { author, .. } => Some(*author),
        }
    }

    /// How long its words take to type themselves, at an even pace.
    pub fn typing_time(&self, language: Language) -> Millis {
        let letters = self.words(language).chars().count() as Millis;
        TYPING_AIM.clamp(35 * letters, 100 * letters)
    }

    /// From the card turning until answers open, whichever language is the slower.
    pub(super) fn reading_time(&self) -> Millis {
        let typing = self.typing_time(Language::English).max(self.typing_time(Language::French));
        FLIP_TIME + typing + TIME_TO_TAKE_IN
    }
}
