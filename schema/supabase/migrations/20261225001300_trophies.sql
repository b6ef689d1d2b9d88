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
  union all select name, number from (
    select count(*), max(t.matches) from public.friendships f
    join public.matches_together t on (t.player_id, t.other_id) = (f.player_id, f.friend_id)
    where f.player_id = player
  ) met (friends, most), lateral (values ('friends_met', friends), ('matches_with_a_friend', most)) m (name, number)
  union all select 'groups', count(*) from public.group_members where player_id = player
  union all select 'groups_built', count(*) from public.group_members mine
    where (mine.player_id, mine.role) = (player, 'creator')
      and (select count(*) from public.group_members where group_id = mine.group_id) >= 6
  union all select 'topped.week', private.has_topped(player, 'week')::integer
  union all select 'topped.month', private.has_topped(player, 'month')::integer
  union all select 'games_won_in_a_day', count(*) from public.standings
    where (player_id, span, starts_at) = (player, 'day', (select private.start_of('day', private.now())))
      and game_id <> 'all' and not is_confirmed and wins > 0;
end $$;

create function private.unlock_reached(player uuid) returns jsonb
language plpgsql set search_path = '' as $$
declare
  unlocked jsonb;
begin
  with added as (
    insert into public.player_trophies (player_id, trophy_id)
    select player, t.id from public.trophies t join public.player_progress p using (metric)
    where p.player_id = player and p.best >= t.threshold and not t.hidden
      and t.id not in (select trophy_id from public.player_trophies where player_id = player)
    on conflict do nothing
    returning trophy_id
  )
  select coalesce(jsonb_agg(t order by t.id), '[]') into unlocked
  from added join public.trophies t on t.id = added.trophy_id;
  return unlocked;
end $$;

-- Unlocks what a locked player has earned, and returns the new trophies.
create function private.award_trophies(player uuid) returns jsonb
language plpgsql set search_path = '' as $$
declare
  unlocked jsonb;
  cabinet bigint;
begin
  -- The condition is tested first, since a conflict locks its row even when it changes nothing.
  insert into public.player_progress as p
  select player, what, amount, amount from private.measure(player)
  where amount > 0 and what in (select metric from public.trophies)
    and (what, amount) not in (select metric, value from public.player_progress where player_id = player)
  on conflict (player_id, metric) do update set value = excluded.value, best = greatest(p.best, excluded.best);
  unlocked := private.unlock_reached(player);

  -- The last trophy counts the others. One that is hidden cannot be won, and so is not asked for.
  select count(*) filter (where origin = 'built_in') + least(count(*) filter (where origin <> 'built_in' and not hidden), 1)
  into cabinet from public.trophies
  where metric <> 'cabinet' and (hidden or id in (select trophy_id from public.player_trophies where player_id = player));
  if cabinet <> coalesce((select value from public.player_progress where (player_id, metric) = (player, 'cabinet')), 0) then
    perform private.advance(player, 'cabinet', cabinet, restart => true);
    if cabinet >= (select threshold from public.trophies where id = 50) then
      unlocked := unlocked || private.unlock_reached(player);
    end if;
  end if;
  return unlocked;
end $$;

create function public.refresh_my_achievements() returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  sponsor uuid := private.unpaid_sponsor(private.uid());
  me uuid := private.lock_caller(array[sponsor]);
  won jsonb := private.settle_events(me);
begin
  perform private.settle_referrals(me, sponsor);
  return won || private.award_trophies(me);
end $$;

create function public.get_my_trophies() returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  me uuid := private.caller();
begin
  return (
    select jsonb_agg(to_jsonb(t) || jsonb_build_object(
      'progress', case when held.unlocked_at is null then least(coalesce(p.best, 0), t.threshold) else t.threshold end,
      'unlocked_at', held.unlocked_at
    ) order by t.id)
    from public.trophies t
    left join public.player_progress p on (p.player_id, p.metric) = (me, t.metric)
    left join public.player_trophies held on (held.player_id, held.trophy_id) = (me, t.id)
    where t.origin <> 'event' or held.unlocked_at is not null
  );
end $$;

grant execute on function public.refresh_my_achievements, public.get_my_trophies to authenticated;
