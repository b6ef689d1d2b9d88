-- A draft is flat, so that what was edited, what is out of date and what to journal are all found
-- key by key.
create function private.draft_of(player uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object('nickname', nickname, 'avatar_path', avatar_path, 'bio', bio, 'fees_balance', fees_balance)
    || (
      select jsonb_object_agg(field, value) from (
        select prefix || g.id as field, to_jsonb(coalesce(amount, 0)) as value
        from public.game_types g left join public.player_games t on (t.player_id, t.game_id) = (player, g.id),
          lateral (values ('wins.', t.wins), ('losses.', t.losses)) totals (prefix, amount)
        union all
        select 'trophy.' || t.id, to_jsonb(held.player_id is not null) from public.trophies t
        left join public.player_trophies held on (held.player_id, held.trophy_id) = (player, t.id)
        union all
        select 'badge.' || b.id, to_jsonb(held.player_id is not null) from public.badges b
        left join public.player_badges held on (held.player_id, held.badge_id) = (player, b.id)
        union all
        select 'item.' || i.id, coalesce(to_jsonb(o.custom_text), to_jsonb(o.player_id is not null))
        from public.shop_items i left join public.owned_items o on (o.player_id, o.item_id) = (player, i.id)
        where not i.is_default
        union all
        select distinct 'equipped.' || i.shelf, to_jsonb(e.item_id) from public.shop_items i
        left join public.equipped_items e on (e.player_id, e.shelf) = (player, i.shelf) where i.shelf <> 'badge'
      ) fields
    )
  from public.profiles where id = player
$$;

create function private.draft_number(field text, value jsonb, most bigint) returns bigint
language plpgsql stable set search_path = '' as $$
begin
  if coalesce(value::text !~ '^[0-9]{1,13}$', true) or value > to_jsonb(most) then
    perform private.refuse_value(format('"%s" is a whole number from 0 to %s.', field, most));
  end if;
  return value::bigint;
end $$;

create function private.set_total(player uuid, game text, outcome text, more bigint) returns void
language plpgsql set search_path = '' as $$
begin
  insert into public.game_results (player_id, game_id, seat, verdict, points, created_at, admin_made)
  select player, game, 0, outcome, 0, created_at, true from public.profiles, generate_series(1, more)
  where id = player;
  delete from public.game_results where id = any (array(
    select id from public.game_results where (player_id, game_id, verdict) = (player, game, outcome)
    order by admin_made desc, id limit greatest(-more, 0)
  ));
end $$;

-- `value` is true or false, or the text of an item that takes one.
create function private.set_owned(player uuid, ware public.shop_items, value jsonb) returns void
language plpgsql set search_path = '' as $$
begin
  if value = 'false' then
    delete from public.owned_items where (player_id, item_id) = (player, ware.id);
  else
    insert into public.owned_items (player_id, item_id, custom_text)
    values (player, ware.id, private.item_text(ware, case when value <> 'true' then value #>> '{}' end))
    on conflict (player_id, item_id) do update set custom_text = excluded.custom_text;
  end if;
end $$;

create function private.set_field(player uuid, field text, was jsonb, value jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  family text := split_part(field, '.', 1);
  member text := split_part(field, '.', 2);
  words text := value #>> '{}';
begin
  if family in ('trophy', 'badge') and jsonb_typeof(value) <> 'boolean' or family = 'item' and value = 'null' then
    perform private.refuse_value(format('"%s" is true or false.', field));
  end if;
  case family
    when 'nickname' then perform private.rename(player, words);
    when 'bio' then perform private.describe(player, words);
    when 'avatar_path' then perform private.show_avatar(player, words);
    when 'fees_balance' then
      perform private.move_balance(player, private.draft_number(field, value, 1000000000000) - was::bigint, 'God mode');
    when 'wins', 'losses' then
      perform private.set_total(player, member, case family when 'wins' then 'win' else 'loss' end,
        private.draft_number(field, value, 50000) - was::bigint);
    when 'item' then perform private.set_owned(player, private.item_named(member), value);
    when 'equipped' then
      delete from public.equipped_items where (player_id, shelf) = (player, member);
      if words is not null then
        perform private.refuse_value(format('%s is on another shelf.', words))
        where (private.item_named(words)).shelf <> member;
        perform private.equip(player, private.item_named(words));
      end if;
    when 'badge' then
      perform private.give_badge(player, member::integer) where value = 'true';
      delete from public.player_badges where (player_id, badge_id) = (player, member::integer) and value = 'false';
    when 'trophy' then
      insert into public.player_trophies (player_id, trophy_id) select player, member::integer where value = 'true'
      on conflict do nothing;
  end case;
end $$;

-- Its progress goes back too, or the next check would return it.
create function private.take_trophy(player uuid, trophy integer) returns void
language sql set search_path = '' as $$
  delete from public.player_trophies where (player_id, trophy_id) = (player, trophy);
  update public.player_progress p set best = least(p.best, t.threshold - 1)
  from public.trophies t where t.id = trophy and (p.player_id, p.metric) = (player, t.metric);
$$;

create function public.admin_god_load(nickname text) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_admin(super => true);
  select private.draft_of(private.account_named(nickname))
$$;
comment on function public.admin_god_load is 'A draft of all that god mode can change. For super admins.';

create function public.admin_god_win_rate(draft jsonb, rate numeric) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin(super => true);
  perform private.refuse_value('A rate is from 0 to 1.') where coalesce(rate, -1) not between 0 and 1;
  return draft || (
    with games as (
      select id, private.draft_number('wins.' || id, draft -> ('wins.' || id), 1000000000)
        + private.draft_number('losses.' || id, draft -> ('losses.' || id), 1000000000) as matches
      from public.game_types
    ),
    overall as (select greatest(sum(matches), 1) as total, round(sum(matches) * rate) as wins from games),
    shares as (
      select id, matches, div(wins * matches, total) + (
        row_number() over (order by mod(wins * matches, total) desc, id)
          <= wins - sum(div(wins * matches, total)) over ()
      )::integer as won
      from games, overall
    )
    select jsonb_object_agg('wins.' || id, won) || jsonb_object_agg('losses.' || id, matches - won) from shares
  );
end $$;
comment on function public.admin_god_win_rate is 'A draft with its wins shared out to meet a rate from 0 to 1. It saves nothing.';

create function public.admin_god_save(
  nickname text, draft jsonb, loaded jsonb default null, preview boolean default false
) returns table (field text, before jsonb, after jsonb)
language plpgsql security definer set search_path = '' as $$
declare
  player uuid := private.lock_target(nickname, super => true);
  was jsonb := private.draft_of(player);
  saved jsonb;
  edits jsonb;
  faulty text;
begin
  perform private.refuse_value('A draft is an object such as {"wins.uno": 10}.')
  where jsonb_typeof(draft) is distinct from 'object';
  loaded := coalesce(nullif(loaded, 'null'), was);
  select coalesce(jsonb_object_agg(key, value), '{}') into edits
  from jsonb_each(draft) where value is distinct from loaded -> key;
  perform private.refuse_value(format('A draft has no "%s".', key)) from jsonb_each(edits) where not was ? key;
  select string_agg(key, ' ' order by key) into faulty from jsonb_each(edits) where was -> key is distinct from loaded -> key;
  if faulty is not null then
    raise 'draft_outdated' using errcode = 'PT409', detail = faulty;
  end if;

  begin
    -- An item is owned before it is worn, and before its badge is given or taken.
    perform private.set_field(player, key, was -> key, value)
    from (select * from jsonb_each(edits) order by key !~ '^item\.', key) ordered;
    perform private.award_trophies(player), private.signal(player, 'profile');
    perform private.take_trophy(player, split_part(key, '.', 2)::integer)
    from jsonb_each(edits) where key ~ '^trophy\.' and value = 'false';
    saved := private.draft_of(player);
    perform private.journal('god_mode', player, jsonb_build_object('field', key, 'before', was -> key, 'after', value))
    from jsonb_each(saved) where value <> was -> key;
    if preview then raise sqlstate 'UNDO0'; end if;
  exception when sqlstate 'UNDO0' then
    null;
  end;
  return query select key, was -> key, value from jsonb_each(saved) where value <> was -> key order by key;
end $$;
comment on function public.admin_god_save is
  'Saves a draft, or part of one, all or nothing, and lists what changed. A preview only lists. For super admins.';

grant execute on function public.admin_god_load, public.admin_god_win_rate, public.admin_god_save to authenticated;
