select test.league_start('sam', '{ann,bob,cat,mod}'), test.league('sam', 'set_moderator(@mod, true)');
select test.gives('visitor', 'league_game_score' || arguments, to_jsonb(score)) from (values
  ('(12, 1, 8)', 40), ('(0, 2, 0)', 15), ('(7, 3, 18)', 33), ('(5, null, 3)', 8), ('(60, 4, 0)', 60), ('(2, null, -6)', 0)
) scores (arguments, score);

-- Twelve kills and a win with Fresh Tracks, then the same in an Avalanche.
select test.deal('ann', 'Fresh Tracks'), test.same(test.game('ann', 12, 1), '{"score": 40, "paid": 370}'), test.flakes('ann', 370);
select test.league('mod', 'add_subs(100, :key)'), test.deal('ann', 'Fresh Tracks');
select test.same(test.game('ann', 12, 1), '{"score": 40, "paid": 740}'), test.wait('60 min');

-- Cards are used in the order they came.
select test.deal('bob', 'Light Dusting'), test.deal('bob', 'Deep Freeze');
select test.same(test.game('bob', 5), '{"score": 8, "paid": 50}'), test.same(test.game('bob', 7, 3), '{"score": 33, "paid": 195}');

-- A correction keeps the game's multiplier and its card.
select test.league_gives('mod', format('correct_game(%s, 2, null)', test.last_game('ann')), '{"score": 10, "paid": 40}');
select test.flakes('ann', 410);
select test.league('mod', format('correct_game(%s, 3, 2)', test.last_game('ann'))), test.flakes('ann', 830);

-- Voiding takes back what it can, once, and the rest is withheld from later credits.
select test.set_flakes('bob', 95);
select test.league('mod', format('void_game(%s)', test.last_game('bob'))) from generate_series(1, 2);
select test.league_lists('bob', 'get_season()', '$.me ? (@.flakes == 0).owed', '[100]');
select test.league_lists('bob', 'get_profile(@bob)', '$.games[*].is_void', '[true, false]');
select test.league_lists('bob', 'get_profile(@bob)', '$.standing.points', '[8]');
select test.league_gives('bob', 'claim_gift()', '{"amount": 0, "owed_change": -40}');
select test.league('mod', format('restore_game(%s)', test.last_game('bob'))) from generate_series(1, 2);
select test.flakes('bob', 135);

-- Deleting gives the card back, ahead of newer ones.
select test.deal('bob', 'Midnight Sun'), test.league('mod', format('delete_game(%s)', test.last_game('bob'))), test.flakes('bob', 0);
select test.same(test.game('bob', 10), '{"score": 28}'), test.flakes('bob', 40);

-- What the cap destroyed is not taken back.
select test.set_flakes('cat', 49900), test.same(test.game('cat', 12, 1), '{"paid": 100}');
select test.league('mod', format('correct_game(%s, 11, 1)', test.last_game('cat'))), test.flakes('cat', 50000);
select test.league('mod', format('delete_game(%s)', test.last_game('cat'))), test.flakes('cat', 49900);

-- Bad input.
select test.league_refuses('mod', format('enter_game(@cat, %s, :key)', arguments), code),
  test.league_refuses('mod', format('correct_game(%s, %s)', test.last_game('ann'), arguments), code)
from (values
  ('-1, 1', 'bad_kills'), ('61, 1', 'bad_kills'), ('1.5, 1', 'bad_kills'), ('null, 1', 'bad_kills'), ($$'NaN', 1$$, 'bad_kills'),
  ('1, 0', 'bad_placement'), ('1, -1', 'bad_placement'), ('1, 2.5', 'bad_placement'), ('1, 1e20', 'bad_placement')
) faults (arguments, code);
select test.game('mod', 1);
select test.league_refuses('mod', format(call, test.last_game('mod')), code) from (values
  ('enter_game(@mod, 1, 1, :key)', 'not_for_yourself'), ('correct_game(%s, 60, 1)', 'not_for_yourself'),
  ('void_game(%s)', 'not_for_yourself'), ('restore_game(%s)', 'not_for_yourself'), ('delete_game(%s)', 'not_for_yourself'),
  ('enter_game(@sam, 1, 1, :key)', 'streamer_never_plays'), ('enter_game(0, 1, 1, :key)', 'unknown_record'),
  ('void_game(0)', 'unknown_record'), ('enter_game(@cat, 1, 1, null)', 'bad_value'),
  ($$enter_game(@cat, 1, 1, :key, repeat('x', 201))$$, 'bad_text')
) faults (call, code);

