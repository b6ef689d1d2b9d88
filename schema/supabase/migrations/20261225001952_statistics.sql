create table private.visit_days (day date primary key, visits integer not null);

-- An install's id is kept only until its day is over, and is tied to no account.
create table private.visitors (day date, install_id uuid, primary key (day, install_id));

alter table private.visit_days enable row level security;
alter table private.visitors enable row level security;

-- Anyone can call it with any id, so a day stops counting at 200,000.
create function public.record_visit(install_id uuid) returns void
language plpgsql security definer set search_path = '' as $$
declare
  today date := private.today();
begin
  insert into private.visitors select today, $1
  where $1 is not null and not private.is_banned(private.uid())
    and not exists (select from private.visit_days where day = today and visits >= 200000)
  on conflict do nothing;
  if found then
    insert into private.visit_days as d values (today, 1) on conflict (day) do update set visits = d.visits + 1;
    delete from private.visitors where day < today;
  end if;
end $$;

create function public.admin_visits(days integer default 30) returns table (day date, visits integer)
language sql stable security definer set search_path = '' as $$
  select private.require_admin();
  select today - ago, coalesce(d.visits, 0)
  from private.today() today cross join generate_series(0, least(greatest(coalesce(days, 30), 7), 365) - 1) ago
  left join private.visit_days d on d.day = today - ago order by 1
$$;
comment on function public.admin_visits is 'Visits on each of the last 7 to 365 days.';

create function public.admin_stats() returns table (
  players bigint, online bigint, active_players bigint, new_players bigint, win_rate numeric,
  visits bigint, visits_before bigint, matches bigint, matches_before bigint,
  fees_in_circulation numeric, pending_reports bigint, disputed_matches bigint
)
language sql stable security definer set search_path = '' set work_mem = '32MB' as $$
  select private.require_admin();
  with clock as materialized (
    select private.now() as now, private.now() - interval '168 hours' as week_ago, private.today() as today
  )
  select everyone.players,
    (select count(*) from public.presence_choices where seen_at > now - interval '5 minutes'),
    recent.players, everyone.newcomers, recent.win_rate,
    (select coalesce(sum(d.visits), 0) from private.visit_days d where day > today - 7),
    (select coalesce(sum(d.visits), 0) from private.visit_days d where day between today - 13 and today - 7),
    played.week, played.fortnight - played.week, everyone.fees,
    (select count(*) from public.player_reports where status = 'pending'),
    (select count(*) from private.open_disputes)
  from clock, lateral (
    select count(*) as players, count(*) filter (where created_at > week_ago) as newcomers,
      coalesce(sum(fees_balance), 0) as fees
    from public.profiles
  ) everyone, lateral (
    select count(*) as players, round(sum(wins) / sum(results), 4) as win_rate from (
      select count(*) as results, count(*) filter (where verdict = 'win') as wins
      from public.game_results where created_at > week_ago and not admin_made group by player_id
    ) each_player
  ) recent, (
    select sum(private.recent_matches(id, '168 hours'))::bigint as week,
      sum(private.recent_matches(id, '336 hours'))::bigint as fortnight
    from public.game_types
  ) played
$$;
comment on function public.admin_stats is 'The club now, over the last 7 days, and over the 7 before.';

create function public.admin_game_stats() returns table (game text, matches bigint)
language sql stable security definer set search_path = '' as $$
  select private.require_admin();
  select id, private.recent_matches(id, '168 hours') from public.game_types order by 2 desc, 1
$$;
comment on function public.admin_game_stats is 'Matches of each game over the last 7 days.';

grant execute on function public.record_visit to anon, authenticated;
grant execute on function public.admin_visits, public.admin_stats, public.admin_game_stats to authenticated;
