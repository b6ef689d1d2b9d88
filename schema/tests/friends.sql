select test.sign_up('ann', 'bob', 'cat', 'dan'), test.overhear();
create function test.asks(who text, other text) returns jsonb language sql as $$
  select test.run(who, format('send_friend_request(%L)', other))
$$;
create function test.stands(who text, other text, relation text) returns void language sql as $$
  select test.gives(who, format('get_relation(%L)', other), jsonb_build_object('relation', relation))
$$;

-- Suggestions.
select test.sign_up('pal_' || n) from generate_series(1, 51) n;
select test.lists('ann', format('find_players(%L)', typed), '$[*].nickname', expected::jsonb) from (values
  ('b', '[]'), (' BO', '["bob"]'), ('an', '[]'), ('%%', '[]'), ('p_', '[]'), (null, '[]'),
  ('pal_1', '["pal_1", "pal_10", "pal_11", "pal_12", "pal_13", "pal_14", "pal_15", "pal_16"]')
) searches (typed, expected);

select test.refused('ann', $$send_friend_request('ANN')$$, 'player_is_you');
select test.refused('ann', $$send_friend_request('nobody')$$, 'unknown_player');
insert into auth.users (id) values (test.id('nameless'));
select test.refused('nameless', $$send_friend_request('ann')$$, 'nickname_needed');

select test.same(test.asks('ann', 'bob'), '"sent"'), test.heard('notification', '["bob"]');
select test.refused('ann', $$send_friend_request('bob')$$, 'already_requested');
select test.stands('ann', 'bob', 'sent'), test.stands('bob', 'ann', 'received'), test.stands('cat', 'ann', 'none');
select test.lists('bob', 'get_friends()', '$.received[*].nickname', '["ann"]'), test.unread('bob', '["friend_request"]');
select test.refused(who, $$answer_friend_request('ann', true)$$, 'unknown_record') from unnest('{ann,cat}'::text[]) who;
select test.refused('ann', $$answer_friend_request('bob', true)$$, 'unknown_record');
select test.run('bob', $$answer_friend_request('ann', true)$$);
select test.unread('bob', '[]'), test.unread('ann', '["friend_accepted"]'), test.stands('ann', 'bob', 'friend');
select test.refused('bob', $$send_friend_request('ann')$$, 'already_friends');

-- Asking back accepts.
select test.asks('cat', 'ann'), test.same(test.asks('ann', 'cat'), '"friend"');
select test.lists('ann', 'get_friends()', '$.friends[*].player.nickname', '["bob", "cat"]');
select test.gives('bob', 'select count(*) from friendships', '1');

-- Declining, cancelling and unfriending only refresh the lists.
select test.run(who, 'mark_notifications_read()') from unnest('{ann,cat}'::text[]) who;
select test.asks('ann', 'dan'), test.overhear(), test.run('dan', $$answer_friend_request('ann', false)$$);
select test.heard('friends', '["ann", "dan"]'), test.heard('notification', '[]');
select test.asks('ann', 'dan'), test.run('ann', $$remove_friend('dan')$$), test.run('ann', $$remove_friend('cat')$$);
select test.unread(who, '[]') from unnest('{ann,cat,dan}'::text[]) who;
select test.stands('cat', 'ann', 'none'), test.stands('dan', 'ann', 'none');

select test.asks('dan', 'pal_' || n) from generate_series(1, 50) n;
select test.refused('dan', $$send_friend_request('pal_51')$$, 'too_many_pending');
select test.asks('cat', 'dan'), test.same(test.asks('dan', 'cat'), '"friend"');
select test.run('pal_1', $$answer_friend_request('dan', false)$$), test.asks('dan', 'pal_51');

-- A block ends everything between the two, and the other is not told.
select test.found('bob', 'Bob''s'), test.found('ann', 'Ann''s');
select test.run('bob', format('invite_to_group(%s, %L)', test.group_id('Bob''s'), 'ann'));
select test.run('bob', $$invite_to_game('ann', 'uno', 'plafee://join#A')$$);
select test.unread('ann', '["game_invitation", "group_invitation"]'), test.run('ann', $$block_player('bob')$$);
select test.unread('ann', '[]'), test.unread('bob', '[]'), test.gives('ann', 'get_my_groups()', '{"invitations": []}');
select test.stands('ann', 'bob', 'blocked'), test.stands('bob', 'ann', 'none');
select test.gives('bob', 'select count(*) from blocks', '0'), test.gives('ann', $$find_players('bo')$$, '[]');
select test.lists('ann', 'get_friends()', '$.blocked[*].nickname', '["bob"]');
select test.refused(who, format('send_friend_request(%L)', other), 'player_unavailable'),
  test.refused(who, format('invite_to_group(%s, %L)', test.group_id(initcap(who) || '''s'), other), 'player_unavailable'),
  test.refused(who, format($$invite_to_game(%L, 'uno', 'plafee://join#A')$$, other), 'not_friends')
from (values ('ann', 'bob'), ('bob', 'ann')) ways (who, other);
select test.refused('ann', $$block_player('ann')$$, 'player_is_you');
select test.run('bob', $$unblock_player('ann')$$), test.stands('ann', 'bob', 'blocked');
select test.run('ann', $$unblock_player('bob')$$), test.stands('ann', 'bob', 'none');
select test.asks('bob', 'ann'), test.run('ann', $$block_player('bob')$$), test.stands('bob', 'ann', 'none');
select test.ban('cat'), test.refused('ann', $$send_friend_request('cat')$$, 'player_unavailable');

-- A block also takes back the blocker's own request, and the blocked player's searches do not give it away.
select test.run('ann', $$unblock_player('bob')$$), test.asks('ann', 'bob'), test.run('ann', $$block_player('bob')$$);
select test.stands('bob', 'ann', 'none'), test.unread('bob', '[]');
select test.lists('bob', $$find_players('an')$$, '$[*].nickname', '["ann"]');
