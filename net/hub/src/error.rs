use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use thiserror::Error;

use crate::PrepareError;

#[derive(Debug, Error)]
pub enum HubError {
    #[error("on this system the hub cannot run its own Postgres: give it --database-url")]
    NeedsUrl,
    #[cfg(unix)]
    #[error(transparent)]
    Postgres(#[from] crate::PostgresError),
    /// It never repeats the setting, which may hold a password.
    #[error("{0}")]
    Setting(&'static str),
    #[error("there is no club in {}: `plafee hub` starts one", .0.display())]
    NoClubIn(PathBuf),
    #[error("this database holds no hub's club: `plafee hub` starts one")]
    NoClub,
    #[error("cannot use the database")]
    Database(#[from] tokio_postgres::Error),
    #[error("the database URL must name a superuser")]
    NotSuperuser,
    #[error(transparent)]
    Prepare(#[from] PrepareError),
    #[error("cannot listen on {address}: {cause}")]
    Listen { address: SocketAddr, cause: io::Error },
    #[error("cannot listen on UDP {address}: {cause}")]
    ListenForQuic { address: SocketAddr, cause: io::Error },
    #[error("cannot use {}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },
    #[error("{} is not a whole backup in a format that this PLAFEE reads", .0.display())]
    NotABackup(PathBuf),
    #[error("cannot run Postgres's `psql`: {0}")]
    NoPsql(io::Error),
    #[error("nothing was restored: {0}")]
    NotRestored(String),
    #[error("no account has that address or nickname")]
    NoAccount,
}

impl HubError {
    /// Whether this machine simply has no Postgres to run.
    pub fn is_lack_of_postgres(&self) -> bool {
        #[cfg(unix)]
        if matches!(self, Self::Postgres(crate::PostgresError::NotInstalled { .. })) {
            return true;
        }
        matches!(self, Self::NeedsUrl)
    }

    /// For `map_err`.
    pub(crate) fn at(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::File { path: path.to_owned(), cause }
    }
}
