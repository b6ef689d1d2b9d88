-- Whatever is typed comes back as it was typed, less the characters that steer a terminal or turn text round.
select test.sign_up('ann', 'bob');

do $test$
declare
  kept text := $$<b>é</b>"';--%s\$1{x}🂡$$;
  typed text := E' \u202e' || kept || E'\u001b\r\n';
  place record;
begin
  for place in select * from (values
    ('ann', 'create_group(%L)', 'get_my_groups()', '$.groups[0].name'),
    ('ann', $$create_group('Plain', %L)$$, 'get_my_groups()', '$.groups[0].description'),
    ('ann', $$submit_question('clean', %L)$$, 'get_my_questions()', '$[0].text'),
    ('ann', $$report_player('bob', 'other', %L)$$, 'select r from player_reports r', '$.details'),
    ('operator', $$admin_warn('ann', %L)$$, 'take_warnings()', '$[0]'),
    ('operator', $$admin_grant_fees('ann', 1, %L)$$, 'get_my_wallet()', '$.lines[0].description'),
    ('operator', $$admin_create_event(%L, 'wins', 1, null, '2032-01-01')$$, 'get_events()', '$[0].name'),
    ('operator', $$admin_award_badge('ann', (admin_create_badge(%L, 'title')).id)$$, 'get_my_profile()', '$.title.name'),
    ('operator', $$admin_edit_trophy(1, jsonb_build_object('name', %L))$$, 'get_my_trophies()', '$[0].name'),
    ('operator', $$admin_god_save('ann', jsonb_build_object('bio', %L))$$, 'get_my_profile()', '$.bio'),
    ('operator', $$admin_ban('ann', %L)$$, 'get_my_profile()', '$.ban_reason')
  ) places (who, writing, reading, path) loop
    perform test.run(place.who, format(place.writing, typed));
    perform test.lists('ann', place.reading, place.path::jsonpath, jsonb_build_array(kept));
  end loop;
end $test$;
