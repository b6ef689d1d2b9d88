select test.sign_up('ann', 'bob');

-- An account has a profile at once, and no nickname until it claims one.
insert into auth.users (id) values (test.id('new'));
select test.gives('new', 'get_my_profile()',
  '{"nickname": null, "level": 1, "points": 0, "fees_balance": 0, "banned": false, "games": []}');
select test.refused('new', format('set_nickname(%L)', nickname), 'bad_nickname')
from unnest(array['ab', repeat('a', 21), 'a b c', 'zoé', E'abc\nd', '', null]) nickname;
select test.refused('new', $$set_nickname('ANN')$$, 'nickname_taken');
select test.gives('visitor', $$array[is_nickname_free('ANN'), is_nickname_free('a'),
  is_nickname_free(null), is_nickname_free('Zed_9')]$$, '[false, false, false, true]');
select test.run('new', format('set_nickname(%L)', repeat('a', 20))), test.run('ann', $$set_nickname('Ann')$$);
select test.gives('visitor', $$get_profile('aNN')$$, '{"nickname": "Ann"}');
select test.refused('visitor', $$get_profile('nobody')$$, 'unknown_player');

-- A sign-up succeeds even when its profile cannot be made, and the first write makes it.
alter table profiles add constraint broken check (false) not valid;
insert into auth.users (id) values (test.id('unlucky'));
alter table profiles drop constraint broken;
select test.run('unlucky', $$set_nickname('unlucky')$$);
select test.gives('unlucky', 'get_my_profile()', '{"nickname": "unlucky"}');

insert into auth.users (id, is_anonymous) values (test.id('anonymous'), true);
select test.refused('anonymous', $$set_nickname('ghost')$$, 'not_signed_in');

select test.run('ann', $$set_bio(repeat('é', 200))$$);
select test.refused('ann', $$set_bio(repeat('é', 201))$$, 'bio_too_long');
select test.run('ann', $$set_bio('<b>''; drop table profiles')$$);
select test.gives('bob', $$get_profile('ann')$$, $${"bio": "<b>'; drop table profiles"}$$);

select test.run('ann', $$set_preferences('dark', 'en', true)$$), test.run('ann', $$set_preferences('light', 'fr', false)$$);
select test.refused('ann', $$set_preferences('dark', 'French', true)$$, 'bad_preferences');
select test.refused('ann', $$set_preferences('dark', 'fr', null)$$, 'bad_preferences');
select test.gives('ann', 'get_my_profile()',
  '{"preferences": {"theme": "light", "language": "fr", "notifications": false}}');
select test.gives('bob', $$get_profile('ann') ?| '{preferences, device_keys, email, banned}'$$, 'false');

select test.gives('visitor', $$select array_agg(private.level(points))
  from unnest('{0, 49, 50, 199, 200, 450, 4999, 5000}'::bigint[]) points$$, '[1, 1, 2, 2, 3, 4, 10, 11]');

select test.win('ann', 'uno'), test.play('ann', 'uno', 'draw');
select test.play('ann', 'scopa', 'loss'), test.win('ann', 'scopa');
select test.gives('visitor', $$get_profile('ann')$$, '{"points": 270, "level": 3, "level_starts_at": 200,
  "next_level_at": 450, "played": 4, "wins": 2, "losses": 1, "favourite_game": "scopa", "fees_balance": 105}');
select test.lists('visitor', $$get_profile('ann')$$, '$.games[*].points', '[150, 120]');

-- History: 20 a page, newest first.
select test.wait('2 days'), test.win('ann', 'forge', 18);
select test.gives('visitor', $$jsonb_array_length(get_history('ann'))$$, '20');
select test.lists('visitor', $$get_history('ann')$$, '$[17 to 19].game_id', '["forge", "scopa", "scopa"]');
select test.lists('visitor', $$get_history('ann', (get_history('ann') -> 19 ->> 'id')::bigint)$$,
  '$[*].verdict', '["draw", "win"]');
select test.lists('visitor', $$get_points_by_day('ann', 4)$$, '$[*].points', '[0, 270, 0, 2280]');

-- A seat shows an account only if that account lists the seat's key.
select test.lists('visitor', format('get_table_players(%L)', jsonb_build_array(
  jsonb_build_object('key', test.hex('ann'), 'account', test.id('ann')),
  jsonb_build_object('key', test.hex('bob'), 'account', test.id('ann')),
  jsonb_build_object('key', test.hex('bob'), 'account', 'nonsense'), 7
)), '$[*].type()', '["object", "null", "null", "null"]');
select test.refused('visitor', $$get_table_players('{}')$$, 'bad_seats');
select test.refused('visitor', 'get_table_players(to_jsonb(array_fill(0, array[17])))', 'bad_seats');

select test.refused('ann', $$add_device_key('abc')$$, 'bad_key');
select test.run('bob', format('remove_device_key(%L)', test.hex('bob')));
select test.gives('bob', 'get_my_profile()', '{"device_keys": []}');
select test.wait('1 s'), test.run('bob', format('add_device_key(%L)', test.hex(n::text)))
from generate_series(1, 33) n;
select test.gives('bob', format('select array[count(*), count(*) filter (where key = %L)] from device_keys',
  test.hex('1')), '[32, 0]');

-- Supabase Lite keeps clients out of the `auth` schema.
revoke usage on schema auth from anon, authenticated;
select test.found('ann', 'Hers'), test.league_scene('ann');
select test.run('ann', format('select count(*) from %s(%s)', name, replace(test.league_fill('ann', arguments), ':own', test.group_id('Hers')::text)))
from test.callable where kind <> 'writer' and arguments is not null;

-- Spaces and line ends around what is typed are dropped, as are characters that could disguise it.
select test.sign_up('pasted'), test.run('pasted', $$set_nickname(E' Pasted_2\r\n')$$);
select test.gives('visitor', $$is_nickname_free(' pasted_3 ')$$, 'true');
select test.run('pasted', $$set_bio(E' one\r\ntwo\u202e\u001b ')$$);
select test.gives('visitor', $$get_profile(' PASTED_2 ')$$, '{"nickname": "Pasted_2", "bio": "one\ntwo"}');
