-- What a season is played with.
create table public.league_ledger (
  id bigint generated always as identity primary key,
  member_id bigint not null,
  player_id uuid not null,
  reason text not null check (reason in ('game', 'game_corrected', 'game_voided', 'game_restored',
    'game_deleted', 'daily_gift', 'code', 'duel_stake', 'duel_refund', 'duel_won')),
  -- A game, a code, a duel, or the day of a streak.
  reference bigint not null,
  -- What really moved.
  amount integer not null,
  lost_to_cap integer not null,
  -- Above 0 for a take-back's shortfall, and below for what a credit paid off.
  owed_change integer not null,
  at timestamptz not null default private.now(),
  foreign key (member_id, player_id) references public.league_members (id, player_id) on delete cascade
);
create index league_ledger_latest on public.league_ledger (member_id, id);
create unique index league_code_once on public.league_ledger (reference, member_id) where reason = 'code';

create table public.league_games (
  id bigint generated always as identity primary key,
  member_id bigint not null,
  player_id uuid not null,
  kills integer not null,
  placement integer,
  card_points integer not null default 0,
  score integer not null generated always as (public.league_game_score(kills, placement, card_points)) stored,
  multiplier integer not null,
  -- Its flakes, less what the cap destroyed: the most that can be taken back.
  paid integer not null default 0,
  note text not null,
  is_void boolean not null default false,
  at timestamptz not null default private.now(),
  foreign key (member_id, player_id) references public.league_members (id, player_id) on delete cascade
);
create index league_games_of_member on public.league_games (member_id, id);

-- A card has no other field, so all that it can do is move the score of one game.
create table private.league_cards (
  id integer generated always as identity primary key,
  name text not null unique,
  description text not null default '',
  image_path text,
  rarity text not null constraint known_rarity check (private.league_figure('rarity_caps', rarity) is not null),
  effect text not null default 'flat' constraint known_effect check (effect in ('flat', 'per_kill', 'podium')),
  -- Below 0 for a penalty.
  points integer not null,
  cap integer not null,
  target text not null default 'one'
    constraint known_target check (target in ('one', 'two', 'leader', 'bottom_third', 'everyone')),
  is_launch boolean not null default false,
  is_retired boolean not null default false,
  constraint points_within_cap check (points <> 0 and points between -cap and cap),
  constraint cap_within_rarity check (cap between 1 and private.league_figure('rarity_caps', rarity)),
  constraint penalty_is_drawn_or_for_the_leader check (points > 0 or target in ('one', 'two', 'leader')),
  constraint launch_cards_stay check (not (is_launch and is_retired))
);
insert into private.league_cards (name, rarity, points, cap, is_launch) values
  ('Light Dusting', 'common', 3, 3, true),
  ('Fresh Tracks', 'rare', 8, 8, true),
  ('Deep Freeze', 'ultra_rare', 18, 18, true),
  ('Midnight Sun', 'legendary', 25, 25, true);

create table private.league_boosters (
  id bigint generated always as identity primary key,
  season_id integer not null references private.league_seasons,
  kind text not null check (kind in ('personal', 'community', 'frenzy', 'finisher')),
  owner_id bigint references public.league_members on delete set null,
  -- The Twitch id of a payer who has not joined.
  held_for text,
  queued_at timestamptz not null default private.now(),
  opened_at timestamptz,
  luck numeric,
  card_id integer references private.league_cards,
  check ((opened_at is null) = (card_id is null))
);
create index league_boosters_queue on private.league_boosters (season_id, kind, id) where opened_at is null;
create index league_boosters_owner on private.league_boosters (owner_id);
create unique index league_one_finisher on private.league_boosters (owner_id) where kind = 'finisher';

-- A card that a player was dealt. It waits until it has a game, or has lapsed.
create table public.league_hands (
  id bigint generated always as identity primary key,
  member_id bigint not null,
  player_id uuid not null,
  booster_id bigint not null references private.league_boosters,
  card_id integer not null references private.league_cards,
  game_id bigint unique references public.league_games on delete set null,
  has_lapsed boolean not null default false,
  unique (booster_id, member_id),
  foreign key (member_id, player_id) references public.league_members (id, player_id) on delete cascade
);
create index league_hands_of_member on public.league_hands (member_id, id);

