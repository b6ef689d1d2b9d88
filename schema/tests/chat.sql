select test.sign_up('ann', 'bob', 'cat', 'out'), test.found('ann', 'Talk', 'bob', 'cat'), test.found('bob', 'Else');
select test.overhear();
create function test.saying(words text, name text default 'Talk') returns text language sql as $$
  select format('send_group_message(%s, %L)', test.group_id(name), words)
$$;
create function test.erasing(words text) returns text language sql as $$
  select format('delete_group_message(%s)', max(id)) from group_messages where text = words
$$;
create function test.page(before jsonb default null) returns text language sql as $$
  select format('get_group_messages(%s, %L)', test.group_id('Talk'), before)
$$;

select test.gives('bob', test.saying(E'  <b>"é"</b>\u202e; --\r\n'), '{"text": "<b>\"é\"</b>; --", "deleted": false}');
select test.gives('operator', $$select array_agg(distinct payload #>> '{message,author,nickname}') from test.sent$$, '["bob"]');
select test.heard('group_message', '["ann", "bob", "cat"]');
select test.refused('bob', test.saying(words), 'bad_text') from unnest(array[E' \n\u00a0', repeat('é', 501), null]) words;
select test.run('bob', test.saying(' ' || repeat('é', 500) || ' '));

-- Twenty in any ten seconds, for each player and group, deleted or not.
select test.wait('5 s');
select test.run('bob', test.saying('n' || n)) from generate_series(3, 20) n;
select test.run('bob', test.erasing('n20')), test.refused('bob', test.saying('more'), 'too_many_tries');
select test.run('bob', test.saying('more', 'Else')), test.run('cat', test.saying('mine'));
select test.wait('5 s'), test.run('bob', test.saying('one')), test.run('bob', test.saying('two'));
select test.refused('bob', test.saying('three'), 'too_many_tries');

select test.refused('cat', test.erasing('two'), 'not_allowed'), test.refused('out', test.erasing('two'), 'unknown_group');
select test.refused('ann', test.erasing('Talk'), 'not_allowed'), test.refused('ann', 'delete_group_message(0)', 'unknown_group');
select test.overhear(), test.run('ann', test.erasing('two')), test.heard('group_message', '["ann", "bob", "cat"]');
select test.gives('cat', test.page() || ' -> 0', '{"text": "", "deleted": true, "kind": "text"}');
select test.gives('operator', $$select count(*) from group_messages where text in ('two', 'n20')$$, '0');

select test.wait('1 s'), test.run('ann', test.saying('p' || n)) from generate_series(1, 30) n;
select test.lists('cat', test.page(), '$.size()', '[50]'), test.lists('cat', test.page(), '$[0].text', '["p30"]');
select test.lists('cat', test.page(test.run('cat', test.page()) -> 49 -> 'id'), '$[*].kind',
  '["text", "text", "text", "joined", "joined", "created"]');

create function test.types(who text) returns jsonb language sql as $$
  select test.run(who, format('send_typing(%s)', test.group_id('Talk')))
$$;
select test.types('bob'), test.heard('typing', '["ann", "cat"]');
select test.wait('2.4 s'), test.types('bob'), test.heard('typing', '[]');

-- From the moment of a removal, nothing more is sent to that player or can be read by them.
select test.overhear(), test.run('ann', format('remove_group_member(%s, %L)', test.group_id('Talk'), 'cat'));
select test.run('ann', test.saying('after')), test.heard('group_message', '["ann", "bob"]');
select test.wait('0.1 s'), test.types('bob'), test.heard('typing', '["ann"]');
select test.refused('cat', test.page(), 'unknown_group');
select test.gives('cat', $$select array_agg(text) from group_messages where kind = 'text'$$, '["mine"]');

-- Typing stops at a block, both ways. Messages go by membership, as their absence would tell of it.
select test.run('cat', test.joining('Talk')), test.run('ann', $$block_player('bob')$$), test.wait('10 s'), test.overhear();
select test.types(who), test.heard('typing', '["cat"]') from unnest('{ann,bob}'::text[]) who;
select test.run('ann', test.saying('still')), test.heard('group_message', '["ann", "bob", "cat"]');
