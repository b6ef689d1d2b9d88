-- Supabase Realtime's side of the database. Here `messages` holds no row for long: whether a caller
-- may use a private channel is found by trying a row under their role, and rolling back.
create schema if not exists realtime;
grant usage on schema realtime to anon, authenticated;

create table if not exists realtime.messages (
  id uuid primary key default gen_random_uuid(),
  topic text not null,
  -- `broadcast` or `presence`.
  extension text not null,
  payload jsonb,
  event text,
  private boolean default false,
  inserted_at timestamp not null default now(),
  updated_at timestamp not null default now()
);
alter table realtime.messages enable row level security;
grant select, insert on realtime.messages to anon, authenticated;

-- The channel that is being joined, which the gateway sets for the trial.
create or replace function realtime.topic() returns text language sql stable as $$
  select nullif(pg_catalog.current_setting('realtime.topic', true), '')
$$;
grant execute on function realtime.topic to anon, authenticated;

-- Whoever has run `listen realtime` gets the message when the transaction commits. As on Supabase,
-- one that cannot be sent is only a warning.
create or replace function realtime.send(payload jsonb, event text, topic text, private boolean default true)
returns void language plpgsql set search_path = '' as $$
declare
  message text := jsonb_build_object('topic', topic, 'event', event, 'private', private,
    'payload', jsonb_build_object('id', gen_random_uuid()) || payload);
begin
  if octet_length(message) < 8000 then
    perform pg_notify('realtime', message);
  else
    raise warning 'a broadcast of % bytes is too large', octet_length(message);
  end if;
end $$;
revoke execute on function realtime.send from public;