create table private.league_duels (
  id bigint generated always as identity primary key,
  season_id integer not null references private.league_seasons,
  host_id bigint references public.league_members on delete set null,
  guest_id bigint references public.league_members on delete set null,
  stake integer not null,
  status text not null default 'open' check (status in ('open', 'settled', 'cancelled', 'expired')),
  -- Pairs of the host's roll and the guest's.
  rolls integer[],
  host_won boolean,
  opened_at timestamptz not null default private.now(),
  closed_at timestamptz
);
create index league_duels_open on private.league_duels (season_id, host_id) where status = 'open';
create index league_duels_latest on private.league_duels (season_id, closed_at) where status = 'settled';
create index league_duels_pair on private.league_duels (host_id, guest_id, closed_at);
create index league_duels_guest on private.league_duels (guest_id);

-- Avalanches and Snowstorms, running or to come.
create table private.league_windows (
  season_id integer not null references private.league_seasons,
  kind text not null check (kind in ('avalanche', 'snowstorm')),
  starts_at timestamptz not null,
  ends_at timestamptz not null,
  primary key (season_id, kind, ends_at)
);

alter table public.league_ledger enable row level security;
alter table public.league_games enable row level security;
alter table public.league_hands enable row level security;
alter table private.league_cards enable row level security;
alter table private.league_boosters enable row level security;
alter table private.league_duels enable row level security;
alter table private.league_windows enable row level security;
create policy "its player reads" on public.league_ledger for select to authenticated
  using (player_id = (select auth.uid()));
create policy "its player reads" on public.league_games for select to authenticated
  using (player_id = (select auth.uid()));
create policy "its player reads" on public.league_hands for select to authenticated
  using (player_id = (select auth.uid()));
grant select on public.league_ledger, public.league_games, public.league_hands to authenticated;

-- What is left of a deleted account that was deactivated or had played: digests of its in-game name and of
-- its Twitch id. Joining again would else lift a deactivation, or give a second set of games.
create table private.league_leavers (
  season_id integer not null references private.league_seasons,
  mark bytea not null,
  primary key (season_id, mark)
);
alter table private.league_leavers enable row level security;

create function private.league_marks(member public.league_members) returns setof bytea
language sql stable set search_path = '' as $$
  select sha256(convert_to(member.season_id || known_by, 'utf8'))
  from unnest(array[' name ' || member.name_key, ' twitch ' || member.twitch_id]) known_by where known_by is not null
$$;

-- A deleted account waits its turn in each of its seasons, and leaves nothing there to accept or open.
create function private.league_forget() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  member public.league_members;
begin
  for member in select * from public.league_members where player_id = old.id order by season_id loop
    perform private.league_take_turn(member.season_id);
    update private.league_duels set status = 'cancelled', closed_at = private.now()
    where host_id = member.id and status = 'open';
    delete from private.league_boosters where owner_id = member.id and opened_at is null;
    insert into private.league_leavers
    select s.id, mark from private.league_seasons s, private.league_marks(member) mark
    where s.id = member.season_id and s.closed_at is null
      and (member.is_deactivated or exists (select from public.league_games where member_id = member.id))
    on conflict do nothing;
  end loop;
  return old;
end $$;

-- Whoever holds a season may need to refer to this profile, which its deletion forbids. So the wait
-- for the seasons comes first.
create function private.league_await_seasons() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform from public.profiles where id = old.id for no key update;
  perform private.league_take_turn(season_id)
  from (select season_id from public.league_members where player_id = old.id order by 1) seasons;
  return old;
end $$;

create trigger plafee_await_seasons before delete on auth.users
  for each row execute function private.league_await_seasons();
create trigger league_forget before delete on public.profiles
  for each row execute function private.league_forget();
