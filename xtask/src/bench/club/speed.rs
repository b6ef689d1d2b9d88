//! A club of 100,000 players and 1,000,000 results, timed from the client, one call at a time.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use futures::future::join_all;
use plafee_club::{Board, ClubError};

use crate::support::hub::{Home, HubProcess};
use crate::support::players::{duel, player, seat};
use crate::targets::Targets;

const GENERATE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../schema/bench/generate.sql");
const PLAYERS: usize = 100;
const DUELS: usize = 1000;
const READS: usize = 200;

pub(crate) async fn run(home: &Home, targets: &mut Targets) -> Result<()> {
    let hub = HubProcess::start(home);
    eprintln!("Filling the club; this takes a few minutes.");
    let mut psql = home.command();
    psql.args(["sql", "-Xq", "-v", "ON_ERROR_STOP=1", "-o", "/dev/null", "-f", GENERATE]);
    ensure!(psql.args(["-c", "vacuum", "-c", "checkpoint"]).status()?.success(), "psql failed");
    let address = hub.address();
    let sign_up = async |number| player(&address, &format!("timed{number}")).await;
    let players = join_all((0..PLAYERS).map(sign_up)).await;

    let (mut records, mut tops, mut ranks) = (Vec::new(), Vec::new(), Vec::new());
    for number in 0..DUELS {
        let pair = [number, number + 1 + number / PLAYERS].map(|it| &players[it % PLAYERS]);
        let report = duel(number as u64, pair.map(seat));
        for player in pair {
            ensure!(!time(&mut records, player.record_game_result(&report)).await?.repeated);
        }
    }
    let week = Board::default();
    for player in players.iter().cycle().take(READS) {
        ensure!(time(&mut tops, player.leaderboard(&week, 100)).await?.len() == 100);
        ensure!(time(&mut ranks, player.leaderboard_rank(&week, None)).await?.rank.is_some());
    }

    for (name, mut times, limit) in [
        ("record_game_result", records, 20),
        ("weekly top 100", tops, 100),
        ("own rank", ranks, 100),
    ] {
        times.sort();
        let (median, p99) = (times[times.len() / 2], times[times.len() * 99 / 100]);
        let figure = format!("{name}, {} calls: median {median:.1?}, p99 {p99:.1?}", times.len());
        targets.report(
            &figure,
            &format!("p99 under {limit} ms"),
            p99 < Duration::from_millis(limit),
        );
    }
    let megabytes = crate::resident::peak_megabytes(hub.id())?;
    targets.report(
        &format!("the hub's peak: {megabytes:.0} MB"),
        "under 100 MB",
        megabytes < 100.0,
    );
    Ok(())
}

async fn time<T>(
    times: &mut Vec<Duration>,
    call: impl Future<Output = Result<T, ClubError>>,
) -> Result<T> {
    let began = Instant::now();
    let answer = call.await?;
    times.push(began.elapsed());
    Ok(answer)
}
