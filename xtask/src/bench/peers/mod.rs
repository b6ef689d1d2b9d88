//! Other people's programs and ours, on the same work in the same run. Their scripts are in
//! `xtask/peers`, and our side is the examples `moves` and `engines`.

mod engines;
mod latency;
mod scripts;

use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use self::scripts::Python;
use super::{Build, solver};

/// `positions` is the folder of Pascal Pons's `Test_*` files.
pub(super) fn run(build: &Build, positions: Option<&Path>) -> Result<()> {
    // Before the release build, so that a wrong folder is not found out ten minutes later.
    positions.map(solver::files).transpose()?;
    let python = Python::install()?;
    build.measure(|plafee, targets| {
        latency::moves(plafee, targets)?;
        engines::playouts(&python, plafee, targets)?;
        engines::uno_steps(&python, plafee, targets)?;
        match positions {
            Some(folder) => engines::exact_scores(&python, plafee, folder, targets)?,
            None => println!("exact scores are not compared: they take DIR"),
        }
        Ok(())
    })
}

fn number(report: &Value, pointer: &str) -> Result<f64> {
    let number = report.pointer(pointer).and_then(Value::as_f64);
    number.with_context(|| format!("there is no number at {pointer} in {report}"))
}
