use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::league::{Bridge, Game, Role, Who};

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Desk {
    /// By in-game name.
    pub players: Vec<Enrolled>,
    /// The latest, newest first, like `codes`.
    pub games: Vec<Game>,
    pub codes: Vec<GiftCode>,
    /// `None` in a season without Twitch.
    pub twitch: Option<Bridge>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Enrolled {
    #[serde(flatten)]
    pub who: Who,
    pub game_name: String,
    pub role: Role,
    pub is_deactivated: bool,
    pub games_left: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct GiftCode {
    pub id: i64,
    pub code: String,
    pub amount: u32,
    pub uses: u32,
    pub used: u32,
    pub author: Option<Who>,
    pub is_enabled: bool,
    pub announced_at: Option<String>,
    pub created_at: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct JournalLine {
    pub id: i64,
    pub at: String,
    /// Also `None` for the club's admins.
    pub actor: Option<Who>,
    /// Such as `enter_game` or `open_booster`.
    pub action: String,
    pub target: Option<Who>,
    pub detail: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct SubsByHand {
    pub subs: u32,
    /// A member, who earns Personal boosters as they would on Twitch.
    pub payer: Option<i64>,
    /// From 1 to 3.
    pub tier: u8,
    pub gifted: bool,
}

impl SubsByHand {
    pub fn anonymous(subs: u32) -> Self {
        Self { subs, payer: None, tier: 1, gifted: false }
    }
}
