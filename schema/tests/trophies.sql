-- Each trophy just below its threshold, and at it. The thresholds are written out here on purpose.
create table test.tried (trophy integer);

create function test.holds(who text, trophy integer, expected boolean) returns void language sql as $$
  select test.gives('visitor',
    format('exists (select from player_trophies where player_id = %L and trophy_id = %s)', test.id(who), trophy),
    to_jsonb(expected))
$$;

-- `step` unlocks the trophy, which was locked until then.
create function test.unlocks(who text, trophy integer, step text) returns void language plpgsql as $$
begin
  perform test.holds(who, trophy, false);
  execute 'select ' || step using who;
  perform test.holds(who, trophy, true);
  insert into test.tried values (trophy);
end $$;

-- A new player repeats `step`, and each trophy comes at exactly its count.
create function test.climb(who text, step text, counts jsonb) returns void language plpgsql as $$
begin
  perform test.sign_up(who);
  for done in 1..(select max(value::integer) from jsonb_each(counts)) loop
    perform test.holds(who, key::integer, false) from jsonb_each(counts) where value::integer = done;
    execute 'select ' || step using who;
    perform test.holds(who, key::integer, true) from jsonb_each(counts) where value::integer = done;
  end loop;
  insert into test.tried select jsonb_object_keys(counts)::integer;
end $$;

create function test.count(who text, game text, counter text, amount integer) returns jsonb
language sql as $$
  select test.play(who, game, 'loss', jsonb_build_object('counters', jsonb_build_object(counter, amount)))
$$;

select test.climb('scopa', $$test.win($1, 'scopa')$$, '{"1": 1, "2": 10, "3": 50, "4": 100, "11": 1,
  "13": 20, "14": 50, "15": 100, "38": 1, "43": 5, "44": 100}');
select test.climb('flip7', $$test.win($1, 'flip7')$$, '{"6": 1, "8": 5, "9": 20, "10": 50}');
select test.climb('uno', $$test.win($1, 'uno')$$, '{"16": 1, "18": 3, "19": 20, "20": 50}');
select test.climb('four', $$test.win($1, 'connect4'), test.win($1, 'forge')$$, '{"23": 30, "24": 30}');
select test.win('four', 'forge', 39), test.unlocks('four', 25, $$test.win($1, 'connect4')$$);
select test.climb('chef', $$test.count($1, 'truth', 'completed_as_chef', 1)$$, '{"26": 1, "29": 10}');
select test.climb('daily', $$test.win($1, 'truth'), test.wait('1 day')$$, '{"45": 7}');

-- The largest counts skip ahead in the totals rather than play every match.
update player_games set wins = 498, played = 498 where player_id = test.id('scopa');
select test.win('scopa', 'uno'), test.unlocks('scopa', 47, $$test.play($1, 'uno', 'draw')$$);
select test.unlocks('scopa', 5, $$test.win($1, 'uno')$$);
update player_games set played = 995 where (player_id, game_id) = (test.id('scopa'), 'scopa');
select test.play('scopa', 'uno', 'loss'), test.unlocks('scopa', 49, $$test.play($1, 'uno', 'loss')$$);
update player_games set wins = 100, played = 100 where (player_id, game_id) = (test.id('scopa'), 'scopa');

-- Progress never falls.
select test.run('scopa', 'refresh_my_achievements()'), test.holds('scopa', 49, true);
select test.lists('scopa', 'get_my_trophies()', '$[*] ? (@.id == 49 || @.id == 19).progress', '[2, 1000]');

-- Counters that add up over matches.
select test.sign_up('ann', 'bob', 'cat', 'dan');
select test.count('ann', game, counter, more),
  test.unlocks('ann', trophy, format('test.count($1, %L, %L, 1)', game, counter))
from (values
  (7, 'flip7', 'stays_on_zero', 9), (17, 'uno', 'special_cards', 49), (28, 'truth', 'valid_answers', 19),
  (31, 'truth', 'valid_answers', 79), (32, 'truth', 'own_questions_answered', 49)
) sums (trophy, game, counter, more);

-- Counters that must be reached in one match.
select test.count('ann', game, counter, needed - 1), test.count('ann', game, counter, needed - 1),
  test.unlocks('ann', trophy, format('test.count($1, %L, %L, %s)', game, counter, needed))
from (values
  (12, 'scopa', 'longest_scopa_run', 3), (27, 'truth', 'longest_run', 5), (30, 'truth', 'longest_run_hard', 10)
) peaks (trophy, game, counter, needed);

-- A match counts for at most 200, and only for its own game.
select test.count('bob', 'uno', 'special_cards', 5000), test.count('bob', 'scopa', 'special_cards', 1);
select test.gives('bob', $$select array_agg(best) from player_progress where metric like '%special_cards'$$, '[200]');

