//! The timed part of `cargo xtask bench clickerz`.

use std::fs;
use std::hint::black_box;
use std::time::{Duration, Instant};

use plafee_engines::clickerz::{
    BALANCE, Command, Generator, Item, Marsh, Purchase, Request, Save, Snapshot, Verdict,
};

use super::{Club, START};
use crate::support::{Server, text};

const CALLS: usize = 500;
const MONTH: u64 = 30 * 86_400_000;

/// The server process's CPU time for a call at p99, on a marsh past Omega.
async fn p99(club: &mut Club, what: &str, request: Request, elapsed: u64) -> Duration {
    let schedule = format!("/proc/{}/schedstat", text(&club.client, "pg_backend_pid()").await);
    let spent = || {
        let figures = fs::read_to_string(&schedule).unwrap();
        Duration::from_nanos(figures.split(' ').next().unwrap().parse().unwrap())
    };
    let mut times = Vec::new();
    for _ in 0..CALLS {
        let start = club.save.saved_at + MONTH;
        club.replace(late_save(start)).await;
        let before = spent();
        assert_eq!(club.ask(&request, start + elapsed).await.verdict, Verdict::Accepted);
        times.push(spent() - before);
    }
    times.sort();
    let (median, p99) = (times[times.len() / 2], times[times.len() * 99 / 100]);
    println!("{what}: median {median:.1?}, p99 {p99:.1?}");
    p99
}

fn late_save(now: u64) -> Save {
    let mut save = Save::new(now);
    save.build = "CZ1-S7.6-M7.6-A7.6-C5".parse().unwrap();
    (save.tadpoles, save.owned, save.generations) = (1e20, [100; 5], 150);
    save
}

#[tokio::test]
#[ignore = "a benchmark"]
async fn snapshots_and_absences_are_quick() {
    let (marsh, start) = (Marsh::new(late_save(START)), Instant::now());
    for power in (0..64).cycle().take(64_000) {
        black_box(marsh.away(black_box(1 << power)));
    }
    let away = start.elapsed() / 64_000;
    println!("an absence of any length, in the engine: {away:.1?}");

    let server = Server::shared();
    let mut club = Club::new(server.club("clickerz_speed").await.1).await;
    let request = Request::Command { revision: 0, key: "k".into(), command: Command::Return };
    p99(&mut club, "a return after a month", request, MONTH).await;
    for count in [5, BALANCE.most_purchases] {
        let items = Generator::ALL.map(Item::Generator).into_iter().cycle().take(count);
        let purchases = items.zip(0..).map(|(item, at)| Purchase { at, item, count: 1 }).collect();
        let snapshot = Snapshot { played: 30_000, clicks: 90, gained: 1e6, purchases };
        let request = Request::Save { revision: 0, key: "k".into(), snapshot };
        let p99 = p99(&mut club, &format!("{count} purchases"), request, 30_000).await;
        assert!(p99 < Duration::from_millis(10));
    }
    assert!(away < Duration::from_millis(1));
}
