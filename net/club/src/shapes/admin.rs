use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use crate::{AccountId, Verdict};

/// A player in god mode, under keys such as `bio`, `wins.uno` and `trophy.5`.
pub type Draft = BTreeMap<String, Value>;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Change {
    pub field: String,
    pub before: Value,
    pub after: Value,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct LogLine {
    pub id: i64,
    pub at: String,
    pub admin: String,
    pub action: String,
    pub target: String,
    pub details: Value,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Help {
    pub name: String,
    pub arguments: String,
    pub purpose: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Admin {
    pub nickname: String,
    pub role: String,
    pub since: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct DayVisits {
    pub day: String,
    pub visits: u32,
}

/// Counts of what happened are over the last seven days, or the seven before.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct ClubStats {
    pub players: u64,
    pub online: u64,
    pub active_players: u64,
    pub new_players: u64,
    pub win_rate: Option<f64>,
    pub visits: u64,
    pub visits_before: u64,
    pub matches: u64,
    pub matches_before: u64,
    pub fees_in_circulation: u64,
    pub pending_reports: u64,
    pub disputed_matches: u64,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct GameMatches {
    pub game: String,
    pub matches: u64,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Account {
    /// It serves wherever an admin's call takes a nickname.
    pub id: AccountId,
    pub nickname: Option<String>,
    pub email: Option<String>,
    pub role: String,
    pub banned: bool,
    pub warnings: u32,
    pub fees_balance: u64,
    pub played: u64,
    pub joined_at: String,
    pub seen_at: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Ban {
    pub nickname: String,
    pub banned_at: String,
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Movement {
    pub id: i64,
    pub at: String,
    pub nickname: String,
    pub amount: i64,
    pub kind: String,
    pub reference: String,
    pub description: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct PlayerReport {
    pub id: i64,
    pub at: String,
    pub reporter: String,
    pub target: String,
    pub reason: String,
    pub details: String,
    pub status: String,
    pub note: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct ReportedQuestion {
    pub id: i64,
    pub pool: String,
    pub text: String,
    pub author: String,
    pub uses: u64,
    pub reports: u32,
    pub hidden: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct DisputedReport {
    #[serde(rename = "match")]
    pub session: i64,
    pub at: String,
    pub game: String,
    pub nickname: String,
    pub seat: u8,
    pub verdict: Verdict,
    pub points: u32,
    pub fees: u32,
    pub outcome: Value,
}
