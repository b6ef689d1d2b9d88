-- What Supabase keeps outside its database. No client's role may enter.
create schema if not exists hub;
grant usage on schema hub to authenticator;

create table if not exists hub.keys (
  only_row boolean primary key default true check (only_row),
  publishable text not null default 'sb_publishable_' || replace(gen_random_uuid()::text, '-', ''),
  -- Signs tokens. The three hold 366 bits from the system's strong generator.
  secret bytea not null default
    uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid())
);
insert into hub.keys default values on conflict do nothing;

-- In the database, a file is written or removed in one transaction with its row.
create table if not exists hub.files (
  object_id uuid primary key references storage.objects on delete cascade,
  bytes bytea not null
);
-- Uncompressed, so that a piece of a file is read without the rest.
alter table hub.files alter bytes set storage external;
grant select, insert, update on hub.files to authenticator;

-- What the policies of `realtime.messages` let a caller do on a channel, found as Supabase does: by
-- trying a row, and rolling back. It gives the extensions that they may hear or, with `sending`,
-- that one if they may send it.
create or replace function hub.try_channel(caller name, claims text, channel text, sending text)
returns text[] language plpgsql set search_path = '' as $$
declare
  planted uuid[];
  allowed text[] := '{}';
begin
  if sending is null then
    planted := array[gen_random_uuid(), gen_random_uuid()];
    insert into realtime.messages (id, topic, extension, private)
    values (planted[1], channel, 'broadcast', true), (planted[2], channel, 'presence', true);
  end if;
  perform set_config('role', caller, true), set_config('request.jwt.claims', claims, true),
    set_config('realtime.topic', channel, true);
  if sending is null then
    allowed := array(select extension from realtime.messages where id = any (planted));
  else
    insert into realtime.messages (topic, extension, private) values (channel, sending, true);
    allowed := array[sending];
  end if;
  raise insufficient_privilege;
exception when insufficient_privilege then
  return allowed;
end $$;
revoke execute on function hub.try_channel from public;
