-- What the tests are written with. `who` is a player's first nickname, `visitor` for someone who
-- is signed out, or `operator` for the database's owner.
create schema test;

create table test.clock (moment timestamptz not null);
insert into test.clock values ('2031-03-05 12:00Z'); -- a Wednesday

create function test.stop_clock() returns void language sql as $$
  create or replace function private.now() returns timestamptz
  language sql stable security definer set search_path = '' as 'select moment from test.clock'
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

-- Every stored total that differs from a recount.
create view test.miscounts as
select 'balance of ' || nickname as what from public.profiles p
where fees_balance <> (
  select coalesce(sum(amount), 0) from public.fees_transactions where player_id = p.id
)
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
select 'standing of ' || nickname from public.profiles p, unnest('{t,f}'::boolean[]) only_confirmed
where (
  select coalesce(sum(points), 0) from public.standings
  where (player_id, span, game_id, is_confirmed) = (p.id, 'all', 'all', only_confirmed)
) <> (
  select coalesce(sum(r.points), 0)
  from public.game_results r join public.game_sessions s on s.id = r.session_id
  where r.player_id = p.id and (s.status = 'confirmed' or not only_confirmed)
);
