-- Every change to a group starts here, after its players are locked, so its members cannot change
-- under a message. To anyone but a member, a group does not exist.
create function private.lock_group(wanted bigint, me uuid, least_role text default 'member')
returns public.groups
language plpgsql set search_path = '' as $$
declare
  ranks text[] := '{member,admin,creator}'::text[];
  g public.groups;
  held text;
begin
  select * into g from public.groups where id = wanted for update;
  select role into held from public.group_members where (group_id, player_id) = (wanted, me);
  if held is null then
    raise 'unknown_group' using errcode = 'PT404';
  elsif array_position(ranks, held) < array_position(ranks, least_role) then
    raise 'not_allowed' using errcode = 'PT403', detail = format('It takes the group''s %s.', least_role);
  end if;
  return g;
end $$;

create function private.message(m public.group_messages) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return jsonb_build_object(
    'id', m.id, 'group_id', m.group_id, 'kind', m.kind, 'text', m.text, 'author', private.card(m.player_id),
    'subject', (select nickname from public.profiles where id = m.subject_id),
    'created_at', m.created_at, 'deleted', m.deleted_at is not null
  );
end $$;

-- Sends a new or deleted message to those who are members now.
create function private.deliver(m public.group_messages) returns jsonb
language plpgsql set search_path = '' as $$
declare
  shown jsonb := private.message(m);
begin
  perform private.nudge(player_id, 'group_message', jsonb_build_object('message', shown))
  from public.group_members where group_id = m.group_id;
  return shown;
end $$;

create function private.post(to_group bigint, author uuid, what text, words text default '', subject uuid default null)
returns jsonb
language plpgsql set search_path = '' as $$
declare
  m public.group_messages;
begin
  insert into public.group_messages (group_id, player_id, kind, text, subject_id)
  values (to_group, author, what, words, subject) returning * into m;
  return private.deliver(m);
end $$;

create function public.send_group_message(group_id bigint, text text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.lock_caller();
  g public.groups := private.lock_group(group_id, me);
  words text := private.checked_text('A message', $2, 1, 500);
begin
  if (
    select count(*) from public.group_messages m
    where (m.player_id, m.group_id, m.kind) = (me, g.id, 'text')
      and m.created_at > (select private.now() - interval '10 seconds')
  ) >= 20 then
    raise 'too_many_tries' using errcode = 'PT429', detail = 'At most 20 messages in 10 seconds.';
  end if;
  return private.post(g.id, me, 'text', words);
end $$;

create function public.delete_group_message(message_id bigint) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.lock_caller();
  m public.group_messages := (select sent from public.group_messages sent where id = message_id);
begin
  perform private.lock_group(m.group_id, me, case when m.player_id = me then 'member' else 'admin' end);
  if m.kind <> 'text' then
    raise 'not_allowed' using errcode = 'PT403', detail = 'Only what a player wrote can be deleted.';
  end if;
  update public.group_messages set text = '', deleted_at = private.now()
  where id = message_id and deleted_at is null returning * into m;
  if found then perform private.deliver(m); end if;
end $$;

-- One that comes too soon after the last is dropped. Like presence, it does not cross a block.
create function public.send_typing(group_id bigint) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.lock_caller();
  g public.groups := private.lock_group(group_id, me);
begin
  perform private.spend(me, 'typing', 1, '2.5 seconds');
  perform private.nudge(m.player_id, 'typing',
    jsonb_build_object('group_id', g.id, 'player_id', me, 'nickname', p.nickname))
  from public.group_members m, public.profiles p
  where m.group_id = g.id and m.player_id <> me and p.id = me and not private.are_blocked(me, m.player_id);
exception when sqlstate 'PT429' then
  null;
end $$;

create function private.require_member(wanted bigint) returns void
language plpgsql stable set search_path = '' as $$
declare
  me uuid := private.caller();
begin
  if not exists (select from public.group_members where (group_id, player_id) = (wanted, me)) then
    raise 'unknown_group' using errcode = 'PT404';
  end if;
end $$;

-- A page of 50, newest first. For the next one, `before` is the last `id` of this one.
create function public.get_group_messages(group_id bigint, before bigint default null) returns jsonb
language sql stable set search_path = '' as $$
  select private.require_member($1);
  select coalesce(jsonb_agg(private.message(m) order by (m).id desc), '[]') from (
    select m from public.group_messages m
    where m.group_id = $1 and m.id < coalesce($2, 9223372036854775807) order by m.id desc limit 50
  ) page
$$;

grant execute on function private.message, private.require_member, public.send_group_message,
  public.delete_group_message, public.send_typing, public.get_group_messages to authenticated;
