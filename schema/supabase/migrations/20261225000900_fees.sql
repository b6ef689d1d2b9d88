-- The ledger. Adding a line is the only way to move a balance.
create table public.fees_transactions (
  id bigint generated always as identity primary key,
  player_id uuid not null references public.profiles on delete cascade,
  amount bigint not null,
  kind text not null,
  reference text not null default '',
  description text not null default '',
  created_at timestamptz not null default private.now(),
  constraint sign_fits_kind check (
    kind in ('win', 'referee', 'streak', 'referral', 'event', 'admin_grant') and amount > 0
    or kind in ('purchase', 'admin_removal') and amount < 0
  )
);
create index fees_transactions_recent on public.fees_transactions (player_id, created_at, id);
create unique index fees_transactions_paid_once
  on public.fees_transactions (player_id, kind, reference)
  where kind not in ('purchase', 'admin_grant', 'admin_removal');
create index profiles_richest on public.profiles (fees_balance desc) where fees_balance > 0;

-- The totals that, unlike the balance, are private.
create table public.wallets (
  player_id uuid primary key references public.profiles on delete cascade,
  earned bigint not null,
  spent bigint not null
);

alter table public.fees_transactions enable row level security;
alter table public.wallets enable row level security;
create policy "its player reads" on public.fees_transactions for select to authenticated
  using (player_id = (select auth.uid()));
create policy "its player reads" on public.wallets for select to authenticated
  using (player_id = (select auth.uid()));
grant select on public.fees_transactions, public.wallets to authenticated;

create function private.keep_balance() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update public.profiles set fees_balance = fees_balance + new.amount where id = new.player_id;
  insert into public.wallets as w values (
    new.player_id, greatest(new.amount, 0), case new.kind when 'purchase' then -new.amount else 0 end
  )
  on conflict (player_id) do update
    set earned = w.earned + excluded.earned, spent = w.spent + excluded.spent;
  return null;
end $$;

create trigger keep_balance after insert on public.fees_transactions
  for each row execute function private.keep_balance();

-- These hold for the database's owner too. Lines go only with their account.
create function private.guard_ledger() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if tg_op = 'DELETE'
    and not exists (select from public.profiles where id = (to_jsonb(old) ->> 'player_id')::uuid)
  then
    return old;
  end if;
  raise 'ledger_is_append_only' using errcode = 'PT403',
    hint = 'To move a balance, insert a line into fees_transactions.';
end $$;

create trigger guard_lines before update or delete on public.fees_transactions
  for each row execute function private.guard_ledger();
create trigger guard_table before truncate on public.fees_transactions
  execute function private.guard_ledger();
create trigger guard_balance before update of fees_balance on public.profiles
  for each row when (pg_trigger_depth() = 0 and old.fees_balance <> new.fees_balance)
  execute function private.guard_ledger();

-- Pays a locked player once for this reason and source. Returns what was paid.
create function private.pay(player uuid, fees integer, reason text, source text, words text)
returns integer
language plpgsql set search_path = '' as $$
begin
  insert into public.fees_transactions (player_id, amount, kind, reference, description)
  select player, fees, reason, source, words where fees > 0
  on conflict do nothing;
  return case when found then fees else 0 end;
end $$;

-- How often a player has been paid for this reason in the current day or month.
create function private.times_paid(player uuid, reason text, span text) returns bigint
language plpgsql stable set search_path = '' as $$
declare
  since timestamptz := private.start_of(span, private.now());
begin
  return (
    select count(*) from public.fees_transactions
    where player_id = player and kind = reason and created_at >= since
  );
end $$;

-- Notes a win in the daily streak. Returns what that paid.
create function private.extend_daily_streak(player uuid) returns integer
language plpgsql set search_path = '' as $$
declare
  rules public.club_settings := (select s from public.club_settings s);
begin
  if private.advance_days(player, 'days_won') % rules.daily_streak_days = 0 then
    return private.pay(player, rules.daily_streak_fees, 'streak',
      to_char(private.today(), 'YYYY-MM-DD'), 'Daily streak');
  end if;
  return 0;
end $$;

grant execute on function private.times_paid to authenticated;
