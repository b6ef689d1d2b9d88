create table public.game_types (
  -- On leaderboards, `all` stands for every game together.
  id text collate "C" primary key check (id ~ '^[a-z0-9]+$' and id <> 'all'),
  name text not null,
  -- Games of one family share their trophies for wins.
  family text not null,
  min_seats smallint not null check (min_seats >= 2),
  max_seats smallint not null check (max_seats >= min_seats),
  win_points integer not null check (win_points >= 0),
  points_per_extra_seat integer not null default 0 check (points_per_extra_seat >= 0),
  win_fees integer not null check (win_fees >= 0),
  in_streaks boolean not null default true,
  has_referee boolean not null default false,
  -- Those that trophies follow. Of a `longest_` one the best match is kept; the rest add up.
  counters text[] not null default '{}'
);

insert into public.game_types values
  ('flip7', 'Flip 7', 'flip7', 2, 8, 100, 10, 40, true, false, '{stays_on_zero}'),
  ('scopa', 'Scopa', 'scopa', 2, 4, 150, 0, 50, true, false, '{longest_scopa_run}'),
  ('connect4', 'Connect Four', 'four', 2, 4, 110, 0, 60, true, false, '{}'),
  ('forge', 'Forge', 'four', 2, 4, 110, 0, 75, true, false, '{}'),
  ('uno', 'UNO', 'uno', 2, 8, 120, 0, 55, true, false, '{special_cards}'),
  ('truth', 'Truth Roulette', 'truth', 3, 7, 0, 0, 0, false, true,
    '{valid_answers,longest_run,longest_run_hard,own_questions_answered,completed_as_chef}');

alter table public.game_types enable row level security;
create policy "anyone reads" on public.game_types for select using (true);
grant select on public.game_types to anon, authenticated;

create function public.get_rules() returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'settings', (select to_jsonb(s) - 'only_row' from public.club_settings s),
    'games', (select jsonb_agg(g order by g.id) from public.game_types g)
  )
$$;

grant execute on function public.get_rules to anon, authenticated;
