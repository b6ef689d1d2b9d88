select test.sign_up('ann', 'bob', 'cat', 'dan', 'eve');
create function test.event_id(name text) returns integer language sql as $$ select id from events where name = $1 $$;
create function test.state(who text, name text, expected jsonb) returns void language sql as $$
  select test.gives(who, format($q$jsonb_path_query_first(get_events(), '$[*] ? (@.name == "%s")')$q$, name), expected)
$$;
create function test.paid(expected jsonb) returns void language sql as $$
  select test.gives('operator', $q$select array_agg(nickname || ' ' || amount order by amount, nickname)
    from admin_ledger(kind => 'event')$q$, expected)
$$;
create function test.editing(name text, changes jsonb) returns text language sql as $$
  select format('admin_edit_event(%s, %L)', test.event_id(name), changes)
$$;

select test.refused('operator', format('admin_create_event(%s)', arguments), 'bad_value') from unnest(array[
  $$'ab', 'wins', 1, '2031-01-01', '2031-02-01'$$, $$repeat('a', 61), 'wins', 1, '2031-01-01', '2031-02-01'$$,
  $$'Fine', 'luck', 1, '2031-01-01', '2031-02-01'$$, $$'Fine', 'wins', 0, '2031-01-01', '2031-02-01'$$,
  $$'Fine', 'wins', 1, '2031-01-01', '2031-01-01'$$, $$'Fine', 'wins', 1, '2031-01-01', '2031-02-01', -1$$,
  $$'Fine', 'wins', 1, '2031-01-01', '2031-02-01', 0, 'chess'$$,
  $$'Fine', 'wins', 1, '2031-01-01', '2031-02-01', description => repeat('a', 501)$$,
  $$'Fine', 'wins', 1, '2031-01-01', '2031-02-01', trophy_rarity => 'tin'$$
]) arguments;

-- It is listed from 7 days before, and counts from its start up to its end.
select test.run('operator', $$admin_create_event('Two wins', 'wins', 2, '2031-03-13 00:00Z', '2031-03-14 00:00Z', 10, 'uno')$$);
select test.at('2031-03-05 23:59:59Z'), test.gives('visitor', 'get_events()', '[]'), test.gives('ann', 'select count(*) from events', '0');
select test.wait('1 s'), test.state('visitor', 'Two wins', '{"is_live": false}');
select test.at('2031-03-12 23:59:59Z'), test.win('ann', 'uno'), test.wait('1 s');
select test.win('ann', 'scopa'), test.state('ann', 'Two wins', '{"is_live": true, "participants": 0}');
select test.play('bob', 'uno', 'loss'), test.win('ann', 'uno');
select test.state('ann', 'Two wins', '{"participants": 2, "finishers": 0, "progress": 1}');
select test.state('bob', 'Two wins', '{"progress": 0}'), test.run('ann', 'mark_notifications_read()');
select test.gives('operator', test.editing('Two wins', '{"fees": 20}'), '{"details": {"fees": {"before": 10, "after": 20}}}');

select test.same(test.play('ann', 'uno', 'win') -> 'trophies' -> 0, '{"name": "Two wins", "rarity": "gold", "limited": true}');
select test.lists('ann', 'get_notifications()', '$.notifications[*] ? (@.kind == "event_completed").data.fees', '[20]');
select test.gives('visitor', $$get_profile('ann') -> 'badges' -> 0$$, '{"kind": "temporary", "rarity": "epic"}');
select test.win('ann', 'uno'), test.paid('["ann 20"]'), test.state('visitor', 'Two wins', '{"finishers": 1}');
select test.lists('bob', 'get_my_trophies()', '$.size()', '[50]'), test.lists('ann', 'get_my_trophies()', '$.size()', '[51]');

-- Once completed it is frozen, even if its finisher is reset, and pays them no more.
select test.run('operator', $$admin_reset_player('ann')$$), test.state('ann', 'Two wins', '{"progress": 0, "finishers": 0}');
select test.refused('operator', test.editing('Two wins', changes::jsonb), 'event_frozen') from unnest(array[
  '{"fees": 1}', '{"target": 1}', '{"objective": "matches"}', '{"game_id": null}', '{"trophy_rarity": "og"}',
  '{"starts_at": "2031-03-01Z"}'
]) changes;
select test.refused('operator', format('admin_delete_event(%s)', test.event_id('Two wins')), 'event_frozen');
select test.refused('operator', format(call, trophy_id, badge_id), 'built_in') from events, unnest(array[
  $$admin_edit_trophy(%s, '{"rarity": "og"}')$$, $$admin_edit_badge(%2$s, '{"expires_at": null}')$$
]) call;
select test.run('operator', test.editing('Two wins', '{"description": "Win twice", "fees": 20}'));
select test.win('ann', 'uno', 2), test.paid('["ann 20"]');
select test.win('bob', 'uno'), test.at('2031-03-14 00:00Z'), test.win('bob', 'uno'), test.paid('["ann 20"]');
select test.gives('visitor', 'get_events()', '[]');
select test.at('2031-03-27 23:59:59Z'), test.lists('visitor', $$get_profile('ann')$$, '$.badges.size()', '[1]');
select test.wait('1 s'), test.lists('visitor', $$get_profile('ann')$$, '$.badges.size()', '[0]');

