//! Stock moves for a scripted seat. No bot ever takes a person's place in this game.

use super::{Action, Event, Truth, View};
use crate::{Bot, Game, Millis, Rng, Skill, Thought};

const STOCK_ANSWER: &str = "I would need all evening to answer that.";
const PAUSE: Millis = 1200;

pub struct Autoplay;

impl Bot<Truth> for Autoplay {
    fn new(_: Skill, _: Rng) -> Self {
        Self
    }

    fn observe(&mut self, _: &View, _: &[Event]) {}

    fn think(&mut self, view: &View) -> Thought<Action> {
        let Some(mut action) = Truth::legal(view).into_iter().find(Truth::answers_prompt) else {
            return Thought::Idle;
        };
        if let Some(text) = Truth::text_mut(&mut action) {
            STOCK_ANSWER.clone_into(text);
        }
        Thought::Act { action, pause: PAUSE }
    }
}
