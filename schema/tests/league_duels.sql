select test.league_start('sam', '{ann,bob,cat,dan}');
select test.game(who, 0) from unnest('{ann,bob,cat}'::text[]) who;
create function test.on_duel(verb text) returns text language sql as $$
  select format('%s_duel(%s)', verb, max(id)) from private.league_duels
$$;

-- A tie is rolled again, and the cap destroys part of the pot, as both were told.
select test.set_flakes('ann', 45000), test.set_flakes('bob', 12000);
select test.league('ann', format('open_duel(10000, %L)', test.id('key'))) from generate_series(1, 2);
select test.flakes('ann', 35000), test.league_lists('ann', 'get_season()', '$.me.room', '[5000]');
select test.league_lists('bob', 'get_duels()', '$.open[*] ? (@.i_would_lose == 0).host_would_lose', '[5000]');
select test.league_refuses(who, test.on_duel(verb), code) from (values
  ('ann', 'accept', 'not_for_yourself'), ('cat', 'accept', 'not_enough_flakes'), ('dan', 'accept', 'game_needed'),
  ('sam', 'accept', 'streamer_never_plays'), ('bob', 'cancel', 'unknown_record')
) faults (who, verb, code);
select test.rig(56, 56, 80, 39);
select test.league_gives('bob', test.on_duel('accept'), '{"rolls": [[57, 57], [81, 40]], "host_won": true}') from generate_series(1, 2);
select test.flakes('ann', 50000), test.flakes('bob', 2000);
select test.league_lists('ann', 'get_ledger()', '$[0] ? (@.amount == 15000).lost_to_cap', '[5000]');
select test.league_refuses('cat', test.on_duel('accept'), 'duel_closed'), test.league_refuses('ann', test.on_duel('cancel'), 'duel_closed');

select test.league_refuses('bob', format('open_duel(%s, :key)', stake), 'bad_stake') from unnest('{99, 50001, 100.5, -100, "null"}'::text[]) stake;
select test.league_refuses('bob', 'open_duel(2001, :key)', 'not_enough_flakes');

-- A coin decides after 60 ties.
select test.league('bob', 'open_duel(100, :key)'), test.rig(variadic array_fill(0, '{120}') || 1);
select test.league_gives('ann', test.on_duel('accept'), jsonb_build_object('host_won', false, 'rolls', array_fill(1, '{60,2}')));

-- Five a day for a pair, whoever hosts.
select test.league('bob', 'open_duel(100, :key)'), test.league('ann', test.on_duel('accept')) from generate_series(3, 5);
select test.league('ann', 'open_duel(100, :key)'), test.league_refuses('bob', test.on_duel('accept'), 'pair_limit_reached');
select test.at('2031-03-05 23:00Z'), test.league('bob', test.on_duel('accept'));
select test.league_lists('cat', 'get_duels()', '$.largest[*].stake', '[10000, 100, 100, 100, 100]');

-- Stakes count toward the cap and not toward luck, and come back whole.
select test.set_flakes('cat', 50000), test.league('cat', 'open_duel(10000, :key)');
select test.league('cat', 'open_duel(100, :key)') from generate_series(2, 3);
select test.league_refuses('cat', 'open_duel(100, :key)', 'too_many_duels');
select test.league_gives('cat', 'claim_gift()', '{"amount": 0}'), test.league_lists('cat', 'get_season()', '$.me.luck', '[3]');
select test.league_gives('cat', test.on_duel('cancel'), '{"status": "cancelled"}') from generate_series(1, 2);
select test.flakes('cat', 39900);
select test.wait('24 hours'), test.flakes('cat', 50000), test.league_lists('ann', 'get_duels()', '$.open[*]', '[]');
select test.league_refuses('ann', format('accept_duel(%s)', id), 'duel_closed') from private.league_duels where status = 'open';
select test.league('cat', 'open_duel(50000, :key)'), test.flakes('cat', 0);

-- A host who is deactivated, banned or gone has no duel to accept.
select test.league('sam', 'set_active(@cat, false)'), test.flakes('cat', 50000);
select test.league('bob', 'open_duel(100, :key)'), test.ban('bob'), test.league_refuses('ann', test.on_duel('accept'), 'player_unavailable');
delete from auth.users where id = test.id('bob');
select test.league_refuses('ann', test.on_duel('accept'), 'duel_closed');
select test.league_lists('ann', 'get_duels()', '$.largest[0].guest', '[null]');

-- The season's end refunds the rest, by its date or by its closing.
select test.set_flakes('ann', 1000), test.league('ann', 'open_duel(400, :key)');
select test.league('sam', format('edit_season(ends_at => %L)', private.now())), test.flakes('ann', 1000);
select test.league_refuses('ann', 'open_duel(400, :key)', 'season_over');
select test.league('sam', $$edit_season(ends_at => '2032-01-01Z')$$), test.league('ann', 'open_duel(400, :key)');
select test.league('sam', 'close_season()'), test.flakes('ann', 1000);
