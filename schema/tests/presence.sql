select test.sign_up('ann', 'bob', 'cat', 'dan', 'stranger'), test.befriend('ann', 'bob', 'cat', 'dan'), test.overhear();
create function test.sees(expected jsonb) returns void language sql as $$
  select test.gives('ann', $q$select jsonb_agg(concat(f #>> '{player,nickname}', ' ', f ->> 'status'))
    from jsonb_array_elements(get_friends() -> 'friends') f$q$, expected)
$$;

select test.run('dan', 'mark_seen()'), test.run('cat', $$mark_seen('idle')$$), test.heard('status', '["ann"]');
select test.sees('["dan online", "cat away", "bob offline"]');
select test.run('dan', 'mark_seen()'), test.heard('status', '[]');
select test.run('dan', $$set_presence('away')$$), test.gives('dan', 'mark_seen()', '{"status": "away"}');
select test.refused('dan', $$set_presence('busy')$$, 'bad_value'), test.refused('dan', 'mark_seen(null)', 'bad_value');

-- Invisible looks the same as gone, and the last-seen time stops.
select test.run('dan', $$set_presence('invisible')$$), test.run('cat', $$mark_seen('gone')$$);
select test.wait('1 min'), test.run('dan', 'mark_seen()'), test.run('bob', 'mark_seen()');
select test.sees('["bob online", "cat offline", "dan offline"]');
select test.gives('ann', 'select count(*) from presence_choices', '0');
select test.gives('dan', 'get_friends()', '{"choice": "invisible"}');
select test.gives('stranger', $$(get_relation('dan') ->> 'last_seen_at')::timestamptz = '2031-03-05 12:00Z'$$, 'true');
select test.gives('stranger', 'select count(*) from presence', '0');
select test.gives('deleted', 'select count(*) from last_seen', '0');
select test.wait('149 s'), test.sees('["bob online", "cat offline", "dan offline"]');
select test.wait('1 s'), test.sees('["bob offline", "cat offline", "dan offline"]');

-- Private channels, tried as Realtime tries them.
create function test.may(who text, channel text, extension text, listen boolean, send boolean) returns void
language plpgsql as $$
declare
  trial text := format('insert into realtime.messages (topic, extension) values (%L, %L)', channel, extension);
begin
  perform set_config('realtime.topic', channel, true);
  execute trial;
  perform test.gives(who, 'exists (select from realtime.messages)', to_jsonb(listen));
  if send then perform test.run(who, trial); else perform test.refused(who, trial, 'denied'); end if;
  delete from realtime.messages;
end $$;
create table test.first as select test.run('ann', 'mark_seen()') ->> 'topic' as topic;

select test.may(who, 'player:' || test.id('ann'), 'broadcast', who = 'ann', false),
  test.may(who, topic, 'presence', who in ('ann', 'bob'), who = 'ann'),
  test.may(who, topic, 'broadcast', who in ('ann', 'bob'), false),
  test.may(who, 'lobby', 'broadcast', false, false)
from test.first, unnest('{ann,bob,stranger,visitor}'::text[]) who;

-- Someone who is blocked is left listening to a topic that is no longer used, and is sent nothing.
select test.overhear(), test.run('ann', $$block_player('bob')$$), test.heard('friends', '["ann", "bob", "cat", "dan"]');
select test.same(jsonb_agg(topic), (select jsonb_agg(topic) from test.first), 'the channel that a hub closes')
from test.sent where event = 'rejoin' and topic in (select topic from test.first);
select test.may(who, topic, 'presence', false, false) from test.first, unnest('{ann,bob}'::text[]) who;
select test.may(who, test.run('ann', 'get_friends()') ->> 'topic', 'presence', who <> 'bob', who = 'ann')
from unnest('{ann,bob,cat}'::text[]) who;
select test.overhear(), test.run('ann', $$set_presence('away')$$), test.heard('status', '["cat", "dan"]');
select test.heard('friends', '["ann"]');
select test.ban('ann'), test.may('ann', test.run('ann', 'get_friends()') ->> 'topic', 'presence', true, false);

-- Where there is no Realtime, everything else works.
drop schema realtime cascade;
select test.befriend('bob', 'cat'), test.unread('bob', '["friend_accepted"]');
