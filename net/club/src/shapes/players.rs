use serde::{Deserialize, Serialize};

use crate::{Cosmetics, HeldBadge, StoredError, stored};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct AccountId(pub String);

/// A player as others see them at a table or on a board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub id: AccountId,
    /// `None` until one is claimed.
    pub nickname: Option<String>,
    pub level: u32,
    pub cosmetics: Cosmetics,
    pub avatar_path: Option<String>,
    /// It changes with the picture.
    pub avatar_set_at: Option<String>,
    /// The rarest, then newest, of their titles.
    pub title: Option<Box<HeldBadge>>,
    /// `None` while they wear a border from the shop.
    pub border_badge: Option<Box<HeldBadge>>,
    /// `None` while they wear a plate from the shop.
    pub plate_badge: Option<Box<HeldBadge>>,
}

/// A device keeps its own player's, to have a nickname while the club is down.
impl Card {
    pub fn to_bytes(&self) -> Vec<u8> {
        stored::write(self, "card")
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, StoredError> {
        stored::read(bytes, "card")
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Profile {
    #[serde(flatten)]
    pub card: Card,
    pub bio: String,
    pub joined_at: String,
    pub fees_balance: u64,
    pub points: u64,
    pub level_starts_at: u64,
    pub next_level_at: u64,
    pub played: u64,
    pub wins: u64,
    pub losses: u64,
    pub favourite_game: Option<String>,
    pub games: Vec<GameRecord>,
    pub trophies: Vec<HeldTrophy>,
    pub items: Vec<String>,
    /// Newest first.
    #[serde(default)]
    pub badges: Vec<HeldBadge>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct GameRecord {
    pub game_id: String,
    pub played: u64,
    pub wins: u64,
    pub losses: u64,
    pub points: u64,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct MyProfile {
    #[serde(flatten)]
    pub profile: Profile,
    pub banned: bool,
    pub ban_reason: Option<String>,
    /// `player`, `admin` or `super_admin`.
    #[serde(default)]
    pub role: String,
    pub preferences: Option<Preferences>,
    pub device_keys: Vec<DeviceKey>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preferences {
    pub theme: String,
    pub language: String,
    pub notifications: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct DeviceKey {
    pub key: String,
    pub added_at: String,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct Trophy {
    pub id: u32,
    pub name: String,
    pub description: String,
    pub category: String,
    pub rarity: String,
    pub metric: String,
    pub threshold: u64,
    #[serde(default)]
    pub limited: bool,
    pub image_path: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct HeldTrophy {
    #[serde(flatten)]
    pub trophy: Trophy,
    pub unlocked_at: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct TrophyProgress {
    #[serde(flatten)]
    pub trophy: Trophy,
    pub progress: u64,
    pub unlocked_at: Option<String>,
}
