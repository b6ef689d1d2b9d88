select test.sign_up('ann', 'bob', 'late', 'gap', 'rec1', 'rec2', 'rec3', 'rec4', 'rec5', 'rec6');

select test.refused('ann', $$set_sponsor('nobody')$$, 'unknown_player');
select test.refused('ann', $$set_sponsor('ANN')$$, 'sponsor_is_you');
select test.run('gap', $$set_sponsor('bob')$$), test.run('gap', $$set_sponsor('bob')$$);
select test.refused('gap', $$set_sponsor('ann')$$, 'sponsor_already_set');
select test.refused('bob', $$set_sponsor('gap')$$, 'sponsor_is_your_recruit');
select test.lists('gap', 'get_my_wallet()', '$.sponsor.nickname', '["bob"]');
select test.run('rec' || n, $$set_sponsor('ann')$$) from generate_series(1, 6) n;

create function test.everyone_plays(day integer) returns void language sql as $$
  select test.play(nickname, 'uno', 'loss') from profiles
  where nickname not in ('ann', 'bob') and (nickname, day) <> ('gap', 4);
  select test.wait('1 day')
$$;
select test.everyone_plays(day) from generate_series(1, 6) day;
select test.gives('ann', 'get_my_wallet()', '{"fees_balance": 0}');
select test.everyone_plays(7);

-- Six have qualified, and five are paid for.
select test.gives('ann', 'get_my_wallet()', '{"fees_balance": 250}');
select test.lists('ann', 'get_my_wallet()',
  '$.recruits[*] ? (@.qualified_at != null && @.paid_at == null).player.level', '[1]');
select test.everyone_plays(8), test.at('2031-03-12 12:00Z');
select test.gives('bob', 'get_my_wallet()', '{"fees_balance": 0}');

-- The window closes 7 days after sign-up, and days played before the declaration count.
select test.run('late', $$set_sponsor('bob')$$), test.gives('bob', 'get_my_wallet()', '{"fees_balance": 50}');
select test.wait('1 s'), test.refused('ann', $$set_sponsor('bob')$$, 'sponsor_too_late');

select test.at('2031-03-31 23:59:59Z'), test.run('ann', 'refresh_my_achievements()');
select test.gives('ann', 'get_my_wallet()', '{"fees_balance": 250}');
select test.wait('1 s'), test.run('ann', 'refresh_my_achievements()');
select test.gives('ann', 'get_my_wallet()', '{"fees_balance": 300}');
select test.everyone_plays(9), test.run('ann', 'refresh_my_achievements()');
select test.gives('ann', 'get_my_wallet()', '{"fees_balance": 300}');
