//! The engines' three rows. Each runs the peer and then ours, so that both meet the same machine.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::number;
use super::scripts::{Python, report};
use crate::bench::Targets;
use crate::bench::build::example_beside;

const TIMES_OPENSPIEL: f64 = 30.0;
const TIMES_RLCARD: f64 = 50.0;
/// On a shared core, rates move by a third from one second to the next.
const ROUNDS: usize = 3;

fn ours(plafee: &Path) -> Command {
    Command::new(example_beside(plafee, "engines"))
}

pub(super) fn playouts(python: &Python, plafee: &Path, targets: &mut Targets) -> Result<()> {
    let (ratio, openspiel, ours) = median_round(
        (python, "openspiel_connect4.py", "/playouts_per_cpu_s/median"),
        (plafee, "connect4", "/by_drops/games_per_cpu_s"),
    )?;
    let theirs = number(&openspiel, "/playouts_per_cpu_s/median")?;
    let figure = format!("Connect Four playouts: {}", beside(ratio, "OpenSpiel", theirs));
    targets.report(&figure, &format!("{TIMES_OPENSPIEL} times"), ratio >= TIMES_OPENSPIEL);
    let by_legal = number(&ours, "/by_legal/games_per_cpu_s")? / theirs;
    println!("  listed by `Game::legal`: {}", beside(by_legal, "OpenSpiel", theirs));
    Ok(())
}

pub(super) fn uno_steps(python: &Python, plafee: &Path, targets: &mut Targets) -> Result<()> {
    let (ratio, rlcard, ours) = median_round(
        (python, "rlcard_uno.py", "/engine/steps_per_cpu_s"),
        (plafee, "uno", "/steps_per_cpu_s"),
    )?;
    let theirs = number(&rlcard, "/engine/steps_per_cpu_s")?;
    let figure = format!("UNO steps: {}", beside(ratio, "RLCard", theirs));
    targets.report(&figure, &format!("{TIMES_RLCARD} times"), ratio >= TIMES_RLCARD);
    println!(
        "  a deal every {:.0} steps, and RLCard's every {:.0}",
        number(&ours, "/steps_per_game")?,
        number(&rlcard, "/engine/steps_per_game")?,
    );
    Ok(())
}

/// The median ratio of our rate to theirs, with their report and ours from that round. Each side
/// is what runs it, what it runs, and where its report holds the rate.
fn median_round(
    (python, script, their_rate): (&Python, &str, &str),
    (plafee, work, our_rate): (&Path, &str, &str),
) -> Result<(f64, Value, Value)> {
    let round = |_| {
        let (theirs, ours) = (python.run(script, &[])?, report(ours(plafee).arg(work))?);
        Ok((number(&ours, our_rate)? / number(&theirs, their_rate)?, theirs, ours))
    };
    let mut rounds: Vec<_> = (0..ROUNDS).map(round).collect::<Result<_>>()?;
    rounds.sort_by(|one, other| one.0.total_cmp(&other.0));
    Ok(rounds.swap_remove(ROUNDS / 2))
}

pub(super) fn exact_scores(
    python: &Python,
    plafee: &Path,
    positions: &Path,
    targets: &mut Targets,
) -> Result<()> {
    let bitbully = python.run("bitbully_solver.py", &[positions.as_os_str()])?;
    for (set, theirs) in bitbully["sets"].as_object().context("BitBully solved no set")? {
        let lines = number(theirs, "/positions")?;
        ensure!(number(theirs, "/correct")? == lines, "BitBully disagrees with {set}");
        let mut solve = ours(plafee);
        let ours = report(solve.arg("solve").arg(positions.join(set)).arg(lines.to_string()))?;
        let exact = number(&ours, "/correct")?;
        let (time, their_time) = (number(&ours, "/mean_cpu_ms")?, number(theirs, "/mean_cpu_ms")?);
        let figure = format!(
            "{set}: {exact} of {lines} exact, in {time:.4} ms and {} nodes each, {:.1} times as \
             fast as BitBully's {their_time:.4} ms and {} nodes",
            number(&ours, "/mean_nodes")?,
            their_time / time,
            number(theirs, "/mean_nodes")?,
        );
        targets.report(&figure, "all exact, and faster", exact == lines && time < their_time);
    }
    Ok(())
}

fn beside(ratio: f64, peer: &str, theirs: f64) -> String {
    format!("{:.0} a second, {ratio:.1} times {peer}'s {theirs:.0}", ratio * theirs)
}
