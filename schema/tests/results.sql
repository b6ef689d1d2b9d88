select test.sign_up('ann', 'bob', 'cat', 'dan', 'eve');

-- Points and FEES for a win. A loss after each keeps the streak bonus away.
select test.same(test.play('ann', game, 'win', others => others), expected, game),
  test.same(test.play('ann', 'uno', 'loss'), '{"points": 0, "fees": 0, "verdict": "loss"}')
from (values
  ('flip7', '{bot}'::text[], '{"points": 100, "fees": 40}'::jsonb),
  ('flip7', '{bot,bot,guest,guest}', '{"points": 130, "fees": 40}'),
  ('scopa', '{bot,bot}', '{"points": 150, "fees": 50}'),
  ('uno', null, '{"points": 120, "fees": 55}'),
  ('forge', null, '{"points": 110, "fees": 75}'),
  ('connect4', null, '{"points": 110, "fees": 60}'),
  ('truth', null, '{"points": 0, "fees": 0, "verdict": "win", "total_points": 720, "fees_balance": 320}')
) wins (game, others, expected);

-- Every third win running has a bonus. Truth Roulette leaves a run alone; a draw ends it.
select test.same(test.play('bob', game, verdict) -> 'points', to_jsonb(points), step::text)
from (values
  (1, 'uno', 'win', 120), (2, 'scopa', 'win', 150), (3, 'truth', 'win', 0), (4, 'truth', 'loss', 0),
  (5, 'uno', 'win', 170), (6, 'truth', 'win', 0), (7, 'uno', 'win', 120), (8, 'uno', 'win', 120),
  (9, 'uno', 'win', 170), (10, 'uno', 'win', 120), (11, 'uno', 'win', 120), (12, 'uno', 'draw', 0),
  (13, 'uno', 'win', 120)
) steps (step, game, verdict, points);

update game_types set win_points = 7 where id = 'connect4';
select test.same(test.play('eve', 'connect4', 'win'), '{"points": 7}');

create function test.four(match text, winner integer) returns text language sql as $$
  select test.report(test.header(match, 'uno', '{cat,dan,ann,guest}'), test.outcome(4, array[winner]))
$$;

-- A report writes the caller's result alone, once, whatever a second one says.
select test.gives('cat', test.four('one', 0), '{"repeated": false, "status": "reported", "fees": 55}');
select test.gives('dan', 'get_my_profile()', '{"played": 0}');
select test.gives('cat', test.four('one', 1), '{"repeated": true, "verdict": "win", "fees_balance": 55}');
select test.lists('cat', test.four('one', 0), '$.trophies[*].id', '[1, 16, 38]');
select test.gives('cat', test.report(test.header('one', 'scopa', '{cat,bot}'), test.outcome(2, '{0}')),
  '{"repeated": true, "total_points": 120}');

-- An outsider can neither report the match nor, by borrowing its id, dispute it.
select test.refused('eve', test.four('one', 0), 'not_your_match');
select test.gives('eve', test.report(test.header('one', 'uno', '{eve,cat}'), test.outcome(2, '{1}')),
  '{"status": "reported"}');

select test.gives('dan', test.four('one', 0), '{"status": "confirmed", "verdict": "loss"}');
select test.gives('cat', $$get_leaderboard_rank(confirmed_only => true)$$, '{"rank": 1, "points": 120}');
select test.gives('ann', test.four('one', 2), '{"status": "disputed", "verdict": "win", "fees": 55}');
select test.gives('cat', $$get_leaderboard_rank(confirmed_only => true)$$, '{"rank": null, "size": 0}');
select test.gives('cat', $$get_history('cat') -> 0$$, '{"status": "disputed", "points": 120}');

select test.run('cat', test.four('two', 0)), test.run('dan', test.four('two', 1));
select test.gives('ann', test.four('two', 0), '{"status": "disputed"}');

-- Reports agree whatever their order of winners and their unknown fields.
select test.run('cat', test.report(test.header('teams', 'scopa', '{cat,bot,dan,bot}'), test.outcome(4, '{0,2}')));
select test.gives('dan', test.report(
  test.header('teams', 'scopa', '{cat,bot,dan,bot}') || '{"later": 1}',
  test.outcome(4, '{2,0}') || '{"forfeited": [], "points": 9999}'
), '{"status": "confirmed", "verdict": "win", "points": 150}');

-- One account on two seats cannot confirm itself.
select test.run('eve', test.report(test.header('mirror', 'uno', '{eve,eve}'), test.outcome(2, '{1}')));
select test.gives('eve', test.report(test.header('mirror', 'uno', '{eve,eve}'), test.outcome(2, '{1}')),
  '{"repeated": true, "status": "reported", "verdict": "loss"}');

