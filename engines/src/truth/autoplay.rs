//! Stock moves for a scripted seat. No bot ever takes a person's place in this game.

use super::{Action, Event, Truth, View};
use crate::{Bot, Game, Millis, Rng, Skill, Thought};

const STOCK_ANSWER: &str = "I would need all evening to answer that.";
const PAUSE: Millis = 1200;
/// How long a table that is too small to spin waits for someone to come back.
const WAIT_FOR_PLAYERS: Millis = 30_000;

pub struct Autoplay;

impl Bot<Truth> for Autoplay {
    fn new(_: Skill, _: Rng) -> Self {
        Self
    }

    fn observe(&mut self, _: &View, _: &[Event]) {}

    fn think(&mut self, view: &View) -> Thought<Action> {
        let legal = Truth::legal(view);
        let Some(mut action) = legal.iter().find(|action| Truth::answers_prompt(action)).cloned()
        else {
            return if view.table.is_short_of_players() && legal.contains(&Action::Stop) {
                Thought::Act { action: Action::Stop, pause: WAIT_FOR_PLAYERS }
            } else {
                Thought::Idle
            };
        };
        if let Some(text) = Truth::text_mut(&mut action) {
            STOCK_ANSWER.clone_into(text);
        }
        Thought::Act { action, pause: PAUSE }
    }
}
