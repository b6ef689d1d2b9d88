-- A seat belongs to an account when the seat's key claims the account, at the table, and the
-- account lists the key, here. Accounts that share a computer list the same key.
create table public.device_keys (
  player_id uuid not null references public.profiles on delete cascade,
  key text not null check (key ~ '^[0-9a-f]{64}$'),
  added_at timestamptz not null default private.now(),
  primary key (player_id, key)
);

alter table public.device_keys enable row level security;
create policy "its player reads" on public.device_keys for select to authenticated
  using (player_id = (select auth.uid()));
grant select on public.device_keys to authenticated;

-- The account that a seat, `{"key": ..., "account": ...}`, belongs to, if any.
create function private.seat_holder(seat jsonb) returns uuid
language plpgsql stable set search_path = '' as $$
begin
  return (
    select player_id from public.device_keys
    where key = seat ->> 'key' and player_id = case
      when seat ->> 'account' ~ '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$'
      then (seat ->> 'account')::uuid
    end
  );
end $$;

-- Browsers forget their keys, so the list drops its oldest rather than filling up.
create function public.add_device_key(key text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.lock_caller();
begin
  insert into public.device_keys (player_id, key) values (me, add_device_key.key)
  on conflict on constraint device_keys_pkey do update set added_at = excluded.added_at;

  delete from public.device_keys d
  where d.player_id = me and d.key in (
    select k.key from public.device_keys k
    where k.player_id = me and k.key <> add_device_key.key
    order by k.added_at desc offset 31
  );
exception when check_violation or not_null_violation then
  raise 'bad_key' using errcode = 'PT400';
end $$;

create function public.remove_device_key(key text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.lock_caller();
begin
  delete from public.device_keys d where d.player_id = me and d.key = remove_device_key.key;
end $$;

grant execute on function public.add_device_key, public.remove_device_key to authenticated;
