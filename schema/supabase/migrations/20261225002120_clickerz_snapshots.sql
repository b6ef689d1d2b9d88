-- Checks a stretch of play against what the marsh could have made in that time.

-- A marsh after a request, or the reason why not. A fault is returned and not raised, since an
-- error would undo its line in the log.
create type private.clickerz_result as (marsh public.clickerz_saves, fault text);

-- Null unless it is a whole number that is not negative.
create function private.clickerz_count(given jsonb) returns bigint
language plpgsql immutable set search_path = '' as $$
begin
  return case when jsonb_typeof(given) = 'number' and given::text ~ '^[0-9]{1,15}$' then given::bigint end;
end $$;

create function private.clickerz_generator_ids() returns text[]
language sql immutable set search_path = '' as $$
  select array(select it ->> 'id' from jsonb_array_elements(private.clickerz_list('generators')) it)
$$;

create type private.clickerz_acquisition as (marsh public.clickerz_saves, price float8, fault text);

-- Adds the item and gives its price, which is the caller's to take.
create function private.clickerz_acquire(
  marsh public.clickerz_saves, perks private.clickerz_perks, item jsonb, quantity bigint
) returns private.clickerz_acquisition language plpgsql immutable set search_path = '' as $$
declare
  price float8;
  fault text;
  id text := coalesce(item ->> 'generator', item ->> 'upgrade');
  tier integer := array_position(private.clickerz_generator_ids(), id);
  base float8 := (private.clickerz_list('generators') -> (tier - 1) -> 'price')::float8;
  growth float8 := private.clickerz_number('price_growth');
  upgrade jsonb := private.clickerz_list('upgrades') -> marsh.upgrades[tier];
  is_generator boolean := item = jsonb_build_object('generator', id);
begin
  if (item = '"click_upgrade"' or tier > 0 and (is_generator or item = jsonb_build_object('upgrade', id))) is not true then
    fault := 'unknown_id';
  elsif (quantity = 1 or quantity > 1 and is_generator) is not true then
    fault := 'bad_number';
  elsif is_generator then
    if marsh.owned[tier] + quantity <= private.clickerz_number('most_owned') and (
      tier = 1 or tier = 5 and perks.early_lake or marsh.owned[tier - 1] >= private.clickerz_number('owned_to_unlock')
    ) then
      price := base * growth ^ marsh.owned[tier] * ((growth ^ quantity - 1) / (growth - 1)) * perks.generator_prices;
      marsh.owned[tier] := marsh.owned[tier] + quantity;
    end if;
  elsif tier is null then
    price := (private.clickerz_list('click_upgrade_prices') -> marsh.click_upgrades)::float8 * perks.upgrade_prices;
    marsh.click_upgrades := marsh.click_upgrades + 1;
  elsif marsh.owned[tier] >= (upgrade -> 'owned')::integer then
    price := base * (upgrade -> 'price')::float8 * perks.upgrade_prices;
    marsh.upgrades[tier] := marsh.upgrades[tier] + 1;
  end if;
  if price is null then
    fault := coalesce(fault, 'locked');
  end if;
  return (marsh, price, fault);
end $$;

create function private.clickerz_ceiling(produced float8, clicks bigint, click float8) returns float8
language plpgsql immutable set search_path = '' as $$
begin
  return private.clickerz_number('ceiling_factor') * (produced + clicks * click);
end $$;

create function private.clickerz_verify(marsh public.clickerz_saves, snapshot jsonb)
returns private.clickerz_result language plpgsql immutable set search_path = '' as $$
declare
  perks private.clickerz_perks := private.clickerz_perks_of(marsh);
  output float8 := private.clickerz_output(marsh, perks);
  click float8 := private.clickerz_click(marsh, perks, output);
  click_rate bigint := private.clickerz_number('clicks_per_second');
  rounding float8 := private.clickerz_number('rounding');
  funds float8 := marsh.tadpoles + rounding * (marsh.tadpoles + marsh.run_total);
  played bigint := private.clickerz_count(snapshot -> 'played');
  clicks bigint := private.clickerz_count(snapshot -> 'clicks');
  purchases jsonb := snapshot -> 'purchases';
  gained float8;
  reached bigint := 0;
  produced float8 := 0;
  spent float8 := 0;
  purchase jsonb;
  moment bigint;
  bought record;
begin
  if jsonb_typeof(purchases) is distinct from 'array' then
    return (marsh, 'malformed'::text);
  end if;
  -- JSON has no NaN or infinity, but its numbers can be too large or too small for a float.
  if jsonb_typeof(snapshot -> 'gained') = 'number' and snapshot -> 'gained' between '0' and '1e300' then
    gained := round((snapshot -> 'gained')::numeric, 40);
  end if;
  if played is null or clicks is null or gained is null then
    return (marsh, 'bad_number'::text);
  elsif played > private.clickerz_number('longest_snapshot')
    or jsonb_array_length(purchases) > private.clickerz_number('most_purchases') then
    return (marsh, 'too_long'::text);
  elsif clicks > click_rate * played / 1000 then
    return (marsh, 'too_many_clicks'::text);
  end if;

  for place in 0..jsonb_array_length(purchases) - 1 loop
    purchase := purchases -> place;
    moment := private.clickerz_count(purchase -> 'at');
    if (moment between reached and played) is not true then
      return (marsh, 'bad_offset'::text);
    end if;
    produced := produced + (moment - reached)::float8 / 1000 * (output + perks.auto_clicks * click);
    reached := moment;
    bought := private.clickerz_acquire(marsh, perks, purchase -> 'item', private.clickerz_count(purchase -> 'count'));
    if bought.fault is not null then
      return (marsh, bought.fault);
    end if;
    spent := spent + bought.price;
    -- No purchase lowers the value of a click, so the latest is the highest.
    if spent > funds + private.clickerz_ceiling(produced, least(clicks, click_rate * reached / 1000), click) then
      return (marsh, 'not_enough_tadpoles'::text);
    end if;
    marsh := bought.marsh;
    output := private.clickerz_output(marsh, perks);
    click := private.clickerz_click(marsh, perks, output);
  end loop;

  produced := produced + (played - reached)::float8 / 1000 * (output + perks.auto_clicks * click);
  if gained > private.clickerz_ceiling(produced, clicks, click) then
    return (marsh, 'inflated'::text);
  elsif spent > funds + gained * (1 + rounding) then
    return (marsh, 'not_enough_tadpoles'::text);
  end if;
  marsh := private.clickerz_earn(marsh, gained, clicks, played);
  marsh.tadpoles := greatest(marsh.tadpoles - spent, 0);
  return (marsh, null::text);
end $$;
