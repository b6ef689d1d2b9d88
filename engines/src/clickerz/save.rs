//! What is kept of a marsh: a row of the club's `clickerz_saves`, or the practice file.

use std::collections::{BTreeMap, BTreeSet};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use thiserror::Error;

use super::{Away, BALANCE, Build, Slot};
use crate::Millis;

/// Step `n` turns version `n + 1` into the next.
const UPGRADES: &[fn(&mut Value)] = &[];
const VERSION: u64 = UPGRADES.len() as u64 + 1;
/// Counts and times stay under this, so that adding to them never overflows.
const LARGEST_COUNT: u64 = 1 << 60;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum SaveError {
    #[error("this marsh was saved by a newer PLAFEE (version {0} of the save): update this one")]
    Newer(u64),
    #[error("this is not a marsh that can be read: {0}")]
    Damaged(String),
}

impl From<serde_json::Error> for SaveError {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunRecord {
    pub millis: Millis,
    pub total: f64,
    pub clicks: u64,
}

/// Times count from 1970, on the clock of whoever keeps the save.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub(super) version: u64,
    pub revision: u64,
    /// The retry key of the request that made this revision.
    pub(super) last_key: String,
    /// The time up to which the marsh has been paid.
    pub saved_at: Millis,
    /// What the last command paid as offline.
    pub(super) last_away: Option<Away>,

    pub started_at: Millis,
    pub tadpoles: f64,
    pub run_total: f64,
    pub run_clicks: u64,
    pub owned: [u32; 5],
    pub upgrades: [u32; 5],
    pub click_upgrades: u32,

    pub dna: u64,
    #[serde(flatten)]
    pub build: Build,
    /// What a reset refunds.
    pub dna_paid: u64,
    /// In this generation.
    pub resets: u32,
    pub generations: u32,

    pub all_tadpoles: f64,
    pub all_clicks: u64,
    pub longest_away: Millis,
    pub quick_runs: u32,
    pub previous_run: Option<RunRecord>,
    pub best_run: Option<RunRecord>,
    pub achievements: BTreeSet<String>,
    pub worn: BTreeMap<Slot, String>,
}

impl Save {
    pub fn new(now: Millis) -> Self {
        Self { version: VERSION, saved_at: now, started_at: now, ..Self::default() }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a save's maps have text keys")
    }

    /// Reads a save of this version or an older one.
    pub fn from_json(json: &str) -> Result<Self, SaveError> {
        let mut value = parse(json)?;
        upgrade(&mut value, UPGRADES)?;
        serde_json::from_value::<Self>(value)?.checked()
    }

    fn checked(self) -> Result<Self, SaveError> {
        let amounts = [self.tadpoles, self.run_total, self.all_tadpoles];
        let (times, dna) = ([self.saved_at, self.started_at], [self.dna, self.dna_paid]);
        let counts = [[self.revision, self.run_clicks], [self.all_clicks, 0], times, dna];
        let checks = [
            (amounts.iter().all(|amount| (0.0..1e300).contains(amount)), "its tadpoles"),
            (self.owned.iter().all(|&owned| owned <= BALANCE.most_owned), "its generators"),
            (
                self.upgrades.iter().all(|&bought| bought as usize <= BALANCE.upgrades.len())
                    && self.click_upgrades as usize <= BALANCE.click_upgrade_prices.len(),
                "its upgrades",
            ),
            (
                counts.as_flattened().iter().all(|&count| count < LARGEST_COUNT)
                    && self.generations.max(self.resets).max(self.quick_runs) < u32::MAX / 2,
                "its counts",
            ),
        ];
        if let Some((_, what)) = checks.into_iter().find(|(holds, _)| !holds) {
            return Err(SaveError::Damaged(format!("{what} are out of range")));
        }
        self.build.check().map_err(|error| SaveError::Damaged(error.to_string()))?;
        Ok(self)
    }
}

pub(super) fn parse(json: &str) -> Result<Value, SaveError> {
    Ok(serde_json::from_str(json.trim_start_matches('\u{feff}'))?)
}

/// Reads something that holds a save under `save`, upgrading and checking that first.
pub(super) fn holding_a_save<T: DeserializeOwned>(mut value: Value) -> Result<T, SaveError> {
    let save = value.get_mut("save").ok_or(SaveError::Damaged("it holds no save".to_owned()))?;
    upgrade(save, UPGRADES)?;
    Save::deserialize(&*save)?.checked()?;
    Ok(serde_json::from_value(value)?)
}

pub(super) fn upgrade(value: &mut Value, steps: &[fn(&mut Value)]) -> Result<(), SaveError> {
    let version = value["version"].as_u64().filter(|&version| version > 0);
    let version = version.ok_or(SaveError::Damaged("it has no version".to_owned()))?;
    let done = usize::try_from(version - 1).unwrap_or(usize::MAX);
    for (step, reached) in steps.get(done..).ok_or(SaveError::Newer(version))?.iter().zip(1..) {
        step(value);
        value["version"] = (version + reached).into();
    }
    Ok(())
}
