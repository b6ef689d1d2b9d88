-- The rates that turn with the clock: the last call that is allowed, the next, and the one after the turn.
select test.sign_up('ann', 'bob', 'cat', 'dan');
select test.run('bob', format($$submit_question('clean', 'Question %s')$$, n)) from generate_series(1, 3) n;

create function test.limited(what text, allowed integer, span interval, variadic calls text[]) returns void
language plpgsql as $$
begin
  perform test.at(private.start_of('day', private.now() + interval '24 hours'));
  perform private.spend(test.id('ann'), what, allowed, span) from generate_series(2, allowed);
  perform test.run('ann', calls[1]);
  perform test.wait(span - '1 s'), test.refused('ann', coalesce(calls[2], calls[1]), 'too_many_tries');
  perform test.wait('1 s'), test.run('ann', coalesce(calls[2], calls[1]));
end $$;

select test.limited('friend_requests', 200, '1 day', $$send_friend_request('bob')$$, $$send_friend_request('cat')$$);
select test.limited('blocks', 200, '1 day', $$block_player('dan')$$);
select test.limited('group_changes', 200, '1 hour', $$create_group('Again')$$);
select test.limited('presence', 30, '1 minute', 'mark_seen()');
select test.limited('publishing', 60, '1 minute', $$publish_room('plafee://join#A', 'uno', 4, 1)$$);
select test.limited('question_reports', 50, '1 day', format('report_question(%s)', min(id)), format('report_question(%s)', max(id)))
from questions;
