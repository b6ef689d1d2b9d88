//! A private Postgres server: a child process that keeps its data in one folder, listens on a Unix
//! socket alone, and is started again whenever it dies.

mod binaries;
mod error;
mod folder;
mod server;

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

pub use error::PostgresError;
use folder::Folder;
use server::{Running, Server};

/// The name of the superuser, and of the database.
const OWNER: &str = "postgres";
/// It only names the socket.
const PORT: u16 = 5432;

#[derive(Clone, Debug)]
pub struct PostgresConfig {
    /// Made if it is missing. The server's files go in its subfolder `postgres`.
    pub folder: PathBuf,
    /// The folder of `postgres` and `initdb`. With `None` they are looked for.
    pub binaries: Option<PathBuf>,
    /// Postgres does not run as root, and its stand-in account cannot enter a folder such as
    /// `/root`. A new server's files then go under here, and `postgres` is a link to them.
    pub shared_folder: PathBuf,
}

impl PostgresConfig {
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), binaries: None, shared_folder: "/var/lib/plafee".into() }
    }
}

/// Dropping it shuts the server down cleanly, and waits for that.
#[derive(Debug)]
pub struct Postgres {
    socket_folder: PathBuf,
    binaries: PathBuf,
    watcher: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Postgres {
    /// Creates the server if need be, and blocks until it takes connections.
    pub fn start(config: &PostgresConfig) -> Result<Self, PostgresError> {
        let folder = Folder::claim(config)?;
        let binaries = binaries::find(config.binaries.as_deref(), folder.major_version()?)?;
        let socket_folder = folder.socket.clone();
        let server = Server { folder, binaries: binaries.clone() };
        server.create_if_missing()?;
        let running = server.start()?;
        let (stop, stopped) = mpsc::channel();
        let watcher = thread::spawn(move || watch(&server, running, &stopped));
        Ok(Self { socket_folder, binaries, watcher: Some((stop, watcher)) })
    }

    /// Connects as the superuser. Any other role that may log in needs no password either: only
    /// this user of the computer can reach the socket. Connections break when the server dies.
    pub fn connection(&self) -> tokio_postgres::Config {
        let mut config = tokio_postgres::Config::new();
        config.host_path(&self.socket_folder).port(PORT).user(OWNER).dbname(OWNER);
        config
    }

    /// The same as [`Self::connection`], for `psql` and its like.
    pub fn url(&self) -> String {
        url_of(&self.socket_folder)
    }

    /// The URL and the programs of the server that another process runs on this folder.
    pub(crate) fn locate(config: &PostgresConfig) -> Result<(String, PathBuf), PostgresError> {
        let home = config.folder.join("postgres");
        let home = std::fs::canonicalize(&home).map_err(error::at(&home))?;
        let socket = folder::socket_folder(&home).map_err(error::at(&home))?;
        let binaries = binaries::find(config.binaries.as_deref(), None)?;
        Ok((url_of(&socket), binaries))
    }

    /// The folder of the server's programs, such as `psql` and `pg_dump`.
    pub fn binaries(&self) -> &Path {
        &self.binaries
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        if let Some((stop, watcher)) = self.watcher.take() {
            drop(stop);
            if watcher.join().is_err() {
                tracing::error!("the thread that watches Postgres panicked");
            }
        }
    }
}

fn url_of(socket_folder: &Path) -> String {
    format!("postgresql:///{OWNER}?host={}&port={PORT}&user={OWNER}", socket_folder.display())
}

fn watch(server: &Server, running: Running, stopped: &Receiver<()>) {
    const GLANCE: Duration = Duration::from_millis(200);
    const RETRY: Duration = Duration::from_secs(5);

    let mut running = Some(running);
    let pause = |running: &Option<Running>| if running.is_some() { GLANCE } else { RETRY };
    while stopped.recv_timeout(pause(&running)) == Err(RecvTimeoutError::Timeout) {
        if running.as_mut().is_none_or(Running::has_exited) {
            tracing::warn!("Postgres has stopped; starting it again");
            running = server.start().inspect_err(|error| tracing::error!("{error}")).ok();
        }
    }
}
