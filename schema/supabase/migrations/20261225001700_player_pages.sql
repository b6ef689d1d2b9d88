-- How a player is shown wherever they appear.
create function private.card(player uuid) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  worn jsonb := private.cosmetics(player);
begin
  return (
    select private.worn_badges(p.id, worn) || jsonb_build_object(
      'id', p.id, 'nickname', p.nickname,
      'avatar_path', p.avatar_path, 'avatar_set_at', p.avatar_set_at,
      'level', (select level from public.profile_stats where player_id = p.id),
      'cosmetics', worn
    )
    from public.profiles p where p.id = player
  );
end $$;

create function private.profile(player uuid) returns jsonb
language sql stable set search_path = '' as $$
  select private.card(p.id) || (to_jsonb(stats) - 'player_id') || jsonb_build_object(
    'bio', p.bio, 'joined_at', p.created_at, 'fees_balance', p.fees_balance,
    'badges', private.badges_of(p.id),
    'level_starts_at', 50::bigint * (stats.level - 1) * (stats.level - 1),
    'next_level_at', 50::bigint * stats.level * stats.level,
    'games', (
      select coalesce(jsonb_agg(to_jsonb(g) - 'player_id' order by g.game_id), '[]')
      from public.player_games g where g.player_id = p.id and g.played > 0
    ),
    'trophies', (
      select coalesce(jsonb_agg(
        to_jsonb(t) || jsonb_build_object('unlocked_at', held.unlocked_at) order by t.id
      ), '[]')
      from public.player_trophies held join public.trophies t on t.id = held.trophy_id
      where held.player_id = p.id
    ),
    'items', (
      select coalesce(jsonb_agg(item_id order by item_id), '[]')
      from public.owned_items where player_id = p.id
    )
  )
  from public.profiles p join public.profile_stats stats on stats.player_id = p.id
  where p.id = player
$$;

create function public.get_profile(nickname text) returns jsonb
language sql stable set search_path = '' as $$
  select private.profile(private.player_named(nickname))
$$;

create function public.get_my_profile() returns jsonb
language sql stable set search_path = '' as $$
  select private.profile(me) || jsonb_build_object(
    'banned', (select banned_at is not null from public.profiles where id = me),
    'ban_reason', (select reason from public.ban_reasons where player_id = me),
    'role', coalesce(private.role_of(me), 'player'),
    'preferences', (select to_jsonb(p) - 'player_id' from public.preferences p where player_id = me),
    'device_keys', (
      select coalesce(jsonb_agg(to_jsonb(k) - 'player_id' order by k.added_at desc, k.key), '[]')
      from public.device_keys k where player_id = me
    )
  )
  from private.caller() me
$$;

-- A page of 20. For the next one, `before` is the last `id` of this one.
create function public.get_history(nickname text, before bigint default null) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  player uuid := private.player_named(nickname);
begin
  return (
    select coalesce(jsonb_agg(page order by page.id desc), '[]') from (
      select r.id, encode(s.match_id, 'hex') as match, r.game_id, r.verdict, r.score, r.points,
        r.fees, s.status, s.seats, s.bots, r.created_at
      from public.game_results r join public.game_sessions s on s.id = r.session_id
      where r.player_id = player and r.id < coalesce(before, 9223372036854775807)
      order by r.id desc limit 20
    ) page
  );
end $$;

create function public.get_points_by_day(nickname text, days integer default 30) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  player uuid := private.player_named(nickname);
  today date := private.today();
begin
  return (
    select jsonb_agg(
      jsonb_build_object('day', today - ago, 'points', coalesce(won.points, 0)) order by ago desc
    )
    from generate_series(0, least(greatest(coalesce(days, 30), 1), 365) - 1) ago
    left join (
      select (created_at at time zone 'utc')::date as day, sum(points) as points
      from public.game_results where player_id = player group by 1
    ) won on won.day = today - ago
  );
end $$;

-- For each seat, the card of the account that it belongs to, or null. Keys are private, so this
-- one reader has its owner's rights: it answers only those who already know key and account.
create function public.get_table_players(seats jsonb) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  if jsonb_typeof(seats) is distinct from 'array' or seats -> 16 is not null then
    raise 'bad_seats' using errcode = 'PT400', detail = '"seats" must be a list of at most 16.';
  end if;
  return (
    select coalesce(jsonb_agg(private.card(private.seat_holder(seat)) order by place), '[]')
    from jsonb_array_elements(seats) with ordinality listed (seat, place)
  );
end $$;

create function public.get_my_wallet() returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'fees_balance', p.fees_balance, 'earned', coalesce(w.earned, 0), 'spent', coalesce(w.spent, 0),
    'paid_wins_today', private.times_paid(me, 'win', 'day'),
    'daily_streak',
      case when run.last_day >= private.today() - 1 then run.value % rules.daily_streak_days else 0 end,
    'best_daily_streak', least(coalesce(run.best, 0), rules.daily_streak_days),
    'won_today', coalesce(run.last_day >= private.today(), false),
    'lines', (
      select coalesce(jsonb_agg(to_jsonb(l) - 'player_id' order by l.created_at desc, l.id desc), '[]')
      from (
        select * from public.fees_transactions where player_id = me
        order by created_at desc, id desc limit 20
      ) l
    ),
    'sponsor', (select private.card(sponsor_id) from public.referrals where recruit_id = me),
    'recruits', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'player', private.card(recruit_id), 'qualified_at', qualified_at, 'paid_at', paid_at
      ) order by created_at, recruit_id), '[]')
      from public.referrals where sponsor_id = me
    )
  )
  from private.caller() me
  join public.profiles p on p.id = me
  cross join public.club_settings rules
  left join public.wallets w on w.player_id = me
  left join public.player_progress run on (run.player_id, run.metric) = (me, 'days_won')
$$;

grant execute on function private.card, private.profile, public.get_profile, public.get_history,
  public.get_points_by_day, public.get_table_players to anon, authenticated;
grant execute on function public.get_my_profile, public.get_my_wallet to authenticated;
