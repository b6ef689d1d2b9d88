-- How often a player has done something in the current span of time.
create table public.rate_counts (
  player_id uuid not null references public.profiles on delete cascade,
  action text collate "C" not null,
  since timestamptz not null,
  times integer not null,
  primary key (player_id, action)
);

alter table public.rate_counts enable row level security;
create policy "its player reads" on public.rate_counts for select to authenticated
  using (player_id = (select auth.uid()));
grant select on public.rate_counts to authenticated;

-- Counts one more, or refuses it. Spans follow each other from midnight UTC. A call that fails
-- later takes its count back with it.
create function private.spend(player uuid, what text, allowed integer, span interval) returns void
language plpgsql set search_path = '' as $$
begin
  insert into public.rate_counts as c
  values (player, what, date_bin(span, private.now(), '2001-01-01 00:00Z'), 1)
  on conflict (player_id, action) do update
    set times = case when c.since < excluded.since then 1 else c.times + 1 end,
      since = greatest(c.since, excluded.since)
    where c.since < excluded.since or c.times < allowed;
  if not found then
    raise 'too_many_tries' using errcode = 'PT429', detail = format('At most %s in %s.', allowed, span);
  end if;
end $$;
