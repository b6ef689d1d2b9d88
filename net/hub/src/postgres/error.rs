use std::io;
use std::path::{Path, PathBuf};

use thiserror::Error;

#[derive(Debug, Error)]
pub enum PostgresError {
    #[error("the club needs Postgres {wanted}, which is not installed; {advice}")]
    NotInstalled { wanted: String, advice: String },
    #[error("{} does not hold the `postgres` and `initdb` of Postgres {wanted}", folder.display())]
    WrongBinaries { folder: PathBuf, wanted: String },
    #[error("another hub is using {}", .0.display())]
    InUse(PathBuf),
    #[error("Postgres does not run as root, and there is no user `postgres` or `nobody` to run it")]
    NoAccount,
    #[error("Postgres runs as `{user}`, who cannot reach {}: move it where they can", path.display())]
    OutOfReach { user: String, path: PathBuf },
    #[error("cannot use {}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },
    #[error("{program} failed: {output}")]
    Failed { program: &'static str, output: String },
}

/// For `map_err`.
pub(super) fn at(path: &Path) -> impl FnOnce(io::Error) -> PostgresError {
    move |cause| PostgresError::File { path: path.to_owned(), cause }
}
