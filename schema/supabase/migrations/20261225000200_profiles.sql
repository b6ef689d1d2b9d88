create table public.profiles (
  id uuid primary key references auth.users on delete cascade,
  -- Null until it is claimed.
  nickname text collate "C" check (nickname ~ '^[A-Za-z0-9_]{3,20}$'),
  bio text not null default '' check (char_length(bio) <= 200),
  avatar_path text check (starts_with(avatar_path, id::text || '/')),
  avatar_set_at timestamptz,
  fees_balance bigint not null default 0 check (fees_balance >= 0),
  banned_at timestamptz,
  created_at timestamptz not null default private.now()
);
create unique index profiles_nickname on public.profiles (lower(nickname));

create table public.preferences (
  player_id uuid primary key references public.profiles on delete cascade,
  theme text not null check (theme ~ '^[a-z0-9_]{1,32}$'),
  language text not null check (language ~ '^[a-z]{2,3}(-[A-Za-z0-9]{2,8})?$'),
  notifications boolean not null
);

create table public.ban_reasons (
  player_id uuid primary key references public.profiles on delete cascade,
  reason text not null
);

alter table public.ban_reasons enable row level security;
alter table public.profiles enable row level security;
alter table public.preferences enable row level security;
create policy "anyone reads" on public.profiles for select using (true);
create policy "its player reads" on public.preferences for select to authenticated
  using (player_id = (select auth.uid()));
create policy "its player reads" on public.ban_reasons for select to authenticated
  using (player_id = (select auth.uid()));
grant select on public.profiles to anon, authenticated;
grant select on public.preferences, public.ban_reasons to authenticated;

-- Supabase's anonymous users are guests here, and get no profile.
create function private.create_profile(account uuid) returns void
language sql set search_path = '' as $$
  insert into public.profiles (id)
  select id from auth.users where id = account and is_anonymous is not true
  on conflict do nothing
$$;

create function private.welcome() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.create_profile(new.id);
  return null;
exception when others then
  -- An error would fail the sign-up. The account's first write makes up for this one.
  raise warning 'no profile for account %: %', new.id, sqlerrm;
  return null;
end $$;

create trigger plafee_welcome after insert on auth.users
  for each row execute function private.welcome();
select private.create_profile(id) from auth.users;

-- The signed-in player. A token outlives a deleted account, so the profile must still be there.
create function private.caller() returns uuid
language plpgsql stable set search_path = '' as $$
begin
  if not exists (select from public.profiles where id = private.uid()) then
    raise 'not_signed_in' using errcode = 'PT401';
  end if;
  return private.uid();
end $$;

create function private.is_banned(player uuid) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  return exists (select from public.profiles where id = player and banned_at is not null);
end $$;

-- Every write starts here. It locks the caller, and any other player whose rows it may change,
-- all at once and in order of id, so that two writes never wait for each other.
create function private.lock_caller(others uuid[] default '{}') returns uuid
language plpgsql set search_path = '' as $$
declare
  me uuid := private.uid();
begin
  if not exists (select from public.profiles where id = me) then
    perform private.create_profile(me);
  end if;
  perform from public.profiles where id = any (others || me) order by id for no key update;
  if not exists (select from public.profiles where id = me and banned_at is null) then
    perform private.caller();
    raise 'banned' using errcode = 'PT403';
  end if;
  return me;
end $$;

create function private.player_named(wanted text) returns uuid
language plpgsql stable set search_path = '' as $$
declare
  lowered text := lower(private.plain(wanted) collate "C");
  player uuid := (select id from public.profiles where lower(nickname) = lowered collate "C");
begin
  if player is null then
    raise 'unknown_player' using errcode = 'PT404';
  end if;
  return player;
end $$;

create function public.is_nickname_free(nickname text) returns boolean
language sql stable set search_path = '' as $$
  select typed ~ '^[A-Za-z0-9_]{3,20}$'
    and not exists (select from public.profiles p where lower(p.nickname) = lower(typed collate "C"))
  from private.plain($1) typed
$$;

create function private.rename(player uuid, typed text) returns void
language plpgsql set search_path = '' as $$
begin
  update public.profiles set nickname = private.plain(typed) where id = player;
exception
  when check_violation then raise 'bad_nickname' using errcode = 'PT400';
  -- Two players who swap names at once wait for each other.
  when unique_violation or deadlock_detected then raise 'nickname_taken' using errcode = 'PT409';
end $$;

create function public.set_nickname(nickname text) returns void
language sql security definer set search_path = '' as $$
  select private.rename(private.lock_caller(), nickname)
$$;

create function private.describe(player uuid, typed text) returns void
language plpgsql set search_path = '' as $$
begin
  update public.profiles set bio = private.plain(typed) where id = player;
exception when check_violation then
  raise 'bio_too_long' using errcode = 'PT400';
end $$;

create function public.set_bio(bio text) returns void
language sql security definer set search_path = '' as $$
  select private.describe(private.lock_caller(), bio)
$$;

create function public.set_preferences(theme text, language text, notifications boolean)
returns void
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.lock_caller();
begin
  insert into public.preferences values (me, theme, language, notifications)
  on conflict (player_id) do update
    set theme = excluded.theme, language = excluded.language, notifications = excluded.notifications;
exception when check_violation or not_null_violation then
  raise 'bad_preferences' using errcode = 'PT400';
end $$;

grant execute on function private.player_named, public.is_nickname_free to anon, authenticated;
grant execute on function
  private.caller, public.set_nickname, public.set_bio, public.set_preferences to authenticated;
