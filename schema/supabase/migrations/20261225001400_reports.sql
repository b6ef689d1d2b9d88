-- What a client sends at the end of a match, checked and put in one form so that two reports can
-- be compared. Unknown fields are dropped.

create function private.is_count(value jsonb) returns boolean
language plpgsql immutable set search_path = '' as $$
begin
  return coalesce(value::text ~ '^[0-9]{1,10}$', false);
end $$;

create function private.checked_header(header jsonb) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  game public.game_types;
  seat jsonb;
  seats jsonb := '[]'::jsonb;
begin
  if coalesce(header ->> 'match', '') !~ '^[0-9a-f]{64}$' then
    raise 'bad_header' using errcode = 'PT400', detail = '"match" must be 64 hex digits.';
  elsif jsonb_typeof(header -> 'seats') is distinct from 'array' then
    raise 'bad_header' using errcode = 'PT400', detail = '"seats" must be a list.';
  end if;

  select * into game from public.game_types where id = header ->> 'game';
  if not found then
    raise 'unknown_game' using errcode = 'PT404';
  elsif jsonb_array_length(header -> 'seats') = 1 then
    raise 'not_counted' using errcode = 'PT422', detail = 'Practice is not recorded.';
  elsif jsonb_array_length(header -> 'seats') not between game.min_seats and game.max_seats then
    raise 'bad_header' using errcode = 'PT400',
      detail = format('%s has %s to %s seats.', game.name, game.min_seats, game.max_seats);
  end if;

  for seat in select jsonb_array_elements(header -> 'seats') loop
    if seat ->> 'bot' is not null then
      seats := seats || '{"bot": true}';
    elsif seat ->> 'key' ~ '^[0-9a-f]{64}$' and char_length(coalesce(seat ->> 'account', '')) <= 36 then
      seats := seats || jsonb_build_object('key', seat ->> 'key', 'account', seat ->> 'account');
    else
      raise 'bad_header' using errcode = 'PT400',
        detail = 'A seat has a "bot", or a "key" of 64 hex digits and perhaps an "account".';
    end if;
  end loop;
  return jsonb_build_object('match', header ->> 'match', 'game', game.id, 'seats', seats);
end $$;

-- A list of distinct seats, sorted.
create function private.checked_seats(list jsonb, seats integer, field text) returns jsonb
language plpgsql immutable set search_path = '' as $$
declare
  sorted jsonb := (
    select coalesce(jsonb_agg(seat order by seat), '[]')
    from generate_series(0, seats - 1) seat where list @> to_jsonb(seat)
  );
begin
  if jsonb_typeof(list) = 'array' then
    if jsonb_array_length(list) = jsonb_array_length(sorted) then return sorted; end if;
  end if;
  raise 'bad_outcome' using errcode = 'PT400',
    detail = format('"%s" must be a list of distinct seats.', field);
end $$;

create function private.checked_outcome(outcome jsonb, game public.game_types, seats integer)
returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  winners jsonb := private.checked_seats(outcome -> 'winners', seats, 'winners');
  forfeited jsonb := private.checked_seats(coalesce(outcome -> 'forfeited', '[]'), seats, 'forfeited');
  seat jsonb;
  score jsonb;
  counters jsonb;
  results jsonb := '[]'::jsonb;
begin
  if outcome -> 'counts' = 'false' then
    raise 'not_counted' using errcode = 'PT422', detail = 'The outcome says that it does not count.';
  elsif outcome -> 'counts' is distinct from 'true' then
    raise 'bad_outcome' using errcode = 'PT400', detail = '"counts" must be true or false.';
  elsif octet_length(outcome::text) > 8000 then
    raise 'bad_outcome' using errcode = 'PT400', detail = 'An outcome has at most 8,000 bytes.';
  elsif jsonb_array_length(winners) > greatest(1, seats / 2) then
    raise 'bad_outcome' using errcode = 'PT400', detail = 'At most half of the seats can win.';
  elsif jsonb_typeof(outcome -> 'seats') is distinct from 'array' then
    raise 'bad_outcome' using errcode = 'PT400', detail = '"seats" must be a list.';
  elsif jsonb_array_length(outcome -> 'seats') <> seats then
    raise 'bad_outcome' using errcode = 'PT400', detail = 'The header has another number of seats.';
  end if;

  for seat in select jsonb_array_elements(outcome -> 'seats') loop
    score := coalesce(seat -> 'score', 'null');
    counters := coalesce(seat -> 'counters', '{}');
    if jsonb_typeof(seat) <> 'object' or jsonb_typeof(counters) <> 'object' then
      raise 'bad_outcome' using errcode = 'PT400', detail = 'A seat and its counters are objects.';
    elsif score <> 'null' and not private.is_count(score)
      or exists (select from jsonb_each(counters) where not private.is_count(value))
    then
      raise 'bad_outcome' using errcode = 'PT400', detail = 'Scores and counters are whole, from 0.';
    end if;
    results := results || jsonb_build_object('score', score, 'counters', counters);
  end loop;

  if game.has_referee and exists (
    select from jsonb_array_elements(winners) winner, generate_series(0, seats - 1) other
    where coalesce((results -> winner::integer ->> 'score')::bigint, 0) <= case
      when other = winner::integer then 0 else (results -> other ->> 'score')::bigint
    end
  ) then
    raise 'bad_outcome' using errcode = 'PT400', detail = 'Only a sole top score above 0 wins.';
  end if;
  return jsonb_build_object('winners', winners, 'forfeited', forfeited, 'seats', results);
end $$;

create function private.counter(outcome jsonb, seat integer, name text) returns integer
language plpgsql immutable set search_path = '' as $$
begin
  return least(coalesce((outcome -> 'seats' -> seat -> 'counters' ->> name)::bigint, 0), 200)::integer;
end $$;

create function private.verdict(outcome jsonb, game public.game_types, seat integer) returns text
language plpgsql immutable set search_path = '' as $$
begin
  return case
    when outcome -> 'forfeited' @> to_jsonb(seat) then 'loss'
    when outcome -> 'winners' @> to_jsonb(seat) then 'win'
    when game.has_referee and outcome -> 'seats' -> seat -> 'score' = 'null' then 'refereed'
    when outcome -> 'winners' = '[]' then 'draw'
    else 'loss'
  end;
end $$;
