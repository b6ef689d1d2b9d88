-- What the screens read. These have their owner's rights, since each shows a chosen part of other
-- players' rows, and row security gives a player only their own.
create function public.league_get_rules() returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.league_constants()
    || jsonb_build_object('cards', array(select to_jsonb(c) from private.league_cards c where not is_retired order by id))
$$;

create function public.league_get_seasons() returns jsonb
language sql stable security definer set search_path = '' as $$
  select to_jsonb(array(select private.league_summary(s) from private.league_seasons s order by id desc limit 50))
$$;

-- The way to the public profiles, for a visitor, who sees no standings.
create function public.league_get_roster(season integer) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.league_season(season);
  select to_jsonb(array(select private.league_who(id) from private.league_active where season_id = season order by sort_key))
$$;

-- The balance and the stakes, as they are once overdue duels are refunded.
create function private.league_purse(member public.league_members) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object('flakes', member.flakes + due, 'staked', private.league_staked(member) - due,
    'luck', public.league_luck(member.flakes + due))
  from (
    select coalesce(sum(stake), 0) as due from private.league_duels
    where season_id = member.season_id and host_id = member.id and status = 'open'
      and opened_at <= private.league_duel_cutoff(private.league_season(member.season_id))
  ) refunds
$$;

create function public.league_get_season(season integer) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  account uuid := private.caller();
  summary jsonb := private.league_summary(private.league_season(season));
begin
  return summary || jsonb_build_object('now', private.now(), 'subs', private.league_counter(season), 'me', (
    select private.league_who(m.id) || purse || jsonb_build_object(
      'role', private.league_role(m), 'game_name', game_name, 'is_deactivated', is_deactivated,
      'has_twitch', twitch_id is not null, 'owed', owed, 'games_left', private.league_games_left(m),
      'gift', private.league_gift(m), 'room', private.league_figure('flakes_cap') - flakes - private.league_staked(m) + owed,
      'odds', (
        select jsonb_object_agg(kind, private.league_weights(kind, (purse ->> 'luck')::numeric))
        from unnest('{personal,finisher}'::text[]) kind
      )
    )
    from public.league_members m, private.league_purse(m) purse
    where player_id = account and season_id = season and private.league_role(m) is not null
  ));
end $$;

create function public.league_get_standings(season integer) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.caller(), private.league_season(season);
  select coalesce(jsonb_agg(r order by rank), '[]') from private.league_ranking(season) r
$$;

create function public.league_get_chart(season integer, players integer default 10) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.caller(), private.league_season(season);
  select to_jsonb(array(
    select jsonb_build_object('member', member, 'name', name, 'days', array(
      select jsonb_build_object('day', day, 'points', sum(sum(score)) over (order by day))
      from public.league_games, private.league_day(at) day where member_id = member and not is_void
      group by day order by day
    ))
    from private.league_ranking(season) order by rank limit private.page(players)
  ))
$$;

-- A visitor sees nothing about flakes, and only a moderator or the player sees the notes.
create function public.league_get_profile(season integer, member bigint) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  them public.league_members := private.league_member((private.league_season(season)).id, member);
  is_signed_in boolean := exists (select from public.profiles where id = private.uid());
  sees_notes boolean := exists (
    select from public.league_members m where player_id = private.uid() and season_id = season
      and (id = member or not is_deactivated and private.league_role(m) in ('moderator', 'streamer'))
  );
  hidden text[] := case when sees_notes then '{}'::text[] when is_signed_in then '{note}' else '{note,paid}' end;
begin
  return private.league_who(member) || case when is_signed_in then private.league_purse(them) else '{}' end
    || jsonb_build_object(
      'game_name', them.game_name, 'role', private.league_role(them), 'account', private.card(them.player_id),
      'standing', (select to_jsonb(r) from private.league_ranking(season) r where r.member = them.id),
      'games', array(select private.league_game(g) - hidden from public.league_games g where member_id = member order by id desc),
      'cards', array(
        select jsonb_build_object('card', private.league_card(card_id), 'game', game_id, 'has_lapsed', has_lapsed)
        from public.league_hands where member_id = member order by id
      )
    );
end $$;

create function public.league_get_ledger(season integer, before bigint default null) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  me public.league_members := private.league_caller(season, 'member');
begin
  return to_jsonb(array(
    select private.league_line(l) from public.league_ledger l
    where member_id = me.id and (id < before or before is null) order by id desc limit 50
  ));
