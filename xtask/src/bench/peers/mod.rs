//! Other people's programs and ours, on the same work in the same run. Their scripts are in
//! `xtask/peers`, and our side of the engines' rows is the example `engines`.

mod engines;
mod scripts;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use self::scripts::Python;
use super::{Targets, solver};

pub(super) struct Peers {
    python: Python,
    /// The folder of Pascal Pons's `Test_*` files.
    positions: PathBuf,
}

impl Peers {
    /// Done before the release build, so that a wrong folder is not found out ten minutes later.
    pub(super) fn install(positions: &Path) -> Result<Self> {
        solver::files(positions)?;
        Ok(Self { python: Python::install()?, positions: positions.to_owned() })
    }

    pub(super) fn run(&self, plafee: &Path, targets: &mut Targets) -> Result<()> {
        engines::playouts(&self.python, plafee, targets)?;
        engines::uno_steps(&self.python, plafee, targets)?;
        engines::exact_scores(&self.python, plafee, &self.positions, targets)?;
        let theirs = boardgame_io()?;
        println!(
            "boardgame.io: a move in {} ms, {} ms at p99, and {} bytes to each client",
            number(&theirs, "/p50_ms")?,
            number(&theirs, "/p99_ms")?,
            number(&theirs, "/bytes_per_move_per_client")?,
        );
        Ok(())
    }
}

/// Plays on loopback, and gives `p50_ms`, `p99_ms` and `bytes_per_move_per_client`.
pub(super) fn boardgame_io() -> Result<Value> {
    scripts::node("boardgameio_latency.js")
}

fn number(report: &Value, pointer: &str) -> Result<f64> {
    let number = report.pointer(pointer).and_then(Value::as_f64);
    number.with_context(|| format!("there is no number at {pointer} in {report}"))
}
