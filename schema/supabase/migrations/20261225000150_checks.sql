-- Checks on what a caller sends.

-- What a player typed, trimmed, and without control or text-direction characters but line ends.
create function private.plain(typed text) returns text
language plpgsql immutable set search_path = '' as $$
begin
  return btrim(
    regexp_replace(translate(coalesce(typed, ''), E'\t', ' '),
      '[\u0001-\u0009\u000b-\u001f\u007f-\u009f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]', '', 'g'),
    E' \n\u00a0\u200b\u202f\u3000\ufeff'
  );
end $$;

create function private.one_line(typed text) returns text
language sql immutable set search_path = '' as $$
  select regexp_replace(private.plain(typed), '[ \n\u00a0\u202f\u3000]+', ' ', 'g')
$$;

create function private.checked_text(what text, typed text, shortest integer, longest integer) returns text
language plpgsql stable set search_path = '' as $$
begin
  typed := private.plain(typed);
  if char_length(typed) not between shortest and longest then
    raise 'bad_text' using errcode = 'PT400', detail = format('%s has %s to %s characters.', what, shortest, longest);
  end if;
  return typed;
end $$;

create function private.require_one_of(what text, given text, allowed text[]) returns void
language plpgsql stable set search_path = '' as $$
begin
  if given is null or given <> all (allowed) then
    raise 'bad_value' using errcode = 'PT400',
      detail = format('"%s" is one of: %s.', what, array_to_string(allowed, ', '));
  end if;
end $$;

create function private.require_found(is_found boolean, what text) returns void
language plpgsql stable set search_path = '' as $$
begin
  if is_found is not true then
    raise 'unknown_record' using errcode = 'PT404', detail = format('No such %s.', what);
  end if;
end $$;

grant execute on function private.plain to anon, authenticated;
