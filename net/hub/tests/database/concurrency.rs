//! Calls that race, each on its own connection and in its own transaction.

use std::collections::BTreeMap;

use futures::future::join_all;
use tokio_postgres::Client;

use crate::sql::RECOUNT;
use crate::support::{Server, connect, text};

pub(crate) const CONNECTIONS: usize = 16;

/// Runs the calls that `query` lists, as `(who, statement)`, and tallies how they ended.
pub(crate) async fn race(clients: &[Client], query: &str) -> Vec<(String, usize)> {
    let calls = clients[0].query(query, &[]).await.unwrap();
    let calls = &calls;
    let lanes = clients.iter().enumerate().map(|(lane, client)| async move {
        let mut endings = Vec::new();
        for call in calls.iter().skip(lane).step_by(CONNECTIONS) {
            let (who, statement): (&str, &str) = (call.get(0), call.get(1));
            let query = "select test.run($1, $2) @> '{\"repeated\": true}'";
            endings.push(match client.query_one(query, &[&who, &statement]).await {
                Ok(row) => if row.get(0) { "repeated" } else { "done" }.to_owned(),
                Err(error) => error.as_db_error().unwrap().message().to_owned(),
            });
        }
        endings
    });
    let mut tally = BTreeMap::new();
    for ending in join_all(lanes).await.into_iter().flatten() {
        *tally.entry(ending).or_default() += 1;
    }
    tally.into_iter().collect()
}

pub(crate) fn endings<const N: usize>(tally: [(&str, usize); N]) -> [(String, usize); N] {
    tally.map(|(ending, count)| (ending.to_owned(), count))
}

#[tokio::test]
async fn racing_calls_pay_once_keep_the_caps_and_never_deadlock() {
    let server = Server::shared();
    let (config, owner) = server.club("races").await;
    let clients = join_all((0..CONNECTIONS).map(|_| connect(&config))).await;
    let clients: Vec<_> = clients.into_iter().map(Result::unwrap).collect();
    let sign_up = "select test.sign_up('ann', 'bob', 'cat');
        select test.sign_up('player' || n) from generate_series(0, 15) n";
    owner.batch_execute(sign_up).await.unwrap();
    let balance = async |who: &str| {
        text(&owner, &format!("select fees_balance from profiles where id = test.id('{who}')"))
            .await
    };

    // Forty wins, each sent twice at once: thirty are paid.
    let wins = "select 'ann', test.report(test.header('win' || n / 2, 'uno', '{ann,bot}'),
        test.outcome(2, '{0}')) from generate_series(0, 79) n";
    assert_eq!(race(&clients, wins).await, endings([("done", 40), ("repeated", 40)]));
    assert_eq!(balance("ann").await, "1650");

    owner.batch_execute("select test.grant_fees('bob', 900)").await.unwrap();
    let one_item = "select 'bob', $$buy_item('gilded', 500)$$ from generate_series(1, 16)";
    assert_eq!(race(&clients, one_item).await, endings([("already_owned", 15), ("done", 1)]));
    let too_many =
        "select 'bob', format('buy_item(%L, 300)', id) from shop_items where price = 300";
    assert_eq!(race(&clients, too_many).await, endings([("done", 1), ("not_enough_fees", 3)]));
    assert_eq!(balance("bob").await, "100");

    let one_name = "select 'player' || n, $$set_nickname('wanted')$$ from generate_series(8, 15) n";
    assert_eq!(race(&clients, one_name).await, endings([("done", 1), ("nickname_taken", 7)]));
    let each_other = "values ('ann', $$set_sponsor('bob')$$), ('bob', $$set_sponsor('ann')$$)";
    let one_way = endings([("done", 1), ("sponsor_is_your_recruit", 1)]);
    assert_eq!(race(&clients, each_other).await, one_way);

    // Eight recruits qualify at once, for a sponsor who is paid for five.
    let recruit = "update club_settings set referral_play_days = 1;
        select test.run('player' || n, $$set_sponsor('cat')$$) from generate_series(8, 15) n";
    owner.batch_execute(recruit).await.unwrap();
    let qualify = "select who, test.report(test.header(who, 'uno', array[who, 'bot']),
        test.outcome(2, '{1}')) from generate_series(8, 15) n, concat('player', n) who";
    assert_eq!(race(&clients, qualify).await, endings([("done", 8)]));
    assert_eq!(balance("cat").await, "250");

    // Four players in a ring of sponsors confirm each other's matches, in every order.
    let ring = "update club_settings set referral_play_days = 7;
        select test.run('player' || n, format('set_sponsor(%L)', 'player' || (n + 1) % 4))
        from generate_series(0, 3) n";
    owner.batch_execute(ring).await.unwrap();
    let table = "select 'player' || seat, test.report(
            test.header('table' || n, 'scopa', '{player0,player1,player2,player3}'),
            test.outcome(4, array[n % 4]))
        from generate_series(1, 32) n, generate_series(0, 3) seat order by n / 8, md5(n || '/' || seat)";
    assert_eq!(race(&clients, table).await, endings([("done", 128)]));
    let confirmed = "select count(*) from game_sessions where status = 'confirmed'";
    assert_eq!(text(&owner, confirmed).await, "32");

    // Two partners confirm each other's wins, so each call changes the standings of both.
    for reporter in ["4 + n % 2", "5 - n % 2"] {
        let partners = format!(
            "select 'player' || {reporter}, test.report(
                test.header('team' || n, 'scopa', '{{player4,bot,player5,bot}}'),
                test.outcome(4, '{{0,2}}'))
            from generate_series(1, 48) n"
        );
        assert_eq!(race(&clients, &partners).await, endings([("done", 48)]));
    }

    owner.batch_execute(RECOUNT).await.unwrap();
}

