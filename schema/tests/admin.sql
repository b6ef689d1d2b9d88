select test.sign_up('ann', 'bob', 'boss');
create function test.column(call text, field text, expected jsonb) returns void language sql as $$
  select test.lists('boss', test.rows(call), ('$[*].' || field)::jsonpath, expected)
$$;

-- Roles are read at each call, and every write names who made it.
select test.gives('operator', $$admin_set_role('BOSS', 'super_admin')$$,
  jsonb_build_object('admin', 'sql:' || session_user, 'action', 'set_role', 'target', 'boss'));
select test.gives('boss', $$admin_set_role('bob', 'admin')$$, '{"admin": "boss", "details": {"role": "admin"}}');
select test.gives('bob', 'get_my_profile()', '{"role": "admin"}'), test.run('bob', 'admin_stats()');
select test.run('boss', $$admin_set_role('bob', 'player')$$), test.refused('bob', 'admin_stats()', 'not_admin');
select test.refused('boss', $$admin_set_role('bob', 'king')$$, 'bad_value');
select test.column('admin_audit_log()', 'details.role', '["player", "admin", "super_admin"]');
select test.refused('operator', statement, 'log_is_append_only')
from unnest(array[$$update admin_log set admin = 'x'$$, 'delete from admin_log', 'truncate admin_log']) statement;

select test.gives('boss', $$select at = '2031-03-05 12:00Z' from admin_audit_log(1)$$, 'true');
select test.column(format('admin_audit_log(1, %s)', max(id)), 'details.role', '["admin"]') from admin_log;

-- A role belongs to the account, and not to its nickname or its address.
select test.run('boss', $$set_nickname('chief')$$), test.run('bob', $$set_nickname('boss')$$);
update auth.users set email = 'chief@example.org' where id = test.id('boss');
update auth.users set email = 'boss@example.org' where id = test.id('bob');
select test.refused('bob', 'admin_stats()', 'not_admin'), test.column('admin_list_admins()', 'nickname', '["chief"]');
select test.run('bob', $$set_nickname('bob')$$), test.run('boss', $$set_nickname('boss')$$);

-- Statistics.
create function test.visit(install text) returns jsonb language sql as $$
  select test.run('visitor', format('record_visit(%L)', test.id(install)))
$$;
select test.visit('a'), test.meet('ann', 'bob'), test.wait('7 days');
select test.sign_up('new'), test.visit('a'), test.visit('a'), test.visit('b'), test.win('new', 'scopa', 2), test.meet('new', 'bob');
select test.run('ann', 'mark_seen()'), test.wait('5 min'), test.run('new', $$set_presence('invisible')$$);
select test.run('ann', $$report_player('new', 'spam')$$);
select test.gives('boss', 'admin_stats()', '{"players": 4, "online": 1, "active_players": 2, "new_players": 1,
  "win_rate": 0.75, "visits": 2, "visits_before": 1, "matches": 3, "matches_before": 1,
  "fees_in_circulation": 210, "pending_reports": 1, "disputed_matches": 0}');
select test.column('admin_visits(1)', 'visits', '[0, 0, 0, 0, 0, 0, 2]');
select test.column('admin_game_stats()', 'matches', '[2, 1, 0, 0, 0, 0]');
select test.gives('operator', 'select count(*) from private.visitors', '2');

select test.column(format('admin_find_players(%L)', search), 'nickname', expected::jsonb) from (values
  ('BO', '["bob", "boss"]'), ('ann@example', '["ann"]'), (test.id('new')::text, '["new"]'), ('%', '[]')
) searches (search, expected);
insert into auth.users (id) select test.id('blank' || n) from generate_series(1, 200) n;
select test.run('boss', format($$admin_warn(%L, 'Pick a nickname')$$, test.id('blank' || n))) from generate_series(1, 200) n;
select test.gives('boss', 'select count(*) from ' || call, to_jsonb(size)) from (values
  ('admin_visits()', 30), ('admin_visits(999)', 365), ('admin_find_players()', 50), ($$admin_find_players('', 999)$$, 200),
  ($$admin_find_players('', 50, 200)$$, 4), ('admin_audit_log()', 50), ('admin_audit_log(999)', 200)
) pages (call, size);

-- FEES.
select test.refused('boss', format($$admin_grant_fees('ann', %s, 'Why')$$, amount), 'bad_value')
from unnest('{0, -5, 10000001, "null"}'::text[]) amount;
select test.refused('boss', $$admin_remove_fees('ann', 5, ' ')$$, 'bad_text');
select test.run('boss', $$admin_grant_fees('ann', 10000000, 'Prize')$$), test.run('ann', $$buy_item('gilded', 500)$$);
select test.overhear();
select test.gives('boss', $$admin_remove_fees('new', 1000, 'Abuse')$$, '{"details": {"amount": 155, "reason": "Abuse"}}');
select test.heard('profile', '["new"]');
select test.gives('boss', $$admin_remove_fees('new', 1, 'Again')$$, '{"details": {"amount": 0, "reason": "Again"}}');
select test.column($$admin_ledger('ann')$$, 'amount', '[-500, 10000000, 55]');
select test.column($$admin_ledger('new', 'admin_removal')$$, 'amount', '[-155]');

select test.win('ann', 'uno', 2), test.run('boss', $$admin_reset_player('ann')$$);
select test.gives('ann', 'get_my_profile()', '{"played": 0, "points": 0, "trophies": [], "items": ["gilded"], "fees_balance": 9999665}');
select test.gives('ann', 'get_my_wallet()', '{"daily_streak": 0}'), test.same(test.play('ann', 'uno', 'win'), '{"points": 120}');

