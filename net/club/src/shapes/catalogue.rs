use serde::{Deserialize, Serialize};

use crate::Trophy;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct CatalogueImage {
    pub path: String,
    pub updated_at: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct CatalogueTrophy {
    #[serde(flatten)]
    pub trophy: Trophy,
    /// `built_in`, `admin` or `event`.
    pub origin: String,
    pub hidden: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct NewTrophy {
    pub name: String,
    pub description: String,
    pub rarity: String,
    /// `wins`, `matches` or `manual`.
    pub counts: String,
    pub threshold: u64,
    pub game: Option<String>,
    pub image_path: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct NewBadge {
    pub name: String,
    pub kind: String,
    pub rarity: String,
    pub description: String,
    pub colour: Option<String>,
    pub image_path: Option<String>,
    pub expires_at: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct CatalogueItem {
    pub id: String,
    pub shelf: String,
    pub name: String,
    pub description: String,
    pub price: u32,
    pub on_sale: bool,
    pub is_default: bool,
    pub built_in: bool,
    pub effect: Option<String>,
    pub rarity: Option<String>,
    pub requirement: Option<String>,
    pub required: Option<u64>,
    pub image_path: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct NewItem {
    /// Its id.
    pub item: String,
    pub shelf: String,
    pub name: String,
    pub description: String,
    pub price: u32,
    /// The built-in item that it is drawn as.
    pub effect: Option<String>,
    pub rarity: Option<String>,
    pub image_path: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct NewEvent {
    pub name: String,
    pub description: String,
    pub objective: String,
    pub target: u32,
    pub starts_at: String,
    pub ends_at: String,
    pub fees: u32,
    pub game: Option<String>,
    pub trophy_rarity: String,
    pub image_path: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Participant {
    pub nickname: String,
    pub matches: u32,
    pub wins: u32,
    pub completed_at: Option<String>,
}
