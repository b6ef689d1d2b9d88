-- Each rarity has exactly its share of the rolls.
select test.rig(roll), test.same(to_jsonb(private.league_draw_rarity(private.league_weights(booster, 1))), to_jsonb(rarity))
from (values
  ('personal', 82999, 'common'), ('personal', 83000, 'rare'), ('personal', 98499, 'rare'), ('personal', 98500, 'ultra_rare'),
  ('personal', 99799, 'ultra_rare'), ('personal', 99800, 'legendary'), ('personal', 99999, 'legendary'), ('frenzy', 0, 'rare')
) edges (booster, roll, rarity);
