//! The rules and bots of PLAFEE's games. Nothing here knows a clock, a socket, a thread or a screen.
//!
//! A game implements [`Game`]. Rooms and clients reach it by id through [`find`], as an [`AnyGame`]
//! that speaks bytes and JSON.

pub mod arena;
mod bot;
pub mod clickerz;
pub mod connect4;
mod erased;
mod events;
pub mod flip7;
pub mod forge;
mod game;
mod registry;
mod rng;
pub mod scopa;
mod setup;
#[cfg(test)]
mod suite;
mod text;
pub mod truth;
pub mod uno;

pub use bot::{Bot, Level, Skill, Thought};
pub use erased::{
    AnyBot, AnyGame, AnyMatch, Bytes, Choice, Malformed, Rejection, decode, decode_view, encode,
};
pub use events::Events;
pub use game::{
    Game, GameInfo, Input, Message, Millis, Outcome, Prompt, RoomAction, Seat, SeatOutcome, Viewer,
};
pub use registry::{GAMES, UnknownGame, find};
pub use rng::{Rng, Seed};
pub use setup::{OptionSpec, Settings, Setup, SetupError, Values};
pub use text::{Names, tidy};