end $$;

create function public.league_get_boosters(season integer) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.caller(), private.league_season(season);
  with queue as (
    select *, row_number() over (partition by kind, held_for is null order by id) as place from private.league_boosters
    where season_id = season and opened_at is null
  )
  select jsonb_build_object(
    'counts', (
      select jsonb_object_agg(listed, (select count(*) from queue where kind = listed))
      from jsonb_object_keys(private.league_constants() -> 'weights') listed
    ),
    'queued', array(
      select jsonb_build_object('id', id, 'kind', kind, 'queued_at', queued_at, 'owner', private.league_who(owner_id),
        'held_for', (select coalesce(twitch_name, payer) from private.league_payers where season_id = season and payer = held_for))
      from queue where place <= 200 order by id
    ),
    'opened', array(
      select private.league_opening(subject) from private.league_feed
      where season_id = season and kind = 'booster' order by id desc limit 20
    )
  )
$$;

create function public.league_get_duels(season integer) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.caller(), private.league_season(season);
  select jsonb_build_object(
    'open', array(
      select private.league_duel(d) || jsonb_build_object(
        'host_would_lose', private.league_overflow(host, stake),
        'i_would_lose', (
          select private.league_overflow(me, stake) from public.league_members me
          where me.player_id = private.uid() and me.season_id = season
        )
      )
      from private.league_duels d join public.league_members host on host.id = host_id
      where d.season_id = season and status = 'open' and private.league_duel_deadline(d) > private.now()
        and not private.is_banned(host.player_id)
      order by d.id desc limit 500
    ),
    'latest', array(
      select private.league_duel(d) from private.league_duels d
      where season_id = season and status = 'settled' order by closed_at desc, id desc limit 12
    ),
    'largest', array(
      select private.league_duel(d) from private.league_duels d
      where season_id = season and status = 'settled' and closed_at > private.now() - interval '168 hours'
      order by stake desc, id desc limit 5
    )
  )
$$;

-- A ban takes away what only moderators see.
create function private.league_desk_reader(season integer) returns void
language plpgsql stable set search_path = '' as $$
begin
  if private.is_banned((private.league_caller(season, 'moderator')).player_id) then
    raise 'banned' using errcode = 'PT403';
  end if;
end $$;

create function public.league_get_desk(season integer) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.league_desk_reader(season);
  select jsonb_build_object(
    'players', array(
      select private.league_who(m.id) || jsonb_build_object('game_name', game_name, 'role', private.league_role(m),
        'is_deactivated', is_deactivated, 'games_left', private.league_games_left(m))
      from public.league_members m where season_id = season and game_name is not null order by name_key
    ),
    'games', array(
      select private.league_game(g) from public.league_games g
      where member_id in (select id from public.league_members where season_id = season) order by g.id desc limit 30
    ),
    'codes', array(
      select private.league_code(season, c.id) from private.league_codes c where season_id = season order by c.id desc limit 200
    ),
    'twitch', case when channel_id is not null then jsonb_build_object(
      'channel_id', channel_id, 'login', channel_login, 'client_id', twitch_client_id,
      'heard_at', bridge_heard_at, 'is_up', private.league_bridge_is_up(s) is true,
      'outages', array(
        select to_jsonb(o) - 'season_id' from private.league_outages o where season_id = season order by since desc limit 50
      )
    ) end
  )
  from private.league_seasons s where id = season
$$;

create function public.league_get_journal(season integer, before bigint default null, max_rows integer default 50)
returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.league_desk_reader(season);
  select to_jsonb(array(
    select jsonb_build_object('id', id, 'at', at, 'actor', private.league_who(actor_id), 'action', action,
      'target', private.league_who(target_id), 'detail', detail)
    from private.league_journal where season_id = season and id < coalesce(before, 9223372036854775807)
    order by id desc limit private.page(max_rows)
  ))
$$;

grant execute on function public.league_get_rules, public.league_get_seasons, public.league_get_roster, public.league_get_profile
  to anon, authenticated;
grant execute on function public.league_get_season, public.league_get_standings, public.league_get_chart,
  public.league_get_ledger, public.league_get_boosters, public.league_get_duels, public.league_get_desk,
  public.league_get_journal to authenticated;