-- Trophies.
create function test.trophy(name text) returns integer language sql as $$ select id from trophies where name = $1 $$;
select test.run('boss', $$admin_create_trophy('Regular', 'Two of Scopa', 'silver', 'matches', 2, 'scopa')$$);
select test.run('boss', $$admin_create_trophy('By hand', '')$$);
select test.lists('new', 'refresh_my_achievements()', '$[*].name', '["Regular"]');
select test.run('boss', format($$admin_edit_trophy(%s, '{"counts": "wins", "threshold": 1}')$$, test.trophy('Regular')));
select test.lists('ann', 'refresh_my_achievements()', '$[*].name', '["Regular"]');
select test.run('boss', format($$admin_award_trophy('bob', %s)$$, test.trophy('By hand')));
select test.run('boss', format('admin_delete_trophy(%s)', id)) from unnest(array[test.trophy('Regular'), 38]) id;
select test.lists('visitor', $$get_profile('bob')$$, '$.trophies[*].name', '["By hand"]');
select test.gives('operator', 'select array_agg(id) from trophies where hidden or name = ''Regular''', '[38]');
select test.same(test.play('boss', 'uno', 'loss'), '{"trophies": []}');
select test.refused('boss', $$admin_edit_trophy(2, '{"counts": "manual"}')$$, 'built_in');
select test.run('boss', $$admin_edit_trophy(2, '{"threshold": 3, "rarity": "gold", "name": "Trio"}')$$);
select test.lists('new', 'refresh_my_achievements()', '$[*].name', '["Trio"]');
insert into storage.objects (bucket_id, name) values ('catalogue', 'cup.png');
select test.run('boss', $$admin_edit_trophy(2, '{"description": "Win three.", "image_path": "cup.png"}')$$);
select test.lists('visitor', $$get_profile('new')$$, '$.trophies[*] ? (@.description == "Win three.").image_path', '["cup.png"]');
select test.run('boss', $$admin_create_trophy('Anywhere', '', counts => 'wins', threshold => 3)$$);
select test.lists('new', 'refresh_my_achievements()', '$[*].name', '["Anywhere"]'), test.gives('ann', 'refresh_my_achievements()', '[]');

-- The economy.
select test.run('boss', $$admin_edit_game('scopa', '{"win_fees": 7, "win_points": 9}')$$);
select test.same(test.play('bob', 'scopa', 'win'), '{"fees": 7, "points": 9}');
select test.run('boss', $$admin_create_item('rose_ring', 'border', 'Rose Ring', 10, 'blaze')$$);
select test.lists('ann', $$buy_item('rose_ring', 10)$$, '$.cosmetics.border.effect', '["blaze"]');
select test.run('boss', $$admin_withdraw_item('rose_ring')$$), test.refused('bob', $$buy_item('rose_ring', 10)$$, 'not_on_sale');
select test.run('boss', $$admin_create_item('patron', 'badge', 'Patron', 10, rarity => 'epic')$$), test.run('ann', $$buy_item('patron', 10)$$);
select test.lists('visitor', $$get_profile('ann')$$, '$.badges[*].name', '["Patron"]');
select test.refused('boss', call, code) from (values
  ($$admin_edit_item('gilded', '{"shelf": "border"}')$$, 'built_in'), ($$admin_edit_item('gilded', '{"effect": "plain"}')$$, 'built_in'),
  ($$admin_edit_item('patron', '{"shelf": "border"}')$$, 'bad_value'), ($$admin_edit_item('rose_ring', '{"effect": "gilded"}')$$, 'bad_value'),
  ($$admin_edit_item('gilded', '{"price": -1}')$$, 'bad_value'), ($$admin_edit_item('gilded', '{"price": "free"}')$$, 'bad_value'),
  ($$admin_edit_item('gilded', '{"id": "x"}')$$, 'bad_value'), ($$admin_edit_item('gilded', '[]')$$, 'bad_value'),
  ($$admin_withdraw_item('plain')$$, 'bad_value'), ($$admin_withdraw_item('nothing')$$, 'unknown_item'),
  ($$admin_create_item('gilded', 'border', 'Twice', 1)$$, 'bad_value'), ($$admin_edit_game('chess', '{"win_fees": 1}')$$, 'unknown_record'),
  ($$admin_edit_settings('{"referee_fees": null}')$$, 'bad_value'), ($$admin_edit_settings('{"a\"; drop": 1}')$$, 'bad_value')
) faults (call, code);

-- A built-in item's price can be edited.
select test.sign_up('runner'), test.grant_fees('runner', 1), test.run('boss', $$admin_edit_item('gilded', '{"price": 1}')$$);
select test.refused('runner', $$buy_item('gilded', 500)$$, 'price_changed'), test.run('runner', $$buy_item('gilded', 1)$$);

-- A reset ends a run of wins: the next is no third.
select test.win('runner', 'uno', 2), test.run('boss', $$admin_reset_player('runner')$$);
select test.same(test.play('runner', 'uno', 'win'), '{"points": 120}');

-- The help names every function.
select test.gives('boss', 'select count(*) from admin_help() where purpose is not null', to_jsonb(count(*)))
from pg_proc where pronamespace = 'public'::regnamespace and starts_with(proname, 'admin_');
