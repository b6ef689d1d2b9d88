//! Clickerz, the idle cabinet. It is played alone and in real time, so it is no [`Game`](crate::Game).
//!
//! A [`Cabinet`] is the game as a device runs it: the time and the player's intents go in, and a
//! [`Marsh`] to draw and [`Request`]s to save it come out. Signed in, the club answers them. Signed
//! out, [`Save::answer_in_practice`] does, by the same rules.

mod awards;
mod balance;
mod build;
mod cabinet;
mod commands;
mod figures;
mod marsh;
mod messages;
mod offline;
mod play;
mod referee;
mod save;
mod table;
#[cfg(test)]
mod tests;
mod tree;

pub use balance::BALANCE;
pub use build::BuildError;
pub use cabinet::{Backlog, Cabinet, Notice, Status};
pub use commands::{GenerationPreview, dna_for};
pub use figures::Notation;
pub use marsh::{Amount, Generator, Item, Marsh, Offer};
pub use messages::{Command, Fault, Purchase, Reply, Request, Snapshot, Verdict};
pub use offline::Away;
pub use save::{RunRecord, Save, SaveError};
pub use table::{
    Achievement, Balance, Cosmetic, Effect, GeneratorKind, Metric, Milestone, Node, Slot, Tier,
    Upgrade,
};
pub use tree::{Branch, Build};
