create function public.admin_edit_settings(changes jsonb) returns public.admin_log
language sql security definer set search_path = '' as $$
  select private.require_admin();
  select private.edit_row('edit_settings', 'public.club_settings', 'only_row', 'true', changes,
    array(select jsonb_object_keys(to_jsonb(s) - 'only_row') from public.club_settings s))
$$;
comment on function public.admin_edit_settings is 'Changes gains and caps: any column of club_settings.';

create function public.admin_edit_game(game text, changes jsonb) returns public.admin_log
language sql security definer set search_path = '' as $$
  select private.require_admin();
  select private.edit_row('edit_game', 'public.game_types', 'id', game, changes,
    '{win_points,points_per_extra_seat,win_fees}')
$$;
comment on function public.admin_edit_game is 'Changes win_points, points_per_extra_seat, win_fees.';

create function public.admin_list_items() returns setof public.shop_items
language sql stable security definer set search_path = '' as $$
  select private.require_admin();
  select * from public.shop_items order by shelf, price, id
$$;
comment on function public.admin_list_items is 'Every item, the withdrawn ones too.';

-- Apps draw the built-in items. A new one borrows the look of one on its shelf, or has an image.
create function private.check_effect(item text) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.refuse_value('"effect" is a built-in item of the same shelf.') from public.shop_items i
  where i.id = item and i.effect is not null
    and not exists (select from public.shop_items b where (b.id, b.shelf) = (i.effect, i.shelf) and b.built_in);
end $$;

create function public.admin_create_item(
  item text, shelf text, name text, price integer,
  effect text default null, description text default '', rarity text default null, image_path text default null
) returns public.shop_items
language plpgsql security definer set search_path = '' as $$
declare
  made public.shop_items;
begin
  perform private.require_admin();
  insert into public.shop_items (id, shelf, name, price, effect, description, rarity, image_path, built_in)
  values (item, shelf, private.one_line(name), price, effect, private.plain(description), rarity, image_path, false)
  returning * into made;
  perform private.check_effect(item), private.journal('create_item', item, to_jsonb(made));
  return made;
exception when integrity_constraint_violation then
  raise 'bad_value' using errcode = 'PT400', detail = sqlerrm;
end $$;
comment on function public.admin_create_item is 'A new item in the shop.';

create function public.admin_edit_item(item text, changes jsonb) returns public.admin_log
language plpgsql security definer set search_path = '' as $$
declare
  ware public.shop_items;
  line public.admin_log;
begin
  perform private.require_admin();
  perform from public.shop_items where id = item for update;
  ware := private.item_named(item);
  if ware.built_in and changes ?| '{shelf,effect}' then
    raise 'built_in' using errcode = 'PT409', detail = 'It keeps its shelf and effect.';
  elsif changes ->> 'shelf' <> ware.shelf and exists (select from public.owned_items where item_id = item) then
    perform private.refuse_value('An item that someone owns keeps its shelf.');
  end if;
  line := private.edit_row('edit_item', 'public.shop_items', 'id', item, changes,
    '{name,description,price,on_sale,rarity,requirement,required,image_path,shelf,effect}');
  perform private.check_effect(item);
  return line;
end $$;
comment on function public.admin_edit_item is
  'Changes name, description, price, on_sale, rarity, requirement, required, image_path; of a new item, shelf, effect.';

create function public.admin_withdraw_item(item text) returns public.admin_log
language sql security definer set search_path = '' as $$
  select public.admin_edit_item(item, '{"on_sale": false}')
$$;
comment on function public.admin_withdraw_item is 'Stops selling an item. Its owners keep it.';

create function public.admin_ledger(
  nickname text default null, kind text default null, max_rows integer default 50, before bigint default null
) returns table (id bigint, at timestamptz, nickname text, amount bigint, kind text, reference text, description text)
language sql stable security definer set search_path = '' as $$
  select private.require_admin();
  select l.id, l.created_at, (select coalesce(p.nickname, p.id::text) from public.profiles p where p.id = l.player_id),
    l.amount, l.kind, l.reference, l.description
  from public.fees_transactions l
  where ($1 is null or l.player_id = (select private.account_named($1))) and ($2 is null or l.kind = $2)
    and l.id < coalesce(before, 9223372036854775807)
  order by l.id desc limit private.page(max_rows)
$$;
comment on function public.admin_ledger is 'Movements of FEES by player and kind, newest first.';

grant execute on function public.admin_edit_settings, public.admin_edit_game, public.admin_list_items,
  public.admin_create_item, public.admin_edit_item, public.admin_withdraw_item, public.admin_ledger
  to authenticated;
