-- A friendship is two rows, one for each side.
create table public.friendships (
  player_id uuid not null references public.profiles on delete cascade,
  friend_id uuid not null references public.profiles on delete cascade,
  since timestamptz not null default private.now(),
  primary key (player_id, friend_id),
  check (player_id <> friend_id)
);
create index friendships_friend on public.friendships (friend_id);

create table public.friend_requests (
  player_id uuid not null references public.profiles on delete cascade,
  recipient_id uuid not null references public.profiles on delete cascade,
  created_at timestamptz not null default private.now(),
  primary key (player_id, recipient_id)
);
create index friend_requests_recipient on public.friend_requests (recipient_id);

create table public.blocks (
  player_id uuid not null references public.profiles on delete cascade,
  blocked_id uuid not null references public.profiles on delete cascade,
  created_at timestamptz not null default private.now(),
  primary key (player_id, blocked_id)
);
create index blocks_blocked on public.blocks (blocked_id);

-- How many matches two players have both reported, friends or not. Two rows again.
create table public.matches_together (
  player_id uuid not null references public.profiles on delete cascade,
  other_id uuid not null references public.profiles on delete cascade,
  matches integer not null,
  primary key (player_id, other_id)
);
create index matches_together_other on public.matches_together (other_id);

alter table public.friendships enable row level security;
alter table public.friend_requests enable row level security;
alter table public.blocks enable row level security;
alter table public.matches_together enable row level security;
create policy "its player reads" on public.friendships for select to authenticated
  using (player_id = (select auth.uid()));
create policy "its two players read" on public.friend_requests for select to authenticated
  using ((select auth.uid()) in (player_id, recipient_id));
create policy "its player reads" on public.blocks for select to authenticated
  using (player_id = (select auth.uid()));
create policy "its player reads" on public.matches_together for select to authenticated
  using (player_id = (select auth.uid()));
grant select on public.friendships, public.friend_requests, public.blocks, public.matches_together
  to authenticated;

create function private.are_friends(one uuid, other uuid) returns boolean
language sql stable set search_path = '' as $$
  select exists (select from public.friendships where (player_id, friend_id) = (one, other))
$$;

create function private.are_blocked(one uuid, other uuid) returns boolean
language sql stable set search_path = '' as $$
  select exists (select from public.blocks where (player_id, blocked_id) in ((one, other), (other, one)))
$$;

-- Others answer a player by nickname, so they need one.
create function private.require_nickname(player uuid) returns void
language plpgsql stable set search_path = '' as $$
begin
  if exists (select from public.profiles where id = player and nickname is null) then
    raise 'nickname_needed' using errcode = 'PT409';
  end if;
end $$;

-- A block and a ban get the same answer, so that it tells neither.
create function private.require_reachable(me uuid, other uuid) returns void
language plpgsql stable set search_path = '' as $$
begin
  perform private.require_nickname(me);
  if me = other then
    raise 'player_is_you' using errcode = 'PT400';
  elsif private.are_blocked(me, other)
    or not exists (select from public.profiles where id = other and banned_at is null)
  then
    raise 'player_unavailable' using errcode = 'PT403';
  end if;
end $$;

-- Counts a new result with the match's earlier ones, whose players are locked.
create function private.count_together(result public.game_results) returns void
language plpgsql set search_path = '' as $$
begin
  insert into public.matches_together as t
  select one, other, 1
  from public.game_results r,
    lateral (values (r.player_id, result.player_id), (result.player_id, r.player_id)) pairs (one, other)
  where r.session_id = result.session_id and r.id <> result.id
  on conflict (player_id, other_id) do update set matches = t.matches + 1;
end $$;

grant execute on function private.are_friends to authenticated;
