//! Connect Four Forge: limited reserves, in which some tokens carry a power.

mod bot;
mod imagine;
mod reserve;
mod rules;
mod spells;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod view;

pub use reserve::Power;
pub use rules::Forge;
pub use view::{Action, Event, Refusal, Reserve, Slide, Spell, View};
