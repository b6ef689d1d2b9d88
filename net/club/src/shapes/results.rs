use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{AccountId, Trophy};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub header: MatchHeader,
    /// The engine's `Outcome` as JSON, with `forfeited` added.
    pub outcome: Value,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchHeader {
    /// 64 hex digits.
    #[serde(rename = "match")]
    pub match_id: String,
    pub game: String,
    pub seats: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Seat {
    Person {
        /// Their peer key, as 64 hex digits.
        key: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        account: Option<AccountId>,
    },
    Bot {
        #[serde(rename = "bot")]
        level: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Win,
    Loss,
    Draw,
    Refereed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MatchStatus {
    Reported,
    Confirmed,
    Disputed,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Receipt {
    pub verdict: Verdict,
    pub status: MatchStatus,
    pub points: u64,
    pub fees: u64,
    pub total_points: u64,
    pub level: u32,
    pub fees_balance: u64,
    /// Those just unlocked.
    pub trophies: Vec<Trophy>,
    /// The club already had this report, and paid nothing more.
    pub repeated: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct PastResult {
    pub id: i64,
    #[serde(rename = "match")]
    pub match_id: String,
    pub game_id: String,
    pub verdict: Verdict,
    pub score: Option<i64>,
    pub points: u64,
    pub fees: u64,
    pub status: MatchStatus,
    pub seats: u8,
    pub bots: u8,
    pub created_at: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct DayPoints {
    pub day: String,
    pub points: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    /// The columns of `club_settings`.
    pub settings: BTreeMap<String, Value>,
    pub games: Vec<GameRules>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameRules {
    pub id: String,
    pub name: String,
    pub min_seats: u8,
    pub max_seats: u8,
    pub win_points: u32,
    pub points_per_extra_seat: u32,
    pub win_fees: u32,
    pub in_streaks: bool,
    pub has_referee: bool,
}
