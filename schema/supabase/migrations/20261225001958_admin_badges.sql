create function public.admin_list_badges() returns setof public.badges
language sql stable security definer set search_path = '' as $$
  select private.require_admin();
  select * from public.badges order by id
$$;
comment on function public.admin_list_badges is 'Every badge, the expired and inactive ones too.';

create function public.admin_create_badge(
  name text, kind text, rarity text default 'common', description text default '',
  colour text default null, image_path text default null, expires_at timestamptz default null
) returns public.badges
language plpgsql security definer set search_path = '' as $$
declare
  made public.badges;
begin
  perform private.require_admin();
  insert into public.badges (name, kind, rarity, description, colour, image_path, expires_at)
  values (private.one_line(name), kind, rarity, private.plain(description), colour, image_path, expires_at)
  returning * into made;
  perform private.journal('create_badge', made.id, to_jsonb(made));
  return made;
exception when integrity_constraint_violation then
  raise 'bad_value' using errcode = 'PT400', detail = sqlerrm;
end $$;
comment on function public.admin_create_badge is 'A new badge: a title, icon, border, plate or temporary one.';

create function public.admin_edit_badge(badge integer, changes jsonb) returns public.admin_log
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_admin();
  if changes ?| '{kind,rarity,expires_at}' and exists (select from public.events where badge_id = badge) then
    raise 'built_in' using errcode = 'PT409', detail = 'Its event sets its kind, rarity and expiry.';
  end if;
  return private.edit_row('edit_badge', 'public.badges', 'id', badge::text, changes,
    '{name,description,kind,rarity,colour,image_path,expires_at,active}');
end $$;
comment on function public.admin_edit_badge is
  'Changes name, description, kind, rarity, colour, image_path, expires_at, active.';

create function public.admin_delete_badge(badge integer) returns public.admin_log
language plpgsql security definer set search_path = '' as $$
declare
  gone public.badges;
begin
  perform private.require_admin();
  if exists (select from public.badges where id = badge and origin <> 'admin') then
    raise 'built_in' using errcode = 'PT409', detail = 'An event, an item or referrals give it: make it inactive.';
  end if;
  delete from public.badges where id = badge returning * into gone;
  perform private.require_found(found, 'badge');
  return private.journal('delete_badge', badge, to_jsonb(gone));
end $$;
comment on function public.admin_delete_badge is 'Deletes a badge that an admin made, from all who hold it.';

create function public.admin_award_badge(nickname text, badge integer, note text default null)
returns public.admin_log
language plpgsql security definer set search_path = '' as $$
declare
  player uuid := private.lock_target(nickname);
  words text := nullif(private.checked_text('A note', note, 0, 200), '');
begin
  perform private.require_found(exists (select from public.badges where id = badge), 'badge');
  perform private.give_badge(player, badge, words);
  return private.journal('award_badge', player, jsonb_build_object('badge', badge, 'note', words));
end $$;
comment on function public.admin_award_badge is 'Gives a player a badge.';

create function public.admin_revoke_badge(nickname text, badge integer) returns public.admin_log
language plpgsql security definer set search_path = '' as $$
declare
  player uuid := private.lock_target(nickname);
begin
  delete from public.player_badges where (player_id, badge_id) = (player, badge);
  perform private.require_found(found, 'badge of theirs');
  perform private.signal(player, 'profile');
  return private.journal('revoke_badge', player, jsonb_build_object('badge', badge));
end $$;
comment on function public.admin_revoke_badge is 'Takes a badge back.';

grant execute on function public.admin_list_badges, public.admin_create_badge, public.admin_edit_badge,
  public.admin_delete_badge, public.admin_award_badge, public.admin_revoke_badge to authenticated;
