-- A booster with an owner holds only bonuses for one player, and a penalty needs someone with a game left.
create function private.league_draw_card(season integer, booster text, luck numeric) returns private.league_cards
language plpgsql set search_path = '' as $$
declare
  drawn text := private.league_draw_rarity(private.league_weights(booster, luck));
  choices private.league_cards[] := array(
    select c from private.league_cards c
    where rarity = drawn and not is_retired and (booster in ('community', 'frenzy') or points > 0 and target = 'one')
    order by id
  );
begin
  -- Each rarity has its launch card, so a lone card is no penalty.
  if cardinality(choices) > 1 then
    choices := array(
      select c from unnest(choices) c where points > 0 or exists (
        select from private.league_active m join private.league_seasons s on s.id = m.season_id
        where s.id = season and counted_games < game_limit
      ) order by id
    );
  end if;
  return choices[1 + private.league_random(cardinality(choices))];
end $$;

-- Who gets a card from a league booster.
create function private.league_draw_recipients(season integer, card private.league_cards) returns bigint[]
language plpgsql set search_path = '' as $$
declare
  game_limit constant integer := (private.league_season(season)).game_limit;
  ranked bigint[];
  size integer;
  pool bigint[];
  picked bigint[] := '{}'::bigint[];
begin
  select count(*), array_agg(member order by rank), array_agg(member order by rank) filter (
    where games < game_limit or games > (
      select count(*) from public.league_hands h join public.league_games g on g.id = h.game_id
      where h.member_id = member and not is_void
    )
  )
  into size, ranked, pool from private.league_ranking(season) where card.points > 0 or games < game_limit;
  if size = 0 then
    raise 'no_players' using errcode = 'PT409';
  elsif card.target = 'everyone' then
    return ranked;
  elsif card.target = 'leader' then
    return ranked[:1];
  elsif card.target = 'bottom_third' then
    return ranked[size + 1 - least(greatest(size / 3, 1), private.league_figure('bottom_third_max')):];
  end if;
  pool := coalesce(pool, ranked);
  for turn in 1 .. least(cardinality(pool), case card.target when 'two' then 2 else 1 end) loop
    picked := picked || pool[1 + private.league_random(cardinality(pool))];
    pool := array_remove(pool, picked[turn]);
  end loop;
  return picked;
end $$;

-- Overlays get this too, so it leaves out the luck, which tells a balance.
create function private.league_opening(booster bigint) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return jsonb_build_object(
    'id', id, 'kind', kind, 'owner', private.league_who(owner_id), 'opened_at', opened_at,
    'card', private.league_card(card_id),
    'recipients', array(select private.league_who(member_id) from public.league_hands h where booster_id = booster order by h.id)
  )
  from private.league_boosters where id = booster;
end $$;

create function public.league_open_booster(season integer, kind text, retry_key uuid) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  me public.league_members := private.league_begin(season, 'moderator');
  asked jsonb := jsonb_build_array('booster', kind);
  made bigint := private.league_retried(me, retry_key, asked);
  it private.league_boosters;
  card private.league_cards;
  recipients bigint[];
begin
  if made is not null then
    return private.league_opening(made);
  end if;
  perform private.require_one_of('kind', kind, '{personal,community,frenzy,finisher}');
  select * into it from private.league_boosters b
  where b.season_id = season and b.kind = league_open_booster.kind and b.opened_at is null and b.held_for is null
    and (b.owner_id is null or exists (select from private.league_active where id = b.owner_id))
  order by b.id limit 1;
  if not found then
    raise 'no_booster' using errcode = 'PT409';
  end if;

  it.luck := public.league_luck((select flakes from public.league_members where id = it.owner_id));
  card := private.league_draw_card(season, kind, it.luck);
  recipients := case when it.owner_id is null then private.league_draw_recipients(season, card) else array[it.owner_id] end;
  update private.league_boosters set opened_at = private.now(), luck = it.luck, card_id = card.id where id = it.id;
  perform private.league_remember(me, retry_key, asked, it.id), private.league_note(me, 'open_booster', it.owner_id,
    jsonb_build_object('booster', it.id, 'kind', kind, 'luck', it.luck, 'card', card.id, 'recipients', recipients));
  insert into public.league_hands (member_id, player_id, booster_id, card_id)
  select id, player_id, it.id, card.id from public.league_members where id = any (recipients) order by array_position(recipients, id);
  perform private.league_finish(me, member), private.league_nudge(member) from unnest(recipients) member;
  insert into private.league_feed (season_id, kind, subject) values (season, 'booster', it.id);
  return private.league_opening(it.id);
end $$;

create function public.league_move_booster(season integer, booster bigint, member bigint) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me public.league_members := private.league_begin(season, 'moderator');
  it private.league_boosters;
begin
  perform private.league_other(me, member), private.league_require_active(member);
  select * into it from private.league_boosters
  where id = booster and season_id = season and kind = 'personal' and opened_at is null;
  perform private.require_found(found, 'unopened Personal booster');
  if it.owner_id = me.id or it.held_for = me.twitch_id then
    raise 'not_for_yourself' using errcode = 'PT403';
  elsif it.owner_id = member then
    return;
  end if;
  update private.league_boosters set owner_id = member, held_for = null where id = booster;
  perform private.league_note(me, 'move_booster', member,
    jsonb_build_object('booster', booster, 'from', it.owner_id, 'held_for', it.held_for));
  perform private.league_nudge(member), private.league_nudge(it.owner_id);
end $$;

grant execute on function public.league_open_booster, public.league_move_booster to authenticated;
