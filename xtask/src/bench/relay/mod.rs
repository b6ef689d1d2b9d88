//! The benchmarks of a hub's relay. Those with peers in one process are the example `relay`.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::build::{Build, example_beside};
use super::process::Process;
use super::{Targets, median_and_worst};
use crate::lab::Place::{Home, Server};
use crate::lab::{Lab, Nat};
use crate::{packages, shell};

const RUNS: usize = 20;
const TARGET: Duration = Duration::from_secs(2);
const BAD_NEWS: Duration = Duration::from_secs(10);

/// From starting `plafee join CODE` in one home to a seat in another, with a new identity.
pub(super) fn join(plafee: &Path, targets: &mut Targets) -> Result<()> {
    packages::install(packages::LAN);
    for nat in [Nat::Cone, Nat::Symmetric] {
        let lab = Lab::new(&[(nat, 1), (nat, 1)]);
        let start = |place, words: &str| {
            let words = format!("{words} --json --hub http://{}:8787", Lab::address(Server));
            Process::spawn(lab.command(place, plafee).env("PLAFEE_NETWORK", "lan"), &words)
        };
        let hub = start(Server, "hub --no-club --listen 0.0.0.0:8787")?;
        hub.event("ready")?;
        let mut times = Vec::new();
        for _ in 0..RUNS {
            let host = start(Home(0, 0), "host --game scopa --seats 2")?;
            let join = format!("join {}", host.code()?);
            let began = Instant::now();
            let joined = start(Home(1, 0), &join)?.event("joined")?;
            times.push(began.elapsed());
            ensure!(joined["seat"].is_u64(), "the guest got no seat: {joined}");
        }
        let (median, worst) = median_and_worst(times);
        targets.report(
            &format!(
                "{nat:?} NATs, code to seat in {RUNS} runs: median {median:.0?}, worst {worst:.0?}"
            ),
            &format!("under {TARGET:?} at worst"),
            worst < TARGET,
        );
    }
    time_bad_news(plafee, targets)
}

/// A router that drops everything in silence takes the longest to tell.
fn time_bad_news(plafee: &Path, targets: &mut Targets) -> Result<()> {
    let lab = Lab::new(&[(Nat::Cone, 1), (Nat::Cone, 1)]);
    lab.block(1, "tcp");
    let start = |place, words: &str| {
        let mut command = lab.command(place, plafee);
        Process::spawn(command.env("PLAFEE_NETWORK", "lan"), &format!("{words} --json"))
    };
    let host = start(Home(0, 0), "host --game scopa")?;
    let link = host.event("hosting")?["link"].as_str().unwrap_or_default().to_owned();
    let hub = format!("--hub http://{}:8787", Lab::address(Server));
    for (what, words, event) in [
        ("a host is told that its hub is silent", format!("host --game scopa {hub}"), "warning"),
        ("a guest is told that its hub is silent", format!("join K7QFM2XD {hub}"), "error"),
        ("a guest with no path is told the cure", format!("join {link}"), "error"),
    ] {
        let began = Instant::now();
        let peer = start(Home(1, 0), &words)?;
        while !peer.read_line(3 * BAD_NEWS)?.contains(&format!(r#""event":"{event}""#)) {}
        let wait = began.elapsed();
        let target = format!("within {BAD_NEWS:?}");
        targets.report(&format!("{what} after {wait:.1?}"), &target, wait < BAD_NEWS);
    }
    Ok(())
}

pub(super) fn in_one_process(build: &Build, name: &str, numbers: &[&str]) -> Result<()> {
    packages::install(packages::LAN);
    let plafee = build.plafee()?;
    let example = example_beside(&plafee, "relay");
    // 800 peers have a dozen open files each. The one machine has no route out.
    let lan = crate::lan::Lan::new(1);
    let mut run: Command = lan.command(0, "sh");
    run.args(["-c", "ulimit -n $(ulimit -Hn) && exec \"$@\"", "sh"]).arg(example).arg(plafee);
    shell::run(run.arg(name).args(numbers))
}
