select test.league_start('sam', '{ann,bob,cat,dan,eve,fay,gus}'), test.league('sam', 'edit_season(game_limit => 2)');
select test.lists('visitor', 'league_get_rules()', '$.cards[*].points', '[3, 8, 18, 25]');

-- The test catalogue: every effect and target, as a bonus and where allowed a penalty, at each rarity's cap.
select test.run('operator', format('admin_create_league_card(%L, %L, %s, %L, %s, %L)',
  concat_ws(' ', left(rarity, 1), effect, target, sign), rarity, sign * cap, effect, cap, target))
from (values ('common', 6), ('rare', 15), ('ultra_rare', 20), ('legendary', 25)) caps (rarity, cap),
  unnest('{flat,per_kill,podium}'::text[]) effect, unnest('{one,two,leader,bottom_third,everyone}'::text[]) target, unnest('{1,-1}'::integer[]) sign
where sign = 1 or target in ('one', 'two', 'leader');
select test.refused('operator', format($$admin_create_league_card('Bad', %s)$$, arguments), 'bad_value') from unnest(array[
  $$'common', 7$$, $$'rare', -16$$, $$'ultra_rare', 21$$, $$'legendary', 26$$, $$'common', 1, 'per_kill', 7$$, $$'rare', 9, cap => 8$$,
  $$'rare', 0$$, $$'rare', null$$, $$'mythic', 1$$, $$'rare', 1, 'every_game'$$, $$'rare', -1, target => 'everyone'$$,
  $$'rare', -1, target => 'bottom_third'$$, $$'rare', -1, target => 'ann'$$, $$'rare', 1, image_path => 'none.png'$$
]) arguments;

-- No card moves any game beyond its cap, or the wrong way.
select test.same(to_jsonb(count(*)), '0', 'games moved too far')
from private.league_cards c, unnest('{0,1,2,30,60}'::integer[]) kills, unnest('{1,2,3,4,null}'::integer[]) placement,
  lateral (select league_game_score(kills, placement, private.league_card_points(c, kills, placement)) - league_game_score(kills, placement) as moved) m
where abs(moved) > least(cap, ('{"common": 6, "rare": 15, "ultra_rare": 20, "legendary": 25}'::jsonb ->> rarity)::integer) or moved * points < 0;

-- Each card moves the next game and nothing else: no earlier or later game, and no flakes.
savepoint each_card;
select test.league('sam', 'edit_season(game_limit => 60)'), test.game('ann', 30, 1);
do $$
declare
  card private.league_cards;
begin
  for card in select * from private.league_cards loop
    begin
      perform test.deal('ann', card.name), test.game('ann', 30, 1), test.game('ann', 30, 1), test.flakes('ann', 1650);
      perform test.same(jsonb_agg(score order by id), jsonb_build_array(50, 50 + card.points, 50), card.name) from league_games;
      raise sqlstate 'UNDO0';
    exception when sqlstate 'UNDO0' then null;
    end;
  end loop;
end $$;
rollback to each_card;

-- No penalty, and no card for others, comes out of a booster with an owner.
select test.same(to_jsonb(count(*)), '0')
from unnest('{personal,finisher}'::text[]) booster, generate_series(1, 200) n, private.league_draw_card(test.season() + 0 * n, booster, 4) c
where points < 0 or target <> 'one';

-- Every rarity keeps a card, and what a card does cannot be edited.
select test.refused('operator', format($$admin_edit_league_card(%s, %L)$$, id, changes), 'bad_value')
from private.league_cards, unnest(array['{"is_retired": true}', '{"points": 1}', '{"is_launch": false}']) changes where is_launch;
select test.gives('operator', 'select count(distinct rarity) from private.league_cards where is_launch', '4');

-- Only an opening deals a card and only a game uses it, so none can be bought, traded or sold.
select test.same(to_jsonb(array(
  select proname from pg_proc where pronamespace in ('public'::regnamespace, 'private'::regnamespace)
    and prosrc ~ '(insert into|update|delete from) public.league_hands' order by 1
)), '["league_open_booster", "league_use_card"]');

-- Ann leads with no game left, and Bob is next. Gus is deactivated.
select test.game(who, kills, placement) from (values
  ('ann', 50, 2), ('ann', 1, null), ('bob', 40, null), ('cat', 30, null), ('dan', 20, null), ('eve', 10, null), ('gus', 60, 1)
) games (who, kills, placement);
select test.league('sam', 'set_active(@gus, false)'), test.league('sam', 'add_subs(1000, :key)');

-- Opens a Community booster that holds this common card.
create function test.open(card text, draws integer[] default '{}') returns jsonb language sql as $$
  select test.rig(variadic array[0, count(*)::integer] || draws) from private.league_cards
  where rarity = 'common' and id < (select id from private.league_cards where name = card);
  select jsonb_path_query_array(test.league('sam', $call$open_booster('community', :key)$call$), '$.recipients[*].name')
$$;
savepoint targets;
select test.same(test.open(card, draws::integer[]), names::jsonb, card) from (values
  ('c flat leader -1', '{}', '["bob"]'), ('c flat one -1', '{0}', '["bob"]'), ('c flat two -1', '{0,0}', '["bob", "cat"]'),
  ('c flat one 1', '{5}', '["fay"]'), ('c flat two 1', '{1,1}', '["bob", "cat"]'), ('c flat bottom_third 1', '{}', '["eve", "fay"]'),
  ('c flat leader 1', '{}', '["ann"]'), ('c flat everyone 1', '{}', '["ann", "bob", "cat", "dan", "eve", "fay"]')
) openings (card, draws, names);
-- Ann's games both hold a card now, so she is no longer drawn, and one more card has no effect.
select test.same(test.open('Light Dusting', '{0}'), '["bob"]'), test.open('c flat leader 1');
select test.league_lists('ann', 'get_profile(@ann)', '$.cards[*].has_lapsed', '[false, false, true]');
-- Bob's last game takes his oldest card. The other penalties lapse, and a bonus goes to his first game.
select test.game('bob', 2), test.league_lists('bob', 'get_profile(@bob)', '$.games[*].score', '[0, 46]');
rollback to targets;

-- With no game left, a bonus lands where it adds most, and on the latest among equals.
savepoint landing;
select test.open('c podium leader 1'), test.league_lists('ann', 'get_profile(@ann)', '$.games[*].card_points', '[0, 6]');
rollback to landing;
select test.open('c flat leader 1'), test.league_lists('ann', 'get_profile(@ann)', '$.games[*].card_points', '[6, 0]');

-- A Finisher is opened with its owner's luck, and a retry gives the same opening.
select test.set_flakes('ann', 50000), test.rig(0, 0);
select test.league_lists('sam', format($$open_booster('finisher', %L)$$, test.id('key')), '$.card.name', '["Fresh Tracks"]') from generate_series(1, 2);
select test.league_refuses('sam', $$open_booster('finisher', :key)$$, 'no_booster'), test.flakes('ann', 50000);
select test.league_refuses('sam', $$open_booster('golden', :key)$$, 'bad_value');

-- When nobody has a game left no penalty is drawn, and when nobody has room a bonus still finds someone.
select test.league('sam', format('set_active(@%s, false)', who)) from unnest('{bob,cat,dan,eve,fay}'::text[]) who;
select test.league_lists('sam', $$open_booster('community', :key)$$, '$ ? (@.card.points > 0).recipients[*].name', '["ann"]')
from generate_series(1, 20);
select test.league('sam', 'set_active(@ann, false)'), test.league_refuses('sam', $$open_booster('frenzy', :key)$$, 'no_players');
