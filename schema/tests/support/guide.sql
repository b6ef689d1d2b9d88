-- The club that the examples of the admin's guide speak of, and a way to run them.
select test.sign_up('ann', 'bob', 'cat', 'mallory', 'boss'), test.run('operator', $$admin_set_role('boss', 'super_admin')$$);
select test.run(who, test.report(test.header('disputed', 'uno', '{bob,mallory}'), test.outcome(2, array[seat])))
from (values ('bob', 0), ('mallory', 1)) claims (who, seat);
select test.run('bob', $$report_player('mallory', 'cheating')$$);
select test.run('mallory', $$submit_question('clean', 'Buy my coins?')$$), test.run('bob', 'report_question(1)');
insert into storage.objects (bucket_id, name) values ('catalogue', 'crown.png');

-- Every example must give rows, and add to the journal exactly when its function writes.
create function test.follow(who text, guide text) returns void language plpgsql as $$
declare
  example text;
  examples text := '';
  lines bigint;
  writes boolean;
begin
  for example in
    select statement[1] from regexp_matches(guide, '```sql\n([^`]*)```', 'g') block,
      regexp_matches(block[1], '^(select [^;]*);', 'gw') statement
  loop
    lines := (select count(*) from admin_log);
    assert test.run(who, format('select count(*) from (%s) example', example)) <> '0', 'no rows: ' || example;
    writes := example !~ 'preview => true' and exists (
      select from pg_proc where starts_with(proname, 'admin_') and provolatile = 'v' and example ~ (proname || '\(')
    );
    assert writes = exists (
      select from (select * from admin_log order by id offset lines) added
      where admin = case who when 'operator' then 'sql:' || session_user else who end
    ), 'the journal, after ' || example;
    examples := examples || example;
    if example ~ 'admin_create_event' then
      perform test.at('2031-12-24 12:00Z'), test.win('bob', 'scopa');
    end if;
  end loop;
  perform test.same(coalesce(jsonb_agg(proname), '[]'), '[]', 'functions with no example') from pg_proc
  where starts_with(proname, 'admin_') and examples !~ (proname || '\(');
end $$;
