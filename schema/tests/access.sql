-- Every table and every callable function, as its owner, a stranger and a visitor.
select test.sign_up('ann', 'bob', 'cat', 'dan', 'eve', 'fay');
select test.grant_fees('ann', 1000), test.win('ann', 'scopa');
select test.run('ann', $$buy_item('silver_ring', 150)$$);
select test.run('ann', $$set_preferences('dark', 'fr', true)$$);
select test.run('dan', $$set_sponsor('ann')$$);

-- Ann and Bob stand alike to the others, and have nothing to do with each other.
select test.found('cat', 'Inviting'), test.run('cat', $$submit_question('clean', 'Cats or dogs?')$$);
select test.found(who, who || ' own', 'eve'), test.found('eve', who || ' joined', who),
  test.run('cat', format('send_friend_request(%L)', who)), test.befriend(who, 'eve'),
  test.run(who, $$block_player('fay')$$), test.run(who, 'mark_seen()'),
  test.run('cat', format('invite_to_group(%s, %L)', test.group_id('Inviting'), who)),
  test.run(who, format('send_group_message(%s, %L)', test.group_id(who || ' own'), 'Hi'))
from unnest('{ann,bob}'::text[]) who;
select test.event('Spring', 'wins', 1), test.meet('ann', 'eve');
select test.run('ann', call) from unnest(array[
  $$publish_room('plafee://join#B', 'uno', 4, 1)$$, $$report_player('fay', 'spam')$$,
  $$submit_question('normal', 'Sea or hills?')$$, format('report_question(%s)', (select min(id) from questions))
]) call;
select test.run('operator', $$admin_warn('ann', 'Be kind')$$);
select test.run('ann', $$save_clickerz(0, 'key', '{}')$$);

select test.league_scene('ann'), test.league_scene('bob');

savepoint before_tables;
delete from league_members where player_id <> test.id('ann');
select test.run('operator', $$admin_set_role('ann', 'admin')$$);
insert into ban_reasons values (test.id('ann'), 'For the test');
insert into question_reports select max(id), test.id('ann') from questions;
delete from groups where name not like 'ann %' and name <> 'Inviting';
select test.run('ann', test.joining('Inviting'));
insert into group_invitations values (test.group_id('ann own'), test.id('ann'), test.id('eve'));
delete from game_results where player_id <> test.id('ann');

-- Now the private tables hold rows of Ann's alone. A table that is not named here must be public.
do $$
declare
  private_tables text[] := '{device_keys, fees_transactions, game_reports, player_progress,
    preferences, rate_counts, referrals, wallets, admin_log, admin_users, ban_reasons, blocks,
    friend_requests, friendships, group_invitations, group_members, group_messages, groups,
    matches_together, notifications, player_reports, presence, presence_choices, public_rooms,
    question_reports, questions, room_members, warnings, clickerz_refusals, clickerz_saves}';
  t record;
  counting text;
  everything jsonb;
  who text;
begin
  private_tables := private_tables || '{league_games, league_hands, league_ledger, league_members}'::text[];
  for t in
    select table_name from information_schema.columns
    where table_schema = 'public' and column_name = 'player_id' and table_name = any (private_tables)
      and table_name not in ('fees_transactions', 'friend_requests')
  loop
    execute format('delete from public.%I where player_id <> test.id(''ann'')', t.table_name);
  end loop;
  delete from friend_requests where recipient_id <> test.id('ann');
  delete from notifications where player_id <> test.id('ann');

  for t in
    select relname, relkind, attname from pg_class c join pg_attribute on attrelid = c.oid and attnum = 2
    where relnamespace = 'public'::regnamespace and relkind in ('r', 'v')
  loop
    counting := format('select count(*) from public.%I', t.relname);
    everything := test.run('operator', counting);
    assert everything <> '0', t.relname || ' needs a row to be tested';
    perform test.gives('ann', counting, everything);
    if t.relname = any (private_tables) then
      perform test.gives('bob', counting, '0'), test.refused('visitor', counting, 'denied');
    elsif t.relname = 'last_seen' then
      perform test.gives('bob', counting, everything), test.refused('visitor', counting, 'denied');
    else
      perform test.gives('bob', counting, everything), test.gives('visitor', counting, everything);
    end if;

    continue when t.relkind = 'v';
    foreach who in array '{ann, bob, visitor}'::text[] loop
      perform test.refused(who, format(statement, t.relname, t.attname), 'denied')
      from unnest(array[
        'insert into public.%I default values', 'update public.%I set %I = default',
        'delete from public.%I', 'truncate public.%I cascade'
      ]) statement;
    end loop;
  end loop;
