-- Joining a season, and managing its players and its settings.
create function private.league_checked_name(season integer, typed text, member bigint) returns text
language plpgsql stable set search_path = '' as $$
declare
  name text := private.checked_text('An in-game name', private.league_visible(typed), 1, 60);
  key text := private.league_name_key(name);
begin
  if key = '' then
    raise 'bad_text' using errcode = 'PT400', detail = 'An in-game name has something to see before its number.';
  elsif exists (
    select from public.league_members where season_id = season and name_key = key collate "C" and id is distinct from member
  ) then
    raise 'game_name_taken' using errcode = 'PT409';
  end if;
  return name;
end $$;

-- Takes the identity that the auth service has checked, never metadata, which its user can edit.
-- A member keeps one Twitch account for the season, and gets what was held for it.
create function private.league_link(me public.league_members) returns void
language plpgsql set search_path = '' as $$
declare
  twitch text;
  shown text;
begin
  select provider_id, left(private.league_visible(coalesce(identity_data ->> 'nickname', identity_data ->> 'name')), 60)
  into twitch, shown from auth.identities
  where user_id = me.player_id and provider = 'twitch' and provider_id = coalesce(me.twitch_id, provider_id)
  order by created_at limit 1;
  if not found then
    raise 'twitch_needed' using errcode = 'PT403';
  elsif not me.is_streamer and twitch = (private.league_season(me.season_id)).channel_id then
    raise 'streamer_never_plays' using errcode = 'PT403';
  elsif exists (select from public.league_members where season_id = me.season_id and twitch_id = twitch and id <> me.id) then
    raise 'twitch_taken' using errcode = 'PT409';
  end if;
  update public.league_members set twitch_id = twitch, twitch_name = nullif(shown, '') where id = me.id;
  if not me.is_streamer then
    update private.league_boosters set owner_id = me.id, held_for = null where season_id = me.season_id and held_for = twitch;
    perform private.league_carry_gifts(me, twitch);
  end if;
end $$;

-- Whether the channel is theirs: by the Twitch id that they play under, or one that they have yet to use here.
create function private.league_owns(member public.league_members, channel text) returns boolean
language sql stable set search_path = '' as $$
  select member.twitch_id = channel
    or exists (select from auth.identities where user_id = member.player_id and provider = 'twitch' and provider_id = channel)
$$;

-- Whoever comes back after deleting their account is deactivated, until a moderator lets them in.
create function private.league_recognise(member bigint) returns void
language plpgsql set search_path = '' as $$
declare
  me public.league_members;
begin
  select * into me from public.league_members where id = member;
  delete from private.league_leavers
  where season_id = me.season_id and not me.is_streamer and mark in (select private.league_marks(me));
  if found then
    update public.league_members set is_deactivated = true where id = member;
    perform private.league_refund(d, 'cancelled') from private.league_duels d where host_id = member and status = 'open';
    perform private.league_note(me, 'set_active', member, '{"active": false, "by": "return"}');
  end if;
end $$;

