//! From a guest's cable coming back to its next move, on each transport.

use std::path::Path;
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::process::{self, Process};
use super::{TRANSPORTS, Targets, median_and_worst};

const TARGET: Duration = Duration::from_secs(2);
/// In milliseconds: from too short to notice to past every time-out, at odd phases of the redials.
const CUTS: [u64; 10] = [700, 1_900, 2_400, 3_300, 4_700, 6_100, 9_500, 14_200, 21_800, 40_400];

pub(super) fn run(plafee: &Path, targets: &mut Targets) -> Result<()> {
    for transport in TRANSPORTS {
        let times = thread::scope(|scope| {
            let runs = CUTS.map(|cut| scope.spawn(move || cut_off(plafee, transport, cut)));
            runs.into_iter()
                .map(|run| run.join().expect("a run returns its errors"))
                .collect::<Result<_>>()
        })?;
        let (median, worst) = median_and_worst(times);
        targets.report(
            &format!("{transport}: {} cuts, median {median:.0?}, worst {worst:.0?}", CUTS.len()),
            &format!("under {TARGET:?}"),
            worst < TARGET,
        );
    }
    Ok(())
}

/// The turn reaches the guest while it is cut off. The time ends when the host has the guest's answer.
fn cut_off(plafee: &Path, transport: &str, cut: u64) -> Result<Duration> {
    let lan = process::lan(2);
    let mut host = Process::start_on(&lan, 0, plafee, "host --game connect4 --grace 600 --json")?;
    let join =
        format!("join {} --transport {transport} --autoplay easy --pace 0 --json", host.code()?);
    let guest = Process::start_on(&lan, 1, plafee, &join)?;
    host.event("view")?;
    guest.event("view")?;

    lan.set_link(1, false);
    host.write_line(r#"{"act": {"drop": 4}}"#)?;
    sleep(Duration::from_millis(cut));
    let back = Instant::now();
    lan.set_link(1, true);
    while host.event("view")?["seq"] != 2 {}
    Ok(back.elapsed())
}
