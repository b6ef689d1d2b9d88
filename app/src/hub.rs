//! `plafee hub`, and the operator's commands.

use std::error::Error;
use std::io::{self, Write};
use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use plafee_hub::{
    Bundle, Database, DatabaseConfig, Hub, HubConfig, HubError, MailConfig, TwitchConfig,
};
use plafee_runtime::WebLinkError;
use serde_json::json;
use tokio::sync::mpsc;

use crate::args::DeviceArgs;
use crate::client::say;
use crate::failure::Failure;

pub(crate) const DEFAULT_LISTEN: &str = "0.0.0.0:8787";
/// In the data folder.
pub(crate) const KEY_FILE: &str = "hub-identity";

#[derive(clap::Args)]
pub(crate) struct HubArgs {
    /// Port 0 picks a free one
    #[arg(long, env = "PLAFEE_LISTEN", value_name = "ADDR:PORT", default_value = DEFAULT_LISTEN)]
    listen: SocketAddr,
    /// For the relay's QUIC, on UDP [default: the same as --listen]
    #[arg(long, env = "PLAFEE_QUIC_LISTEN", value_name = "ADDR:PORT")]
    quic_listen: Option<SocketAddr>,
    /// Only relay and introduce players, with no Postgres
    #[arg(long, env = "PLAFEE_NO_CLUB", conflicts_with = "database_url")]
    no_club: bool,
    /// Where players reach the hub, if through a proxy
    #[arg(long, env = "PLAFEE_PUBLIC_URL", value_name = "URL")]
    public_url: Option<String>,
    /// Take callers' addresses from the proxy's X-Forwarded-For
    #[arg(long, env = "PLAFEE_BEHIND_PROXY", requires = "public_url")]
    behind_proxy: bool,
    /// A superuser's URL [default: a private Postgres in the data folder]
    #[arg(
        long,
        global = true,
        env = "PLAFEE_DATABASE_URL",
        value_name = "URL",
        hide_env_values = true
    )]
    database_url: Option<String>,
    /// The folder of postgres, initdb and psql [default: looked for]
    #[arg(long, global = true, env = "PLAFEE_POSTGRES_BIN", value_name = "FOLDER")]
    postgres_bin: Option<PathBuf>,
    /// Confirm addresses and recover passwords by mail: smtps://USER:PASSWORD@HOST
    #[arg(
        long,
        env = "PLAFEE_SMTP_URL",
        value_name = "URL",
        hide_env_values = true,
        requires = "mail_from"
    )]
    smtp_url: Option<String>,
    /// The sender of that mail
    #[arg(long, env = "PLAFEE_MAIL_FROM", value_name = "ADDRESS", requires = "smtp_url")]
    mail_from: Option<String>,
    /// Let players sign in with Twitch, through this confidential application
    #[arg(long, env = "PLAFEE_TWITCH_CLIENT_ID", value_name = "ID", requires = "twitch_secret")]
    twitch_client_id: Option<String>,
    /// That application's client secret
    #[arg(
        long,
        env = "PLAFEE_TWITCH_SECRET",
        value_name = "SECRET",
        hide_env_values = true,
        requires = "twitch_client_id"
    )]
    twitch_secret: Option<String>,
    /// Copies of the browser client, between commas, that may sign players in with Twitch
    #[arg(long, env = "PLAFEE_TWITCH_PAGES", value_name = "URLS", value_delimiter = ',')]
    twitch_pages: Vec<String>,
    /// Sign-ups from one address in five minutes, and sign-ins in one
    #[arg(long, env = "PLAFEE_AUTH_LIMIT", value_name = "N", default_value_t = HubConfig::DEFAULT_AUTH_LIMIT)]
    auth_limit: NonZeroU32,
    /// Say as JSON when the hub is ready
    #[arg(long)]
    pub(crate) json: bool,
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Open psql on the club
    Sql {
        /// For psql, such as -c 'select 1'
        #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
        arguments: Vec<String>,
    },
    /// Write the whole club to a file
    Backup { file: PathBuf },
    /// Load a backup into a club that has no accounts
    Restore { file: PathBuf },
    /// Give an account a new random password, and print it
    ResetPassword {
        #[arg(value_name = "EMAIL|NICKNAME")]
        account: String,
    },
}

pub(crate) fn run(device: &DeviceArgs, args: HubArgs) -> Result<(), Failure> {
    let database = DatabaseConfig {
        url: args.database_url.clone(),
        folder: device.home()?.join("club"),
        binaries: args.postgres_bin.clone(),
        loopback_only: device.is_on_loopback(),
    };
    let runtime = crate::tokio_runtime()?;
    match &args.task {
        None => runtime.block_on(serve(device, &database, args)),
        Some(Task::Sql { arguments }) => sql(&database, arguments),
        Some(Task::Backup { file }) => runtime.block_on(backup(&database, file)),
        Some(Task::Restore { file }) => restore(&database, file),
        Some(Task::ResetPassword { account }) => {
            let database = Database::existing(&database)?;
            say(runtime.block_on(plafee_hub::reset_password(&database, account))?);
            Ok(())
        }
    }
}

