//! The bots: when they call and catch, and which way each level picks a move.

mod habits;
mod search;
#[cfg(test)]
mod tests;
mod tracker;

use super::{Action, Card, Cards, Event, Table, Uno, View};
use crate::{Bot, Millis, Rng, Skill, Thought};
use habits::Situation;
use search::Search;
use tracker::Tracker;

/// A bot has no clock, so it takes each change at the table to have used this much of a wait.
const TYPICAL_MOVE: Millis = 1000;
const SHORTEST_PAUSE: Millis = 300;
/// Long enough for an alert person to catch a bot that did not call before playing.
const CALLS_AFTER: Millis = 1400;

/// How alert a bot is. The chances are in percent, and each change at the table is another try.
struct Reflexes {
    calls: u32,
    catches: u32,
    catches_after: Millis,
}

impl Reflexes {
    fn of(skill: Skill) -> Self {
        match skill {
            Skill::Easy => Self { calls: 60, catches: 30, catches_after: 3200 },
            Skill::Normal => Self { calls: 90, catches: 65, catches_after: 2400 },
            Skill::Hard => Self { calls: 100, catches: 95, catches_after: 1600 },
        }
    }
}

pub struct UnoBot {
    skill: Skill,
    rng: Rng,
    tracker: Tracker,
    search: Option<Search>,
    /// What the legal moves depended on when the bot last looked.
    position: Option<(Table, Cards, Option<Card>)>,
    /// The move chosen for that position, and the pause left before it.
    decided: Option<(Action, Millis)>,
    /// The wait left before calling UNO, once the bot has thought of it.
    calls_in: Option<Millis>,
    /// The wait left before catching a silent player whom the bot has noticed.
    catches_in: Option<Millis>,
}

impl UnoBot {
    /// `None` while the search needs another slice.
    fn decide(&mut self, view: &View) -> Option<Action> {
        let situation = Situation::of_view(view);
        match self.skill {
            Skill::Easy => Some(situation.careless_move(&mut self.rng)),
            Skill::Normal => Some(situation.sensible_move(&mut self.rng)),
            Skill::Hard => self
                .search
                .get_or_insert_with(|| Search::new(view, situation.sensible_move(&mut self.rng)))
                .advance(view, &self.tracker, &mut self.rng),
        }
    }

    fn pause(&mut self) -> Millis {
        700 + Millis::from(self.rng.below(900))
    }
}

fn shortened(wait: Millis) -> Millis {
    wait.saturating_sub(TYPICAL_MOVE).max(SHORTEST_PAUSE)
}

impl Bot<Uno> for UnoBot {
    fn new(skill: Skill, rng: Rng) -> Self {
        Self {
            skill,
            rng,
            tracker: Tracker::default(),
            search: None,
            position: None,
            decided: None,
            calls_in: None,
            catches_in: None,
        }
    }

    fn observe(&mut self, view: &View, events: &[Event]) {
        if self.skill == Skill::Hard {
            self.tracker.observe(view, events);
        }

        // Calls by others must not make the bot start its turn afresh each time.
        let position = Some((view.table, view.hand, view.drawn));
        let is_only_talk = events.iter().all(|event| matches!(event, Event::Called { .. }));
        self.search.take_if(|_| self.position != position || !is_only_talk);
        let kept = self.decided.filter(|_| self.position == position);
        self.decided = kept.map(|(action, pause)| (action, shortened(pause)));
        self.position = position;

        let reflexes = Reflexes::of(self.skill);
        self.calls_in = match self.calls_in {
            _ if !view.should_call() => None,
            Some(wait) => Some(shortened(wait)),
            None => self.rng.chance(reflexes.calls).then_some(CALLS_AFTER),
        };

        let someone_is_silent = view.table.winner().is_none()
            && (0..)
                .zip(&view.players)
                .any(|(seat, it)| view.seat != Some(seat) && it.is_exposed());
        self.catches_in = match self.catches_in {
            _ if !someone_is_silent || view.seat.is_none() => None,
            Some(wait) => Some(shortened(wait)),
            None => self.rng.chance(reflexes.catches).then_some(reflexes.catches_after),
        };
    }

    fn think(&mut self, view: &View) -> Thought<Action> {
        if view.is_my_turn() && self.decided.is_none() {
            let Some(action) = self.decide(view) else { return Thought::Unfinished };
            self.decided = Some((action, self.pause()));
        }
        let plays = matches!(self.decided, Some((Action::Play { .. }, _)));
        let goes_out = plays && view.hand.len() == 1;
        // A card about to be drawn would undo a call.
        let calls_in = self.calls_in.filter(|_| plays || !view.is_my_turn());
        let (action, pause) = match (self.decided, calls_in, self.catches_in) {
            (Some((_, pause)), ..) if goes_out && view.should_call() => (Action::Uno, pause),
            (Some(decided), ..) if goes_out => decided,
            (Some((_, pause)), Some(_), _) => (Action::Uno, pause),
            (None, Some(wait), _) => (Action::Uno, wait),
            (_, None, Some(wait)) => (Action::ContreUno, wait),
            (Some(decided), None, None) => decided,
            (None, None, None) => return Thought::Idle,
        };
        Thought::Act { action, pause }
    }
}
