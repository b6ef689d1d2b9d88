create function private.league_duel_deadline(duel private.league_duels) returns timestamptz
language plpgsql stable set search_path = '' as $$
begin
  return least(duel.opened_at + make_interval(hours => private.league_figure('duel_hours')),
    (private.league_season(duel.season_id)).ends_at);
end $$;

create function private.league_refund(duel private.league_duels, outcome text) returns void
language plpgsql set search_path = '' as $$
begin
  update private.league_duels set status = outcome, closed_at = private.now() where id = duel.id;
  perform private.league_move(duel.host_id, duel.stake, 'duel_refund', duel.id);
end $$;

-- An open duel that was opened by then is past its deadline. Nothing runs on a timer: the season's next
-- write refunds it, and reads count it as refunded.
create function private.league_duel_cutoff(it private.league_seasons) returns timestamptz
language plpgsql stable set search_path = '' as $$
declare
  moment constant timestamptz := private.now();
begin
  return case when it.ends_at <= moment then 'infinity' else moment - make_interval(hours => private.league_figure('duel_hours')) end;
end $$;

-- How far a snowball has rolled after each of 40 steps, in no unit. It slows at each of the `bumps`,
-- and goes on at a new pace.
create function private.league_roll_along(bumps integer[], noise bytea) returns integer[]
language plpgsql immutable set search_path = '' as $$
declare
  rolled integer[] := '{0}'::integer[];
  passed integer := 0;
begin
  for step in 1 .. 40 loop
    passed := passed + (step - 1 = any (bumps))::integer;
    rolled[step + 1] := rolled[step] + (80 + get_byte(noise, passed) % 41)
      * case when step - 1 = any (bumps) then 3 when step - 2 = any (bumps) then 7 else 10 end;
  end loop;
  return rolled;
end $$;

-- A lane whose snowball is at `reach` after `steps`. One that stops early falls on its last obstacle.
create function private.league_lane(noise bytea, steps integer, reach integer) returns jsonb
language plpgsql immutable set search_path = '' as $$
declare
  bumps integer[] := array[4 + get_byte(noise, 5) % 4, 11 + get_byte(noise, 6) % 4, 18 + get_byte(noise, 7) % 4,
    case steps when 40 then 27 + get_byte(noise, 8) % 9 else steps end];
  rolled integer[] := private.league_roll_along(bumps, noise);
  path integer[];
begin
  for step in 0 .. 40 loop
    path[step + 1] := least(reach, rolled[step + 1] * reach / rolled[steps + 1]);
  end loop;
  return jsonb_build_object('path', path, 'falls_at', nullif(steps, 40),
    'obstacles', array[path[bumps[1] + 1], path[bumps[2] + 1], path[bumps[3] + 1], path[bumps[4] + 1]]);
end $$;

-- The snowball race that shows a duel, the same on every screen. Distances are thousandths of the track.
create function private.league_race(duel bigint, host_won boolean) returns jsonb
language plpgsql immutable strict set search_path = '' as $$
declare
  noise bytea := sha256(int8send(duel));
  winner jsonb := private.league_lane(substr(noise, 5), 40, 1000);
  reach integer := 680 + (get_byte(noise, 2) * 256 + get_byte(noise, 3)) % 201;
  is_ahead boolean := get_byte(noise, 1) % 2 = 0;
  steps integer := 0;
  loser jsonb;
begin
  if get_byte(noise, 0) % 4 = 0 then
    steps := 40;
    reach := 980 + get_byte(noise, 2) % 13;
  else
    -- The last step with the winner well short of the fall, or the first with the winner well past it.
    while (winner -> 'path' -> (steps + is_ahead::integer))::integer < reach + (case when is_ahead then -25 else 25 end) loop
      steps := steps + 1;
    end loop;
  end if;
  loser := private.league_lane(substr(noise, 15), steps, reach);
  return jsonb_build_object('host', case when host_won then winner else loser end, 'guest', case when host_won then loser else winner end);
end $$;

-- Overlays get this too, so it leaves out what the winner was credited, which tells a balance.
create function private.league_duel(duel private.league_duels) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return to_jsonb(duel) - 'season_id' - 'host_id' - 'guest_id' || jsonb_build_object(
    'host', private.league_who(duel.host_id), 'guest', private.league_who(duel.guest_id),
    'expires_at', private.league_duel_deadline(duel), 'race', private.league_race(duel.id, duel.host_won)
  );
end $$;

