create function private.league_name_streamer(season integer, account uuid) returns void
language plpgsql set search_path = '' as $$
declare
  streamer bigint;
begin
  if private.is_banned(account) then
    raise 'player_unavailable' using errcode = 'PT403', detail = 'Lift their ban first.';
  elsif exists (select from public.league_members where player_id = account and season_id = season and game_name is not null) then
    raise 'streamer_never_plays' using errcode = 'PT403';
  end if;
  update public.league_members set is_streamer = false where season_id = season and is_streamer;
  insert into public.league_members (season_id, player_id, is_streamer) values (season, account, true)
  on conflict (player_id, season_id) do update set is_streamer = true returning id into streamer;
  insert into private.league_journal (season_id, action, target_id, detail) values (season, 'set_streamer', streamer, '{}');
  perform private.league_nudge(streamer);
end $$;

create function public.admin_create_league_season(
  name text, streamer text, starts_at timestamptz default null, ends_at timestamptz default null
) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  account uuid := private.lock_target(streamer);
  zone constant text := private.league_constants() ->> 'time_zone';
  -- The year in which the winter under way, or else the next, begins.
  winter integer := extract(year from private.league_day(coalesce(starts_at, private.now())) - interval '2 months');
  starts timestamptz := coalesce(starts_at, make_timestamptz(winter, 12, 1, 0, 0, 0, zone));
  ends timestamptz := coalesce(ends_at, make_timestamptz(winter + 1, 3, 1, 0, 0, 0, zone));
  it private.league_seasons;
begin
  perform private.league_require_dates(starts, ends);
  insert into private.league_seasons (name, starts_at, ends_at)
  values (private.checked_text('A name', private.league_visible(name), 1, 60), starts, ends) returning * into it;
  perform private.league_name_streamer(it.id, account);
  perform private.journal('create_league_season', account, jsonb_build_object('season', it.id, 'name', it.name));
  return private.league_summary(it);
exception when data_exception then
  raise 'bad_value' using errcode = 'PT400', detail = sqlerrm;
end $$;
comment on function public.admin_create_league_season is
  'A season of the Winter League and its streamer, by default from 1 December to 1 March.';

create function public.admin_set_league_streamer(season integer, streamer text) returns public.admin_log
language plpgsql security definer set search_path = '' as $$
declare
  account uuid := private.lock_target(streamer);
begin
  perform private.league_take_turn(season);
  perform private.league_require_phase(season, '{upcoming,running,ended}');
  perform private.league_name_streamer(season, account), private.league_revoke_keys(season);
  return private.journal('set_league_streamer', account, jsonb_build_object('season', season));
end $$;
comment on function public.admin_set_league_streamer is 'Hands a season to another streamer, and revokes its overlay links.';

create trigger check_image before insert or update on private.league_cards
  for each row execute function private.check_image();

create function public.admin_create_league_card(
  name text, rarity text, points integer, effect text default 'flat', cap integer default null,
  target text default 'one', description text default '', image_path text default null
) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  made private.league_cards;
begin
  perform private.require_admin();
  insert into private.league_cards (name, rarity, points, effect, cap, target, description, image_path) values (
    private.checked_text('A name', private.league_visible(name), 1, 40), rarity, points, effect, coalesce(cap, abs(points)),
    target, private.checked_text('A description', description, 0, 200), image_path
  ) returning * into made;
  perform private.journal('create_league_card', made.id, to_jsonb(made));
  return to_jsonb(made);
exception when integrity_constraint_violation or data_exception then
  raise 'bad_value' using errcode = 'PT400', detail = sqlerrm;
end $$;
comment on function public.admin_create_league_card is 'A card for the league''s boosters: a bonus, or with points below 0 a penalty.';

create function public.admin_edit_league_card(card integer, changes jsonb) returns public.admin_log
language sql security definer set search_path = '' as $$
  select private.require_admin();
  select private.checked_text('A name', changes ->> 'name', 1, 40) where changes ? 'name';
  select private.checked_text('A description', changes ->> 'description', 0, 200);
  select private.edit_row('edit_league_card', 'private.league_cards', 'id', card::text, changes,
    '{name,description,image_path,is_retired}')
$$;
comment on function public.admin_edit_league_card is 'Changes name, description, image_path, is_retired. What a card does never changes.';

grant execute on function public.admin_create_league_season, public.admin_set_league_streamer,
  public.admin_create_league_card, public.admin_edit_league_card to authenticated;

notify pgrst, 'reload schema';
