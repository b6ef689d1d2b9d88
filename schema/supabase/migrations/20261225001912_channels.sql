-- Who may join Realtime's private channels. Nobody may broadcast: the database alone does.
create function private.may_listen(channel text, extension text) returns boolean
language sql stable set search_path = '' as $$
  select case extension
    when 'broadcast' then channel = 'player:' || private.uid()
    else false
  end
  -- Row security shows a topic to its player and their friends.
  or exists (select from public.presence where topic = channel)
$$;

create function private.may_track(channel text, extension text) returns boolean
language sql stable set search_path = '' as $$
  select extension = 'presence' and exists (
    select from public.presence s join public.profiles p on p.id = s.player_id
    where s.topic = channel and p.id = private.uid() and p.banned_at is null
  )
$$;

-- Tells a hub that its answers about a player's presence topic are out of date: it closes the
-- channel at once, for all. On Supabase this is a broadcast that nobody acts on.
create function private.close_presence_channel() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if to_regprocedure('realtime.send(jsonb, text, text, boolean)') is not null then
    perform realtime.send('{}', 'rejoin', old.topic, true);
  end if;
  return null;
end $$;

create trigger close_presence_channel after delete or update of topic on public.presence
  for each row execute function private.close_presence_channel();

grant execute on function private.may_listen, private.may_track to authenticated;

do $$ begin
  if to_regclass('realtime.messages') is not null then
    create policy "plafee: listen" on realtime.messages for select to authenticated
      using (private.may_listen((select realtime.topic()), extension));
    create policy "plafee: track" on realtime.messages for insert to authenticated
      with check (private.may_track((select realtime.topic()), extension));
  end if;
end $$;
