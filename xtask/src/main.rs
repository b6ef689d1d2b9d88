//! `cargo xtask`: the tasks that need more than one cargo command, each with its own set-up.

mod bench;
mod dist;
#[cfg(target_os = "linux")]
#[path = "../../tests/support/lab.rs"]
pub mod lab;
#[cfg(target_os = "linux")]
#[path = "../../tests/support/lan.rs"]
pub mod lan;
mod packages;
#[cfg(target_os = "linux")]
#[path = "../../tests/support/screen.rs"]
pub mod screen;
mod shell;
mod test;
mod wasm;
mod web;

use std::env;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};

const USAGE: &str = "\
Usage: cargo xtask TASK

  play [ARGS]         build the release binary and open the arcade; ARGS go to plafee
  web                 build the browser client into target/web
  dist [EXE]          pack the release build, or EXE, into target/dist
  test                install what is missing, build the browser client and run every test
  bench absence       two minutes of a minimised window, a hidden tab and a locked phone
  bench bundle        the size of the browser client
  bench join          from `plafee join CODE` to a seat, on a LAN of namespaces
  bench memory        the peak memory of a headless host
  bench takeover      from `kill -9` of a host to the next move, 20 times a game
  bench rejoin        from a guest's cable coming back to its next move
  bench window [EXE]  the window's frames, rest, start and memory; EXE is another build
  bench hub-join [EXE]
                      from `plafee join CODE` to a seat between two NATs, or to bad news
  bench hub-rooms [ROOMS [SECONDS]]
                      one hub relays 200 rooms of four for ten minutes
  bench churn [N]     the sockets and tasks left by 500 joins and leaves
  bench simulator     100,000 simulated evenings of faults
  bench fuzz [NAME]   ten minutes each of frames, links, journals and replays
  bench club          the club's latencies and the hub's memory, with 100,000 players
  bench club-live     2,000 live sockets on one hub, and a message to 50 of them
  bench club-crash    64 clients, with `kill -9` of the hub and its Postgres
  bench club-interop  supabase-js, Supabase Lite and Supabase's linters
  bench bots [GAME]   Hard against Normal, and Normal against Easy
  bench clickerz      10,000 periods of honest play, and the time to validate a snapshot
  bench league-odds   a million cards from each of the league's boosters
  bench league-season a whole season from concurrent clients, recounted and timed
  bench overlays      from a league's event to its overlay's first frame, in Chromium
  bench stalls        10,000 bot matches a game, over all seat counts and options
  bench peers DIR [EXE]
                      side by side with OpenSpiel, RLCard, BitBully and boardgame.io
  bench solver DIR    the Connect Four solver on the Test_* files of DIR";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let outcome = match arguments[..] {
        ["play", ref rest @ ..] => play(rest),
        ["web"] => web::build().map(|folder| {
            println!("{}", folder.display());
            ExitCode::SUCCESS
        }),
        ["dist"] => pack(None),
        ["dist", program] => pack(Some(Path::new(program))),
        ["test"] => test::run().map(|()| ExitCode::SUCCESS),
        ["bench", ref rest @ ..] if let Some(outcome) = bench::run(rest) => {
            outcome.map(|()| ExitCode::SUCCESS)
        }
        ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(ExitCode::SUCCESS)
        }
        _ => {
            eprintln!("{USAGE}");
            Ok(ExitCode::from(2))
        }
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

fn pack(program: Option<&Path>) -> Result<ExitCode> {
    dist::run(program)?.iter().for_each(|file| println!("{}", file.display()));
    Ok(ExitCode::SUCCESS)
}

fn play(arguments: &[&str]) -> Result<ExitCode> {
    packages::install(packages::WINDOW);
    let binary = shell::release_binary()?;
    if let Err(error) = web::build() {
        eprintln!("warning: phones will not be able to join: {error:#}");
    }
    let status = std::process::Command::new(&binary).args(arguments).status();
    let code = status.with_context(|| format!("cannot start {}", binary.display()))?.code();
    Ok(code.and_then(|code| u8::try_from(code).ok()).map_or(ExitCode::FAILURE, ExitCode::from))
}
