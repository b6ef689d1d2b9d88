-- On Supabase, migrations run as a role that is no superuser and may create nothing in `auth` or
-- `storage`. This is one like it. It owns `storage.objects` only so that it can add policies,
-- which Supabase allows by other means.
create role limited_owner login bypassrls in role anon, authenticated;
do $$ begin
  execute format('alter database %I owner to limited_owner', current_database());
end $$;
grant usage on schema auth, storage, realtime to limited_owner;
grant select, insert, delete, references, trigger on auth.users to limited_owner;
grant select, insert on auth.identities to limited_owner;
grant select, insert, update on storage.buckets to limited_owner;
alter table storage.objects owner to limited_owner;
alter table realtime.messages owner to limited_owner;
grant execute on function realtime.send to limited_owner;
