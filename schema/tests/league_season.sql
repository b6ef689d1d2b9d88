select test.league_prepare(6, 6);
select test.league_step(step, who) from test.league_plan(6, 6, 204, 60);
select test.league_recount();
select test.league_lists('sam', 'get_season()', '$.subs.total', '[204]');
select test.league_lists('sam', 'get_standings()', '$[*].games', '[6, 6, 6, 6, 6, 6]');
select test.gives('operator', $$select count(*) > 20 from private.league_duels where status = 'settled'$$, 'true');
select test.gives('operator', 'select count(*) > 3 from league_hands where game_id is not null', 'true');
select test.league('sam', 'close_season()'), test.league_recount();

select test.same(to_jsonb(fits), 'true', format('%s, %s: %s for %s', booster, rarity, drawn, expected)) from test.league_odds(2000);

-- Each rarity has exactly its share of the rolls.
select test.rig(roll), test.same(to_jsonb(private.league_draw_rarity(private.league_weights(booster, 1))), to_jsonb(rarity))
from (values
  ('personal', 82999, 'common'), ('personal', 83000, 'rare'), ('personal', 98499, 'rare'), ('personal', 98500, 'ultra_rare'),
  ('personal', 99799, 'ultra_rare'), ('personal', 99800, 'legendary'), ('personal', 99999, 'legendary'), ('frenzy', 0, 'rare')
) edges (booster, roll, rarity);
