//! A club of 100,000 players at two numbers of results, timed from the client, one call at a time.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use futures::future::join_all;
use plafee_club::{Board, Club, ClubError, Period};

use crate::support::hub::{Home, HubProcess};
use crate::support::players::{duel, player, seat};
use crate::targets::Targets;

const GENERATE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../schema/bench/generate.sql");
const FEW: usize = 100_000;
const MANY: usize = 1_000_000;
const TIMED_PLAYERS: usize = 100;
const DUELS: usize = 1000;
const READS: usize = 200;
/// For the calls that read a whole table.
const LONG_READS: usize = 20;

const RECORD: &str = "record_game_result";
const TOP: &str = "weekly top 100";
const RANK: &str = "own rank";

pub(crate) async fn run(plafee: &str, targets: &mut Targets) -> Result<()> {
    let (few, _) = measure(&Home::new(plafee), FEW).await?;
    let (many, megabytes) = measure(&Home::new(plafee), MANY).await?;

    println!("{:20} {:>19} {:>19}  ratio of medians", "median, p99 in ms", FEW, MANY);
    for (few, many) in few.iter().zip(&many) {
        let ratio = many.median.div_duration_f64(few.median);
        let [before, after] = [few, many].map(|it| {
            format!("{:9.1} {:9.1}", it.median.as_secs_f64() * 1e3, it.p99.as_secs_f64() * 1e3)
        });
        println!("{:20} {before} {after}  {ratio:.1}", many.call);
    }
    for Timing { call, p99, .. } in many {
        let limit = match call {
            RECORD => 20,
            TOP | RANK => 100,
            _ => continue,
        };
        let (figure, target) = (format!("{call}: p99 {p99:.1?}"), format!("under {limit} ms"));
        targets.report(&figure, &target, p99 < Duration::from_millis(limit));
    }
    let figure = format!("the hub's peak: {megabytes:.0} MB");
    targets.report(&figure, "under 100 MB", megabytes < 100.0);
    Ok(())
}

/// Gives the time of each call, and the hub's peak memory.
async fn measure(home: &Home, results: usize) -> Result<(Vec<Timing>, f64)> {
    let hub = HubProcess::start(home);
    eprintln!("Filling a club with {results} results; this takes minutes.");
    let mut psql = home.command();
    psql.args(["sql", "-Xq", "-v", "ON_ERROR_STOP=1", "-o", "/dev/null"]);
    psql.args(["-c", &format!("set bench.results = {results}"), "-f", GENERATE]);
    ensure!(psql.args(["-c", "vacuum", "-c", "checkpoint"]).status()?.success(), "psql failed");
    let address = hub.address();
    let sign_up = async |number| player(&address, &format!("timed{number}")).await;
    let players = join_all((0..TIMED_PLAYERS).map(sign_up)).await;
    home.sql("select admin_set_role('timed0', 'admin')");
    Ok((time_calls(&players).await?, crate::resident::peak_megabytes(hub.id())?))
}

/// The first player is an admin.
async fn time_calls(players: &[Club]) -> Result<Vec<Timing>> {
    let caller = |turn: usize| &players[turn % TIMED_PLAYERS];
    let record = async |turn: usize| {
        let number = turn / 2;
        let pair = [number, number + 1 + number / TIMED_PLAYERS].map(caller);
        let receipt = pair[turn % 2].record_game_result(&duel(number as u64, pair.map(seat))).await;
        Ok(!receipt?.repeated)
    };
    let (week, ever) = (Board::default(), Board { period: Period::All, ..Board::default() });
    let top = async |turn, board| Ok(caller(turn).leaderboard(board, 100).await?.len() == 100);
    let rank = async |turn| Ok(caller(turn).leaderboard_rank(&week, None).await?.rank.is_some());
    // The generator's first players are its busiest.
    let busy = |turn: usize| format!("player{}", 1 + turn % 10);
    let profile = async |turn| Ok(caller(turn).profile(&busy(turn)).await?.played > 0);
    let history = async |turn| Ok(!caller(turn).history(&busy(turn), None).await?.is_empty());
    let trending = async |turn| Ok(!caller(turn).trending_game().await?.is_empty());
    let shop = async |turn| Ok(!caller(turn).shop().await?.is_empty());
    let hall = async |turn| Ok(caller(turn).trophy_hall().await?.collectors.len() == 10);
    let statistics = async |_| Ok(players[0].admin_stats().await?.matches > 0);
    Ok(vec![
        time(RECORD, 2 * DUELS, record).await?,
        time(TOP, READS, async |turn| top(turn, &week).await).await?,
        time("all-time top 100", READS, async |turn| top(turn, &ever).await).await?,
        time(RANK, READS, rank).await?,
        time("profile", READS, profile).await?,
        time("history", READS, history).await?,
        time("trending_game", READS, trending).await?,
        time("shop", READS, shop).await?,
        time("trophy hall", LONG_READS, hall).await?,
        time("admin_stats", LONG_READS, statistics).await?,
    ])
}

struct Timing {
    call: &'static str,
    median: Duration,
    p99: Duration,
}

/// `is_answered` makes the call of this turn, and says whether its answer is sound.
async fn time(
    call: &'static str,
    turns: usize,
    is_answered: impl AsyncFn(usize) -> Result<bool, ClubError>,
) -> Result<Timing> {
    let mut times = Vec::new();
    for turn in 0..turns {
        let began = Instant::now();
        ensure!(is_answered(turn).await?, "{call} gave a wrong answer");
        times.push(began.elapsed());
    }
    times.sort();
    Ok(Timing { call, median: times[turns / 2], p99: times[turns * 99 / 100] })
}
