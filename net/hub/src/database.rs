//! The club's database, whether it is the hub's own or at a URL.

use std::path::PathBuf;
use std::process::Command;

use tokio_postgres::config::Host;
use tokio_postgres::{Client, Config, NoTls};
use url::Url;

use crate::HubError;
#[cfg(unix)]
use crate::postgres::{Postgres, PostgresConfig, PostgresError};

#[derive(Clone)]
pub struct DatabaseConfig {
    /// A superuser's `postgresql://` URL. With `None`, a private server is run in `folder`.
    pub url: Option<String>,
    pub folder: PathBuf,
    /// The folder of Postgres's programs. With `None` they are looked for.
    pub binaries: Option<PathBuf>,
    /// Refuses a URL that leads to another machine.
    pub loopback_only: bool,
}

impl DatabaseConfig {
    pub fn private(folder: impl Into<PathBuf>, binaries: Option<PathBuf>) -> Self {
        Self { url: None, folder: folder.into(), binaries, loopback_only: false }
    }

    #[cfg(unix)]
    fn postgres(&self) -> PostgresConfig {
        PostgresConfig { binaries: self.binaries.clone(), ..PostgresConfig::new(&self.folder) }
    }
}

/// Dropping it stops the private server that it started, if any.
pub struct Database {
    /// Without its password.
    url: String,
    connection: Config,
    binaries: Option<PathBuf>,
    #[cfg(unix)]
    private: Option<Postgres>,
}

impl Database {
    /// For a hub, which must be alone on its folder. It blocks while a private server starts.
    pub fn start(config: &DatabaseConfig) -> Result<Self, HubError> {
        match &config.url {
            Some(url) => Self::at(url, config),
            #[cfg(unix)]
            None => {
                let postgres = Postgres::start(&config.postgres())?;
                let database = Self::at(&postgres.url(), config)?;
                let binaries = Some(postgres.binaries().to_owned());
                Ok(Self { binaries, private: Some(postgres), ..database })
            }
            #[cfg(not(unix))]
            None => Err(HubError::NeedsUrl),
        }
    }

    /// For an operator: as [`Self::start`], but it shares the server of a hub that is running.
    pub fn start_or_share(config: &DatabaseConfig) -> Result<Self, HubError> {
        match Self::start(config) {
            #[cfg(unix)]
            Err(HubError::Postgres(PostgresError::InUse(_))) => {
                let (url, binaries) = Postgres::locate(&config.postgres())?;
                Ok(Self { binaries: Some(binaries), ..Self::at(&url, config)? })
            }
            started => started,
        }
    }

    /// As [`Self::start_or_share`], but a mistyped folder does not become a new server.
    pub fn existing(config: &DatabaseConfig) -> Result<Self, HubError> {
        if cfg!(unix) && config.url.is_none() && !config.folder.join("postgres").exists() {
            return Err(HubError::NoClubIn(config.folder.clone()));
        }
        Self::start_or_share(config)
    }

    fn at(url: &str, config: &DatabaseConfig) -> Result<Self, HubError> {
        let malformed =
            || HubError::Setting("a database URL is written postgresql://USER:PASSWORD@HOST/NAME");
        let connection: Config = url.parse().map_err(|_| malformed())?;
        let mut url = Url::parse(url).map_err(|_| malformed())?;
        if url.query_pairs().any(|(name, _)| name == "password") {
            return Err(malformed());
        }
        if url.password().is_some() {
            url.set_password(None).map_err(|()| malformed())?;
        }
        let is_elsewhere = |host: &Host| matches!(host, Host::Tcp(name) if !is_loopback(name));
        let leaves_machine = connection.get_hosts().iter().any(is_elsewhere)
            || connection.get_hostaddrs().iter().any(|address| !address.is_loopback());
        if config.loopback_only && leaves_machine {
            return Err(HubError::Setting("on loopback, the database must be on this machine"));
        }
        Ok(Self {
            url: url.into(),
            connection,
            binaries: config.binaries.clone(),
            #[cfg(unix)]
            private: None,
        })
    }

    /// It leaves out the password, and so can be shown.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// `psql` as the superuser. Other users can read a command line, so the password is not on it.
    pub fn psql(&self) -> Command {
        let beside = self.binaries.as_ref().and_then(|folder| {
            let psql = folder.join(format!("psql{}", std::env::consts::EXE_SUFFIX));
            psql.exists().then_some(psql)
        });
        let mut psql = Command::new(beside.unwrap_or_else(|| "psql".into()));
        psql.arg("--dbname").arg(&self.url);
        if let Some(password) = self.connection.get_password() {
            psql.env("PGPASSWORD", &*String::from_utf8_lossy(password));
        }
        psql
    }

    pub(crate) fn as_owner(&self) -> Config {
        self.connection.clone()
    }

    /// `authenticator` has no password, so on another's server a session starts as the superuser.
    pub(crate) fn for_callers(&self) -> Config {
        #[cfg(unix)]
        if self.private.is_some() {
            return self.as_owner().user("authenticator").clone();
        }
        self.as_owner()
    }

    pub(crate) async fn connect(&self) -> Result<Client, HubError> {
        let (client, connection) = self.connection.connect(NoTls).await?;
        tokio::spawn(connection);
        Ok(client)
    }

    pub(crate) async fn connect_to_club(&self) -> Result<Client, HubError> {
        let client = self.connect().await?;
        let is_club = "select to_regclass('hub.keys') is not null
            and to_regclass('public.profiles') is not null";
        let is_club = client.query_one(is_club, &[]).await?.get(0);
        if is_club { Ok(client) } else { Err(HubError::NoClub) }
    }
}

pub(crate) fn is_loopback(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<std::net::IpAddr>();
    host == "localhost" || address.is_ok_and(|address| address.is_loopback())
}
