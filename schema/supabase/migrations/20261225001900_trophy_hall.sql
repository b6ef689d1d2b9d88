create function public.get_trophy_hall() returns jsonb
language sql stable set search_path = '' as $$
  with collectors as (
    select rank() over (order by trophies desc, og desc, divine desc) as rank, * from (
      -- Nobody is in the top ten with fewer trophies than any ten players show.
      select * from private.collections((select min(trophies) from private.collections(1, 10)), null)
      where trophies > 0 order by trophies desc, og desc, divine desc, player_id limit 10
    ) top
  ),
  shares as materialized (
    select t, (select coalesce(sum(amount), 0) from public.tallies where subject = 'holders.' || t.id) as holders
    from public.trophies t
  ),
  latest as (
    select held.*, t
    from public.player_trophies held
    join public.trophies t on t.id = held.trophy_id
    join public.profiles p on p.id = held.player_id
    where held.unlocked_at > (select private.now() - interval '168 hours')
      and p.banned_at is null and p.nickname is not null
    order by held.unlocked_at desc, held.trophy_id desc limit 30
  ),
  richest as (
    select rank() over (order by fees_balance desc) as rank, * from (
      select id, nickname, fees_balance from public.profiles
      where fees_balance > 0 and banned_at is null and nickname is not null
      order by fees_balance desc, lower(nickname) limit 100
    ) top
  )
  select jsonb_build_object(
    'accounts', accounts,
    'collectors', (
      select coalesce(jsonb_agg(
        to_jsonb(c) - 'player_id' || jsonb_build_object('player', private.card(player_id))
        order by rank, player_id
      ), '[]') from collectors c
    ),
    'trophies', (
      select jsonb_agg(to_jsonb(t) || jsonb_build_object(
        'holders', holders, 'share', round(holders / greatest(accounts, 1), 6)
      ) order by holders, (t).id) from shares
    ),
    'latest', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'player', private.card(player_id), 'trophy', t, 'unlocked_at', unlocked_at
      ) order by unlocked_at desc, trophy_id desc), '[]') from latest
    ),
    'richest', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'rank', rank, 'player', private.card(id), 'fees_balance', fees_balance
      ) order by rank, lower(nickname)), '[]') from richest
    )
  )
  from (select count(*) from public.profiles) everyone (accounts)
$$;

grant execute on function public.get_trophy_hall to anon, authenticated;
