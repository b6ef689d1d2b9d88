-- How many trophies each player holds, the hidden ones too.
create table public.trophy_counts (
  player_id uuid primary key references public.profiles on delete cascade,
  held integer not null
);
create index trophy_counts_most on public.trophy_counts (held desc);

alter table public.trophy_counts enable row level security;
create policy "anyone reads" on public.trophy_counts for select using (true);
grant select on public.trophy_counts to anon, authenticated;

create function private.count_trophies() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if tg_op = 'INSERT' then
    insert into public.trophy_counts as c select player_id, count(*) from changed group by player_id
    on conflict (player_id) do update set held = c.held + excluded.held;
  else
    update public.trophy_counts c set held = held - lost.trophies
    from (select player_id, count(*) as trophies from changed group by player_id) lost
    where c.player_id = lost.player_id;
  end if;
  perform private.tally('holders.' || trophy_id, case tg_op when 'DELETE' then -count(*) else count(*) end)
  from changed group by trophy_id;
  return null;
end $$;

create trigger add_counts after insert on public.player_trophies referencing new table as changed
  execute function private.count_trophies();
create trigger drop_counts after delete on public.player_trophies referencing old table as changed
  execute function private.count_trophies();

-- The collections of the listed players who hold at least so many trophies, the largest first.
create function private.collections(at_least bigint, max_rows integer)
returns table (player_id uuid, trophies bigint, og bigint, divine bigint)
language plpgsql stable set search_path = '' as $$
begin
  return query
  select most.player_id, shown.* from (
    select c.player_id from public.trophy_counts c join public.profiles p on p.id = c.player_id
    where c.held >= at_least and p.banned_at is null and p.nickname is not null
    order by c.held desc limit max_rows
  ) most, lateral (
    select count(*), count(*) filter (where t.rarity = 'og'), count(*) filter (where t.rarity = 'divine')
    from public.player_trophies h join public.trophies t on t.id = h.trophy_id where h.player_id = most.player_id
  ) shown;
end $$;

grant execute on function private.collections to anon, authenticated;
