use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::league::Who;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BoosterKind {
    Personal,
    Community,
    Frenzy,
    Finisher,
}

impl BoosterKind {
    pub const ALL: [Self; 4] = [Self::Personal, Self::Community, Self::Frenzy, Self::Finisher];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rarity {
    Common,
    Rare,
    UltraRare,
    Legendary,
}

impl Rarity {
    pub const ALL: [Self; 4] = [Self::Common, Self::Rare, Self::UltraRare, Self::Legendary];
}

/// In the order of [`Rarity::ALL`].
pub type Weights = [u32; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Flat,
    PerKill,
    Podium,
}

/// Who gets a card that comes out of a Community or a Frenzy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    One,
    Two,
    Leader,
    BottomThird,
    Everyone,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Card {
    pub id: u32,
    pub name: String,
    pub description: String,
    pub image_path: Option<String>,
    pub rarity: Rarity,
    pub effect: Effect,
    /// Below 0 for a penalty.
    pub points: i32,
    pub cap: u32,
    pub target: Target,
    pub is_launch: bool,
    pub is_retired: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct NewCard {
    pub name: String,
    pub description: String,
    pub image_path: Option<String>,
    pub rarity: Rarity,
    pub effect: Effect,
    pub points: i32,
    /// By default, the size of `points`.
    pub cap: Option<u32>,
    pub target: Target,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Boosters {
    pub counts: BTreeMap<BoosterKind, u32>,
    /// Oldest first.
    pub queued: Vec<QueuedBooster>,
    /// Newest first.
    pub opened: Vec<Opening>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct QueuedBooster {
    pub id: i64,
    pub kind: BoosterKind,
    pub queued_at: String,
    pub owner: Option<Who>,
    /// The Twitch name of a payer who has not joined.
    pub held_for: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Opening {
    /// The booster's.
    pub id: i64,
    pub kind: BoosterKind,
    pub owner: Option<Who>,
    pub card: Card,
    pub recipients: Vec<Who>,
    pub opened_at: String,
}
