use serde::Deserialize;

use crate::league::{Card, Weights};

/// A member of a season, as they are shown.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Who {
    pub member: i64,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Player,
    Moderator,
    Streamer,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Me {
    #[serde(flatten)]
    pub who: Who,
    #[serde(flatten)]
    pub purse: Purse,
    pub role: Role,
    /// `None` for the streamer.
    pub game_name: Option<String>,
    pub is_deactivated: bool,
    pub has_twitch: bool,
    /// What a take-back could not take, and the next credits will pay off.
    pub owed: u32,
    /// A won duel loses to the cap what its stake exceeds this by.
    pub room: u32,
    pub games_left: u32,
    pub gift: Gift,
    pub odds: Odds,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Purse {
    pub flakes: u32,
    pub staked: u32,
    pub luck: f64,
}

/// Today's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Gift {
    /// Of the streak.
    pub day: u32,
    pub amount: u32,
    pub is_claimed: bool,
}

/// At the player's luck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Odds {
    pub personal: Weights,
    pub finisher: Weights,
}

/// A movement of flakes.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Line {
    pub id: i64,
    /// Such as `game`, `daily_gift` or `duel_won`.
    pub reason: String,
    /// A game, a code, a duel, or the day of a streak.
    pub reference: i64,
    pub amount: i32,
    pub lost_to_cap: u32,
    /// Above 0 for a take-back's shortfall, and below for what a credit paid off.
    pub owed_change: i32,
    pub at: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Standing {
    pub rank: u32,
    #[serde(flatten)]
    pub who: Who,
    pub game_name: String,
    pub points: u32,
    pub games: u32,
    pub firsts: u32,
    pub kills: u32,
    pub best: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Climb {
    #[serde(flatten)]
    pub who: Who,
    /// The days that they played, oldest first.
    pub days: Vec<DayTotal>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct DayTotal {
    pub day: String,
    pub points: u32,
}

/// All that a moderator tells the club about a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct GameResult {
    pub kills: u32,
    /// `None` when unplaced.
    pub placement: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Game {
    pub id: i64,
    pub player: Who,
    #[serde(flatten)]
    pub result: GameResult,
    pub card: Option<Card>,
    pub card_points: i32,
    pub score: u32,
    pub multiplier: u32,
    /// Hidden from visitors.
    pub paid: Option<i32>,
    /// For its player and moderators.
    pub note: Option<String>,
    pub is_void: bool,
    pub at: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct PlayerPage {
    #[serde(flatten)]
    pub who: Who,
    /// Hidden from visitors.
    #[serde(flatten)]
    pub purse: Option<Purse>,
    pub game_name: String,
    pub role: Role,
    pub account: crate::Card,
    /// `None` for a player who is not ranked.
    pub standing: Option<Standing>,
    /// Newest first.
    pub games: Vec<Game>,
    /// In order of arrival.
    pub cards: Vec<HeldCard>,
}

/// It waits until it has a game, or has lapsed.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct HeldCard {
    pub card: Card,
    pub game: Option<i64>,
    pub has_lapsed: bool,
}
