-- Seasons, who is in them, and the journal. A player's own rows are in `public`, where the export
-- finds them. The rest names a member and never an account, and only functions reach it.
create table private.league_seasons (
  id integer generated always as identity primary key,
  name text not null,
  starts_at timestamptz not null,
  ends_at timestamptz not null,
  closed_at timestamptz,
  game_limit integer not null default 60,
  subs integer not null default 0,
  channel_id text,
  channel_login text,
  twitch_client_id text,
  twitch_moderators text[] not null default '{}',
  bridge_heard_at timestamptz,
  overlay_generation integer not null default 1,
  overlay_secret uuid not null default gen_random_uuid()
);

create table public.league_members (
  id bigint generated always as identity primary key,
  season_id integer not null references private.league_seasons,
  player_id uuid not null references public.profiles on delete cascade,
  -- Null for a streamer, who never plays.
  game_name text,
  name_key text collate "C" generated always as (private.league_name_key(game_name)) stored,
  twitch_id text,
  twitch_name text,
  sort_key text collate "C" generated always as (private.league_fold(coalesce(twitch_name, game_name))) stored,
  is_streamer boolean not null default false check (not is_streamer or game_name is null),
  -- The channel's moderators are in the season's row.
  is_named_moderator boolean not null default false,
  is_deactivated boolean not null default false,
  flakes integer not null default 0 check (flakes between 0 and private.league_figure('flakes_cap')),
  -- What a take-back could not take.
  owed integer not null default 0 check (owed >= 0),
  -- Over the counted games, kept by a trigger.
  counted_games integer not null default 0,
  total_points integer not null default 0,
  total_kills integer not null default 0,
  first_places integer not null default 0,
  best_score integer not null default 0,
  gift_day date,
  gift_streak integer not null default 0,
  final_rank integer,
  joined_at timestamptz not null default private.now(),
  unique (player_id, season_id),
  unique (season_id, name_key),
  unique (season_id, twitch_id),
  unique (id, player_id)
);
create unique index league_one_streamer on public.league_members (season_id) where is_streamer;

-- It has no foreign key to members, since it outlives them.
create table private.league_journal (
  id bigint generated always as identity primary key,
  season_id integer not null references private.league_seasons,
  at timestamptz not null default private.now(),
  actor_id bigint,
  action text not null,
  target_id bigint,
  detail jsonb not null
);
create index league_journal_latest on private.league_journal (season_id, id);
create trigger guard_log before update or delete or truncate on private.league_journal
  execute function private.guard_log();

create table private.league_retries (
  season_id integer not null references private.league_seasons,
  key uuid not null,
  request text not null,
  made_id bigint not null,
  primary key (season_id, key)
);

-- What the overlays play. Writes to a season take turns, so its ids are committed in order.
create table private.league_feed (
  id bigint generated always as identity primary key,
  season_id integer not null references private.league_seasons,
  at timestamptz not null default private.now(),
  kind text not null check (kind in ('booster', 'challenge', 'duel', 'subs')),
  -- A booster, a duel, or a number of subs.
  subject bigint not null
);
create index league_feed_latest on private.league_feed (season_id, id);
create index league_feed_openings on private.league_feed (season_id, id) where kind = 'booster';

alter table private.league_seasons enable row level security;
alter table public.league_members enable row level security;
alter table private.league_journal enable row level security;
alter table private.league_retries enable row level security;
alter table private.league_feed enable row level security;
create policy "its player reads" on public.league_members for select to authenticated
  using (player_id = (select auth.uid()));
grant select on public.league_members to authenticated;

-- Who can play, be drawn and be ranked.
create view private.league_active with (security_invoker = true) as
select m.* from public.league_members m join public.profiles p on p.id = m.player_id
where m.game_name is not null and not m.is_deactivated and p.banned_at is null;

create function private.league_season(season integer) returns private.league_seasons
language plpgsql stable set search_path = '' as $$
declare
  it private.league_seasons;
begin
  select * into it from private.league_seasons where id = season;
  if not found then
    raise 'unknown_season' using errcode = 'PT404';
  end if;
  return it;
end $$;

create function private.league_phase(it private.league_seasons) returns text
language plpgsql stable set search_path = '' as $$
begin
  return case
    when it.closed_at is not null then 'closed'
    when private.now() < it.starts_at then 'upcoming'
    when private.now() < it.ends_at then 'running'
    else 'ended'
  end;
end $$;

create function private.league_role(member public.league_members) returns text
language plpgsql stable set search_path = '' as $$
begin
  return case
    when member.is_streamer then 'streamer'
    when member.game_name is null then null
    when member.is_named_moderator
      or member.twitch_id = any ((private.league_season(member.season_id)).twitch_moderators) then 'moderator'
    else 'player'
  end;
end $$;

-- How a member is shown. Null once the account is deleted.
create function private.league_who(member bigint) returns jsonb
language plpgsql stable strict set search_path = '' as $$
declare
  name text;
  account uuid;
begin
  select coalesce(twitch_name, game_name), player_id into name, account from public.league_members where id = member;
  if not found then
    return null;
  elsif name is null then
    select nickname into name from public.profiles where id = account;
  end if;
  return jsonb_build_object('member', member, 'name', name);
end $$;

-- The caller, who must be a `member`, `player`, `moderator` or `streamer`. A streamer also moderates,
-- and a moderator also plays.
create function private.league_caller(season integer, needs text, account uuid default private.caller())
returns public.league_members
language plpgsql stable set search_path = '' as $$
declare
  me public.league_members;
  held text;
