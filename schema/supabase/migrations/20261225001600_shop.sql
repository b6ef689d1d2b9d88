-- What a player wears, by shelf. A shelf that is left out shows its default, or nothing.
create function private.cosmetics(player uuid) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return (
    select coalesce(jsonb_object_agg(
      e.shelf, jsonb_strip_nulls(jsonb_build_object(
        'item', e.item_id, 'text', o.custom_text, 'effect', i.effect, 'image_path', i.image_path,
        'name', case when not i.built_in then i.name end
      ))
    ), '{}')
    from public.equipped_items e join public.owned_items o using (player_id, item_id)
    join public.shop_items i on i.id = e.item_id
    where e.player_id = player
  );
end $$;

create function private.meets_requirement(player uuid, item public.shop_items) returns boolean
language sql stable set search_path = '' as $$
  select item.requirement is null or coalesce(case item.requirement
    when 'account_days' then (
      select private.now() >= created_at + item.required * interval '24 hours'
      from public.profiles where id = player
    )
    when 'fees_earned' then (
      select earned >= item.required from public.wallets where player_id = player
    )
    when 'month_rank' then player in (
      select player_id from public.standings
      where (span, starts_at, game_id) = ('month', (select private.start_of('month', private.now())), 'all')
        and not is_confirmed and points > 0 and listed_as is not null
      order by points desc, wins desc, listed_as limit item.required
    )
  end, false)
$$;

create function private.item_named(item text) returns public.shop_items
language plpgsql stable set search_path = '' as $$
declare
  ware public.shop_items;
begin
  select * into ware from public.shop_items where id = item;
  if not found then
    raise 'unknown_item' using errcode = 'PT404';
  end if;
  return ware;
end $$;

create function private.owns(player uuid, item public.shop_items) returns boolean
language sql stable set search_path = '' as $$
  select item.is_default
    or exists (select from public.owned_items where (player_id, item_id) = (player, item.id))
$$;

create function public.get_shop() returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(to_jsonb(i) || jsonb_build_object(
    'owned', private.owns(private.uid(), i),
    'equipped', coalesce(worn.item_id = i.id, i.is_default),
    'requirement_met',
      case when private.uid() is null then i.requirement is null
      else private.meets_requirement(private.uid(), i) end
  ) order by i.shelf, i.price, i.id), '[]')
  from public.shop_items i
  left join public.equipped_items worn on (worn.player_id, worn.shelf) = (private.uid(), i.shelf)
  where i.on_sale or private.owns(private.uid(), i)
$$;

create function private.equip(me uuid, ware public.shop_items) returns jsonb
language plpgsql set search_path = '' as $$
begin
  if not private.owns(me, ware) then
    raise 'not_owned' using errcode = 'PT403';
  elsif ware.shelf = 'badge' then
    raise 'not_wearable' using errcode = 'PT400';
  end if;
  delete from public.equipped_items where (player_id, shelf) = (me, ware.shelf);
  insert into public.equipped_items select me, ware.shelf, ware.id where not ware.is_default;
  return private.cosmetics(me);
end $$;

create function public.equip_item(item text) returns jsonb
language sql security definer set search_path = '' as $$
  select private.equip(private.lock_caller(), private.item_named(item))
$$;

create function public.unequip_shelf(shelf text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.lock_caller();
begin
  if not exists (select from public.shop_items i where i.shelf = unequip_shelf.shelf) then
    raise 'unknown_shelf' using errcode = 'PT404';
  end if;
  delete from public.equipped_items e where (e.player_id, e.shelf) = (me, unequip_shelf.shelf);
  return private.cosmetics(me);
end $$;

create function private.item_text(ware public.shop_items, typed text) returns text
language plpgsql immutable set search_path = '' as $$
declare
  words text := upper(btrim(typed) collate "C");
begin
  if ware.takes_text <> (words is not null) or words !~ '^[A-Z0-9 !?]{1,5}$' then
    raise 'bad_item_text' using errcode = 'PT400';
  end if;
  return words;
end $$;

-- `price` is the one that the player was shown. It is compared, and never charged.
create function public.buy_item(item text, price integer, custom_text text default null)
returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.lock_caller();
  ware public.shop_items := private.item_named(item);
  words text;
  balance bigint := (select fees_balance from public.profiles where id = me);
begin
  if private.owns(me, ware) then
    raise 'already_owned' using errcode = 'PT409';
  elsif not ware.on_sale then
    raise 'not_on_sale' using errcode = 'PT409';
  elsif price is distinct from ware.price then
    raise 'price_changed' using errcode = 'PT409', detail = format('It costs %s.', ware.price);
  elsif not private.meets_requirement(me, ware) then
    raise 'requirement_not_met' using errcode = 'PT403';
  end if;
  words := private.item_text(ware, custom_text);
  if balance < ware.price then
    raise 'not_enough_fees' using errcode = 'PT402';
  end if;

  insert into public.fees_transactions (player_id, amount, kind, reference, description)
  select me, -ware.price, 'purchase', ware.id, ware.name where ware.price > 0;
  insert into public.owned_items (player_id, item_id, custom_text) values (me, ware.id, words);
  if ware.shelf <> 'badge' then
    perform private.equip(me, ware);
  end if;
  return jsonb_build_object(
    'fees_balance', balance - ware.price,
    'cosmetics', private.cosmetics(me),
    'trophies', private.award_trophies(me)
  );
end $$;

grant execute on function
  private.cosmetics, private.meets_requirement, private.owns, public.get_shop to anon, authenticated;
grant execute on function public.buy_item, public.equip_item, public.unequip_shelf to authenticated;
