-- What the tests are written with. `who` is a player's first nickname, `visitor` for someone who
-- is signed out, or `operator` for the database's owner.
create schema test;

create table test.clock (moment timestamptz not null);
insert into test.clock values ('2031-03-05 12:00Z'); -- a Wednesday

create function test.stop_clock() returns void language sql as $$
  create or replace function private.now() returns timestamptz
  language plpgsql stable security definer set search_path = '' as 'begin return (select moment from test.clock); end'
$$;

create function test.at(moment timestamptz) returns void language sql as $$
  update test.clock set moment = $1
$$;

create function test.wait(span interval) returns void language sql as $$
  update test.clock set moment = (moment at time zone 'utc' + span) at time zone 'utc'
$$;

create function test.id(who text) returns uuid language sql immutable as $$ select md5(who)::uuid $$;

-- A device key or a match id, by name.
create function test.hex(name text) returns text language sql immutable as $$
  select md5(name) || md5(reverse(name))
$$;

-- Takes on a role and claims until the transaction ends, as the API does.
create function test.become(who text) returns void language sql as $$
  select
    set_config('request.jwt.claims', case when who in ('visitor', 'operator') then '' else
      jsonb_build_object('sub', test.id(who), 'email', lower(who) || '@example.org')::text
    end, true),
    set_config('role',
      case who when 'visitor' then 'anon' when 'operator' then 'none' else 'authenticated' end, true)
$$;

create function test.run(who text, statement text) returns jsonb language plpgsql as $$
declare
  answer jsonb;
begin
  perform test.become(who);
  if statement ~ '^(insert|update|delete|truncate) ' then
    execute statement;
  else
    execute format('select to_jsonb((%s))', statement) into answer;
  end if;
  set local role none;
  return coalesce(answer, 'null');
end $$;

-- An expected object need only name some of the fields.
create function test.same(got jsonb, expected jsonb, what text default '') returns void
language plpgsql as $$
begin
  if jsonb_typeof(expected) = 'object' and jsonb_typeof(got) = 'object' and expected <> '{}' then
    got := (select jsonb_object_agg(key, value) from jsonb_each(got) where expected ? key);
  end if;
  if got is distinct from expected then
    raise '% gave % instead of %', what, got, expected;
  end if;
end $$;

create function test.gives(who text, query text, expected jsonb) returns void language sql as $$
  select test.same(test.run(who, query), expected, who || ': ' || query)
$$;

-- Compares what a JSON path picks out of the answer.
create function test.lists(who text, query text, path jsonpath, expected jsonb) returns void
language sql as $$
  select test.same(jsonb_path_query_array(test.run(who, query), path), expected,
    format('%s: %s: %s', who, query, path))
$$;

-- `code` is the word of a PT4xx error, or `denied` for a missing grant or policy, or a SQLSTATE.
create function test.refused(who text, statement text, code text) returns void
language plpgsql as $$
declare
  got text;
begin
  begin
    got := format('no error but %s', test.run(who, statement));
  exception when others then
    got := case
      when sqlstate like 'PT4__' then sqlerrm
      when sqlstate = '42501' then 'denied'
      when sqlstate = code then code
      else sqlstate || ' ' || sqlerrm
    end;
  end;
  perform test.same(to_jsonb(got), to_jsonb(code), who || ': ' || statement);
end $$;

create function test.sign_up(variadic names text[]) returns void language plpgsql as $$
declare
  who text;
begin
  foreach who in array names loop
    insert into auth.users (id, email) values (test.id(who), lower(who) || '@example.org');
    perform test.run(who, format('set_nickname(%L)', who));
    perform test.run(who, format('add_device_key(%L)', test.hex(who)));
  end loop;
end $$;

-- Each seat is a player, `guest` or `bot`.
create function test.header(match text, game text, seats text[]) returns jsonb language sql as $$
  select jsonb_build_object('match', test.hex(match), 'game', game, 'seats', jsonb_agg(case who
    when 'bot' then '{"bot": "normal"}'
    when 'guest' then jsonb_build_object('key', test.hex('guest' || place))
    else jsonb_build_object('key', test.hex(who), 'account', test.id(who))
  end order by place))
  from unnest(seats) with ordinality listed (who, place)
$$;

-- Winners score 1. `first_seat` overrides the score or counters of seat 0.
create function test.outcome(seats integer, winners integer[], first_seat jsonb default '{}')
returns jsonb language sql as $$
  select jsonb_build_object('counts', true, 'winners', winners, 'seats', jsonb_agg(
    jsonb_build_object(
      'score', (seat = any (winners))::integer,
      'counters', '{"games_played": 1}' || case seat when 0 then coalesce(first_seat -> 'counters', '{}') else '{}' end
    ) || case seat when 0 then first_seat - 'counters' else '{}' end order by seat
  ))
  from generate_series(0, seats - 1) seat
$$;

create function test.report(header jsonb, outcome jsonb) returns text language sql as $$
  select format('record_game_result(%L, %L)', header, outcome)
$$;

-- Reports a new match from seat 0, by default against as few guests as the game allows.
create function test.play(
  who text, game text, verdict text, first_seat jsonb default '{}', others text[] default null
) returns jsonb language sql as $$
  select test.run(who, test.report(
    test.header(gen_random_uuid()::text, game, seats),
    test.outcome(cardinality(seats),
      case verdict when 'win' then '{0}' when 'loss' then '{1}' else '{}'::integer[] end, first_seat)
  ))
  from array_prepend(who, coalesce(
    others, case game when 'truth' then '{guest,guest}' else '{guest}'::text[] end
  )) seats
