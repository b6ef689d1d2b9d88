-- An overlay has no account, only a key: the season, a generation and that generation's secret.
create function private.league_overlay_key(it private.league_seasons) returns text
language sql stable set search_path = '' as $$
  select format('%s.%s.%s', it.id, it.overlay_generation, replace(it.overlay_secret::text, '-', ''))
$$;

create function private.league_revoke_keys(season integer) returns void
language sql set search_path = '' as $$
  update private.league_seasons set overlay_generation = overlay_generation + 1, overlay_secret = default where id = season
$$;

-- With its owner's rights, as no client may read a season's row.
create function public.league_get_overlay_key(season integer) returns text
language sql stable security definer set search_path = '' as $$
  select private.league_desk_reader(season);
  select private.league_overlay_key(private.league_season(season))
$$;

-- A key outlives its season, so it can be revoked after the close too.
create function public.league_renew_overlay_key(season integer) returns text
language plpgsql security definer set search_path = '' as $$
declare
  me public.league_members := private.league_begin(season, 'streamer', '{upcoming,running,ended,closed}');
begin
  perform private.league_revoke_keys(season), private.league_note(me, 'renew_overlay_key', null);
  return private.league_overlay_key(private.league_season(season));
end $$;

-- A first call, without `after`, gives no events: only the cursor to go on from.
create function public.league_get_feed(key text, after bigint default null) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  it private.league_seasons;
  events jsonb;
begin
  select * into it from private.league_seasons where id = substring(key from '^([0-9]{1,9})\.')::integer;
  -- Comparing digests takes a time that says nothing of the secret.
  if not found or sha256(convert_to(key, 'utf8')) <> sha256(convert_to(private.league_overlay_key(it), 'utf8')) then
    raise 'bad_overlay_key' using errcode = 'PT403';
  end if;
  events := to_jsonb(array(
    select jsonb_build_object('id', f.id, 'at', f.at, 'kind', f.kind, 'data', case f.kind
      when 'booster' then private.league_opening(subject)
      when 'subs' then jsonb_build_object('added', subject)
      else private.league_duel(private.league_duel_numbered(it.id, subject))
    end)
    from private.league_feed f where season_id = it.id and f.id > after order by f.id limit 100
  ));
  return jsonb_build_object('season', it.name, 'now', private.now(), 'subs', private.league_counter(it.id), 'events', events,
    'avalanche_multiplier', private.league_figure('avalanche_multiplier'),
    -- Not `after`, which is past the end once a club is restored from a backup.
    'cursor', coalesce((events -> -1 ->> 'id')::bigint, (select max(id) from private.league_feed where season_id = it.id), 0));
end $$;

grant execute on function public.league_get_feed to anon, authenticated;
grant execute on function public.league_get_overlay_key, public.league_renew_overlay_key to authenticated;
