//! What a guest notes during a match, and how it checks the host's account against that.

use std::collections::BTreeMap;

use plafee_engines::{Bytes, Input, Seat, Viewer, encode};
use serde::{Deserialize, Serialize};

use crate::deal::Hash;
use crate::replay::{Author, Moment};
use crate::{Act, GameId, Replay, ReplayError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audit {
    /// The deal was fair, every move was legal, and this guest was shown the truth.
    Ok,
    /// The host's account does not hold from this step on.
    Failed { step: u32 },
    /// Nothing is wrong, but some evidence is missing: this guest missed the deal, or the host revealed nothing.
    Incomplete,
    /// The game keeps no log to check.
    Skipped,
}

impl Audit {
    pub fn id(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::Failed { .. } => "failed",
            Self::Incomplete => "incomplete",
            Self::Skipped => "skipped",
        }
    }
}

/// What one guest knows at first hand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Evidence {
    pub(crate) seat: Option<Seat>,
    /// Whether the seed holds this guest's own randomness.
    pub(crate) contributed: bool,
    /// Whether this guest may have sent moves that it has no note of, because it was restarted.
    pub(crate) forgetful: bool,
    /// By counter.
    pub(crate) moves: BTreeMap<u32, Act>,
    pub(crate) shown: Vec<Shown>,
}

/// The hash of a view, and of its events where it came with some.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Shown {
    pub(crate) step: u32,
    with_events: bool,
    hash: Hash,
}

impl Shown {
    pub(crate) fn new(step: u32, view: &[u8], events: Option<&[Bytes]>) -> Self {
        Self {
            step,
            with_events: events.is_some(),
            hash: blake3::hash(&encode(&(view, events))).into(),
        }
    }
}

impl Evidence {
    /// The verdict on `replay`, and the steps at which something else moved for this guest.
    pub(crate) fn audit(&self, replay: &Replay) -> (Audit, Vec<u32>) {
        let mut shown = self.shown.clone();
        shown.sort_by_key(|shown| shown.step);
        let mut check = Check {
            game: replay.game(),
            evidence: self,
            unchecked: &shown,
            last_counter: 0,
            is_complete: self.contributed || self.seat.is_none(),
            first_fault: None,
            made_for_me: Vec::new(),
        };
        let replay_fault =
            replay.play(|moment| check.visit(&moment)).err().map(|fault| match fault {
                ReplayError::IllegalStep(step) => step,
                ReplayError::WrongOutcome => replay.log.len() as u32,
                _ => 0,
            });
        let beyond_the_log = check.unchecked.first().map(|shown| shown.step);
        let audit = match check.first_fault.or(replay_fault).or(beyond_the_log) {
            Some(step) => Audit::Failed { step },
            None if check.is_complete => Audit::Ok,
            None => Audit::Incomplete,
        };
        (audit, check.made_for_me)
    }
}

struct Check<'a> {
    game: GameId,
    evidence: &'a Evidence,
    unchecked: &'a [Shown],
    last_counter: u32,
    is_complete: bool,
    first_fault: Option<u32>,
    made_for_me: Vec<u32>,
}

impl Check<'_> {
    fn visit(&mut self, moment: &Moment) {
        let (views_agree, move_was_mine) = (self.views_agree(moment), self.move_was_mine(moment));
        if !(views_agree && move_was_mine) {
            self.first_fault.get_or_insert(moment.step);
        }
    }

    fn views_agree(&mut self, moment: &Moment) -> bool {
        let (due, later) = self
            .unchecked
            .split_at(self.unchecked.partition_point(|shown| shown.step <= moment.step));
        self.unchecked = later;
        let viewer = Viewer::from(self.evidence.seat);
        due.iter().all(|shown| {
            let events = shown.with_events.then(|| moment.game.events(viewer));
            *shown == Shown::new(moment.step, &moment.game.view(viewer), events.as_deref())
        })
    }

    /// False if the log puts a move in this guest's name that it did not make there.
    fn move_was_mine(&mut self, moment: &Moment) -> bool {
        let Some((entry, prompt)) = moment.entry else { return true };
        let Input::Seat(seat, action) = &entry.input else { return true };
        if Some(*seat) != self.evidence.seat {
            return true;
        }
        let Author::Person { counter } = entry.author else {
            self.made_for_me.push(moment.step);
            return true;
        };
        let is_fresh = counter > std::mem::replace(&mut self.last_counter, counter);
        let is_call = self.game.answers_prompt(action) == Ok(false);
        let sent = self.evidence.moves.get(&counter);
        let was_sent =
            sent.is_some_and(|sent| sent.action == *action && (is_call || sent.prompt == prompt));
        self.is_complete &= was_sent;
        is_fresh && (was_sent || self.evidence.forgetful)
    }
}
