//! The command line.

mod device;

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;
use plafee_engines::{Level, Millis, tidy};
use plafee_room::{GameId, Hosting, MAX_GRACE, MAX_NAME, Transport};

pub(crate) use self::device::DeviceArgs;
use crate::failure::Failure;
use crate::hub::HubArgs;
use crate::league::LeagueCommand;

#[derive(Parser)]
#[command(version, about, after_help = "With no command, opens the arcade window.")]
pub(crate) struct Args {
    #[command(flatten)]
    pub(crate) device: DeviceArgs,
    /// A room to join in the window, or a link to a club's page
    #[arg(value_name = "CODE|LINK")]
    pub(crate) room: Option<String>,
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

impl Args {
    /// Exits on wrong usage. An empty environment variable counts as unset.
    pub(crate) fn read() -> Self {
        let command = Self::command().mut_args(|arg| {
            let value = arg.get_env().and_then(std::env::var_os);
            // An empty reach stays an error, since the default goes furthest.
            let is_unset = value.is_some_and(|value| value.is_empty()) && arg.get_id() != "network";
            if is_unset { arg.env(None) } else { arg }
        });
        Self::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit())
    }

    pub(crate) fn print_completions(shell: Shell) -> Result<(), Failure> {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Self::command(), "plafee", &mut script);
        io::stdout().write_all(&script).map_err(|cause| Failure::new("system", cause))
    }
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Open a room in this terminal
    Host(HostArgs),
    /// Join a room in this terminal
    Join(JoinArgs),
    /// Play bots against each other, with no network
    Arena(ArenaArgs),
    /// Read Connect Four positions such as 4455, one a line, and print their exact scores
    Solve,
    /// Watch or check a saved match
    Replay(ReplayArgs),
    /// Run a server that relays between players and keeps a club, or look after it
    Hub(HubArgs),
    /// Print the club as one script for Supabase's SQL editor
    Schema,
    /// Run a part of the Winter League
    #[command(subcommand)]
    League(LeagueCommand),
    /// Print the completions for a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: Shell,
    },
    /// Say what this machine can reach, and what to do about the rest
    Doctor {
        /// Speak JSON, one object a line
        #[arg(long)]
        json: bool,
    },
}

impl Command {
    pub(crate) fn speaks_json(&self) -> bool {
        match self {
            Self::Host(HostArgs { peer, .. }) | Self::Join(JoinArgs { peer, .. }) => peer.json,
            Self::Arena(ArenaArgs { json, .. }) | Self::Replay(ReplayArgs { json, .. }) => *json,
            Self::Hub(args) => args.json,
            Self::League(LeagueCommand::Bridge(args)) => args.json,
            Self::Doctor { json } => *json,
            Self::Solve | Self::Schema | Self::Completions { .. } => false,
        }
    }
}

#[derive(clap::Args)]
pub(crate) struct HostArgs {
    /// flip7, scopa, connect4, forge, uno or truth
    #[arg(long, required_unless_present = "resume")]
    pub(crate) game: Option<GameId>,
    /// Seats at the table, counting the host and the bots
    #[arg(long, value_name = "N")]
    pub(crate) seats: Option<u8>,
    #[command(flatten)]
    pub(crate) table: TableArgs,
    /// Matches to play before the room closes
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    pub(crate) matches: u32,
    /// How long a seat waits for its absent person before a bot plays it [default: 30]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    grace: Option<Millis>,
    /// Seconds for each decision, after which a bot makes it
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u16).range(1..=600))]
    pub(crate) turn_timer: Option<u16>,
    /// Reopen the last room from its journal
    #[arg(long, conflicts_with_all = ["game", "seats", "bots", "options", "matches", "grace", "turn_timer"])]
    resume: bool,
    #[command(flatten)]
    pub(crate) peer: PeerArgs,
}

impl HostArgs {
    pub(crate) fn grace(&self) -> Millis {
        self.grace.unwrap_or(Hosting::DEFAULT_GRACE)
    }
}

#[derive(clap::Args)]
pub(crate) struct TableArgs {
    /// Add a bot: easy, normal, hard, or random (drawn in secret)
    #[arg(long = "bot", value_name = "LEVEL")]
    pub(crate) bots: Vec<Level>,
    /// Set one of the game's options
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = option)]
    options: Vec<(String, String)>,
}

impl TableArgs {
    pub(crate) fn options(&self) -> Vec<(&str, &str)> {
        self.options.iter().map(|(key, value)| (key.as_str(), value.as_str())).collect()
    }
}

#[derive(clap::Args)]
pub(crate) struct JoinArgs {
    /// The room's code or link
    #[arg(value_name = "CODE|LINK", required = true)]
    pub(crate) room: Vec<String>,
    /// Watch without asking for a seat
    #[arg(long)]
    pub(crate) watch: bool,
    #[command(flatten)]
    pub(crate) peer: PeerArgs,
}

#[derive(clap::Args)]
pub(crate) struct PeerArgs {
    /// Your name at the table [default: the last one typed in the window]
    #[arg(long, value_parser = name)]
    pub(crate) name: Option<String>,
    /// Let a bot play your seat
    #[arg(long, value_name = "LEVEL")]
    pub(crate) autoplay: Option<Level>,
    /// The wait before each bot or autoplay move; on the host, also the length of every pause
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(..=3_600_000))]
    pub(crate) pace: Option<Millis>,
    /// Use only quic, webrtc or websocket
    #[arg(long)]
    pub(crate) transport: Option<Transport>,
    /// Confirm that you are 18 or over
    #[arg(long)]
    pub(crate) adult: bool,
    /// Speak JSON, one object a line
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(clap::Args)]
pub(crate) struct ArenaArgs {
    /// flip7, scopa, connect4, forge or uno
    #[arg(long)]
    pub(crate) game: GameId,
    #[command(flatten)]
    pub(crate) table: TableArgs,
    /// Matches to play; the bots move on one seat each time
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    pub(crate) matches: u64,
    /// The same seed gives the same matches
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub(crate) seed: u64,
    /// Print only the totals, as JSON
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(clap::Args)]
pub(crate) struct ReplayArgs {
    pub(crate) file: PathBuf,
    /// Only check that the match replays to its recorded outcome
    #[arg(long)]
    pub(crate) verify: bool,
    /// Watch from this seat, counted from 0 [default: as a watcher]
    #[arg(long, value_name = "N")]
    pub(crate) seat: Option<u8>,
    /// Speak JSON, one object a line
    #[arg(long)]
    pub(crate) json: bool,
}

fn option(typed: &str) -> Result<(String, String), &'static str> {
    let (key, value) =
        typed.split_once('=').ok_or("write an option as KEY=VALUE, such as target=16")?;
    Ok((key.to_owned(), value.to_owned()))
}

fn name(typed: &str) -> Result<String, String> {
    let name = tidy(typed);
    if name.chars().count() > MAX_NAME {
        Err(format!("a name has at most {MAX_NAME} characters"))
    } else {
        Ok(name)
    }
}

fn seconds(typed: &str) -> Result<Millis, String> {
    let millis = typed.trim().parse::<f64>().ok().map(|seconds| seconds * 1_000.0);
    let allowed = millis.filter(|millis| (0.0..=MAX_GRACE as f64).contains(millis));
    allowed
        .map(|millis| millis as Millis)
        .ok_or_else(|| format!("give 0 to {} seconds", MAX_GRACE / 1_000))
}
