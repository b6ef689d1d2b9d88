create function private.require_room_in(wanted bigint) returns void
language plpgsql stable set search_path = '' as $$
begin
  if (select count(*) from public.group_members where group_id = wanted) >= 50 then
    raise 'group_full' using errcode = 'PT409';
  end if;
end $$;

-- Adds a player to a locked group.
create function private.admit(me uuid, g public.groups) returns jsonb
language plpgsql set search_path = '' as $$
begin
  perform private.require_nickname(me), private.require_room_in(g.id), private.count_group_change(me);
  insert into public.group_members (group_id, player_id) values (g.id, me);
  perform private.post(g.id, me, 'joined'), private.signal_members(g.id);
  return public.get_group(g.id);
end $$;

-- A member who follows the group's link just gets the group.
create function public.join_group(code text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.lock_caller();
  typed text := upper(regexp_replace(code, '[^A-Za-z0-9]', '', 'g') collate "C");
  g public.groups;
begin
  select * into g from public.groups wanted where wanted.code = typed for update;
  if not found then
    raise 'unknown_group' using errcode = 'PT404';
  elsif exists (select from public.group_members where (group_id, player_id) = (g.id, me)) then
    return public.get_group(g.id);
  elsif not private.close_invitation(g.id, me) and g.is_private then
    raise 'invitation_needed' using errcode = 'PT403';
  end if;
  return private.admit(me, g);
end $$;

create function public.invite_to_group(group_id bigint, nickname text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  other uuid := private.player_named(nickname);
  me uuid := private.lock_caller(array[other]);
  g public.groups := private.lock_group(group_id, me, 'admin');
begin
  perform private.require_reachable(me, other);
  if exists (select from public.group_members m where (m.group_id, m.player_id) = (g.id, other)) then
    raise 'already_member' using errcode = 'PT409';
  end if;
  perform private.require_room_in(g.id);
  insert into public.group_invitations values (g.id, other, me) on conflict do nothing;
  if found then
    perform private.count_group_change(me), private.signal(other, 'groups'), private.signal(me, 'groups');
    perform private.notify(other, 'group_invitation', jsonb_build_object('group_id', g.id, 'name', g.name), me);
  end if;
end $$;

create function public.answer_group_invitation(group_id bigint, accept boolean) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.lock_caller();
  g public.groups;
begin
  select * into g from public.groups where id = group_id for update;
  if not private.close_invitation(g.id, me) then
    raise 'unknown_record' using errcode = 'PT404', detail = 'No such invitation.';
  elsif accept then
    perform private.admit(me, g);
  end if;
end $$;

create function public.leave_group(group_id bigint) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.lock_caller();
  g public.groups := private.lock_group(group_id, me);
begin
  delete from public.group_members m where (m.group_id, m.player_id) = (g.id, me) and role <> 'creator';
  if not found then
    raise 'creator_stays' using errcode = 'PT409';
  end if;
  perform private.post(g.id, me, 'left'), private.signal_members(g.id), private.signal(me, 'groups');
end $$;

-- It also withdraws an invitation.
create function public.remove_group_member(group_id bigint, nickname text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  other uuid := private.player_named(nickname);
  me uuid := private.lock_caller(array[other]);
  g public.groups := private.lock_group(group_id, me, 'admin');
  held text;
begin
  delete from public.group_members m where (m.group_id, m.player_id) = (g.id, other) returning role into held;
  if held is null then
    if private.close_invitation(g.id, other) then perform private.signal(me, 'groups'); end if;
    return;
  elsif held = 'creator' then
    raise 'creator_stays' using errcode = 'PT409';
  elsif me = other then
    raise 'player_is_you' using errcode = 'PT400';
  elsif held = 'admin' then
    perform private.lock_group(g.id, me, 'creator');
  end if;
  perform private.post(g.id, me, 'removed', subject => other), private.signal_members(g.id);
  perform private.notify(other, 'group_removed', jsonb_build_object('group_id', g.id, 'name', g.name), me);
  perform private.signal(other, 'groups');
end $$;

create function public.set_group_admin(group_id bigint, nickname text, is_admin boolean) returns void
language plpgsql security definer set search_path = '' as $$
declare
  other uuid := private.player_named(nickname);
  me uuid := private.lock_caller(array[other]);
  g public.groups := private.lock_group(group_id, me, 'creator');
begin
  if me = other then
    raise 'creator_stays' using errcode = 'PT409';
  end if;
  update public.group_members m set role = case when is_admin then 'admin' else 'member' end
  where (m.group_id, m.player_id) = (g.id, other);
  if not found then
    raise 'unknown_player' using errcode = 'PT404', detail = 'They are no member.';
  end if;
  perform private.count_group_change(me), private.signal_members(g.id);
end $$;

grant execute on function public.join_group, public.invite_to_group, public.answer_group_invitation,
  public.leave_group, public.remove_group_member, public.set_group_admin to authenticated;
