//! The room simulator's evenings of random faults, at far more seeds than the tests have time for.

use std::num::NonZero;
use std::process::Command;
use std::thread;
use std::time::Instant;

use anyhow::Result;

use super::Targets;
use crate::shell;

const SEEDS: usize = 100_000;
const TEST: &str = "tests::chaos::every_evening_ends_well_once_the_network_heals";

pub(super) fn run() -> Result<()> {
    shell::run(cargo_test().arg("--no-run"))?;
    let (cores, start) = (thread::available_parallelism().map_or(1, NonZero::get), Instant::now());
    let share = |core: usize| {
        let seeds = format!("{}..{}", SEEDS * core / cores, SEEDS * (core + 1) / cores);
        cargo_test().args(["--", "--exact", TEST]).env("PLAFEE_SEEDS", seeds).output()
    };
    let outputs = thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|core| scope.spawn(move || share(core))).collect();
        let outputs = workers.into_iter().map(|worker| worker.join().expect("it only waits"));
        outputs.collect::<Result<Vec<_>, _>>()
    })?;

    let reports = outputs.iter().map(|output| String::from_utf8_lossy(&output.stdout));
    let failures: Vec<_> = reports.filter(|report| !report.contains("ok. 1 passed")).collect();
    failures.iter().for_each(|report| println!("{report}"));
    let mut targets = Targets::default();
    let figure = format!("{SEEDS} evenings in {:.0?} on {cores} cores", start.elapsed());
    targets.report(&figure, "no failed seed", failures.is_empty());
    targets.all_met()
}

pub(super) fn cargo_test() -> Command {
    let mut cargo = shell::cargo();
    cargo.args("test --release --package plafee-room --lib".split(' '));
    cargo.args(["--config", "profile.release.package.plafee-room.overflow-checks=true"]);
    cargo
}
