-- The match that a checked header describes. The first report of it creates it.
create function private.session_of(header jsonb) returns public.game_sessions
language plpgsql set search_path = '' as $$
declare
  match bytea := decode(header ->> 'match', 'hex');
  digest bytea := sha256(convert_to(header::text, 'utf8'));
  session public.game_sessions;
begin
  select * into session from public.game_sessions where (match_id, header_digest) = (match, digest);
  if not found then
    insert into public.game_sessions (match_id, header_digest, game_id, seats, bots)
    select match, digest, header ->> 'game', count(*), count(seat -> 'bot')
    from jsonb_array_elements(header -> 'seats') seat
    returning * into session;
  end if;
  return session;
end $$;

-- Holds a new report against the earlier ones, and returns the match's status. A dispute stays.
create function private.compare_report(session public.game_sessions, reported jsonb) returns text
language plpgsql set search_path = '' as $$
declare
  agreed boolean := (
    select bool_and(sent.outcome = reported)
    from public.game_results r join public.game_reports sent on sent.result_id = r.id
    where r.session_id = session.id
  );
  reached text := case
    when agreed is null or session.status = 'disputed' then session.status
    when agreed then 'confirmed'
    else 'disputed'
  end;
begin
  if reached <> session.status then
    update public.game_sessions set status = reached, settled_at = null where id = session.id;
    update public.game_results set confirmed = not confirmed
    where session_id = session.id and confirmed <> (reached = 'confirmed');
  end if;
  return reached;
end $$;

-- Extends or ends the player's runs of wins, and returns the points that the result is worth.
create function private.score_result(
  player uuid, game public.game_types, session public.game_sessions, won boolean, is_capped boolean
) returns integer
language plpgsql set search_path = '' as $$
declare
  rules public.club_settings := (select s from public.club_settings s);
  run bigint;
begin
  if game.in_streaks then
    run := private.advance(player, 'run', won::integer, restart => not won);
    perform private.advance(player, 'run.' || game.family, won::integer, restart => not won);
  end if;
  if not won or is_capped then
    return 0;
  end if;
  return game.win_points + game.points_per_extra_seat * (session.seats - 2)
    + case when run % rules.streak_bonus_every = 0 then rules.streak_bonus_points else 0 end;
end $$;

-- Pays for a win, for refereeing and for the daily streak. Returns the sum.
create function private.pay_result(
  result public.game_results, game public.game_types, outcome jsonb, match text, holders uuid[]
) returns integer
language plpgsql set search_path = '' as $$
declare
  rules public.club_settings := (select s from public.club_settings s);
  player uuid := result.player_id;
  paid integer := 0;
begin
  if result.verdict = 'win' then
    if private.times_paid(player, 'win', 'day') < rules.paid_wins_per_day then
      paid := private.pay(player, game.win_fees, 'win', match, game.name);
    end if;
    paid := paid + private.extend_daily_streak(player);
  elsif result.verdict = 'refereed'
    and private.counter(outcome, result.seat, 'completed_as_chef') > 0
    and private.counter(outcome, result.seat, 'rounds_judged') >= rules.referee_min_rounds
    and private.times_paid(player, 'referee', 'day') < rules.paid_referees_per_day
    and rules.referee_min_others <= (
      select count(distinct holder) from unnest(holders) with ordinality seats (holder, place)
      where holder <> player and private.counter(outcome, place::integer - 1, 'games_played') > 0
    )
  then
    paid := private.pay(player, rules.referee_fees, 'referee', match, game.name);
  end if;
  return paid;
end $$;

create function private.receipt(result public.game_results, repeated boolean, trophies jsonb)
returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return (
    select jsonb_build_object(
      'repeated', repeated, 'verdict', result.verdict, 'points', result.points, 'fees', result.fees,
      'status', (select status from public.game_sessions where id = result.session_id),
      'total_points', stats.points, 'level', stats.level, 'fees_balance', p.fees_balance,
      'trophies', trophies
    )
    from public.profiles p join public.profile_stats stats on stats.player_id = p.id
    where p.id = result.player_id
  );
end $$;

create function public.record_game_result(header jsonb, outcome jsonb) returns jsonb
language plpgsql security definer set search_path = ''
-- Its statements all go by key, and planning them afresh would cost more than running them.
set plan_cache_mode = force_generic_plan as $$
declare
  sponsor uuid := private.unpaid_sponsor(private.uid());
  me uuid;
  match bytea;
  game public.game_types;
  holders uuid[];
  my_seat integer;
  my_verdict text;
  session public.game_sessions;
  result public.game_results;
  is_capped boolean := false;
  won jsonb := '[]'::jsonb;
begin
  header := private.checked_header(header);
  match := decode(header ->> 'match', 'hex');
  select * into game from public.game_types where id = header ->> 'game';
  select array_agg(private.seat_holder(seat) order by place) into holders
  from jsonb_array_elements(header -> 'seats') with ordinality seats (seat, place);

  -- The match first, then the players: confirming it changes the earlier reporters' standings.
  perform pg_advisory_xact_lock(hashtextextended(header ->> 'match', 0));
  me := private.lock_caller(sponsor || array(
    select r.player_id from public.game_sessions s join public.game_results r on r.session_id = s.id
    where s.match_id = match
  ));

  select r.* into result
  from public.game_sessions s join public.game_results r on r.session_id = s.id
  where s.match_id = match and r.player_id = me;
  if found then
    return private.receipt(result, true, (
      select coalesce(jsonb_agg(t order by t.id), '[]')
      from public.player_trophies held join public.trophies t on t.id = held.trophy_id
      where held.player_id = me and held.unlocked_at = result.created_at and not t.hidden
    ));
  end if;

  outcome := private.checked_outcome(outcome, game, cardinality(holders));
  my_seat := array_position(holders, me) - 1;
  if my_seat is null then
    raise 'not_your_match' using errcode = 'PT403';
  elsif game.has_referee and private.counter(outcome, my_seat, 'games_played') = 0 then
    raise 'not_counted' using errcode = 'PT422', detail = 'You left before the start.';
  end if;
  perform private.spend(me, 'results', (select results_per_day from public.club_settings), '1 day');
  my_verdict := private.verdict(outcome, game, my_seat);
  session := private.session_of(header);
  session.status := private.compare_report(session, outcome);
  if session.bots > 0 then
    select private.times_paid(me, 'win', 'day') >= paid_wins_per_day into is_capped from public.club_settings;
  end if;

  insert into public.game_results
    (session_id, player_id, game_id, seat, verdict, score, points, confirmed)
  values (
    session.id, me, game.id, my_seat, my_verdict, (outcome -> 'seats' -> my_seat ->> 'score')::bigint,
    private.score_result(me, game, session, my_verdict = 'win', is_capped), session.status = 'confirmed'
  )
  returning * into result;
  insert into public.game_reports values (result.id, outcome);
  perform private.count_together(result);

  result.fees := private.pay_result(result, game, outcome, header ->> 'match', holders);
  update public.game_results set fees = result.fees where id = result.id and result.fees > 0;

  if not is_capped then won := private.advance_events(result); end if;
  perform private.advance_days(me, 'days_played');
  perform private.settle_referrals(me, sponsor);

  perform private.advance(me, game.id || '.' || name, amount, starts_with(name, 'longest_'))
  from unnest(game.counters) name, private.counter(outcome, my_seat, name) amount
  where amount > 0;
  return private.receipt(result, false, won || private.award_trophies(me));
end $$;

grant execute on function public.record_game_result to authenticated;
