-- A match. Its id is public and the database cannot check it against the header, so the header's
-- digest is part of its identity: only those seated in a match can confirm or dispute it.
create table public.game_sessions (
  id bigint generated always as identity primary key,
  match_id bytea not null,
  header_digest bytea not null,
  game_id text collate "C" not null references public.game_types,
  seats smallint not null,
  bots smallint not null,
  status text not null default 'reported' check (status in ('reported', 'confirmed', 'disputed')),
  created_at timestamptz not null default private.now(),
  -- When an admin dealt with its dispute.
  settled_at timestamptz,
  unique (match_id, header_digest)
);
create index game_sessions_recent on public.game_sessions (game_id, created_at);

create table public.game_results (
  id bigint generated always as identity primary key,
  session_id bigint references public.game_sessions on delete cascade,
  player_id uuid not null references public.profiles on delete cascade,
  game_id text collate "C" not null,
  seat smallint not null,
  verdict text not null check (verdict in ('win', 'loss', 'draw', 'refereed')),
  score bigint,
  points integer not null check (points >= 0),
  fees integer not null default 0 check (fees >= 0),
  confirmed boolean not null default false,
  created_at timestamptz not null default private.now(),
  -- Made in god mode, with no match behind it. Only totals and trophies count it.
  admin_made boolean not null default false check (admin_made = (session_id is null)),
  unique (session_id, player_id)
);
create index game_results_history on public.game_results (player_id, id);
create index game_results_recent on public.game_results using brin (created_at) where not admin_made;

create index game_sessions_disputed on public.game_sessions (id) where status = 'disputed' and settled_at is null;
create view private.open_disputes with (security_invoker = true) as
select * from public.game_sessions s
where status = 'disputed' and settled_at is null and exists (select from public.game_results where session_id = s.id);

-- The outcome as one player sent it. Its counters say more than a public profile should.
create table public.game_reports (
  result_id bigint primary key references public.game_results on delete cascade,
  outcome jsonb not null
);

-- Totals of `game_results`, kept by a trigger.
create table public.player_games (
  player_id uuid not null references public.profiles on delete cascade,
  game_id text collate "C" not null,
  played integer not null,
  wins integer not null,
  losses integer not null,
  points bigint not null,
  primary key (player_id, game_id)
);

alter table public.game_sessions enable row level security;
alter table public.game_results enable row level security;
alter table public.game_reports enable row level security;
alter table public.player_games enable row level security;
create policy "anyone reads" on public.game_sessions for select using (true);
create policy "anyone reads" on public.game_results for select using (true);
create policy "anyone reads" on public.player_games for select using (true);
create policy "its player reads" on public.game_reports for select to authenticated using (
  (select r.player_id from public.game_results r where r.id = result_id) = (select auth.uid())
);
grant select on public.game_sessions, public.game_results, public.player_games
  to anon, authenticated;
grant select on public.game_reports to authenticated;

-- Adds results of one kind to a player's totals, or with amounts below 0 takes them out.
create function private.add_to_totals(player uuid, game text, verdict text, results bigint, gained bigint)
returns void
language plpgsql set search_path = '' as $$
begin
  insert into public.player_games as t
  select p.id, game, results, results * (verdict = 'win')::integer, results * (verdict = 'loss')::integer, gained
  from public.profiles p where p.id = player
  on conflict (player_id, game_id) do update set
    played = t.played + excluded.played,
    wins = t.wins + excluded.wins,
    losses = t.losses + excluded.losses,
    points = t.points + excluded.points;
end $$;

-- Admins add and remove results by the thousand, so those go a statement at a time.
create function private.keep_totals() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  sign integer := case tg_op when 'DELETE' then -1 else 1 end;
begin
  if tg_op = 'UPDATE' then
    perform private.add_to_totals(old.player_id, old.game_id, old.verdict, -1, -old.points);
    perform private.add_to_totals(new.player_id, new.game_id, new.verdict, 1, new.points);
  else
    perform private.add_to_totals(player_id, game_id, verdict, sign * count(*), sign * sum(points))
    from changed group by player_id, game_id, verdict;
  end if;
  return null;
end $$;

create trigger add_totals after insert on public.game_results referencing new table as changed
  execute function private.keep_totals();
create trigger drop_totals after delete on public.game_results referencing old table as changed
  execute function private.keep_totals();
create trigger keep_totals after update of player_id, game_id, verdict, points on public.game_results
  for each row execute function private.keep_totals();

create function private.level(points bigint) returns integer
language plpgsql immutable set search_path = '' as $$
begin
  return floor(sqrt((points / 50)::numeric))::integer + 1;
end $$;

create view public.profile_stats with (security_invoker = true) as
select p.id as player_id, p.nickname, t.played, t.wins, t.losses, t.points,
  private.level(t.points) as level, t.favourite_game
from public.profiles p, lateral (
  select coalesce(sum(played), 0) as played, coalesce(sum(wins), 0) as wins,
    coalesce(sum(losses), 0) as losses, coalesce(sum(points), 0)::bigint as points,
    (array_agg(game_id order by played desc, game_id))[1] as favourite_game
  from public.player_games where player_id = p.id and played > 0
) t;

create function private.tally_matches() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.tally('matches.' || game_id, case tg_op when 'DELETE' then -count(*) else count(*) end, hour)
  from changed, private.start_of('hour', created_at) hour group by game_id, hour;
  return null;
end $$;

create trigger add_matches after insert on public.game_sessions referencing new table as changed
  execute function private.tally_matches();
create trigger drop_matches after delete on public.game_sessions referencing old table as changed
  execute function private.tally_matches();

-- A game's matches in the last `span`. Only those of its first hour are counted one by one.
create function private.recent_matches(game text, span interval) returns bigint
language plpgsql stable set search_path = '' as $$
declare
  since timestamptz := private.now() - span;
  next_hour timestamptz := private.start_of('hour', since) + interval '1 hour';
begin
  return (
    select count(*) from public.game_sessions where game_id = game and created_at > since and created_at < next_hour
  ) + (
    select coalesce(sum(amount), 0) from public.tallies where subject = 'matches.' || game and hour >= next_hour
  );
end $$;

create function public.trending_game() returns text
language sql stable set search_path = '' as $$
  select coalesce((
    select id from public.game_types, private.recent_matches(id, '168 hours') matches
    where matches > 0 order by matches desc, id limit 1
  ), 'flip7')
$$;

grant select on public.profile_stats to anon, authenticated;
grant execute on function private.level, private.recent_matches, public.trending_game to anon, authenticated;
