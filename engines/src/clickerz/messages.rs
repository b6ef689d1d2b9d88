//! What a device and the keeper of its save say to each other.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use thiserror::Error;

use super::save::holding_a_save;
use super::{Branch, Item, Save, SaveError, Slot};
use crate::Millis;

/// A stretch of play that starts where the save ends.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub played: Millis,
    pub clicks: u64,
    pub gained: f64,
    pub purchases: Vec<Purchase>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Purchase {
    /// From the start of its snapshot.
    pub at: Millis,
    pub item: Item,
    pub count: u32,
}

/// Each one first pays, as offline, for the time that no snapshot has covered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// Does nothing more.
    Return,
    /// Buys the branch's next node or rank.
    Evolve(Branch),
    Converge,
    ResetTree,
    NewGeneration,
    Wear(String),
    TakeOff(Slot),
}

/// A call of the club's [`function`](Self::function). It serializes as the arguments.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Request {
    Open {},
    Save { revision: u64, key: String, snapshot: Snapshot },
    Command { revision: u64, key: String, command: Command },
}

impl Request {
    pub fn function(&self) -> &'static str {
        match self {
            Self::Open {} => "open_clickerz",
            Self::Save { .. } => "save_clickerz",
            Self::Command { .. } => "command_clickerz",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Reply {
    pub verdict: Verdict,
    pub now: Millis,
    /// As it is stored, whatever the verdict.
    pub save: Save,
}

impl Reply {
    pub fn from_json(answer: Value) -> Result<Self, SaveError> {
        holding_a_save(answer)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// Now, or when the same request was first sent.
    Accepted,
    /// The snapshot covers time that has not passed yet. It can be sent again.
    Early,
    /// The save has moved on from that revision.
    Stale,
    Refused(Fault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Error)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    #[error("that is not a snapshot or a command")]
    Malformed,
    #[error("a number is missing, negative or out of range")]
    BadNumber,
    #[error("there is no such item, branch or slot")]
    UnknownId,
    #[error("a purchase is out of order, or outside its snapshot")]
    BadOffset,
    #[error("the snapshot covers too much time or too many purchases")]
    TooLong,
    #[error("there are more clicks than fit in that time")]
    TooManyClicks,
    #[error("that is locked, or there is no more of it")]
    Locked,
    #[error("there are not enough tadpoles")]
    NotEnoughTadpoles,
    #[error("the marsh could not have made that many tadpoles")]
    Inflated,
    #[error("there is not enough DNA")]
    NotEnoughDna,
    #[error("the tree is empty")]
    EmptyTree,
    #[error("the run's total is too low for a New Generation")]
    RunTooSmall,
    #[error("the run is too young for a New Generation")]
    RunTooShort,
    /// Only a cabinet says this.
    #[error("the marsh is waiting for the club")]
    Waiting,
}
