//! From `kill -9` of the host in mid-match to the next move, at tables of real processes on a LAN.

use std::collections::BTreeMap;
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::process::{self, Process};
use super::{Targets, median_and_worst};

const RUNS: u64 = 20;
/// A run mostly waits, so several share the machine.
const AT_ONCE: u64 = 4;
const TARGET: Duration = Duration::from_secs(8);
const PLAYING: &str = "--autoplay normal --pace 25 --json";
const GAMES: [&str; 6] = ["flip7", "scopa", "connect4", "forge", "uno", "truth"];

pub(super) fn run(plafee: &Path, targets: &mut Targets) -> Result<()> {
    for game in GAMES {
        let mut times = Vec::new();
        for first in (0..RUNS).step_by(AT_ONCE as usize) {
            thread::scope(|scope| {
                let start = |run| scope.spawn(move || kill_the_host(plafee, game, run));
                for run in (first..first + AT_ONCE).map(start).collect::<Vec<_>>() {
                    match run.join().expect("a run returns its errors") {
                        Ok(time) => times.push(time),
                        Err(error) => println!("{game}: {error:#}"),
                    }
                }
            });
        }
        let (survived, (median, worst)) = (times.len() as u64, median_and_worst(times));
        targets.report(
            &format!(
                "{game}: {survived} of {RUNS} survived, median {median:.2?}, worst {worst:.2?}"
            ),
            &format!("all, within {TARGET:?}"),
            survived == RUNS && worst < TARGET,
        );
    }
    Ok(())
}

/// Runs alternate between three and four people, and each kills at another step.
fn kill_the_host(plafee: &Path, game: &str, run: u64) -> Result<Duration> {
    let (people, fatal_step) = (3 + run as usize % 2, 3 + run % 7);
    let lan = process::lan(people);
    let hosting = format!("host --game {game} --seats {people} {PLAYING}");
    let host = Process::start_on(&lan, 0, plafee, &hosting)?;
    let join = format!("join {} {PLAYING}", host.code()?);
    let guests = (1..people).map(|machine| Process::start_on(&lan, machine, plafee, &join));
    let mut guests = guests.collect::<Result<Vec<_>>>()?;
    while host.event("view")?["seq"].as_u64() < Some(fatal_step) {}
    let killed = Instant::now();
    drop(host);

    let audit = if game == "truth" { "skipped" } else { "ok" };
    // Each guest lives until all are done: one of them is the host, and has the end to tell.
    thread::scope(|scope| {
        let followers: Vec<_> =
            guests.iter_mut().map(|guest| scope.spawn(|| next_move(guest, audit))).collect();
        followers.into_iter().try_fold(Duration::ZERO, |slowest, follower| {
            Ok(slowest.max(follower.join().expect("it returns its errors")? - killed))
        })
    })
}

/// When the guest saw the first move under another host. Its match must then end well.
fn next_move(guest: &mut Process, audit: &str) -> Result<Instant> {
    let mut views = BTreeMap::<u64, Value>::new();
    let (mut taken_over_at, mut moved) = (None, None);
    loop {
        let event = guest.next_event()?;
        match (event["event"].as_str(), event["seq"].as_u64()) {
            (Some("host"), _) => taken_over_at = views.keys().last().copied(),
            (Some("view"), Some(step)) => {
                let before = views.insert(step, event["view"].clone());
                ensure!(before.is_none_or(|view| view == event["view"]), "step {step} has changed");
                let is_move = event["events"].as_array().is_some_and(|events| !events.is_empty());
                if is_move && taken_over_at.is_some_and(|at| step > at) {
                    moved.get_or_insert_with(Instant::now);
                }
            }
            (Some("ended"), _) => {
                ensure!(event["audit"] == audit, "the audit is {}", event["audit"]);
                return moved.context("the match ended with no takeover");
            }
            _ => {}
        }
    }
}
