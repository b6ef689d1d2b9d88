create table test.races as
select id, race -> 'host' as winner, race -> 'guest' as loser, (race #>> '{guest,falls_at}')::integer as fall,
  (race #>> '{guest,path,40}')::integer as reach
from generate_series(1, 2000) id, private.league_race(id, true) race;

create function test.every_race(claim text) returns void language sql as $$
  select test.gives('operator', format('select min(id) from test.races where (%s) is not true', claim), 'null')
$$;
create function test.rises(list jsonb, by_at_least integer) returns boolean language sql as $$
  select bool_and((list -> n)::integer - (list -> (n - 1))::integer >= by_at_least) from generate_series(1, jsonb_array_length(list) - 1) n
$$;

select test.every_race(format(claim, lane)) from unnest('{winner,loser}'::text[]) lane, unnest(array[
  $$jsonb_array_length(%1$s -> 'path') = 41 and %1$s #> '{path,0}' = '0' and test.rises(%1$s -> 'path', 0)$$,
  $$jsonb_array_length(%1$s -> 'obstacles') = 4 and test.rises(%1$s -> 'obstacles', 30)$$
]) claim;
select test.every_race($$winner #> '{path,40}' = '1000' and winner -> 'falls_at' = 'null'$$);
select test.every_race($$case when fall is null then reach between 980 and 999 else reach between 680 and 880 end$$);
select test.every_race($$fall is null or (loser -> 'path' -> fall)::integer = reach and (loser #> '{obstacles,3}')::integer = reach$$);
select test.every_race($$id > 50 or private.league_race(id, false) = jsonb_build_object('host', loser, 'guest', winner)$$);

-- One in four is lost at the line, and half of those who fall were ahead.
select test.gives('operator', 'select count(*) between 440 and 560 from test.races where fall is null', 'true');
select test.gives('operator',
  $$select avg(((winner -> 'path' -> fall)::integer < reach)::integer) between 0.46 and 0.54 from test.races$$, 'true');

-- Replays of old duels must not change.
select test.same(private.league_race(1, true) #> '{guest,obstacles}', '[212, 376, 541, 865]');

select test.league_start('sam', '{ann,bob}'), test.game('ann', 10), test.game('bob', 10);
select test.league_gives('ann', 'open_duel(100, :key)', '{"race": null}');
select test.same(duel -> 'race', private.league_race((duel ->> 'id')::bigint, (duel ->> 'host_won')::boolean))
from test.league('bob', format('accept_duel(%s)', (select max(id) from private.league_duels))) duel;
