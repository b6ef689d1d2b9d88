-- What the bridge calls, signed in as the streamer. Twitch does not sign its frames, so the club trusts it.
create table private.league_messages (
  season_id integer not null references private.league_seasons,
  id text collate "C" not null,
  primary key (season_id, id)
);

-- Times when the club did not hear from a bridge that was listening to Twitch.
create table private.league_outages (
  season_id integer not null references private.league_seasons,
  since timestamptz not null,
  until timestamptz not null,
  -- The bridge heard Twitch all along, and had lost only the club.
  were_subs_kept boolean not null,
  primary key (season_id, since)
);

alter table private.league_messages enable row level security;
alter table private.league_outages enable row level security;

create function private.league_require_form(what text, given text, form text) returns void
language plpgsql stable set search_path = '' as $$
begin
  if (given ~ form) is not true then
    perform private.refuse_value(format('"%s" is not one that Twitch gives.', what));
  end if;
end $$;

create function private.league_set_twitch_moderators(me public.league_members, ids text[]) returns void
language plpgsql set search_path = '' as $$
declare
  was text[] := (private.league_season(me.season_id)).twitch_moderators;
begin
  update private.league_seasons set twitch_moderators = ids where id = me.season_id;
  perform private.league_nudge(id),
    private.league_note(me, 'set_role', id, jsonb_build_object('moderator', twitch_id = any (ids), 'by', 'twitch'))
  from public.league_members
  where season_id = me.season_id and twitch_id is not null and (twitch_id = any (ids)) <> (twitch_id = any (was));
end $$;

-- With no channel, the league goes on without Twitch.
create function public.league_set_channel(season integer, channel_id text, login text default null, client_id text default null)
returns void
language plpgsql security definer set search_path = '' as $$
declare
  me public.league_members := private.league_begin(season, 'streamer');
  channel text := nullif(private.plain(channel_id), '');
  handle text := case when channel is not null then lower(private.plain(login) collate "C") end;
  client text := case when channel is not null then private.plain(client_id) end;
begin
  if channel is not null then
    perform private.league_require_form('channel_id', channel, '^[0-9]{1,20}$'),
      private.league_require_form('login', handle, '^[a-z0-9_]{1,25}$'),
      private.league_require_form('client_id', client, '^[A-Za-z0-9]{1,64}$');
  end if;
  if channel is distinct from (private.league_season(season)).channel_id then
    if exists (
      select from public.league_members m
      where season_id = season and game_name is not null and not is_deactivated and private.league_owns(m, channel)
    ) then
      raise 'streamer_never_plays' using errcode = 'PT403', detail = 'Deactivate the player whose channel it is.';
    end if;
    perform private.league_set_twitch_moderators(me, '{}');
    update private.league_seasons set bridge_heard_at = null where id = season;
  end if;
  update private.league_seasons set channel_id = channel, channel_login = handle, twitch_client_id = client where id = season;
  perform private.league_note(me, 'set_channel', null, jsonb_build_object('channel', handle));
end $$;

-- The whole list each time. Null stands for a look-up that failed, which makes them all players.
create function public.league_sync_moderators(season integer, twitch_ids text[]) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me public.league_members := private.league_begin(season, 'bridge');
  ids text[] := coalesce(twitch_ids, '{}');
begin
  perform private.league_require_whole('the number of moderators', cardinality(ids), 0, 1000);
  perform private.league_require_form('twitch_ids', id, '^[0-9]{1,20}$') from unnest(ids) id;
  perform private.league_set_twitch_moderators(me, ids);
end $$;

