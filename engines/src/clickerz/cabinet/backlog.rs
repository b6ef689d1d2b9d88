//! Snapshots that the club has not confirmed, kept on the device across a restart.

use std::collections::VecDeque;
use std::mem;

use serde::{Deserialize, Serialize};

use super::Cabinet;
use crate::clickerz::save::{holding_a_save, parse, upgrade};
use crate::clickerz::{BALANCE, Save, SaveError, Snapshot};

const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Queued {
    pub key: String,
    pub snapshot: Snapshot,
}

/// It belongs to one account of one club.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backlog {
    version: u64,
    /// The save that the first snapshot follows.
    pub(super) save: Save,
    pub(super) queue: VecDeque<Queued>,
}

impl Backlog {
    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a save's maps have text keys")
    }

    pub fn from_json(json: &str) -> Result<Self, SaveError> {
        let mut value = parse(json)?;
        upgrade(&mut value, &[])?;
        let backlog: Self = holding_a_save(value)?;
        let is_sound = |Queued { snapshot, .. }: &Queued| {
            snapshot.played <= BALANCE.longest_snapshot
                && snapshot.clicks <= snapshot.played
                && (0.0..1e300).contains(&snapshot.gained)
        };
        if !backlog.queue.iter().all(is_sound) {
            return Err(SaveError::Damaged("a snapshot is out of range".to_owned()));
        }
        Ok(backlog)
    }
}

impl Cabinet {
    /// The backlog, when it has changed. Store it before sending the next request: the club
    /// remembers only the last retry key.
    pub fn take_backlog(&mut self) -> Option<Backlog> {
        mem::take(&mut self.is_backlog_changed).then(|| Backlog {
            version: VERSION,
            save: self.stored.clone(),
            queue: self.queue.clone(),
        })
    }
}
