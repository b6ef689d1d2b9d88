create function private.new_group_code() returns text
language sql set search_path = '' as $$
  select string_agg(substr('23456789ABCDEFGHJKLMNPQRSTUVWXYZ', get_byte(noise, place) % 32 + 1, 1), '')
  from sha256(uuid_send(gen_random_uuid())) noise, generate_series(0, 7) place
$$;

create table public.groups (
  id bigint generated always as identity primary key,
  name text not null check (char_length(name) between 3 and 50),
  description text not null check (char_length(description) <= 500),
  is_private boolean not null,
  code text not null unique default private.new_group_code(),
  created_at timestamptz not null default private.now()
);

create table public.group_members (
  group_id bigint not null references public.groups on delete cascade,
  player_id uuid not null references public.profiles on delete cascade,
  role text not null default 'member' check (role in ('creator', 'admin', 'member')),
  joined_at timestamptz not null default private.now(),
  primary key (group_id, player_id)
);
create index group_members_player on public.group_members (player_id);
create unique index group_members_one_creator on public.group_members (group_id) where role = 'creator';

create table public.group_invitations (
  group_id bigint not null references public.groups on delete cascade,
  player_id uuid not null references public.profiles on delete cascade,
  inviter_id uuid not null references public.profiles on delete cascade,
  created_at timestamptz not null default private.now(),
  primary key (group_id, player_id)
);
create index group_invitations_player on public.group_invitations (player_id);
create index group_invitations_inviter on public.group_invitations (inviter_id);

-- Any kind but `text` is a line about what `player_id` did, to `subject_id` if there is one.
create table public.group_messages (
  id bigint generated always as identity primary key,
  group_id bigint not null references public.groups on delete cascade,
  player_id uuid not null references public.profiles on delete cascade,
  kind text not null check (
    kind in ('text', 'created', 'renamed', 'made_private', 'made_open', 'joined', 'left', 'removed')
  ),
  text text not null check (char_length(text) <= 500),
  subject_id uuid references public.profiles on delete cascade,
  created_at timestamptz not null default private.now(),
  deleted_at timestamptz
);
create index group_messages_pages on public.group_messages (group_id, id);
create index group_messages_author on public.group_messages (player_id, group_id, created_at);
create index group_messages_subject on public.group_messages (subject_id) where subject_id is not null;

-- A policy on `group_members` cannot read that table, hence the owner's rights.
create function private.my_groups() returns setof bigint
language sql stable security definer set search_path = '' as $$
  select group_id from public.group_members where player_id = private.uid()
$$;

alter table public.groups enable row level security;
alter table public.group_members enable row level security;
alter table public.group_invitations enable row level security;
alter table public.group_messages enable row level security;
create policy "its members read" on public.groups for select to authenticated
  using (id in (select private.my_groups()));
create policy "its members read" on public.group_members for select to authenticated
  using (group_id in (select private.my_groups()));
create policy "its player and the members read" on public.group_invitations for select to authenticated
  using (player_id = (select auth.uid()) or group_id in (select private.my_groups()));
create policy "its author and the members read" on public.group_messages for select to authenticated
  using (player_id = (select auth.uid()) or group_id in (select private.my_groups()));
grant select on public.groups, public.group_members, public.group_invitations, public.group_messages
  to authenticated;
grant execute on function private.my_groups to authenticated;

-- Removes an invitation and marks its notice read. Returns whether there was one.
create function private.close_invitation(to_group bigint, player uuid) returns boolean
language plpgsql set search_path = '' as $$
declare
  inviter uuid;
begin
  delete from public.group_invitations where (group_id, player_id) = (to_group, player)
  returning inviter_id into inviter;
  if not found then return false; end if;
  perform private.mark_read(array(
    select id from public.notifications
    where (player_id, kind, data -> 'group_id') = (player, 'group_invitation', to_jsonb(to_group))
  ));
  perform private.signal(player, 'groups'), private.signal(inviter, 'groups');
  return true;
end $$;