create function private.league_duel_numbered(season integer, duel bigint) returns private.league_duels
language plpgsql stable set search_path = '' as $$
declare
  it private.league_duels;
begin
  select * into it from private.league_duels where id = duel and season_id = season;
  perform private.require_found(found, 'duel');
  return it;
end $$;

create function private.league_require_stake(stake numeric) returns void
language plpgsql stable set search_path = '' as $$
declare
  lowest constant integer := private.league_figure('min_stake');
  highest constant integer := private.league_figure('max_stake');
begin
  if (stake between lowest and highest and stake = trunc(stake)) is not true then
    raise 'bad_stake' using errcode = 'PT400', detail = format('A stake is whole, from %s to %s.', lowest, highest);
  end if;
end $$;

create function public.league_open_duel(season integer, stake numeric, retry_key uuid) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  me public.league_members := private.league_begin(season, 'player', '{running}');
  asked jsonb := jsonb_build_array('duel', stake);
  made bigint := private.league_retried(me, retry_key, asked);
begin
  if made is null then
    perform private.league_require_stake(stake), private.league_require_game(me);
    if private.league_figure('open_duels') <= (
      select count(*) from private.league_duels where season_id = season and host_id = me.id and status = 'open'
    ) then
      raise 'too_many_duels' using errcode = 'PT409';
    end if;
    insert into private.league_duels (season_id, host_id, stake) values (season, me.id, stake) returning id into made;
    perform private.league_move(me.id, -stake::integer, 'duel_stake', made), private.league_remember(me, retry_key, asked, made);
    insert into private.league_feed (season_id, kind, subject) values (season, 'challenge', made);
  end if;
  return private.league_duel(private.league_duel_numbered(season, made));
end $$;

create function public.league_cancel_duel(season integer, duel bigint) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  me public.league_members := private.league_begin(season, 'player');
  it private.league_duels := private.league_duel_numbered(season, duel);
begin
  perform private.require_found(it.host_id = me.id, 'duel of yours');
  if it.status = 'settled' then
    raise 'duel_closed' using errcode = 'PT409';
  elsif it.status = 'open' then
    perform private.league_refund(it, 'cancelled');
  end if;
  return private.league_duel(private.league_duel_numbered(season, duel));
end $$;

create function private.league_roll(out rolls integer[], out host_won boolean)
language plpgsql set search_path = '' as $$
declare
  die constant integer := private.league_figure('duel_die');
  pair integer[];
begin
  for attempt in 1 .. private.league_figure('duel_max_ties') loop
    pair := array[1 + private.league_random(die), 1 + private.league_random(die)];
    rolls := rolls || array[pair];
    if pair[1] <> pair[2] then
      host_won := pair[1] > pair[2];
      return;
    end if;
  end loop;
  host_won := private.league_random(2) = 0;
end $$;

create function public.league_accept_duel(season integer, duel bigint) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  me public.league_members := private.league_begin(season, 'player', '{running}');
  it private.league_duels := private.league_duel_numbered(season, duel);
  today constant date := private.league_day(private.now());
begin
  if it.guest_id = me.id then
    return private.league_duel(it);
  elsif it.status <> 'open' then
    raise 'duel_closed' using errcode = 'PT409';
  elsif it.host_id = me.id then
    raise 'not_for_yourself' using errcode = 'PT403';
  end if;
  perform private.league_require_game(me), private.league_require_active(it.host_id);
  if (private.league_member(season, it.host_id)).counted_games = 0 then
    raise 'player_unavailable' using errcode = 'PT403', detail = 'The host has no counted game.';
  elsif private.league_figure('pair_duels_per_day') <= (
    select count(*) from private.league_duels
    where (host_id, guest_id) in ((me.id, it.host_id), (it.host_id, me.id)) and private.league_day(closed_at) = today
  ) then
    raise 'pair_limit_reached' using errcode = 'PT409';
  end if;

  perform private.league_move(me.id, -it.stake, 'duel_stake', duel);
  update private.league_duels
  set status = 'settled', guest_id = me.id, closed_at = private.now(), (rolls, host_won) = (select * from private.league_roll())
  where id = duel returning * into it;
  perform private.league_move(case when it.host_won then it.host_id else me.id end, 2 * it.stake, 'duel_won', duel);
  perform private.league_nudge(it.host_id) where not it.host_won;
  insert into private.league_feed (season_id, kind, subject) values (season, 'duel', duel);
  return private.league_duel(it);
end $$;

grant execute on function public.league_open_duel, public.league_cancel_duel, public.league_accept_duel to authenticated;
