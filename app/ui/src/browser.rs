//! What the screens do in a browser's tab, which has an address bar and may be reloaded at any time.

use std::path::PathBuf;

use egui::{Context, FontData, FontTweak};
use plafee_runtime::{Membership, Opening, StorageError};

use crate::App;
use crate::arcade::Request;

pub(crate) const IS_PAGE: bool = true;

pub(crate) fn emoji_font() -> Option<FontData> {
    let emoji = FontData::from_static(epaint_default_fonts::NOTO_EMOJI_REGULAR);
    Some(emoji.tweak(FontTweak { scale: 0.8, ..FontTweak::default() }))
}

/// A page is given a file's bytes, and never its path.
pub(crate) fn path_of(_: &rfd::FileHandle) -> Option<PathBuf> {
    None
}

/// As a download. Returns its name.
pub(crate) async fn save_export(_: &Membership, json: &[u8]) -> Result<String, StorageError> {
    const NAME: &str = "plafee-account.json";
    if let Some(file) = rfd::AsyncFileDialog::new().set_file_name(NAME).save_file().await {
        file.write(json).await.map_err(|cause| StorageError::Write { path: NAME.into(), cause })?;
    }
    Ok(NAME.to_owned())
}

impl App {
    /// Goes to the room or the club's page that the address's fragment names, or says why not.
    pub fn follow(&mut self, ctx: &Context, fragment: &str) {
        let is_link = fragment.contains(['.', '=']);
        let typed = if is_link { format!("plafee://join#{fragment}") } else { fragment.to_owned() };
        match typed.parse::<Opening>() {
            Ok(opening) => self.grant(ctx, opening.into()),
            Err(fault) => self.arcade.warn(self.arcade.look.target_error(&fault)),
        }
    }

    /// Returns to the last room, if there is one.
    pub fn rejoin(&mut self, ctx: &Context) {
        self.grant(ctx, Request::Rejoin);
    }

    /// `None` on the way in, and when that has failed.
    pub fn is_in_room(&self) -> Option<bool> {
        match &self.arcade.visit {
            Some(visit) => visit.record.as_ref().map(|_| visit.closed.is_none()),
            None => Some(false),
        }
    }
}