-- `event` is that of a `channel.chat.notification`, and `message_id` and `sent_at` its frame's. A mass gift
-- counts by its single notices, and shared chat has notice types of its own.
create function public.league_record_notice(season integer, message_id text, event jsonb, sent_at timestamptz default null)
returns text
language plpgsql security definer set search_path = '' as $$
declare
  me public.league_members := private.league_begin(season, 'bridge');
  it private.league_seasons := private.league_season(season);
  channel text := it.channel_id;
  notice text := event ->> 'notice_type';
  sub jsonb := event -> notice;
  payer text := event ->> 'chatter_user_id';
  ids text[] := array['frame:' || message_id, 'chat:' || (event ->> 'message_id')];
  -- Twitch's reference says `sub_tier`, and its example `sub_plan`.
  plan text := coalesce(sub ->> 'sub_tier', sub ->> 'sub_plan');
  tier integer;
  member bigint;
begin
  -- A sub from before the end may have waited for the club.
  if (sent_at < it.ends_at) is not true then
    perform private.league_require_phase(season, '{upcoming,running}');
  end if;
  perform private.league_require_form('message_id', id, '^\w+:[!-~]{1,100}$') from unnest(ids) id;
  if event ->> 'broadcaster_user_id' is distinct from channel then
    raise 'wrong_channel' using errcode = 'PT403';
  elsif (notice in ('sub', 'resub', 'sub_gift')) is not true or event ->> 'source_broadcaster_user_id' <> channel
    or sub -> 'is_prime' = 'true' or (notice = 'resub' and sub -> 'is_gift' = 'true')
  then
    return 'ignored';
  end if;
  perform private.league_require_form('sub_tier', plan, '^[123]000$');
  tier := left(plan, 1)::integer;

  if exists (select from private.league_messages where season_id = season and id = any (ids)) then
    return 'duplicate';
  end if;
  insert into private.league_messages select season, unnest(ids);
  perform private.league_count_subs(me, 1, jsonb_build_object('by', 'twitch', 'notice', notice, 'tier', tier));
  if event -> 'chatter_is_anonymous' is distinct from 'true' and payer <> channel and payer is distinct from me.twitch_id then
    perform private.league_require_form('chatter_user_id', payer, '^[0-9]{1,20}$');
    select id into member from public.league_members where season_id = season and twitch_id = payer and game_name is not null;
    perform private.league_thank(season, payer,
      case when member is null then left(private.league_visible(event ->> 'chatter_user_name'), 60) end,
      member, 1, tier, notice = 'sub_gift');
  end if;
  return 'counted';
end $$;

create function private.league_bridge_is_up(it private.league_seasons) returns boolean
language sql stable set search_path = '' as $$
  select it.bridge_heard_at >= private.now() - make_interval(secs => private.league_figure('bridge_silence_seconds'))
$$;

-- Says that the bridge is listening and which codes it has posted. Returns those still to post.
-- The first beat after it has connected to Twitch says how many seconds ago that was.
create function public.league_bridge_beat(season integer, announced bigint[] default '{}', connected_for integer default null)
returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  it private.league_seasons;
  connected_at timestamptz := private.now() - make_interval(secs => connected_for);
begin
  perform private.league_begin(season, 'bridge'),
    private.league_require_whole('connected_for', coalesce(connected_for, 0), 0, 2147483647);
  it := private.league_season(season);
  if it.bridge_heard_at < connected_at then
    insert into private.league_outages values (season, it.bridge_heard_at, connected_at, false);
    it.bridge_heard_at := connected_at;
  end if;
  if not private.league_bridge_is_up(it) then
    insert into private.league_outages values (season, it.bridge_heard_at, private.now(), true);
  end if;
  update private.league_seasons set bridge_heard_at = private.now() where id = season;
  update private.league_codes set announced_at = private.now()
  where season_id = season and id = any (announced) and announced_at is null;
  return to_jsonb(array(
    select private.league_code(season, id) from private.league_codes
    where season_id = season and announced_at is null and is_enabled and used < uses and private.league_phase(it) = 'running'
    order by id limit 20
  ));
end $$;

grant execute on function public.league_set_channel, public.league_sync_moderators, public.league_record_notice,
  public.league_bridge_beat to authenticated;
