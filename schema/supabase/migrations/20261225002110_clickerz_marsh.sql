-- A player's marsh, and what follows from it. `engines/src/clickerz` has the same rules in Rust.
-- A row is the engine's `Save`: times are milliseconds since 1970.
create table public.clickerz_saves (
  player_id uuid primary key references public.profiles on delete cascade,
  version integer not null default 1,
  revision bigint not null default 0,
  last_key text not null default '',
  saved_at bigint not null,
  last_away jsonb,
  started_at bigint not null,
  tadpoles float8 not null default 0 check (tadpoles between 0 and 1e300),
  run_total float8 not null default 0 check (run_total between 0 and 1e300),
  run_clicks bigint not null default 0,
  owned integer[] not null default '{0,0,0,0,0}',
  upgrades integer[] not null default '{0,0,0,0,0}',
  click_upgrades integer not null default 0,
  dna bigint not null default 0 check (dna >= 0),
  -- For each branch, its nodes and then the ranks of its repeatable.
  levels integer[] not null default '{0,0,0}',
  convergence integer not null default 0,
  dna_paid bigint not null default 0,
  resets integer not null default 0,
  generations integer not null default 0,
  all_tadpoles float8 not null default 0 check (all_tadpoles between 0 and 1e300),
  all_clicks bigint not null default 0,
  longest_away bigint not null default 0,
  quick_runs integer not null default 0,
  previous_run jsonb,
  best_run jsonb,
  achievements text[] not null default '{}',
  worn jsonb not null default '{}'
);

alter table public.clickerz_saves enable row level security;
create policy "its player reads" on public.clickerz_saves for select to authenticated
  using (player_id = (select auth.uid()));
grant select on public.clickerz_saves to authenticated;

-- With constant arguments, a call is replaced by its value when it is planned.
create function private.clickerz_number(name text) returns float8
language sql immutable set search_path = '' as $$
  select (private.clickerz_balance() -> name)::float8
$$;

create function private.clickerz_list(name text) returns jsonb
language sql immutable set search_path = '' as $$
  select private.clickerz_balance() -> name
$$;

-- What a branch, from 1 to 3, buys next at a level.
create function private.clickerz_node(branch integer, level integer) returns jsonb
language plpgsql immutable set search_path = '' as $$
begin
  return coalesce(
    private.clickerz_list('nodes') -> (branch - 1) -> level, private.clickerz_list('repeatables') -> (branch - 1)
  );
end $$;

create function private.clickerz_capstones(levels integer[]) returns integer
language plpgsql immutable set search_path = '' as $$
declare
  nodes integer := jsonb_array_length(private.clickerz_list('nodes') -> 0);
begin
  return (levels[1] >= nodes)::integer + (levels[2] >= nodes)::integer + (levels[3] >= nodes)::integer;
end $$;

-- The effects of the tree and the milestones, taken together.
create type private.clickerz_perks as (
  click float8, share float8, auto_clicks float8, output float8[], per_achievement float8,
  per_type float8, global float8, early_lake boolean, generator_prices float8, upgrade_prices float8,
  start_tadpoles float8, start_owned integer[], offline_hold float8, offline_cap float8, offline_window float8
);

create function private.clickerz_perks_of(marsh public.clickerz_saves) returns private.clickerz_perks
language plpgsql immutable set search_path = '' as $$
declare
  perks private.clickerz_perks := row(
    1, 0, 0, '{1,1,1,1,1}', 0, 0, 1, false, 1, 1, 0, '{0,0,0,0,0}', 0,
    private.clickerz_number('offline_cap'), private.clickerz_number('offline_window')
  );
  effects jsonb;
  amount jsonb;
  milestones integer := 0;
begin
  if marsh.convergence > 0 then
    perks.global := (private.clickerz_list('tiers') -> (marsh.convergence - 1) -> 'factor')::float8;
  end if;
  for branch in 1..3 loop
    for level in 0..marsh.levels[branch] - 1 loop
      effects := private.clickerz_node(branch, level) -> 'effects';
      for effect in 0..jsonb_array_length(effects) - 1 loop
        amount := effects -> effect -> 'by';
        case effects -> effect ->> 'kind'
          when 'click' then perks.click := perks.click * amount::float8;
          when 'share' then perks.share := amount::float8;
          when 'auto_clicks' then perks.auto_clicks := perks.auto_clicks + amount::float8;
          when 'output' then
            for tier in 1..5 loop
              perks.output[tier] := perks.output[tier] * (amount -> (tier - 1))::float8;
            end loop;
          when 'per_achievement' then perks.per_achievement := perks.per_achievement + amount::float8;
          when 'per_type' then perks.per_type := perks.per_type + amount::float8;
          when 'global' then perks.global := perks.global * amount::float8;
          when 'early_lake' then perks.early_lake := true;
          when 'generator_prices' then perks.generator_prices := perks.generator_prices * amount::float8;
          when 'upgrade_prices' then perks.upgrade_prices := perks.upgrade_prices * amount::float8;
          when 'start_tadpoles' then perks.start_tadpoles := amount::float8;
          when 'start_owned' then perks.start_owned := translate(amount::text, '[]', '{}')::integer[];
          when 'offline_hold' then perks.offline_hold := amount::float8;
          when 'offline_cap' then perks.offline_cap := amount::float8;
          when 'offline_window' then perks.offline_window := perks.offline_window + amount::float8;
        end case;
      end loop;
    end loop;
  end loop;
  while (private.clickerz_list('milestones') -> milestones -> 'generations')::integer <= marsh.generations loop
    milestones := milestones + 1;
  end loop;
  perks.global := (1 + private.clickerz_number('milestone_bonus') * milestones) * perks.global;
  return perks;
