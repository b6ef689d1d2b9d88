create function public.get_group(group_id bigint) returns jsonb
language sql stable set search_path = '' as $$
  select private.require_member($1);
  select to_jsonb(g) || jsonb_build_object(
    'role', (select role from public.group_members m where (m.group_id, m.player_id) = (g.id, private.uid())),
    'members', (
      select jsonb_agg(jsonb_build_object('player', card, 'role', role, 'joined_at', joined_at)
        order by array_position('{creator,admin,member}', role), lower(card ->> 'nickname'))
      from public.group_members m, private.card(m.player_id) card where m.group_id = g.id
    ),
    'invited', (
      select coalesce(jsonb_agg(private.card(player_id) order by i.created_at, player_id), '[]')
      from public.group_invitations i where i.group_id = g.id
    )
  )
  from public.groups g where g.id = $1
$$;

-- It has its owner's rights, to show an invited player the name of a group that they cannot read.
create function public.get_my_groups() returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'groups', (
      select coalesce(jsonb_agg(to_jsonb(g) || jsonb_build_object(
        'role', mine.role,
        'size', (select count(*) from public.group_members where group_id = g.id),
        'last_message', case when (latest.m).id is not null then private.message(latest.m) end
      ) order by (latest.m).id desc), '[]')
      from public.group_members mine join public.groups g on g.id = mine.group_id
      left join lateral (
        select m from public.group_messages m where m.group_id = g.id order by m.id desc limit 1
      ) latest on true
      where mine.player_id = me
    ),
    'invitations', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'group_id', g.id, 'name', g.name, 'inviter', private.card(i.inviter_id)
      ) order by i.created_at desc, g.id), '[]')
      from public.group_invitations i join public.groups g on g.id = i.group_id where i.player_id = me
    )
  )
  from private.caller() me
$$;

create function private.signal_members(of_group bigint) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.signal(player_id, 'groups') from public.group_members where group_id = of_group;
end $$;

-- Each change is told to up to 50 players, so they share one limit.
create function private.count_group_change(me uuid) returns void
language sql set search_path = '' as $$
  select private.spend(me, 'group_changes', 200, '1 hour')
$$;

create function public.create_group(name text, description text default '', is_private boolean default false)
returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.lock_caller();
  g public.groups;
begin
  perform private.require_nickname(me), private.count_group_change(me);
  if (select count(*) from public.group_members where (player_id, role) = (me, 'creator')) >= 25 then
    raise 'too_many_groups' using errcode = 'PT409';
  end if;
  insert into public.groups (name, description, is_private) values (
    private.checked_text('A name', private.one_line(name), 3, 50),
    private.checked_text('A description', description, 0, 500), coalesce(is_private, false)
  ) returning * into g;
  insert into public.group_members (group_id, player_id, role) values (g.id, me, 'creator');
  perform private.post(g.id, me, 'created', g.name), private.signal(me, 'groups');
  return public.get_group(g.id);
end $$;

-- What is null stays as it is.
create function public.edit_group(
  group_id bigint, name text default null, description text default null, is_private boolean default null
) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.lock_caller();
  was public.groups := private.lock_group(group_id, me, 'admin');
  g public.groups;
begin
  perform private.count_group_change(me);
  update public.groups set
    name = private.checked_text('A name', private.one_line(coalesce($2, was.name)), 3, 50),
    description = private.checked_text('A description', coalesce($3, was.description), 0, 500),
    is_private = coalesce($4, was.is_private)
  where id = was.id returning * into g;
  perform private.post(g.id, me, 'renamed', g.name) where g.name <> was.name;
  perform private.post(g.id, me, case when g.is_private then 'made_private' else 'made_open' end)
  where g.is_private <> was.is_private;
  perform private.signal_members(g.id);
  return public.get_group(g.id);
end $$;

create function public.renew_group_code(group_id bigint) returns text
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.lock_caller();
  g public.groups := private.lock_group(group_id, me, 'admin');
begin
  update public.groups set code = default where id = g.id returning * into g;
  perform private.count_group_change(me), private.signal_members(g.id);
  return g.code;
end $$;

create function public.delete_group(group_id bigint) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.lock_caller();
  g public.groups := private.lock_group(group_id, me, 'creator');
begin
  perform private.notify(m.player_id, 'group_deleted', jsonb_build_object('name', g.name), me)
  from public.group_members m where m.group_id = g.id and m.player_id <> me;
  perform private.close_invitation(g.id, i.player_id) from public.group_invitations i where i.group_id = g.id;
  perform private.signal_members(g.id);
  delete from public.groups where id = g.id;
end $$;

-- When a creator's account goes, the group passes to its oldest admin, or else its oldest member.
create function private.pass_on_groups() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  g bigint;
  held text;
begin
  for g in
    select id from public.groups
    where id in (select group_id from public.group_members where player_id = old.id) order by id for update
  loop
    delete from public.group_members where (group_id, player_id) = (g, old.id) returning role into held;
    update public.group_members set role = 'creator' where held = 'creator' and group_id = g and player_id = (
      select player_id from public.group_members where group_id = g
      order by role <> 'admin', joined_at, player_id limit 1
    );
    delete from public.groups where id = g and not exists (select from public.group_members where group_id = g);
    perform private.signal_members(g);
  end loop;
  return old;
end $$;

-- Whoever holds a group may need to refer to this profile, which its deletion forbids. So the wait
-- for the groups comes first.
create function private.await_groups() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform from public.profiles where id = old.id for no key update;
  perform from public.groups where id in (
    select group_id from public.group_members where player_id = old.id
    union select group_id from public.group_invitations where old.id in (player_id, inviter_id)
  ) order by id for update;
  return old;
end $$;

create trigger plafee_await_groups before delete on auth.users
  for each row execute function private.await_groups();
create trigger pass_on_groups before delete on public.profiles
  for each row execute function private.pass_on_groups();

grant execute on function public.get_group, public.get_my_groups, public.create_group, public.edit_group,
  public.renew_group_code, public.delete_group to authenticated;
