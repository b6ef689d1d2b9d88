-- A public table, as its host last described it. A private one is never sent here.
create table public.public_rooms (
  player_id uuid primary key references public.profiles on delete cascade,
  link text not null,
  game_id text collate "C" not null references public.game_types,
  is_playing boolean not null,
  seats smallint not null check (seats between 1 and 16),
  seats_taken smallint not null,
  watchers smallint not null check (watchers between 0 and 16),
  heard_at timestamptz not null,
  constraint public_rooms_seats_taken_check check (seats_taken between 0 and seats)
);
create index public_rooms_game on public.public_rooms (game_id);

-- The accounts that sit or watch there, the host's included.
create table public.room_members (
  host_id uuid not null references public.public_rooms on delete cascade,
  player_id uuid not null references public.profiles on delete cascade,
  primary key (host_id, player_id)
);
create index room_members_player on public.room_members (player_id);

alter table public.public_rooms enable row level security;
alter table public.room_members enable row level security;
create policy "its player reads" on public.public_rooms for select to authenticated
  using (player_id = (select auth.uid()));
create policy "its player reads" on public.room_members for select to authenticated
  using (player_id = (select auth.uid()));
grant select on public.public_rooms, public.room_members to authenticated;

-- To whom each table is listed, and through which friend. An invisible guest gives nothing away.
create view private.room_audience with (security_invoker = true) as
select m.host_id, f.friend_id as viewer_id, m.player_id as friend_id
from public.room_members m
join public.friendships f using (player_id)
join public.profiles p on p.id = m.player_id
where p.banned_at is null and not private.are_blocked(m.host_id, f.friend_id) and (
  m.player_id = m.host_id
  or not exists (select from public.presence_choices c where (c.player_id, c.choice) = (m.player_id, 'invisible'))
);

create function private.audience_of(host uuid) returns uuid[]
language sql stable set search_path = '' as $$
  select array(select distinct viewer_id from private.room_audience where host_id = host order by 1)
$$;

create function private.checked_link(link text) returns text
language plpgsql immutable set search_path = '' as $$
begin
  link := private.plain(link);
  if octet_length(link) > 8192 or link !~ '^(plafee|https?)://[!-~]*#[!-~]+$' then
    raise 'bad_link' using errcode = 'PT400';
  end if;
  return link;
end $$;

create function private.require_game(game text) returns void
language plpgsql stable set search_path = '' as $$
begin
  if not exists (select from public.game_types where id = game) then
    raise 'unknown_game' using errcode = 'PT404';
  end if;
end $$;

-- Also the heartbeat. `people` are as in a match's header, and count if their accounts list their keys.
create function public.publish_room(
  link text, game text, seats integer, seats_taken integer,
  watchers integer default 0, is_playing boolean default false, people jsonb default '[]'
) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.lock_caller();
  was public.public_rooms := (select r from public.public_rooms r where r.player_id = me);
  were uuid[] := array(select player_id from public.room_members where host_id = me order by 1);
  audience uuid[] := private.audience_of(me);
  room public.public_rooms;
  present uuid[];
begin
  perform private.require_nickname(me), private.require_game(game);
  if jsonb_typeof(people) is distinct from 'array' or people -> 16 is not null then
    raise 'bad_seats' using errcode = 'PT400', detail = '"people" must be a list of at most 16.';
  end if;
  perform private.spend(me, 'publishing', 60, '1 minute');
  insert into public.public_rooms
  values (me, private.checked_link(link), game, is_playing, seats, seats_taken, watchers, private.now())
  on conflict (player_id) do update set (link, game_id, is_playing, seats, seats_taken, watchers, heard_at) = (
    excluded.link, excluded.game_id, excluded.is_playing, excluded.seats, excluded.seats_taken,
    excluded.watchers, excluded.heard_at
  ) returning * into room;

  present := array(
    select me union select holder from jsonb_array_elements(people) seat, private.seat_holder(seat) holder
    where holder is not null order by 1
  );
  delete from public.room_members where host_id = me and player_id <> all (present);
  insert into public.room_members select me, unnest(present) on conflict do nothing;

  if was.heard_at > room.heard_at - interval '90 seconds' then was.heard_at := room.heard_at; end if;
  if was is distinct from room or were <> present then
    perform private.nudge(viewer, 'tables')
    from (select distinct unnest(audience || private.audience_of(me))) told (viewer);
  end if;
exception when check_violation or not_null_violation or numeric_value_out_of_range then
  raise 'bad_seats' using errcode = 'PT400', detail = 'A table has up to 16 seats and 16 watchers.';
end $$;

create function private.delist(host uuid) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.nudge(viewer, 'tables') from unnest(private.audience_of(host)) viewer;
  delete from public.public_rooms where player_id = host;
end $$;

create function public.unpublish_room() returns void
language sql security definer set search_path = '' as $$
  select private.delist(private.lock_caller())
$$;

-- It has its owner's rights, since the caller may not read who has blocked them or is invisible.
create function public.get_open_tables() returns jsonb
language sql stable security definer set search_path = '' as $$
  select (
    select coalesce(jsonb_agg(
      to_jsonb(r) - 'player_id' || jsonb_build_object('host', private.card(r.player_id), 'friends', seen.friends)
      order by r.is_playing, lower(host.nickname)
    ), '[]')
    from (
      select host_id, jsonb_agg(private.card(friend_id) order by friend_id <> host_id, friend_id) as friends
      from private.room_audience where viewer_id = me and host_id <> me group by host_id
    ) seen
    join public.public_rooms r on r.player_id = seen.host_id
    join public.profiles host on host.id = r.player_id
    where r.heard_at > private.now() - interval '90 seconds' and host.banned_at is null
  )
  from private.caller() me
$$;

-- Returns whether it was sent, and not dropped as a repeat.
create function public.invite_to_game(nickname text, game text, link text) returns boolean
language plpgsql security definer set search_path = '' as $$
declare
  other uuid := private.player_named(nickname);
  me uuid := private.lock_caller(array[other]);
  invitation jsonb := jsonb_build_object('game', game, 'link', private.checked_link(link));
begin
  perform private.require_game(game);
  if not private.are_friends(me, other) then
    raise 'not_friends' using errcode = 'PT403';
  elsif exists (
    select from public.notifications
    where (actor_id, player_id, kind, data) = (me, other, 'game_invitation', invitation)
      and created_at > private.now() - interval '2 minutes'
  ) then
    return false;
  end if;
  perform private.spend(me, 'game_invitations', 60, '10 minutes');
  perform private.notify(other, 'game_invitation', invitation, me);
  return true;
end $$;

grant execute on function public.publish_room, public.unpublish_room, public.get_open_tables,
  public.invite_to_game to authenticated;
