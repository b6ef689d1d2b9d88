use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Card;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Inbox {
    pub unread: u64,
    /// The latest thirty.
    pub notifications: Vec<Notification>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Notification {
    pub id: i64,
    pub kind: String,
    pub actor: Option<Card>,
    /// Its fields depend on the kind.
    pub data: Value,
    pub created_at: String,
    pub read_at: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Badge {
    pub id: u32,
    pub name: String,
    pub description: String,
    pub kind: String,
    pub rarity: String,
    /// As `#RRGGBB`.
    pub colour: Option<String>,
    pub image_path: Option<String>,
    pub expires_at: Option<String>,
    pub active: bool,
    pub origin: String,
    /// The shop's item that gives it.
    pub item_id: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeldBadge {
    #[serde(flatten)]
    pub badge: Badge,
    pub note: Option<String>,
    pub awarded_at: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Event {
    pub id: u32,
    pub name: String,
    pub description: String,
    pub image_path: Option<String>,
    /// `None` for every game.
    pub game_id: Option<String>,
    pub starts_at: String,
    pub ends_at: String,
    /// `wins`, `matches` or `common`.
    pub objective: String,
    pub target: u32,
    pub fees: u32,
    pub trophy_rarity: String,
    pub first_completed_at: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct ListedEvent {
    #[serde(flatten)]
    pub event: Event,
    pub is_live: bool,
    pub participants: u64,
    pub finishers: u64,
    /// The caller's, or everyone's for a common goal.
    pub progress: u32,
    pub completed_at: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ReportReason {
    Spam,
    Abuse,
    Cheating,
    Nickname,
    Other,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Question {
    pub id: i64,
    pub pool: String,
    pub text: String,
    pub author: Option<String>,
    pub uses: u64,
    pub hidden: bool,
}
