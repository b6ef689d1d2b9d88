select test.sign_up('ann', 'bob');

create function test.upload(path text, bucket text default 'avatars') returns text language sql as $$
  select format('insert into storage.objects (bucket_id, name) values (%L, %L)
    on conflict (bucket_id, name) do update set version = ''again''', bucket, path)
$$;
create function test.avatar(who text) returns text language sql as $$
  select test.id(who) || '/avatar.webp'
$$;

select test.gives('operator', $$select b from storage.buckets b where id = 'avatars'$$, '{"public": true,
  "file_size_limit": 2097152, "allowed_mime_types": ["image/webp", "image/jpeg", "image/png"]}');

select test.refused('ann', format('set_avatar(%L)', test.avatar('ann')), 'unknown_avatar');
select test.run('ann', test.upload(test.avatar('ann'))), test.run('ann', format('set_avatar(%L)', test.avatar('ann')));
select test.gives('visitor', $$get_profile('ann') -> 'avatar_path'$$, to_jsonb(test.avatar('ann')));
select test.refused('bob', format('set_avatar(%L)', path), 'unknown_avatar')
from unnest(array[test.avatar('ann'), 'https://example.org/a.png']) path;

insert into storage.buckets (id, name) values ('other', 'other');
select test.refused('ann', test.upload(test.avatar('ann'), 'other'), 'denied');
select test.refused('ann', test.upload(test.id('ann') || file), 'denied')
from unnest('{/film.mp4, /avatar.svg, /a/avatar.png, /avatar.png.html}'::text[]) file;
select test.refused('ann', format('update storage.objects set name = %L', test.avatar('bob')), 'denied');

select test.refused(who, test.upload(test.avatar('ann')), 'denied'),
  test.refused(who, test.upload(test.id('ann') || '/avatar.png'), 'denied'),
  test.gives(who, 'select count(*) from storage.objects', '0'),
  test.run(who, $$update storage.objects set version = 'theirs'$$),
  test.run(who, 'delete from storage.objects')
from unnest('{bob, visitor}'::text[]) who;
select test.gives('ann', 'select array_agg(version) from storage.objects', '[null]');
select test.run('ann', test.upload(test.avatar('ann')));
select test.gives('ann', 'select array_agg(version) from storage.objects', '["again"]');

select test.run('ann', 'set_avatar(null)'), test.run('ann', 'delete from storage.objects');
select test.gives('operator', 'select count(*) from storage.objects', '0');
select test.gives('visitor', $$get_profile('ann')$$, '{"avatar_path": null}');

select test.ban('bob'), test.refused('bob', test.upload(test.avatar('bob')), 'denied');
