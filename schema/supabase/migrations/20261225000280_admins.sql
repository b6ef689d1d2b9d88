create table public.admin_users (
  player_id uuid primary key references public.profiles on delete cascade,
  role text not null check (role in ('admin', 'super_admin')),
  since timestamptz not null default private.now()
);

-- It has no foreign key, since it outlives the accounts that it names.
create table public.admin_log (
  id bigint generated always as identity primary key,
  at timestamptz not null default private.now(),
  -- A nickname, or `sql:` and a role of the database.
  admin text not null,
  action text not null,
  target text not null,
  details jsonb not null,
  admin_id uuid,
  target_id uuid
);

alter table public.admin_users enable row level security;
alter table public.admin_log enable row level security;
create policy "its player reads" on public.admin_users for select to authenticated
  using (player_id = (select auth.uid()));
create policy "admins read" on public.admin_log for select to authenticated
  using (exists (select from public.admin_users where player_id = (select auth.uid())));
grant select on public.admin_users, public.admin_log to authenticated;

create function private.guard_log() returns trigger
language plpgsql set search_path = '' as $$
begin
  raise 'log_is_append_only' using errcode = 'PT403';
end $$;

create trigger guard_log before update or delete or truncate on public.admin_log
  execute function private.guard_log();

create function private.role_of(player uuid) returns text
language sql stable set search_path = '' as $$
  select a.role from public.admin_users a join public.profiles p on p.id = a.player_id
  where p.id = player and p.banned_at is null
$$;

-- Every `admin_` function starts here. It has its owner's rights by now, so `current_user` is the
-- database's owner, and whoever called it is the role that was set or else the session's.
create function private.require_admin(super boolean default false) returns void
language plpgsql stable set search_path = '' as $$
declare
  caller name := coalesce(nullif(current_setting('role'), 'none'), session_user)::name;
  held text := case
    when private.uid() is null and pg_has_role(caller, current_user, 'member') then 'super_admin'
    else private.role_of(private.uid())
  end;
begin
  if held is null then
    raise 'not_admin' using errcode = 'PT403';
  elsif super and held <> 'super_admin' then
    raise 'not_admin' using errcode = 'PT403', detail = 'It takes a super admin.';
  end if;
end $$;

-- Admins may also name a player by id, since an account can be without a nickname.
create function private.account_named(wanted text) returns uuid
language plpgsql stable set search_path = '' as $$
begin
  if wanted ~* '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' then
    return coalesce((select id from public.profiles where id = wanted::uuid), private.player_named(wanted));
  end if;
  return private.player_named(wanted);
end $$;

-- The player whom an admin is about to change, locked.
create function private.lock_target(wanted text, super boolean default false) returns uuid
language plpgsql set search_path = '' as $$
declare
  player uuid;
begin
  perform private.require_admin(super);
  player := private.account_named(wanted);
  perform from public.profiles where id = player for no key update;
  return player;
end $$;

-- `subject` is a player's id, or names something else.
create function private.journal(what text, subject anyelement, about jsonb default '{}')
returns public.admin_log
language plpgsql set search_path = '' as $$
declare
  me uuid := private.uid();
  player uuid;
  line public.admin_log;
begin
  if pg_typeof(subject) = 'uuid'::regtype then player := subject::text::uuid; end if;
  insert into public.admin_log (admin, action, target, details, admin_id, target_id) values (
    coalesce((select nickname from public.profiles where id = me), me::text, 'sql:' || session_user),
    what, coalesce((select nickname from public.profiles where id = player), subject::text),
    about, me, player
  ) returning * into line;
  return line;
end $$;

grant execute on function private.role_of to authenticated;
