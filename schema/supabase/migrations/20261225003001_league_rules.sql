-- The Winter League's figures and pure rules. Everything else in the league reads them here.
create function private.league_constants() returns jsonb
language sql immutable set search_path = '' as $$
  select '{
    "max_kills": 60, "max_placement": 200, "placement_points": [20, 15, 8], "finalists": 6,
    "flakes_per_kill": 10, "placement_flakes": [250, 200, 125], "flakes_cap": 50000,
    "daily_gift": 40, "streak_gift": 200, "streak_days": 7,
    "code_length": 8, "code_max_uses": 1000, "code_tries": 10, "code_tries_minutes": 10,
    "luck": [[0, 1], [1000, 1.1], [2000, 1.2], [3000, 1.3], [4500, 1.4], [6000, 1.5], [8000, 1.6],
      [10000, 1.7], [12500, 1.8], [15000, 1.9], [18000, 2], [25000, 2.5], [32000, 3], [40000, 3.5], [50000, 4]],
    "community_every": 50, "storm_community_every": 20, "frenzy_every": 200,
    "avalanche_every": 100, "avalanche_minutes": 60, "avalanche_multiplier": 2,
    "snowstorm_every": 500, "snowstorm_minutes": 5760,
    "max_subs_by_hand": 10000, "gifts_per_booster": 5,
    "rarities": ["common", "rare", "ultra_rare", "legendary"],
    "rarity_caps": {"common": 6, "rare": 15, "ultra_rare": 20, "legendary": 25},
    "weight_total": 100000,
    "weights": {
      "personal": [83000, 15500, 1300, 200], "community": [75000, 22000, 2500, 500],
      "frenzy": [0, 72000, 22000, 6000], "finisher": [45000, 45000, 8000, 2000]
    },
    "bottom_third_max": 3,
    "min_stake": 100, "max_stake": 50000, "open_duels": 3, "pair_duels_per_day": 5, "duel_hours": 24,
    "duel_die": 100, "duel_max_ties": 60,
    "writes_per_minute": 30, "twitch_messages_per_minute": 1200, "bridge_silence_seconds": 90,
    "time_zone": "Europe/Paris"
  }'::jsonb
$$;

create function private.league_figure(variadic path text[]) returns integer
language plpgsql immutable set search_path = '' as $$
begin
  return (private.league_constants() #>> path)::integer;
end $$;

create function private.league_day(moment timestamptz) returns date
language plpgsql immutable set search_path = '' as $$
begin
  return (moment at time zone (private.league_constants() ->> 'time_zone'))::date;
end $$;

create function private.league_require_whole(what text, given numeric, lowest integer, highest integer)
returns void
language plpgsql stable set search_path = '' as $$
begin
  if (given between lowest and highest and given = trunc(given)) is not true then
    perform private.refuse_value(format('"%s" is a whole number from %s to %s.', what, lowest, highest));
  end if;
end $$;

-- The two open functions have their owner's rights only to reach the constants.
create function public.league_game_score(kills numeric, placement numeric, card_points integer default 0)
returns integer
language plpgsql immutable security definer set search_path = '' as $$
begin
  if (kills between 0 and private.league_figure('max_kills') and kills = trunc(kills)) is not true then
    raise 'bad_kills' using errcode = 'PT400',
      detail = format('Kills are whole, from 0 to %s.', private.league_figure('max_kills'));
  elsif placement not between 1 and private.league_figure('max_placement') or placement <> trunc(placement) then
    raise 'bad_placement' using errcode = 'PT400',
      detail = format('A placement is null, or whole, from 1 to %s.', private.league_figure('max_placement'));
  end if;
  return greatest(0, kills + coalesce(card_points, 0)
    + coalesce((private.league_constants() -> 'placement_points' ->> (placement::integer - 1))::integer, 0));
end $$;

create function public.league_luck(balance numeric) returns numeric
language plpgsql immutable security definer set search_path = '' as $$
begin
  return coalesce(max((step ->> 1)::numeric), 1)
  from jsonb_array_elements(private.league_constants() -> 'luck') step where (step ->> 0)::integer <= balance;
end $$;

create function private.league_game_flakes(kills integer, placement integer, multiplier integer) returns integer
language plpgsql immutable set search_path = '' as $$
begin
  return multiplier * (kills * private.league_figure('flakes_per_kill')
    + coalesce((private.league_constants() -> 'placement_flakes' ->> (placement - 1))::integer, 0));
end $$;

-- From common to legendary.
create function private.league_weights(booster text, luck numeric) returns integer[]
language plpgsql immutable set search_path = '' as $$
declare
  total constant integer := private.league_figure('weight_total');
  base jsonb := private.league_constants() -> 'weights' -> booster;
  rare bigint := round((base ->> 1)::integer * luck);
  ultra bigint := round((base ->> 2)::integer * luck);
  legendary bigint := round((base ->> 3)::integer * luck);
  lucky bigint := rare + ultra + legendary;
begin
  if lucky > total then
    rare := rare * total / lucky;
    ultra := ultra * total / lucky;
    legendary := total - rare - ultra;
  end if;
  return array[total - rare - ultra - legendary, rare, ultra, legendary];
end $$;

-- Even odds from 0 to `bound` - 1. A version 4 UUID comes from the server's cryptographic generator,
-- and its first 48 bits are all random.
create function private.league_random(bound integer) returns integer
language plpgsql set search_path = '' as $$
declare
  span constant bigint := 1::bigint << 48;
  noise bigint;
begin
  loop
    noise := ('x' || left(encode(uuid_send(gen_random_uuid()), 'hex'), 12))::bit(48)::bigint;
    exit when noise < span - span % bound;
  end loop;
  return noise % bound;
end $$;

create function private.league_draw_rarity(weights integer[]) returns text
language plpgsql set search_path = '' as $$
declare
  roll integer := private.league_random(private.league_figure('weight_total'));
  place integer := 1;
begin
  while roll >= weights[place] loop
    roll := roll - weights[place];
    place := place + 1;
  end loop;
  return private.league_constants() -> 'rarities' ->> (place - 1);
end $$;

-- One line, without the characters that show nothing.
create function private.league_visible(typed text) returns text
language sql immutable set search_path = '' as $$
  select private.one_line(regexp_replace(normalize(typed),
    '[\u00ad\u034f\u115f\u1160\u180e\u200b\u200c\u2028\u2029\u2060-\u2064\u2800\u3164\ufeff\uffa0]', '', 'g'))
$$;

-- Without case, accents or extra spaces. A hub's database has the C locale, where `lower` knows only ASCII.
create function private.league_fold(typed text) returns text
language sql immutable set search_path = '' as $$
  select private.one_line(translate(
    lower(regexp_replace(normalize(private.league_visible(typed), nfkd), '[\u0300-\u036f\u200d\ufe00-\ufe0f]', '', 'g') collate "C"),
    'ÆŒÐÞØøŁłĐđΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣςΤΥΦΧΨΩАБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯІЄ',
    'æœðþoollddαβγδεζηθικλμνξοπρσστυφχψωабвгдежзиклмнопрстуфхцчшщъыьэюяіє'
  ))
$$;

create function private.league_name_key(game_name text) returns text
language sql immutable strict set search_path = '' as $$
  select regexp_replace(private.league_fold(game_name), ' ?# ?[0-9]+$', '')
$$;

grant execute on function public.league_game_score, public.league_luck to anon, authenticated;