create function public.league_join(season integer, game_name text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  account uuid := private.league_lock(season);
  me public.league_members;
begin
  perform private.league_require_phase(season, '{upcoming,running}');
  select * into me from public.league_members where player_id = account and season_id = season;
  if private.league_role(me) is not null then
    perform private.league_caller(season, 'player');
    if me.game_name <> private.league_visible(game_name) then
      raise 'already_enrolled' using errcode = 'PT409';
    end if;
    return private.league_who(me.id);
  end if;
  -- A former streamer has a row already.
  insert into public.league_members (season_id, player_id, game_name)
  values (season, account, private.league_checked_name(season, game_name, null))
  on conflict (player_id, season_id) do update set game_name = excluded.game_name returning * into me;
  if (private.league_season(season)).channel_id is not null then
    perform private.league_link(me);
  end if;
  perform private.league_note(me, 'join', me.id), private.league_recognise(me.id);
  return private.league_who(me.id);
end $$;

create function public.league_link_twitch(season integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  me public.league_members := private.league_begin(season, 'member');
begin
  perform private.league_link(me), private.league_note(me, 'link_twitch', me.id), private.league_recognise(me.id);
  return private.league_who(me.id);
end $$;

create function public.league_rename_player(season integer, member bigint, game_name text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me public.league_members := private.league_begin(season, 'moderator');
  them public.league_members := private.league_member(season, member);
  chosen text := private.league_checked_name(season, game_name, member);
begin
  update public.league_members set game_name = chosen where id = member;
  perform private.league_note(me, 'rename', member, jsonb_build_object('before', them.game_name, 'after', chosen)),
    private.league_nudge(member);
end $$;

create function public.league_set_active(season integer, member bigint, active boolean) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me public.league_members := private.league_begin(season, 'moderator');
  them public.league_members := private.league_other(me, member);
begin
  perform private.require_one_of('active', active::text, '{true,false}');
  if private.league_role(them) = 'moderator' then
    perform private.league_caller(season, 'streamer');
  end if;
  if active and private.league_owns(them, (private.league_season(season)).channel_id) then
    raise 'streamer_never_plays' using errcode = 'PT403';
  end if;
  update public.league_members set is_deactivated = not active where id = member;
  perform private.league_refund(d, 'cancelled') from private.league_duels d
  where host_id = member and status = 'open' and not active;
  perform private.league_note(me, 'set_active', member, jsonb_build_object('active', active)), private.league_nudge(member);
end $$;

create function public.league_set_moderator(season integer, member bigint, moderator boolean) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me public.league_members := private.league_begin(season, 'streamer');
begin
  perform private.league_member(season, member), private.require_one_of('moderator', moderator::text, '{true,false}');
  update public.league_members set is_named_moderator = moderator where id = member;
  perform private.league_note(me, 'set_role', member, jsonb_build_object('moderator', moderator, 'by', 'hand')),
    private.league_nudge(member);
end $$;

create function private.league_summary(it private.league_seasons) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'id', it.id, 'name', it.name, 'starts_at', it.starts_at, 'ends_at', it.ends_at, 'phase', private.league_phase(it),
    'game_limit', it.game_limit, 'channel', it.channel_login,
    'streamer', private.league_who((select id from public.league_members where season_id = it.id and is_streamer)),
    'players', (select count(*) from private.league_active where season_id = it.id),
    'finalists', array(
      select private.league_who(id) from public.league_members
      where season_id = it.id and final_rank <= private.league_figure('finalists') order by final_rank
    )
  )
$$;

create function private.league_require_dates(starts timestamptz, ends timestamptz) returns void
language plpgsql stable set search_path = '' as $$
begin
  if not (isfinite(starts) and isfinite(ends) and starts < ends) then
    perform private.refuse_value('A season ends after it starts.');
  end if;
end $$;

-- A null leaves its setting as it is.
create function public.league_edit_season(
  season integer, name text default null, starts_at timestamptz default null, ends_at timestamptz default null,
  game_limit integer default null
) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  me public.league_members := private.league_begin(season, 'streamer');
  it private.league_seasons := private.league_season(season);
begin
  -- Moving the start would be a way to reset the counter.
  if starts_at <> it.starts_at then
    perform private.league_require_phase(season, '{upcoming}');
  end if;
  it.name := private.checked_text('A name', private.league_visible(coalesce(name, it.name)), 1, 60);
  it.starts_at := coalesce(starts_at, it.starts_at);
  it.ends_at := coalesce(ends_at, it.ends_at);
  it.game_limit := coalesce(game_limit, it.game_limit);
  perform private.league_require_dates(it.starts_at, it.ends_at), private.league_require_whole('game_limit', it.game_limit,
    (select greatest(1, max(counted_games)) from public.league_members where season_id = season), 1000);
  update private.league_seasons set name = it.name, starts_at = it.starts_at, ends_at = it.ends_at, game_limit = it.game_limit
  where id = season;
  perform private.league_note(me, 'edit_season', null, jsonb_strip_nulls(
    jsonb_build_object('name', it.name, 'starts_at', starts_at, 'ends_at', ends_at, 'game_limit', game_limit)));
  perform private.league_finish(me, id) from public.league_members where season_id = season and game_name is not null;
  return private.league_summary(it);
end $$;

create function public.league_close_season(season integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  me public.league_members := private.league_begin(season, 'streamer');
begin
  perform private.league_refund(d, 'expired') from private.league_duels d where season_id = season and status = 'open';
  update public.league_members m set final_rank = r.rank from private.league_ranking(season) r where m.id = r.member;
  update private.league_seasons set closed_at = private.now() where id = season;
  delete from private.league_windows where season_id = season;
  delete from private.league_leavers where season_id = season;
  perform private.league_note(me, 'close_season', null);
  perform private.league_nudge(id) from public.league_members where season_id = season;
  return private.league_summary(private.league_season(season));
end $$;

grant execute on function public.league_join, public.league_link_twitch, public.league_rename_player,
  public.league_set_active, public.league_set_moderator, public.league_edit_season, public.league_close_season
  to authenticated;
