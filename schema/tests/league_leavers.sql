-- Deleting an account lifts no deactivation, and gives no second set of games.
select test.league_start('sam', '{ann,bob,cat,dan}'), test.sign_up('ann2', 'bob2', 'cat2', 'dan2');
select test.twitch('bob', '7'), test.league('bob', 'link_twitch()');
select test.league('sam', 'set_active(@ann, false)'), test.league('sam', 'set_active(@bob, false)'), test.game('cat', 3);
select test.run(who, 'delete_my_account()') from unnest('{ann,bob,cat,dan}'::text[]) who;

select test.league('ann2', $$join('ANN #2')$$), test.league('cat2', $$join('cat')$$), test.league('dan2', $$join('dan')$$);
select test.twitch('bob2', '7'), test.league('sam', $$set_channel('1000', 'winter', 'client')$$), test.league('bob2', $$join('Someone')$$);
select test.league_lists('sam', 'get_desk()', '$.players[*] ? (@.is_deactivated == true).game_name', '["ANN #2", "cat", "Someone"]');
select test.league_refuses('bob2', 'claim_gift()', 'deactivated');
select test.league_lists('sam', 'get_journal(max_rows => 1)', '$[*].detail', '[{"active": false, "by": "return"}]');

-- A moderator lets them back in, for good.
select test.league('sam', 'set_active(@bob2, true)'), test.league('bob2', 'link_twitch()');
select test.league_lists('bob2', 'get_season()', '$.me.is_deactivated', '[false]');

-- Nothing of them outlives the season.
select test.gives('operator', 'select count(*) from private.league_leavers', '1');
select test.league('sam', 'close_season()'), test.run('ann2', 'delete_my_account()');
select test.gives('operator', 'select count(*) from private.league_leavers', '0');
