select test.league_start('sam', '{ann,bob,cat,mod}'), test.league('sam', 'set_moderator(@mod, true)');
select test.league_refuses('ann', call, 'game_needed') from unnest(array['claim_gift()', $$redeem_code('A')$$, 'open_duel(100, :key)']) call;
select test.game(who, 0) from unnest('{ann,bob,cat,mod}'::text[]) who;

-- Fourteen gifts in a row, and a seventh day's near the cap.
select test.league('ann', 'claim_gift()'), test.wait('24 hours') from generate_series(1, 14);
select test.flakes('ann', 880);
select test.league('ann', 'claim_gift()'), test.wait('24 hours') from generate_series(15, 20);
select test.set_flakes('ann', 49900), test.league_gives('ann', 'claim_gift()', '{"amount": 100, "lost_to_cap": 100, "reference": 21}');
select test.league_refuses('ann', 'claim_gift()', 'gift_claimed');

-- Days are Paris's, in summer time too, and a missed one starts again.
select test.at(moment::timestamptz), test.league_gives('bob', 'claim_gift()', jsonb_build_object('reference', day)) from (values
  ('2031-03-28 22:59Z', 1), ('2031-03-28 23:00Z', 2), ('2031-03-30 21:59Z', 3), ('2031-03-30 22:00Z', 4), ('2031-04-01 22:00Z', 1)
) claims (moment, day);

-- Luck, at each step and just below it.
select test.gives('visitor', format('league_luck(%s)', step), to_jsonb(luck)),
  test.gives('visitor', format('league_luck(%s)', step - 1), to_jsonb(coalesce(lag(luck) over (order by step), 1)))
from unnest('{0,1000,2000,3000,4500,6000,8000,10000,12500,15000,18000,25000,32000,40000,50000}'::integer[],
  '{1,1.1,1.2,1.3,1.4,1.5,1.6,1.7,1.8,1.9,2,2.5,3,3.5,4}'::numeric[]) steps (step, luck);
select test.set_flakes('cat', 14999), test.league_lists('cat', 'get_season()', '$.me.odds.personal[*]', '[69400, 27900, 2340, 360]');
select test.league_lists('ann', 'get_season()', '$.me.odds.personal[*]', '[32000, 62000, 5200, 800]');
select test.league_lists('ann', 'get_season()', '$.me.odds.finisher[*]', '[0, 81818, 14545, 3637]');
select test.same(to_jsonb(private.league_weights('finisher', 1.9)), '[0, 81818, 14545, 3637]');
select test.same(to_jsonb((select sum(weight::integer) from jsonb_array_elements(weights) weight)), '100000')
from jsonb_each(league_get_rules() -> 'weights') boosters (booster, weights);

-- Codes.
select test.league_refuses('mod', format('create_code(%s, :key)', arguments), 'bad_value')
from unnest(array['0, 1', '50001, 1', '1.5, 1', 'null, 1', '1, 0', '1, 1001']) arguments;
select test.rig(0, 1, 2, 4, 8, 22, 23, 30);
select test.league_gives('mod', format('create_code(500, 2, %L)', test.id('key')), '{"code": "ABCEJZ29"}') from generate_series(1, 2);
select test.set_flakes('bob', 0), test.league_gives('bob', E'redeem_code('' àbc-É j–z29\r\n'')', '{"amount": 500}');
select test.league_gives(who, $$redeem_code('ABCEJZ29')$$, answer::jsonb) from (values
  ('bob', '{"refused": "code_already_used"}'), ('mod', '{"refused": "not_for_yourself"}'),
  ('ann', '{"amount": 0, "lost_to_cap": 500}'), ('cat', '{"refused": "code_used_up"}')
) tries (who, answer);
select test.league_refuses('sam', $$redeem_code('ABCEJZ29')$$, 'streamer_never_plays');
select test.league('mod', format('enable_code(%s, false)', id)) from private.league_codes;
select test.league_gives('cat', $$redeem_code('ABCEJZ29')$$, '{"refused": "unknown_code"}');
select test.league('mod', format('delete_code(%s)', max(id))) from private.league_codes;
select test.flakes('bob', 500);

-- Failed tries count, and so do writes.
select test.league_gives('cat', 'redeem_code(null)', '{"refused": "unknown_code"}') from generate_series(3, 10);
select test.league_refuses('cat', $$redeem_code('A')$$, 'too_many_tries'), test.wait('10 min'), test.league('cat', $$redeem_code('A')$$);
select test.run('mod', test.league_call('add_subs(1, :key)')) from generate_series(1, 30);
select test.refused('mod', test.league_call('add_subs(1, :key)'), 'too_many_tries');
