select test.gives('visitor', 'get_trophy_hall()', '{"accounts": 0, "collectors": [], "latest": [], "richest": []}');

select test.sign_up('ann', 'bob', 'cat', 'dan', 'eve');
select test.wait('1 hour'), test.grant_fees(who, fees)
from (values ('ann', 5), ('bob', 9), ('cat', 9), ('eve', 99)) balances (who, fees);
insert into player_trophies
select test.id(who), unnest(held), private.now() - ago from (values
  ('ann', '{1,2}'::integer[], interval '168 hours'), ('bob', '{1,2}', '167 hours'), ('cat', '{1,5}', '1 hour'),
  ('dan', '{1}', '2 hours'), ('eve', '{1,2,3}', '0')
) collections (who, held, ago);
select test.ban('eve');

select test.lists('visitor', 'get_trophy_hall()', path::jsonpath, expected::jsonb) from (values
  ('$.collectors[*].rank', '[1, 2, 2, 4]'),
  ('$.collectors[0, 3].player.nickname', '["cat", "dan"]'),
  ('$.trophies[last - 3 to last].id', '[3, 5, 2, 1]'),
  ('$.trophies[0, last - 1].share', '[0, 0.6]'),
  ('$.latest[*].player.nickname', '["cat", "cat", "dan", "bob", "bob"]'),
  ('$.latest[0].trophy.name', '["House Favourite"]'),
  ('$.richest[*].rank', '[1, 1, 3]'),
  ('$.richest[*].player.nickname', '["bob", "cat", "ann"]')
) checks (path, expected);

select test.sign_up('more' || n), test.grant_fees('more' || n, n) from generate_series(1, 101) n;
insert into player_trophies select id, 38 from profiles;
select test.lists('visitor', 'get_trophy_hall()', path::jsonpath, expected::jsonb) from (values
  ('$.collectors.size()', '[10]'), ('$.latest.size()', '[30]'), ('$.richest.size()', '[100]')
) checks (path, expected);

-- Hidden trophies lift nobody, even when ten players hold more of them than the leader has trophies.
insert into player_trophies select test.id('more' || n), id from generate_series(1, 11) n, generate_series(20, 24) id;
select test.lists('visitor', 'get_trophy_hall()', '$.collectors[0, last].trophies', '[6, 6]');
update trophies set hidden = true where id between 20 and 24;
select test.lists('visitor', 'get_trophy_hall()', '$.collectors[0 to 4].trophies', '[3, 3, 3, 2, 1]');
select test.run('cat', 'delete_my_account()');
select test.lists('visitor', 'get_trophy_hall()', '$.trophies[*] ? (@.id == 1 || @.id == 5).holders', '[0, 4]');
