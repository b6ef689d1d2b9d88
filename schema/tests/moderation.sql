select test.sign_up('ann', 'bob', 'boss'), test.run('operator', $$admin_set_role('boss', 'admin')$$);

select test.refused('ann', $$report_player('ann', 'spam')$$, 'player_is_you');
select test.refused('ann', $$report_player('bob', 'rude')$$, 'bad_value');
select test.refused('ann', $$report_player('bob', 'spam', repeat('a', 501))$$, 'bad_text');
select test.run('ann', $$report_player('bob', 'cheating', repeat('é', 500))$$);
select test.refused('ann', $$report_player('bob', 'spam')$$, 'already_reported');
select test.gives('bob', 'select count(*) from player_reports', '0'), test.unread('bob', '[]');

create function test.handling(status text, note text default null) returns text language sql as $$
  select format('admin_handle_report(%s, %L, %L)', min(id), $1, $2) from player_reports
$$;
select test.refused('boss', test.handling('lost'), 'bad_value'), test.run('boss', test.handling('dismissed', 'No proof'));
select test.gives('boss', test.rows('admin_list_reports()'), '[]'), test.run('boss', test.handling('pending'));
select test.gives('boss', 'admin_list_reports()', '{"reporter": "ann", "target": "bob", "reason": "cheating", "note": "No proof"}');
select test.gives('ann', $$strpos(export_my_data()::text, 'No proof')$$, '0');
select test.run('boss', test.handling('resolved')), test.wait('1 hour'), test.run('ann', $$report_player('bob', 'nickname')$$);
select test.refused('boss', test.handling('pending'), 'already_reported');

select test.sign_up('pest' || n), test.run('ann', format($$report_player('pest%s', 'abuse')$$, n)) from generate_series(3, 10) n;
select test.wait('22:59:59'), test.refused('ann', $$report_player('boss', 'other')$$, 'too_many_tries');
select test.wait('1 s'), test.run('ann', $$report_player('boss', 'other')$$);

-- A warning is given to show once, and stays a notice.
select test.refused('boss', format($$admin_warn('bob', %L)$$, words), 'bad_text') from unnest(array['No', repeat('a', 501)]) words;
select test.run('boss', $$admin_warn('bob', 'Play fair')$$), test.gives('ann', 'take_warnings()', '[]');
select test.gives('bob', 'take_warnings()', '["Play fair"]'), test.gives('bob', 'take_warnings()', '[]');
select test.unread('bob', '["warning"]');
select test.run('boss', format($$admin_warn('ann', %L)$$, words)) from unnest(array['Hey', repeat('é', 500)]) words;
select test.lists('ann', 'take_warnings()', '$[0]', '["Hey"]');

select test.refused('operator', $$admin_ban('boss')$$, 'player_is_admin');
select test.run('boss', $$admin_ban('bob', 'Invented wins')$$);
select test.gives('bob', 'get_my_profile()', '{"banned": true, "ban_reason": "Invented wins"}');
select test.gives('boss', 'admin_list_bans()', '{"nickname": "bob", "reason": "Invented wins"}');
select test.gives('ann', 'select count(*) from ban_reasons', '0'), test.refused('bob', $$set_bio('Hi')$$, 'banned');
select test.refused('operator', $$admin_set_role('bob', 'admin')$$, 'player_unavailable');
select test.run('boss', $$admin_unban('bob')$$), test.run('bob', $$set_bio('Hi')$$);
select test.gives('bob', 'get_my_profile()', '{"banned": false, "ban_reason": null}');

-- A dispute: the admin believes one report, or none.
create function test.dispute(match text) returns void language sql as $$
  select test.run(who, test.report(test.header(match, 'uno', '{ann,bob}'), test.outcome(2, array[seat])))
  from (values ('ann', 0), ('bob', 1)) claims (who, seat);
  select null::void
$$;
create function test.settling(believe text) returns text language sql as $$
  select format('admin_settle_match(%s, %L)', max(id), believe) from game_sessions
$$;
select test.dispute('first');
select test.lists('boss', test.rows('admin_disputed_matches()'), '$[*].verdict', '["win", "win"]');
select test.refused('boss', test.settling('boss'), 'unknown_record'), test.run('boss', test.settling('ann'));
select test.gives('visitor', $$get_profile('bob')$$, '{"wins": 0, "losses": 1, "points": 0}');
select test.lists('visitor', test.rows('get_leaderboard(confirmed_only => true)'), '$[*].nickname', '["ann"]');
select test.refused('boss', test.settling('bob'), 'unknown_record');
select test.dispute('second'), test.run('boss', test.settling(null));
select test.gives('boss', test.rows('admin_disputed_matches()'), '[]');
select test.gives('visitor', $$get_history('bob') -> 0$$, '{"status": "disputed", "points": 120}');
