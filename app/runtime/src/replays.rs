//! The folder of replays.

use std::path::{Path, PathBuf};

use plafee_room::{MAX_REPLAY_SIZE, Replay, ReplayError};
use web_time::SystemTime;

use crate::{StorageError, platform};

const EXTENSION: &str = "replay";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedReplay {
    pub path: PathBuf,
    pub saved_at: SystemTime,
}

impl SavedReplay {
    /// Reads a replay from anywhere. The file is left as it is, whatever is wrong with it.
    pub fn read(path: &Path) -> Result<Result<Replay, ReplayError>, StorageError> {
        let bytes = platform::read(path, MAX_REPLAY_SIZE + 1);
        bytes
            .map(|bytes| Replay::from_bytes(&bytes))
            .map_err(|cause| StorageError::Read { path: path.to_owned(), cause })
    }
}

pub(crate) fn save(folder: &Path, replay: &Replay) -> Result<PathBuf, StorageError> {
    let path =
        folder.join(format!("{}-{:.16}.{EXTENSION}", replay.game().id(), replay.id().to_string()));
    platform::replace(&path, &replay.to_bytes()).map_err(StorageError::writing(&path))?;
    Ok(path)
}

/// Newest first.
pub(crate) fn list(folder: &Path) -> Vec<SavedReplay> {
    let files = platform::list(folder)
        .into_iter()
        .filter(|(path, _)| path.extension().is_some_and(|end| end == EXTENSION));
    let mut replays: Vec<_> =
        files.map(|(path, saved_at)| SavedReplay { path, saved_at }).collect();
    replays.sort_by_key(|replay| std::cmp::Reverse(replay.saved_at));
    replays
}
