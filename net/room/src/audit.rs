//! What a guest notes during a match, and how it checks the host's account against that.

use std::collections::BTreeMap;

use plafee_engines::{Bytes, Input, Seat, Viewer, encode};

use crate::deal::Hash;
use crate::intent::Act;
use crate::replay::{Author, Moment};
use crate::{GameId, Replay, ReplayError};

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
#[derive(Debug)]
pub(crate) struct Evidence {
    seat: Option<Seat>,
    /// Whether the seed holds this guest's own randomness.
    contributed: bool,
    /// Moves up to this counter were sent by an earlier run of the program.
    unknown_up_to: u32,
    moves: BTreeMap<u32, Act>,
    /// A hash of each view, and of its events where it came with some. A step may be shown more than once.
    shown: Vec<Shown>,
}

#[derive(Debug, PartialEq)]
struct Shown {
    step: u32,
    with_events: bool,
    hash: Hash,
}

impl Shown {
    fn new(step: u32, view: &[u8], events: Option<&[Bytes]>) -> Self {
        Self {
            step,
            with_events: events.is_some(),
            hash: blake3::hash(&encode(&(view, events))).into(),
        }
    }
}

impl Evidence {
    pub(crate) fn new(seat: Option<Seat>, contributed: bool, unknown_up_to: u32) -> Self {
        Self { seat, contributed, unknown_up_to, moves: BTreeMap::new(), shown: Vec::new() }
    }

    pub(crate) fn note_move(&mut self, counter: u32, act: Act) {
        self.moves.insert(counter, act);
    }

    /// Steps come in order, each one at least as late as the last.
    pub(crate) fn note_view(&mut self, step: u32, view: &[u8], events: Option<&[Bytes]>) {
        let shown = Shown::new(step, view, events);
        if self.shown.last() != Some(&shown) {
            self.shown.push(shown);
        }
    }

    /// The verdict on `replay`, and the steps at which something else moved for this guest.
    pub(crate) fn audit(&self, replay: &Replay) -> (Audit, Vec<u32>) {
        let mut check = Check {
            game: replay.game(),
            evidence: self,
            unchecked: &self.shown,
            last_counter: 0,
            is_complete: self.contributed || self.seat.is_none(),
            first_fault: None,
            made_for_me: Vec::new(),
        };
        let end = replay.log.len() as u32;
        let replay_fault =
            replay.play(|moment| check.visit(&moment)).err().map(|fault| match fault {
                ReplayError::IllegalStep(step) => step,
                ReplayError::WrongOutcome => end,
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
        if !(self.views_agree(moment) & self.move_was_mine(moment)) {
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
        if counter <= self.evidence.unknown_up_to {
            self.is_complete = false;
            return is_fresh;
        }
        let is_call = || self.game.answers_prompt(action) == Ok(false);
        let sent = self.evidence.moves.get(&counter);
        is_fresh
            && sent
                .is_some_and(|sent| sent.action == *action && (sent.prompt == prompt || is_call()))
    }
}
