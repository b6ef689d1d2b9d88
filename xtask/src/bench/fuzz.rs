//! cargo-fuzz on the decoders of frames, links, journals and replays.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::{Targets, simulator};
use crate::shell;

const FOLDER: &str = "net/room/fuzz";
const DECODERS: [&str; 4] = ["frames", "links", "journals", "replays"];
const SECONDS: u32 = 600;

pub(super) fn run(only: Option<&str>) -> Result<()> {
    ensure!(only.is_none_or(|only| DECODERS.contains(&only)), "the decoders are {DECODERS:?}");
    if !shell::is_installed("cargo-fuzz") {
        shell::run(shell::cargo().args(["install", "--locked", "cargo-fuzz"]))?;
    }
    // From the workspace's lockfile, so that the versions that ship are the ones that are fuzzed.
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    std::fs::copy(root.join("Cargo.lock"), root.join(FOLDER).join("Cargo.lock"))?;
    let corpus = root.join(FOLDER).join("corpus");
    shell::run(simulator::cargo_test().arg("mutations").env("PLAFEE_CORPUS", corpus))?;
    shell::run(&mut cargo_fuzz("build"))?;

    let mut targets = Targets::default();
    for decoder in DECODERS.into_iter().filter(|&decoder| only.is_none_or(|only| only == decoder)) {
        let limits = format!("-- -max_total_time={SECONDS} -timeout=10 -malloc_limit_mb=128");
        let output = cargo_fuzz("run").arg(decoder).args(limits.split(' ')).output();
        let output = output.context("cannot start cargo-fuzz")?;
        let log = String::from_utf8_lossy(&output.stderr);
        let done = log.lines().find(|line| line.starts_with("Done "));
        let figure = done.map_or_else(|| log.to_string(), str::to_lowercase);
        targets.report(&format!("{decoder}: {figure}"), "no finding", output.status.success());
    }
    targets.all_met()
}

/// With overflow checks, and no sanitizer: our code has no `unsafe`, and stable Rust then does.
fn cargo_fuzz(verb: &str) -> Command {
    let mut cargo = shell::cargo();
    cargo.args(["fuzz", verb, "--fuzz-dir", FOLDER, "--sanitizer", "none"]);
    cargo.args(["--release", "--debug-assertions"]);
    cargo
}
