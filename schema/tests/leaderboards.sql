select test.sign_up('ann', 'Bob', 'cat', 'dan', 'eve');

-- Checks a board, and that each player's own rank says the same.
create function test.board(arguments text, nicknames jsonb) returns void language sql as $$
  select test.gives('visitor',
    format('select coalesce(jsonb_agg(nickname order by rank), ''[]'') from get_leaderboard(%s)', arguments),
    nicknames);
  select test.gives('visitor',
    format('get_leaderboard_rank(%s)', concat_ws(', ', nullif(arguments, ''), format('nickname => %L', nickname))),
    jsonb_build_object('rank', place, 'size', jsonb_array_length(nicknames)))
  from profiles left join jsonb_array_elements_text(nicknames) with ordinality l (nickname, place) using (nickname)
  where nickname is not null
$$;

select test.board('', '[]'), test.gives('visitor', 'trending_game()', '"flip7"');

-- Points, then wins, then nickname whatever its case. Wins without points list nobody.
select test.at('2031-03-30 23:59:59Z'); -- the last second of a week
select test.win('Bob', 'uno'), test.win('ann', 'uno'), test.win('cat', 'uno'), test.win('cat', 'truth');
select test.win('dan', 'scopa'), test.win('eve', 'truth');
select test.board(quote_literal(period), '["dan", "cat", "ann", "Bob"]')
from unnest('{day, week, month, all}'::text[]) period;
select test.board($$game => 'uno'$$, '["ann", "Bob", "cat"]'), test.board($$game => 'truth'$$, '[]');
select test.gives('cat', 'get_leaderboard_rank()', '{"rank": 2, "size": 4, "points": 120, "wins": 2}');
select test.gives('visitor', 'get_leaderboard_rank()', '{"rank": null, "size": 4}');
select test.gives('visitor', 'select b from get_leaderboard(max_rows => 1) b', '{"rank": 1, "points": 150, "wins": 1}');

select test.wait('1 s'), test.win('Bob', 'forge');
select test.board($$'day'$$, '["Bob"]'), test.board('', '["Bob"]');
select test.board($$'month'$$, '["Bob", "dan", "cat", "ann"]'), test.board($$'month', 'uno'$$, '["ann", "Bob", "cat"]');
select test.at('2031-04-01 00:00Z'), test.win('eve', 'scopa');
select test.board($$'day'$$, '["eve"]'), test.board($$'month'$$, '["eve"]'), test.board('', '["eve", "Bob"]');
select test.board($$'all'$$, '["Bob", "eve", "dan", "cat", "ann"]');

-- A confirmation that comes days later counts when the result was recorded.
select test.run('ann', test.report(test.header('m', 'uno', '{ann,cat}'), test.outcome(2, '{0}')));
select test.board('confirmed_only => true', '[]'), test.wait('1 day');
select test.run('cat', test.report(test.header('m', 'uno', '{ann,cat}'), test.outcome(2, '{0}')));
select test.board('confirmed_only => true', '["ann"]'), test.board($$'day', null, true$$, '[]');

select test.run('ann', $$set_nickname('zoe')$$), test.board($$'all', 'uno'$$, '["zoe", "Bob", "cat"]');
select test.run('Bob', $$set_nickname('rob')$$), test.board($$'all', 'uno'$$, '["zoe", "cat", "rob"]');
select test.ban('ann'), test.board($$'all', 'uno'$$, '["cat", "rob"]');
update profiles set banned_at = null;
select test.board($$'all', 'uno'$$, '["zoe", "cat", "rob"]');

select test.refused('visitor', $$get_leaderboard('year')$$, 'bad_period');
select test.refused('visitor', $$get_leaderboard_rank(game => 'chess')$$, 'unknown_game');
select test.refused('visitor', $$get_leaderboard_rank(nickname => 'nobody')$$, 'unknown_player');

-- Trending counts matches of the last 7 days, not results, and ties go by id.
select test.gives('visitor', 'trending_game()', '"uno"');
select test.at('2031-04-06 23:59:58Z'), test.gives('visitor', 'trending_game()', '"uno"');
select test.wait('1 s'), test.gives('visitor', 'trending_game()', '"forge"');

-- 100 rows by default, 500 at most, and a rank beyond them.
insert into auth.users (id) select test.id('p' || n) from generate_series(100, 609) n;
insert into standings
select test.id('p' || n), 'day', '2031-04-06 00:00Z', 'all', false, n, 1, 'p' || n from generate_series(100, 609) n;
select test.gives('visitor', $$select count(*) from get_leaderboard('day')$$, '100');
select test.gives('visitor', $$select count(*) from get_leaderboard('day', max_rows => 9999)$$, '500');
select test.gives('p100', $$get_leaderboard_rank('day')$$, '{"rank": 510, "size": 510}');

-- The week's first hour counts from the same minute on, and the next one whole.
select test.at('2032-01-01 10:30Z'), test.win('ann', 'scopa', 2), test.at('2032-01-01 11:00Z'), test.win('ann', 'uno');
select test.at(moment::timestamptz), test.gives('visitor', 'trending_game()', game::jsonb) from (values
  ('2032-01-08 09:59:59Z', '"scopa"'), ('2032-01-08 10:29:59Z', '"scopa"'), ('2032-01-08 10:30Z', '"uno"'),
  ('2032-01-08 10:59:59Z', '"uno"'), ('2032-01-08 11:00Z', '"flip7"')
) trends (moment, game);
