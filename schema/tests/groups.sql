select test.sign_up('ann', 'adm', 'adm2', 'bob', 'cat', 'out'), test.found('ann', 'Tuesdays', 'adm', 'adm2', 'bob');
create table test.ours as select test.group_id('Tuesdays') as id;
-- A call whose first argument is the group.
create function test.on(name text, more text default null) returns text language sql as $$
  select format('%s(%s)', name, concat_ws(', ', id, more)) from test.ours
$$;

select test.refused('ann', format('create_group(%s)', arguments), 'bad_text')
from unnest(array[$$' ab '$$, $$repeat('é', 51)$$, 'null', $$'Fine', repeat('a', 501)$$]) arguments;
select test.gives('cat', $$create_group(repeat('é', 50), repeat('a', 500))$$, '{"role": "creator"}');
select test.found('cat', 'More ' || n) from generate_series(2, 25) n;
select test.refused('cat', $$create_group('One more')$$, 'too_many_groups');
select test.gives('operator', $$select bool_and(code ~ '^[2-9A-HJ-NP-Z]{8}$') from groups$$, 'true');

-- Who may do what.
select test.run('ann', test.on('set_group_admin', format('%L, true', who))) from unnest('{adm,adm2}'::text[]) who;
select test.refused('adm', test.on('set_group_admin', $$'adm2', false$$), 'not_allowed');
select test.refused('out', call, 'unknown_group'),
  case when needs <> 'member' then test.refused('bob', call, 'not_allowed') end,
  case when needs = 'creator' then test.refused('adm', call, 'not_allowed') end
from (values
  (test.on('get_group'), 'member'), (test.on('get_group_messages'), 'member'), (test.on('send_typing'), 'member'),
  (test.on('send_group_message', $$'Hi'$$), 'member'), (test.on('leave_group'), 'member'),
  (test.on('edit_group', $$'Mine'$$), 'admin'), (test.on('renew_group_code'), 'admin'),
  (test.on('invite_to_group', $$'cat'$$), 'admin'), (test.on('remove_group_member', $$'bob'$$), 'admin'),
  (test.on('remove_group_member', $$'adm2'$$), 'creator'), (test.on('set_group_admin', $$'bob', true$$), 'creator'),
  (test.on('delete_group'), 'creator')
) calls (call, needs);
select test.gives('out', format('select count(*) from %I', name), '0')
from unnest('{groups,group_members,group_messages}'::text[]) name;
select test.refused('ann', test.on('leave_group'), 'creator_stays');
select test.refused('adm', test.on('remove_group_member', $$'ann'$$), 'creator_stays');
select test.refused('ann', test.on('set_group_admin', $$'ann', false$$), 'creator_stays');
select test.refused('ann', test.on('set_group_admin', $$'out', true$$), 'unknown_player');
select test.run('ann', test.on('set_group_admin', $$'adm2', false$$));
select test.lists('bob', test.on('get_group'), '$.members[*].role', '["creator", "admin", "member", "member"]');

-- Codes.
create table test.old as select test.joining('Tuesdays') as call;
select test.run('adm', test.on('renew_group_code')), test.refused('cat', call, 'unknown_group') from test.old;
select test.gives('cat', format('join_group(%L)', lower(' ' || overlay(code placing '-' from 5 for 0))), '{"role": "member"}')
from groups where name = 'Tuesdays';
select test.gives('ann', test.joining('Tuesdays'), '{"role": "creator"}');
select test.run('cat', test.on('leave_group')), test.run('adm', test.on('edit_group', $$'Fridays', is_private => true$$));
select test.refused('cat', test.joining('Fridays'), 'invitation_needed');

-- Invitations.
select test.refused('adm', test.on('invite_to_group', $$'bob'$$), 'already_member');
select test.refused('cat', test.on('answer_group_invitation', 'true'), 'unknown_record');
select test.run(who, test.on('invite_to_group', $$'cat'$$)) from unnest('{adm,ann}'::text[]) who;
select test.unread('cat', '["group_invitation"]'), test.refused('cat', test.on('get_group'), 'unknown_group');
select test.lists('cat', 'get_my_groups()', '$.invitations[*].name', '["Fridays"]');
select test.overhear(), test.run('cat', test.on('answer_group_invitation', 'false')), test.unread('cat', '[]');
select test.heard('groups', '["adm", "cat"]');
select test.run('adm', test.on('invite_to_group', $$'cat'$$)), test.overhear();
select test.run('ann', test.on('remove_group_member', $$'cat'$$)), test.heard('groups', '["adm", "ann", "cat"]');
select test.refused('cat', test.joining('Fridays'), 'invitation_needed');
select test.run('adm', test.on('invite_to_group', $$'cat'$$)), test.run('cat', test.joining('Fridays'));
select test.run('adm', test.on('remove_group_member', $$'cat'$$)), test.unread('cat', '["group_removed"]');
select test.refused('cat', test.joining('Fridays'), 'invitation_needed');
select test.run('ann', test.on('edit_group', 'is_private => false'));
select test.lists('bob', test.on('get_group_messages'), '$[*].kind', '["made_open", "removed", "joined",
  "made_private", "renamed", "left", "joined", "joined", "joined", "joined", "created"]');
select test.lists('bob', test.on('get_group_messages'), '$[1].subject', '["cat"]');

-- An edit keeps to the same bounds, and changes only what it names.
select test.refused('adm', test.on('edit_group', arguments), 'bad_text')
from unnest(array[$$'ab'$$, $$repeat('é', 51)$$, $$description => repeat('a', 501)$$]) arguments;
select test.gives('adm', test.on('edit_group', $$description => 'At eight'$$),
  '{"name": "Fridays", "description": "At eight", "is_private": false}');

-- A group's admin deletes anyone's message but no line of its history, and the creator removes an admin.
select test.run('ann', test.on('send_group_message', $$'Oops'$$));
select test.run('adm', format('delete_group_message(%s)', id)) from group_messages where text = 'Oops';
select test.gives('bob', test.on('get_group_messages') || ' -> 0', '{"text": "", "deleted": true}');
select test.refused('adm', format('delete_group_message(%s)', min(id)), 'not_allowed')
from group_messages where group_id = (table test.ours) and kind <> 'text' group by kind;
select test.run('ann', test.on('set_group_admin', $$'adm2', true$$)), test.run('ann', test.on('remove_group_member', $$'adm2'$$));
select test.refused('adm2', test.on('get_group'), 'unknown_group');

-- Accepting an invitation marks its notice read.
select test.run('adm', test.on('invite_to_group', $$'adm2'$$)), test.unread('adm2', '["group_invitation", "group_removed"]');
select test.run('adm2', test.on('answer_group_invitation', 'true')), test.unread('adm2', '["group_removed"]');

-- Fifty members, however they come.
select test.run('adm', test.on('invite_to_group', $$'out'$$));
select test.sign_up('more' || n), test.run('more' || n, test.joining('Fridays')) from generate_series(5, 50) n;
select test.refused('cat', test.joining('Fridays'), 'group_full');
select test.refused('out', test.on('answer_group_invitation', 'true'), 'group_full');
select test.refused('ann', test.on('invite_to_group', $$'cat'$$), 'group_full');
select test.lists('bob', 'get_my_groups()', '$.groups[*].size', '[50]');

select test.run('ann', test.on('delete_group')), test.unread('bob', '["group_deleted"]');
select test.unread('ann', '[]'), test.unread('out', '[]'), test.gives('bob', 'get_my_groups()', '{"groups": []}');
