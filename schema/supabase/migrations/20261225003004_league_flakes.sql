-- A balance is the sum of its ledger, whose lines go only with their player.
create function private.league_keep_balance() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  season integer;
begin
  if tg_op = 'INSERT' then
    update public.league_members set flakes = flakes + new.amount, owed = owed + new.owed_change
    where id = new.member_id returning season_id into season;
    perform private.nudge(new.player_id, 'league', jsonb_build_object('season', season));
  elsif tg_op <> 'DELETE' or exists (select from public.league_members where id = old.member_id) then
    raise 'ledger_is_append_only' using errcode = 'PT403';
  end if;
  return null;
end $$;

create trigger keep_balance after insert or update or delete on public.league_ledger
  for each row execute function private.league_keep_balance();
create trigger keep_lines before truncate on public.league_ledger execute function private.league_keep_balance();

create function private.league_staked(member public.league_members) returns integer
language plpgsql stable set search_path = '' as $$
begin
  return (
    select coalesce(sum(stake), 0) from private.league_duels
    where season_id = member.season_id and host_id = member.id and status = 'open'
  );
end $$;

-- How much of a credit the cap would destroy.
create function private.league_overflow(member public.league_members, credit integer) returns integer
language plpgsql stable set search_path = '' as $$
begin
  return greatest(0,
    member.flakes + private.league_staked(member) + credit - member.owed - private.league_figure('flakes_cap'));
end $$;

-- Every movement of flakes. A credit first pays off what is owed, but a refund is always whole.
create function private.league_move(member bigint, asked integer, why text, about bigint)
returns public.league_ledger
language plpgsql set search_path = '' as $$
declare
  them public.league_members;
  lost integer := 0;
  debt integer := 0;
  line public.league_ledger;
begin
  select * into strict them from public.league_members where id = member;
  if asked < 0 then
    debt := greatest(0, -asked - them.flakes);
    if debt > 0 and why = 'duel_stake' then
      raise 'not_enough_flakes' using errcode = 'PT402';
    end if;
  elsif why <> 'duel_refund' then
    debt := -least(asked, them.owed);
    lost := private.league_overflow(them, asked);
  end if;
  insert into public.league_ledger (member_id, player_id, reason, reference, amount, lost_to_cap, owed_change)
  values (member, them.player_id, why, about, asked + debt - lost, lost, debt) returning * into line;
  return line;
end $$;

create function private.league_line(line public.league_ledger) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return to_jsonb(line) - 'member_id' - 'player_id';
end $$;

create function private.league_require_game(member public.league_members) returns void
language plpgsql stable set search_path = '' as $$
begin
  if member.counted_games = 0 then
    raise 'game_needed' using errcode = 'PT403';
  end if;
end $$;

-- Today's gift, taken or not.
create function private.league_gift(member public.league_members) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  since integer := private.league_day(private.now()) - member.gift_day;
  day integer := case when since <= 1 then member.gift_streak + since else 1 end;
begin
  return jsonb_build_object('is_claimed', (since <= 0) is true, 'day', day, 'amount',
    case day % private.league_figure('streak_days')
      when 0 then private.league_figure('streak_gift') else private.league_figure('daily_gift')
    end);
end $$;

create function public.league_claim_gift(season integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  me public.league_members := private.league_begin(season, 'player', '{running}');
  gift jsonb := private.league_gift(me);
begin
  perform private.league_require_game(me);
  if (gift ->> 'is_claimed')::boolean then
    raise 'gift_claimed' using errcode = 'PT409';
  end if;
  update public.league_members set gift_day = private.league_day(private.now()), gift_streak = (gift ->> 'day')::integer
  where id = me.id;
  return private.league_line(
    private.league_move(me.id, (gift ->> 'amount')::integer, 'daily_gift', (gift ->> 'day')::integer));
end $$;

grant execute on function public.league_claim_gift to authenticated;
