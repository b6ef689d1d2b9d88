//! The bots.

use super::memory::Memory;
use super::search::Search;
use super::{Action, Event, Scopa, View, greedy};
use crate::{Bot, Rng, Skill, Thought};

const EASY_CAPTURE_PERCENT: u32 = 55;

pub struct ScopaBot {
    skill: Skill,
    rng: Rng,
    memory: Memory,
    search: Option<Search>,
}

impl Bot<Scopa> for ScopaBot {
    fn new(skill: Skill, rng: Rng) -> Self {
        Self { skill, rng, memory: Memory::default(), search: None }
    }

    fn observe(&mut self, view: &View, events: &[Event]) {
        self.search = None;
        if self.skill == Skill::Hard {
            self.memory.observe(view, events);
        }
    }

    fn think(&mut self, view: &View) -> Thought<Action> {
        if let Some(search) = &mut self.search {
            return search
                .advance(&mut self.rng)
                .map_or(Thought::Unfinished, |play| self.act(play));
        }
        let plays = self.ranked(view);
        if self.skill == Skill::Hard
            && plays.len() > 1
            && let Some(belief) = self.memory.belief(view)
        {
            self.search = Some(Search::new(view, belief, &plays));
            return Thought::Unfinished;
        }
        plays.last().map_or(Thought::Idle, |&play| self.act(play))
    }
}

impl ScopaBot {
    /// The legal plays, with the one that looks best at a glance last.
    fn ranked(&mut self, view: &View) -> Vec<Action> {
        let mut plays = view.legal();
        self.rng.shuffle(&mut plays);
        if self.skill == Skill::Easy {
            let captures = !plays.is_empty() && self.rng.chance(EASY_CAPTURE_PERCENT);
            plays.sort_by_key(|play| play.capture.is_empty() != captures);
        } else {
            let table_sum = view.table.sum();
            plays.sort_by_key(|&play| greedy::appeal(play, table_sum));
        }
        plays
    }

    fn act(&mut self, action: Action) -> Thought<Action> {
        Thought::Act { action, pause: (900 + self.rng.below(900)).into() }
    }
}
