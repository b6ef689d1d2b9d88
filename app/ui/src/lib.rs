//! PLAFEE's screens: notices in, intents out.

mod arcade;
mod art;
mod look;
mod screens;
mod sentences;
mod tables;
#[cfg(test)]
mod tests;
mod theme;
mod visit;
mod widgets;
