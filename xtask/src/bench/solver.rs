//! `plafee solve` on files of solved positions, one `MOVES SCORE` a line.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::Targets;
use super::process::Process;

const TARGET_MEGABYTES: f64 = 256.0;
/// Openings take seconds each, so of this file we solve only the first lines.
const HARDEST: (&str, usize) = ("Test_L1_R3", 50);
const ANSWER_TIMEOUT: Duration = Duration::from_secs(30 * 60);

pub(super) fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read {folder:?}"))?;
    let mut files = Vec::new();
    for entry in entries {
        let entry = entry?;
        if entry.file_name().to_string_lossy().starts_with("Test_") {
            files.push(entry.path());
        }
    }
    ensure!(!files.is_empty(), "{folder:?} holds no Test_* file");
    files.sort();
    Ok(files)
}

pub(super) fn run(plafee: &Path, targets: &mut Targets, files: &[PathBuf]) -> Result<()> {
    files.iter().try_for_each(|file| {
        solve(plafee, targets, file).with_context(|| format!("in {}", file.display()))
    })
}

fn solve(plafee: &Path, targets: &mut Targets, file: &Path) -> Result<()> {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let limit = if name == HARDEST.0 { HARDEST.1 } else { usize::MAX };
    let text = fs::read_to_string(file)?;
    let lines = text.lines().filter(|line| !line.trim().is_empty()).take(limit);
    let positions: Vec<_> = lines.map(position).collect::<Result<_>>()?;
    ensure!(!positions.is_empty(), "there is no position");

    let start = Instant::now();
    let mut solver = Process::start(plafee, "solve")?;
    positions.iter().try_for_each(|(moves, _)| solver.write_line(moves))?;
    let mut exact = 0;
    for (moves, score) in &positions {
        let answer = solver.read_line(ANSWER_TIMEOUT)?;
        if position(&answer)? == (moves, *score) {
            exact += 1;
        } else {
            println!("{name}: expected \"{moves} {score}\", got \"{answer}\"");
        }
    }
    let (time, peak, count) = (start.elapsed(), solver.peak_megabytes()?, positions.len());
    let mean = time.div_f64(count as f64);
    targets.report(
        &format!("{name}: {exact} of {count} exact in {time:.2?} ({mean:.2?} each), {peak:.0} MB"),
        &format!("all exact, under {TARGET_MEGABYTES} MB"),
        exact == count && peak < TARGET_MEGABYTES,
    );
    Ok(())
}

fn position(line: &str) -> Result<(&str, i8)> {
    let mut fields = line.split_whitespace();
    let position = fields.next().zip(fields.next().and_then(|score| score.parse().ok()));
    position.with_context(|| format!("\"{line}\" is not moves and a score"))
}
