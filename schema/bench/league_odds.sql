-- Draws a million cards from each booster, or `-v draws=N`, and fails if a rarity misses its odds.
-- Run it with psql on a club with no `test` schema. It changes nothing.
\set ON_ERROR_STOP on
\if :{?draws} \else \set draws 1000000 \endif
begin;
\o /dev/null
\ir ../tests/support/helpers.sql
\ir ../tests/support/league.sql
\ir ../tests/support/league_simulation.sql
\o
create table test.odds as select * from test.league_odds(:draws);
select booster, rarity, round(expected) as expected, drawn, fits from test.odds;
select test.same(to_jsonb(bool_and(fits)), 'true', 'the odds') from test.odds \g /dev/null
rollback;
