select test.sign_up('ann', 'bob', 'cat');
select test.run('ann', $$set_sponsor('bob')$$), test.run('cat', $$set_sponsor('ann')$$);
select test.grant_fees('ann', 200), test.run('ann', $$buy_item('rockets', 200)$$);
select test.run('ann', $$set_preferences('dark', 'en', true)$$);
select test.run(who, test.report(test.header(winner::text, 'uno', '{ann,bob}'), test.outcome(2, array[winner])))
from unnest('{ann,bob}'::text[]) who, generate_series(0, 1) winner;
select test.sign_up('dan', 'eve'), test.befriend('ann', 'bob'), test.run('cat', $$send_friend_request('ann')$$);
select test.found('ann', 'Theirs', 'cat', 'bob'), test.found('ann', 'Alone'), test.found('bob', 'Other');
select test.run('bob', format('invite_to_group(%s, %L)', test.group_id('Other'), 'ann'));
select test.run('ann', call) from unnest(array[
  'mark_seen()', $$block_player('dan')$$, $$publish_room('plafee://join#A', 'uno', 4, 1)$$,
  $$report_player('dan', 'spam')$$, $$submit_question('clean', 'Sea or hills?')$$,
  format('set_group_admin(%s, %L, true)', test.group_id('Theirs'), 'bob'),
  format('send_group_message(%s, %L)', test.group_id('Theirs'), 'Hello')
]) call;
select test.run('ann', format('report_question(%s)', id)) from questions;
select test.run('eve', $$block_player('ann')$$), test.run('eve', $$report_player('ann', 'abuse')$$);
select test.run('operator', $$admin_warn('ann', 'Be kind')$$), test.event('Spring', 'matches', 1);
select test.run('ann', $$save_clickerz(0, 'key', '{}')$$);
select test.play('ann', 'uno', 'draw');

-- The export has every table that mentions the player, and nobody else's rows.
create function test.tables_mentioning(who text) returns jsonb language sql as $$
  select coalesce(jsonb_agg(tablename order by tablename), '[]') from pg_tables
  where schemaname in ('public', 'private') and tablename <> 'admin_log' and test.run('operator', format(
    'exists (select from %I.%I t where t::text like %L)', schemaname, tablename, '%' || test.id(who) || '%'
  ))::boolean
$$;
select test.gives('ann', $$select jsonb_agg(replace(key, 'profile', 'profiles') order by key collate "C")
  from jsonb_each(export_my_data()) where value::text like '%' || auth.uid() || '%'$$,
  test.tables_mentioning('ann'));
select test.lists('ann', 'export_my_data()', '$.game_reports[*].outcome.winners[0]', '[0, 1]');
select test.lists('ann', 'export_my_data()', '$.fees_transactions[*].amount', '[200, -200, 55]');
select test.lists('ann', 'export_my_data()', format('$.*[*] ? (@.player_id != "%1$s" && !(exists (@.recipient_id))).player_id', test.id('ann'))::jsonpath, '[]');
select test.lists('ann', 'export_my_data()', '$.groups[*].name', '["Theirs", "Alone"]');
select test.gives('ann', format('strpos(export_my_data()::text, %L)', test.id('eve')), '0');
select test.gives('ann', 'export_my_data()', '{"version": 1, "email": "ann@example.org"}');

insert into storage.objects (bucket_id, name) values ('avatars', test.id('ann') || '/avatar.png');
select test.refused('ann', 'delete_my_account()', 'avatar_remains');
select test.run('ann', 'delete from storage.objects'), test.run('ann', 'delete_my_account()');

select test.same(test.tables_mentioning('ann'), '[]');
select test.gives('operator', 'select count(*) from auth.users', '4');
select test.gives('operator', 'select count(*) from game_reports', '2');
select test.refused('ann', $$set_nickname('ann')$$, 'not_signed_in');
select test.gives('visitor', $$is_nickname_free('ann')$$, 'true');

-- The other player keeps what they won.
select test.gives('bob', 'get_leaderboard_rank(confirmed_only => true)', '{"rank": 1, "size": 1, "points": 120}');

-- A group outlives its creator if anyone is left in it, and an admin takes it over.
select test.gives('cat', 'select array_agg(name) from groups', '["Theirs"]');
select test.gives('operator', 'select count(*) from groups', '2');
select test.gives('bob', format('get_group(%s)', test.group_id('Theirs')), '{"role": "creator"}');
select test.gives('bob', 'get_friends()', '{"friends": []}');
