create function public.admin_list_reports(
  status text default 'pending', max_rows integer default 50, before bigint default null
) returns table (
  id bigint, at timestamptz, reporter text, target text, reason text, details text, status text, note text
)
language sql stable security definer set search_path = '' as $$
  select private.require_admin();
  select r.id, r.created_at, coalesce(one.nickname, one.id::text), coalesce(other.nickname, other.id::text),
    r.reason, r.details, r.status, coalesce(n.note, '')
  from public.player_reports r
  join public.profiles one on one.id = r.player_id join public.profiles other on other.id = r.target_id
  left join private.report_notes n on n.report_id = r.id
  where r.status = coalesce($1, r.status) and r.id < coalesce(before, 9223372036854775807)
  order by r.id desc limit private.page(max_rows)
$$;
comment on function public.admin_list_reports is 'Reports of players in one state, or with null in any.';

create function public.admin_handle_report(report bigint, status text, note text default null)
returns public.admin_log
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_admin();
  perform private.require_one_of('status', status, '{pending,resolved,dismissed}');
  update public.player_reports set status = $2 where id = report;
  perform private.require_found(found, 'report');
  insert into private.report_notes select report, private.checked_text('A note', $3, 0, 500) where $3 is not null
  on conflict (report_id) do update set note = excluded.note;
  return private.journal('handle_report', report, jsonb_build_object('status', status, 'note', note));
exception when unique_violation then
  raise 'already_reported' using errcode = 'PT409', detail = 'A newer report of theirs is pending.';
end $$;
comment on function public.admin_handle_report is 'Marks a report resolved or dismissed, or pending again.';

create function public.admin_list_questions(
  reported_only boolean default true, max_rows integer default 50, before bigint default null
) returns table (id bigint, pool text, text text, author text, uses bigint, reports bigint, hidden boolean)
language sql stable security definer set search_path = '' as $$
  select private.require_admin();
  select q.id, q.pool, q.text, coalesce(p.nickname, p.id::text), q.uses, reports, q.hidden_at is not null
  from public.questions q join public.profiles p on p.id = q.player_id,
    lateral (select count(*) as reports from public.question_reports where question_id = q.id) counted
  where (reports > 0 or q.hidden_at is not null or not reported_only) and q.id < coalesce(before, 9223372036854775807)
  order by q.id desc limit private.page(max_rows)
$$;
comment on function public.admin_list_questions is 'Public questions that are reported or hidden, or all of them.';

create function public.admin_hide_question(question bigint) returns public.admin_log
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_admin();
  update public.questions set hidden_at = coalesce(hidden_at, private.now()) where id = question;
  perform private.require_found(found, 'question');
  return private.journal('hide_question', question);
end $$;
comment on function public.admin_hide_question is 'Takes a question out of the pool, and keeps it from coming back.';

create function public.admin_restore_question(question bigint) returns public.admin_log
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_admin();
  update public.questions set hidden_at = null where id = question;
  perform private.require_found(found, 'question');
  delete from public.question_reports where question_id = question;
  return private.journal('restore_question', question);
end $$;
comment on function public.admin_restore_question is 'Puts a question back, and clears its reports.';

create function public.admin_delete_question(question bigint) returns public.admin_log
language plpgsql security definer set search_path = '' as $$
declare
  words text;
begin
  perform private.require_admin();
  delete from public.questions where id = question returning text into words;
  perform private.require_found(found, 'question');
  return private.journal('delete_question', question, jsonb_build_object('text', words));
end $$;
comment on function public.admin_delete_question is 'Deletes a question.';

grant execute on function public.admin_list_reports, public.admin_handle_report, public.admin_list_questions,
  public.admin_hide_question, public.admin_restore_question, public.admin_delete_question to authenticated;
