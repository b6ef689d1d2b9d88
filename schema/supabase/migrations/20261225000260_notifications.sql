-- Tells one player's open apps that something has changed. Supabase checks who may listen to a
-- topic only now and then, so every player has their own, and who is told is decided here.
create function private.nudge(player uuid, event text, payload jsonb default '{}') returns void
language plpgsql set search_path = '' as $$
begin
  -- Supabase Lite has no Realtime.
  if to_regprocedure('realtime.send(jsonb, text, text, boolean)') is not null then
    perform realtime.send(payload, event, 'player:' || player, true);
  end if;
end $$;

create table public.notifications (
  id bigint generated always as identity primary key,
  player_id uuid not null references public.profiles on delete cascade,
  kind text not null,
  -- A signal, which only says that a list has changed.
  is_silent boolean not null default false,
  actor_id uuid references public.profiles on delete cascade,
  data jsonb not null default '{}',
  created_at timestamptz not null default private.now(),
  read_at timestamptz,
  purge_at timestamptz
);
create index notifications_latest on public.notifications (player_id, is_silent, id);
create index notifications_actor on public.notifications (actor_id, player_id) where actor_id is not null;
create index notifications_due on public.notifications (purge_at) where purge_at is not null;

alter table public.notifications enable row level security;
create policy "its player reads" on public.notifications for select to authenticated
  using (player_id = (select auth.uid()));
grant select on public.notifications to authenticated;

create function private.notify(player uuid, what text, about jsonb, actor uuid default null)
returns void
language plpgsql set search_path = '' as $$
declare
  notice bigint;
begin
  insert into public.notifications (player_id, kind, actor_id, data)
  values (player, what, actor, about) returning id into notice;
  perform private.nudge(player, 'notification', jsonb_build_object('notification_id', notice, 'kind', what));
end $$;

-- A nudge that is also stored, for apps that poll. The player may be in the middle of being deleted.
create function private.signal(player uuid, list text) returns void
language plpgsql set search_path = '' as $$
begin
  insert into public.notifications (player_id, kind, is_silent, purge_at)
  select id, list, true, private.now() + interval '24 hours' from public.profiles where id = player;
  perform private.nudge(player, list);
end $$;

create function private.mark_read(notices bigint[]) returns void
language plpgsql set search_path = '' as $$
begin
  update public.notifications set read_at = private.now(), purge_at = created_at + 60 * interval '24 hours'
  where id = any (notices) and read_at is null and not is_silent;
end $$;
