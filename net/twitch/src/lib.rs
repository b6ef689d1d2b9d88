//! The bridge from a Twitch channel to a season of the league. Signed in to both as the streamer,
//! it passes chat notices and moderators to the club, and posts gift codes in chat.
//!
//! It holds no rule of the league: the club says what a notice is worth, and counts each once.
//! It touches no file: the caller stores its [`Memory`].

mod bridge;
mod chores;
mod endpoints;
mod error;
mod eventsub;
mod helix;
mod login;
mod memory;
mod status;
#[cfg(test)]
#[cfg(unix)]
mod tests;

pub use bridge::{Bridge, Setup};
pub use endpoints::Endpoints;
pub use error::BridgeError;
pub use login::SCOPES;
pub use memory::Memory;
pub use status::{Check, DeviceCode, Status, Step};
