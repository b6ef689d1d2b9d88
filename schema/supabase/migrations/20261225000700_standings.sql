-- Each player's points on each board, kept by a trigger so that a board is read off one index.
create table public.standings (
  player_id uuid not null references public.profiles on delete cascade,
  span text collate "C" not null check (span in ('day', 'week', 'month', 'all')),
  starts_at timestamptz not null,
  -- A game, or `all`.
  game_id text collate "C" not null,
  is_confirmed boolean not null,
  points bigint not null,
  wins integer not null,
  -- The nickname in lower case, which breaks ties. Null keeps the player off the board.
  listed_as text collate "C",
  primary key (player_id, span, starts_at, game_id, is_confirmed)
);
-- A rank is counted in the index alone only while the table is freshly vacuumed.
alter table public.standings set (
  autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000,
  autovacuum_vacuum_insert_scale_factor = 0, autovacuum_vacuum_insert_threshold = 5000
);
create index standings_ranked
  on public.standings (span, starts_at, game_id, is_confirmed, points desc, wins desc, listed_as)
  where points > 0 and listed_as is not null;

alter table public.standings enable row level security;
create policy "anyone reads" on public.standings for select using (true);
grant select on public.standings to anon, authenticated;

create function private.listed_as(player public.profiles) returns text
language plpgsql immutable set search_path = '' as $$
begin
  return case when player.banned_at is null then lower(player.nickname) end;
end $$;

-- Takes some results off their boards and puts others on, writing only the rows that change.
create function private.move_standings(gone public.game_results[], come public.game_results[]) returns void
language plpgsql set search_path = '' as $$
begin
  insert into public.standings as s
  select p.id, spans.span, private.start_of(spans.span, r.created_at), games.id, kinds.is_confirmed,
    sum(r.points), sum(r.wins), min(p.listed_as)
  from (
    select player_id, game_id, created_at, confirmed, -points, -(verdict = 'win')::integer from unnest(gone)
    union all
    select player_id, game_id, created_at, confirmed, points, (verdict = 'win')::integer from unnest(come)
  ) r (player_id, game_id, created_at, confirmed, points, wins),
    -- With `offset`, it stays a look-up by key however many rows the planner expects.
    lateral (select id, private.listed_as(p) from public.profiles p where id = r.player_id offset 0) p,
    (values ('day'), ('week'), ('month'), ('all')) spans (span),
    lateral (values (r.game_id), ('all')) games (id),
    (values (false), (true)) kinds (is_confirmed)
  where (r.points, r.wins) <> (0, 0) and (r.confirmed or not kinds.is_confirmed)
  group by 1, 2, 3, 4, 5
  having (sum(r.points), sum(r.wins)) <> (0, 0)
  on conflict on constraint standings_pkey do update
    set points = s.points + excluded.points, wins = s.wins + excluded.wins;
end $$;

create function private.keep_standings() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if tg_op = 'DELETE' then
    perform private.move_standings(
      array(select r::public.game_results from changed r where not admin_made and (points > 0 or verdict = 'win')), '{}'
    );
  elsif 'win' in (old.verdict, new.verdict) or old.points > 0 or new.points > 0 then
    perform private.move_standings(array[old], array[new]);
  end if;

  -- Of the boards that are over, only the main weekly and monthly ones are read again.
  if tg_op = 'INSERT' and new.verdict = 'win' then
    delete from public.standings
    where player_id = new.player_id
      and (span = 'day' or game_id <> 'all' or is_confirmed)
      and starts_at < private.start_of(span, new.created_at);
  end if;
  return null;
end $$;

create trigger keep_standings
  after insert or update of player_id, game_id, verdict, points, confirmed, created_at
  on public.game_results
  for each row when (not new.admin_made) execute function private.keep_standings();
create trigger drop_standings after delete on public.game_results referencing old table as changed
  execute function private.keep_standings();

create function private.relist() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update public.standings set listed_as = private.listed_as(new) where player_id = new.id;
  return null;
end $$;

create trigger relist after update of nickname, banned_at on public.profiles
  for each row when ((old.nickname, old.banned_at) is distinct from (new.nickname, new.banned_at))
  execute function private.relist();

-- One player's place on a current board, and how many it lists.
create function private.place(player uuid, period text, game text, confirmed_only boolean)
returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  since timestamptz := private.start_of(period, private.now());
  mine public.standings;
begin
  select * into mine from public.standings
  where (player_id, span, starts_at, game_id, is_confirmed)
    = (player, period, since, game, confirmed_only);
  return (
    select jsonb_build_object(
      'rank', case when mine.points > 0 and mine.listed_as is not null then 1 + count(*) filter (
        where (mine.points, mine.wins, listed_as) < (points, wins, mine.listed_as)
      ) end,
      'size', count(*),
      'points', coalesce(mine.points, 0),
      'wins', coalesce(mine.wins, 0)
    )
    from public.standings
    where (span, starts_at, game_id, is_confirmed) = (period, since, game, confirmed_only)
      and points > 0 and listed_as is not null
  );
end $$;

-- Whether nobody had more points in some week or month that is over.
create function private.has_topped(player uuid, period text) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  return exists (
    select from public.standings mine
    where (mine.player_id, mine.span, mine.game_id) = (player, period, 'all')
      and not mine.is_confirmed
      and mine.starts_at < (select private.start_of(period, private.now()))
      and mine.points >= (
        select s.points from public.standings s
        where (s.span, s.starts_at, s.game_id) = (period, mine.starts_at, 'all')
          and not s.is_confirmed and s.points > 0 and s.listed_as is not null
        order by s.points desc limit 1
      )
  );
end $$;

grant execute on function private.place to anon, authenticated;
