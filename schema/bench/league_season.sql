-- Plays a season on an empty club that is then thrown away, as its superuser, and checks it. Each step
-- is a transaction. Sizes: `-v players=60 -v games=60 -v subs=2000 -v duels=5000 -v clients=4`.
-- The duels come from concurrent clients of `pgbench`, which must be on the PATH.
\set ON_ERROR_STOP on
\if :{?players} \else \set players 60 \endif
\if :{?games} \else \set games 60 \endif
\if :{?subs} \else \set subs 2000 \endif
\if :{?duels} \else \set duels 5000 \endif
\if :{?clients} \else \set clients 4 \endif
\o /dev/null
\ir ../tests/support/helpers.sql
\ir ../tests/support/league.sql
\ir ../tests/support/league_simulation.sql
select test.stop_clock(), test.league_prepare(:players, :games);
select format('select test.league_step(%L, %L)', step, who) from test.league_plan(:players, :games, :subs, 0) \gexec
analyze;

-- Clients race for the same duels, so it takes more rounds than duels. They stop at the target.
create view test.wanted as select count(*) < :duels as more from private.league_duels where status = 'settled';
select 2 * :duels / :clients as rounds \gset
\setenv PGHOST :HOST
\setenv PGPORT :PORT
\setenv PGUSER :USER
\setenv PGDATABASE :DBNAME
\setenv CLIENTS :clients
\setenv ROUNDS :rounds
\! printf "select test.league_step('%s') from test.wanted where more;\n" challenge accept | pgbench -n -f - -c "$CLIENTS" -t "$ROUNDS" >/dev/null
select test.same(to_jsonb(more), 'false', 'duels still wanted') from test.wanted;
select 'select test.league_step(''standings'', ''sam'')' from generate_series(1, 50) \gexec
select test.league_recount();
\o

-- Times include waiting for the season's lock, and leave out the call's own commit.
select call, count(*) as calls, count(refusal) as refused,
  round(1000 * extract(epoch from percentile_disc(0.5) within group (order by took)), 1) as median_ms,
  round(1000 * extract(epoch from percentile_disc(0.99) within group (order by took)), 1) as p99_ms
from test.league_timings group by call order by call;
