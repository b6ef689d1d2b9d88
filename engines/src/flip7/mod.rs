//! Flip 7: turn up cards for points, and stop before a number repeats.

mod bot;
mod cards;
mod holding;
mod messages;
mod odds;
mod race;
mod round;
mod rules;
#[cfg(test)]
mod tests;
mod text;

pub use cards::{Card, Counts, RuleSet};
pub use holding::Effect;
pub use messages::{Action, Cause, Event, Phase, Player, Refusal, Status, View, Waiting};
pub use rules::Flip7;
