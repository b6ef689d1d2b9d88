-- 2,000 players with ten friends each, of whom the first 50 share a group. It prints, a line for
-- each, their id, an access token, their presence topic and their friends' topics.
create extension if not exists pgcrypto;

create temporary table players as select n, md5('player' || n)::uuid as id from generate_series(0, 1999) n;
insert into auth.users (id, email) select id, 'player' || n || '@example.org' from players;
insert into public.profiles (id, nickname) select id, 'player' || n from players
on conflict (id) do update set nickname = excluded.nickname;
insert into public.presence (player_id, status) select id, 'online' from players;
insert into public.friendships (player_id, friend_id)
select one.id, other.id from players one cross join generate_series(-5, 5) gap
  join players other on other.n = (one.n + gap + 2000) % 2000
where gap <> 0;
insert into public.groups (name, description, is_private) values ('Fifty', '', true);
insert into public.group_members (group_id, player_id) select g.id, p.id from public.groups g, players p where n < 50;
analyze;

create function pg_temp.base64url(bytes bytea) returns text language sql as $$
  select translate(encode(bytes, 'base64'), E'+/=\n', '-_')
$$;

-- Signing in would spend minutes on hashing passwords.
select concat_ws(' ', id, signed || '.' || pg_temp.base64url(hmac(signed::bytea, secret, 'sha256')), topic, (
  select string_agg(s.topic, ' ') from public.friendships f join public.presence s on s.player_id = f.friend_id
  where f.player_id = id
))
from players join public.presence on player_id = id, hub.keys,
  concat(pg_temp.base64url('{"alg":"HS256","typ":"JWT"}'), '.', pg_temp.base64url(jsonb_build_object(
    'sub', id, 'session_id', id, 'role', 'authenticated', 'aud', 'authenticated', 'email', 'player' || n || '@example.org',
    'exp', extract(epoch from now())::bigint + 3600
  )::text::bytea)) signed
order by n;
