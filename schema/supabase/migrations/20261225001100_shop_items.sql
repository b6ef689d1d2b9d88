create table public.shop_items (
  id text collate "C" primary key check (id ~ '^[a-z0-9_]{1,32}$'),
  shelf text not null check (
    shelf in ('card_theme', 'app_theme', 'badge', 'border', 'nameplate', 'victory', 'accessory')
  ),
  name text not null check (char_length(name) between 2 and 40),
  price integer not null check (price >= 0),
  -- What a player has on this shelf when nothing is equipped.
  is_default boolean not null default false,
  on_sale boolean not null default true,
  takes_text boolean not null default false,
  rarity text check (rarity in ('common', 'rare', 'epic', 'legendary')),
  requirement text check (requirement in ('account_days', 'month_rank', 'fees_earned')),
  required bigint,
  description text not null default '' check (char_length(description) <= 300),
  built_in boolean not null default true,
  -- The built-in item that an admin's own is drawn as.
  effect text collate "C",
  image_path text,
  check ((requirement is null) = (required is null)),
  constraint defaults_are_free check (not is_default or on_sale and price = 0)
);
create trigger check_image before insert or update of image_path on public.shop_items
  for each row execute function private.check_image();
create unique index shop_items_one_default on public.shop_items (shelf) where is_default;

insert into public.shop_items (id, shelf, name, price, is_default) values
  ('plain', 'card_theme', 'Plain', 0, true),
  ('house_green', 'app_theme', 'House Green', 0, true),
  ('paper_shower', 'victory', 'Paper Shower', 0, true),
  ('no_accessory', 'accessory', 'None', 0, true);

insert into public.shop_items (id, shelf, name, price) values
  ('eight_bit', 'card_theme', 'Eight-Bit', 200),
  ('shimmer', 'card_theme', 'Shimmer', 300),
  ('night_glow', 'card_theme', 'Night Glow', 300),
  ('gilded', 'card_theme', 'Gilded', 500),
  ('amber_screen', 'app_theme', 'Amber Screen', 350),
  ('sunset_pink', 'app_theme', 'Sunset Pink', 400),
  ('electric_blue', 'app_theme', 'Electric Blue', 400),
  ('silver_ring', 'border', 'Silver Ring', 150),
  ('gold_ring', 'border', 'Gold Ring', 300),
  ('platinum_ring', 'border', 'Platinum Ring', 600),
  ('blaze', 'border', 'Blaze', 700),
  ('spectrum', 'border', 'Spectrum', 800),
  ('truth_teller', 'nameplate', 'Truth Teller', 350),
  ('sweeper', 'nameplate', 'Sweeper', 350),
  ('wild_card', 'nameplate', 'Wild Card', 350),
  ('number_one', 'nameplate', 'Number One', 400),
  ('rockets', 'victory', 'Rockets', 200),
  ('shatter', 'victory', 'Shatter', 250),
  ('light_show', 'victory', 'Light Show', 300),
  ('grey_blossoms', 'accessory', 'Grey Blossoms', 200),
  ('bow_tie', 'accessory', 'Bow Tie', 450);

insert into public.shop_items (id, shelf, name, price, takes_text) values
  ('own_words', 'nameplate', 'Own Words', 500, true);

insert into public.shop_items (id, shelf, name, price, rarity, requirement, required) values
  ('year_one', 'badge', 'Year One', 250, 'rare', 'account_days', 365),
  ('year_two', 'badge', 'Year Two', 500, 'epic', 'account_days', 730),
  ('front_runner', 'badge', 'Front Runner', 600, 'epic', 'month_rank', 100),
  ('deep_pockets', 'badge', 'Deep Pockets', 1000, 'legendary', 'fees_earned', 1000000);

create table public.owned_items (
  player_id uuid not null references public.profiles on delete cascade,
  item_id text collate "C" not null references public.shop_items,
  custom_text text check (custom_text ~ '^[A-Z0-9 !?]{1,5}$'),
  bought_at timestamptz not null default private.now(),
  primary key (player_id, item_id)
);
create index owned_items_item on public.owned_items (item_id);

create table public.equipped_items (
  player_id uuid not null,
  shelf text not null check (shelf <> 'badge'),
  item_id text collate "C" not null,
  primary key (player_id, shelf),
  unique (player_id, item_id),
  foreign key (player_id, item_id) references public.owned_items on delete cascade
);

alter table public.shop_items enable row level security;
alter table public.owned_items enable row level security;
alter table public.equipped_items enable row level security;
create policy "anyone reads" on public.shop_items for select using (true);
create policy "anyone reads" on public.owned_items for select using (true);
create policy "anyone reads" on public.equipped_items for select using (true);
grant select on public.shop_items, public.owned_items, public.equipped_items to anon, authenticated;
