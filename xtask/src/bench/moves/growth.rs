//! Whether a move costs more at the end of a long match, or of a long evening, than at its start.

use std::time::Duration;

use anyhow::{Context, Result};
use plafee_engines::Choice;
use plafee_room::TableView;

use crate::quantile;
use crate::room::{GUESTS, Room, Wire};
use crate::targets::Targets;

/// Close to the most that a match's log holds.
const MOVES: usize = 60_000;
const MATCHES: usize = 1_000;
/// A room refuses more than 50 orders a second.
const BETWEEN_MATCHES: Duration = Duration::from_millis(20);
const PARTS: usize = 10;
/// A shared machine's speed wanders by about this much.
const NOISE: f64 = 1.25;

/// A tenth of the run.
struct Part {
    times: Vec<Duration>,
    bytes: usize,
}

impl Part {
    fn bytes_a_move(&self) -> f64 {
        self.bytes as f64 / (self.times.len() * GUESTS) as f64
    }

    fn summary(&self) -> String {
        let [median, p99, worst] = [0.5, 0.99, 1.0].map(|share| quantile(&self.times, share));
        let bytes = self.bytes_a_move();
        format!("median {median:.0?}, p99 {p99:.0?}, worst {worst:.1?}, {bytes:.0} bytes")
    }
}

pub(crate) fn run(targets: &mut Targets) -> Result<()> {
    let mut room = Room::open("uno", Wire::Tapped)?;
    room.deal()?;
    compare(&format!("one UNO match of {MOVES} moves"), room, targets, |room| {
        (0..MOVES / PARTS).map(|_| room.play(prolongs)?.context("the match has ended")).collect()
    })?;

    let room = Room::open("connect4", Wire::Tapped)?;
    compare(&format!("an evening of {MATCHES} Connect Four matches"), room, targets, |room| {
        let mut times = Vec::new();
        for _ in 0..MATCHES / PARTS {
            std::thread::sleep(BETWEEN_MATCHES);
            times.extend(room.play_matches(1)?.times);
        }
        Ok(times)
    })
}

/// Nobody plays from a short hand, so nobody wins.
fn prolongs(table: &TableView, choice: &Choice) -> bool {
    let view = table.game.view_json(&table.view).unwrap_or_default();
    choice.json.get("play").is_none() || view["hand"].as_array().is_some_and(|hand| hand.len() > 3)
}

fn compare(
    name: &str,
    mut room: Room,
    targets: &mut Targets,
    play_a_part: impl Fn(&mut Room) -> Result<Vec<Duration>>,
) -> Result<()> {
    let mut parts = Vec::new();
    for number in 1..=PARTS {
        let before = room.bytes_sent();
        let part = Part { times: play_a_part(&mut room)?, bytes: room.bytes_sent() - before };
        println!("{name}, tenth {number}: {}", part.summary());
        parts.push(part);
    }
    let (first, last) = (&parts[0], &parts[PARTS - 1]);
    let time = quantile(&last.times, 0.5).div_duration_f64(quantile(&first.times, 0.5));
    let bytes = last.bytes_a_move() / first.bytes_a_move();
    targets.report(
        &format!("{name}, last tenth over first: {time:.2} in median time, {bytes:.2} in bytes"),
        &format!("under {NOISE} for both"),
        time < NOISE && bytes < NOISE,
    );
    Ok(())
}
