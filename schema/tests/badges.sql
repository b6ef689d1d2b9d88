select test.sign_up('ann', 'bob', 'cat');
create function test.badge(name text) returns integer language sql as $$ select id from badges where name = $1 $$;
create function test.award(name text, kind text, rarity text, expires timestamptz default null) returns void
language plpgsql as $$
begin
  perform test.wait('1 s');
  perform test.run('operator', format('admin_create_badge(%L, %L, %L, expires_at => %L)', name, kind, rarity, expires));
  perform test.run('operator', format($q$admin_award_badge('ann', %s, 'Well done')$q$, test.badge(name)));
end $$;
create function test.shows(field text, expected jsonb) returns void language sql as $$
  select test.lists('visitor', $q$get_profile('ann')$q$, ('$.' || field || '.name')::jsonpath, expected)
$$;

select test.refused('operator', format('admin_create_badge(%s)', arguments), 'bad_value') from unnest(array[
  $$'A', 'title'$$, $$repeat('a', 41), 'title'$$, $$'Fine', 'hat'$$, $$'Fine', 'title', 'gold'$$,
  $$'Fine', 'title', description => repeat('a', 301)$$, $$'Fine', 'title', colour => 'red'$$,
  $$'Fine', 'title', image_path => 'https://example.org/a.png'$$
]) arguments;

-- The rarest title shows, then the newest.
select test.award('Rare one', 'title', 'rare'), test.award('Epic one', 'title', 'epic');
select test.award('Common one', 'title', 'common'), test.award('Icon', 'icon', 'legendary'), test.shows('title', '["Epic one"]');
select test.award('Epic two', 'title', 'epic', '2031-03-06 00:00Z'), test.shows('title', '["Epic two"]');
select test.at('2031-03-06 00:00Z'), test.shows('title', '["Epic one"]');
select test.run('operator', format($$admin_edit_badge(%s, '{"active": false}')$$, test.badge('Epic one')));
select test.shows('badges[*]', '["Icon", "Common one", "Rare one"]');
select test.gives('visitor', 'select count(*) from player_badges', '3');

-- Once a player, and with one notice.
select test.run('ann', 'mark_notifications_read()');
select test.run('operator', format($$admin_award_badge('ann', %s, 'Again')$$, test.badge('Rare one'))), test.unread('ann', '[]');
select test.lists('visitor', $$get_profile('ann')$$, '$.title.note', '["Well done"]');
select test.run('operator', format($$admin_revoke_badge('ann', %s)$$, test.badge('Rare one'))), test.shows('title', '["Common one"]');
select test.run('operator', format('admin_delete_badge(%s)', test.badge('Common one'))), test.shows('title', '[]');
select test.refused('operator', format('admin_delete_badge(%s)', test.badge('Recruited')), 'built_in');
select test.refused('operator', $$admin_award_badge('ann', 0)$$, 'unknown_record');

select test.award('Legend', 'title', 'legendary'), test.award('Epic three', 'title', 'epic'), test.shows('title', '["Legend"]');
select test.gives('operator', $$admin_create_badge(repeat('é', 40), 'temporary', 'rare', repeat('é', 300), '#50ff4d')$$,
  '{"colour": "#50ff4d", "active": true, "expires_at": null}');
select test.run('ann', 'mark_notifications_read()');

-- What is worn from the shop wins over the newest badge of its kind.
select test.award('Old rim', 'border', 'epic'), test.award('New rim', 'border', 'common'), test.award('Tag', 'plate', 'rare');
select test.unread('ann', '["badge", "badge", "badge"]'), test.shows('border_badge', '["New rim"]'), test.shows('plate_badge', '["Tag"]');
select test.grant_fees('ann', 750), test.run('ann', $$buy_item('silver_ring', 150)$$), test.run('ann', $$buy_item('sweeper', 350)$$);
select test.shows('border_badge', '[]'), test.shows('plate_badge', '[]');
select test.run('ann', $$unequip_shelf('border')$$), test.shows('border_badge', '["New rim"]');

select test.wait('365 days'), test.run('ann', $$buy_item('year_one', 250)$$);
select test.gives('visitor', $$get_profile('ann') -> 'badges' -> 0$$, '{"name": "Year One", "rarity": "rare", "item_id": "year_one"}');

select test.sign_up('recruit'), test.run('recruit', $$set_sponsor('bob')$$);
select test.play('recruit', 'uno', 'loss'), test.wait('1 day') from generate_series(1, 6);
select test.gives('visitor', $$get_profile('recruit')$$, '{"title": null}'), test.play('recruit', 'uno', 'loss');
select test.gives('visitor', $$get_profile('recruit') -> 'title'$$, '{"name": "Recruited", "rarity": "common", "note": "bob"}');
select test.unread('bob', '["fees"]');

-- Only admins keep the catalogue's images.
create function test.upload(path text) returns text language sql as $$
  select format($q$insert into storage.objects (bucket_id, name) values ('catalogue', %L)$q$, path)
$$;
select test.gives('operator', $$select b from storage.buckets b where id = 'catalogue'$$, '{"public": true,
  "file_size_limit": 1048576, "allowed_mime_types": ["image/png", "image/jpeg", "image/webp", "image/gif"]}');
select test.run('operator', $$admin_set_role('cat', 'admin')$$), test.run('cat', test.upload('star.gif'));
select test.refused('cat', test.upload('star.svg'), 'denied');
select test.refused(who, test.upload('mine.png'), 'denied'), test.run(who, 'delete from storage.objects')
from unnest('{ann,visitor}'::text[]) who;
select test.gives('cat', $$admin_create_badge('Star', 'icon', image_path => 'star.gif')$$, '{"image_path": "star.gif"}');
select test.run('cat', 'delete from storage.objects');
select test.lists('cat', test.rows('admin_audit_log(3)'), '$[*] ? (@.admin == "cat" && @.target == "star.gif").action',
  '["delete_image", "upload_image"]');
