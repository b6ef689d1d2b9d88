create table public.player_trophies (
  player_id uuid not null references public.profiles on delete cascade,
  trophy_id integer not null references public.trophies on delete cascade,
  unlocked_at timestamptz not null default private.now(),
  primary key (player_id, trophy_id)
);
create index player_trophies_holders on public.player_trophies (trophy_id);
create index player_trophies_latest on public.player_trophies (unlocked_at);

alter table public.player_trophies enable row level security;
create policy "anyone reads" on public.player_trophies for select using (true);
grant select on public.player_trophies to anon, authenticated;

-- The metrics that can be read off other tables. The rest advance as each result comes.
create function private.measure(player uuid) returns table (what text, amount bigint)
language plpgsql stable set search_path = '' as $$
begin
  return query
  with games as (
    select p.game_id, g.family, p.played, p.wins
    from public.player_games p join public.game_types g on g.id = p.game_id
    where p.player_id = player
  )
  select 'wins', sum(wins) from games
  union all select 'played', sum(played) from games
  union all select 'games_won', count(*) from games where wins > 0
  union all select 'wins.' || game_id, wins from games
  union all select 'played.' || game_id, played from games
  union all select 'wins.' || family, sum(wins) from games where family <> game_id group by family
  union all select 'fees_earned', earned from public.wallets where player_id = player
  union all select 'purchases', count(*) from public.owned_items where player_id = player
  union all select 'topped.week', private.has_topped(player, 'week')::integer
  union all select 'topped.month', private.has_topped(player, 'month')::integer
  union all select 'games_won_in_a_day', count(*) from public.standings
    where (player_id, span, starts_at) = (player, 'day', (select private.start_of('day', private.now())))
      and game_id <> 'all' and not is_confirmed and wins > 0;
end $$;

-- Unlocks what a locked player has earned, and returns the new trophies.
create function private.award_trophies(player uuid) returns jsonb
language plpgsql set search_path = '' as $$
declare
  unlocked jsonb;
begin
  insert into public.player_progress as p
  select player, what, amount, amount from private.measure(player)
  where amount > 0 and what in (select metric from public.trophies)
  on conflict (player_id, metric) do update
    set value = excluded.value, best = greatest(p.best, excluded.best)
    where p.value <> excluded.value;

  with added as (
    insert into public.player_trophies (player_id, trophy_id)
    select player, t.id from public.trophies t join public.player_progress p using (metric)
    where p.player_id = player and p.best >= t.threshold
    on conflict do nothing
    returning trophy_id
  )
  select coalesce(jsonb_agg(t order by t.id), '[]') into unlocked
  from added join public.trophies t on t.id = added.trophy_id;
  return unlocked;
end $$;

create function public.refresh_my_achievements() returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  sponsor uuid := private.unpaid_sponsor(private.uid());
  me uuid := private.lock_caller(array[sponsor]);
begin
  perform private.settle_referrals(me, sponsor);
  return private.award_trophies(me);
end $$;

create function public.get_my_trophies() returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  me uuid := private.caller();
begin
  return (
    select jsonb_agg(to_jsonb(t) || jsonb_build_object(
      'progress', least(coalesce(p.best, 0), t.threshold),
      'unlocked_at', held.unlocked_at
    ) order by t.id)
    from public.trophies t
    left join public.player_progress p on (p.player_id, p.metric) = (me, t.metric)
    left join public.player_trophies held on (held.player_id, held.trophy_id) = (me, t.id)
  );
end $$;

grant execute on function public.refresh_my_achievements, public.get_my_trophies to authenticated;