-- A double submit makes one game, and its key serves for no other.
select test.league_gives('mod', format($$enter_game(@cat, 1, null, %L, E'ok\u202e\u0007')$$, test.id('key')), '{"note": "ok"}')
from generate_series(1, 2);
select test.flakes('cat', 49910), test.league_refuses('mod', format('enter_game(@cat, 2, null, %L)', test.id('key')), 'bad_value');
select test.league_lists(who, 'get_profile(@cat)', '$.games[*].note', notes::jsonb)
from (values ('cat', '["ok"]'), ('mod', '["ok"]'), ('ann', '[]'), ('visitor', '[]')) readers (who, notes);
select test.league_lists('visitor', 'get_profile(@cat)', '$.flakes', '[]');

-- The 60th game queues one Finisher, and there is no 61st.
select test.game('cat', 0) from generate_series(2, 60);
select test.league_refuses('mod', 'enter_game(@cat, 1, 1, :key)', 'game_limit_reached');
select test.league('mod', format('void_game(%s)', test.last_game('cat'))), test.game('cat', 0);
select test.league_refuses('mod', format('restore_game(%s)', id), 'game_limit_reached') from league_games where is_void;
select test.league_lists('cat', 'get_boosters()', '$.counts.finisher', '[1]');
select test.league_refuses('sam', 'edit_season(game_limit => 59)', 'bad_value');
select test.refused('operator', statement, 'ledger_is_append_only')
from unnest(array['update league_ledger set amount = 1', 'delete from league_ledger', 'truncate league_ledger']) statement;

-- Ties at 300 points: firsts, then kills. Further down: the best game, then the name.
select test.league_start('sam', '{ann,bob,cat,dan,eve,Fay,gus}');
select test.game(who, kills, placement) from (values
  ('ann', 30, 1, 4), ('ann', 10, 2, 2), ('ann', 2, 3, 5), ('bob', 24, 1, 5), ('bob', 0, 3, 10), ('cat', 26, 1, 5), ('cat', 0, 2, 2),
  ('cat', 0, 3, 5), ('dan', 5, null, 2), ('gus', 10, null, 1)
) games (who, kills, placement, times), generate_series(1, times);
select test.league_lists('ann', 'get_standings()', '$[0 to 2].points', '[300, 300, 300]');
select test.league_lists('ann', 'get_standings()', '$[0 to 2].kills', '[130, 120, 150]');
select test.league_lists('ann', 'get_standings()', '$[*].name', '["cat", "bob", "ann", "gus", "dan", "eve", "Fay"]');
select test.wait('24 hours'), test.game('cat', 5), test.league_lists('ann', 'get_chart(1)', '$[*].days[*].points', '[300, 305]');

-- Closing freezes the ranks, whatever becomes of the accounts.
select test.league_lists('sam', 'close_season()', '$.finalists[*].name', '["cat", "bob", "ann", "gus", "dan", "eve"]');
select test.ban('cat'), test.run('bob', 'delete_my_account()');
select test.league_lists('ann', 'get_standings()', '$[*].rank', '[1, 3, 4, 5, 6, 7]');
select test.league_refuses('sam', call, 'season_over')
from unnest(array['enter_game(@ann, 1, 1, :key)', format('void_game(%s)', test.last_game('ann')), $$edit_season('Again')$$]) call;
