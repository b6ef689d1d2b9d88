//! Carries the commands and events of rooms over libp2p. It knows no game.
//!
//! A [`Network`] is a handle on a background task that owns the swarm. `docs/network.md` has the
//! limits and the traps.

mod address;
mod config;
mod dial;
mod directory;
mod driver;
mod hub;
mod identify;
mod identity;
mod link;
mod message;
mod network;
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop/mod.rs")]
mod platform;
mod punch;
mod race;
mod relays;
mod streams;
mod swarm;
mod timer;

pub use config::{Bootstrap, Config, Reach, StartError};
pub use hub::{HubUrl, RELAY_PATH};
pub use identity::{BadIdentity, Identity};
pub use network::Network;
#[cfg(not(target_arch = "wasm32"))]
pub use platform::{Switchboard, interface_ips};
