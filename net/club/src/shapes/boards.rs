use serde::{Deserialize, Serialize};

use crate::{Card, Trophy};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Period {
    Day,
    #[default]
    Week,
    Month,
    All,
}

/// By default, this week's board over all games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Board {
    pub period: Period,
    pub game: Option<String>,
    pub confirmed_only: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct BoardRow {
    pub rank: u64,
    pub points: u64,
    pub wins: u64,
    pub player: Card,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Place {
    /// `None` when off the board.
    pub rank: Option<u64>,
    pub points: u64,
    pub wins: u64,
    pub size: u64,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct TrophyHall {
    pub accounts: u64,
    pub collectors: Vec<Collector>,
    /// Rarest first.
    pub trophies: Vec<TrophyShare>,
    pub latest: Vec<Unlocking>,
    pub richest: Vec<Fortune>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Collector {
    pub rank: u64,
    pub player: Card,
    pub trophies: u32,
    pub og: u32,
    pub divine: u32,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct TrophyShare {
    #[serde(flatten)]
    pub trophy: Trophy,
    pub holders: u64,
    /// From 0 to 1.
    pub share: f64,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Unlocking {
    pub player: Card,
    pub trophy: Trophy,
    pub unlocked_at: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Fortune {
    pub rank: u64,
    pub player: Card,
    pub fees_balance: u64,
}
