//! The match on screen, and its list of last moves.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use plafee_engines::{Millis, Prompt};
use plafee_room::{MatchResult, TableView};

use super::keep;
use crate::look::{Look, say};
use crate::tables::{AnyTable, Cabinet};

pub(crate) struct Match {
    pub view: Arc<TableView>,
    /// When `view` came, which its timers count from.
    pub arrived: f64,
    /// Newest last.
    pub moves: VecDeque<String>,
    /// The step that each of `moves` tells of.
    steps: VecDeque<u32>,
    /// With when it came.
    pub result: Option<(Arc<MatchResult>, f64)>,
    /// A small screen has gone back from the result to the table.
    pub shows_table: bool,
    /// Where it is saved, once it is over.
    pub replay: Option<PathBuf>,
    /// `None` for a game that has no table.
    pub table: Option<Box<dyn AnyTable>>,
    /// Sent and not yet ruled on, so that a double click plays once.
    pub answered: Option<Prompt>,
    /// The latest step's sentences, until its table has shown it.
    untold: Vec<String>,
    /// The link came back and no view has followed: the match may have ended meanwhile.
    pub(super) is_in_doubt: bool,
}

impl Match {
    pub(super) fn new(look: &Look, view: Arc<TableView>, now: f64) -> Self {
        let mut game = Self {
            table: Cabinet::of(view.game).map(|cabinet| (cabinet.open)()),
            view: view.clone(),
            arrived: now,
            moves: VecDeque::new(),
            steps: VecDeque::new(),
            result: None,
            shows_table: false,
            replay: None,
            answered: None,
            untold: Vec::new(),
            is_in_doubt: false,
        };
        game.show(look, &view, view.step > 0, now);
        game
    }

    pub(super) fn take(&mut self, look: &Look, view: Arc<TableView>, is_new_step: bool, now: f64) {
        let is_told = !(self.is_in_doubt && view.events.is_empty());
        let follows_gap = view.step.saturating_sub(self.view.step) > u32::from(is_told);
        // A person who takes a seat in mid-match is shown another view of the same step.
        if is_new_step || self.view.view != view.view {
            self.show(look, &view, follows_gap, now);
        }
        self.answered = self.answered.filter(|&prompt| view.prompt == Some(prompt));
        (self.view, self.arrived, self.is_in_doubt) = (view, now, false);
    }

    /// A host sends only the latest view to someone who comes in or comes back. Without a word on
    /// the gap, older moves would pass for the last ones.
    fn show(&mut self, look: &Look, view: &TableView, follows_gap: bool, now: f64) {
        self.tell_untold();
        self.untold.extend(follows_gap.then(|| say!(look, "moves-missed")));
        if let Some(table) = &mut self.table {
            self.untold.extend(table.observe(look, view, now));
        }
    }

    pub(super) fn tell_untold(&mut self) {
        keep(&mut self.steps, self.untold.iter().map(|_| self.view.step));
        keep(&mut self.moves, self.untold.drain(..));
    }

    /// Forgets what the last `count` steps did, the end of the match included.
    pub(super) fn undo(&mut self, count: u32) {
        self.tell_untold();
        self.steps.retain(|&step| step <= self.view.step.saturating_sub(count));
        self.moves.truncate(self.steps.len());
        (self.result, self.replay) = (None, None);
    }

    /// Whether `next` no longer asks for a decision that this person let the turn timer outrun.
    pub(super) fn has_timed_out(&self, next: &TableView, now: f64) -> bool {
        let is_spent = |left: Millis| now - self.arrived >= left as f64 / 1000.0;
        ![None, self.answered, next.prompt].contains(&self.view.prompt)
            && self.view.status.timer_left.is_some_and(is_spent)
    }
}
