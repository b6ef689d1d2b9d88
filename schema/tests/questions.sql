select test.sign_up('ann', 'bob', 'cat', 'dan');
create function test.draws(arguments text, expected jsonb) returns void language sql as $$
  select test.lists('visitor', format('draw_questions(%s)', arguments), '$[*].text', expected)
$$;
create function test.on_first(name text) returns text language sql as $$
  select format('%s(%s)', name, min(id)) from questions
$$;

select test.refused('ann', format('submit_question(%s)', arguments), code) from (values
  ($$'clean', 'a    b?'$$, 'bad_text'), ($$'clean', repeat('a', 201)$$, 'bad_text'),
  ($$'spicy', 'Why not?'$$, 'bad_value'), ($$'hard', 'Why not?'$$, 'adults_only')
) faults (arguments, code);
select test.gives('ann', $$submit_question('CLEAN', E' Été  ou\nhiver ? ')$$, '{"text": "Été ou hiver ?", "pool": "clean"}');
select test.gives('bob', $$submit_question('clean', 'éTÉ OU HIVER ?')$$, '{"text": "Été ou hiver ?", "author": "ann"}');
select test.gives('bob', $$submit_question('hard', 'éTÉ OU HIVER ?', true)$$, '{"author": "bob"}');

select test.draws($$'{clean,normal}'$$, '["Été ou hiver ?"]'), test.draws($$'{hard}', adult => true$$, '["éTÉ OU HIVER ?"]');
select test.refused('visitor', $$draw_questions('{clean,hard}')$$, 'adults_only');
select test.lists('ann', 'get_my_questions()', '$[*].uses', '[1]');

-- The third player to report it hides it from all but its author.
select test.run(who, test.on_first('report_question')) from unnest('{bob,bob,cat}'::text[]) who;
select test.draws($$'{clean}'$$, '["Été ou hiver ?"]'), test.run('dan', test.on_first('report_question'));
select test.draws($$'{clean}'$$, '[]'), test.lists('ann', 'get_my_questions()', '$[*].hidden', '[true]');
select test.refused('cat', $$submit_question('clean', 'été ou hiver ?')$$, 'question_hidden');
select test.refused('cat', 'report_question(0)', 'unknown_record');
select test.refused('cat', format($$report_question(%s, 'What another club has there')$$, min(id)), 'unknown_record'),
  test.run('cat', format($$report_question(%s, ' été  ou hiver ?')$$, min(id))) from questions;
select test.gives('operator', 'admin_list_questions()', '{"author": "ann", "reports": 3, "hidden": true}');
select test.run('operator', test.on_first('admin_restore_question')), test.run('dan', test.on_first('report_question'));
select test.draws($$'{clean}'$$, '["Été ou hiver ?"]');
select test.run('operator', test.on_first('admin_hide_question')), test.draws($$'{clean}'$$, '[]');
select test.run('operator', test.on_first('admin_delete_question')), test.gives('ann', 'get_my_questions()', '[]');

select test.run('cat', format($$submit_question('normal', 'Question %s')$$, n)) from generate_series(1, 20) n;
select test.wait('23:59:59'), test.refused('cat', $$submit_question('normal', 'One more')$$, 'too_many_tries');
select test.run('cat', $$submit_question('normal', 'Question 1')$$);
select test.wait('1 s'), test.run('cat', $$submit_question('normal', 'One more')$$);

select test.gives('bob', format($$submit_question('normal', %L) -> 'text'$$, typed), to_jsonb(kept))
from (values ('Why   ?', 'Why ?'), (repeat('é', 200) || '  ', repeat('é', 200))) bounds (typed, kept);

insert into questions (player_id, pool, text) select test.id('dan'), 'normal', 'Filler ' || n from generate_series(1, 250) n;
select test.lists('visitor', $$draw_questions('{normal}')$$, '$.size()', '[60]');
select test.lists('visitor', $$draw_questions('{normal}', 999)$$, '$.size()', '[200]');
select test.gives('visitor', $$jsonb_path_query_array(draw_questions('{normal}'), '$[*].id')
  <> jsonb_path_query_array(draw_questions('{normal}'), '$[*].id')$$, 'true');
