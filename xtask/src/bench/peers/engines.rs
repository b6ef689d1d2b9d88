//! The engines' three rows. Each runs the peer and then ours, so that both meet the same machine.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::number;
use super::scripts::{Python, report};
use crate::bench::Targets;
use crate::bench::build::example_beside;

const TIMES_OPENSPIEL: f64 = 30.0;
const TIMES_RLCARD: f64 = 50.0;

fn ours(plafee: &Path) -> Command {
    Command::new(example_beside(plafee, "engines"))
}

pub(super) fn playouts(python: &Python, plafee: &Path, targets: &mut Targets) -> Result<()> {
    let theirs = number(&python.run("openspiel_connect4.py", &[])?, "/playouts_per_cpu_s/median")?;
    let ours = report(ours(plafee).arg("connect4"))?;
    let rate = number(&ours, "/by_landings/games_per_cpu_s")?;
    let figure = format!("Connect Four playouts: {}", beside(rate, "OpenSpiel", theirs));
    targets.report(&figure, &format!("{TIMES_OPENSPIEL} times"), rate >= TIMES_OPENSPIEL * theirs);
    let by_legal = number(&ours, "/by_legal/games_per_cpu_s")?;
    println!("  listed by `Game::legal`: {}", beside(by_legal, "OpenSpiel", theirs));
    Ok(())
}

pub(super) fn uno_steps(python: &Python, plafee: &Path, targets: &mut Targets) -> Result<()> {
    let rlcard = python.run("rlcard_uno.py", &[])?;
    let theirs = number(&rlcard, "/engine/steps_per_cpu_s")?;
    let ours = report(ours(plafee).arg("uno"))?;
    let rate = number(&ours, "/steps_per_cpu_s")?;
    let figure = format!("UNO steps: {}", beside(rate, "RLCard", theirs));
    targets.report(&figure, &format!("{TIMES_RLCARD} times"), rate >= TIMES_RLCARD * theirs);
    println!(
        "  a deal every {:.0} steps, and RLCard's every {:.0}",
        number(&ours, "/steps_per_game")?,
        number(&rlcard, "/engine/steps_per_game")?,
    );
    Ok(())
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

fn beside(rate: f64, peer: &str, theirs: f64) -> String {
    format!("{rate:.0} a second, {:.1} times {peer}'s {theirs:.0}", rate / theirs)
}
