create function test.queued(expected jsonb) returns void language sql as $$
  select test.same(test.league('sam', 'get_boosters()') -> 'counts', expected, 'the queue')
$$;
create function test.running(kind text, span interval) returns void language sql as $$
  select test.same(to_jsonb((test.league('sam', 'get_season()') #>> array['subs', 'running', kind])::timestamptz - private.now()), to_jsonb(span), kind)
$$;

-- From 480 to 610 with nothing running.
select test.league_start('sam', '{ann}'), test.league('sam', 'add_subs(480, :key)');
select test.queued('{"community": 9, "frenzy": 2}'), test.running('avalanche', '4 hours'), test.wait('4 hours');
delete from private.league_boosters;
select test.league_gives('sam', format('add_subs(130, %L)', test.id('key')), '{"total": 610}') from generate_series(1, 2);
select test.queued('{"community": 6, "frenzy": 1}'), test.running('avalanche', '2 hours'), test.running('snowstorm', '4 days');
select test.league_lists('ann', 'get_season()', '$.subs.next.community.at', '[620]'), test.flakes('ann', 0);
select test.wait('119 min'), test.same(test.game('ann', 1), '{"paid": 20}'), test.wait('1 min'), test.same(test.game('ann', 1), '{"paid": 10}');
select test.wait('94 hours'), test.league('sam', 'add_subs(39, :key)'), test.queued('{"community": 6}');
select test.league('sam', 'add_subs(1, :key)'), test.queued('{"community": 7}');
select test.league_refuses('sam', format('add_subs(%s, :key)', subs), 'bad_value') from unnest('{0, 10001, 1.5, "null"}'::text[]) subs;
select test.league_refuses('sam', 'reset_subs()', 'season_started');
select test.league_refuses('sam', $$edit_season(starts_at => '2031-04-01Z')$$, 'season_started');
select test.league_refuses('sam', 'bridge_beat()', 'no_channel');
select test.league('sam', 'add_subs(11, :key, @ann, 2, true)'), test.queued('{"personal": 2}');

-- A reset before the start stops the events and takes nothing back.
select test.league_start('sam', '{}', '1 hour'), test.league('sam', 'add_subs(100, :key)');
select test.league_gives('sam', 'reset_subs()', '{"total": 0, "running": {}}'), test.queued('{"community": 2}');

-- On Twitch, players bring their identity.
select test.league('sam', $$set_channel(' 1000 ', 'Winter', 'client')$$), test.sign_up('bob', 'cat', 'twin');
select test.league_refuses('sam', $$set_channel('winter', 'winter', 'client')$$, 'bad_value');
update auth.users set raw_user_meta_data = '{"provider_id": "11"}';
select test.league_refuses('ann', $$join('Ann')$$, 'twitch_needed');
select test.twitch('ann', '11'), test.twitch('bob', '12'), test.twitch('cat', '13'), test.twitch('twin', '1000');
select test.league_gives('ann', $$join('Ann')$$, '{"name": "ANN_tv"}'), test.league('bob', $$join('Bob')$$);
select test.league_refuses('twin', $$join('Twin')$$, 'streamer_never_plays');
select test.league_refuses('sam', 'enter_game(@ann, 1, 1, :key)', 'season_not_started'), test.wait('1 hour');
update auth.identities set user_id = test.id('twin'), created_at = '2000-01-01' where provider_id = '12';
select test.league_refuses('twin', $$join('Twin')$$, 'twitch_taken');

-- Three gifts of tier 1, four of tier 2, two of tier 3, then Prime.
select test.same(test.tell(test.notice('sub_gift', '11', jsonb_build_object('sub_tier', tier))), '"counted"')
from unnest('{1000,1000,1000,2000,2000,2000,2000,3000,3000}'::text[]) tier;
select test.same(test.tell(event), '"ignored"') from unnest(array[
  test.notice('sub', '11', '{"sub_tier": "1000", "is_prime": true}'), test.notice('resub', '11', '{"sub_tier": "1000", "is_prime": true}'),
  test.notice('resub', '11', '{"sub_tier": "3000", "is_gift": true}'), test.notice('raid', '11', '{"viewer_count": 9}'),
  test.notice('community_sub_gift', '11', '{"sub_tier": "1000", "total": 3}'), test.notice('shared_chat_sub', '11', '{"sub_tier": "1000"}'),
  test.notice('sub', '11', '{"sub_tier": "1000"}', '{"source_broadcaster_user_id": "5"}')
]) event;
select test.league_lists('ann', 'get_season()', '$.subs.total', '[9]'), test.queued('{"personal": 3}');
select test.gives('operator', $$select gifts % 5 from private.league_payers where payer = '11'$$, '2');

-- Either id makes a message a duplicate.
select test.league_gives('sam', format('record_notice(%L, %L)', frame,
  test.notice('resub', '12', '{"sub_plan": "1000", "is_gift": false}', jsonb_build_object('message_id', chat))), to_jsonb(answer))
from (values ('a', 'x', 'counted'), ('a', 'x', 'duplicate'), ('b', 'x', 'duplicate'), ('a', 'y', 'duplicate')) frames (frame, chat, answer);
select test.league_refuses('sam', format('record_notice(%L, %L)', 'c', event), code) from (values
  (test.notice('sub', '12', '{"sub_tier": "1000"}', '{"broadcaster_user_id": "5"}'), 'wrong_channel'),
  (test.notice('sub', '12', '{"sub_tier": "9"}'), 'bad_value'), ('[]', 'bad_value'), (null, 'bad_value')
) faults (event, code);

-- Anonymous gifts and the streamer's count and earn nothing. A stranger's boosters are held.
select test.tell(test.notice('sub_gift', '99', '{"sub_tier": "3000"}', '{"chatter_is_anonymous": true}')),
  test.tell(test.notice('sub_gift', '1000', '{"sub_tier": "3000"}'));
select test.league_lists('ann', 'get_season()', '$.subs.total', '[12]'), test.queued('{"personal": 3}');
select test.league('sam', $$open_booster('personal', :key)$$) from generate_series(1, 3);
select test.tell(test.notice(kind, '13', '{"sub_tier": "3000"}')) from unnest('{sub,resub}'::text[]) kind;
select test.league_lists('ann', 'get_boosters()', '$.queued[*].held_for ? (@ != null)', '["Viewer13", "Viewer13"]');
select test.league_refuses('sam', $$open_booster('personal', :key)$$, 'no_booster');

-- The channel's moderators moderate, until a look-up fails.
select test.league('sam', $$sync_moderators('{11,77}')$$);
select test.league_refuses('ann', format('move_booster(%s, @ann)', max(id)), 'not_for_yourself'),
  test.league('ann', format('move_booster(%s, @bob)', max(id))) from private.league_boosters;
select test.league('cat', $$join('Cat')$$);
select test.league_lists('ann', 'get_boosters()', '$.queued[*].owner.name', '["CAT_tv", "BOB_tv"]');
select test.league_refuses('ann', 'add_subs(1, :key, @ann, 3)', 'not_for_yourself');
select test.league('sam', 'sync_moderators(null)'), test.league_refuses('ann', 'get_desk()', 'not_moderator');
select test.league_lists('sam', 'get_journal(max_rows => 4)', '$[*].action', '["set_role", "join", "move_booster", "set_role"]');

-- The bridge posts each code once, and its silences show.
select test.league('sam', 'create_code(10, 1, :key)'), test.league_lists('sam', 'bridge_beat()', '$[*].amount', '[10]');
select test.wait('90 s'), test.league_gives('sam', format($$bridge_beat('{%s}')$$, max(id)), '[]') from private.league_codes;
select test.wait('91 s'), test.league_lists('sam', 'get_desk()', '$.twitch.is_up', '[false]'), test.league('sam', 'bridge_beat()');
select test.league_lists('sam', 'get_desk()', '$.twitch ? (@.is_up == true).outages[*].were_subs_kept', '[true]');

-- However short, a time without Twitch is listed. One that ended while the club was away is two outages.
select test.wait('3 s'), test.league('sam', 'bridge_beat(connected_for => 1)');
select test.wait('5 s'), test.league('sam', 'bridge_beat(connected_for => 6)');
select test.wait('10 min'), test.league('sam', 'bridge_beat(connected_for => 120)');
select test.same(jsonb_agg(format('%s %s', until - since, were_subs_kept) order by since),
  '["00:01:31 t", "00:00:02 f", "00:08:00 f", "00:02:00 t"]') from private.league_outages;
select test.league_refuses('sam', 'bridge_beat(connected_for => -1)', 'bad_value');
update rate_counts set times = 1199 where action = 'league_bridge';
select test.league('sam', 'bridge_beat()'), test.league_refuses('sam', 'bridge_beat()', 'too_many_tries');

-- The channel's owner is not among the players, whether or not they have used their Twitch account in the season.
select test.wait('1 min'), test.league_start('sam', '{ann,cat,twin}'), test.league('cat', 'link_twitch()');
select test.league_refuses('sam', format($$set_channel(%L, 'winter', 'client')$$, id), 'streamer_never_plays')
from unnest('{13,1000}'::text[]) id;
select test.league('sam', 'set_active(@twin, false)'), test.league('sam', $$set_channel('1000', 'winter', 'client')$$);
select test.league_refuses('sam', 'set_active(@twin, true)', 'streamer_never_plays');

-- Eight gifts by hand and three on Twitch are eleven once Ann links the two.
select test.league('sam', 'add_subs(8, :key, @ann, 1, true)');
select test.tell(test.notice('sub_gift', '11', '{"sub_tier": "1000"}')) from generate_series(1, 3);
select test.queued('{"personal": 1}'), test.league('ann', 'link_twitch()'), test.league('ann', 'link_twitch()');
select test.league('sam', 'add_subs(3, :key, @ann, 1, true)'), test.queued('{"personal": 2}');
select test.league('sam', 'add_subs(1, :key, @ann, 1, true)'), test.queued('{"personal": 3}');

-- A sub from the season's last second counts when it comes late, until the close.
create function test.sub_of(ago interval) returns text language sql as $$
  select format('record_notice(:key, %L, %L)', test.notice('sub', '7', '{"sub_tier": "1000"}'), private.now() - ago)
$$;
select test.at(ends_at + '1 hour') from private.league_seasons where id = test.season();
select test.league_gives('sam', test.sub_of('3601 s'), '"counted"');
select test.league_refuses('sam', test.sub_of(ago), 'season_over') from unnest('{3600 s, null}'::interval[]) ago;
select test.league('sam', 'close_season()'), test.league_refuses('sam', test.sub_of('3601 s'), 'season_over');
