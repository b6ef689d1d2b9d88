-- Nothing is open to a client until a migration grants it. A Supabase project may start with
-- either of two sets of default grants; this leaves both the same.
alter default privileges revoke execute on functions from public;
alter default privileges in schema public
  revoke all on tables from anon, authenticated, service_role;
alter default privileges in schema public
  revoke all on sequences from anon, authenticated, service_role;
alter default privileges in schema public
  revoke all on functions from anon, authenticated, service_role;

-- The API serves `public` alone. Clients may enter `private` because functions that read do so
-- with the caller's rights, under row security, and share a few helpers.
create schema private;
grant usage on schema public, private to anon, authenticated;

-- The club's only clock. Tests replace it.
create function private.now() returns timestamptz
language plpgsql stable set search_path = '' as $$
begin
  return pg_catalog.now();
end $$;

create function private.today() returns date
language plpgsql stable set search_path = '' as $$
begin
  return (private.now() at time zone 'utc')::date;
end $$;

-- When the day, week or month around `moment` began.
create function private.start_of(span text, moment timestamptz) returns timestamptz
language plpgsql stable set search_path = '' as $$
begin
  return case span when 'all' then '-infinity' else date_trunc(span, moment, 'utc') end;
end $$;

-- Bound when it is created, so it also serves callers who may not enter `auth`, as on Supabase Lite.
create function private.uid() returns uuid
language sql stable set search_path = '' return auth.uid();

grant execute on function private.now, private.today, private.start_of, private.uid
  to anon, authenticated;

create table public.club_settings (
  only_row boolean primary key default true check (only_row),
  streak_bonus_points integer not null default 50 check (streak_bonus_points >= 0),
  streak_bonus_every integer not null default 3 check (streak_bonus_every > 0),
  results_per_day integer not null default 500 check (results_per_day > 0),
  paid_wins_per_day integer not null default 30 check (paid_wins_per_day >= 0),
  referee_fees integer not null default 100 check (referee_fees >= 0),
  paid_referees_per_day integer not null default 5 check (paid_referees_per_day >= 0),
  referee_min_rounds integer not null default 5 check (referee_min_rounds >= 0),
  referee_min_others integer not null default 2 check (referee_min_others >= 0),
  daily_streak_days integer not null default 7 check (daily_streak_days > 0),
  daily_streak_fees integer not null default 200 check (daily_streak_fees >= 0),
  referral_fees integer not null default 50 check (referral_fees >= 0),
  referral_window_days integer not null default 7 check (referral_window_days >= 0),
  referral_play_days integer not null default 7 check (referral_play_days > 0),
  paid_referrals_per_month integer not null default 5 check (paid_referrals_per_month >= 0)
);
insert into public.club_settings default values;

alter table public.club_settings enable row level security;
create policy "anyone reads" on public.club_settings for select using (true);
grant select on public.club_settings to anon, authenticated;