end $$;
rollback to before_tables;
select test.gives('dan', 'select count(*) from referrals', '1');
select test.refused(who, 'select count(*) from auth.users', 'denied') from unnest('{ann,visitor}'::text[]) who;

-- The helpers that take a player show a stranger nothing private.
select test.gives('bob', format('private.times_paid(%L, %L, %L)', test.id('ann'), 'win', 'day'), '0');
select test.lists('bob', format('private.rows_about(%L)', test.id('ann')), '$.wallets[*]', '[]');

select test.gives('bob', format('private.are_friends(%L, %L)', test.id('ann'), test.id('eve')), 'false');
select test.gives('bob', format('private.status_of(%L)', test.id('ann')), '"offline"');

create function test.call_by(who text, call text) returns text language plpgsql as $$
declare
  blank record;
begin
  for blank in values
    (':own', test.group_id(who || ' own')::text), (':joined', test.group_id(who || ' joined')::text),
    (':inviting', test.group_id('Inviting')::text), (':question', (select min(id)::text from questions)),
    (':code', (select quote_literal(code) from groups where name = 'Inviting')),
    (':message', (select min(id)::text from group_messages where (player_id, kind) = (test.id(who), 'text')))
  loop
    call := replace(call, blank.column1, blank.column2);
  end loop;
  return test.league_fill(who, call);
end $$;

select test.grant_fees('bob', 1000);
do $$
declare
  f record;
  anns jsonb := test.run('ann', 'export_my_data()');
  before text;
begin
  for f in
    select kind, test.call_by('ann', call) as call, test.call_by('bob', call) as bobs
    from test.callable, format('select count(*) from %s(%s)', name, arguments) call where arguments is not null
  loop
    begin
      if f.kind = 'anyone' then
        perform test.run('visitor', f.call);
      else
        perform test.refused('visitor', f.call, 'denied');
        perform test.refused('deleted', f.call, 'not_signed_in');
      end if;

      perform test.run('bob', f.bobs);
      perform test.same(test.run('ann', 'export_my_data()'), anns, 'Ann, after Bob''s ' || f.call);
      raise sqlstate 'UNDO0';
    exception when sqlstate 'UNDO0' then null;
    end;
    begin
      perform test.run('ann', f.call);
      raise sqlstate 'UNDO0';
    exception when sqlstate 'UNDO0' then null;
    end;
    begin
      perform test.ban('ann');
      if f.kind = 'writer' then
        perform test.refused('ann', f.call, 'banned');
      else
        before := coalesce(before, test.fingerprint());
        perform test.run('ann', f.call);
        assert test.fingerprint() = before, 'a banned player wrote with ' || f.call;
      end if;
      raise sqlstate 'UNDO0';
    exception when sqlstate 'UNDO0' then null;
    end;
  end loop;
end $$;

-- No `admin_` function gets as far as its arguments for anyone else.
select test.run('operator', $$admin_set_role('cat', 'admin')$$), test.run('operator', $$admin_set_role('dan', 'super_admin')$$);
select test.ban('dan');
select test.refused('visitor', call, 'denied'), test.refused('bob', call, 'not_admin'),
  test.refused('deleted', call, 'not_admin'), test.refused('dan', call, 'not_admin'),
  case when kind = 'super_admin' then test.refused('cat', call, 'not_admin') end
from pg_proc p left join test.callable on name = 'public.' || proname,
  format('select count(*) from %s(%s)', proname, rtrim(repeat('null,', pronargs), ',')) call
where pronamespace = 'public'::regnamespace and starts_with(proname, 'admin_');
select test.refused('operator', $$select public.admin_stats() from set_config('role', 'authenticated', true)$$, 'not_admin');
