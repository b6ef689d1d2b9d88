//! The Evolution Tree: what is owned of it, what that costs and what it does.

use std::iter;

use serde::{Deserialize, Serialize};

use super::{BALANCE, Effect, Node, Tier};
use crate::Millis;

/// The nodes of a branch before its repeatable.
pub(super) const NODES: u32 = BALANCE.nodes[0].len() as u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Branch {
    Spawning,
    Marsh,
    Adaptation,
}

impl Branch {
    pub const ALL: [Self; 3] = [Self::Spawning, Self::Marsh, Self::Adaptation];

    /// What a branch at `level` buys next.
    fn node(self, level: u32) -> &'static Node {
        let branch = self as usize;
        BALANCE.nodes[branch].get(level as usize).unwrap_or(&BALANCE.repeatables[branch])
    }

    fn price(self, level: u32) -> u64 {
        let rank = (level + 1).saturating_sub(NODES);
        let growth = |rank| BALANCE.rank_growth.iter().rfind(|(from, _)| *from <= rank);
        let first = self.node(level).dna as f64;
        (1..=rank).filter_map(growth).fold(first, |price, (_, factor)| price * factor) as u64
    }
}

/// What is owned of the tree. It is written and read as a line such as `CZ1-S7.2-M4.0-A3.0-C1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Build {
    /// For each branch, its nodes and then the ranks of its repeatable.
    pub(super) levels: [u32; 3],
    pub(super) convergence: usize,
}

impl Build {
    pub fn nodes(&self, branch: Branch) -> u32 {
        self.levels[branch as usize].min(NODES)
    }

    pub fn rank(&self, branch: Branch) -> u32 {
        self.levels[branch as usize].saturating_sub(NODES)
    }

    /// The tiers of Convergence that are owned.
    pub fn tiers(&self) -> &'static [Tier] {
        &BALANCE.tiers[..self.convergence.min(BALANCE.tiers.len())]
    }

    /// The DNA for the branch's next node or rank.
    pub fn next_price(&self, branch: Branch) -> u64 {
        branch.price(self.levels[branch as usize])
    }

    /// Whether the branches are grown enough for a tier.
    pub fn allows(&self, tier: &Tier) -> bool {
        self.capstones() >= tier.capstones && self.levels.iter().all(|&level| level >= tier.level)
    }

    /// The DNA that buys all of it.
    pub fn cost(&self) -> u64 {
        let tiers = self.tiers().iter().map(|tier| tier.dna);
        self.steps().map(|(branch, level)| branch.price(level)).chain(tiers).sum()
    }

    pub(super) fn capstones(&self) -> usize {
        self.levels.iter().filter(|&&level| level >= NODES).count()
    }

    fn steps(&self) -> impl Iterator<Item = (Branch, u32)> {
        iter::zip(Branch::ALL, self.levels)
            .flat_map(|(branch, levels)| (0..levels).map(move |level| (branch, level)))
    }

    pub(super) fn perks(&self) -> Perks {
        let mut perks = Perks {
            click: 1.0,
            output: [1.0; 5],
            global: self.tiers().last().map_or(1.0, |tier| tier.factor),
            generator_prices: 1.0,
            upgrade_prices: 1.0,
            offline_cap: BALANCE.offline_cap,
            offline_window: BALANCE.offline_window,
            ..Perks::default()
        };
        for &effect in self.steps().flat_map(|(branch, level)| branch.node(level).effects) {
            perks.add(effect);
        }
        perks
    }
}

/// The effects of a build, taken together.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Perks {
    pub click: f64,
    pub share: f64,
    pub auto_clicks: f64,
    pub output: [f64; 5],
    pub per_achievement: f64,
    pub per_type: f64,
    pub global: f64,
    pub early_lake: bool,
    pub generator_prices: f64,
    pub upgrade_prices: f64,
    pub start_tadpoles: f64,
    pub start_owned: [u32; 5],
    pub offline_hold: f64,
    pub offline_cap: f64,
    pub offline_window: Millis,
}

impl Perks {
    fn add(&mut self, effect: Effect) {
        match effect {
            Effect::Click(by) => self.click *= by,
            Effect::Share(share) => self.share = share,
            Effect::AutoClicks(clicks) => self.auto_clicks += clicks,
            Effect::Output(by) => iter::zip(&mut self.output, by).for_each(|(it, by)| *it *= by),
            Effect::PerAchievement(bonus) => self.per_achievement += bonus,
            Effect::PerType(bonus) => self.per_type += bonus,
            Effect::Global(by) => self.global *= by,
            Effect::EarlyLake => self.early_lake = true,
            Effect::GeneratorPrices(by) => self.generator_prices *= by,
            Effect::UpgradePrices(by) => self.upgrade_prices *= by,
            Effect::StartTadpoles(tadpoles) => self.start_tadpoles = tadpoles,
            Effect::StartOwned(owned) => self.start_owned = owned,
            Effect::OfflineHold(share) => self.offline_hold = share,
            Effect::OfflineCap(cap) => self.offline_cap = cap,
            Effect::OfflineWindow(more) => self.offline_window += more,
        }
    }
}
