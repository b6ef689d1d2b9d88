//! The folder of replays.

use std::io;
use std::path::{Path, PathBuf};

use plafee_room::{MAX_REPLAY_SIZE, Replay, ReplayError};
use web_time::SystemTime;

use crate::{StorageError, platform};

const EXTENSION: &str = "replay";
/// Tens of thousands of matches. Without a bound, a modified host could fill the disk.
const BYTES_A_ROOM: usize = 256 << 20;
const DISK_BLOCK: usize = 4_096;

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

/// Where one room's replays go.
pub(crate) struct Shelf {
    folder: PathBuf,
    bytes_left: usize,
}

impl Shelf {
    pub(crate) fn new(folder: PathBuf) -> Self {
        Self { folder, bytes_left: BYTES_A_ROOM }
    }

    pub(crate) fn save(&mut self, replay: &Replay) -> Result<PathBuf, StorageError> {
        let (game, id, bytes) = (replay.game().id(), replay.id().to_string(), replay.to_bytes());
        let path = self.folder.join(format!("{game}-{id:.16}.{EXTENSION}"));
        let left = self.bytes_left.checked_sub(bytes.len().next_multiple_of(DISK_BLOCK));
        self.bytes_left = left.ok_or_else(|| {
            let cause = format!("this room has had its {} MB of replays", BYTES_A_ROOM >> 20);
            StorageError::writing(&path)(io::Error::new(io::ErrorKind::QuotaExceeded, cause))
        })?;
        platform::replace(&path, &bytes).map_err(StorageError::writing(&path))?;
        Ok(path)
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_room_stops_saving_once_it_has_had_its_share_of_the_disk() {
        let golden = include_bytes!("../../../net/room/src/tests/golden/version-1.replay");
        let (replay, folder) = (Replay::from_bytes(golden).unwrap(), tempfile::tempdir().unwrap());
        let mut shelf =
            Shelf { folder: folder.path().into(), bytes_left: golden.len() + DISK_BLOCK };
        assert_eq!(std::fs::read(shelf.save(&replay).unwrap()).unwrap(), golden);
        assert!(shelf.save(&replay).unwrap_err().to_string().ends_with("256 MB of replays"));
    }
}
