-- What the league's tests are written with. A call such as `enter_game(@ann, 12, 1, :key)` goes to
-- `league_enter_game` in the newest season, with Ann's member id and a new retry key.
create function test.season() returns integer language sql stable as $$ select max(id) from private.league_seasons $$;

create function test.member(who text) returns bigint language sql stable as $$
  select id from public.league_members where player_id = test.id(who) and season_id = test.season()
$$;

create function test.league_call(call text) returns text language plpgsql as $$
declare
  who text;
begin
  for who in select (regexp_matches(call, '@(\w+)', 'g'))[1] loop
    call := regexp_replace(call, '@\w+', test.member(who)::text);
  end loop;
  call := regexp_replace(regexp_replace(call, '\(', format('(%s, ', test.season())), ', \)$', ')');
  return 'league_' || replace(call, ':key', quote_literal(gen_random_uuid()));
end $$;

-- It lifts the limit on writes a minute, which has its own test.
create function test.league(who text, call text) returns jsonb language sql as $$
  select from public.profiles where id = test.id(who) for no key update;
  delete from public.rate_counts where player_id = test.id(who) and action = 'league_writes';
  select test.run(who, test.league_call(call))
$$;

create function test.league_gives(who text, call text, expected jsonb) returns void language sql as $$
  select test.same(test.league(who, call), expected, who || ': ' || call)
$$;

create function test.league_lists(who text, call text, path jsonpath, expected jsonb) returns void language sql as $$
  select test.lists(who, test.league_call(call), path, expected)
$$;

create function test.league_refuses(who text, call text, code text) returns void language sql as $$
  delete from public.rate_counts where player_id = test.id(who) and action = 'league_writes';
  select test.refused(who, test.league_call(call), code)
$$;

-- A season of 90 days, begun yesterday unless it is said when. Accounts are made as needed.
create function test.league_start(streamer text, players text[], starts interval default '-24 hours') returns integer
language sql as $$
  select test.sign_up(who) from unnest(streamer || players) who where not exists (select from auth.users where id = test.id(who));
  select test.run('operator', format('admin_create_league_season(%L, %L, %L, %L)',
    'Winter', streamer, private.now() + starts, private.now() + starts + interval '2160 hours'));
  select test.league(who, format('join(%L)', who)) from unnest(players) who;
  select test.season()
$$;

-- Entered by `sam`, the usual streamer.
create function test.game(who text, kills integer, placement integer default null) returns jsonb language sql as $$
  select test.league('sam', format('enter_game(@%s, %s, %L, :key)', who, kills, placement))
$$;

create function test.last_game(who text) returns bigint language sql as $$
  select max(id) from public.league_games where member_id = test.member(who)
$$;

create function test.set_flakes(who text, wanted integer) returns void language sql as $$
  insert into public.league_ledger (member_id, player_id, reason, reference, amount, lost_to_cap, owed_change)
  select id, player_id, 'game', 0, wanted - flakes, 0, 0 from public.league_members where id = test.member(who)
$$;

create function test.flakes(who text, expected integer) returns void language sql as $$
  select test.league_lists(who, 'get_season()', '$.me.flakes', jsonb_build_array(expected))
$$;

-- Puts a card in a player's queue.
create function test.deal(who text, card text) returns void language sql as $$
  with booster as (
    insert into private.league_boosters (season_id, kind, opened_at, card_id)
    select test.season(), 'community', private.now(), id from private.league_cards where name = card returning id, card_id
  )
  insert into public.league_hands (member_id, player_id, booster_id, card_id)
  select test.member(who), test.id(who), id, card_id from booster
$$;

-- Decides the next draws. After them, draws are random again.
create table test.rigged (id serial, draw integer);
create function test.rig(variadic draws integer[]) returns void language plpgsql as $$
begin
  if to_regproc('private.league_fair_random') is null then
    alter function private.league_random rename to league_fair_random;
    create function private.league_random(bound integer) returns integer language sql as $body$
      with next as (delete from test.rigged where id = (select min(id) from test.rigged) returning draw)
      select coalesce((select draw from next), private.league_fair_random(bound))
    $body$;
  end if;
  delete from test.rigged;
  insert into test.rigged (draw) select unnest(draws);
end $$;

create function test.twitch(who text, id text) returns void language sql as $$
  insert into auth.identities (user_id, provider, provider_id, identity_data)
  values (test.id(who), 'twitch', id, jsonb_build_object('name', who, 'nickname', upper(who) || '_tv'))
$$;

-- A chat notification on channel 1000. `more` replaces fields of the event.
create function test.notice(kind text, chatter text, about jsonb, more jsonb default '{}') returns jsonb
language sql as $$
  select '{"broadcaster_user_id": "1000", "sub": null, "resub": null, "sub_gift": null, "source_broadcaster_user_id": null}'
    || jsonb_build_object('chatter_user_id', chatter, 'chatter_user_name', 'Viewer' || chatter, 'chatter_is_anonymous', false,
      'message_id', gen_random_uuid(), 'notice_type', kind, kind, about) || more
$$;

create function test.tell(event jsonb) returns jsonb language sql as $$
  select test.league('sam', format('record_notice(%L, %L)', gen_random_uuid(), event))
$$;

-- What the examples of `callable.sql` need: `who` streams two seasons, plays in a third and has yet to
-- join a fourth. Where they stream, Cat moderates and Dan plays.
create table test.league_blanks (who text, blank text, value text);

create function test.league_scene(who text) returns void language plpgsql as $$
declare
  blanks jsonb := jsonb_build_object('new', test.league_start('eve', '{}'), 'notice', test.notice('sub', '7', '{"sub_tier": "1000"}'));
begin
  perform test.twitch(who, ascii(who)::text);
  blanks := blanks || jsonb_build_object('upcoming', test.league_start(who, '{cat,dan}', '24 hours'));
  perform test.league(who, 'set_moderator(@cat, true)');

  blanks := blanks || jsonb_build_object('played', test.league_start('eve', array[who, 'dan']));
  perform test.deal(who, 'Light Dusting');
  perform test.league('eve', format('enter_game(@%s, 10, 1, :key)', player)) from unnest(array[who, 'dan']) player;
  blanks := blanks || jsonb_build_object('code', test.league('eve', 'create_code(10, 5, :key)') -> 'code',
    'duel', test.league(who, 'open_duel(100, :key)') -> 'id', 'challenge', test.league('dan', 'open_duel(100, :key)') -> 'id');

  blanks := blanks || jsonb_build_object('hosted', test.league_start(who, '{cat,dan}'));
  perform test.league(who, call) from unnest(array[
    'set_moderator(@cat, true)', $call$set_channel('1000', 'winter', 'client')$call$, 'add_subs(1, :key, @dan, 3)'
  ]) call;
  blanks := blanks || jsonb_build_object('member', test.member('dan'), 'overlay', test.league(who, 'get_overlay_key()'),
    'game', test.league(who, 'enter_game(@dan, 1, 1, :key)') -> 'id', 'code_id', test.league(who, 'create_code(10, 5, :key)') -> 'id');
  insert into test.league_blanks select who, key, value
  from jsonb_each_text(blanks || jsonb_build_object('booster', (select max(id) from private.league_boosters)));
end $$;

create function test.league_fill(who text, call text) returns text language plpgsql as $$
declare
  it test.league_blanks;
begin
  for it in select * from test.league_blanks b where b.who = $1 loop
    call := replace(call, '{' || it.blank || '}', quote_literal(it.value));
  end loop;
  return call;
end $$;
