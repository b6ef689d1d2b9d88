//! What a member keeps of its room: enough to return to it, to audit its match, or to take it over.

use serde::{Deserialize, Serialize};

use crate::audit::{Evidence, Shown};
use crate::deal::Secret;
use crate::sealed::{Ending, MatchCopy, Sealed, Share};
use crate::{Act, Code, PeerKey, Record};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memory {
    pub(crate) record: Record,
    /// The match being played, or else the last one.
    pub(crate) held: Option<HeldMatch>,
    /// The code that this member came in by, which may have been renewed since.
    pub(crate) first_code: Code,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HeldMatch {
    pub(crate) copy: MatchCopy,
    pub(crate) share: Option<Share>,
    /// Known to whoever has hosted this match, and to everyone once it is revealed.
    pub(crate) secret: Option<Secret>,
    pub(crate) evidence: Evidence,
}

/// The only way that a [`Memory`] changes, so that a journal of these rebuilds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Change {
    Record(Box<Record>),
    Match(Option<Box<HeldMatch>>),
    Secret(Secret),
    /// Replaces the log from this index on.
    Log {
        from: u32,
        entries: Vec<Sealed>,
    },
    /// Forgets the views after this step, which an announced change of host has undone.
    Undo {
        after: u32,
    },
    Shown(Shown),
    Move {
        counter: u32,
        act: Act,
    },
    Ending(Option<Box<Ending>>),
}

impl Memory {
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Whether someone who types `code` on this device means this room.
    pub fn answers_to(&self, code: Code) -> bool {
        code == self.record.code || code == self.first_code
    }

    /// The match, unless it is over.
    pub(crate) fn running(&self) -> Option<&HeldMatch> {
        self.held.as_ref().filter(|held| held.copy.ending.is_none())
    }

    pub(crate) fn is_confidential(&self) -> bool {
        self.held.as_ref().is_some_and(|held| held.copy.header.game.info().confidential)
    }

    pub(crate) fn seat_of(&self, key: PeerKey) -> Option<plafee_engines::Seat> {
        match self.running() {
            Some(held) => crate::sealed::seat_of(&held.copy.players(&self.record), key),
            None => self.record.plan.seat_of(key),
        }
    }

    pub(crate) fn apply(&mut self, change: Change) {
        match (change, &mut self.held) {
            (Change::Record(record), _) => self.record = *record,
            (Change::Match(held), _) => self.held = held.map(|held| *held),
            (_, None) => {}
            (Change::Secret(secret), Some(held)) => held.secret = Some(secret),
            (Change::Log { from, entries }, Some(held)) => {
                held.copy.log.truncate(from as usize);
                held.copy.log.extend(entries);
            }
            (Change::Undo { after }, Some(held)) => {
                held.evidence.shown.retain(|shown| shown.step <= after)
            }
            (Change::Shown(shown), Some(held)) => held.evidence.shown.push(shown),
            (Change::Move { counter, act }, Some(held)) => {
                drop(held.evidence.moves.insert(counter, act))
            }
            (Change::Ending(ending), Some(held)) => held.copy.ending = ending.map(|ending| *ending),
        }
    }
}
