//! A move's way to two players and two watchers, beside boardgame.io's.

use std::path::Path;
use std::process::Command;

use anyhow::Result;
use serde_json::Value;

use super::{number, scripts};
use crate::bench::Targets;
use crate::bench::build::example_beside;
use crate::shell;

/// The two take turns, and each figure is the median of its runs: one run's p99 is 13 moves.
const RUNS: usize = 5;

pub(super) fn moves(plafee: &Path, targets: &mut Targets) -> Result<()> {
    let (mut theirs, mut ours) = (Vec::new(), Vec::new());
    for _ in 0..RUNS {
        theirs.push(scripts::node("boardgameio_latency.js")?);
        let report = shell::output(Command::new(example_beside(plafee, "moves")).arg("duels"))?;
        ours.push(serde_json::from_str(&report)?);
    }
    let rows = [
        ("a move's median, in ms", "/p50_ms", 0.5),
        ("a move's p99, in ms", "/p99_ms", 0.5),
        ("bytes to each client for a move", "/bytes_per_move_per_client", 0.25),
    ];
    for (what, pointer, most) in rows {
        let (ours, theirs) = (median(&ours, pointer)?, median(&theirs, pointer)?);
        let share = ours / theirs;
        let figure = format!("{what}: {ours:.3}, {share:.2} of boardgame.io's {theirs:.3}");
        targets.report(&figure, &format!("at most {most}"), share <= most);
    }
    let bytes = median(&ours, "/bytes_with_deals")?;
    println!("with each deal, as boardgame.io's joins are not counted: {bytes:.0} bytes");
    Ok(())
}

fn median(reports: &[Value], pointer: &str) -> Result<f64> {
    let mut numbers: Vec<_> =
        reports.iter().map(|it| number(it, pointer)).collect::<Result<_>>()?;
    numbers.sort_by(f64::total_cmp);
    Ok(numbers[numbers.len() / 2])
}
