-- Refused snapshots, for an admin to look at. Nothing follows from them.
create table public.clickerz_refusals (
  id bigint generated always as identity primary key,
  player_id uuid not null references public.profiles on delete cascade,
  fault text not null,
  revision bigint not null,
  -- Its start, as text.
  snapshot text,
  created_at timestamptz not null default private.now()
);
create index clickerz_refusals_player on public.clickerz_refusals (player_id, id);

alter table public.clickerz_refusals enable row level security;
create policy "its player reads" on public.clickerz_refusals for select to authenticated
  using (player_id = (select auth.uid()));
grant select on public.clickerz_refusals to authenticated;

create function private.clickerz_now() returns bigint
language plpgsql stable set search_path = '' as $$
begin
  return floor(extract(epoch from private.now()) * 1000);
end $$;

-- The caller's marsh, which their first call starts.
create function private.clickerz_lock() returns public.clickerz_saves
language plpgsql set search_path = '' as $$
declare
  me uuid := private.lock_caller();
  marsh public.clickerz_saves;
begin
  perform private.spend(me, 'clickerz', 600, '1 minute');
  select * into marsh from public.clickerz_saves where player_id = me;
  if not found then
    insert into public.clickerz_saves (player_id, saved_at, started_at)
    values (me, private.clickerz_now(), private.clickerz_now()) returning * into marsh;
  end if;
  return marsh;
end $$;

create function private.clickerz_reply(verdict jsonb, marsh public.clickerz_saves) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return jsonb_build_object('verdict', verdict, 'now', private.clickerz_now(), 'save', to_jsonb(marsh) - 'player_id');
end $$;

-- The reply to a request that does not follow the stored revision, or else null.
create function private.clickerz_out_of_turn(marsh public.clickerz_saves, revision bigint, key text)
returns jsonb language plpgsql stable set search_path = '' as $$
begin
  if (key ~ '^[A-Za-z0-9_-]{1,64}$') is not true then
    raise 'bad_value' using errcode = 'PT400', detail = 'A retry key has 1 to 64 letters, digits, - or _.';
  elsif revision = marsh.revision then
    return null;
  elsif revision = marsh.revision - 1 and key = marsh.last_key then
    return private.clickerz_reply('"accepted"', marsh);
  end if;
  return private.clickerz_reply('"stale"', marsh);
end $$;

create function private.clickerz_store(marsh public.clickerz_saves, key text) returns jsonb
language plpgsql set search_path = '' as $$
begin
  marsh.achievements := private.clickerz_achievements(marsh);
  marsh.revision := marsh.revision + 1;
  marsh.last_key := key;
  update public.clickerz_saves set (
    revision, last_key, saved_at, last_away, started_at, tadpoles, run_total, run_clicks, owned, upgrades,
    click_upgrades, dna, levels, convergence, dna_paid, resets, generations, all_tadpoles, all_clicks,
    longest_away, quick_runs, previous_run, best_run, achievements, worn
  ) = (
    marsh.revision, marsh.last_key, marsh.saved_at, marsh.last_away, marsh.started_at, marsh.tadpoles,
    marsh.run_total, marsh.run_clicks, marsh.owned, marsh.upgrades, marsh.click_upgrades, marsh.dna,
    marsh.levels, marsh.convergence, marsh.dna_paid, marsh.resets, marsh.generations, marsh.all_tadpoles,
    marsh.all_clicks, marsh.longest_away, marsh.quick_runs, marsh.previous_run, marsh.best_run,
    marsh.achievements, marsh.worn
  ) where player_id = marsh.player_id;
  return private.clickerz_reply('"accepted"', marsh);
end $$;

-- These three ask for every digit of a float, which a server may be set to leave out.
create function public.open_clickerz() returns jsonb
language sql security definer set search_path = '' set extra_float_digits = 1 as $$
  select private.clickerz_reply('"accepted"', private.clickerz_lock())
$$;

create function public.save_clickerz(revision bigint, key text, snapshot jsonb) returns jsonb
language plpgsql security definer set search_path = '' set extra_float_digits = 1 as $$
declare
  stored public.clickerz_saves := private.clickerz_lock();
  reply jsonb := private.clickerz_out_of_turn(stored, revision, key);
  result private.clickerz_result;
begin
  if reply is not null then
    return reply;
  end if;
  result := private.clickerz_verify(stored, snapshot);
  if result.fault is not null then
    insert into public.clickerz_refusals (player_id, fault, revision, snapshot)
    values (stored.player_id, result.fault, stored.revision, left(snapshot::text, 1000));
    delete from public.clickerz_refusals where player_id = stored.player_id and id <= (
      select id from public.clickerz_refusals where player_id = stored.player_id order by id desc offset 50 limit 1
    );
    return private.clickerz_reply(jsonb_build_object('refused', result.fault), stored);
  elsif (result.marsh).saved_at > greatest(private.clickerz_now(), stored.saved_at) then
    return private.clickerz_reply('"early"', stored);
  end if;
  return private.clickerz_store(result.marsh, key);
end $$;

create function public.command_clickerz(revision bigint, key text, command jsonb) returns jsonb
language plpgsql security definer set search_path = '' set extra_float_digits = 1 as $$
declare
  stored public.clickerz_saves := private.clickerz_lock();
  reply jsonb := private.clickerz_out_of_turn(stored, revision, key);
  result private.clickerz_result;
begin
  if reply is not null then
    return reply;
  end if;
  result := private.clickerz_obey(stored, command, private.clickerz_now());
  if result.fault is not null then
    return private.clickerz_reply(jsonb_build_object('refused', result.fault), stored);
  end if;
  return private.clickerz_store(result.marsh, key);
end $$;

grant execute on function public.open_clickerz, public.save_clickerz, public.command_clickerz to authenticated;

notify pgrst, 'reload schema';
