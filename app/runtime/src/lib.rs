//! A running PLAFEE without its screens: this device's identity and files, and the loop that drives a room.

mod checkup;
mod club;
mod device;
mod driver;
mod errand;
mod journal;
mod marsh;
mod photo;
#[cfg_attr(target_arch = "wasm32", path = "browser/mod.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop/mod.rs")]
mod platform;
mod replays;
mod session;
mod settings;
mod signal;
mod statistics;
mod storage;
mod web_link;

/// The league's bridge to Twitch, which [`Membership`] runs.
#[cfg(not(target_arch = "wasm32"))]
pub mod twitch {
    pub use plafee_twitch::{BridgeError, Check, DeviceCode, SCOPES, Setup, Status, Step};

    pub use crate::club::bridge::BridgeState;
}

pub use checkup::Checkup;
pub use club::twitch::TwitchNews;
pub use club::{
    ClubChoice, ClubFault, ClubLink, ClubNews, Destination, Live, LiveEvent, LiveEvents,
    Membership, Opening, OwnClub, Standing, StartOwnClub, Topic, seat_of_person,
};
pub use club::{Overlay, OverlayError, OverlayLinks, ServeOverlays};
pub use device::{Device, DeviceConfig};
pub use errand::Pending;
pub use marsh::{MarshKeeper, MarshNews, MarshTrouble, MarshView};
pub use photo::{
    Crop, MAX_CATALOGUE_MEGAPIXELS, MAX_PHOTO_BYTES, MAX_PHOTO_MEGAPIXELS, Photo, PhotoError,
};
pub use plafee_p2p::{Bootstrap, Reach, StartError};
#[cfg(target_arch = "wasm32")]
pub use platform::page_address;
pub use platform::{
    MaybeSend, asks_for_reduced_motion, fill_screen, fills_screen, find_font, run_blocking,
    variable,
};
#[cfg(not(target_arch = "wasm32"))]
pub use platform::{interface_ips, log_crashes};
pub use replays::SavedReplay;
pub use session::{Event, Session};
pub use settings::{
    Animations, Backdrop, BuiltInTheme, Expected, Language, SettingFault, SettingProblem, Settings,
    Volume,
};
pub use signal::signal_bars;
pub use statistics::{Finish, Played, Statistics, Tally};
pub use storage::StorageError;
pub use web_link::{ServePage, WebLink, WebLinkError};