-- A game's run ignores other games, and ends with a loss at that game.
select test.win('bob', 'uno', 2), test.play('bob', 'uno', 'loss'), test.win('bob', 'uno', 2);
select test.play('bob', 'scopa', 'loss'), test.unlocks('bob', 18, $$test.win($1, 'uno')$$);
select test.win('bob', 'forge', 3), test.play('bob', 'connect4', 'draw'), test.win('bob', 'forge', 2);
select test.play('bob', 'uno', 'loss'), test.win('bob', 'connect4', 2);
select test.unlocks('bob', 22, $$test.win($1, 'forge')$$);
select test.win('bob', 'forge'), test.unlocks('bob', 21, $$test.win($1, 'connect4')$$);

select test.at('2031-03-20 23:59:59Z'), test.win('cat', 'uno'), test.win('cat', 'scopa'), test.wait('1 s');
select test.win('cat', 'forge', 2), test.win('cat', 'connect4'), test.unlocks('cat', 40, $$test.win($1, 'truth')$$);
select test.unlocks('cat', 46, $$test.win($1, 'flip7')$$);

create function test.refresh(who text) returns jsonb language sql as $$
  select test.run(who, 'refresh_my_achievements()')
$$;
select test.grant_fees('dan', 999), test.unlocks('dan', 39, $$test.run($1, 'buy_item(''rockets'', 200)')$$);
select test.unlocks('dan', 41, 'test.grant_fees($1, 1), test.refresh($1)');
select test.same(test.refresh('dan'), '[]', 'an unlock happens once');
select test.gives('dan', 'get_my_profile()', '{"fees_balance": 800, "points": 0}');

-- Leading counts once the week or month is over, and equal leaders share it.
select test.sign_up('lead1', 'lead2', 'second'), test.at('2031-05-25 23:59:59Z');
select test.win('lead1', 'scopa'), test.win('lead2', 'scopa'), test.win('lead2', 'truth'), test.win('second', 'uno');
select test.refresh('lead1'), test.unlocks('lead1', 42, $$test.wait('1 s'), test.refresh($1)$$);
select test.unlocks('lead2', 42, $$test.win($1, 'uno')$$), test.refresh('second'), test.holds('second', 42, false);
select test.at('2031-05-31 23:59:59Z'), test.refresh('lead2');
select test.unlocks('lead2', 48, $$test.wait('1 s'), test.refresh($1)$$);
select test.refresh('lead1'), test.holds('lead1', 48, false);
select test.win('second', 'truth'), test.wait('2 months'), test.refresh('second'), test.holds('second', 48, false);

-- Only current friends count, with a match that both reported.
select test.sign_up('host', 'former', 'unfriended');
select test.sign_up('pal' || n) from generate_series(1, 20) n;
select test.befriend('host', 'pal' || n) from generate_series(1, 20) n;
select test.meet('host', 'former'), test.befriend('host', 'unfriended'), test.meet('unfriended', 'host');
select test.run('host', $$remove_friend('unfriended')$$), test.play('host', 'uno', 'win', others => '{pal20}');
select test.meet('pal' || n, 'host') from generate_series(1, 4) n;
select test.unlocks('host', 33, $$test.meet('pal5', $1)$$);
select test.meet('pal' || n, 'host') from generate_series(6, 19) n;
select test.unlocks('host', 36, $$test.meet($1, 'pal20'), test.refresh($1)$$);
select test.meet('pal1', 'host') from generate_series(2, 9);
select test.unlocks('host', 35, $$test.meet('pal1', $1)$$);

select test.found('host', 'Club ' || n, 'pal1', 'pal2', 'pal3', 'pal4', 'pal5') from generate_series(1, 2) n;
select test.refresh('pal1'), test.found('host', 'Club 3', 'pal1', 'pal2', 'pal3', 'pal4', 'pal5');
select test.unlocks('pal1', 34, 'test.refresh($1)');
select test.found('host', 'Club 4', 'pal1', 'pal2', 'pal3', 'pal4', 'pal5');
select test.found('host', 'Club 5', 'pal1', 'pal2', 'pal3', 'pal4'), test.refresh('host');
select test.unlocks('host', 37, $$test.run('pal5', test.joining('Club 5')), test.refresh($1)$$);
select test.refresh('pal1'), test.holds('pal1', 37, false);

-- The last takes the other 49 and one more, and comes with whichever of them is won last.
select test.sign_up('all49', 'all48'), test.run('operator', $$admin_create_trophy('Quiz King', '')$$);
insert into player_trophies select test.id('all49'), id from trophies where id < 50;
insert into player_trophies select test.id('all48'), id from trophies where id not in (38, 50);
select test.refresh('all49'), test.refresh('all48'), test.unlocks('all48', 50, $$test.play($1, 'uno', 'loss')$$);
select test.event('Last one', 'matches', 1), test.unlocks('all49', 50, $$test.play($1, 'uno', 'loss')$$);

select test.gives('operator', 'select array_agg(id) from trophies where id <= 50 and id not in (table test.tried)', 'null');
select test.gives('visitor', $$select count(*) from trophies where origin = 'built_in'$$, '50');
