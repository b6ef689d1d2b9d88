select test.sign_up('ann', 'bob'), test.overhear();

select test.win('ann', 'uno'), test.unread('ann', '["trophy", "trophy", "trophy"]'), test.heard('notification', '["ann"]');
select test.run('ann', 'mark_notifications_read()'), test.run('operator', $$admin_grant_fees('ann', 5, 'Quiz')$$);
select test.lists('ann', 'get_notifications()', '$.notifications[0].data', '[{"amount": 5, "kind": "admin_grant", "description": "Quiz"}]');

select test.grant_fees('ann', n) from generate_series(1, 34) n;
select test.lists('ann', 'get_notifications()', '$.notifications[0, last].data.amount', '[34, 5]');
select test.run(who, format('mark_notifications_read(%s)', (select max(id) from notifications))),
  test.gives('ann', 'get_notifications()', jsonb_build_object('unread', unread))
from (values ('bob', 35), ('ann', 34)) readers (who, unread);
select test.run('bob', 'mark_notifications_read()'), test.gives('ann', 'get_notifications()', '{"unread": 34}');

-- Signals are for polling, and never show.
select test.gives('bob', 'get_signals()', '{}'), test.found('bob', 'Mine');
select test.gives('bob', 'get_notifications()', '{"unread": 0, "notifications": []}');
create table test.polled as select test.run('bob', 'get_signals()') as stamps;
select test.found('bob', 'Second'), test.gives('bob', format('get_signals() -> %L <> %L', 'groups', stamps -> 'groups'), 'true')
from test.polled;

-- Signals go after a day, read notices after 60, and unread ones stay.
create function test.left_after(span interval, silent integer, read integer) returns void language sql as $$
  select test.wait(span), test.run('bob', 'mark_seen()');
  select test.gives('operator', 'select array[count(*) filter (where is_silent), count(read_at), count(*) - count(purge_at)]
    from notifications', jsonb_build_array(silent, read, 34))
$$;
select test.left_after('23:59:59', 2, 4), test.left_after('1 s', 0, 4);
select test.left_after('58 days 23:59:59', 0, 4), test.left_after('1 s', 0, 0);
