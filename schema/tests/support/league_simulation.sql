-- A simulated season and a check of the odds, which `net/hub/tests/database/league` runs small or large.
create function test.league_anyone(but bigint default 0) returns text language sql as $$
  select game_name from public.league_members where season_id = test.season() and not is_streamer and id <> but
  order by random() limit 1
$$;

-- The calls of one step, chosen from the season as it is now, and who makes them.
create function test.league_choose(step text, who text) returns table (caller text, call text) language plpgsql as $$
begin
  case step
  when 'game' then
    return query select 'sam', format('enter_game(@%s, %s, %L, :key)', who, floor(random() * 31), nullif(floor(random() * 8), 0));
  when 'second thoughts' then
    return query select 'sam', format(mend, test.last_game(who), floor(random() * 61))
    from unnest(array['correct_game(%s, %s, 2)', 'void_game(%s)', 'restore_game(%s)']) mend;
  when 'mistake' then
    return query select 'sam', format('delete_game(%s)', test.last_game(who)) union all select * from test.league_choose('game', who);
  when 'gift' then
    return query select who, 'claim_gift()';
  when 'code' then
    return query select 'sam', 'create_code(5000, 2, :key)';
  when 'redeem' then
    return query select who, format('redeem_code(%L)', code) from private.league_codes order by id desc limit 1;
  when 'sub' then
    return query select 'sam', format('record_notice(%L, %L)', gen_random_uuid(), test.notice('sub_gift',
      substr(test.league_anyone(), 7), jsonb_build_object('sub_tier', (1 + floor(random() * 2.1)) || '000')));
  when 'booster' then
    return query select 'sam', format('open_booster(%L, :key)', kind) from private.league_boosters
    where season_id = test.season() and opened_at is null order by id limit 1;
  when 'challenge' then
    return query select game_name, format('open_duel(%s, :key)', 100 + floor(random() * (flakes - 100) / 10))
    from (select * from public.league_members where season_id = test.season() and flakes >= 100 order by random() limit 1) host;
  when 'accept', 'cancel' then
    return query select case step when 'cancel' then game_name else test.league_anyone(host_id) end, format('%s_duel(%s)', step, duel.id)
    from (select * from private.league_duels where season_id = test.season() and status = 'open' order by random() limit 1) duel
    join public.league_members host on host.id = host_id;
  when 'standings' then
    return query select who, 'get_standings()';
  end case;
end $$;

-- A day passes in a moment here, so calls are counted as usual but never reach their limit.
create function test.forgive() returns trigger language plpgsql as $$
begin
  new.times := 1;
  return new;
end $$;

create function test.league_prepare(players integer, games integer) returns void language sql as $$
  create trigger forgive before update on public.rate_counts for each row execute function test.forgive();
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

-- What follows a day's games, in no order.
create function test.league_evening(players integer, subs integer, duels integer) returns table (step text, who text)
language sql as $$
  select step, 'player' || n from (values
    ('gift', 1, players), ('second thoughts', 1, 2), ('mistake', 3, 4), ('code', 1, 2), ('redeem', 1, 4), ('sub', 1, subs),
    ('booster', 0, subs / 3 + 1), ('challenge', 1, duels), ('accept', 1, duels), ('cancel', 1, 3), ('standings', 1, 4)
  ) steps (step, first, last), generate_series(first, last) n
  order by random()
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
create function test.league_odds(booster text, draws integer)
returns table (rarity text, expected numeric, drawn bigint, fits boolean) language sql as $$
  select rarity, draws * p, n, abs(n - draws * p) <= 6 * sqrt(draws * p * (1 - p)) + 6 * sign(p)
  from (values
    ('personal', '{83000, 15500, 1300, 200}'::integer[]), ('community', '{75000, 22000, 2500, 500}'),
    ('frenzy', '{0, 72000, 22000, 6000}'), ('finisher', '{45000, 45000, 8000, 2000}')
  ) odds (kind, weights),
  lateral (
    select jsonb_object_agg(got, times) as counts from (
      select got, count(*) as times
      from (select (private.league_draw_card(0, kind, 1)).rarity as got from generate_series(1, draws)) cards group by got
    ) counted
  ) tally,
  unnest(weights, '{common,rare,ultra_rare,legendary}'::text[]) listed (weight, rarity),
  lateral (select weight / 100000.0 as p, coalesce((counts ->> rarity)::bigint, 0) as n) share
  where kind = booster
$$;
