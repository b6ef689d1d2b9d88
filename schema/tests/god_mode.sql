select test.sign_up('ann', 'bob', 'boss'), test.run('operator', $$admin_set_role('boss', 'super_admin')$$);
select test.wait('1 day'), test.win('ann', 'scopa'), test.wait('1 hour'), test.play('ann', 'uno', 'draw'), test.win('ann', 'scopa');
create function test.saving(draft jsonb, loaded jsonb default null, preview boolean default false) returns text
language sql as $$
  select format('select coalesce(jsonb_object_agg(field, after), ''{}'') from admin_god_save(%L, %L, %L, %L)',
    test.id('ann'), draft, loaded, preview)
$$;
create table test.before as select test.run('boss', $$admin_god_load('ann')$$) as loaded, test.fingerprint() as fingerprint;
select test.same(loaded, '{"nickname": "ann", "wins.scopa": 2, "trophy.1": true, "item.gilded": false, "equipped.border": null}')
from test.before;

-- A preview writes nothing, and neither does a draft with one fault.
select test.gives('boss', test.saving('{"wins.uno": 10, "bio": "Hi"}', preview => true), '{"wins.uno": 10, "trophy.2": true}');
select test.refused('boss', test.saving('{"bio": "Hi", "fees_balance": 5, "badge.1": true}' || fault::jsonb), code) from (values
  ('{"nickname": "BOB"}', 'nickname_taken'), ('{"nickname": "a"}', 'bad_nickname'), ('{"avatar_path": "x.png"}', 'unknown_avatar'),
  ('{"wins.uno": 50001}', 'bad_value'), ('{"losses.uno": -1}', 'bad_value'), ('{"wins.uno": 1.5}', 'bad_value'),
  ('{"fees_balance": 1000000000001}', 'bad_value'), ('{"wins.chess": 1}', 'bad_value'), ('{"trophy.3": 1}', 'bad_value'),
  ('{"equipped.border": "blaze"}', 'not_owned'), ('{"equipped.border": "plain"}', 'bad_value'),
  ('{"item.own_words": "too long"}', 'bad_item_text')
) faults (fault, code);
select test.same(to_jsonb(test.fingerprint()), to_jsonb(fingerprint)) from test.before;

-- Only what was edited is checked against the player as they are now, and only that is saved.
select test.run('ann', $$set_bio('Mine')$$);
select test.refused('boss', test.saving(loaded || '{"bio": "Theirs"}', loaded), 'draft_outdated') from test.before;
select test.run('boss', test.saving(loaded || '{"nickname": "anna", "fees_balance": 1000000000000, "wins.scopa": 12,
  "losses.uno": 3, "item.own_words": "gg", "equipped.nameplate": "own_words", "badge.1": true, "trophy.9": true,
  "trophy.1": false}', loaded)) from test.before;
select test.gives('visitor', $$get_profile('anna')$$, '{"bio": "Mine", "fees_balance": 1000000000000, "wins": 12, "losses": 3,
  "played": 16, "points": 300, "cosmetics": {"nameplate": {"item": "own_words", "text": "GG"}}}');
select test.lists('visitor', $$get_profile('anna')$$, '$.trophies[*].id', '[2, 9, 11, 38, 39, 41]');
select test.gives('ann', 'refresh_my_achievements()', '[]');
select test.gives('boss', $$select details from admin_audit_log() where details ->> 'field' = 'wins.scopa'$$, '{"before": 2, "after": 12}');
select test.gives('boss', $$select count(*) from admin_audit_log() where action = 'god_mode'$$, '12');

-- Made results are dated from the sign-up, and are on no board, in no history and in no streak.
select test.gives('visitor', $$select count(*) from game_results where admin_made and created_at = '2031-03-05 12:00Z'$$, '13');
select test.gives('ann', format('get_leaderboard_rank(%L)', period), '{"wins": 2}') from unnest('{week,all}'::text[]) period;
select test.lists('visitor', $$get_history('anna')$$, '$.size()', '[3]');
select test.gives('ann', $$select value from player_progress where metric = 'run'$$, '1');

-- They go first, and then the oldest real ones.
select test.run('boss', test.saving('{"wins.scopa": 2}')), test.gives('ann', 'get_leaderboard_rank()', '{"points": 300}');
select test.run('boss', test.saving('{"wins.scopa": 1, "fees_balance": 0, "item.own_words": false, "badge.1": false}'));
select test.lists('visitor', $$get_history('anna')$$, '$[*].verdict', '["win", "draw"]');
select test.gives('visitor', $$get_profile('anna')$$, '{"points": 150, "fees_balance": 0, "cosmetics": {}, "badges": []}');

-- 10, 10 and 5 matches at 50%: 13 wins, shared as 5.2, 5.2 and 2.6.
select test.gives('boss', format('admin_god_win_rate(%L, 0.5)', loaded || '{"wins.scopa": 10, "losses.uno": 10, "wins.forge": 5}'),
  '{"wins.scopa": 5, "losses.scopa": 5, "wins.uno": 5, "wins.forge": 3, "losses.forge": 2, "wins.flip7": 0}'),
  test.gives('boss', format('admin_god_win_rate(%L, 0.25)', loaded || '{"losses.uno": 2}'), '{"wins.scopa": 1, "wins.uno": 0}'),
  test.refused('boss', format('admin_god_win_rate(%L, 1.1)', loaded), 'bad_value')
from test.before;

-- A photo can be taken off, and put back.
insert into storage.objects (bucket_id, name) values ('avatars', test.id('ann') || '/avatar.png');
select test.gives('boss', test.saving(draft), draft) from (values
  (jsonb_build_object('avatar_path', test.id('ann') || '/avatar.png')), ('{"avatar_path": null}')
) drafts (draft);

-- A write that is refused leaves no line in the log, as both are one transaction.
create table test.lines as select count(*) from admin_log;
select test.refused('boss', $$admin_create_item('odd_ring', 'border', 'Odd Ring', 1, 'gilded')$$, 'bad_value');
select test.refused('boss', $$admin_edit_item('gilded', '{"price": 1, "name": "x"}')$$, 'bad_value');
select test.gives('operator', 'select count(*) from admin_log', to_jsonb(count)) from test.lines;

-- The largest total is taken, and the club's statistics count none of it.
create table test.stats as select test.run('boss', 'admin_stats()') as before;
select test.gives('boss', test.saving('{"losses.flip7": 50000}'), '{"losses.flip7": 50000}');
select test.gives('boss', 'admin_stats()', before) from test.stats;
