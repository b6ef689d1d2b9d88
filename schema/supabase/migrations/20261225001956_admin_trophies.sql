create function public.admin_list_trophies() returns setof public.trophies
language sql stable security definer set search_path = '' as $$
  select private.require_admin();
  select * from public.trophies order by id
$$;
comment on function public.admin_list_trophies is 'Every trophy, the hidden ones too.';

create function private.trophy_metric(counts text, game text) returns text
language plpgsql stable set search_path = '' as $$
begin
  perform private.require_one_of('counts', counts, '{wins,matches,manual}');
  if counts = 'manual' then return 'manual'; end if;
  perform private.require_game(game) where game is not null;
  return case counts when 'wins' then 'wins' else 'played' end || coalesce('.' || game, '');
end $$;

create function public.admin_create_trophy(
  name text, description text, rarity text default 'gold', counts text default 'manual',
  threshold bigint default 1, game text default null, image_path text default null
) returns public.trophies
language plpgsql security definer set search_path = '' as $$
declare
  made public.trophies;
begin
  perform private.require_admin();
  insert into public.trophies (name, description, category, rarity, metric, threshold, image_path, origin)
  values (private.one_line(name), private.plain(description), 'special', rarity,
    private.trophy_metric(counts, game), threshold, image_path, 'admin')
  returning * into made;
  perform private.journal('create_trophy', made.id, to_jsonb(made));
  return made;
exception when integrity_constraint_violation then
  raise 'bad_value' using errcode = 'PT400', detail = sqlerrm;
end $$;
comment on function public.admin_create_trophy is 'A new trophy, for a count of wins or matches, or manual.';

create function public.admin_edit_trophy(trophy integer, changes jsonb) returns public.admin_log
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_admin();
  if changes ? 'rarity' and exists (
    select from public.events where trophy_id = trophy and trophy_rarity <> changes ->> 'rarity'
  ) then
    raise 'built_in' using errcode = 'PT409', detail = 'Its event sets its rarity.';
  elsif changes ?| '{counts,game,metric}' then
    if exists (select from public.trophies where id = trophy and origin <> 'admin') then
      raise 'built_in' using errcode = 'PT409', detail = 'It keeps its rule.';
    end if;
    changes := changes - '{counts,game}'::text[]
      || jsonb_build_object('metric', private.trophy_metric(changes ->> 'counts', changes ->> 'game'));
  end if;
  return private.edit_row('edit_trophy', 'public.trophies', 'id', trophy::text, changes,
    '{name,description,rarity,threshold,image_path,hidden,limited,metric}');
end $$;
comment on function public.admin_edit_trophy is
  'Changes name, description, rarity, threshold, image_path, hidden, limited; of an admin''s own, counts with game.';

create function public.admin_award_trophy(nickname text, trophy integer) returns public.admin_log
language plpgsql security definer set search_path = '' as $$
declare
  player uuid := private.lock_target(nickname);
begin
  perform private.require_found(exists (select from public.trophies where id = trophy), 'trophy');
  insert into public.player_trophies (player_id, trophy_id) values (player, trophy) on conflict do nothing;
  perform private.award_trophies(player);
  return private.journal('award_trophy', player, jsonb_build_object('trophy', trophy));
end $$;
comment on function public.admin_award_trophy is 'Gives a player a trophy.';

create function public.admin_delete_trophy(trophy integer) returns public.admin_log
language plpgsql security definer set search_path = '' as $$
declare
  gone public.trophies;
begin
  perform private.require_admin();
  delete from public.trophies where id = trophy and origin = 'admin' returning * into gone;
  if not found then
    return public.admin_edit_trophy(trophy, '{"hidden": true}');
  end if;
  return private.journal('delete_trophy', trophy, to_jsonb(gone));
end $$;
comment on function public.admin_delete_trophy is 'Deletes a trophy that an admin made, and hides any other.';

grant execute on function public.admin_list_trophies, public.admin_create_trophy, public.admin_edit_trophy,
  public.admin_award_trophy, public.admin_delete_trophy to authenticated;
