create table private.league_codes (
  id bigint generated always as identity primary key,
  season_id integer not null references private.league_seasons,
  code text not null,
  amount integer not null,
  uses integer not null,
  used integer not null default 0 check (used <= uses),
  author_id bigint references public.league_members on delete set null,
  is_enabled boolean not null default true,
  announced_at timestamptz,
  created_at timestamptz not null default private.now(),
  unique (season_id, code)
);
alter table private.league_codes enable row level security;

create function private.league_code(season integer, wanted bigint) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  it private.league_codes;
begin
  select * into it from private.league_codes where id = wanted and season_id = season;
  perform private.require_found(found, 'code');
  return to_jsonb(it) - 'season_id' - 'author_id' || jsonb_build_object('author', private.league_who(it.author_id));
end $$;

create function public.league_create_code(season integer, amount numeric, uses numeric, retry_key uuid) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  me public.league_members := private.league_begin(season, 'moderator', '{upcoming,running}');
  alphabet constant text := 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';
  asked jsonb := jsonb_build_array('code', amount, uses);
  made bigint := private.league_retried(me, retry_key, asked);
begin
  if made is not null then
    return private.league_code(season, made);
  end if;
  perform private.league_require_whole('amount', amount, 1, private.league_figure('flakes_cap')),
    private.league_require_whole('uses', uses, 1, private.league_figure('code_max_uses'));
  while made is null loop
    insert into private.league_codes (season_id, code, amount, uses, author_id)
    select season, string_agg(substr(alphabet, 1 + private.league_random(length(alphabet)), 1), ''), amount, uses, me.id
    from generate_series(1, private.league_figure('code_length'))
    on conflict do nothing returning id into made;
  end loop;
  perform private.league_remember(me, retry_key, asked, made);
  perform private.league_note(me, 'create_code', null, jsonb_build_object('code', made, 'amount', amount, 'uses', uses));
  perform private.league_nudge(id) from public.league_members where season_id = season and is_streamer;
  return private.league_code(season, made);
end $$;

create function public.league_enable_code(season integer, code_id bigint, enabled boolean) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  me public.league_members := private.league_begin(season, 'moderator');
begin
  perform private.require_one_of('enabled', enabled::text, '{true,false}');
  update private.league_codes set is_enabled = enabled where id = code_id and season_id = season and is_enabled <> enabled;
  if found then
    perform private.league_note(me, 'enable_code', null, jsonb_build_object('code', code_id, 'enabled', enabled));
  end if;
  return private.league_code(season, code_id);
end $$;

create function public.league_delete_code(season integer, code_id bigint) returns void
language plpgsql security definer set search_path = '' as $$
declare
  me public.league_members := private.league_begin(season, 'moderator');
begin
  delete from private.league_codes where id = code_id and season_id = season;
  perform private.require_found(found, 'code');
  perform private.league_note(me, 'delete_code', null, jsonb_build_object('code', code_id));
end $$;

-- A wrong code is answered and not raised, since an error would take back the count of tries.
create function public.league_redeem_code(season integer, code text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  me public.league_members := private.league_begin(season, 'player', '{running}');
  typed text := upper(regexp_replace(private.league_fold(left(code, 200)), '[ \u2010-\u2015\u2212-]', '', 'g') collate "C");
  it private.league_codes;
  refusal text;
begin
  perform private.league_require_game(me);
  perform private.spend(me.player_id, 'league_codes', private.league_figure('code_tries'),
    make_interval(mins => private.league_figure('code_tries_minutes')));
  select * into it from private.league_codes c where c.season_id = season and c.code = typed and c.is_enabled;
  refusal := case
    when it.id is null then 'unknown_code'
    when it.author_id = me.id then 'not_for_yourself'
    when exists (select from public.league_ledger where reason = 'code' and reference = it.id and member_id = me.id)
      then 'code_already_used'
    when it.used = it.uses then 'code_used_up'
  end;
  if refusal is not null then
    return jsonb_build_object('refused', refusal);
  end if;
  update private.league_codes set used = used + 1 where id = it.id;
  perform private.league_note(me, 'redeem_code', me.id, jsonb_build_object('code', it.id, 'amount', it.amount));
  return private.league_line(private.league_move(me.id, it.amount, 'code', it.id));
end $$;

grant execute on function public.league_create_code, public.league_enable_code, public.league_delete_code,
  public.league_redeem_code to authenticated;
