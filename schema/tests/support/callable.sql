-- Every function that a client may call. `access.sql` tries each example, and `catalogue.sql`
-- fails on a function that is open and is not here.
create table test.callable (
  name text primary key,
  -- `anyone`; or `reader` or `writer`, which need an account; a writer refuses a banned one.
  kind text not null,
  -- None for a helper outside the API.
  arguments text
);

insert into test.callable values
  ('public.get_history', 'anyone', $$'ann'$$),
  ('public.get_leaderboard', 'anyone', ''),
  ('public.get_leaderboard_rank', 'anyone', ''),
  ('public.get_points_by_day', 'anyone', $$'ann'$$),
  ('public.get_profile', 'anyone', $$'ann'$$),
  ('public.get_rules', 'anyone', ''),
  ('public.get_shop', 'anyone', ''),
  ('public.get_table_players', 'anyone', $$'[]'$$),
  ('public.get_trophy_hall', 'anyone', ''),
  ('public.is_nickname_free', 'anyone', $$'ann'$$),
  ('public.trending_game', 'anyone', ''),

  ('public.export_my_data', 'reader', ''),
  ('public.get_my_profile', 'reader', ''),
  ('public.get_my_trophies', 'reader', ''),
  ('public.get_my_wallet', 'reader', ''),

  ('public.add_device_key', 'writer', $$repeat('a', 64)$$),
  ('public.buy_item', 'writer', $$'gilded', 500$$),
  ('public.delete_my_account', 'writer', ''),
  ('public.equip_item', 'writer', $$'plain'$$),
  ('public.record_game_result', 'writer',
    format('%L, %L', test.header('m', 'uno', '{ann,bob}'), test.outcome(2, '{0}'))),
  ('public.refresh_my_achievements', 'writer', ''),
  ('public.remove_device_key', 'writer', quote_literal(test.hex('ann'))),
  ('public.set_avatar', 'writer', 'null'),
  ('public.set_bio', 'writer', $$'Hello'$$),
  ('public.set_nickname', 'writer', $$'another'$$),
  ('public.set_preferences', 'writer', $$'light', 'en', false$$),
  ('public.set_sponsor', 'writer', $$'cat'$$),
  ('public.unequip_shelf', 'writer', $$'border'$$);

insert into test.callable (name, kind)
select 'private.' || unnest('{board_game, card, cosmetics, level, meets_requirement, now, owns, place,
  plain, player_named, profile, start_of, today, uid}'::text[]), 'anyone'
union all
select 'private.' || unnest('{caller, may_write_avatar, rows_about, times_paid}'::text[]), 'reader';
