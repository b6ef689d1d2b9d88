-- Every function that a client may call. `access.sql` tries each example, and `catalogue.sql`
-- fails on a function that is open and is not here.
create table test.callable (
  name text primary key,
  -- `anyone`; or `reader` or `writer`, which need an account; a writer refuses a banned one; or
  -- `admin` or `super_admin`, whose examples are in the admin's guide.
  kind text not null,
  -- None for a helper outside the API. `access.sql` fills in each `:word` for the caller.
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
select 'private.' || unnest('{board_game, card, collections, cosmetics, level, meets_requirement, now, owns, place,
  plain, player_named, profile, recent_matches, start_of, today, uid}'::text[]), 'anyone'
union all
select 'private.' || unnest('{caller, may_write_avatar, rows_about, times_paid}'::text[]), 'reader';

-- The league. `test.league_scene` gives each `{word}`.
insert into test.callable select 'public.league_' || column1, column2, column3 from (values
  ('game_score', 'anyone', '12, 1, 8'),
  ('get_feed', 'anyone', '{overlay}'),
  ('get_profile', 'anyone', '{hosted}, {member}'),
  ('get_roster', 'anyone', '{hosted}'),
  ('get_rules', 'anyone', ''),
  ('get_seasons', 'anyone', ''),
  ('luck', 'anyone', '1000'),

  ('get_boosters', 'reader', '{played}'),
  ('get_chart', 'reader', '{played}'),
  ('get_duels', 'reader', '{played}'),
  ('get_ledger', 'reader', '{played}'),
  ('get_season', 'reader', '{played}'),
  ('get_standings', 'reader', '{played}'),

  -- These three write nothing, but refuse a banned moderator.
  ('get_desk', 'writer', '{hosted}'),
  ('get_journal', 'writer', '{hosted}'),
  ('get_overlay_key', 'writer', '{hosted}'),

  ('accept_duel', 'writer', '{played}, {challenge}'),
  ('add_subs', 'writer', '{hosted}, 1, gen_random_uuid()'),
  ('bridge_beat', 'writer', '{hosted}'),
  ('cancel_duel', 'writer', '{played}, {duel}'),
  ('claim_gift', 'writer', '{played}'),
  ('close_season', 'writer', '{hosted}'),
  ('correct_game', 'writer', '{hosted}, {game}, 3, 2'),
  ('create_code', 'writer', '{hosted}, 10, 1, gen_random_uuid()'),
  ('delete_code', 'writer', '{hosted}, {code_id}'),
  ('delete_game', 'writer', '{hosted}, {game}'),
  ('edit_season', 'writer', $${hosted}, 'Renamed'$$),
  ('enable_code', 'writer', '{hosted}, {code_id}, false'),
  ('enter_game', 'writer', '{hosted}, {member}, 1, null, gen_random_uuid()'),
  ('join', 'writer', $${new}, 'Newcomer'$$),
  ('link_twitch', 'writer', '{played}'),
  ('move_booster', 'writer', '{hosted}, {booster}, {member}'),
  ('open_booster', 'writer', $${hosted}, 'personal', gen_random_uuid()$$),
  ('open_duel', 'writer', '{played}, 100, gen_random_uuid()'),
  ('record_notice', 'writer', $${hosted}, 'frame', {notice}$$),
  ('redeem_code', 'writer', '{played}, {code}'),
  ('rename_player', 'writer', $${hosted}, {member}, 'Renamed'$$),
  ('renew_overlay_key', 'writer', '{hosted}'),
  ('reset_subs', 'writer', '{upcoming}'),
  ('restore_game', 'writer', '{hosted}, {game}'),
  ('set_active', 'writer', '{hosted}, {member}, false'),
  ('set_channel', 'writer', '{hosted}, null'),
  ('set_moderator', 'writer', '{hosted}, {member}, true'),
  ('sync_moderators', 'writer', $${hosted}, '{7}'$$),
  ('void_game', 'writer', '{hosted}, {game}')
) league;
insert into test.callable (name, kind)
select 'public.admin_' || unnest('{create_league_card, create_league_season, edit_league_card, set_league_streamer}'::text[]), 'admin';

insert into test.callable values
  ('public.draw_questions', 'anyone', $$'{clean}'$$),
  ('public.get_events', 'anyone', ''),
  ('public.record_visit', 'anyone', 'gen_random_uuid()'),

  ('public.find_players', 'reader', $$'an'$$),
  ('public.get_friends', 'reader', ''),
  ('public.get_group', 'reader', ':own'),
  ('public.get_group_messages', 'reader', ':own'),
  ('public.get_my_groups', 'reader', ''),
  ('public.get_my_questions', 'reader', ''),
  ('public.get_notifications', 'reader', ''),
  ('public.get_open_tables', 'reader', ''),
  ('public.get_relation', 'reader', $$'bob'$$),
  ('public.get_signals', 'reader', ''),

  ('public.answer_friend_request', 'writer', $$'cat', true$$),
  ('public.answer_group_invitation', 'writer', ':inviting, true'),
  ('public.block_player', 'writer', $$'eve'$$),
  ('public.create_group', 'writer', $$'Another'$$),
  ('public.delete_group', 'writer', ':own'),
  ('public.delete_group_message', 'writer', ':message'),
  ('public.edit_group', 'writer', $$:own, 'Renamed'$$),
  ('public.invite_to_game', 'writer', $$'eve', 'uno', 'plafee://join#A'$$),
  ('public.invite_to_group', 'writer', $$:own, 'cat'$$),
  ('public.join_group', 'writer', ':code'),
  ('public.leave_group', 'writer', ':joined'),
  ('public.mark_notifications_read', 'writer', ''),
  ('public.mark_seen', 'writer', ''),
  ('public.publish_room', 'writer', $$'plafee://join#A', 'uno', 4, 1$$),
  ('public.remove_friend', 'writer', $$'eve'$$),
  ('public.remove_group_member', 'writer', $$:own, 'eve'$$),
  ('public.renew_group_code', 'writer', ':own'),
  ('public.report_player', 'writer', $$'eve', 'spam'$$),
  ('public.report_question', 'writer', ':question'),
  ('public.send_friend_request', 'writer', $$'dan'$$),
  ('public.send_group_message', 'writer', $$:own, 'Hello'$$),
  ('public.send_typing', 'writer', ':own'),
  ('public.set_group_admin', 'writer', $$:own, 'eve', true$$),
  ('public.set_presence', 'writer', $$'away'$$),
  ('public.submit_question', 'writer', $$'clean', 'Tea or coffee?'$$),
  ('public.take_warnings', 'writer', ''),
  ('public.unblock_player', 'writer', $$'fay'$$),
  ('public.unpublish_room', 'writer', '');

insert into test.callable (name, kind)
select 'private.' || unnest('{badges_of, event_progress, worn_badges}'::text[]), 'anyone'
union all
select 'private.' || unnest('{are_friends, may_listen, may_track, message, my_groups, question,
  require_member, role_of, status_of}'::text[]), 'reader'
union all
select 'public.admin_' || unnest('{god_load, god_save, god_win_rate, set_role}'::text[]), 'super_admin'
union all
select 'public.admin_' || unnest('{
  audit_log, award_badge, award_trophy, ban, create_badge, create_event, create_item,
  create_trophy, delete_badge, delete_event, delete_question, delete_trophy, disputed_matches,
  edit_badge, edit_event, edit_game, edit_item, edit_settings, edit_trophy, end_event,
  event_participants, find_players, game_stats, grant_fees, handle_report, help, hide_question,
  ledger, list_admins, list_badges, list_bans, list_events, list_images, list_items,
  list_questions, list_reports, list_trophies, remove_fees, reset_player, restore_question,
  revoke_badge, settle_match, stats, unban, visits, warn, withdraw_item
}'::text[]), 'admin';

insert into test.callable values
  ('public.clickerz_dna', 'anyone', '1e7, 0'),
  ('private.clickerz_balance', 'anyone', null),
  ('private.clickerz_number', 'anyone', null),
  ('public.open_clickerz', 'writer', ''),
  ('public.save_clickerz', 'writer', $$0, 'key', '{"played": 0, "clicks": 0, "gained": 0, "purchases": []}'$$),
  ('public.command_clickerz', 'writer', $$0, 'key', '"return"'$$);
