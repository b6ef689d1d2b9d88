-- Fills an empty club with 100,000 players and 1,000,000 results, as its superuser. For another
-- size, first `set bench.players` and `set bench.results`.
--
-- Player N is `playerN`, with the id `md5('playerN')::uuid` and the device key
-- `md5('playerN') || md5(reverse('playerN'))`. Matches are duels between random players, four in
-- five of them confirmed. All fall in the current week, the hardest case for the weekly board.
begin;
set local work_mem = '256MB';
select setseed(0.5);

-- Triggers are off, and the tables that they keep are filled in bulk below.
set local session_replication_role = replica;

create temporary table size on commit drop as
select coalesce(current_setting('bench.players', true), '100000')::integer as players,
  coalesce(current_setting('bench.results', true), '1000000')::integer / 2 as matches,
  private.start_of('week', private.now()) as monday, private.now() as now;

insert into auth.users (id, email)
select md5('player' || n)::uuid, 'player' || n || '@example.org' from size, generate_series(1, players) n;
insert into public.device_keys
select md5(name)::uuid, md5(name) || md5(reverse(name)), now
from size, generate_series(1, players) n, concat('player', n) name;

-- Squaring makes a few players far busier than the rest.
create temporary table duels on commit drop as
select n, (array['flip7', 'scopa', 'connect4', 'forge', 'uno'])[1 + floor(random() * 5)] as game_id,
  floor(random() ^ 2 * players)::integer as winner, 1 + floor(random() * (players - 1))::integer as gap,
  random() < 0.8 as confirmed, monday + (now - monday) * n / matches as played_at
from size, generate_series(1, matches) n;

insert into public.game_sessions overriding system value
select n, sha256(int4send(n)), sha256(int4send(-n)), game_id, 2, 0,
  case when confirmed then 'confirmed' else 'reported' end, played_at
from duels;
select setval(pg_get_serial_sequence('public.game_sessions', 'id'), matches) from size;

insert into public.game_results
  (session_id, player_id, game_id, seat, verdict, points, fees, confirmed, created_at)
select n, md5('player' || 1 + (winner + seat * gap) % players)::uuid, game_id, seat,
  case seat when 0 then 'win' else 'loss' end, (1 - seat) * win_points, (1 - seat) * win_fees,
  confirmed, played_at
from size, duels join public.game_types g on g.id = game_id, generate_series(0, 1) seat
order by n, seat;

insert into public.game_reports
select id, '{"winners": [0], "forfeited": [],
  "seats": [{"score": null, "counters": {}}, {"score": null, "counters": {}}]}'
from public.game_results;

insert into public.fees_transactions (player_id, amount, kind, reference, created_at)
select player_id, fees, 'win', encode(sha256(int4send(session_id::integer)), 'hex'), created_at
from public.game_results where fees > 0;
insert into public.wallets
select player_id, sum(amount), 0 from public.fees_transactions group by player_id;
insert into public.profiles (id, nickname, fees_balance, created_at)
select u.id, split_part(email, '@', 1), coalesce(earned, 0), monday
from size, auth.users u left join public.wallets on player_id = u.id;

insert into public.player_games
select player_id, game_id, count(*), count(*) filter (where verdict = 'win'),
  count(*) filter (where verdict = 'loss'), sum(points)
from public.game_results group by 1, 2;

-- Rows go in by first win, as they would in life, so that a board is spread over the table.
insert into public.standings
select player_id, span, starts_at, game, is_confirmed, sum(points), count(*), nickname
from public.game_results r
join public.profiles p on p.id = player_id
join (
  select span, private.start_of(span, now) as starts_at
  from size, unnest('{day, week, month, all}'::text[]) span
) boards on r.created_at >= starts_at,
lateral (values (game_id), ('all')) games (game), (values (false), (true)) kinds (is_confirmed)
where verdict = 'win' and (confirmed or not is_confirmed)
group by player_id, span, starts_at, game, is_confirmed, nickname
order by min(r.id);

insert into public.player_progress
select player_id, metric, sum(amount), sum(amount)
from public.player_games,
  lateral (values ('wins', wins), ('played', played), ('wins.' || game_id, wins)) m (metric, amount)
where amount > 0 group by 1, 2;
insert into public.player_trophies
select player_id, t.id, monday + (now - monday) * random()
from size, public.player_progress p join public.trophies t using (metric) where best >= threshold;

insert into public.trophy_counts select player_id, count(*) from public.player_trophies group by 1;
insert into public.tallies (subject, hour, amount)
select 'holders.' || trophy_id, '-infinity'::timestamptz, count(*) from public.player_trophies group by 1
union all
select 'matches.' || game_id, date_trunc('hour', created_at, 'utc'), count(*) from public.game_sessions group by 1, 2;

analyze;
commit;
