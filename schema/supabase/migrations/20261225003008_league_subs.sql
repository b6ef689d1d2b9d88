-- Who has paid for subs: a Twitch id, or `member:` and a member's id.
create table private.league_payers (
  season_id integer not null references private.league_seasons,
  payer text not null,
  twitch_name text,
  -- Of tiers 1 and 2.
  gifts integer not null,
  primary key (season_id, payer)
);
alter table private.league_payers enable row level security;

create function private.league_start_window(season integer, what text) returns void
language sql set search_path = '' as $$
  insert into private.league_windows
  select season, what, starts, starts + make_interval(mins => private.league_figure(what || '_minutes'))
  from greatest(private.now(), (select max(ends_at) from private.league_windows where season_id = season and kind = what)) starts
$$;

create function private.league_community_step(season integer) returns integer
language plpgsql stable set search_path = '' as $$
begin
  return private.league_figure(
    case when private.league_is_running(season, 'snowstorm') then 'storm_community_every' else 'community_every' end);
end $$;

create function private.league_count_subs(me public.league_members, added integer, about jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  season constant integer := me.season_id;
  step integer := private.league_community_step(season);
  total integer;
begin
  update private.league_seasons set subs = subs + added where id = season returning subs into total;
  for sub in total - added + 1 .. total loop
    if sub % step = 0 then
      insert into private.league_boosters (season_id, kind) values (season, 'community');
    end if;
    if sub % private.league_figure('frenzy_every') = 0 then
      insert into private.league_boosters (season_id, kind) values (season, 'frenzy');
    end if;
    if sub % private.league_figure('avalanche_every') = 0 then
      perform private.league_start_window(season, 'avalanche');
    end if;
    if sub % private.league_figure('snowstorm_every') = 0 then
      perform private.league_start_window(season, 'snowstorm');
      step := private.league_community_step(season);
    end if;
  end loop;
  perform private.league_note(me, 'count_subs', null, about || jsonb_build_object('added', added, 'total', total));
  insert into private.league_feed (season_id, kind, subject) values (season, 'subs', added);
end $$;

-- Queues the Personal boosters that these subs earn. Without a member, they are held for the payer.
create function private.league_thank(
  season integer, who text, shown text, member bigint, subs integer, tier integer, gifted boolean
) returns void
language plpgsql set search_path = '' as $$
declare
  every constant integer := private.league_figure('gifts_per_booster');
  added integer := case when gifted and tier < 3 then subs else 0 end;
  total integer;
begin
  if added = 0 and tier < 3 then
    return;
  end if;
  insert into private.league_payers as p values (season, who, shown, added)
  on conflict (season_id, payer) do update set gifts = p.gifts + added, twitch_name = coalesce(shown, p.twitch_name)
  returning gifts into total;
  insert into private.league_boosters (season_id, kind, owner_id, held_for)
  select season, 'personal', member, case when member is null then who end
  from generate_series(1, case tier when 3 then subs else total / every - (total - added) / every end);
  if found then
    perform private.league_nudge(member);
  end if;
end $$;

-- Gifts that were added by hand before a member linked Twitch now count with those of their Twitch id.
create function private.league_carry_gifts(member public.league_members, twitch text) returns void
language plpgsql set search_path = '' as $$
declare
  carried integer;
begin
  delete from private.league_payers where season_id = member.season_id and payer = 'member:' || member.id
  returning gifts % private.league_figure('gifts_per_booster') into carried;
  if found then
    perform private.league_thank(member.season_id, twitch, null, member.id, carried, 1, true);
  end if;
end $$;

create function private.league_counter(season integer) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return jsonb_build_object(
    'total', subs,
    'next', (
      select jsonb_object_agg(what, jsonb_build_object('at', (subs / every + 1) * every, 'every', every))
      from (
        select 'community', private.league_community_step(season)
        union all
        select what, private.league_figure(what || '_every') from unnest('{avalanche,frenzy,snowstorm}'::text[]) what
      ) steps (what, every)
    ),
    -- Windows of a kind follow each other, so the last one's end is the event's.
    'running', (
      select coalesce(jsonb_object_agg(kind, ends_at), '{}') from (
        select kind, max(ends_at) as ends_at from private.league_windows
        where season_id = season and ends_at > private.now() group by kind
      ) events
    )
  )
  from private.league_seasons where id = season;
end $$;

create function public.league_add_subs(
  season integer, subs numeric, retry_key uuid, payer bigint default null, tier integer default 1, gifted boolean default false
) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  me public.league_members := private.league_begin(season, 'moderator', '{upcoming,running}');
  asked jsonb := jsonb_build_array('subs', subs, payer, tier, gifted);
begin
  if private.league_retried(me, retry_key, asked) is null then
    perform private.league_require_whole('subs', subs, 1, private.league_figure('max_subs_by_hand')),
      private.league_require_whole('tier', tier, 1, 3);
    if payer is not null then
      perform private.league_thank(season, coalesce((private.league_other(me, payer)).twitch_id, 'member:' || payer),
        null, payer, subs::integer, tier, gifted);
    end if;
    perform private.league_remember(me, retry_key, asked, 0), private.league_count_subs(me, subs::integer,
      jsonb_build_object('by', 'hand', 'payer', payer, 'tier', tier, 'gifted', gifted));
  end if;
  return private.league_counter(season);
end $$;

create function public.league_reset_subs(season integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  me public.league_members := private.league_begin(season, 'moderator', '{upcoming}');
begin
  perform private.league_note(me, 'reset_subs', null, jsonb_build_object('was', (private.league_season(season)).subs));
  update private.league_seasons set subs = 0 where id = season;
  delete from private.league_windows where season_id = season;
  return private.league_counter(season);
end $$;

grant execute on function public.league_add_subs, public.league_reset_subs to authenticated;
