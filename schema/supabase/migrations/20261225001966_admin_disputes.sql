create function public.admin_disputed_matches(max_rows integer default 50, before bigint default null)
returns table (
  match bigint, at timestamptz, game text, nickname text, seat smallint, verdict text, points integer,
  fees integer, outcome jsonb
)
language sql stable security definer set search_path = '' as $$
  select private.require_admin();
  select s.id, s.created_at, s.game_id, coalesce(p.nickname, p.id::text), r.seat, r.verdict, r.points, r.fees,
    sent.outcome
  from (
    select * from private.open_disputes where id < coalesce(before, 9223372036854775807)
    order by id desc limit private.page(max_rows)
  ) s
  join public.game_results r on r.session_id = s.id
  join public.game_reports sent on sent.result_id = r.id join public.profiles p on p.id = r.player_id
  order by s.id desc, r.seat
$$;
comment on function public.admin_disputed_matches is 'Matches whose reports differ, with a row for each report.';

create function public.admin_settle_match(match bigint, believe text default null) returns public.admin_log
language plpgsql security definer set search_path = '' as $$
declare
  session public.game_sessions;
  game public.game_types;
  truth jsonb;
  reports jsonb;
begin
  perform private.require_admin();
  -- The locks of a report, in its order.
  perform pg_advisory_xact_lock(hashtextextended(encode(match_id, 'hex'), 0)) from public.game_sessions where id = match;
  perform from public.profiles where id in (select player_id from public.game_results where session_id = match)
  order by id for no key update;
  update public.game_sessions set settled_at = private.now(), status = case when believe is null then status else 'confirmed' end
  where id = match and status = 'disputed' returning * into session;
  perform private.require_found(found, 'disputed match');
  if believe is null then
    return private.journal('settle_match', match);
  end if;

  select jsonb_object_agg(r.seat, sent.outcome),
    (array_agg(sent.outcome) filter (where r.player_id = private.account_named(believe)))[1]
  into reports, truth
  from public.game_results r join public.game_reports sent on sent.result_id = r.id where r.session_id = match;
  perform private.require_found(truth is not null, 'report of theirs');
  select * into game from public.game_types where id = session.game_id;
  update public.game_results set
    confirmed = true,
    verdict = private.verdict(truth, game, seat),
    score = (truth -> 'seats' -> seat::integer ->> 'score')::bigint,
    points = case
      when private.verdict(truth, game, seat) <> 'win' then 0
      when verdict = 'win' then points
      else game.win_points + game.points_per_extra_seat * (session.seats - 2)
    end
  where session_id = match;
  update public.game_reports set outcome = truth
  where result_id in (select id from public.game_results where session_id = match);
  return private.journal('settle_match', match, jsonb_build_object('believed', believe, 'reports', reports));
end $$;
comment on function public.admin_settle_match is
  'Confirms a disputed match as one player reported it, or with no player just takes it off the list.';

grant execute on function public.admin_disputed_matches, public.admin_settle_match to authenticated;
