select test.sign_up('ann', 'bob', 'cat', 'dan');

-- Thirty paid wins a day. A win worth nothing uses none of them.
select test.at('2031-03-05 00:00Z'), test.win('ann', 'truth'), test.win('ann', 'uno', 29);
select test.at('2031-03-05 23:59:59.999Z');
select test.same(test.play('ann', 'scopa', 'win', others => '{bot}'), '{"fees": 50, "points": 200}', '30th');
select test.same(test.play('ann', 'scopa', 'win'), '{"fees": 0, "points": 150}', '31st');
select test.same(test.play('ann', 'scopa', 'win', others => '{bot}'), '{"fees": 0, "points": 0}', 'a bot');
select test.gives('ann', 'get_my_wallet()',
  '{"fees_balance": 1645, "earned": 1645, "paid_wins_today": 30, "daily_streak": 1, "won_today": true}');
select test.gives('ann', $$jsonb_array_length(get_my_wallet() -> 'lines')$$, '20');
select test.gives('ann', $$get_my_wallet() -> 'lines' -> 0$$, '{"amount": 50, "kind": "win", "description": "Scopa"}');
select test.at('2031-03-06 00:00Z');
select test.same(test.play('ann', 'scopa', 'win', others => '{bot}'), '{"fees": 50, "points": 200}', 'midnight');

-- The daily streak counts unpaid wins too, pays on day 7, and starts over.
select test.same(test.play('bob', 'truth', 'win') -> 'fees', case when day % 7 = 0 then '200' else '0'::jsonb end),
  test.same(test.play('bob', 'truth', 'win'), '{"fees": 0}'),
  test.gives('bob', 'get_my_wallet()', jsonb_build_object('daily_streak', day % 7, 'best_daily_streak', least(day, 7))),
  test.wait('1 day')
from generate_series(1, 16) day;
select test.gives('bob', 'get_my_wallet()', '{"daily_streak": 2, "won_today": false, "fees_balance": 400}');
select test.play('bob', 'uno', 'loss'), test.wait('1 day');
select test.gives('bob', 'get_my_wallet()', '{"daily_streak": 0, "best_daily_streak": 7}');
select test.win('bob', 'truth'), test.gives('bob', 'get_my_wallet()', '{"daily_streak": 1}');

-- A call that began before midnight and ends after a later one breaks nothing.
select test.wait('-1 s'), test.win('bob', 'truth'), test.wait('1 day 1 s'), test.win('bob', 'truth');
select test.gives('bob', 'get_my_wallet()', '{"daily_streak": 2}');

create function test.referee(others text[], rounds integer, completed integer) returns jsonb
language sql as $$
  select test.play('cat', 'truth', 'loss', jsonb_build_object('score', null, 'counters',
    jsonb_build_object('rounds_judged', rounds, 'completed_as_chef', completed)), others)
$$;
select test.same(test.referee('{ann,bob}', 4, 1), '{"fees": 0, "verdict": "refereed"}', 'few rounds');
select test.same(test.referee('{ann,bob}', 9, 0), '{"fees": 0}', 'stopped early');
select test.same(test.referee(others::text[], 5, 1), '{"fees": 0}', others)
from unnest(array['{ann,guest}', '{ann,ann}', '{ann,cat}', '{ann,unregistered}']) others;
select test.same(test.referee('{ann,bob}', 5, 1), '{"fees": 100, "points": 0}') from generate_series(1, 5);
select test.same(test.referee('{ann,bob}', 5, 1), '{"fees": 0}', 'sixth');
select test.wait('1 day'), test.same(test.referee('{ann,bob}', 5, 1), '{"fees": 100, "fees_balance": 600}');
select test.gives('cat', 'get_my_profile()', '{"wins": 0, "losses": 0, "played": 13}');

update club_settings set paid_wins_per_day = 1, daily_streak_days = 1, daily_streak_fees = 3;
select test.same(test.play('dan', 'uno', 'win'), '{"fees": 58}'), test.same(test.play('dan', 'uno', 'win'), '{"fees": 0}');
select test.lists('visitor', 'get_rules()', '$.settings.paid_wins_per_day', '[1]');

-- Not even the operator can part a balance from its ledger.
select test.refused('operator', statement, 'ledger_is_append_only') from unnest(array[
  'update fees_transactions set amount = 1', 'delete from fees_transactions',
  'truncate fees_transactions', 'update profiles set fees_balance = 5'
]) statement;
select test.refused('operator', format(
  'insert into fees_transactions (player_id, amount, kind) values (%L, %s, %L)', test.id('dan'), amount, kind
), '23514')
from (values (-59, 'admin_removal'), (-1, 'win'), (1, 'purchase'), (1, 'gift')) lines (amount, kind);
insert into fees_transactions (player_id, amount, kind) values (test.id('dan'), -58, 'admin_removal');
select test.gives('dan', 'get_my_wallet()', '{"fees_balance": 0, "earned": 58, "spent": 0}');

-- A match whose result was erased does not pay again.
select test.run('ann', test.report(test.header('m', 'uno', '{ann,bot}'), test.outcome(2, '{0}')));
delete from game_results where player_id = test.id('ann');
select test.wait('1 day'), test.run('ann', test.report(test.header('m', 'uno', '{ann,bot}'), test.outcome(2, '{0}')));
select test.gives('ann', format('select count(*) from fees_transactions where reference = %L', test.hex('m')), '1');
