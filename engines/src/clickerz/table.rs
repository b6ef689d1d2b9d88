//! The shape of the balance table. The club holds the same table as JSON.

use serde::{Deserialize, Serialize};

use crate::Millis;

#[derive(Debug, Serialize)]
pub struct Balance {
    pub generators: [GeneratorKind; 5],
    pub price_growth: f64,
    /// How many of a tier unlock the next.
    pub owned_to_unlock: u32,
    /// It keeps every price finite.
    pub most_owned: u32,
    pub upgrades: [Upgrade; 5],
    pub click_upgrade_prices: [f64; 3],
    pub upgrade_factor: f64,

    pub generation_total: f64,
    pub shortest_run: Millis,
    pub quick_run: Millis,
    /// DNA is `dna_step x (dna_base_steps + generations) x log10(total / generation_total)`.
    pub dna_step: f64,
    pub dna_base_steps: u32,
    pub dna_last_bonus: u32,

    /// Each branch from the top. The last node is its capstone.
    pub nodes: [[Node; 7]; 3],
    /// The first rank of what follows each capstone.
    pub repeatables: [Node; 3],
    /// From which rank each factor of the price applies.
    pub rank_growth: [(u32, f64); 3],
    pub tiers: [Tier; 5],
    pub reset_fee: u64,

    pub milestone_bonus: f64,
    pub milestones: [Milestone; 8],
    pub achievements: [Achievement; 24],

    pub offline_cap: f64,
    pub offline_window: Millis,
    pub shortest_summary: Millis,

    pub save_every: Millis,
    pub longest_snapshot: Millis,
    pub most_purchases: usize,
    pub clicks_per_second: u64,
    pub ceiling_factor: f64,
    /// The share of a run's tadpoles by which two machines' sums may differ.
    pub rounding: f64,
}

#[derive(Debug, Serialize)]
pub struct GeneratorKind {
    pub id: &'static str,
    pub price: f64,
    pub rate: f64,
}

#[derive(Debug, Serialize)]
pub struct Upgrade {
    pub owned: u32,
    /// In base prices of its generator.
    pub price: f64,
}

#[derive(Debug, Serialize)]
pub struct Node {
    pub id: &'static str,
    pub dna: u64,
    pub effects: &'static [Effect],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case", tag = "kind", content = "by")]
pub enum Effect {
    Click(f64),
    /// Replaces the share of the output that a click gives.
    Share(f64),
    AutoClicks(f64),
    /// A factor for each generator.
    Output([f64; 5]),
    PerAchievement(f64),
    PerType(f64),
    Global(f64),
    /// Unlocks the last generator.
    EarlyLake,
    GeneratorPrices(f64),
    UpgradePrices(f64),
    StartTadpoles(f64),
    StartOwned([u32; 5]),
    /// The share of the offline window that is at full efficiency.
    OfflineHold(f64),
    OfflineCap(f64),
    /// Added to the offline window.
    OfflineWindow(Millis),
}

/// A tier of Convergence.
#[derive(Debug, Serialize)]
pub struct Tier {
    pub id: &'static str,
    pub dna: u64,
    pub capstones: usize,
    /// The level, in nodes and then ranks, that every branch must have.
    pub level: u32,
    pub factor: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    Hat,
    Eyes,
    Body,
    Tail,
    Held,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Cosmetic {
    pub id: &'static str,
    pub slot: Slot,
}

/// A Mutation. Its title, theme and particles change only what a device draws.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Milestone {
    pub generations: u32,
    pub cosmetic: Cosmetic,
    #[serde(skip)]
    pub title: &'static str,
    #[serde(skip)]
    pub theme: Option<&'static str>,
    #[serde(skip)]
    pub particles: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Metric {
    Clicks,
    Tadpoles,
    Generators,
    Output,
    Generations,
    Capstones,
    Convergence,
    Types,
    HoursAway,
    QuickRuns,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Achievement {
    pub id: &'static str,
    pub metric: Metric,
    pub goal: f64,
    pub cosmetic: Option<Cosmetic>,
}
