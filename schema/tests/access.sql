-- Every table and every callable function, as its owner, a stranger and a visitor.
select test.sign_up('ann', 'bob', 'cat', 'dan');
select test.grant_fees('ann', 1000), test.win('ann', 'scopa');
select test.run('ann', $$buy_item('silver_ring', 150)$$);
select test.run('ann', $$set_preferences('dark', 'fr', true)$$);
select test.run('dan', $$set_sponsor('ann')$$);
delete from device_keys where player_id <> test.id('ann');

-- Now the private tables hold rows of Ann's alone. A table that is not named here must be public.
do $$
declare
  private_tables text[] := '{device_keys, fees_transactions, game_reports, player_progress,
    preferences, rate_counts, referrals, wallets}';
  t record;
  counting text;
  everything jsonb;
  who text;
begin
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
select test.gives('dan', 'select count(*) from referrals', '1');
select test.refused(who, 'select count(*) from auth.users', 'denied') from unnest('{ann,visitor}'::text[]) who;

-- The helpers that take a player show a stranger nothing private.
select test.gives('bob', format('private.times_paid(%L, %L, %L)', test.id('ann'), 'win', 'day'), '0');
select test.lists('bob', format('private.rows_about(%L)', test.id('ann')), '$.wallets[*]', '[]');

select test.grant_fees('bob', 1000), test.run('bob', format('add_device_key(%L)', test.hex('bob')));
do $$
declare
  f record;
  anns jsonb := test.run('ann', 'export_my_data()');
begin
  for f in
    select kind, format('select count(*) from %s(%s)', name, arguments) as call
    from test.callable where arguments is not null
  loop
    begin
      if f.kind = 'anyone' then
        perform test.run('visitor', f.call);
      else
        perform test.refused('visitor', f.call, 'denied');
        perform test.refused('deleted', f.call, 'not_signed_in');
      end if;

      perform test.run('bob', f.call);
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
        perform test.run('ann', f.call);
      end if;
      raise sqlstate 'UNDO0';
    exception when sqlstate 'UNDO0' then null;
    end;
  end loop;
end $$;
