-- A simulated season and a check of the odds, small in the tests and large in `schema/bench`.
create table test.league_timings (call text, refusal text, took interval);

-- A refusal that chance can bring is noted, and any other stops the run.
create function test.league_timed(who text, call text) returns jsonb language plpgsql as $$
declare
  began timestamptz := clock_timestamp();
  answer jsonb;
  refusal text;
begin
  begin
    answer := test.league(who, call);
  exception when sqlstate 'PT402' or sqlstate 'PT409' then
    refusal := sqlerrm;
  end;
  insert into test.league_timings values (split_part(call, '(', 1), refusal, clock_timestamp() - began);
  return answer;
end $$;

create function test.league_anyone(but bigint default 0) returns text language sql as $$
  select game_name from public.league_members where season_id = test.season() and not is_streamer and id <> but
  order by random() limit 1
$$;

create function test.league_step(step text, who text default null) returns void language plpgsql as $$
declare
  game bigint := test.last_game(who);
  duel private.league_duels;
begin
  case step
  when 'game' then
    perform test.league_timed('sam', format('enter_game(@%s, %s, %L, :key)', who, floor(random() * 31), nullif(floor(random() * 8), 0)));
  when 'second thoughts' then
    perform test.league_timed('sam', format(call, game, floor(random() * 61)))
    from unnest(array['correct_game(%s, %s, 2)', 'void_game(%s)', 'restore_game(%s)']) call;
  when 'mistake' then
    perform test.league_timed('sam', format('delete_game(%s)', game)), test.league_step('game', who);
  when 'gift' then
    perform test.league_timed(who, 'claim_gift()');
  when 'code' then
    perform test.league_timed(who, format('redeem_code(%L)', test.league_timed('sam', 'create_code(5000, 1, :key)') ->> 'code'));
  when 'sub' then
    perform test.league_timed('sam', format('record_notice(%L, %L)', gen_random_uuid(), test.notice('sub_gift',
      substr(test.league_anyone(), 7), jsonb_build_object('sub_tier', (1 + floor(random() * 2.1)) || '000'))));
  when 'booster' then
    perform test.league_timed('sam', format('open_booster(%L, :key)', kind)) from private.league_boosters
    where id = (select min(id) from private.league_boosters where season_id = test.season() and opened_at is null);
  when 'challenge' then
    perform test.league_timed(game_name, format('open_duel(%s, :key)', 100 + floor(random() * (flakes - 100) / 10)))
    from (select * from public.league_members where season_id = test.season() and flakes >= 100 order by random() limit 1) host;
  when 'accept' then
    select * into duel from private.league_duels where season_id = test.season() and status = 'open' order by random() limit 1;
    perform test.league_timed(test.league_anyone(duel.host_id), format('accept_duel(%s)', duel.id)) where found;
  when 'standings' then
    perform test.league_timed(who, 'get_standings()');
  when 'night' then
    perform test.wait('24 hours');
  end case;
end $$;

create function test.league_prepare(players integer, games integer) returns void language sql as $$
  select test.league_start('sam', array(select 'player' || n from generate_series(1, players) n));
  select test.twitch('player' || n, n::text), test.league('player' || n, 'link_twitch()') from generate_series(1, players) n;
  select test.league('sam', $call$set_channel('1000', 'winter', 'client')$call$),
    test.league('sam', format('edit_season(game_limit => %s)', games));
  select test.run('operator', 'admin_create_league_card' || card) from unnest(array[
    $card$('Black Ice', 'common', -6)$card$, $card$('Icicles', 'common', 1, 'per_kill', 6, 'two')$card$,
    $card$('Whiteout', 'rare', -2, 'per_kill', 15, 'leader')$card$, $card$('Sledge', 'rare', 15, 'podium', 15, 'bottom_third')$card$,
    $card$('Aurora', 'ultra_rare', 20, target => 'everyone')$card$
  ]) card;
$$;

-- The season's steps in order, with one game a day for each player.
create function test.league_plan(players integer, games integer, subs integer, duels integer)
returns table (step text, who text) language sql set jit = off as $$
  select step, 'player' || n from generate_series(1, games) day, lateral (values
    (1, 'game', players), (2, 'gift', players), (3, 'second thoughts', 2), (4, 'mistake', 1), (5, 'code', 2),
    (6, 'sub', subs * day / games - subs * (day - 1) / games), (7, 'booster', subs / games / 3 + 2),
    (8, 'challenge', duels / games), (8, 'accept', duels / games), (9, 'standings', 2), (10, 'night', 1)
  ) steps (turn, step, times), generate_series(1, times) n
  order by day, turn, n, step desc
$$;

-- Counts the standings again from kills, placements and cards, with none of the league's functions.
create function test.league_recount() returns void language sql as $$
  with scored as (
    select g.*, greatest(0, kills + case placement when 1 then 20 when 2 then 15 when 3 then 8 else 0 end + coalesce(
      sign(points) * least(cap, abs(points) * case
        when effect = 'per_kill' then kills when effect = 'flat' or placement in (1, 2, 3) then 1 else 0
      end), 0)) as recounted
    from public.league_games g left join public.league_hands h on h.game_id = g.id left join private.league_cards c on c.id = h.card_id
    where not is_void
  ), totals as (
    select twitch_name as name, sum(recounted) as points, count(*) filter (where placement = 1) as firsts,
      sum(kills) as kills, max(recounted) as best, count(*) as games
    from scored join public.league_members m on m.id = member_id where season_id = test.season() group by 1
  )
  select test.same(
    (select jsonb_agg(line - 'rank' - 'member' - 'game_name') from jsonb_array_elements(test.league('sam', 'get_standings()')) line),
    jsonb_agg(totals order by points desc, firsts desc, kills desc, best desc, lower(name)), 'the standings'
  ) from totals;
  select test.same(to_jsonb(array(select what from test.miscounts)), '[]', 'balances');
  -- Duels make no flakes: what was staked is still open, or has come back, or was destroyed by the cap.
  select test.same(to_jsonb(coalesce(sum(amount + lost_to_cap - owed_change), 0)),
    to_jsonb((select -coalesce(sum(stake), 0) from private.league_duels where status = 'open')), 'stakes')
  from public.league_ledger where starts_with(reason, 'duel_');
$$;

-- Each count must be within 6 standard deviations, and a little more for rare ones: a fair draw
-- fails less than once in a million runs.
create function test.league_odds(draws integer)
returns table (booster text, rarity text, expected numeric, drawn bigint, fits boolean) language sql as $$
  select booster, rarity, draws * p, n, abs(n - draws * p) <= 6 * sqrt(draws * p * (1 - p)) + 6 * sign(p)
  from (values
    ('personal', '{83000, 15500, 1300, 200}'::integer[]), ('community', '{75000, 22000, 2500, 500}'),
    ('frenzy', '{0, 72000, 22000, 6000}'), ('finisher', '{45000, 45000, 8000, 2000}')
  ) odds (booster, weights),
  lateral (
    select jsonb_object_agg(got, times) as counts from (
      select got, count(*) as times
      from (select (private.league_draw_card(0, booster, 1)).rarity as got from generate_series(1, draws)) cards group by got
    ) counted
  ) tally,
  unnest(weights, '{common,rare,ultra_rare,legendary}'::text[]) listed (weight, rarity),
  lateral (select weight / 100000.0 as p, coalesce((counts ->> rarity)::bigint, 0) as n) share
$$;
