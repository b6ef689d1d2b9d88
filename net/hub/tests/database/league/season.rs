//! A whole season, played by clients that race each other, then counted again.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use futures::future::join_all;
use tokio_postgres::Client;

use super::clients;
use crate::support::{Server, text};

const CLIENTS: usize = 4;
/// What a client may be told when another was quicker, luck has run out, or a first game is being mended.
const MISHAPS: [&str; 7] = [
    "duel_closed",
    "game_needed",
    "player_unavailable",
    "no_booster",
    "not_enough_flakes",
    "pair_limit_reached",
    "too_many_duels",
];

struct Size {
    players: u32,
    /// Each player has one game a day.
    days: u32,
    subs: u32,
    duels: u32,
}

struct Season {
    owner: Client,
    clients: Vec<Client>,
    /// By function, from sending a call to hearing that it is committed.
    times: RefCell<BTreeMap<String, Vec<Duration>>>,
}

impl Season {
    /// Each client takes the next of the `(step, who)` that the query lists, as soon as it is free.
    async fn play(&self, steps: &str) {
        let steps = RefCell::new(self.owner.query(steps, &[]).await.unwrap().into_iter());
        let next_step = || steps.borrow_mut().next();
        let clients = self.clients.iter().map(async |client| {
            let choose = "select caller, test.league_call(call) from test.league_choose($1, $2)";
            let choose = client.prepare(choose).await.unwrap();
            while let Some(step) = next_step() {
                let (step, who): (&str, &str) = (step.get(0), step.get(1));
                for call in client.query(&choose, &[&step, &who]).await.unwrap() {
                    self.call(client, call.get(0), call.get(1)).await;
                }
            }
        });
        join_all(clients).await;
    }

    async fn call(&self, client: &Client, who: &str, call: &str) {
        let began = Instant::now();
        let answer =
            client.batch_execute(&format!("select test.become('{who}'); select {call}")).await;
        let name = call.split('(').next().unwrap().to_owned();
        self.times.borrow_mut().entry(name).or_default().push(began.elapsed());
        if let Err(error) = answer {
            assert!(MISHAPS.contains(&error.as_db_error().unwrap().message()), "{call}: {error:?}");
        }
    }

    async fn count(&self, rows: &str) -> u32 {
        text(&self.owner, &format!("select count(*) from {rows}")).await.parse().unwrap()
    }
}

async fn simulate(Size { players, days, subs, duels }: Size) -> BTreeMap<String, Vec<Duration>> {
    let server = Server::shared();
    let (config, owner) = server.club(&format!("league_season_{players}")).await;
    owner.batch_execute(&format!("select test.league_prepare({players}, {days})")).await.unwrap();
    let season =
        Season { owner, clients: clients(&config, CLIENTS).await, times: RefCell::default() };
    let settled = "private.league_duels where status = 'settled'";

    for day in 1..=days {
        season.play(&format!("select 'game', 'player' || generate_series(1, {players})")).await;
        let new_subs = subs * day / days - subs * (day - 1) / days;
        let due = async || (duels * day / days).saturating_sub(season.count(settled).await);
        let evening = format!("test.league_evening({players}, {new_subs}, {})", due().await);
        season.play(&format!("select * from {evening}")).await;
        // Some accepts came too early, or lost a race.
        for _ in 0..100 {
            let missing @ 1.. = due().await else { break };
            let pairs = format!("generate_series(1, {missing})");
            season
                .play(&format!("select unnest('{{challenge,accept}}'::text[]), '' from {pairs}"))
                .await;
        }
        season.owner.batch_execute("select test.wait('24 hours')").await.unwrap();
        // A connection compiles each function at its first call.
        if day == 1 {
            season.times.take();
        }
        // A real season is long enough for autovacuum to do this.
        if day.is_power_of_two() {
            season.owner.batch_execute("analyze").await.unwrap();
        }
    }

    assert_eq!(season.count("league_games where not is_void").await, players * days);
    assert_eq!(season.count(settled).await, duels);
    assert_eq!(season.count(&format!("private.league_seasons where subs = {subs}")).await, 1);
    assert!(season.count("league_hands where game_id is not null").await > 3);
    let capped = season.count("league_ledger where lost_to_cap > 0").await;
    let recount = "select test.league_recount();
        select test.league('sam', 'close_season()');
        select test.league_recount()";
    season.owner.batch_execute(recount).await.unwrap();
    println!("balances and standings equal their recounts; {capped} credits met the cap");
    season.times.into_inner()
}

#[tokio::test]
async fn a_short_season_from_concurrent_clients_equals_its_recount() {
    simulate(Size { players: 8, days: 6, subs: 204, duels: 60 }).await;
}

#[tokio::test]
#[ignore = "it is timed: `cargo xtask bench league-season` runs it"]
async fn a_whole_season_equals_its_recount_and_every_call_is_quick() {
    const TARGET: Duration = Duration::from_millis(20);
    let mut slow = Vec::new();
    for (name, mut times) in simulate(Size { players: 60, days: 60, subs: 2000, duels: 5000 }).await
    {
        times.sort();
        let (median, p99) = (times[times.len() / 2], times[(times.len() - 1) * 99 / 100]);
        println!("{name}: {} calls, median {median:.1?}, p99 {p99:.1?}", times.len());
        slow.extend((p99 >= TARGET).then_some(name));
    }
    assert!(slow.is_empty(), "{slow:?} miss the target of {TARGET:?} at p99");
}