end $$;

create function private.clickerz_output(marsh public.clickerz_saves, perks private.clickerz_perks)
returns float8 language plpgsql immutable set search_path = '' as $$
declare
  bare float8 := 0;
begin
  for tier in 1..5 loop
    bare := bare + (private.clickerz_list('generators') -> (tier - 1) -> 'rate')::float8 * marsh.owned[tier]
      * private.clickerz_number('upgrade_factor') ^ marsh.upgrades[tier] * perks.output[tier];
  end loop;
  return bare * (perks.global * (1 + perks.per_achievement * cardinality(marsh.achievements))
    * (1 + perks.per_type * cardinality(array_remove(marsh.owned, 0))));
end $$;

create function private.clickerz_click(marsh public.clickerz_saves, perks private.clickerz_perks, output float8)
returns float8 language plpgsql immutable set search_path = '' as $$
begin
  return (perks.global + perks.share * output) * perks.click
    * private.clickerz_number('upgrade_factor') ^ marsh.click_upgrades;
end $$;

create function private.clickerz_away(perks private.clickerz_perks, output float8, millis bigint)
returns jsonb language plpgsql immutable set search_path = '' as $$
declare
  span float8 := perks.offline_window / 1000;
  away float8 := millis::float8 / 1000;
  hold float8 := span * perks.offline_hold;
  falling float8 := greatest(least(away, span) - hold, 0);
  effective float8 := least(away, span) - falling * falling / (2 * (span - hold));
begin
  return jsonb_build_object('millis', millis, 'gain', output * perks.offline_cap * effective,
    'efficiency', case millis when 0 then 1 else effective / away end);
end $$;

create function private.clickerz_earn(marsh public.clickerz_saves, gained float8, clicks bigint, millis bigint)
returns public.clickerz_saves language plpgsql immutable set search_path = '' as $$
begin
  marsh.tadpoles := marsh.tadpoles + gained;
  marsh.run_total := marsh.run_total + gained;
  marsh.all_tadpoles := marsh.all_tadpoles + gained;
  marsh.run_clicks := marsh.run_clicks + clicks;
  marsh.all_clicks := marsh.all_clicks + clicks;
  marsh.saved_at := marsh.saved_at + millis;
  return marsh;
end $$;

-- The achievements that the marsh has, and those that it has just earned.
create function private.clickerz_achievements(marsh public.clickerz_saves) returns text[]
language plpgsql stable set search_path = '' as $$
declare
  measures jsonb := jsonb_build_object(
    'clicks', marsh.all_clicks,
    'tadpoles', marsh.all_tadpoles,
    'generators', (select sum(owned) from unnest(marsh.owned) owned),
    'output', private.clickerz_output(marsh, private.clickerz_perks_of(marsh)),
    'generations', marsh.generations,
    'capstones', private.clickerz_capstones(marsh.levels),
    'convergence', marsh.convergence,
    'types', cardinality(array_remove(marsh.owned, 0)),
    'hours_away', marsh.longest_away / 3600000,
    'quick_runs', marsh.quick_runs
  );
begin
  return marsh.achievements || array(
    select it ->> 'id' from jsonb_array_elements(private.clickerz_list('achievements')) it
    where it ->> 'id' <> all (marsh.achievements) and measures -> (it ->> 'metric') >= it -> 'goal'
  );
end $$;

-- The DNA that a run gives after so many generations: 0 when its total is too low.
create function public.clickerz_dna(run_total float8, generations integer) returns bigint
language plpgsql immutable set search_path = '' as $$
begin
  if (run_total >= 0 and run_total < 'infinity' and generations >= 0) is not true then
    raise 'bad_value' using errcode = 'PT400', detail = 'The total and the generations are finite and not negative.';
  end if;
  if run_total < private.clickerz_number('generation_total') then
    return 0;
  end if;
  -- In this form the factor is exact, so round totals lose nothing to rounding.
  return greatest(1, floor(
    private.clickerz_number('dna_step')
    * (private.clickerz_number('dna_base_steps') + least(generations, private.clickerz_number('dna_last_bonus')))
    * log(run_total / private.clickerz_number('generation_total'))
  ));
end $$;

grant execute on function private.clickerz_balance, private.clickerz_number, public.clickerz_dna
  to anon, authenticated;
