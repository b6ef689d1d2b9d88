//! Calls of which only one may count.

use super::clients;
use crate::concurrency::{CONNECTIONS, endings, race};
use crate::sql::RECOUNT;
use crate::support::{Server, text};

#[tokio::test]
async fn double_submits_and_races_count_once() {
    let server = Server::shared();
    let (config, owner) = server.club("league_races").await;
    let clients = clients(&config, CONNECTIONS).await;
    let scene = "select test.league_prepare(16, 3);
        select test.game('player' || n, 50, 1) from generate_series(1, 16) n;
        select test.league('sam', format('set_moderator(@player%s, true)', n)) from generate_series(2, 16) n;
        select test.league('sam', 'create_code(1000, 1, :key)'), test.league('sam', 'add_subs(100, :key)')";
    owner.batch_execute(scene).await.unwrap();
    // Each of 16 clients makes the call. `n` is its number, and `key` is the same for all.
    let all = async |who: &str, call: &str| {
        let calls = format!(
            "select {who}, test.league_call({call}) from generate_series(1, 16) n, gen_random_uuid() key"
        );
        race(&clients, &calls).await
    };
    let (done, player) = (endings([("done", 16)]), "'player' || n");
    let count = async |rows: &str| text(&owner, &format!("select count(*) from {rows}")).await;
    let games = "league_games where member_id = test.member('player1')";

    assert_eq!(all("'sam'", "format('enter_game(@player1, 5, 2, %L)', key)").await, done);
    assert_eq!(count(games).await, "2");
    let last_game = all("'player' || greatest(n, 2)", "'enter_game(@player1, 5, 2, :key)'").await;
    assert_eq!(last_game, endings([("done", 1), ("game_limit_reached", 15)]));

    assert_eq!(all("'sam'", "format('open_booster(''community'', %L)', key)").await, done);
    assert_eq!(count("private.league_boosters where opened_at is not null").await, "1");

    let notice = r#"format('record_notice(%L, %L)', key,
        test.notice('sub', '77', '{"sub_tier": "1000"}', jsonb_build_object('message_id', key)))"#;
    assert_eq!(all("'sam'", notice).await, done);
    assert_eq!(text(&owner, "select subs from private.league_seasons").await, "101");

    let redeem = "format('redeem_code(%L)', (select code from private.league_codes))";
    assert_eq!(all(player, redeem).await, done);
    assert_eq!(count("league_ledger where reason = 'code'").await, "1");

    let gift = all("'player1'", "'claim_gift()'").await;
    assert_eq!(gift, endings([("done", 1), ("gift_claimed", 15)]));

    assert_eq!(all("'player1'", "format('open_duel(500, %L)', key)").await, done);
    let close = "format('%s_duel(%s)', case n when 1 then 'cancel' else 'accept' end,
        (select id from private.league_duels))";
    assert_eq!(all(player, close).await, endings([("done", 1), ("duel_closed", 15)]));
    assert_eq!(count("league_ledger where reason in ('duel_won', 'duel_refund')").await, "1");
    owner.batch_execute(RECOUNT).await.unwrap();
}

#[tokio::test]
async fn a_deleted_account_does_not_deadlock_with_the_writer_ahead_of_it() {
    let server = Server::shared();
    let (config, owner) = server.club("league_leaving").await;
    let clients = clients(&config, 2).await;
    owner.batch_execute("select test.league_start('sam', '{ann}')").await.unwrap();
    let turn = "begin; select private.league_take_turn(test.season())";
    clients[0].batch_execute(turn).await.unwrap();
    let leaving = clients[1].batch_execute("select test.run('ann', 'delete_my_account()')");
    let entering = async {
        let waiting = "select count(*) from pg_stat_activity
            where datname = current_database() and wait_event = 'advisory'";
        while text(&owner, waiting).await == "0" {}
        clients[0].batch_execute("select test.game('ann', 5, 2); commit").await
    };
    let (left, entered) = futures::future::join(leaving, entering).await;
    left.and(entered).unwrap();
    owner.batch_execute(RECOUNT).await.unwrap();
}
