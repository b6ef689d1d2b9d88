-- Games, the cards that land on them, and the standings.
create function private.league_card_points(card private.league_cards, kills integer, placement integer)
returns integer
language plpgsql immutable set search_path = '' as $$
begin
  return coalesce(least(card.cap, greatest(-card.cap, card.points * case card.effect
    when 'flat' then 1
    when 'per_kill' then kills
    when 'podium' then coalesce(placement <= 3, false)::integer
  end)), 0);
end $$;

create function private.league_card(card integer) returns jsonb
language plpgsql stable strict set search_path = '' as $$
begin
  return (select to_jsonb(c) from private.league_cards c where id = card);
end $$;

create function private.league_game(game public.league_games) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  card integer;
begin
  select card_id into card from public.league_hands where game_id = game.id;
  return to_jsonb(game) - 'member_id' - 'player_id'
    || jsonb_build_object('player', private.league_who(game.member_id), 'card', private.league_card(card));
end $$;

create function private.league_game_numbered(game bigint) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  it public.league_games;
begin
  select * into it from public.league_games where id = game;
  perform private.require_found(found, 'game');
  return private.league_game(it);
end $$;

-- A league booster ranks everyone while it holds the season's lock, so totals are ready in each member's row.
create function private.league_keep_totals() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if tg_op = 'INSERT' and not new.is_void then
    update public.league_members set counted_games = counted_games + 1, total_points = total_points + new.score,
      total_kills = total_kills + new.kills, first_places = first_places + (new.placement is not distinct from 1)::integer,
      best_score = greatest(best_score, new.score)
    where id = new.member_id;
    return null;
  end if;
  update public.league_members m set (counted_games, total_points, total_kills, first_places, best_score) = (
    select count(*), coalesce(sum(score), 0), coalesce(sum(kills), 0), count(*) filter (where placement = 1), coalesce(max(score), 0)
    from public.league_games where member_id = m.id and not is_void
  )
  where id = coalesce(new.member_id, old.member_id);
  return null;
end $$;

create trigger keep_totals after insert or update of kills, placement, card_points, is_void or delete on public.league_games
  for each row execute function private.league_keep_totals();

create function private.league_games_left(member public.league_members) returns integer
language plpgsql stable set search_path = '' as $$
begin
  return (private.league_season(member.season_id)).game_limit - member.counted_games;
end $$;

-- Returns the games left.
create function private.league_require_room(member public.league_members) returns integer
language plpgsql stable set search_path = '' as $$
declare
  games_left integer := private.league_games_left(member);
begin
  if games_left <= 0 then
    raise 'game_limit_reached' using errcode = 'PT409';
  end if;
  return games_left;
end $$;

create function private.league_is_running(season integer, what text) returns boolean
language plpgsql stable set search_path = '' as $$
declare
  moment constant timestamptz := private.now();
begin
  return exists (
    select from private.league_windows where season_id = season and kind = what and starts_at <= moment and moment < ends_at
  );
end $$;

create function private.league_apply_card(game bigint) returns void
language plpgsql set search_path = '' as $$
begin
  update public.league_games g set card_points = private.league_card_points(c, g.kills, g.placement)
  from public.league_hands h join private.league_cards c on c.id = h.card_id
  where g.id = game and h.game_id = game;
end $$;

-- With no game, the card lapses.
create function private.league_use_card(me public.league_members, hand public.league_hands, game bigint)
returns void
language plpgsql set search_path = '' as $$
begin
  update public.league_hands set game_id = game, has_lapsed = game is null where id = hand.id;
  perform private.league_apply_card(game);
  perform private.league_note(me, 'use_card', hand.member_id, jsonb_build_object('card', hand.card_id, 'game', game));
end $$;

-- For a player with no game left: queues the Finisher, and lands or lapses each waiting card.
create function private.league_finish(me public.league_members, member bigint) returns void
language plpgsql set search_path = '' as $$
declare
  hand public.league_hands;
begin
  if private.league_games_left(private.league_member(me.season_id, member)) > 0 then
    return;
  end if;
  insert into private.league_boosters (season_id, kind, owner_id) values (me.season_id, 'finisher', member)
  on conflict do nothing;
  for hand in
    select * from public.league_hands where member_id = member and game_id is null and not has_lapsed order by id
  loop
    perform private.league_use_card(me, hand, (
      select g.id from public.league_games g, private.league_cards c
      where g.member_id = member and not g.is_void and c.id = hand.card_id and c.points > 0
        and not exists (select from public.league_hands where game_id = g.id)
      order by private.league_card_points(c, g.kills, g.placement) desc, g.id desc limit 1
    ));
  end loop;
end $$;

-- Returns what the player gained, in flakes or in debt paid off.
create function private.league_pay_game(game public.league_games, asked integer, why text) returns integer
language plpgsql set search_path = '' as $$
begin
  if asked = 0 then
    perform private.league_nudge(game.member_id);
    return 0;
  end if;
  return asked - (private.league_move(game.member_id, asked, why, game.id)).lost_to_cap;
end $$;

create function private.league_note_game(me public.league_members, what text, game public.league_games)
returns void
language plpgsql set search_path = '' as $$
begin
  perform private.league_note(me, what, game.member_id,
    jsonb_build_object('game', game.id, 'kills', game.kills, 'placement', game.placement, 'note', game.note));
end $$;

