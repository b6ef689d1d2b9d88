//! A run: what it produces, and what can be bought in it.

use serde::{Deserialize, Serialize};

use super::tree::Perks;
use super::{BALANCE, Fault, Save};
use crate::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Generator {
    Nest,
    Pond,
    Swamp,
    AncientPool,
    MysticLake,
}

impl Generator {
    pub const ALL: [Self; 5] =
        [Self::Nest, Self::Pond, Self::Swamp, Self::AncientPool, Self::MysticLake];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    Generator(Generator),
    /// The generator's next upgrade.
    Upgrade(Generator),
    ClickUpgrade,
}

impl Item {
    pub fn all() -> impl Iterator<Item = Self> {
        let (generators, upgrades) =
            (Generator::ALL.map(Self::Generator), Generator::ALL.map(Self::Upgrade));
        generators.into_iter().chain(upgrades).chain([Self::ClickUpgrade])
    }
}

/// How many generators to buy. Upgrades come one at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    One,
    Ten,
    /// As many as can be paid for, or else one.
    Most,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offer {
    pub count: u32,
    pub price: f64,
    pub is_unlocked: bool,
    pub is_affordable: bool,
}

/// A save, with all that follows from it.
#[derive(Clone, Debug, PartialEq)]
pub struct Marsh {
    pub(super) save: Save,
    pub(super) perks: Perks,
}

pub(super) fn seconds(millis: Millis) -> f64 {
    millis as f64 / 1000.0
}

impl Marsh {
    pub fn new(save: Save) -> Self {
        Self { perks: save.build.perks(), save }
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    /// G, which multiplies both clicks and generators.
    pub fn global(&self) -> f64 {
        (1.0 + BALANCE.milestone_bonus * self.milestones().count() as f64) * self.perks.global
    }

    /// P: the tadpoles that the generators give in a second.
    pub fn output(&self) -> f64 {
        Generator::ALL.into_iter().map(|it| self.bare_output(it)).sum::<f64>()
            * self.shared_factor()
    }

    /// One type's part of the output.
    pub fn output_of(&self, generator: Generator) -> f64 {
        self.bare_output(generator) * self.shared_factor()
    }

    fn bare_output(&self, generator: Generator) -> f64 {
        let tier = generator as usize;
        BALANCE.generators[tier].rate
            * f64::from(self.save.owned[tier])
            * BALANCE.upgrade_factor.powi(self.save.upgrades[tier] as i32)
            * self.perks.output[tier]
    }

    fn shared_factor(&self) -> f64 {
        self.global()
            * (1.0 + self.perks.per_achievement * self.save.achievements.len() as f64)
            * (1.0 + self.perks.per_type * self.types_owned() as f64)
    }

    pub(super) fn types_owned(&self) -> usize {
        self.save.owned.iter().filter(|&&owned| owned > 0).count()
    }

    pub fn click_value(&self) -> f64 {
        (self.global() + self.perks.share * self.output())
            * self.perks.click
            * BALANCE.upgrade_factor.powi(self.save.click_upgrades as i32)
    }

    /// The tadpoles of a second online without a manual click.
    pub fn income(&self) -> f64 {
        self.output() + self.perks.auto_clicks * self.click_value()
    }

    /// None when there is no more of it to buy.
    pub fn offer(&self, item: Item, amount: Amount) -> Option<Offer> {
        let can_pay = |count| self.price(item, count).is_some_and(|it| it <= self.save.tadpoles);
        let count = match (item, amount) {
            (Item::Generator(_), Amount::Ten) => 10,
            (Item::Generator(_), Amount::Most) => {
                (2..).take_while(|&n| can_pay(n)).last().unwrap_or(1)
            }
            _ => 1,
        };
        let (price, is_unlocked) = (self.price(item, count)?, self.is_unlocked(item));
        Some(Offer { count, price, is_unlocked, is_affordable: price <= self.save.tadpoles })
    }

    fn price(&self, item: Item, count: u32) -> Option<f64> {
        let (save, growth) = (&self.save, BALANCE.price_growth);
        match item {
            Item::Generator(generator) => {
                let owned = save.owned[generator as usize];
                (owned.saturating_add(count) <= BALANCE.most_owned).then(|| {
                    BALANCE.generators[generator as usize].price
                        * growth.powf(owned.into())
                        * ((growth.powf(count.into()) - 1.0) / (growth - 1.0))
                        * self.perks.generator_prices
                })
            }
            Item::Upgrade(generator) => {
                let upgrade = BALANCE.upgrades.get(save.upgrades[generator as usize] as usize)?;
                let base = BALANCE.generators[generator as usize].price;
                Some(base * upgrade.price * self.perks.upgrade_prices)
            }
            Item::ClickUpgrade => {
                let price = BALANCE.click_upgrade_prices.get(save.click_upgrades as usize)?;
                Some(price * self.perks.upgrade_prices)
            }
        }
    }

    fn is_unlocked(&self, item: Item) -> bool {
        let Save { owned, upgrades, .. } = &self.save;
        match item {
            Item::Generator(Generator::Nest) | Item::ClickUpgrade => true,
            Item::Generator(Generator::MysticLake) if self.perks.early_lake => true,
            Item::Generator(generator) => owned[generator as usize - 1] >= BALANCE.owned_to_unlock,
            Item::Upgrade(generator) => (BALANCE.upgrades)
                .get(upgrades[generator as usize] as usize)
                .is_some_and(|upgrade| owned[generator as usize] >= upgrade.owned),
        }
    }

    /// Adds the item and returns its price, which is the caller's to take.
    pub(super) fn acquire(&mut self, item: Item, count: u32) -> Result<f64, Fault> {
        if count == 0 || (count > 1 && !matches!(item, Item::Generator(_))) {
            return Err(Fault::BadNumber);
        }
        let price = self.price(item, count).filter(|_| self.is_unlocked(item));
        let price = price.ok_or(Fault::Locked)?;
        *match item {
            Item::Generator(generator) => &mut self.save.owned[generator as usize],
            Item::Upgrade(generator) => &mut self.save.upgrades[generator as usize],
            Item::ClickUpgrade => &mut self.save.click_upgrades,
        } += count;
        Ok(price)
    }

    pub(super) fn earn(&mut self, tadpoles: f64, clicks: u64) {
        self.save.tadpoles += tadpoles;
        self.save.run_total += tadpoles;
        self.save.all_tadpoles += tadpoles;
        self.save.run_clicks += clicks;
        self.save.all_clicks += clicks;
    }

    pub(super) fn spend(&mut self, tadpoles: f64) {
        self.save.tadpoles = (self.save.tadpoles - tadpoles).max(0.0);
    }
}
