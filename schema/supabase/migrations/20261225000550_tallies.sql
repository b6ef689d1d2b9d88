-- Counts that every player's calls add to. A count is the sum of its rows: a writer takes one that
-- is free or adds another, so that none waits.
create table public.tallies (
  id bigint generated always as identity primary key,
  -- `matches.` and a game, or `holders.` and a trophy.
  subject text collate "C" not null,
  -- Of a count that is kept by the hour, or else `-infinity`.
  hour timestamptz not null,
  amount bigint not null
);
create index tallies_subject on public.tallies (subject, hour);

alter table public.tallies enable row level security;
create policy "anyone reads" on public.tallies for select using (true);
grant select on public.tallies to anon, authenticated;

create function private.tally(what text, more bigint, during timestamptz default '-infinity') returns void
language plpgsql set search_path = '' as $$
begin
  update public.tallies set amount = amount + more where id = (
    select id from public.tallies where (subject, hour) = (what, during) limit 1 for update skip locked
  );
  if not found then
    insert into public.tallies (subject, hour, amount) values (what, during, more);
  end if;
end $$;
