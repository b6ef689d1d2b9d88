create table public.badges (
  id integer generated always as identity primary key,
  name text not null check (char_length(name) between 2 and 40),
  description text not null default '' check (char_length(description) <= 300),
  kind text not null check (kind in ('title', 'icon', 'border', 'plate', 'temporary')),
  rarity text not null check (rarity in ('common', 'rare', 'epic', 'legendary')),
  image_path text,
  colour text check (colour ~ '^#[0-9A-Fa-f]{6}$'),
  expires_at timestamptz,
  active boolean not null default true,
  origin text not null default 'admin' check (origin in ('admin', 'event', 'referral', 'shop')),
  item_id text collate "C" unique references public.shop_items on delete cascade
);
create trigger check_image before insert or update of image_path on public.badges
  for each row execute function private.check_image();

create table public.player_badges (
  player_id uuid not null references public.profiles on delete cascade,
  badge_id integer not null references public.badges on delete cascade,
  note text check (char_length(note) <= 200),
  awarded_at timestamptz not null default private.now(),
  primary key (player_id, badge_id)
);
create index player_badges_holders on public.player_badges (badge_id);

alter table public.badges enable row level security;
alter table public.player_badges enable row level security;
create policy "anyone reads those in force" on public.badges for select
  using (active and (expires_at > (select private.now())) is not false);
create policy "anyone reads those in force" on public.player_badges for select
  using (player_id = (select auth.uid()) or exists (select from public.badges where id = badge_id));
grant select on public.badges, public.player_badges to anon, authenticated;

insert into public.badges (name, description, kind, rarity, origin)
values ('Recruited', 'Joined the club on a friend''s word.', 'title', 'common', 'referral');

create function private.give_badge(player uuid, badge integer, words text default null) returns void
language plpgsql set search_path = '' as $$
begin
  insert into public.player_badges (player_id, badge_id, note) values (player, badge, words)
  on conflict do nothing;
  if found then
    perform private.notify(player, 'badge', jsonb_build_object('badge_id', id, 'name', name, 'rarity', rarity))
    from public.badges where id = badge and active and (expires_at > private.now()) is not false;
  end if;
end $$;

create function private.title_recruit() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.give_badge(new.recruit_id, b.id, p.nickname)
  from public.badges b, public.profiles p where b.origin = 'referral' and p.id = new.sponsor_id;
  return null;
end $$;

create trigger title_recruit after update of qualified_at on public.referrals
  for each row when (old.qualified_at is null and new.qualified_at is not null)
  execute function private.title_recruit();

-- Each item on the shelf of badges has its badge, which comes and goes with it.
create function private.keep_item_badge() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  delete from public.badges where item_id = new.id and new.shelf <> 'badge';
  insert into public.badges (name, description, kind, rarity, image_path, origin, item_id)
  select new.name, new.description, 'icon', coalesce(new.rarity, 'common'), new.image_path, 'shop', new.id
  where new.shelf = 'badge' and not exists (select from public.badges where item_id = new.id);
  update public.badges set (name, description, rarity, image_path)
    = (new.name, new.description, coalesce(new.rarity, 'common'), new.image_path)
  where item_id = new.id;
  return null;
end $$;

create trigger keep_item_badge
  after insert or update of shelf, name, description, rarity, image_path on public.shop_items
  for each row execute function private.keep_item_badge();
update public.shop_items set shelf = shelf where shelf = 'badge';

create function private.follow_owned_item() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.give_badge(new.player_id, id) from public.badges where item_id = new.item_id;
  delete from public.player_badges
  where player_id = old.player_id and badge_id = (select id from public.badges where item_id = old.item_id);
  return null;
end $$;

create trigger follow_owned_item after insert or delete on public.owned_items
  for each row execute function private.follow_owned_item();

-- Those in force, newest first.
create function private.badges_of(player uuid) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return (
    select coalesce(jsonb_agg(
      to_jsonb(b) || jsonb_build_object('note', held.note, 'awarded_at', held.awarded_at)
      order by held.awarded_at desc, b.id desc
    ), '[]')
    from public.player_badges held join public.badges b on b.id = held.badge_id
    where held.player_id = player and b.active and (b.expires_at > private.now()) is not false
  );
end $$;

-- The badges that show on a player's card. What they wear from the shop comes first.
create function private.worn_badges(player uuid, cosmetics jsonb) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  held jsonb := private.badges_of(player);
begin
  return jsonb_build_object(
    'title', coalesce(
      jsonb_path_query_first(held, '$[*] ? (@.kind == "title" && @.rarity == "legendary")'),
      jsonb_path_query_first(held, '$[*] ? (@.kind == "title" && @.rarity == "epic")'),
      jsonb_path_query_first(held, '$[*] ? (@.kind == "title" && @.rarity == "rare")'),
      jsonb_path_query_first(held, '$[*] ? (@.kind == "title")')
    ),
    'border_badge',
      case when not cosmetics ? 'border' then jsonb_path_query_first(held, '$[*] ? (@.kind == "border")') end,
    'plate_badge',
      case when not cosmetics ? 'nameplate' then jsonb_path_query_first(held, '$[*] ? (@.kind == "plate")') end
  );
end $$;

grant execute on function private.badges_of, private.worn_badges to anon, authenticated;