-- Past the day's paid wins, a match with a bot is no progress.
select test.event('Three matches', 'matches', 3, 30), test.run('operator', $$admin_edit_settings('{"paid_wins_per_day": 1}')$$);
select test.play('cat', 'uno', verdict, others => '{bot}') from unnest('{win,win,loss}'::text[]) verdict;
select test.play('cat', 'scopa', 'draw'), test.state('cat', 'Three matches', '{"progress": 2}');
select test.play('cat', 'uno', 'loss'), test.paid('["ann 20", "cat 30"]');
select test.run('operator', format('admin_end_event(%s)', test.event_id('Three matches'))), test.gives('cat', 'get_events()', '[]');

-- A common goal pays all who helped, and later ones at their first match.
select test.event('Together', 'common', 4, 40), test.meet('ann', 'bob'), test.play('eve', 'uno', 'loss'), test.ban('eve');
select test.state('visitor', 'Together', '{"progress": 3, "finishers": 0}'), test.play('ann', 'uno', 'loss');
select test.paid('["ann 20", "cat 30", "ann 40", "bob 40"]'), test.play('cat', 'uno', 'loss');
select test.wait('168 hours'), test.play('dan', 'uno', 'loss'), test.run('operator', $$admin_unban('eve')$$);
select test.lists('eve', 'refresh_my_achievements()', '$[*].name', '["Together"]');
select test.paid('["ann 20", "cat 30", "ann 40", "bob 40", "cat 40", "eve 40"]');
select test.lists('operator', test.rows(format('admin_event_participants(%s)', test.event_id('Together'))),
  '$[*].nickname', '["ann", "bob", "cat", "eve"]');

select test.event('Mistake', 'wins', 9), test.win('dan', 'uno');
select test.run('operator', format('admin_delete_event(%s)', test.event_id('Mistake')));
select test.gives('operator', $$select count(*) from (select name from trophies union select name from badges) n where name = 'Mistake'$$, '0');

-- With no start it is live at once, and its trophy has the rarity that was asked for.
select test.run('operator', $$admin_create_event('At once', 'matches', 1, null, '2032-01-01', trophy_rarity => 'divine')$$);
select test.run('operator', $$admin_create_event('Later', 'wins', 1, '2032-01-01', '2032-01-02')$$);
select test.same(test.play('dan', 'uno', 'loss') -> 'trophies' -> 0, '{"name": "At once", "rarity": "divine"}');
select test.lists('operator', test.rows('admin_list_events(3)'), '$[*].state', '["soon", "live", "over"]');

-- Open apps hear of what an admin does to an event, invisible players' too, and not of each result.
select test.run('cat', 'mark_seen()'), test.wait('5 min');
select test.run('ann', 'mark_seen()'), test.run('bob', $$set_presence('invisible')$$), test.overhear();
select test.event('Announced', 'common', 9), test.heard('events', '["ann", "bob"]');
select test.win('dan', 'uno'), test.heard('events', '[]');
select test.run('operator', call), test.heard('events', '["ann", "bob"]') from unnest(array[
  test.editing('Announced', '{"target": 8}'),
  format('admin_end_event(%s)', test.event_id('Announced')),
  format('admin_delete_event(%s)', test.event_id('Announced'))
]) call;

-- Its picture and its words pass to its prizes, and an edit keeps to the bounds of a new event.
insert into storage.objects (bucket_id, name) values ('catalogue', 'cup.png');
select test.run('operator', test.editing('At once', '{"image_path": "cup.png", "description": "Quick"}'));
select test.lists('visitor', $$get_profile('dan')$$, path::jsonpath, '["cup.png"]')
from unnest('{trophies,badges}'::text[]) prizes, format('$.%s[*] ? (@.description == "Quick").image_path', prizes) path;
select test.refused('operator', test.editing('Later', changes::jsonb), 'bad_value') from unnest(array[
  '{"name": "ab"}', '{"target": 0}', '{"fees": -1}', '{"ends_at": "2031-12-31Z"}', '{"image_path": "none.png"}'
]) changes;

-- An event that is ended before it starts is never listed.
select test.run('operator', format('admin_end_event(%s)', test.event_id(name))) from unnest('{Later,"At once"}'::text[]) name;
select test.at('2032-01-01 12:00Z'), test.gives('visitor', 'get_events()', '[]');

-- A crowd is paid 500 at a time.
insert into auth.users (id) select test.id('crowd' || n) from generate_series(1, 502) n;
select test.event('Crowd', 'common', 1, 3);
insert into event_players select test.event_id('Crowd'), id, 1, 0 from profiles where nickname is null;
select test.play('dan', 'uno', 'loss'), test.state('visitor', 'Crowd', '{"participants": 503, "finishers": 501}');
select test.play('dan', 'uno', 'loss'), test.state('visitor', 'Crowd', '{"finishers": 503}');
select test.gives('operator', $$select sum(amount) from fees_transactions where description = 'Crowd'$$, '1509');
