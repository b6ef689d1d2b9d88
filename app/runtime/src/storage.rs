//! What can go wrong with a stored file, and the rule that an unreadable one is never overwritten.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use thiserror::Error;

use crate::{SettingFault, platform};

pub(crate) const MAX_SMALL_FILE: usize = 1 << 20;

#[derive(Debug, Error)]
pub enum StorageError {
    #[error("this system names no data folder: set PLAFEE_HOME to one")]
    NoHome,
    #[error("cannot use the data folder {}: {cause}; set PLAFEE_HOME to a folder that you can write to", path.display())]
    Home { path: PathBuf, cause: io::Error },
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("{} cannot be used ({cause}); it is kept as {}", path.display(), kept_as.display())]
    SetAside { path: PathBuf, kept_as: PathBuf, cause: String },
    #[error("{}, {}. The other settings hold, and the file is left as it is", path.display(), listed(faults))]
    Settings { path: PathBuf, faults: Vec<SettingFault> },
}

fn listed(faults: &[SettingFault]) -> String {
    faults.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")
}

impl StorageError {
    pub(crate) fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Write { path: path.to_owned(), cause }
    }
}

/// `None` if there is no such file. One that is over `limit` bytes or does not parse is set aside.
pub(crate) fn load<T, E: Display>(
    path: &Path,
    limit: usize,
    parse: impl FnOnce(&[u8]) -> Result<T, E>,
) -> Result<Option<T>, StorageError> {
    let cause = match platform::read(path, limit + 1) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(cause) => return Err(StorageError::Read { path: path.to_owned(), cause }),
        Ok(bytes) if bytes.len() > limit => format!("it is larger than {limit} bytes"),
        Ok(bytes) => match parse(&bytes) {
            Ok(value) => return Ok(Some(value)),
            Err(cause) => cause.to_string(),
        },
    };
    let mut names = (1..).map(|number| path.with_added_extension(format!("unreadable-{number}")));
    let kept_as =
        names.find(|name| !platform::exists(name)).expect("there are more numbers than files");
    platform::rename(path, &kept_as).map_err(StorageError::writing(&kept_as))?;
    Err(StorageError::SetAside { path: path.to_owned(), kept_as, cause })
}

/// A file that has been set aside is a warning: the app goes on without it.
pub(crate) fn tolerate<T>(
    loaded: Result<Option<T>, StorageError>,
    warnings: &mut Vec<StorageError>,
) -> Result<Option<T>, StorageError> {
    match loaded {
        Err(warning @ StorageError::SetAside { .. }) => {
            warnings.push(warning);
            Ok(None)
        }
        other => other,
    }
}
