//! Connect Four Classic, and the board that Forge shares with it.

mod board;
mod bot;
mod cell;
mod duel;
mod format;
mod grid;
mod imagine;
pub(crate) mod judge;
mod lines;
mod rules;
pub mod solver;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod text;
pub(crate) mod tree;
mod view;

pub use board::Board;
pub use cell::{Cell, Cells, Column};
pub use format::{Format, Win};
pub use rules::Classic;
pub use view::{Action, Event, Refusal, View};
