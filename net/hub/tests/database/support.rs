use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};

use plafee_hub::internals::{Postgres, PostgresConfig, prepare};
use plafee_hub::{Database, DatabaseConfig};
use tempfile::TempDir;
use tokio_postgres::{Client, Config, NoTls};

/// A folder that Postgres can enter when the tests run as root.
pub(crate) fn open_folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
    folder
}

/// A server under `root`, and nothing outside it. `PLAFEE_POSTGRES_BIN` picks its version.
pub(crate) fn config(root: &Path, folder: &str) -> PostgresConfig {
    PostgresConfig {
        folder: root.join(folder),
        binaries: std::env::var_os("PLAFEE_POSTGRES_BIN").map(PathBuf::from),
        shared_folder: root.join("shared"),
    }
}

pub(crate) async fn connect(config: &Config) -> Result<Client, tokio_postgres::Error> {
    let (client, connection) = config.connect(NoTls).await?;
    tokio::spawn(connection);
    Ok(client)
}

pub(crate) async fn text(client: &Client, query: &str) -> String {
    client.query_one(&format!("select ({query})::text"), &[]).await.unwrap().get(0)
}

pub(crate) fn schema_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../schema")
}

/// Runs a file of `schema/`.
pub(crate) async fn load(client: &Client, file: &str) {
    let sql = fs::read_to_string(schema_folder().join(file)).unwrap();
    client.batch_execute(&sql).await.unwrap();
}

pub(crate) async fn load_helpers(client: &Client) {
    load(client, "tests/support/helpers.sql").await;
    load(client, "tests/support/callable.sql").await;
    load(client, "tests/support/league.sql").await;
    load(client, "tests/support/league_simulation.sql").await;
    client.batch_execute("select test.stop_clock()").await.unwrap();
}

/// One server for the tests that run at the same time. The last of them stops it.
pub(crate) struct Server {
    postgres: Postgres,
    _root: TempDir,
}

impl Server {
    pub(crate) fn shared() -> Arc<Self> {
        static SHARED: Mutex<Weak<Server>> = Mutex::new(Weak::new());
        let mut shared = SHARED.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        shared.upgrade().unwrap_or_else(|| {
            let root = open_folder();
            let postgres = Postgres::start(&config(root.path(), "club"));
            let postgres = postgres.unwrap_or_else(|error| panic!("{error}"));
            let server = Arc::new(Self { postgres, _root: root });
            *shared = Arc::downgrade(&server);
            server
        })
    }

    /// An empty database. Its sessions are far from UTC, so that nothing relies on their zone.
    pub(crate) async fn database(&self, name: &str) -> (Config, Client) {
        let mut config = self.postgres.connection();
        let owner = connect(&config).await.unwrap();
        owner.batch_execute(&format!("create database {name}")).await.unwrap();
        config.dbname(name).options("-c timezone=Pacific/Auckland");
        let client = connect(&config).await.unwrap();
        (config, client)
    }

    /// One of its databases, as a hub is given it.
    pub(crate) fn by_url(&self, name: &str) -> Database {
        let url = self.postgres.url().replace("///postgres", &format!("///{name}"));
        let config = DatabaseConfig::private("", Some(self.postgres.binaries().to_owned()));
        Database::start(&DatabaseConfig { url: Some(url), loopback_only: true, ..config }).unwrap()
    }

    /// A club with the SQL tests' helpers.
    pub(crate) async fn club(&self, name: &str) -> (Config, Client) {
        let (config, mut client) = self.database(name).await;
        prepare(&mut client).await.unwrap();
        load_helpers(&client).await;
        (config, client)
    }
}
