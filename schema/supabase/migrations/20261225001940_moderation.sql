-- `player_id` made the report. Its target never sees it.
create table public.player_reports (
  id bigint generated always as identity primary key,
  player_id uuid not null references public.profiles on delete cascade,
  target_id uuid not null references public.profiles on delete cascade,
  reason text not null,
  details text not null,
  status text not null default 'pending' check (status in ('pending', 'resolved', 'dismissed')),
  created_at timestamptz not null default private.now()
);
create unique index player_reports_one_pending on public.player_reports (player_id, target_id)
  where status = 'pending';
create index player_reports_reporter on public.player_reports (player_id, created_at);
create index player_reports_target on public.player_reports (target_id);

-- For admins alone.
create table private.report_notes (
  report_id bigint primary key references public.player_reports on delete cascade,
  note text not null
);

create table public.warnings (
  id bigint generated always as identity primary key,
  player_id uuid not null references public.profiles on delete cascade,
  text text not null,
  created_at timestamptz not null default private.now(),
  shown_at timestamptz
);
create index warnings_player on public.warnings (player_id);

alter table public.player_reports enable row level security;
alter table private.report_notes enable row level security;
alter table public.warnings enable row level security;
create policy "its player reads" on public.player_reports for select to authenticated
  using (player_id = (select auth.uid()));
create policy "its player reads" on public.warnings for select to authenticated
  using (player_id = (select auth.uid()));
grant select on public.player_reports, public.warnings to authenticated;

create function public.report_player(nickname text, reason text, details text default '') returns void
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.lock_caller();
  other uuid := private.player_named(nickname);
begin
  perform private.require_one_of('reason', reason, '{spam,abuse,cheating,nickname,other}');
  if me = other then
    raise 'player_is_you' using errcode = 'PT400';
  elsif (
    select count(*) from public.player_reports
    where player_id = me and created_at > private.now() - interval '24 hours'
  ) >= 10 then
    raise 'too_many_tries' using errcode = 'PT429', detail = 'At most 10 reports in 24 hours.';
  end if;
  insert into public.player_reports (player_id, target_id, reason, details)
  values (me, other, reason, private.checked_text('A report', details, 0, 500));
exception when unique_violation then
  raise 'already_reported' using errcode = 'PT409';
end $$;

-- The warnings that no app has shown yet, oldest first. Each is given once.
create function public.take_warnings() returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  me uuid := private.lock_caller();
  texts jsonb;
begin
  with shown as (
    update public.warnings set shown_at = private.now() where player_id = me and shown_at is null returning *
  )
  select coalesce(jsonb_agg(text order by id), '[]') into texts from shown;
  return texts;
end $$;

grant execute on function public.report_player, public.take_warnings to authenticated;
