-- What only the club does to a marsh: offline gains, the tree, New Generation and the wardrobe.

create function private.clickerz_node_price(branch integer, level integer) returns bigint
language plpgsql immutable set search_path = '' as $$
declare
  price float8 := (private.clickerz_node(branch, level) -> 'dna')::float8;
begin
  for rank in 1..level + 1 - jsonb_array_length(private.clickerz_list('nodes') -> 0) loop
    price := price * coalesce((
      select (growth -> 1)::float8 from jsonb_array_elements(private.clickerz_list('rank_growth')) growth
      where (growth -> 0)::integer <= rank order by growth -> 0 desc limit 1
    ), 1);
  end loop;
  return floor(price);
end $$;

create function private.clickerz_invest(marsh public.clickerz_saves, dna bigint)
returns private.clickerz_result language plpgsql immutable set search_path = '' as $$
begin
  marsh.dna := marsh.dna - dna;
  marsh.dna_paid := marsh.dna_paid + dna;
  return (marsh, case when marsh.dna < 0 then 'not_enough_dna' end);
end $$;

create function private.clickerz_reset(marsh public.clickerz_saves)
returns private.clickerz_result language plpgsql immutable set search_path = '' as $$
begin
  if 0 = all (marsh.levels) then
    return (marsh, 'empty_tree'::text);
  end if;
  marsh.dna := marsh.dna + marsh.dna_paid - private.clickerz_number('reset_fee')::bigint * marsh.resets;
  marsh.dna_paid := 0;
  marsh.levels := '{0,0,0}';
  marsh.convergence := 0;
  marsh.resets := marsh.resets + 1;
  return (marsh, case when marsh.dna < 0 then 'not_enough_dna' end);
end $$;

create function private.clickerz_new_generation(marsh public.clickerz_saves, perks private.clickerz_perks)
returns private.clickerz_result language plpgsql stable set search_path = '' as $$
declare
  dna bigint := public.clickerz_dna(marsh.run_total, marsh.generations);
  millis bigint := marsh.saved_at - marsh.started_at;
begin
  if dna = 0 then
    return (marsh, 'run_too_small'::text);
  elsif millis < private.clickerz_number('shortest_run') then
    return (marsh, 'run_too_short'::text);
  end if;
  marsh.dna := marsh.dna + dna;
  marsh.generations := marsh.generations + 1;
  marsh.quick_runs := marsh.quick_runs + (millis <= private.clickerz_number('quick_run'))::integer;
  marsh.previous_run := jsonb_build_object('millis', millis, 'total', marsh.run_total, 'clicks', marsh.run_clicks);
  if marsh.best_run is null or (marsh.best_run -> 'total')::float8 < marsh.run_total then
    marsh.best_run := marsh.previous_run;
  end if;
  marsh.resets := 0;
  marsh.started_at := marsh.saved_at;
  marsh.tadpoles := perks.start_tadpoles;
  marsh.owned := perks.start_owned;
  marsh.run_total := 0;
  marsh.run_clicks := 0;
  marsh.upgrades := '{0,0,0,0,0}';
  marsh.click_upgrades := 0;
  return (marsh, null::text);
end $$;

-- Null unless the marsh has that cosmetic.
create function private.clickerz_slot(marsh public.clickerz_saves, cosmetic text) returns text
language sql immutable set search_path = '' as $$
  select it #>> '{cosmetic,slot}'
  from jsonb_array_elements(private.clickerz_list('milestones') || private.clickerz_list('achievements')) it
  where it #>> '{cosmetic,id}' = cosmetic
    and ((it -> 'generations')::integer <= marsh.generations or it ->> 'id' = any (marsh.achievements))
$$;

-- Every command first pays for the time that no snapshot has covered, so that none of it can be
-- claimed later at the rate of a stronger tree.
create function private.clickerz_obey(marsh public.clickerz_saves, command jsonb, moment bigint)
returns private.clickerz_result language plpgsql stable set search_path = '' as $$
declare
  perks private.clickerz_perks := private.clickerz_perks_of(marsh);
  away bigint := greatest(moment - marsh.saved_at, 0);
  tier jsonb := private.clickerz_list('tiers') -> marsh.convergence;
  branch integer := array_position('{spawning,marsh,adaptation}', command ->> 'evolve');
  slot text;
begin
  marsh.last_away := private.clickerz_away(perks, private.clickerz_output(marsh, perks), away);
  marsh.longest_away := greatest(marsh.longest_away, away);
  marsh := private.clickerz_earn(marsh, (marsh.last_away -> 'gain')::float8, 0, away);

  case command
    when '"return"', '{"return": true}' then null;
    when '"reset_tree"', '{"reset_tree": true}' then return private.clickerz_reset(marsh);
    when '"new_generation"', '{"new_generation": true}' then return private.clickerz_new_generation(marsh, perks);
    when '"converge"', '{"converge": true}' then
      if tier is null or private.clickerz_capstones(marsh.levels) < (tier -> 'capstones')::integer
        or (tier -> 'level')::integer > any (marsh.levels) then
        return (marsh, 'locked'::text);
      end if;
      marsh.convergence := marsh.convergence + 1;
      return private.clickerz_invest(marsh, (tier -> 'dna')::bigint);
    when jsonb_build_object('evolve', command ->> 'evolve') then
      if branch is null then
        return (marsh, 'unknown_id'::text);
      end if;
      marsh.levels[branch] := marsh.levels[branch] + 1;
      return private.clickerz_invest(marsh, private.clickerz_node_price(branch, marsh.levels[branch] - 1));
    when jsonb_build_object('wear', command ->> 'wear') then
      slot := private.clickerz_slot(marsh, command ->> 'wear');
      if slot is null then
        return (marsh, 'locked'::text);
      end if;
      marsh.worn := marsh.worn || jsonb_build_object(slot, command ->> 'wear');
    when jsonb_build_object('take_off', command ->> 'take_off') then
      if (command ->> 'take_off' = any ('{hat,eyes,body,tail,held}')) is not true then
        return (marsh, 'unknown_id'::text);
      end if;
      marsh.worn := marsh.worn - (command ->> 'take_off');
    else
      return (marsh, 'malformed'::text);
  end case;
  return (marsh, null::text);
end $$;