create function public.league_enter_game(
  season integer, member bigint, kills numeric, placement numeric, retry_key uuid, note text default ''
) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  me public.league_members := private.league_begin(season, 'moderator', '{running}');
  them public.league_members := private.league_other(me, member);
  asked jsonb := jsonb_build_array('game', member, kills, placement, note);
  made bigint := private.league_retried(me, retry_key, asked);
  games_left integer;
  multiplier integer;
  game public.league_games;
  kept integer;
  hand public.league_hands;
begin
  if made is not null then
    return private.league_game_numbered(made);
  end if;
  perform public.league_game_score(kills, placement), private.league_require_active(member);
  games_left := private.league_require_room(them);
  multiplier := case when private.league_is_running(season, 'avalanche') then private.league_figure('avalanche_multiplier') else 1 end;
  insert into public.league_games (member_id, player_id, kills, placement, note, multiplier, paid)
  values (member, them.player_id, kills, placement, private.checked_text('A note', note, 0, 200), multiplier,
    private.league_game_flakes(kills::integer, placement::integer, multiplier))
  returning * into game;
  perform private.league_remember(me, retry_key, asked, game.id), private.league_note_game(me, 'enter_game', game);

  -- Most games meet no cap, take no card and are not the last: they skip the rest, and free the season sooner.
  kept := private.league_pay_game(game, game.paid, 'game');
  if kept < game.paid then
    update public.league_games set paid = kept where id = game.id returning * into game;
  end if;
  select * into hand from public.league_hands where member_id = member and game_id is null and not has_lapsed order by id limit 1;
  if hand.id is null and games_left > 1 then
    return private.league_game(game);
  elsif hand.id is not null then
    perform private.league_use_card(me, hand, game.id);
  end if;
  perform private.league_finish(me, member);
  return private.league_game_numbered(game.id);
end $$;

create function private.league_others_game(me public.league_members, wanted bigint) returns public.league_games
language plpgsql stable set search_path = '' as $$
declare
  game public.league_games;
begin
  select g.* into game from public.league_games g join public.league_members m on m.id = g.member_id
  where g.id = wanted and m.season_id = me.season_id;
  perform private.require_found(found, 'game');
  perform private.league_other(me, game.member_id);
  return game;
end $$;

create function public.league_correct_game(
  season integer, game bigint, kills numeric, placement numeric, note text default null
) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  me public.league_members := private.league_begin(season, 'moderator');
  was public.league_games := private.league_others_game(me, game);
  it public.league_games := was;
  due integer;
  change integer;
begin
  perform public.league_game_score(kills, placement);
  it.kills := kills;
  it.placement := placement;
  it.note := private.checked_text('A note', coalesce(note, was.note), 0, 200);
  if it is not distinct from was then
    return private.league_game(was);
  end if;
  due := private.league_game_flakes(it.kills, it.placement, it.multiplier);
  change := due - private.league_game_flakes(was.kills, was.placement, was.multiplier);
  if change < 0 then
    change := least(0, due - was.paid);
  end if;
  if not it.is_void then
    change := private.league_pay_game(it, change, 'game_corrected');
  end if;
  update public.league_games set kills = it.kills, placement = it.placement, note = it.note, paid = paid + change
  where id = game;
  perform private.league_apply_card(game), private.league_note_game(me, 'correct_game', it);
  return private.league_game_numbered(game);
end $$;

create function public.league_void_game(season integer, game bigint) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  me public.league_members := private.league_begin(season, 'moderator');
  it public.league_games := private.league_others_game(me, game);
begin
  if not it.is_void then
    update public.league_games set is_void = true where id = game;
    perform private.league_pay_game(it, -it.paid, 'game_voided'), private.league_note_game(me, 'void_game', it);
  end if;
  return private.league_game_numbered(game);
end $$;

create function public.league_restore_game(season integer, game bigint) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  me public.league_members := private.league_begin(season, 'moderator');
  it public.league_games := private.league_others_game(me, game);
begin
  if it.is_void then
    perform private.league_require_room(private.league_member(season, it.member_id));
    it.paid := private.league_pay_game(it, it.paid, 'game_restored');
    update public.league_games set is_void = false, paid = it.paid where id = game;
    perform private.league_note_game(me, 'restore_game', it), private.league_finish(me, it.member_id);
  end if;
  return private.league_game_numbered(game);
end $$;

create function public.league_delete_game(season integer, game bigint) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me public.league_members := private.league_begin(season, 'moderator');
  it public.league_games := private.league_others_game(me, game);
begin
  delete from public.league_games where id = game;
  perform private.league_pay_game(it, case when it.is_void then 0 else -it.paid end, 'game_deleted');
  perform private.league_note_game(me, 'delete_game', it), private.league_finish(me, it.member_id);
end $$;

-- A closed season keeps the players and ranks that it closed with.
create function private.league_ranking(season integer) returns table (
  rank integer, member bigint, name text, game_name text, points integer, games integer, firsts integer,
  kills integer, best integer
)
language plpgsql stable set search_path = '' as $$
declare
  is_open constant boolean := (select closed_at is null from private.league_seasons where id = season);
begin
  return query select coalesce(m.final_rank, row_number() over (
      order by m.total_points desc, m.first_places desc, m.total_kills desc, m.best_score desc, m.sort_key, m.id
    ))::integer, m.id, coalesce(m.twitch_name, m.game_name), m.game_name,
    m.total_points, m.counted_games, m.first_places, m.total_kills, m.best_score
  from public.league_members m
  where m.season_id = season and (
    m.final_rank is not null or is_open and m.id in (select id from private.league_active where season_id = season)
  );
end $$;

grant execute on function public.league_enter_game, public.league_correct_game, public.league_void_game,
  public.league_restore_game, public.league_delete_game to authenticated;