begin
  select * into me from public.league_members where player_id = account and season_id = season;
  held := private.league_role(me);
  if held is null then
    perform private.league_season(season);
    raise 'not_enrolled' using errcode = 'PT403';
  elsif me.is_deactivated then
    raise 'deactivated' using errcode = 'PT403';
  elsif needs = 'player' and held = 'streamer' then
    raise 'streamer_never_plays' using errcode = 'PT403';
  elsif needs = 'moderator' and held = 'player' then
    raise 'not_moderator' using errcode = 'PT403';
  elsif needs = 'streamer' and held <> 'streamer' then
    raise 'not_streamer' using errcode = 'PT403';
  end if;
  return me;
end $$;

create function private.league_require_phase(season integer, phases text[]) returns private.league_seasons
language plpgsql stable set search_path = '' as $$
declare
  it private.league_seasons := private.league_season(season);
  phase text := private.league_phase(it);
begin
  if phase = any (phases) then
    return it;
  elsif phase = 'upcoming' then
    raise 'season_not_started' using errcode = 'PT409';
  elsif phase = 'running' then
    raise 'season_started' using errcode = 'PT409';
  end if;
  raise 'season_over' using errcode = 'PT409';
end $$;

-- One lock for all of a season's rows, so that no two writes race. Whoever holds it must not wait for a profile.
-- It is advisory because those are granted in order of arrival: a row's waiters lose their places when it is updated.
create function private.league_take_turn(season integer) returns void
language plpgsql set search_path = '' as $$
begin
  perform pg_advisory_xact_lock(hashtext('league'), season);
end $$;

-- The caller's profile, then the season. The rate is counted first, so a flood holds nobody up.
create function private.league_lock(season integer, is_bridge boolean default false) returns uuid
language plpgsql set search_path = '' as $$
declare
  account uuid := private.lock_caller();
begin
  if is_bridge then
    perform private.spend(account, 'league_bridge', private.league_figure('twitch_messages_per_minute'), '1 minute');
  else
    perform private.spend(account, 'league_writes', private.league_figure('writes_per_minute'), '1 minute');
  end if;
  perform private.league_take_turn(season);
  return account;
end $$;

-- Every write by a member starts here. `needs` may also be `bridge`: the streamer, at Twitch's rate.
create function private.league_begin(season integer, needs text, phases text[] default '{upcoming,running,ended}')
returns public.league_members
language plpgsql set search_path = '' as $$
declare
  account uuid := private.league_lock(season, needs = 'bridge');
  me public.league_members := private.league_caller(season, replace(needs, 'bridge', 'streamer'), account);
  it private.league_seasons := private.league_require_phase(season, phases);
  cutoff timestamptz := private.league_duel_cutoff(it);
begin
  if needs = 'bridge' and it.channel_id is null then
    raise 'no_channel' using errcode = 'PT409';
  end if;
  perform private.league_refund(d, 'expired') from private.league_duels d
  where season_id = season and status = 'open' and opened_at <= cutoff;
  if found then
    select * into me from public.league_members where id = me.id;
  end if;
  return me;
end $$;

create function private.league_member(season integer, member bigint) returns public.league_members
language plpgsql stable set search_path = '' as $$
declare
  them public.league_members;
begin
  select * into them from public.league_members where id = member and season_id = season;
  if them.is_streamer then
    raise 'streamer_never_plays' using errcode = 'PT403';
  end if;
  perform private.require_found(them.game_name is not null, 'player in this season');
  return them;
end $$;

create function private.league_require_active(member bigint) returns void
language plpgsql stable set search_path = '' as $$
begin
  if not exists (select from private.league_active where id = member) then
    raise 'player_unavailable' using errcode = 'PT403', detail = 'They are deactivated or banned.';
  end if;
end $$;

-- A player whom a moderator acts on.
create function private.league_other(me public.league_members, member bigint) returns public.league_members
language plpgsql stable set search_path = '' as $$
declare
  them public.league_members := private.league_member(me.season_id, member);
begin
  if them.id = me.id then
    raise 'not_for_yourself' using errcode = 'PT403';
  end if;
  return them;
end $$;

create function private.league_note(me public.league_members, what text, target bigint, about jsonb default '{}')
returns void
language plpgsql set search_path = '' as $$
begin
  insert into private.league_journal (season_id, actor_id, action, target_id, detail)
  values (me.season_id, me.id, what, target, about);
end $$;

create function private.league_nudge(member bigint) returns void
language plpgsql strict set search_path = '' as $$
begin
  perform private.nudge(player_id, 'league', jsonb_build_object('season', season_id))
  from public.league_members where id = member;
end $$;

-- What this request made the first time, or null if it is new.
create function private.league_retried(me public.league_members, retry_key uuid, asked jsonb) returns bigint
language plpgsql stable set search_path = '' as $$
declare
  earlier private.league_retries;
begin
  select * into earlier from private.league_retries where season_id = me.season_id and key = retry_key;
  if retry_key is null or earlier.request <> md5(me.id || asked::text) then
    perform private.refuse_value('"retry_key" is a new UUID for each request.');
  end if;
  return earlier.made_id;
end $$;

create function private.league_remember(me public.league_members, retry_key uuid, asked jsonb, made bigint)
returns void
language plpgsql set search_path = '' as $$
begin
  insert into private.league_retries values (me.season_id, retry_key, md5(me.id || asked::text), made);
end $$;
