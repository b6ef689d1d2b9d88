//! The peak memory of a headless host that plays Scopa with one guest on each transport.

use std::path::Path;

use anyhow::{Result, ensure};

use super::process::{self, Process};
use super::{TRANSPORTS, Targets};

const MATCHES: usize = 10;
const TARGET_MEGABYTES: f64 = 40.0;
const PLAYING: &str = "--autoplay normal --pace 0 --json";

pub(super) fn run(plafee: &Path, targets: &mut Targets) -> Result<()> {
    let lan = process::lan(1 + TRANSPORTS.len());
    // More matches than we wait for: the peak can be read only while the host runs.
    let hosting = format!("host --game scopa --seats 4 --matches {} {PLAYING}", 10 * MATCHES);
    let host = Process::start_on(&lan, 0, plafee, &hosting)?;
    let code = host.code()?;

    let mut guests = Vec::new();
    for (machine, transport) in (1..).zip(TRANSPORTS) {
        let join = format!("join {code} --transport {transport} {PLAYING}");
        let guest = Process::start_on(&lan, machine, plafee, &join)?;
        let joined = guest.event("joined")?;
        ensure!(joined["transport"] == transport, "a guest is not on {transport}: {joined}");
        guests.push(guest);
    }
    // Each guest must see each end, or a bot could be standing in for one that was lost.
    for _ in 0..MATCHES {
        guests.iter().try_for_each(|guest| guest.event("ended").map(drop))?;
    }

    let peak = host.peak_megabytes()?;
    targets.report(
        &format!("headless host after {MATCHES} matches with three guests: peak {peak:.1} MB"),
        &format!("under {TARGET_MEGABYTES} MB"),
        peak < TARGET_MEGABYTES,
    );
    Ok(())
}
