create table public.referrals (
  recruit_id uuid primary key references public.profiles on delete cascade,
  sponsor_id uuid not null references public.profiles on delete cascade,
  created_at timestamptz not null default private.now(),
  qualified_at timestamptz,
  paid_at timestamptz,
  check (sponsor_id <> recruit_id)
);
create index referrals_sponsor on public.referrals (sponsor_id);

alter table public.referrals enable row level security;
create policy "its two players read" on public.referrals for select to authenticated
  using ((select auth.uid()) in (recruit_id, sponsor_id));
grant select on public.referrals to authenticated;

-- Pays a locked sponsor for the recruits who have waited longest, up to the month's cap.
create function private.pay_sponsor(sponsor uuid) returns void
language plpgsql set search_path = '' as $$
declare
  rules public.club_settings := (select s from public.club_settings s);
  recruit uuid;
begin
  for recruit in
    select r.recruit_id from public.referrals r join public.profiles p on p.id = r.sponsor_id
    where r.sponsor_id = sponsor and r.qualified_at is not null and r.paid_at is null
      and p.banned_at is null
    order by r.qualified_at, r.recruit_id
  loop
    exit when private.times_paid(sponsor, 'referral', 'month') >= rules.paid_referrals_per_month;
    update public.referrals set paid_at = private.now() where recruit_id = recruit;
    if found then
      perform private.pay(sponsor, rules.referral_fees, 'referral', recruit::text, 'Referral');
    end if;
  end loop;
end $$;

-- The sponsor still to be paid for this player, who must be locked along with them.
create function private.unpaid_sponsor(recruit uuid) returns uuid
language plpgsql stable set search_path = '' as $$
begin
  return (
    select sponsor_id from public.referrals where recruit_id = recruit and paid_at is null
  );
end $$;

-- Settles what is due for a player and to them. Both they and `sponsor`, if any, are locked.
create function private.settle_referrals(player uuid, sponsor uuid) returns void
language plpgsql set search_path = '' as $$
begin
  if sponsor is not null then
    update public.referrals set qualified_at = private.now()
    where recruit_id = player and qualified_at is null and exists (
      select from public.player_progress p, public.club_settings s
      where (p.player_id, p.metric) = (player, 'days_played') and p.best >= s.referral_play_days
    );
    perform private.pay_sponsor(sponsor);
  end if;
  perform private.pay_sponsor(player);
end $$;

create function public.set_sponsor(nickname text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  sponsor uuid := private.player_named(nickname);
  me uuid := private.lock_caller(array[sponsor]);
  declared uuid := (select sponsor_id from public.referrals where recruit_id = me);
begin
  if declared = sponsor then
    return;
  elsif declared is not null then
    raise 'sponsor_already_set' using errcode = 'PT409';
  elsif sponsor = me then
    raise 'sponsor_is_you' using errcode = 'PT400';
  elsif exists (select from public.referrals where (recruit_id, sponsor_id) = (sponsor, me)) then
    raise 'sponsor_is_your_recruit' using errcode = 'PT409';
  elsif exists (
    select from public.profiles p, public.club_settings s
    where p.id = me and private.now() > p.created_at + s.referral_window_days * interval '24 hours'
  ) then
    raise 'sponsor_too_late' using errcode = 'PT409';
  end if;
  insert into public.referrals (recruit_id, sponsor_id) values (me, sponsor);
  perform private.settle_referrals(me, sponsor);
end $$;

grant execute on function public.set_sponsor to authenticated;
