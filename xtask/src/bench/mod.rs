//! `cargo xtask bench`: measurements of the release build, each against its target.

mod absence;
mod bots;
mod bundle;
#[cfg(target_os = "linux")]
mod clickerz;
#[cfg(target_os = "linux")]
mod club;
mod fuzz;
#[cfg(target_os = "linux")]
mod join;
#[cfg(target_os = "linux")]
mod league;
#[cfg(target_os = "linux")]
mod memory;
#[cfg(target_os = "linux")]
mod peers;
#[cfg(target_os = "linux")]
mod process;
#[cfg(target_os = "linux")]
mod rejoin;
#[cfg(target_os = "linux")]
mod relay;
#[cfg(target_os = "linux")]
mod resident;
mod simulator;
#[cfg(target_os = "linux")]
mod solver;
#[cfg(target_os = "linux")]
mod takeover;
mod targets;
#[cfg(target_os = "linux")]
mod window;

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::Result;

use self::targets::Targets;
use crate::shell;

const TRANSPORTS: [&str; 3] = ["quic", "webrtc", "websocket"];

/// `None` if the arguments name no benchmark.
pub(crate) fn run(arguments: &[&str]) -> Option<Result<()>> {
    Some(match *arguments {
        ["bots"] => measure(|plafee, targets| bots::run(plafee, targets, None)),
        ["bots", game] => measure(|plafee, targets| bots::run(plafee, targets, Some(game))),
        ["stalls"] => measure(|plafee, _| {
            shell::run(&mut Command::new(shell::example_beside(plafee, "stalls")))
        }),
        ["absence"] => absence::run(),
        ["bundle"] => bundle::run(),
        ["simulator"] => simulator::run(),
        ["fuzz"] => fuzz::run(None),
        ["fuzz", decoder] => fuzz::run(Some(decoder)),
        #[cfg(target_os = "linux")]
        [name @ ("club" | "club-crash" | "club-interop" | "club-live")] => club::run(name),
        #[cfg(target_os = "linux")]
        ["hub-join"] => measure(relay::join),
        #[cfg(target_os = "linux")]
        ["hub-rooms" | "churn", ..] => relay::in_one_process(arguments),
        #[cfg(target_os = "linux")]
        ["clickerz"] => clickerz::run(),
        #[cfg(target_os = "linux")]
        [name @ ("league-odds" | "league-season" | "overlays")] => league::run(name),
        #[cfg(target_os = "linux")]
        ["takeover"] => measure(takeover::run),
        #[cfg(target_os = "linux")]
        ["rejoin"] => measure(rejoin::run),
        #[cfg(target_os = "linux")]
        ["join"] => measure(join::run),
        #[cfg(target_os = "linux")]
        ["memory"] => measure(memory::run),
        #[cfg(target_os = "linux")]
        ["window"] => measure(window::run),
        #[cfg(target_os = "linux")]
        ["window", plafee] => measure_build(Path::new(plafee), window::run),
        #[cfg(target_os = "linux")]
        ["hub-join", plafee] => measure_build(Path::new(plafee), relay::join),
        #[cfg(target_os = "linux")]
        ["solver", folder] => solver::files(Path::new(folder))
            .and_then(|files| measure(|plafee, targets| solver::run(plafee, targets, &files))),
        #[cfg(target_os = "linux")]
        ["peers", folder, ref build @ ..] if build.len() <= 1 => {
            peers::Peers::install(Path::new(folder)).and_then(|peers| match build.first() {
                None => measure(|plafee, targets| peers.run(plafee, targets)),
                Some(plafee) => {
                    measure_build(Path::new(plafee), |plafee, targets| peers.run(plafee, targets))
                }
            })
        }
        #[cfg(not(target_os = "linux"))]
        ["join" | "memory" | "takeover" | "rejoin" | "club" | "club-crash" | "club-interop"]
        | ["club-live" | "clickerz" | "league-odds" | "league-season" | "overlays"]
        | ["window" | "peers", ..]
        | ["hub-join" | "hub-rooms" | "churn", ..]
        | ["solver", _] => Err(anyhow::anyhow!("this benchmark needs Linux")),
        _ => return None,
    })
}

fn measure(benchmark: impl FnOnce(&Path, &mut Targets) -> Result<()>) -> Result<()> {
    measure_build(&shell::benchmark_binary()?, benchmark)
}

fn measure_build(
    plafee: &Path,
    benchmark: impl FnOnce(&Path, &mut Targets) -> Result<()>,
) -> Result<()> {
    let mut targets = Targets::default();
    benchmark(plafee, &mut targets)?;
    targets.all_met()
}

fn median_and_worst(mut times: Vec<Duration>) -> (Duration, Duration) {
    times.sort();
    let Some(&worst) = times.last() else { return Default::default() };
    ((times[(times.len() - 1) / 2] + times[times.len() / 2]) / 2, worst)
}
