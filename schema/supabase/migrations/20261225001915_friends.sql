create function public.find_players(prefix text) returns jsonb
language sql stable set search_path = '' as $$
  select (
    select coalesce(jsonb_agg(private.card(id) order by lower(nickname)), '[]') from (
      select id, nickname from public.profiles p
      where char_length(typed) >= 2 and lower(nickname) >= typed and lower(nickname) < typed || '~'
        and id <> me and banned_at is null
        and not exists (select from public.blocks where (player_id, blocked_id) = (me, p.id))
      order by lower(nickname) limit 8
    ) found
  )
  from private.caller() me, lower(private.plain(prefix) collate "C") typed
$$;

create function public.get_friends() returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'choice', coalesce((select choice from public.presence_choices where player_id = me), 'online'),
    'topic', (select topic from public.presence where player_id = me),
    'friends', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'player', card, 'since', f.since, 'status', status,
        'last_seen_at', (select seen_at from public.last_seen where player_id = f.friend_id),
        'topic', (select topic from public.presence where player_id = f.friend_id)
      ) order by array_position('{online,away,offline}', status), lower(card ->> 'nickname')), '[]')
      from public.friendships f, private.card(f.friend_id) card, private.status_of(f.friend_id) status
      where f.player_id = me
    ),
    'received', (
      select coalesce(jsonb_agg(private.card(player_id) order by created_at desc, player_id), '[]')
      from public.friend_requests where recipient_id = me
    ),
    'sent', (
      select coalesce(jsonb_agg(private.card(recipient_id) order by created_at desc, recipient_id), '[]')
      from public.friend_requests where player_id = me
    ),
    'blocked', (
      select coalesce(jsonb_agg(private.card(blocked_id) order by created_at desc, blocked_id), '[]')
      from public.blocks where player_id = me
    )
  )
  from private.caller() me
$$;

-- What the caller is to another player, for the buttons of a profile.
create function public.get_relation(nickname text) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'relation', case
      when me = other then 'you'
      when private.are_friends(me, other) then 'friend'
      when exists (select from public.blocks where (player_id, blocked_id) = (me, other)) then 'blocked'
      when exists (select from public.friend_requests where (player_id, recipient_id) = (me, other)) then 'sent'
      when exists (select from public.friend_requests where (player_id, recipient_id) = (other, me)) then 'received'
      else 'none'
    end,
    'last_seen_at', (select seen_at from public.last_seen where player_id = other)
  )
  from private.caller() me, private.player_named($1) other
$$;

-- Removes a request and marks its notice read. Returns whether there was one.
create function private.close_request(sender uuid, recipient uuid) returns boolean
language plpgsql set search_path = '' as $$
begin
  delete from public.friend_requests where (player_id, recipient_id) = (sender, recipient);
  if not found then return false; end if;
  perform private.mark_read(array(
    select id from public.notifications where (actor_id, player_id, kind) = (sender, recipient, 'friend_request')
  ));
  perform private.signal(sender, 'friends'), private.signal(recipient, 'friends');
  return true;
end $$;

create function private.befriend(sender uuid, recipient uuid) returns void
language plpgsql set search_path = '' as $$
begin
  insert into public.friendships (player_id, friend_id) values (sender, recipient), (recipient, sender);
  perform private.notify(sender, 'friend_accepted', '{}', recipient);
end $$;

-- Returns the new relation: `sent`, or `friend` if the other had already asked.
create function public.send_friend_request(nickname text) returns text
language plpgsql security definer set search_path = '' as $$
declare
  other uuid := private.player_named(nickname);
  me uuid := private.lock_caller(array[other]);
begin
  perform private.require_reachable(me, other);
  if private.are_friends(me, other) then
    raise 'already_friends' using errcode = 'PT409';
  elsif private.close_request(other, me) then
    perform private.befriend(other, me);
    return 'friend';
  elsif exists (select from public.friend_requests where (player_id, recipient_id) = (me, other)) then
    raise 'already_requested' using errcode = 'PT409';
  elsif (select count(*) from public.friend_requests where player_id = me) >= 50 then
    raise 'too_many_pending' using errcode = 'PT409';
  end if;
  perform private.spend(me, 'friend_requests', 200, '1 day');
  insert into public.friend_requests (player_id, recipient_id) values (me, other);
  perform private.notify(other, 'friend_request', '{}', me);
  perform private.signal(me, 'friends'), private.signal(other, 'friends');
  return 'sent';
end $$;

create function public.answer_friend_request(nickname text, accept boolean) returns void
language plpgsql security definer set search_path = '' as $$
declare
  other uuid := private.player_named(nickname);
  me uuid := private.lock_caller(array[other]);
begin
  if not private.close_request(other, me) then
    raise 'unknown_record' using errcode = 'PT404', detail = 'No such request.';
  elsif accept then
    perform private.befriend(other, me);
  end if;
end $$;

-- It also cancels the caller's request.
create function public.remove_friend(nickname text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  other uuid := private.player_named(nickname);
  me uuid := private.lock_caller(array[other]);
begin
  perform private.close_request(me, other);
  delete from public.friendships where (player_id, friend_id) in ((me, other), (other, me));
end $$;

create function public.block_player(nickname text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  other uuid := private.player_named(nickname);
  me uuid := private.lock_caller(array[other]);
begin
  if me = other then
    raise 'player_is_you' using errcode = 'PT400';
  end if;
  perform private.spend(me, 'blocks', 200, '1 day');
  insert into public.blocks (player_id, blocked_id) values (me, other) on conflict do nothing;
  perform public.remove_friend(nickname), private.close_request(other, me);
  perform private.close_invitation(group_id, player_id) from public.group_invitations
  where (player_id, inviter_id) in ((me, other), (other, me));
  perform private.mark_read(array(select id from public.notifications where (actor_id, player_id) = (other, me)));
  perform private.signal(me, 'friends');
end $$;

create function public.unblock_player(nickname text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.lock_caller();
  other uuid := private.player_named(nickname);
begin
  delete from public.blocks where (player_id, blocked_id) = (me, other);
  if found then perform private.signal(me, 'friends'); end if;
end $$;

grant execute on function public.find_players, public.get_friends, public.get_relation,
  public.send_friend_request, public.answer_friend_request, public.remove_friend, public.block_player,
  public.unblock_player to authenticated;
