//! A process's memory, from `/proc`.

use anyhow::{Context, Result};

/// The most that it has had resident so far, in millions of bytes.
pub(crate) fn peak_megabytes(process: u32) -> Result<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status"))?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    let kibibytes: f64 = peak.context("plafee has already ended")?.trim().parse()?;
    Ok(kibibytes * 1024.0 / 1e6)
}
