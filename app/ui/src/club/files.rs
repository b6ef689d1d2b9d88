//! Files that go between the player and the club: a picture in, an export out.

use std::path::{Path, PathBuf};

use egui::{DroppedFile, Ui};
use plafee_runtime::{Photo, PhotoError, StorageError, run_blocking};

use crate::platform;
pub(super) use crate::platform::save_export;

pub(super) enum PhotoFault {
    Unreadable(StorageError),
    Unusable(PhotoError),
}

/// Where a picture comes from.
pub(super) enum Source {
    Chooser,
    Path(PathBuf),
    Dropped(DroppedFile),
}

impl Source {
    pub(super) fn typed(path: &str) -> Self {
        // A file manager's "copy as path" adds quotes.
        Self::Path(path.trim().trim_matches(['"', '\'']).into())
    }

    pub(super) fn dropped(ui: &Ui) -> Option<Self> {
        ui.input(|input| input.raw.dropped_files.first().cloned()).map(Self::Dropped)
    }

    /// Its name and its bytes. `None` if the player chose nothing, or the system has no way to ask.
    pub(super) async fn read(
        self,
        extensions: &[&str],
    ) -> Result<Option<(String, Vec<u8>)>, StorageError> {
        let path = match self {
            Self::Path(path) | Self::Dropped(DroppedFile { path: Some(path), bytes: None, .. }) => {
                path
            }
            Self::Dropped(file) => return Ok(file.bytes.map(|bytes| (file.name, bytes.to_vec()))),
            Self::Chooser => {
                // Some systems' filters tell the cases apart.
                let cases: Vec<_> = extensions
                    .iter()
                    .flat_map(|it| [it.to_lowercase(), it.to_uppercase()])
                    .collect();
                let dialog = rfd::AsyncFileDialog::new().add_filter(extensions.join(", "), &cases);
                let Some(file) = dialog.pick_file().await else { return Ok(None) };
                match platform::path_of(&file) {
                    Some(path) => path,
                    None => return Ok(Some((file.file_name(), file.read().await))),
                }
            }
        };
        let name = path.file_name().map(Path::new).unwrap_or(&path).display().to_string();
        run_blocking(move || Photo::read_file(&path)).await.map(|bytes| Some((name, bytes)))
    }

    pub(super) async fn photo(self) -> Option<Result<Photo, PhotoFault>> {
        Some(match self.read(&["jpg", "jpeg", "png", "webp"]).await.transpose()? {
            Ok((_, file)) => {
                run_blocking(move || Photo::open(&file)).await.map_err(PhotoFault::Unusable)
            }
            Err(fault) => Err(PhotoFault::Unreadable(fault)),
        })
    }
}
