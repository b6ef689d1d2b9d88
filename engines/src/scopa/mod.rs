//! Scopa: capture cards from the table by value, and sweep it for a point.

mod bot;
mod capture;
mod cards;
mod greedy;
mod memory;
mod messages;
mod round;
mod rules;
mod score;
mod search;
#[cfg(test)]
mod tests;
mod text;

pub use cards::{Card, Cards, Suit};
pub use messages::{Action, Event, Options, Refusal, Side, View};
pub use rules::Scopa;
pub use score::Score;
