//! What the screens do on a desktop. `browser.rs` is its twin.

mod frame_log;
mod window;

use std::path::PathBuf;

use egui::FontData;
use plafee_runtime::{Membership, StorageError};

pub use self::window::{WindowError, run};

pub(crate) const IS_PAGE: bool = false;

/// `None`, since egui's own fonts are built in, and have emoji.
pub(crate) fn emoji_font() -> Option<FontData> {
    None
}

pub(crate) fn path_of(file: &rfd::FileHandle) -> Option<PathBuf> {
    Some(file.path().to_owned())
}

/// Into the data folder. Returns its path.
pub(crate) async fn save_export(
    membership: &Membership,
    json: &[u8],
) -> Result<String, StorageError> {
    Ok(membership.save_export(json)?.display().to_string())
}
