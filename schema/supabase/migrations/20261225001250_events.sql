create table public.events (
  id integer generated always as identity primary key,
  name text not null check (char_length(name) between 3 and 60),
  description text not null default '' check (char_length(description) <= 500),
  image_path text,
  -- Null for every game.
  game_id text collate "C" references public.game_types,
  starts_at timestamptz not null,
  ends_at timestamptz not null,
  objective text not null check (objective in ('wins', 'matches', 'common')),
  target integer not null check (target > 0),
  fees integer not null default 0 check (fees >= 0),
  trophy_rarity text not null default 'gold',
  -- The results counted so far, for a common goal.
  total bigint not null default 0,
  first_completed_at timestamptz,
  trophy_id integer not null unique references public.trophies,
  badge_id integer not null unique references public.badges,
  constraint ends_after_it_starts check (starts_at <= ends_at and isfinite(starts_at) and isfinite(ends_at))
);
create index events_current on public.events (ends_at);
create index events_game on public.events (game_id);

create table public.event_players (
  event_id integer not null references public.events on delete cascade,
  player_id uuid not null references public.profiles on delete cascade,
  matches integer not null,
  wins integer not null,
  completed_at timestamptz,
  primary key (player_id, event_id)
);
create index event_players_event on public.event_players (event_id, completed_at);

alter table public.events enable row level security;
alter table public.event_players enable row level security;
create policy "anyone reads those announced" on public.events for select
  using (starts_at <= (select private.now() + interval '168 hours'));
create policy "anyone reads" on public.event_players for select using (true);
grant select on public.events, public.event_players to anon, authenticated;

-- An event's trophy and badge follow it, and are out of sight until someone has won them.
create function private.keep_event_prizes() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if tg_op = 'DELETE' then
    delete from public.trophies where id = old.trophy_id;
    delete from public.badges where id = old.badge_id;
    return null;
  elsif tg_op = 'INSERT' then
    insert into public.trophies (name, category, rarity, metric, threshold, description, origin, limited, hidden)
    values ('Event', 'events', 'gold', 'manual', 1, '', 'event', true, true) returning id into new.trophy_id;
    insert into public.badges (name, kind, rarity, origin, active)
    values ('Event', 'temporary', 'epic', 'event', false) returning id into new.badge_id;
  end if;
  update public.trophies set (name, description, rarity, image_path)
    = (new.name, new.description, new.trophy_rarity, new.image_path)
  where id = new.trophy_id;
  update public.badges set (name, description, image_path, expires_at)
    = (left(new.name, 40), left(new.description, 300), new.image_path, new.ends_at + interval '336 hours')
  where id = new.badge_id;
  return new;
end $$;

create trigger keep_prizes
  before insert or update of name, description, image_path, trophy_rarity, ends_at on public.events
  for each row execute function private.keep_event_prizes();
create trigger drop_prizes after delete on public.events
  for each row execute function private.keep_event_prizes();

create function private.event_progress(event public.events, entry public.event_players) returns bigint
language sql immutable set search_path = '' as $$
  select coalesce(
    case event.objective when 'common' then event.total when 'wins' then entry.wins else entry.matches end, 0
  )
$$;

-- Rewards a locked player who has reached the target. The ledger pays once, even after a reset.
create function private.complete_event(player uuid, event public.events) returns void
language plpgsql set search_path = '' as $$
begin
  update public.event_players set completed_at = private.now()
  where (player_id, event_id) = (player, event.id) and completed_at is null;
  if not found then return; end if;

  update public.events set first_completed_at = private.now() where id = event.id and first_completed_at is null;
  if found then
    update public.trophies set hidden = false where id = event.trophy_id;
    update public.badges set active = true where id = event.badge_id;
  end if;
  perform private.notify(player, 'event_completed', jsonb_build_object('event_id', event.id, 'name', event.name,
    'fees', private.pay(player, event.fees, 'event', event.id::text, event.name)));
  insert into public.player_trophies (player_id, trophy_id) values (player, event.trophy_id)
  on conflict do nothing;
  perform private.give_badge(player, event.badge_id);
end $$;

-- Completes what is due to a locked player, and returns the trophies.
create function private.settle_events(player uuid) returns jsonb
language plpgsql set search_path = '' as $$
declare
  event public.events;
  won jsonb := '[]'::jsonb;
begin
  for event in
    select e.* from public.event_players p join public.events e on e.id = p.event_id
    where p.player_id = player and p.completed_at is null and private.event_progress(e, p) >= e.target
    order by e.id for key share of e
  loop
    perform private.complete_event(player, event);
    won := won || (select to_jsonb(t) from public.trophies t where id = event.trophy_id);
  end loop;
  return won;
end $$;

-- Counts a result in the live events, in order of id, and returns the trophies that it wins.
create function private.advance_events(result public.game_results) returns jsonb
language plpgsql set search_path = '' as $$
declare
  event public.events;
  entry public.event_players;
  won jsonb := '[]'::jsonb;
begin
  for event in
    select * from public.events
    where ends_at > result.created_at and starts_at <= result.created_at
      and coalesce(game_id, result.game_id) = result.game_id
    order by id for key share
  loop
    insert into public.event_players as p
    values (event.id, result.player_id, 1, (result.verdict = 'win')::integer)
    on conflict (player_id, event_id) do update set matches = p.matches + 1, wins = p.wins + excluded.wins
    returning * into entry;
    if event.objective = 'common' then
      update public.events set total = total + 1 where id = event.id returning * into event;
    end if;
    continue when private.event_progress(event, entry) < event.target;

    if entry.completed_at is null then
      perform private.complete_event(result.player_id, event);
      won := won || (select to_jsonb(t) from public.trophies t where id = event.trophy_id);
    end if;
    -- Waiting for a busy contributor could deadlock, and paying a crowd could time out. Whoever is
    -- left over is paid with anyone's next result, or at their own next check.
    perform private.complete_event(id, event) from (
      select p.id from public.event_players e join public.profiles p on p.id = e.player_id
      where event.objective = 'common' and e.event_id = event.id and e.completed_at is null
        and p.banned_at is null
      limit 500 for no key update of p skip locked
    ) contributors;
  end loop;
  return won;
end $$;

create function public.get_events() returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(to_jsonb(e) || jsonb_build_object(
    'is_live', e.starts_at <= private.now(),
    'participants', (select count(*) from public.event_players where event_id = e.id),
    'finishers', (select count(completed_at) from public.event_players where event_id = e.id),
    'progress', least(private.event_progress(e, mine), e.target),
    'completed_at', mine.completed_at
  ) order by e.starts_at, e.id), '[]')
  from public.events e
  left join public.event_players mine on (mine.player_id, mine.event_id) = (private.uid(), e.id)
  where e.ends_at > greatest(private.now(), e.starts_at) and e.starts_at <= private.now() + interval '168 hours'
$$;

grant execute on function private.event_progress, public.get_events to anon, authenticated;