select test.gives('eve', test.report(test.header('left', 'uno', '{eve,bot}'),
  test.outcome(2, '{0}') || '{"forfeited": [0]}'), '{"verdict": "loss", "points": 0, "fees": 0}');

-- A seat takes both the claim and the key.
select test.refused('eve', test.report(
  jsonb_set(test.header('key', 'uno', '{eve,bot}'), path, to_jsonb(value)), test.outcome(2, '{0}')
), 'not_your_match')
from (values ('{seats,0,key}'::text[], test.hex('cat')), ('{seats,0,account}', test.id('cat')::text)) v (path, value);

-- Malformed reports, each one change away from a sound one.
select test.refused('eve', test.report(
  test.header('bad', 'scopa', '{eve,bot}') || header, test.outcome(2, '{0}') || outcome
), code)
from (values
  ('{"match": "abc"}'::jsonb, '{}'::jsonb, 'bad_header'),
  ('{"seats": 2}', '{}', 'bad_header'),
  ('{"seats": []}', '{}', 'bad_header'),
  ('{"seats": [{"key": "x"}, 1]}', '{}', 'bad_header'),
  (test.header('bad', 'scopa', '{eve,bot,bot,bot,bot}'), '{}', 'bad_header'),
  ('{"game": "chess"}', '{}', 'unknown_game'),
  (test.header('bad', 'flip7', '{eve}'), test.outcome(1, '{0}'), 'not_counted'),
  ('{}', '{"counts": false}', 'not_counted'),
  ('{}', '{"counts": "yes"}', 'bad_outcome'),
  ('{}', '{"winners": [0, 1]}', 'bad_outcome'),
  ('{}', '{"winners": [0, 0]}', 'bad_outcome'),
  ('{}', '{"winners": [2]}', 'bad_outcome'),
  ('{}', '{"winners": ["0"]}', 'bad_outcome'),
  ('{}', '{"winners": 0}', 'bad_outcome'),
  ('{}', '{"forfeited": [-1]}', 'bad_outcome'),
  ('{}', '{"seats": [{}]}', 'bad_outcome'),
  ('{}', '{"seats": {}}', 'bad_outcome'),
  ('{}', '{"seats": [{}, 3]}', 'bad_outcome'),
  ('{}', '{"seats": [{"score": -1}, {}]}', 'bad_outcome'),
  ('{}', '{"seats": [{"score": 1e30}, {}]}', 'bad_outcome'),
  ('{}', '{"seats": [{"counters": []}, {}]}', 'bad_outcome'),
  ('{}', '{"seats": [{"counters": {"scopas": 1.5}}, {}]}', 'bad_outcome'),
  ('{}', jsonb_build_object('padding', repeat('x', 8000)), 'bad_outcome'),
  (test.header('bad', 'truth', '{eve,guest,guest}'), test.outcome(3, '{0}', '{"score": 0}'), 'bad_outcome'),
  (test.header('bad', 'truth', '{eve,guest,guest}'), test.outcome(3, '{1}', '{"score": 1}'), 'bad_outcome'),
  (test.header('bad', 'truth', '{eve,guest,guest}'),
    test.outcome(3, '{1}', '{"counters": {"games_played": 0}}'), 'not_counted')
) reports (header, outcome, code);
select test.refused('eve', 'record_game_result(null, null)', 'bad_header');
select test.refused('eve', test.report(test.header('bad', 'uno', '{eve,bot}'), null), 'bad_outcome');

-- Totals and boards follow the operator's corrections.
delete from game_results where player_id = test.id('bob') and game_id = 'scopa';
update game_results set points = 1 where player_id = test.id('cat');
select test.gives('bob', 'get_my_profile()', '{"points": 1060}');

-- The day's limit on reports holds new ones back until midnight, and still answers a repeat.
select test.gives('visitor', $$get_rules() -> 'settings'$$, '{"results_per_day": 500}');
update club_settings set results_per_day = 2;
select test.sign_up('busy'), test.at('2032-01-01 23:59:59Z');
create function test.nth(n integer) returns text language sql as $$
  select test.report(test.header('busy' || n, 'uno', '{busy,guest}'), test.outcome(2, '{0}'))
$$;
select test.run('busy', test.nth(1)), test.run('busy', test.nth(2));
select test.refused('busy', test.nth(3), 'too_many_tries'), test.gives('busy', test.nth(2), '{"repeated": true}');
select test.wait('1 s'), test.gives('busy', test.nth(3), '{"repeated": false, "total_points": 410}');
