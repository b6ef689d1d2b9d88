//! A running PLAFEE without its screens: this device's identity and files, and the loop that drives a room.

mod device;
mod driver;
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop/mod.rs")]
mod platform;
mod preferences;
mod replays;
mod session;
mod storage;

pub use device::{Device, DeviceConfig};
pub use plafee_p2p::{Reach, StartError};
pub use preferences::Preferences;
pub use replays::SavedReplay;
pub use session::{Event, Session};
pub use storage::StorageError;
