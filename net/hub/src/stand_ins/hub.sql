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
grant select, insert, update on hub.files to authenticator;
