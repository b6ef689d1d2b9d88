select test.sign_up('ann', 'bob');

create function test.marsh() returns public.clickerz_saves language sql as $$
  select * from public.clickerz_saves where player_id = test.id('ann')
$$;

-- Starts Ann's marsh again, with these columns set.
create function test.given(columns text) returns void language plpgsql as $$
begin
  delete from public.clickerz_saves;
  perform test.run('ann', 'open_clickerz()');
  execute 'update public.clickerz_saves set ' || columns;
end $$;

-- `verdict` is `accepted`, `early`, `stale` or a fault. Only the first may change the save.
create function test.sends(call text, body jsonb, verdict text, back integer default 0, key text default 'k')
returns void language plpgsql as $$
declare
  before public.clickerz_saves := test.marsh();
  reply jsonb := test.run('ann', format('%s_clickerz(%s, %L, %L)', call, before.revision - back, key, body));
begin
  perform test.same(coalesce(reply #> '{verdict,refused}', reply -> 'verdict'), to_jsonb(verdict), body::text);
  assert reply -> 'save' = to_jsonb(test.marsh()) - 'player_id', 'the reply holds the stored save';
  assert (test.marsh()::text = before::text) = (verdict <> 'accepted' or back > 0), 'the save, after ' || body::text;
end $$;

create function test.claims(changes jsonb, verdict text) returns void language sql as $$
  select test.sends('save', '{"played": 30000, "clicks": 0, "gained": 0, "purchases": []}' || changes, verdict)
$$;

create function test.buys(item text, quantity text, verdict text) returns void language sql as $$
  select test.claims(format('{"purchases": [{"at": 0, "item": %s, "count": %s}]}', item, quantity)::jsonb, verdict)
$$;

create function test.orders(command jsonb, verdict text default 'accepted') returns void language sql as $$
  select test.sends('command', command, verdict)
$$;

create function test.has(expected jsonb) returns void language sql as $$
  select test.same(to_jsonb(test.marsh()), expected, 'the marsh')
$$;

create function test.near(got float8, expected float8) returns void language plpgsql as $$
begin
  assert abs(got - expected) < 0.005, format('%s instead of %s', got, expected);
end $$;

-- The worked examples.
select test.given('tadpoles = 1000'), test.wait('1 minute');
select test.buys('{"generator": "nest"}', '10', 'accepted'), test.near((test.marsh()).tadpoles, 1000 - 203.04);
select test.buys('{"generator": "nest"}', '1', 'accepted'), test.near((test.marsh()).tadpoles, 1000 - 243.493);

select test.given($$owned = '{25,10,10,2,0}', upgrades = '{2,1,0,0,0}', levels = '{3,2,0}', generations = 3, click_upgrades = 1$$);
select test.near(p, 313.5), test.near(1000 * private.clickerz_click(test.marsh(), perks, p), 16005)
from private.clickerz_perks_of(test.marsh()) perks, private.clickerz_output(test.marsh(), perks) p;

select test.gives('visitor', format('clickerz_dna(%s, %s)', total, generations), to_jsonb(dna))
from (values (999999, 0, 0), (1e6, 0, 1), (2e6, 0, 15), (1e7, 0, 50), (1e8, 3, 115), (5e8, 10, 202),
  (1e9, 60, 600), (1e9, 100, 600)) example (total, generations, dna);
select test.refused('visitor', format('clickerz_dna(%s)', given), 'bad_value')
from unnest(array[$$'NaN', 0$$, $$'Infinity', 0$$, '-1, 0', '1e7, -1', 'null, 0', '1e7, null']) given;

select test.given(format('levels = %L', levels)),
  test.near((private.clickerz_away(private.clickerz_perks_of(test.marsh()), 1000, minutes * 60000::bigint) -> 'gain')::float8, gain)
from (values ('{0,0,0}', 30, 393750), ('{0,0,0}', 60, 675000), ('{0,0,0}', 120, 900000), ('{0,0,0}', 9999999, 900000),
  ('{0,0,7}', 360, 14850000), ('{0,0,7}', 480, 16200000), ('{0,0,7}', 999, 16200000)) example (levels, minutes, gain);

select test.same(jsonb_agg(private.clickerz_node_price(1, 6 + rank) order by rank),
  '[400, 600, 900, 1350, 2025, 3645, 6561, 11809, 21257, 38263, 76527, 153055]')
from generate_series(1, 12) rank;

select test.given('dna = 24'), test.orders('"reset_tree"', 'empty_tree');
create function test.rebuilds(dna integer) returns void language sql as $$
  select test.orders(jsonb_build_object('evolve', branch)) from unnest('{spawning,spawning,marsh,marsh}'::text[]) branch;
  select test.orders('"reset_tree"'), test.has(jsonb_build_object('dna', dna, 'levels', '{0,0,0}'::integer[]))
$$;
select test.rebuilds(24), test.rebuilds(19), test.rebuilds(9);
select test.orders('{"evolve": "spawning"}'), test.orders('"reset_tree"', 'not_enough_dna');

-- P is 100, then 120 with an Ancient Pool, and a click is worth 4.
select test.given($$owned = '{100,0,30,0,0}', click_upgrades = 2, tadpoles = 10000$$), test.wait('30 seconds');
select test.claims(changes::jsonb || '{"purchases": [{"at": 10000, "item": {"generator": "ancient_pool"}, "count": 1}]}', verdict)
from (values
  ('{"clicks": 90, "gained": 4200}', 'inflated'), ('{"clicks": 90, "gained": 4136.01}', 'inflated'),
  ('{"clicks": 451}', 'too_many_clicks'), ('{"clicks": 90, "gained": 4000}', 'accepted')
) example (changes, verdict);
select test.has('{"tadpoles": 4000, "run_total": 4000, "run_clicks": 90, "owned": [100, 0, 30, 1, 0]}');
select test.gives('ann', 'select array_agg(fault order by id) from clickerz_refusals', '["inflated", "inflated", "too_many_clicks"]');

-- Numbers that are not numbers, and shapes that are not snapshots.
select test.given($$owned = '{10,0,0,0,0}', tadpoles = 100$$), test.wait('30 seconds');
select test.claims(jsonb_build_object(field, bad), 'bad_number')
from unnest('{played,clicks,gained}'::text[]) field,
  jsonb_array_elements('["NaN", "Infinity", "-Infinity", "1", null, true, [], {}, -1, -1e-400, 1e400]') bad;
select test.claims('{"clicks": 1.5}', 'bad_number'), test.claims('{"gained": 1e300}', 'inflated');
select test.sends('save', bad, 'malformed') from jsonb_array_elements('[null, 1, "x", [], {}, {"purchases": {}}]') bad;
select test.sends('save', null, 'malformed'), test.claims('{"played": 120001}', 'too_long');
select test.claims(jsonb_build_object('purchases', array_fill(1, '{41}')), 'too_long');
select test.refused('ann', format('save_clickerz(0, %s, null)', key), 'bad_value')
from unnest(array['null', $$''$$, $$repeat('k', 65)$$]) key;

-- Purchases.
select test.buys(item, '1', 'unknown_id') from unnest(array[
  'null', '1', '"nest"', '{}', '{"generator": "ocean"}', '{"generator": null}', '{"upgrade": 0}',
  '{"generator": "nest", "upgrade": "nest"}'
]) item;
select test.buys('{"generator": "nest"}', quantity, 'bad_number') from unnest(array['0', '-1', '1.5', '"NaN"', 'null']) quantity;
select test.buys('"click_upgrade"', '2', 'bad_number'), test.buys('{"generator": "nest"}', '999999999999', 'locked');
select test.buys('{"generator": "swamp"}', '1', 'locked'), test.buys('{"upgrade": "pond"}', '1', 'locked');
select test.buys('{"generator": "nest"}', '3990', 'not_enough_tadpoles');
select test.claims(format('{"clicks": 450, "gained": %s, "purchases": [{"at": %s, "item": "click_upgrade", "count": 1},
  {"at": %s, "item": {"upgrade": "nest"}, "count": 1}]}', gained, first, second)::jsonb, verdict)
from (values
  (450, 2, 1, 'bad_offset'), (450, -1, 1, 'bad_offset'), (450, 0, 30001, 'bad_offset'),
  -- The clicks that pay for it do not fit in the first second; and then the claim does not pay for it.
  (450, 0, 1000, 'not_enough_tadpoles'), (199, 0, 20000, 'not_enough_tadpoles'), (200, 0, 20000, 'accepted')
) example (gained, first, second, verdict);
select test.has('{"tadpoles": 0, "click_upgrades": 1, "upgrades": [1, 0, 0, 0, 0], "achievements": ["busy_fingers_1"]}');
select test.gives('ann', 'select count(*) from clickerz_refusals', '50');

-- Saving often gains nothing.
select test.wait('30 seconds'), test.claims('{"played": 66, "clicks": 1}', 'too_many_clicks');
select test.claims('{"played": 0, "gained": 1e-9}', 'inflated'), test.claims('{"played": 0, "gained": 1e-400}', 'accepted');

-- A moved clock: no snapshot ends after the club's time, and a queue is taken up to it.
select test.given($$owned = '{10,0,0,0,0}'$$), test.wait('89.999 seconds');
select test.claims('{"played": 120000, "gained": 120}', 'early');
select test.claims('{"gained": 30}', verdict) from unnest('{accepted,accepted,early}'::text[]) verdict;
select test.wait('1 millisecond'), test.claims('{"gained": 30}', 'accepted'), test.has('{"tadpoles": 90}');
select test.wait('-1 hour'), test.claims('{"played": 1}', 'early');
select test.orders('"return"'), test.wait('1 hour'), test.orders('"return"'), test.has('{"tadpoles": 90}');

-- A replay is answered as it was, and earns once. Another device's snapshot of the same time is stale.
select test.wait('1 minute');
select test.sends('save', '{"played": 30000, "clicks": 0, "gained": 30, "purchases": []}', verdict, back, key)
from (values ('accepted', 0, 'a'), ('accepted', 1, 'a'), ('stale', 1, 'b'), ('stale', 2, 'a'), ('stale', -1, 'a'))
  example (verdict, back, key);
select test.has('{"tadpoles": 120}');
select test.gives('ann', $$save_clickerz(null, 'a', null)$$, '{"verdict": "stale"}');

-- Time away is paid once, and cannot then be claimed as play.
select test.given($$owned = '{0,0,0,50,0}'$$), test.wait('1 hour'), test.orders('"return"');
select test.sends('command', '"return"', 'accepted', 1), test.sends('command', '"return"', 'stale', 1, 'b');
select test.has('{"tadpoles": 675000, "last_away": {"millis": 3600000, "gain": 675000, "efficiency": 0.75}}');
select test.orders('"return"'), test.claims('{"gained": 30000}', 'early'), test.has('{"run_total": 675000}');
select test.orders('{"wear": "sleepy_lids"}'), test.orders('{"wear": "halo"}', 'locked'), test.has('{"worn": {"eyes": "sleepy_lids"}}');
select test.orders('{"take_off": "eyes"}'), test.has('{"worn": {}}');

-- New Generation.
select test.orders('"new_generation"', 'run_too_small');
select test.given($$run_total = 1e7, tadpoles = 5, levels = '{0,0,5}', resets = 2, click_upgrades = 1$$);
select test.wait('299 seconds'), test.orders('"new_generation"', 'run_too_short');
select test.wait('1 second'), test.orders('"new_generation"'), test.sends('command', '"new_generation"', 'accepted', 1);
select test.has('{"dna": 50, "generations": 1, "tadpoles": 100, "run_total": 0, "owned": [10, 10, 10, 0, 0], "resets": 0,
  "click_upgrades": 0, "best_run": {"millis": 300000, "total": 1e7, "clicks": 0},
  "achievements": ["builder_1", "current_1", "lineage_1", "quick_hatch"]}');
select test.orders('{"converge": true}', 'locked'), test.orders('{"converge": false}', 'malformed');
select test.orders('"converge"', 'locked'), test.orders('{"evolve": "adaptation"}', 'not_enough_dna');
select test.orders('{"evolve": "wings"}', 'unknown_id'), test.orders('{"take_off": "cape"}', 'unknown_id');
select test.orders(bad, 'malformed') from jsonb_array_elements('[null, 1, "win", [], {}, {"dna": 9}, {"evolve": 1}]') bad;
select test.orders(null, 'malformed');

-- Each player has their own, nothing converts to FEES, and calls have a rate.
select test.lists('bob', 'open_clickerz()', '$.save.dna', '[0]'), test.gives('operator', 'select count(*) from fees_transactions', '0');
update rate_counts set times = 600 where action = 'clickerz';
select test.refused('bob', 'open_clickerz()', 'too_many_tries');
