use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Card, Trophy};

/// What is worn, by shelf. A shelf on its default is left out.
pub type Cosmetics = BTreeMap<String, Worn>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Worn {
    pub item: String,
    pub text: Option<String>,
    /// Only an item that an admin made has one here.
    pub name: Option<String>,
    /// The built-in item that it is drawn as.
    pub effect: Option<String>,
    pub image_path: Option<String>,
}

impl Worn {
    /// The id of the item whose look it has.
    pub fn look(&self) -> &str {
        self.effect.as_deref().unwrap_or(&self.item)
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct ShopItem {
    pub id: String,
    pub shelf: String,
    pub name: String,
    pub description: String,
    /// The built-in item that it is drawn as.
    pub effect: Option<String>,
    pub image_path: Option<String>,
    pub price: u32,
    pub is_default: bool,
    pub on_sale: bool,
    pub takes_text: bool,
    pub rarity: Option<String>,
    pub requirement: Option<String>,
    pub required: Option<u64>,
    pub owned: bool,
    pub equipped: bool,
    pub requirement_met: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Purchase {
    pub fees_balance: u64,
    pub cosmetics: Cosmetics,
    /// Those just unlocked.
    pub trophies: Vec<Trophy>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Wallet {
    pub fees_balance: u64,
    pub earned: u64,
    pub spent: u64,
    pub paid_wins_today: u32,
    pub daily_streak: u32,
    pub best_daily_streak: u32,
    pub won_today: bool,
    pub sponsor: Option<Card>,
    pub recruits: Vec<Recruit>,
    /// The last twenty.
    pub lines: Vec<LedgerLine>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Recruit {
    pub player: Card,
    pub qualified_at: Option<String>,
    pub paid_at: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct LedgerLine {
    pub id: i64,
    pub amount: i64,
    pub kind: String,
    pub reference: String,
    pub description: String,
    pub created_at: String,
}