$$;

create function test.win(who text, game text, times integer default 1) returns void
language sql as $$
  select count(test.play(who, game, 'win')) from generate_series(1, times);
  select null::void
$$;

create function test.grant_fees(who text, fees bigint) returns void language sql as $$
  insert into public.fees_transactions (player_id, amount, kind)
  values (test.id(who), fees, 'admin_grant')
$$;

create function test.ban(who text) returns void language sql as $$
  update public.profiles set banned_at = private.now() where id = test.id(who)
$$;

create function test.befriend(who text, variadic others text[]) returns void language sql as $$
  select test.run(who, format('send_friend_request(%L)', other)), test.run(other, format('send_friend_request(%L)', who))
  from unnest(others) other;
  select null::void
$$;

create function test.group_id(name text) returns bigint language sql as $$
  select id from public.groups where name = $1
$$;

create function test.joining(name text) returns text language sql as $$
  select format('join_group(%L)', code) from public.groups where name = $1
$$;

create function test.found(who text, name text, variadic members text[] default '{}') returns void
language plpgsql as $$
begin
  perform test.run(who, format('create_group(%L)', name));
  perform test.run(member, test.joining(name)) from unnest(members) member;
end $$;

-- Both report one new match, which the first wins.
create function test.meet(who text, other text) returns void language sql as $$
  select test.run(reporter, test.report(test.header(match, 'uno', array[who, other]), test.outcome(2, '{0}')))
  from (select gen_random_uuid()::text as match offset 0) m, unnest(array[who, other]) reporter;
  select null::void
$$;

-- Live from now, for a week.
create function test.event(name text, objective text, target integer, fees integer default 0, game text default null)
returns integer language sql as $$
  select (test.run('operator', format('admin_create_event(%L, %L, %s, %L, %L, %s, %L)',
    name, objective, target, private.now(), private.now() + interval '168 hours', fees, game)) -> 'id')::integer
$$;

-- A function's rows as a list.
create function test.rows(call text) returns text language sql as $$
  select format('select coalesce(jsonb_agg(r), ''[]'') from %s r', call)
$$;

-- It differs after any write.
create function test.fingerprint() returns text language sql as $$
  select md5(string_agg(query_to_xml(
    format('select md5(string_agg(t::text, '''' order by t::text)) from %I.%I t', schemaname, tablename), true, true, ''
  )::text, '' order by tablename)) from pg_tables where schemaname in ('public', 'private')
$$;

-- After `overhear`, broadcasts are kept here rather than sent.
create table test.sent (id serial, topic text, event text, payload jsonb);

create function test.overhear() returns void language sql as $$
  create or replace function realtime.send(payload jsonb, event text, topic text, private boolean default true)
  returns void language sql as 'insert into test.sent (topic, event, payload) select $3, $2, $1 where $4';
  delete from test.sent;
$$;

-- Who has been sent this event since the last time that it was asked.
create function test.heard(event text, expected jsonb) returns void language sql as $$
  with taken as (delete from test.sent where event = $1 returning topic)
  select test.same(coalesce(jsonb_agg(distinct nickname), '[]'), expected, 'the broadcast ' || event)
  from taken join public.profiles on topic = 'player:' || id
$$;

-- The kinds of a player's unread notices, newest first.
create function test.unread(who text, expected jsonb) returns void language sql as $$
  select test.lists(who, 'get_notifications()', '$.notifications[*] ? (@.read_at == null).kind', expected)
$$;

-- Every stored total that differs from a recount.
create view test.miscounts as
select 'balance of ' || nickname as what from public.profiles p
where fees_balance <> (
  select coalesce(sum(amount), 0) from public.fees_transactions where player_id = p.id
)
union all
select 'flakes of ' || game_name from public.league_members m
where (flakes, owed) <> (
  select coalesce(sum(amount), 0), coalesce(sum(owed_change), 0) from public.league_ledger where member_id = m.id
) or 50000 < flakes + (select coalesce(sum(stake), 0) from private.league_duels where host_id = m.id and status = 'open')
union all
select 'totals of ' || player_id
from (select * from public.player_games where played <> 0) kept
full join (
  select player_id, game_id, count(*) as played, count(*) filter (where verdict = 'win') as wins,
    count(*) filter (where verdict = 'loss') as losses, sum(points) as points
  from public.game_results group by 1, 2
) counted using (player_id, game_id)
where (kept.played, kept.wins, kept.losses, kept.points)
  is distinct from (counted.played, counted.wins, counted.losses, counted.points)
union all
select 'tally of ' || subject from (
  select subject, hour, amount from public.tallies
  union all select 'matches.' || game_id, date_trunc('hour', created_at, 'utc'), -1 from public.game_sessions
  union all select 'holders.' || trophy_id, '-infinity', -1 from public.player_trophies
) both_sides group by subject, hour having sum(amount) <> 0
union all
select 'trophies of ' || player_id from (
  select player_id, held from public.trophy_counts union all select player_id, -1 from public.player_trophies
) both_sides group by player_id having sum(held) <> 0
union all
select 'standing of ' || nickname from public.profiles p, unnest('{t,f}'::boolean[]) only_confirmed
where (
  select coalesce(sum(points), 0) from public.standings
  where (player_id, span, game_id, is_confirmed) = (p.id, 'all', 'all', only_confirmed)
) <> (
  select coalesce(sum(r.points), 0)
  from public.game_results r join public.game_sessions s on s.id = r.session_id
  where r.player_id = p.id and (s.status = 'confirmed' or not only_confirmed)
);