pub(crate) fn print_schema() -> Result<(), Failure> {
    let printed = io::stdout().write_all(plafee_schema::script().as_bytes());
    printed.map_err(|cause| Failure::new("system", format!("cannot print the script: {cause}")))
}

async fn serve(
    device: &DeviceArgs,
    database: &DatabaseConfig,
    args: HubArgs,
) -> Result<(), Failure> {
    let mail = args.smtp_url.zip(args.mail_from);
    let twitch = args.twitch_client_id.zip(args.twitch_secret).map(|(client_id, client_secret)| {
        let (pages, stand_in) = (args.twitch_pages, device.twitch_url.clone());
        TwitchConfig { client_id, client_secret, pages, stand_in }
    });
    let config = HubConfig {
        listen: args.listen,
        quic_listen: args.quic_listen,
        key_file: Some(database.folder.with_file_name(KEY_FILE)),
        public_url: args.public_url,
        mail: mail.map(|(smtp_url, from)| MailConfig { smtp_url, from }),
        twitch,
        behind_proxy: args.behind_proxy,
        auth_limit: args.auth_limit,
        loopback_only: database.loopback_only,
    };
    config.check()?;
    // Before Postgres starts, so that no signal leaves it behind.
    let mut signals = catch_signals()?;
    let (database, no_club) = match (!args.no_club).then(|| Database::start(database)).transpose() {
        Err(lack) if lack.is_lack_of_postgres() => (None, Some(lack.to_string())),
        started => (started?, None),
    };
    no_club.iter().for_each(|lack| eprintln!("warning: this hub has no accounts: {lack}"));
    if !Bundle::installed().is_there() {
        eprintln!("warning: {}", WebLinkError::NoBundle);
    }
    let hub = tokio::select! {
        hub = Hub::start(database.as_ref(), config) => hub?,
        _ = signals.recv() => return Ok(()),
    };
    match (args.json, &database) {
        (true, None) => say(json!({"event": "ready", "url": hub.url(), "no_club": no_club})),
        (true, Some(database)) => say(
            json!({"event": "ready", "url": hub.url(), "key": hub.key(), "database_url": database.url()}),
        ),
        (false, _) => say(format!(
            "The hub{} is open at {}, listening on TCP {} and UDP {}. Ctrl+C closes it.",
            if database.is_some() { ", with its club," } else { "" },
            hub.url(),
            hub.address(),
            hub.quic_address(),
        )),
    }
    signals.recv().await;
    hub.stop().await;
    Ok(())
}

fn sql(database: &DatabaseConfig, arguments: &[String]) -> Result<(), Failure> {
    // Ctrl+C is for psql, which cancels a query with it.
    let _signals = catch_signals()?;
    let database = Database::existing(database)?;
    let status = database.psql().args(arguments).status().map_err(HubError::NoPsql)?;
    if status.success() {
        Ok(())
    } else {
        Err(Failure::new("database", format!("psql failed ({status})")))
    }
}

async fn backup(database: &DatabaseConfig, file: &Path) -> Result<(), Failure> {
    let mut signals = catch_signals()?;
    let database = Database::existing(database)?;
    tokio::select! {
        written = plafee_hub::backup(&database, file) => written?,
        _ = signals.recv() => return Err(Failure::new("system", "the backup was interrupted")),
    }
    eprintln!("The club is in {}. Keep it private: it holds the accounts.", file.display());
    Ok(())
}

fn restore(database: &DatabaseConfig, file: &Path) -> Result<(), Failure> {
    // Ctrl+C ends psql, and a Postgres that was started for it is then stopped.
    let _signals = catch_signals()?;
    plafee_hub::restore(&Database::start_or_share(database)?, file)?;
    eprintln!("The club is restored. If its hub is running, restart it.");
    Ok(())
}

pub(crate) fn catch_signals() -> Result<mpsc::Receiver<()>, Failure> {
    let (caught, signals) = mpsc::channel(1);
    // A second signal adds nothing to one that is waiting.
    let handler = move || caught.try_send(()).unwrap_or_default();
    ctrlc::set_handler(handler).map_err(|cause| Failure::new("system", cause))?;
    Ok(signals)
}

impl From<HubError> for Failure {
    fn from(error: HubError) -> Self {
        let causes = std::iter::successors(Some(&error as &dyn Error), |&cause| cause.source());
        let message = causes.map(ToString::to_string).collect::<Vec<_>>().join(": ");
        match error {
            HubError::Setting(_) | HubError::NeedsUrl => Self::usage(message),
            HubError::Listen { .. } | HubError::ListenForQuic { .. } => {
                Self::new("network", message)
            }
            _ => Self::new("database", message),
        }
    }
}
