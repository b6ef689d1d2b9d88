-- Checks the choice of a board, and returns its `game_id` in `standings`.
create function private.board_game(period text, game text) returns text
language plpgsql stable set search_path = '' as $$
begin
  if period is null or period not in ('day', 'week', 'month', 'all') then
    raise 'bad_period' using errcode = 'PT400', detail = 'It is day, week, month or all.';
  elsif game is not null and not exists (select from public.game_types where id = game) then
    raise 'unknown_game' using errcode = 'PT404';
  end if;
  return coalesce(game, 'all');
end $$;

create function public.get_leaderboard(
  period text default 'week',
  game text default null,
  confirmed_only boolean default false,
  max_rows integer default 100
) returns table (rank bigint, nickname text, points bigint, wins integer, player jsonb)
language plpgsql stable set search_path = '' as $$
declare
  board text := private.board_game(period, game);
  since timestamptz := private.start_of(period, private.now());
begin
  return query
  select row_number() over (order by top.points desc, top.wins desc, top.listed_as),
    card ->> 'nickname', top.points, top.wins, card
  from (
    select * from public.standings s
    where (s.span, s.starts_at, s.game_id, s.is_confirmed)
        = (period, since, board, coalesce(confirmed_only, false))
      and s.points > 0 and s.listed_as is not null
    order by s.points desc, s.wins desc, s.listed_as
    limit least(greatest(coalesce(max_rows, 100), 1), 500)
  ) top, private.card(top.player_id) card
  order by 1;
end $$;

-- Without a nickname, the caller's own.
create function public.get_leaderboard_rank(
  period text default 'week',
  game text default null,
  confirmed_only boolean default false,
  nickname text default null
) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  board text := private.board_game(period, game);
  player uuid := case when nickname is null then private.uid() else private.player_named(nickname) end;
begin
  return private.place(player, period, board, coalesce(confirmed_only, false));
end $$;

grant execute on function private.board_game, public.get_leaderboard, public.get_leaderboard_rank
  to anon, authenticated;
