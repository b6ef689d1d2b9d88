-- Tells every open app that an admin has made, changed or removed an event. An app that is open has
-- called `mark_seen` within the minute; any other fetches the events when it connects.
create function private.announce_events() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.nudge(player_id, 'events') from public.presence_choices
  where seen_at > private.now() - interval '5 minutes';
  return null;
end $$;

create trigger announce after insert or delete
  or update of name, description, image_path, game_id, starts_at, ends_at, objective, target, fees, trophy_rarity
  on public.events execute function private.announce_events();

create function public.admin_list_events(max_rows integer default 50, skip integer default 0)
returns table (
  id integer, name text, state text, starts_at timestamptz, ends_at timestamptz, objective text, target integer,
  game_id text, fees integer, trophy_rarity text, first_completed_at timestamptz, description text, image_path text
)
language sql stable security definer set search_path = '' as $$
  select private.require_admin();
  select id, name, case
      when ends_at <= greatest(private.now(), starts_at) then 'over' when starts_at <= private.now() then 'live' else 'soon'
    end,
    starts_at, ends_at, objective, target, game_id, fees, trophy_rarity, first_completed_at, description, image_path
  from public.events order by starts_at desc, id desc limit private.page(max_rows) offset greatest(skip, 0)
$$;
comment on function public.admin_list_events is 'Events past and to come, the latest first.';

create function public.admin_create_event(
  name text, objective text, target integer, starts_at timestamptz, ends_at timestamptz,
  fees integer default 0, game text default null, description text default '',
  trophy_rarity text default 'gold', image_path text default null
) returns public.events
language plpgsql security definer set search_path = '' as $$
declare
  made public.events;
begin
  perform private.require_admin();
  starts_at := coalesce(starts_at, private.now());
  perform private.refuse_value('An event ends after it starts.') where ends_at <= starts_at;
  insert into public.events
    (name, objective, target, starts_at, ends_at, fees, game_id, description, trophy_rarity, image_path)
  values (private.one_line(name), objective, target, starts_at, ends_at, fees, game, private.plain(description),
    trophy_rarity, image_path)
  returning * into made;
  perform private.journal('create_event', made.id, to_jsonb(made));
  return made;
exception when integrity_constraint_violation then
  raise 'bad_value' using errcode = 'PT400', detail = sqlerrm;
end $$;
comment on function public.admin_create_event is 'A new event. Its objective is wins, matches or common. A null start is now.';

-- It waits for the results that are being counted, any of which may complete the event.
create function private.lock_event(wanted integer) returns public.events
language plpgsql set search_path = '' as $$
declare
  event public.events;
begin
  perform private.require_admin();
  select * into event from public.events where id = wanted for update;
  perform private.require_found(found, 'event');
  return event;
end $$;

create function public.admin_edit_event(event integer, changes jsonb) returns public.admin_log
language plpgsql security definer set search_path = '' as $$
declare
  was public.events := private.lock_event(event);
  frozen text[] := '{objective,target,game_id,starts_at,fees,trophy_rarity}'::text[];
  line public.admin_log := private.edit_row('edit_event', 'public.events', 'id', event::text, changes,
    frozen || '{name,description,image_path,ends_at}'::text[]);
begin
  if was.first_completed_at is not null and exists (
    select from unnest(frozen) field where line.details -> field -> 'before' <> line.details -> field -> 'after'
  ) then
    raise 'event_frozen' using errcode = 'PT409';
  end if;
  update public.events set total = (select coalesce(sum(matches), 0) from public.event_players where event_id = event)
  where id = event and objective = 'common' and was.objective <> 'common';
  return line;
end $$;
comment on function public.admin_edit_event is
  'Changes name, description, image_path, ends_at; until someone completes it, also objective, target, game_id, starts_at, fees, trophy_rarity.';

create function public.admin_end_event(event integer) returns public.admin_log
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_event(event);
  update public.events set starts_at = least(starts_at, private.now()), ends_at = least(ends_at, private.now())
  where id = event;
  return private.journal('end_event', event);
end $$;
comment on function public.admin_end_event is 'Ends an event now.';

create function public.admin_delete_event(event integer) returns public.admin_log
language plpgsql security definer set search_path = '' as $$
declare
  gone public.events := private.lock_event(event);
begin
  if gone.first_completed_at is not null then
    raise 'event_frozen' using errcode = 'PT409';
  end if;
  delete from public.events where id = event;
  return private.journal('delete_event', event, to_jsonb(gone));
end $$;
comment on function public.admin_delete_event is 'Deletes an event that nobody has completed.';

create function public.admin_event_participants(event integer, max_rows integer default 50, skip integer default 0)
returns table (nickname text, matches integer, wins integer, completed_at timestamptz)
language sql stable security definer set search_path = '' as $$
  select private.require_admin();
  select coalesce(p.nickname, p.id::text), e.matches, e.wins, e.completed_at
  from public.event_players e join public.profiles p on p.id = e.player_id where e.event_id = event
  order by e.completed_at, e.wins desc, e.matches desc, lower(p.nickname)
  limit private.page(max_rows) offset greatest(skip, 0)
$$;
comment on function public.admin_event_participants is 'Who has played in an event, finishers first.';

grant execute on function public.admin_list_events, public.admin_create_event, public.admin_edit_event,
  public.admin_end_event, public.admin_delete_event, public.admin_event_participants to authenticated;
