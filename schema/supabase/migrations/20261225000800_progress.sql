-- Whatever is counted for a player: streaks, and what trophies measure.
create table public.player_progress (
  player_id uuid not null references public.profiles on delete cascade,
  metric text collate "C" not null,
  value bigint not null,
  -- The highest that `value` has been.
  best bigint not null,
  -- For a run of days, the last of them.
  last_day date,
  primary key (player_id, metric)
);

alter table public.player_progress enable row level security;
create policy "its player reads" on public.player_progress for select to authenticated
  using (player_id = (select auth.uid()));
grant select on public.player_progress to authenticated;

-- Adds to a metric, from zero with `restart`, and returns its new value.
create function private.advance(player uuid, what text, amount bigint, restart boolean)
returns bigint
language plpgsql set search_path = '' as $$
declare
  reached bigint := amount + coalesce((
    select value from public.player_progress where (player_id, metric) = (player, what) and not restart
  ), 0);
begin
  insert into public.player_progress as p values (player, what, reached, reached)
  on conflict (player_id, metric) do update set value = reached, best = greatest(p.best, reached)
    where p.value <> reached;
  return reached;
end $$;

-- Adds today to a run of days and returns its length, or null if today is already in it. A call
-- that began before midnight may come after one that began later, hence `>=`.
create function private.advance_days(player uuid, what text) returns bigint
language plpgsql set search_path = '' as $$
declare
  today date := private.today();
  previous date := (
    select last_day from public.player_progress where (player_id, metric) = (player, what)
  );
  days bigint;
begin
  if previous >= today then return null; end if;
  days := private.advance(player, what, 1, restart => previous is distinct from today - 1);
  update public.player_progress set last_day = today where (player_id, metric) = (player, what);
  return days;
end $$;
