create function public.get_notifications() returns jsonb
language sql stable set search_path = '' as $$
  with kept as not materialized (
    select * from public.notifications
    where player_id = private.uid() and not is_silent and (purge_at > (select private.now())) is not false
  )
  select jsonb_build_object(
    'unread', (select count(*) from kept where read_at is null),
    'notifications', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'kind', kind, 'actor', private.card(actor_id), 'data', data,
        'created_at', created_at, 'read_at', read_at
      ) order by id desc), '[]')
      from (select * from kept order by id desc limit 30) latest
    )
  )
  from private.caller()
$$;

-- For an app without Realtime: a list is fetched again when its number here has changed.
create function public.get_signals() returns jsonb
language sql stable set search_path = '' as $$
  select (
    select coalesce(jsonb_object_agg(list, stamp), '{}') from (
      -- A sum, since a row with a lower id may be committed later.
      select case when is_silent then kind else 'notification' end as list, sum(id) as stamp
      from public.notifications
      where player_id = me and read_at is null and (purge_at > (select private.now())) is not false
      group by 1
    ) lists
  )
  from private.caller() me
$$;

-- With no id, all of them.
create function public.mark_notifications_read(id bigint default null) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.lock_caller();
begin
  perform private.mark_read(array(
    select n.id from public.notifications n where n.player_id = me and n.id = coalesce($1, n.id)
  ));
  perform private.nudge(me, 'notifications_read');
end $$;

create function private.announce_trophy() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.notify(new.player_id, 'trophy', jsonb_build_object('trophy', t))
  from public.trophies t where t.id = new.trophy_id and not t.hidden;
  return null;
end $$;

create trigger announce_trophy after insert on public.player_trophies
  for each row execute function private.announce_trophy();

-- A match's receipt and an event's notice already tell of the other kinds.
create function private.announce_fees() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.notify(new.player_id, 'fees',
    jsonb_build_object('amount', new.amount, 'kind', new.kind, 'description', new.description));
  return null;
end $$;

create trigger announce_fees after insert on public.fees_transactions
  for each row when (new.kind in ('streak', 'referral', 'admin_grant'))
  execute function private.announce_fees();

grant execute on function public.get_notifications, public.get_signals, public.mark_notifications_read
  to authenticated;