#[tokio::test]
async fn racing_players_keep_every_limit_and_an_event_pays_each_once() {
    let server = Server::shared();
    let (config, owner) = server.club("crowds").await;
    let clients = join_all((0..CONNECTIONS).map(|_| connect(&config))).await;
    let clients: Vec<_> = clients.into_iter().map(Result::unwrap).collect();
    let set_up = "select test.sign_up('ann'), test.found('ann', 'Crowd');
        select test.sign_up('player' || n) from generate_series(1, 56) n";
    owner.batch_execute(set_up).await.unwrap();

    for (call, tries, allowed, refusal) in [
        ("format('send_friend_request(%L)', 'player' || n)", 56, 50, "too_many_pending"),
        (
            "format('send_group_message(%s, %L)', test.group_id('Crowd'), n)",
            32,
            20,
            "too_many_tries",
        ),
        ("format('report_player(%L, %L)', 'player' || n, 'spam')", 16, 10, "too_many_tries"),
        ("format('submit_question(%L, %L)', 'clean', 'Question ' || n)", 32, 20, "too_many_tries"),
        ("format('create_group(%L)', 'Group ' || n)", 32, 24, "too_many_groups"),
    ] {
        let calls = format!("select 'ann', {call} from generate_series(1, {tries}) n");
        let expected = endings([("done", allowed), (refusal, tries - allowed)]);
        assert_eq!(race(&clients, &calls).await, expected, "{call}");
    }
    let joining = "select 'player' || n, test.joining('Crowd') from generate_series(1, 56) n";
    assert_eq!(race(&clients, joining).await, endings([("done", 49), ("group_full", 7)]));

    let each_other = "select 'player' || n, format('send_friend_request(%L)', 'player' || (n # 1))
        from generate_series(2, 33) n";
    assert_eq!(race(&clients, each_other).await, endings([("done", 32)]));
    assert_eq!(text(&owner, "select count(*) from friendships").await, "32");
    let invitations = "select 'player2', format('invite_to_game(%L, %L, %L)', 'player3', 'uno',
        'plafee://join#' || n) from generate_series(1, 64) n";
    assert_eq!(race(&clients, invitations).await, endings([("done", 60), ("too_many_tries", 4)]));

    let events =
        "select test.event('Together', 'common', 30, 7), test.event('Alone', 'matches', 2, 9)";
    owner.batch_execute(events).await.unwrap();
    let duels = "select 'player' || 1 + (n + seat) % 16, test.report(
            test.header('duel' || n, 'uno', array['player' || 1 + n % 16, 'player' || 1 + (n + 1) % 16]),
            test.outcome(2, '{0}'))
        from generate_series(1, 32) n, generate_series(0, 1) seat order by md5(n || '/' || seat)";
    assert_eq!(race(&clients, duels).await, endings([("done", 64)]));
    let checks = "select 'player' || n, 'refresh_my_achievements()' from generate_series(1, 16) n";
    assert_eq!(race(&clients, checks).await, endings([("done", 16)]));
    let paid = "select array[count(*), sum(amount)] from fees_transactions where kind = 'event'";
    assert_eq!(text(&owner, paid).await, "{32,256}");
    owner.batch_execute(RECOUNT).await.unwrap();
}
