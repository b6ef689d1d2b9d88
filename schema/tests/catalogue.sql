-- Reads the catalogue for anything that is open by mistake.
create view test.faults as
with clients (role) as (values ('anon'), ('authenticated')),
ours as (select oid, nspname from pg_namespace where nspname in ('public', 'private')),
relations as (
  select c.*, nspname || '.' || relname as name from pg_class c join ours on ours.oid = relnamespace
),
functions as (
  select p.*, nspname, nspname || '.' || proname as name
  from pg_proc p join ours on ours.oid = pronamespace
)
select 'no row security: ' || name as fault from relations
where relkind in ('r', 'p') and not relrowsecurity
union
select 'skips row security: ' || name from relations
where relkind in ('v', 'm', 'f') and not coalesce(reloptions @> '{security_invoker=true}', false)
union
select 'write grant: ' || name from relations, clients
where case
  when relkind = 'S' then has_sequence_privilege(role, oid, 'usage, update')
  else has_table_privilege(role, oid, 'delete, truncate, trigger')
    or has_any_column_privilege(role, oid, 'insert, update, references')
end
union
select 'write policy: ' || name from relations r join pg_policy on polrelid = r.oid
where polcmd <> 'r'
union
select 'open schema: ' || nspname from ours, clients where has_schema_privilege(role, oid, 'create')
union
select 'unpinned search path: ' || name from functions
where not coalesce(proconfig @> array['search_path=""'], false)
union
select 'unlisted callable function: ' || name from functions f, clients
where has_function_privilege(role, oid, 'execute') and not exists (
  select from test.callable c where c.name = f.name and (kind = 'anyone' or role = 'authenticated')
)
union
select 'listed but closed: ' || name from test.callable c, clients
where (kind = 'anyone' or role = 'authenticated') and not exists (
  select from functions f where f.name = c.name and has_function_privilege(role, f.oid, 'execute')
)
union
select 'overloaded: ' || name from functions group by name having count(*) > 1
union
select 'helper with its owner''s rights: ' || name from functions, clients
where nspname = 'private' and prosecdef and has_function_privilege(role, oid, 'execute')
  -- The tests' own clock, and a list of the caller's own groups.
  and name not in ('private.now', 'private.my_groups')
union
select 'no help: ' || name from functions
where starts_with(name, 'public.admin_') and obj_description(oid, 'pg_proc') is null
union
-- Supabase's API refuses these, even inside a function.
select 'update or delete without where: ' || name
from functions, regexp_matches(prosrc, '\m(?:update|delete\s+from)\s+\w+\.\w+[^;]*;', 'gi') found
where found[1] !~* '\mwhere\M';

create function test.faults_after(change text, expected text) returns void language plpgsql as $$
begin
  execute change;
  perform test.gives('operator', 'select array_agg(fault) from test.faults', jsonb_build_array(expected));
  raise sqlstate 'UNDO0';
exception when sqlstate 'UNDO0' then
  null;
end $$;

select test.gives('operator', 'select array_agg(fault) from test.faults', 'null');

-- The check itself sees each kind of fault.
select test.faults_after('create table public.bare ()', 'no row security: public.bare');
select test.faults_after('create view public.peek as select 1', 'skips row security: public.peek');
select test.faults_after('grant insert on public.trophies to anon', 'write grant: public.trophies');
select test.faults_after('grant update (bio) on public.profiles to public', 'write grant: public.profiles');
select test.faults_after('create policy p on public.wallets using (true)', 'write policy: public.wallets');
select test.faults_after('grant create on schema private to anon', 'open schema: private');
select test.faults_after('alter function public.set_bio reset search_path',
  'unpinned search path: public.set_bio');
select test.faults_after('grant execute on function private.pay to authenticated',
  'unlisted callable function: private.pay');
select test.faults_after('grant execute on function public.set_bio to public',
  'unlisted callable function: public.set_bio');
select test.faults_after('revoke execute on function public.get_shop from anon',
  'listed but closed: public.get_shop');
select test.faults_after('alter function private.rows_about security definer',
  'helper with its owner''s rights: private.rows_about');
select test.faults_after(
  $$create function private.wipe() returns void language sql set search_path = ''
    as 'delete from public.wallets;'$$,
  'update or delete without where: private.wipe');
