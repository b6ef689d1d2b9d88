//! `cargo xtask`: the tasks that need more than one cargo command, each with its own set-up.

#[cfg(target_os = "linux")]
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
  bench [NAME]        measure the release build; `bench help` lists the benchmarks";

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
        #[cfg(target_os = "linux")]
        ["bench", ref rest @ ..] => bench::run(rest).map(|()| ExitCode::SUCCESS),
        #[cfg(not(target_os = "linux"))]
        ["bench", ..] => Err(anyhow::anyhow!("the benchmarks need Linux")),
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
