-- What all of administration shares. A function that reads returns rows; one that writes returns
-- the row that it made, or else its line of the journal.

create function private.page(max_rows integer) returns integer
language sql immutable set search_path = '' as $$
  select least(greatest(coalesce(max_rows, 50), 1), 200)
$$;

-- Turns a constraint's or a cast's complaint into the club's error.
create function private.refuse_value(complaint text) returns void
language plpgsql stable set search_path = '' as $$
begin
  raise 'bad_value' using errcode = 'PT400', detail = complaint;
end $$;

-- Sets the named columns of one row, and journals each before and after.
create function private.edit_row(
  what text, rows_of regclass, key_column text, key text, changes jsonb, editable text[]
) returns public.admin_log
language plpgsql set search_path = '' as $$
declare
  columns text;
  was jsonb;
  now_is jsonb;
begin
  if jsonb_typeof(changes) is distinct from 'object' or changes = '{}' then
    perform private.refuse_value('"changes" is an object such as {"name": "New name"}.');
  end if;
  perform private.require_one_of('a field', field, editable) from jsonb_object_keys(changes) field;
  select string_agg(quote_ident(field), ', '),
    jsonb_object_agg(field, case jsonb_typeof(value) when 'string' then to_jsonb(private.plain(value #>> '{}')) else value end)
  into columns, changes from jsonb_each(changes) given (field, value);

  execute format('select to_jsonb(t) from %s t where %I::text = $1 for update', rows_of, key_column)
    into was using key;
  perform private.require_found(was is not null, 'row');
  execute format(
    'update %1$s t set (%2$s) = (select %2$s from jsonb_populate_record(null::%1$s, $2))
    where %3$I::text = $1 returning to_jsonb(t)', rows_of, columns, key_column
  ) into now_is using key, changes;
  return private.journal(what, case key_column when 'id' then key else 'club' end, (
    select jsonb_object_agg(field, jsonb_build_object('before', was -> field, 'after', now_is -> field))
    from jsonb_object_keys(changes) field
  ));
exception when integrity_constraint_violation or data_exception then
  raise 'bad_value' using errcode = 'PT400', detail = sqlerrm;
end $$;

create function public.admin_help() returns table (name text, arguments text, purpose text)
language sql stable security definer set search_path = '' as $$
  select private.require_admin();
  select proname::text, pg_get_function_arguments(oid), obj_description(oid, 'pg_proc')
  from pg_catalog.pg_proc where pronamespace = 'public'::regnamespace and starts_with(proname, 'admin_')
  order by proname
$$;
comment on function public.admin_help is 'Lists these functions.';

create function public.admin_set_role(nickname text, role text) returns public.admin_log
language plpgsql security definer set search_path = '' as $$
declare
  player uuid := private.lock_target(nickname, super => true);
begin
  perform private.require_one_of('role', role, '{player,admin,super_admin}');
  if role <> 'player' and private.is_banned(player) then
    raise 'player_unavailable' using errcode = 'PT403', detail = 'Lift their ban first.';
  end if;
  delete from public.admin_users where player_id = player;
  insert into public.admin_users (player_id, role) select player, $2 where $2 <> 'player';
  perform private.signal(player, 'profile');
  return private.journal('set_role', player, jsonb_build_object('role', role));
end $$;
comment on function public.admin_set_role is 'Makes someone a player, admin or super_admin. For super admins.';

create function public.admin_list_admins() returns table (nickname text, role text, since timestamptz)
language sql stable security definer set search_path = '' as $$
  select private.require_admin();
  select coalesce(p.nickname, p.id::text), a.role, a.since
  from public.admin_users a join public.profiles p on p.id = a.player_id order by a.role desc, lower(p.nickname)
$$;
comment on function public.admin_list_admins is 'Who has a role.';

create function public.admin_audit_log(max_rows integer default 50, before bigint default null)
returns setof public.admin_log
language sql stable security definer set search_path = '' as $$
  select private.require_admin();
  select * from public.admin_log where id < coalesce(before, 9223372036854775807)
  order by id desc limit private.page(max_rows)
$$;
comment on function public.admin_audit_log is 'What admins did, newest first.';

create function public.admin_list_images() returns table (path text, updated_at timestamptz)
language sql stable security definer set search_path = '' as $$
  select private.require_admin();
  select name, updated_at from storage.objects where bucket_id = 'catalogue' order by name
$$;
comment on function public.admin_list_images is 'The files that an image_path can name.';

grant execute on function public.admin_help, public.admin_set_role, public.admin_list_admins,
  public.admin_audit_log, public.admin_list_images to authenticated;
