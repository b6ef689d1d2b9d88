-- Every row about the caller, by table. A table with a `player_id` is found by that name, so a
-- later migration cannot forget the export; row security still decides what it shows.
create function private.rows_about(player uuid) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  source text;
  found_rows jsonb;
  tables jsonb := '{}'::jsonb;
begin
  for source in
    select c.relname from pg_catalog.pg_class c join pg_catalog.pg_attribute a on a.attrelid = c.oid
    where c.relnamespace = 'public'::regnamespace and c.relkind = 'r' and a.attname = 'player_id'
      and has_table_privilege(c.oid, 'select')
  loop
    execute format('select jsonb_agg(t) from public.%I t where player_id = $1', source)
      into found_rows using player;
    tables := tables || jsonb_build_object(source, coalesce(found_rows, '[]'));
  end loop;
  return tables;
end $$;

create function public.export_my_data() returns jsonb
language sql stable set search_path = '' as $$
  select private.rows_about(me) || jsonb_build_object(
    'version', 1,
    'exported_at', private.now(),
    'email', current_setting('request.jwt.claims')::jsonb ->> 'email',
    'profile', (select to_jsonb(p) from public.profiles p where id = me),
    'referrals', (
      select coalesce(jsonb_agg(r), '[]') from public.referrals r where me in (recruit_id, sponsor_id)
    ),
    'groups', (select coalesce(jsonb_agg(g order by g.id), '[]') from public.groups g),
    'friend_requests', (
      select coalesce(jsonb_agg(r), '[]') from public.friend_requests r where me in (player_id, recipient_id)
    ),
    'game_reports', (
      select coalesce(jsonb_agg(sent order by r.id), '[]')
      from public.game_results r join public.game_reports sent on sent.result_id = r.id
      where r.player_id = me
    )
  )
  from private.caller() me
$$;

-- Files can be removed only through the storage API, so the client does that first.
create function public.delete_my_account() returns void
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.lock_caller();
  files text := (
    select string_agg(name, ' ' order by name) from storage.objects
    where bucket_id = 'avatars' and name = any (
      array[me || '/avatar.webp', me || '/avatar.jpg', me || '/avatar.png']
    )
  );
begin
  if files is not null then
    raise 'avatar_remains' using errcode = 'PT409', detail = files;
  end if;
  delete from auth.users where id = me;
end $$;

grant execute on function private.rows_about, public.export_my_data, public.delete_my_account
  to authenticated;

notify pgrst, 'reload schema';
