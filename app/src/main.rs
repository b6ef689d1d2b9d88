//! The `plafee` program: the arcade window, and the commands that need none.

mod arena;
mod args;
mod client;
mod doctor;
mod failure;
mod hub;
mod league;
#[cfg(feature = "gui")]
mod own_club;
mod page;
mod replay;
mod room;
mod solve;

use std::process::ExitCode;

use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::args::{Args, Command, DeviceArgs};
use crate::failure::Failure;

fn main() -> ExitCode {
    let Args { device, room, command } = Args::read();
    start_logging();
    if let Ok(home) = device.home() {
        plafee_runtime::log_crashes(&home);
    }
    let speaks_json = command.as_ref().is_some_and(Command::speaks_json);
    let done = match command {
        None => open_window(&device, room.as_deref()),
        Some(_) if room.is_some() => {
            Err(Failure::usage("give a code for the window, or a command, but not both"))
        }
        Some(Command::Host(args)) => room::host(&device, args),
        Some(Command::Join(args)) => room::join(&device, args),
        Some(Command::Arena(args)) => arena::run(&args),
        Some(Command::Solve) => solve::run(),
        Some(Command::Replay(args)) => replay::run(&args),
        Some(Command::Hub(args)) => hub::run(&device, args),
        Some(Command::League(command)) => league::run(&device, command),
        Some(Command::Doctor { json }) => doctor::run(&device, json),
        Some(Command::Completions { shell }) => Args::print_completions(shell),
        Some(Command::Schema) => hub::print_schema(),
    };
    done.map_or_else(|failure| failure.report(speaks_json), |()| ExitCode::SUCCESS)
}

/// `PLAFEE_LOG` takes filters such as `debug` or `plafee_p2p=trace`.
fn start_logging() {
    let asked = std::env::var("PLAFEE_LOG").ok().and_then(|filter| filter.parse::<Targets>().ok());
    let filter = asked.unwrap_or_else(|| {
        Targets::new().with_target("plafee", tracing_subscriber::filter::LevelFilter::WARN)
    });
    tracing_subscriber::registry()
        .with(tracing_subscriber::fmt::layer().with_writer(std::io::stderr))
        .with(filter)
        .init();
}

fn tokio_runtime() -> Result<tokio::runtime::Runtime, Failure> {
    tokio::runtime::Runtime::new().map_err(|cause| Failure::new("system", cause))
}

const WITHOUT_A_WINDOW: &str =
    "to play in this terminal, use `plafee host --game GAME` or `plafee join CODE`";

#[cfg(feature = "gui")]
fn open_window(device: &DeviceArgs, room: Option<&str>) -> Result<(), Failure> {
    let not_a_room = |fault| {
        Failure::usage(format!(
            "that is neither a command (see `plafee --help`) nor a room: {fault}"
        ))
    };
    let target = room.map(str::parse::<plafee_runtime::Opening>).transpose().map_err(not_a_room)?;
    // Only on Unix can a hub start a Postgres of its own.
    let home = device.home()?;
    let start_own_club = cfg!(unix).then(|| own_club::starter(home, device.is_on_loopback()));
    let serve_overlays = Some(page::overlays(device.overlay_port));
    let config =
        plafee_runtime::DeviceConfig { start_own_club, serve_overlays, ..device.config()? };
    plafee_ui::run(plafee_runtime::Device::open(config)?, target)
        .map_err(|cause| Failure::new("window", format!("{cause}; {WITHOUT_A_WINDOW}")))
}

#[cfg(not(feature = "gui"))]
fn open_window(_: &DeviceArgs, _: Option<&str>) -> Result<(), Failure> {
    Err(Failure::new("window", format!("this build has no window; {WITHOUT_A_WINDOW}")))
}
