create function public.admin_find_players(search text default '', max_rows integer default 50, skip integer default 0)
returns table (
  nickname text, email text, role text, banned boolean, warnings bigint, fees_balance bigint, played bigint,
  joined_at timestamptz, seen_at timestamptz, id uuid
)
language sql stable security definer set search_path = '' as $$
  select private.require_admin();
  select p.nickname, p.email, coalesce(private.role_of(p.id), 'player'), p.banned_at is not null,
    (select count(*) from public.warnings where player_id = p.id), p.fees_balance,
    (select s.played from public.profile_stats s where player_id = p.id), p.created_at,
    (select c.seen_at from public.presence_choices c where player_id = p.id), p.id
  from (
    select p.*, u.email::text, row_number() over (
      order by lower(p.nickname) is distinct from typed, lower(p.nickname), p.id
    ) as place
    from public.profiles p join auth.users u on u.id = p.id, lower(private.plain(search) collate "C") typed
    where typed = '' or strpos(lower(p.nickname), typed) > 0 or strpos(u.email, typed) > 0 or p.id::text = typed
    order by place limit private.page(max_rows) offset greatest(skip, 0)
  ) p order by place
$$;
comment on function public.admin_find_players is 'Players by part of a nickname or e-mail address, or by id.';

create function public.admin_ban(nickname text, reason text default '') returns public.admin_log
language plpgsql security definer set search_path = '' as $$
declare
  player uuid := private.lock_target(nickname);
  words text := private.checked_text('A reason', reason, 0, 500);
begin
  if private.role_of(player) is not null then
    raise 'player_is_admin' using errcode = 'PT409';
  end if;
  perform private.delist(player), private.show_status(player, 'offline'), private.signal(player, 'profile');
  update public.presence set topic = default where player_id = player;
  update public.profiles set banned_at = coalesce(banned_at, private.now()) where id = player;
  insert into public.ban_reasons values (player, words) on conflict (player_id) do update set reason = words;
  return private.journal('ban', player, jsonb_build_object('reason', words));
end $$;
comment on function public.admin_ban is 'Refuses all of a player''s writes.';

create function public.admin_unban(nickname text) returns public.admin_log
language plpgsql security definer set search_path = '' as $$
declare
  player uuid := private.lock_target(nickname);
begin
  update public.profiles set banned_at = null where id = player;
  delete from public.ban_reasons where player_id = player;
  perform private.signal(player, 'profile'), private.nudge_friends(player, 'friends');
  return private.journal('unban', player);
end $$;
comment on function public.admin_unban is 'Lifts a ban.';

create function public.admin_list_bans(max_rows integer default 50, skip integer default 0)
returns table (nickname text, banned_at timestamptz, reason text)
language sql stable security definer set search_path = '' as $$
  select private.require_admin();
  select coalesce(p.nickname, p.id::text), p.banned_at, coalesce(b.reason, '')
  from public.profiles p left join public.ban_reasons b on b.player_id = p.id
  where p.banned_at is not null order by p.banned_at desc, p.id
  limit private.page(max_rows) offset greatest(skip, 0)
$$;
comment on function public.admin_list_bans is 'Who is banned, and why.';

create function public.admin_warn(nickname text, warning text) returns public.admin_log
language plpgsql security definer set search_path = '' as $$
declare
  player uuid := private.lock_target(nickname);
  words text := private.checked_text('A warning', warning, 3, 500);
begin
  insert into public.warnings (player_id, text) values (player, words);
  perform private.notify(player, 'warning', jsonb_build_object('text', words));
  return private.journal('warn', player, jsonb_build_object('text', words));
end $$;
comment on function public.admin_warn is 'Sends a player a warning.';

-- Moves a locked player's balance, no lower than zero. Returns by how much.
create function private.move_balance(player uuid, fees bigint, words text) returns bigint
language plpgsql set search_path = '' as $$
begin
  fees := greatest(fees, (select -fees_balance from public.profiles where id = player));
  insert into public.fees_transactions (player_id, amount, kind, description)
  select player, fees, case when fees > 0 then 'admin_grant' else 'admin_removal' end, words where fees <> 0;
  return fees;
end $$;

create function private.adjust_fees(what text, player uuid, sign integer, fees bigint, reason text)
returns public.admin_log
language plpgsql set search_path = '' as $$
declare
  words text := private.checked_text('A reason', reason, 1, 200);
begin
  if coalesce(fees, 0) not between 1 and 10000000 then
    perform private.refuse_value('An amount is from 1 to 10,000,000.');
  end if;
  -- A grant has its notice.
  perform private.signal(player, 'profile') where sign < 0;
  return private.journal(what, player,
    jsonb_build_object('amount', abs(private.move_balance(player, sign * fees, words)), 'reason', words));
end $$;

create function public.admin_grant_fees(nickname text, amount bigint, reason text) returns public.admin_log
language sql security definer set search_path = '' as $$
  select private.adjust_fees('grant_fees', private.lock_target(nickname), 1, amount, reason)
$$;
comment on function public.admin_grant_fees is 'Gives a player FEES.';

create function public.admin_remove_fees(nickname text, amount bigint, reason text) returns public.admin_log
language sql security definer set search_path = '' as $$
  select private.adjust_fees('remove_fees', private.lock_target(nickname), -1, amount, reason)
$$;
comment on function public.admin_remove_fees is 'Takes FEES from a player, stopping at zero.';

create function public.admin_reset_player(nickname text) returns public.admin_log
language plpgsql security definer set search_path = '' as $$
declare
  player uuid := private.lock_target(nickname);
  results bigint;
begin
  delete from public.game_results where player_id = player;
  get diagnostics results = row_count;
  delete from public.standings where player_id = player;
  delete from public.matches_together where player in (player_id, other_id);
  delete from public.player_trophies where player_id = player;
  delete from public.player_progress where player_id = player;
  delete from public.event_players where player_id = player;
  perform private.signal(player, 'profile');
  return private.journal('reset_player', player, jsonb_build_object('results', results));
end $$;
comment on function public.admin_reset_player is
  'Erases results, trophies, event progress and streaks. FEES, purchases and badges stay.';

grant execute on function public.admin_find_players, public.admin_ban, public.admin_unban,
  public.admin_list_bans, public.admin_warn, public.admin_grant_fees, public.admin_remove_fees,
  public.admin_reset_player to authenticated;
