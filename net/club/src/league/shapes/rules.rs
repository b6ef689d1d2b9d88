use std::collections::BTreeMap;

use serde::Deserialize;

use crate::league::{BoosterKind, Card, Rarity, Weights};

/// The club's constants, which `docs/league/rules.md` explains.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Rules {
    pub max_kills: u32,
    pub max_placement: u32,
    /// From the 1st place down, like `placement_flakes`.
    pub placement_points: Vec<u32>,
    pub finalists: u32,

    pub flakes_per_kill: u32,
    pub placement_flakes: Vec<u32>,
    pub flakes_cap: u32,
    pub daily_gift: u32,
    pub streak_gift: u32,
    pub streak_days: u32,
    pub code_length: u32,
    pub code_max_uses: u32,
    pub code_tries: u32,
    pub code_tries_minutes: u32,
    /// Each balance from which luck rises, with that luck.
    pub luck: Vec<(u32, f64)>,

    pub community_every: u32,
    pub storm_community_every: u32,
    pub frenzy_every: u32,
    pub avalanche_every: u32,
    pub avalanche_minutes: u32,
    pub avalanche_multiplier: u32,
    pub snowstorm_every: u32,
    pub snowstorm_minutes: u32,
    pub max_subs_by_hand: u32,
    pub gifts_per_booster: u32,

    pub rarity_caps: BTreeMap<Rarity, u32>,
    pub weight_total: u32,
    pub weights: BTreeMap<BoosterKind, Weights>,
    /// Those that can be drawn.
    pub cards: Vec<Card>,

    pub min_stake: u32,
    pub max_stake: u32,
    pub open_duels: u32,
    pub pair_duels_per_day: u32,
    pub duel_hours: u32,
    pub duel_die: u32,

    pub bridge_silence_seconds: u32,
    /// Where days begin and end.
    pub time_zone: String,
}
