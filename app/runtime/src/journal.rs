//! A room's journal file.

use std::io;
use std::path::PathBuf;

use plafee_room::JournalWrite;

use crate::{StorageError, platform};

pub(crate) struct JournalFile {
    path: PathBuf,
    /// A write has failed, so the file lacks something that later changes would build on.
    is_behind: bool,
    owes_sync: bool,
}

impl JournalFile {
    pub(crate) fn new(path: PathBuf) -> Self {
        Self { path, is_behind: false, owes_sync: false }
    }

    /// An append that asks for a sync leaves that to [`Self::sync`].
    pub(crate) fn write(&mut self, write: JournalWrite) -> Result<(), StorageError> {
        let (written, owes_sync) = match write {
            JournalWrite::Append { .. } if self.is_behind => return Ok(()),
            JournalWrite::Append { bytes, sync } => {
                (platform::append(&self.path, &bytes), self.owes_sync || sync)
            }
            JournalWrite::Replace(bytes) => (platform::replace(&self.path, &bytes), false),
            JournalWrite::Remove => (platform::remove(&self.path), false),
        };
        self.owes_sync = owes_sync && written.is_ok();
        self.note(written)
    }

    pub(crate) fn owes_sync(&self) -> bool {
        self.owes_sync
    }

    pub(crate) fn sync(&mut self) -> Result<(), StorageError> {
        self.owes_sync = false;
        self.note(platform::sync(&self.path))
    }

    /// Of failures in a row, only the first is an error.
    fn note(&mut self, outcome: io::Result<()>) -> Result<(), StorageError> {
        let was_behind = std::mem::replace(&mut self.is_behind, outcome.is_err());
        if was_behind { Ok(()) } else { outcome.map_err(StorageError::writing(&self.path)) }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn append(byte: u8, sync: bool) -> JournalWrite {
        JournalWrite::Append { bytes: vec![byte], sync }
    }

    #[test]
    fn an_append_is_in_the_file_before_its_sync() {
        let folder = tempfile::tempdir().unwrap();
        let mut journal = JournalFile::new(folder.path().join("journal"));
        for write in [JournalWrite::Replace(vec![1]), append(2, true), append(3, false)] {
            journal.write(write).unwrap();
        }
        assert_eq!((fs::read(&journal.path).unwrap(), journal.owes_sync()), (vec![1, 2, 3], true));
        journal.sync().unwrap();
        assert!(!journal.owes_sync());

        journal.write(append(4, true)).and(journal.write(JournalWrite::Remove)).unwrap();
        assert!(!journal.owes_sync());
    }

    #[test]
    fn after_a_failed_write_nothing_is_appended_until_a_snapshot() {
        let folder = tempfile::tempdir().unwrap();
        let mut journal = JournalFile::new(folder.path().join("journal"));
        assert!(journal.write(append(1, true)).is_err() && !journal.owes_sync());
        fs::write(&journal.path, []).unwrap();
        journal.write(append(2, false)).unwrap();
        assert_eq!(fs::read(&journal.path).unwrap(), [0u8; 0]);

        journal.write(JournalWrite::Replace(vec![3])).and(journal.write(append(4, false))).unwrap();
        assert_eq!(fs::read(&journal.path).unwrap(), [3, 4]);
    }
}
