-- Every function, as the streamer, a moderator, a player, a stranger and a visitor.
select test.sign_up('ann', 'fay'), test.league_scene('ann');
create function test.try(who text, call text, code text) returns void language plpgsql as $$
begin
  if code is null then perform test.run(who, call); else perform test.refused(who, call, code); end if;
  raise sqlstate 'UNDO0';
exception when sqlstate 'UNDO0' then null;
end $$;
create view test.league_calls as
select kind, test.league_fill('ann', format('%s(%s)', name, arguments)) as call, case
  when kind = 'anyone' then 'anyone'
  when name ~ '_(join|get_(boosters|chart|duels|season|standings))$' then 'account'
  when name ~ '_(get_ledger|link_twitch)$' then 'member'
  when arguments ~ '^.played' then 'player'
  when name ~ '_(bridge_beat|close_season|edit_season|record_notice|renew_overlay_key|set_channel|set_moderator|sync_moderators)$' then 'streamer'
  else 'moderator'
end as needs
from test.callable where starts_with(name, 'public.league_');

select test.try('ann', call, null), test.try('visitor', call, case when needs <> 'anyone' then 'denied' end),
  test.try('fay', call, case when needs not in ('anyone', 'account') then 'not_enrolled' end)
from test.league_calls;
select test.try('eve', call, 'streamer_never_plays') from test.league_calls where needs = 'player';
select test.try('dan', call, 'not_' || needs), test.try('cat', call, case needs when 'streamer' then 'not_streamer' end)
from test.league_calls where needs in ('moderator', 'streamer');
select test.try('dan', call, null) from test.league_calls where needs in ('anyone', 'account');
savepoint active;
update league_members set is_deactivated = true where not is_streamer;
select test.try(case needs when 'moderator' then 'cat' else 'ann' end, call, 'deactivated')
from test.league_calls where needs in ('member', 'player', 'moderator');
rollback to active;

-- A moderator's rights end at their season, and at other moderators.
select test.league_start('sam', '{ann,bob,cat}'), test.league_refuses('cat', 'get_desk()', 'not_moderator');
select test.league('sam', 'set_moderator(@ann, true)'), test.league('sam', 'set_moderator(@bob, true)');
select test.league_refuses('ann', test.league_fill('ann', call), 'unknown_record') from unnest(array[
  'void_game({game})', 'delete_code({code_id})', 'enable_code({code_id}, false)', 'move_booster({booster}, @cat)',
  'set_active({member}, false)', 'accept_duel({challenge})'
]) call;
select test.league_refuses('ann', 'set_active(@bob, false)', 'not_streamer'), test.refused('ann', 'league_claim_gift(0)', 'unknown_season');

-- In-game names.
select test.league('ann', $$rename_player(@cat, '  Éloïse   Дед#123 ')$$), test.league_lists('cat', 'get_season()', '$.me.game_name', '["Éloïse Дед#123"]');
select test.league_refuses('fay', format('join(%L)', name), code) from (values
  ('eloise дЕД', 'game_name_taken'), (E'ELO\u200bISE Дед #9', 'game_name_taken'), (E' \u200b\u3164', 'bad_text'), ('#12', 'bad_text'),
  (repeat('é', 61), 'bad_text'), (null, 'bad_text')
) faults (name, code);
select test.league_gives('fay', $$join('<b>Fay</b>')$$, '{"name": "<b>Fay</b>"}') from generate_series(1, 2);
select test.league_refuses('fay', $$join('Other')$$, 'already_enrolled'), test.league_refuses('sam', $$join('Sam')$$, 'streamer_never_plays');

-- An overlay gets only what happens after it loads, with no balance and no account.
create function test.feed(after jsonb default null) returns text language sql as $$
  select format('league_get_feed(%L, %L)', test.league('sam', 'get_overlay_key()') #>> '{}', after)
$$;
select test.game('fay', 20), test.game('cat', 20), test.league('sam', 'add_subs(49, :key)');
create table test.loaded as select test.feed(test.run('visitor', test.feed()) -> 'cursor') as call;
select test.gives('visitor', test.feed(), '{"events": []}'), test.overhear();
select test.league('cat', format('accept_duel(%s)', test.league('fay', 'open_duel(100, :key)') -> 'id')), test.heard('league', '["cat", "fay"]');
select test.league('sam', 'add_subs(1, :key, @cat, 3)'), test.league('sam', $$open_booster('personal', :key)$$);
select test.lists('visitor', call, '$.events[*].kind', '["challenge", "duel", "subs", "booster"]'),
  test.lists('visitor', call, '$.events[0].data.host.name', '["<b>Fay</b>"]'),
  test.gives('visitor', call || $$::text ~ 'flakes|luck|player_id|[0-9a-f]{8}-[0-9a-f]{4}'$$, 'false'),
  test.gives('visitor', test.feed(test.run('visitor', call) -> 'cursor'), '{"events": []}')
from test.loaded;
select test.league('sam', 'renew_overlay_key()'), test.refused('visitor', call, 'bad_overlay_key'), test.run('visitor', test.feed()) from test.loaded;
select test.refused('visitor', format('league_get_feed(%L)', key), 'bad_overlay_key')
from unnest(array[null, '', test.season() || '.2.', '99999999999999.1.a']) key;

-- The journal.
select test.league_lists('ann', 'get_journal(max_rows => 5)', '$[*] ? (@.actor.name == "sam").action',
  '["renew_overlay_key", "open_booster", "count_subs", "count_subs", "enter_game"]');
select test.refused('operator', statement, 'log_is_append_only') from unnest(array[
  $$update private.league_journal set action = 'x'$$, 'delete from private.league_journal', 'truncate private.league_journal'
]) statement;

-- Export and deletion.
select test.lists('cat', 'export_my_data()', format('$.%s.size()', name)::jsonpath, '[1]') from unnest('{league_games,league_hands}'::text[]) name;
select test.lists('cat', 'export_my_data()', '$.league_ledger[*] ? (@.reason == "game").amount', '[200]');
select test.run(who, 'delete_my_account()') from unnest('{cat,sam}'::text[]) who;
select test.gives('operator', format('exists (select from %I.%I t where t::text ~ %L)', schemaname, tablename, test.id('cat')), 'false')
from pg_tables where starts_with(tablename, 'league_') and schemaname <> 'test';

-- An admin names a new streamer, who must not be a player.
select test.refused('operator', format($$admin_set_league_streamer(%s, 'bob')$$, test.season()), 'streamer_never_plays');
select test.run('operator', format('admin_set_league_streamer(%s, %L)', test.season(), who)) from unnest('{dan,eve}'::text[]) who;
select test.league('eve', 'get_desk()'), test.league_refuses('dan', 'get_desk()', 'not_enrolled'), test.league('dan', $$join('Dan')$$);

-- The default dates are those of this winter, or of the next.
set local time zone 'utc';
select test.at(moment), test.gives('operator', $$admin_create_league_season('Next', 'eve')$$,
  '{"starts_at": "2031-11-30T23:00:00+00:00", "ends_at": "2032-02-29T23:00:00+00:00"}')
from unnest('{2031-03-01 12:00Z, 2031-12-25 12:00Z, 2032-02-29 12:00Z}'::timestamptz[]) moment;
select test.refused('operator', $$admin_create_league_season('Bad', 'eve', '2032-01-02Z', '2032-01-01Z')$$, 'bad_value');
