//! Clients win, buy and retry while the hub and its Postgres are killed under them.

use std::collections::BTreeSet;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::thread;
use std::time::{Duration, Instant};

use futures::future::{join, join_all};
use plafee_club::{Club, ClubError, Code};

use super::hub::{Home, HubProcess, signal};
use super::players::{bot, duel, player, seat};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(300);

#[derive(Default)]
pub struct Tally {
    pub results: AtomicU64,
    pub purchases: AtomicU64,
    pub retries: AtomicU64,
    paid: AtomicU64,
    matches: AtomicU64,
    is_over: AtomicBool,
}

/// Each round kills Postgres, then the hub, then both. It panics unless the books are right at the end.
pub fn survive(home: &Home, clients: u64, rounds: u32) -> Tally {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.expect("a runtime can be made");
    let mut hub = HubProcess::start(home);
    let address = hub.address();
    let sign_up = async |number| player(&address, &format!("player{number}")).await;
    let players = runtime.block_on(join_all((0..clients).map(sign_up)));
    home.sql(
        "insert into fees_transactions (player_id, amount, kind) select id, 400, 'admin_grant' from profiles",
    );

    let tally = Tally::default();
    let acknowledged = thread::scope(|scope| {
        let playing =
            scope.spawn(|| runtime.block_on(join_all(players.iter().map(|it| play(it, &tally)))));
        let let_them_play = || {
            let enough = tally.results.load(SeqCst) + 2 * clients;
            while tally.results.load(SeqCst) < enough && !playing.is_finished() {
                thread::sleep(Duration::from_millis(10));
            }
        };
        let ending = Ending(&tally.is_over);
        for _ in 0..rounds {
            let_them_play();
            signal("KILL", &home.postgres_processes());
            let_them_play();
            hub.crash(&[]);
            let_them_play();
            hub.crash(&home.postgres_processes());
        }
        let_them_play();
        drop(ending);
        playing.join().expect("no client fails")
    });

    let stored = home.sql(
        "select player_id || ' ' || encode(match_id, 'hex')
            from game_results r join game_sessions s on s.id = r.session_id
        union all select player_id || ' ' || reference from fees_transactions where kind = 'purchase'",
    );
    let acknowledged: BTreeSet<_> = acknowledged.iter().flatten().map(String::as_str).collect();
    assert_eq!(
        stored.lines().collect::<BTreeSet<_>>(),
        acknowledged,
        "what was acknowledged is stored"
    );
    assert_eq!(stored.lines().count(), acknowledged.len(), "nothing is stored twice");
    let wrong = "select count(*) from profiles p where fees_balance < 0
        or fees_balance <> (select sum(amount) from fees_transactions where player_id = p.id)";
    assert_eq!(home.sql(wrong), "0", "every balance is its ledger");
    let paid = "select sum(amount) from fees_transactions where kind in ('win', 'streak')";
    assert_eq!(home.sql(paid), tally.paid.load(SeqCst).to_string(), "each win is paid once");
    assert_eq!(
        home.sql("select count(*) from owned_items"),
        tally.purchases.load(SeqCst).to_string()
    );
    tally
}

/// Stops the clients when dropped, so that a panic does not wait for them for ever.
struct Ending<'a>(&'a AtomicBool);

impl Drop for Ending<'_> {
    fn drop(&mut self) {
        self.0.store(true, SeqCst);
    }
}

/// Sends every write twice at once. Returns those that the club acknowledged.
async fn play(club: &Club, tally: &Tally) -> Vec<String> {
    let account = club.account().expect("the player is signed in").0;
    let mut wanted = insist(tally, || club.shop()).await.expect("the shop opens");
    wanted.retain(|item| item.price > 0 && item.requirement.is_none() && !item.takes_text);
    wanted.sort_by_key(|item| std::cmp::Reverse(item.price));
    let mut acknowledged = Vec::new();
    while !tally.is_over.load(SeqCst) {
        let report = duel(tally.matches.fetch_add(1, SeqCst), [seat(club), bot()]);
        let send = || insist(tally, || club.record_game_result(&report));
        let (one, other) = join(send(), send()).await;
        let (one, other) = (one.expect("a win is taken"), other.expect("a win is taken"));
        assert!(one.repeated || other.repeated);
        tally.paid.fetch_add(one.fees, SeqCst);
        tally.results.fetch_add(1, SeqCst);
        acknowledged.push(format!("{account} {}", report.header.match_id));

        let Some(item) = wanted.last() else { continue };
        let buy = || insist(tally, || club.buy_item(&item.id, item.price, None));
        let (one, other) = join(buy(), buy()).await;
        match [one, other].map(|answer| answer.err().and_then(|error| error.code())) {
            [Some(Code::NotEnoughFees), Some(Code::NotEnoughFees)] => {}
            [None | Some(Code::AlreadyOwned), Some(Code::AlreadyOwned)]
            | [Some(Code::AlreadyOwned), None] => {
                tally.purchases.fetch_add(1, SeqCst);
                acknowledged.push(format!("{account} {}", item.id));
                wanted.pop();
            }
            answers => panic!("two purchases of {} got {answers:?}", item.id),
        }
    }
    acknowledged
}

async fn insist<T, F: Future<Output = Result<T, ClubError>>>(
    tally: &Tally,
    call: impl Fn() -> F,
) -> Result<T, ClubError> {
    let began = Instant::now();
    loop {
        match call().await {
            Err(error) if error.is_passing() => {
                assert!(began.elapsed() < PATIENCE, "the club never came back: {error}");
                tally.retries.fetch_add(1, SeqCst);
                tokio::time::sleep(Duration::from_millis(200)).await;
            }
            answer => return answer,
        }
    }
}
