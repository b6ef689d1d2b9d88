//! From starting `plafee join CODE` to a seat, with a new identity and mDNS to find the host.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::process::{self, Process};
use super::{Targets, median_and_worst};

const RUNS: usize = 20;
const TARGET: Duration = Duration::from_secs(1);

pub(super) fn run(plafee: &Path, targets: &mut Targets) -> Result<()> {
    let lan = process::lan(2);
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let host = Process::start_on(&lan, 0, plafee, "host --game scopa --seats 2 --json")?;
        let join = format!("join {} --json", host.code()?);
        let start = Instant::now();
        let guest = Process::start_on(&lan, 1, plafee, &join)?;
        let joined = guest.event("joined")?;
        times.push(start.elapsed());
        ensure!(joined["seat"].is_u64(), "the guest got no seat: {joined}");
    }
    let (median, worst) = median_and_worst(times);
    targets.report(
        &format!("code to seat in {RUNS} runs: median {median:.0?}, worst {worst:.0?}"),
        &format!("under {TARGET:?} at worst"),
        worst < TARGET,
    );
    Ok(())
}
