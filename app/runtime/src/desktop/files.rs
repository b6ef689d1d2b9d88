//! The data folder. Every file in it is private to its user: identities and journals hold secrets.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use tempfile::NamedTempFile;

/// Holds an identity, or a turn at a file, until it is dropped or the process dies.
pub(crate) struct Claim {
    _lock: File,
}

pub(crate) fn default_home() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "plafee").map(|folders| folders.data_dir().to_owned())
}

/// The folder of the first identity that no running copy of the app holds.
pub(crate) fn claim_identity(home: &Path) -> io::Result<(PathBuf, Claim)> {
    for number in 1u32.. {
        let folder = home.join("identities").join(number.to_string());
        fs::create_dir_all(&folder)?;
        let lock = File::create(folder.join("lock"))?;
        match lock.try_lock() {
            Ok(()) => return Ok((folder, Claim { _lock: lock })),
            Err(TryLockError::WouldBlock) => {}
            Err(TryLockError::Error(cause)) => return Err(cause),
        }
    }
    unreachable!("there are more numbers than processes")
}

/// Keeps other copies of the app from changing a file between a read and a write.
pub(crate) fn take_turn(path: &Path) -> io::Result<Claim> {
    // A copy that is stopped in mid-write must not freeze this one's window.
    const TRIES: u32 = 1_000;
    let lock = File::create(path.with_extension("lock"))?;
    for _ in 0..TRIES {
        match lock.try_lock() {
            Ok(()) => return Ok(Claim { _lock: lock }),
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(3)),
            Err(TryLockError::Error(cause)) => return Err(cause),
        }
    }
    Err(io::Error::new(io::ErrorKind::TimedOut, "another copy of PLAFEE is writing it"))
}

pub(crate) fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// After a crash the file is the old one or the new one, whole.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().expect("stored files are inside the data folder");
    fs::create_dir_all(folder)?;
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    file.as_file().sync_data()?;
    file.persist(path)?;
    Ok(())
}

pub(crate) fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    File::options().append(true).open(path)?.write_all(bytes)
}

pub(crate) fn sync(path: &Path) -> io::Result<()> {
    File::options().append(true).open(path)?.sync_data()
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
        .or_else(|cause| if cause.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(cause) })
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

pub(crate) fn exists(path: &Path) -> bool {
    path.exists()
}

/// Each file of a folder, with when it was written. A folder that is not there has none.
pub(crate) fn list(folder: &Path) -> Vec<(PathBuf, SystemTime)> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter_map(|entry| Some((entry.path(), entry.metadata().ok()?.modified().ok()?)))
        .collect()
}
