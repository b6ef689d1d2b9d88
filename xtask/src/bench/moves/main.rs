//! `moves NAME`: a host, two players and two watchers in this process, over QUIC on loopback, with
//! their journals on disk. `duels` prints its figures as JSON, for the comparison with a peer.

mod growth;
mod room;
mod tap;
#[path = "../targets.rs"]
mod targets;

use std::time::Duration;

use anyhow::{Result, bail};
use serde_json::json;

use self::room::{GUESTS, Room, Wire};

/// As many as the peer's script plays.
const WARM_UP: usize = 10;
const DUELS: usize = 60;

fn main() -> Result<()> {
    match std::env::args().nth(1).as_deref() {
        Some("duels") => duels(),
        Some("growth") => {
            let mut targets = targets::Targets::default();
            growth::run(&mut targets)?;
            targets.all_met()
        }
        _ => bail!("run this through `cargo xtask bench`"),
    }
}

fn duels() -> Result<()> {
    let mut room = Room::open("connect4", Wire::Direct)?;
    room.play_matches(WARM_UP)?;
    let times = room.play_matches(DUELS)?.times;
    drop(room);

    // A second room, since counting takes a hop that would add to the times.
    let mut room = Room::open("connect4", Wire::Tapped)?;
    room.play_matches(WARM_UP)?;
    let before = room.bytes_sent();
    let counted = room.play_matches(DUELS)?;
    let each = |bytes: usize| bytes as f64 / (counted.times.len() * GUESTS) as f64;
    let milliseconds = |share| quantile(&times, share).as_secs_f64() * 1e3;
    let figures = json!({
        "moves": times.len(),
        "p50_ms": milliseconds(0.5),
        "p99_ms": milliseconds(0.99),
        "bytes_per_move_per_client": each(counted.bytes),
        "bytes_with_deals": each(room.bytes_sent() - before),
    });
    println!("{figures}");
    Ok(())
}

fn quantile(times: &[Duration], share: f64) -> Duration {
    let mut sorted = times.to_vec();
    sorted.sort();
    sorted[(share * (sorted.len() - 1) as f64) as usize]
}
