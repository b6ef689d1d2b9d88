-- Three tables, since each has its own readers. None but the first tells that a player is invisible.
create table public.presence_choices (
  player_id uuid primary key references public.profiles on delete cascade,
  choice text not null default 'online' check (choice in ('online', 'away', 'invisible')),
  seen_at timestamptz not null,
  -- When each active device said so, by its session.
  active_devices jsonb not null default '{}'
);

create table public.presence (
  player_id uuid primary key references public.profiles on delete cascade,
  status text not null check (status in ('online', 'away', 'offline')),
  -- Of the player's live presence. It changes when they lose a friend, who may still be listening.
  topic text not null unique default 'presence:' || gen_random_uuid()
);

create table public.last_seen (
  player_id uuid primary key references public.profiles on delete cascade,
  seen_at timestamptz not null
);

alter table public.presence_choices enable row level security;
alter table public.presence enable row level security;
alter table public.last_seen enable row level security;
create policy "its player reads" on public.presence_choices for select to authenticated
  using (player_id = (select auth.uid()));
create policy "its player and their friends read" on public.presence for select to authenticated using (
  player_id = (select auth.uid()) or exists (
    select from public.friendships f where (f.player_id, f.friend_id) = ((select auth.uid()), presence.player_id)
  )
);
create policy "players read" on public.last_seen for select to authenticated
  using (exists (select from public.profiles where id = (select auth.uid())));
grant select on public.presence_choices, public.presence, public.last_seen to authenticated;

-- Apps call `mark_seen` every minute, so this allows for one lost call.
create function private.status_of(player uuid) returns text
language plpgsql stable set search_path = '' as $$
begin
  return coalesce((
    select p.status from public.presence p join public.last_seen s using (player_id)
    where player_id = player and s.seen_at > private.now() - interval '150 seconds'
  ), 'offline');
end $$;

create function private.nudge_friends(player uuid, event text, payload jsonb default '{}') returns void
language plpgsql set search_path = '' as $$
begin
  perform private.nudge(friend_id, event, payload) from public.friendships where player_id = player;
end $$;

create function private.show_status(player uuid, shown text) returns void
language plpgsql set search_path = '' as $$
declare
  was text := private.status_of(player);
begin
  insert into public.presence as p values (player, shown)
  on conflict (player_id) do update set status = shown where p.status <> shown;
  if (was, shown) <> ('offline', 'offline') then
    insert into public.last_seen values (player, private.now())
    on conflict (player_id) do update set seen_at = excluded.seen_at;
  end if;
  if was <> shown then
    perform private.nudge_friends(player, 'status', jsonb_build_object('player_id', player, 'status', shown));
  end if;
end $$;

create function public.mark_seen(activity text default 'active') returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.lock_caller();
  device text := coalesce(auth.jwt() ->> 'session_id', '');
  chosen text;
  others jsonb;
begin
  perform private.require_one_of('activity', activity, '{active,idle,gone}');
  perform private.spend(me, 'presence', 30, '1 minute');
  insert into public.presence_choices (player_id, seen_at) values (me, private.now())
  on conflict (player_id) do update set seen_at = excluded.seen_at
  returning choice, active_devices into chosen, others;
  select coalesce(jsonb_object_agg(key, value), '{}') into others from jsonb_each_text(others)
  where key <> device and value::timestamptz > private.now() - interval '90 seconds';
  update public.presence_choices set active_devices = others
    || case activity when 'active' then jsonb_build_object(device, private.now()) else '{}' end
  where player_id = me;
  perform private.show_status(me, case
    when chosen = 'invisible' then 'offline'
    when others <> '{}' then chosen
    when activity = 'gone' then 'offline'
    when activity = 'idle' then 'away'
    else chosen
  end);

  -- The club has no scheduler, so each heartbeat sweeps a little.
  delete from public.notifications where id = any (array(
    select id from public.notifications where purge_at <= (select private.now())
    limit 100 for update skip locked
  ));
  return (
    select jsonb_build_object('choice', chosen, 'status', status, 'topic', topic)
    from public.presence where player_id = me
  );
end $$;

create function public.set_presence(choice text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.lock_caller();
begin
  perform private.require_one_of('choice', choice, '{online,away,invisible}');
  insert into public.presence_choices values (me, choice, private.now())
  on conflict (player_id) do update set choice = excluded.choice;
  perform private.signal(me, 'friends');
  return public.mark_seen();
end $$;

create function private.renew_presence_topic() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update public.presence set topic = default where player_id = old.player_id;
  perform private.signal(old.player_id, 'friends'), private.nudge_friends(old.player_id, 'friends');
  return null;
end $$;

create trigger renew_presence_topic after delete on public.friendships
  for each row execute function private.renew_presence_topic();

grant execute on function private.status_of, public.mark_seen, public.set_presence to authenticated;
