//! What a match's start and end change in the room's record. The whole record runs to kilobytes.

use serde::{Deserialize, Serialize};

use crate::{Record, Stage};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tally {
    revision: u32,
    deals: u32,
    stage: Stage,
    rematch: u32,
    matches_played: u32,
    matches_left: Option<u32>,
    /// Each member's wins and run.
    scores: Vec<(u32, u32)>,
}

impl Tally {
    pub(crate) fn of(record: &Record) -> Self {
        Self {
            revision: record.revision,
            deals: record.deals,
            stage: record.stage,
            rematch: record.plan.rematch,
            matches_played: record.matches_played,
            matches_left: record.matches_left,
            scores: record.members.iter().map(|member| (member.wins, member.run)).collect(),
        }
    }

    pub(crate) fn applied_to(&self, earlier: &Record) -> Record {
        let Self { revision, deals, stage, matches_played, matches_left, .. } = *self;
        let mut record =
            Record { revision, deals, stage, matches_played, matches_left, ..earlier.clone() };
        record.plan.rematch = self.rematch;
        for (member, &score) in record.members.iter_mut().zip(&self.scores) {
            (member.wins, member.run) = score;
        }
        record
    }
}
