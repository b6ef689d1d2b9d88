select test.sign_up('host', 'seated', 'pal', 'other_pal', 'stranger', 'host2');
select test.befriend('pal', 'host', 'host2'), test.befriend('other_pal', 'seated'), test.overhear();
create function test.publish(who text, playing boolean default false, people text[] default '{}') returns jsonb
language sql as $$
  select test.run(who, format('publish_room(%L, %L, 4, 2, 1, %L, %L)', 'plafee://join#' || who, 'uno', playing,
    test.header('', '', who || people) -> 'seats'))
$$;
create function test.listed(who text, expected jsonb) returns void language sql as $$
  select test.lists(who, 'get_open_tables()', '$[*].host.nickname', expected)
$$;

select test.publish('host', true, '{seated,guest,bot}'), test.heard('tables', '["other_pal", "pal"]');
select test.gives('other_pal', 'get_open_tables() -> 0', '{"link": "plafee://join#host", "game_id": "uno",
  "seats": 4, "seats_taken": 2, "watchers": 1, "is_playing": true}');
select test.lists('other_pal', 'get_open_tables()', '$[*].friends[*].nickname', '["seated"]');
select test.listed('stranger', '[]'), test.gives('pal', 'select count(*) from public_rooms', '0');
select test.publish('host2'), test.listed('pal', '["host2", "host"]'), test.heard('tables', '["pal"]');

-- A heartbeat tells nobody, and 90 seconds without one delist the table.
select test.wait('30 s'), test.publish('host', true, '{seated}'), test.heard('tables', '[]');
select test.wait('59 s'), test.listed('pal', '["host2", "host"]');
select test.wait('1 s'), test.listed('pal', '["host"]');

-- Nobody is listed through an account whose key is wrong, that is invisible, or that has left.
select test.run('seated', $$set_presence('invisible')$$), test.listed('other_pal', '[]');
select test.run('seated', $$set_presence('online')$$), test.listed('other_pal', '["host"]');
select test.run('host', $$block_player('other_pal')$$), test.listed('other_pal', '[]');
select test.publish('host', false, '{seated}'), test.heard('tables', '["pal"]');
select test.run('host', $$unblock_player('other_pal')$$);
select test.run('host', format($$publish_room('plafee://join#A', 'uno', 4, 1, people => %L)$$,
  jsonb_build_array(jsonb_build_object('key', test.hex('made up'), 'account', test.id('seated')))));
select test.listed('other_pal', '[]'), test.heard('tables', '["other_pal", "pal"]');
select test.publish('host', false, '{seated}'), test.listed('other_pal', '["host"]');
select test.ban('seated'), test.listed('other_pal', '[]'), test.overhear();
select test.run('host', 'unpublish_room()'), test.listed('pal', '[]'), test.heard('tables', '["pal"]');
select test.publish('host'), test.run('operator', $$admin_ban('host')$$), test.listed('pal', '[]');
select test.gives('operator', 'select count(*) from public_rooms', '1');

select test.refused('pal', format('publish_room(%s)', arguments), code) from (values
  ($$'javascript:go()#A', 'uno', 4, 1$$, 'bad_link'), ($$null, 'uno', 4, 1$$, 'bad_link'),
  ($$'plafee://join#' || repeat('a', 8192), 'uno', 4, 1$$, 'bad_link'), ($$'plafee://join#A', 'chess', 4, 1$$, 'unknown_game'),
  ($$'plafee://join#A', 'uno', 4, 5$$, 'bad_seats'), ($$'plafee://join#A', 'uno', 99999, 1$$, 'bad_seats'),
  ($$'plafee://join#A', 'uno', 4, 1, people => '{}'$$, 'bad_seats')
) faults (arguments, code);

-- Invitations.
create function test.invites(link text, sent jsonb) returns void language sql as $$
  select test.gives('pal', format($q$invite_to_game('host2', 'scopa', %L)$q$, link), sent)
$$;
select test.refused('pal', $$invite_to_game('stranger', 'uno', 'plafee://join#A')$$, 'not_friends');
select test.invites('https://example.org/play/#A', 'true');
select test.lists('host2', 'get_notifications()', '$.notifications[0].data', '[{"game": "scopa", "link": "https://example.org/play/#A"}]');
select test.wait('119 s'), test.invites('https://example.org/play/#A', 'false'), test.invites('plafee://join#B', 'true');
select test.wait('1 s'), test.invites('https://example.org/play/#A', 'true');
select test.invites('plafee://join#' || n, 'true') from generate_series(4, 60) n;
select test.refused('pal', $$invite_to_game('host2', 'uno', 'plafee://join#C')$$, 'too_many_tries');
