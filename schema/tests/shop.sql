select test.sign_up('ann', 'bob', 'cat');

select test.lists('visitor', 'get_shop()', '$[*] ? (@.equipped == true).id',
  '["no_accessory", "house_green", "plain", "paper_shower"]');
select test.gives('visitor', 'select jsonb_object_agg(shelf, prices) from (
  select shelf, array_agg(price order by price) as prices from shop_items group by shelf) shelves', '{
  "card_theme": [0, 200, 300, 300, 500], "app_theme": [0, 350, 400, 400], "badge": [250, 500, 600, 1000],
  "border": [150, 300, 600, 700, 800], "nameplate": [350, 350, 350, 400, 500],
  "victory": [0, 200, 250, 300], "accessory": [0, 200, 450]}');

select test.grant_fees('ann', 149), test.refused('ann', $$buy_item('silver_ring', 150)$$, 'not_enough_fees');
select test.grant_fees('ann', 1), test.gives('ann', $$buy_item('silver_ring', 150)$$,
  '{"fees_balance": 0, "cosmetics": {"border": {"item": "silver_ring"}}}');
select test.gives('ann', 'get_my_wallet()', '{"fees_balance": 0, "earned": 150, "spent": 150}');

select test.grant_fees('ann', 5000);
update shop_items set on_sale = false where id in ('blaze', 'silver_ring');
select test.lists('ann', 'get_shop()', '$[*] ? (@.on_sale == false).id', '["silver_ring"]');
select test.refused('ann', call, code) from (values
  ($$buy_item('silver_ring', 150)$$, 'already_owned'),
  ($$buy_item('plain', 0)$$, 'already_owned'),
  ($$buy_item('yacht', 1)$$, 'unknown_item'),
  ($$buy_item('blaze', 700)$$, 'not_on_sale'),
  ($$buy_item('gilded', 1)$$, 'price_changed'),
  ($$buy_item('gilded', -500)$$, 'price_changed'),
  ($$buy_item('gilded', null)$$, 'price_changed'),
  ($$buy_item('gilded', 500, 'HI')$$, 'bad_item_text'),
  ($$buy_item('own_words', 500)$$, 'bad_item_text'),
  ($$buy_item('own_words', 500, '  ')$$, 'bad_item_text'),
  ($$buy_item('own_words', 500, 'SIXSIX')$$, 'bad_item_text'),
  ($$buy_item('own_words', 500, 'été')$$, 'bad_item_text'),
  ($$equip_item('gilded')$$, 'not_owned'),
  ($$equip_item('yacht')$$, 'unknown_item'),
  ($$unequip_shelf('hat')$$, 'unknown_shelf')
) refusals (call, code);
select test.gives('ann', 'get_my_profile()', '{"fees_balance": 5000, "items": ["silver_ring"]}');
select test.refused('bob', $$equip_item('silver_ring')$$, 'not_owned');

-- Buying equips, one item a shelf, and everyone sees it.
select test.run('ann', call) from unnest(array[
  $$buy_item('own_words', 500, ' gg 1! ')$$, $$buy_item('gold_ring', 300)$$, $$buy_item('bow_tie', 450)$$
]) call;
select test.gives('visitor', $$get_profile('ann')$$, '{"cosmetics": {"border": {"item": "gold_ring"},
  "accessory": {"item": "bow_tie"}, "nameplate": {"item": "own_words", "text": "GG 1!"}}}');
select test.gives('ann', $$equip_item('silver_ring')$$, '{"border": {"item": "silver_ring"}}');
select test.lists('ann', 'get_shop()', '$[*] ? (@.equipped == true).id',
  '["bow_tie", "house_green", "silver_ring", "plain", "own_words", "paper_shower"]');
select test.run('ann', $$equip_item('no_accessory')$$), test.run('ann', $$unequip_shelf('nameplate')$$);
select test.gives('ann', $$unequip_shelf('border')$$, '{}');

-- Each badge just short of its requirement, and at it.
create function test.opens(item text, price integer, step text) returns void language plpgsql as $$
declare
  call text := format('buy_item(%L, %s)', item, price);
  met jsonpath := format('$[*] ? (@.id == "%s").requirement_met', item);
begin
  perform test.refused('bob', call, 'requirement_not_met'), test.lists('bob', 'get_shop()', met, '[false]');
  execute step;
  perform test.lists('bob', 'get_shop()', met, '[true]'), test.gives('bob', call, '{"cosmetics": {}}');
end $$;
select test.grant_fees('bob', 999999), test.opens('deep_pockets', 1000, $$select test.grant_fees('bob', 1)$$);
select test.wait('365 days -1 s'), test.opens('year_one', 250, $$select test.wait('1 s')$$);
select test.wait('365 days -1 s'), test.opens('year_two', 500, $$select test.wait('1 s')$$);
select test.refused('bob', $$buy_item('front_runner', 600)$$, 'requirement_not_met');
select test.win('bob', 'uno');
select test.sign_up('top' || n), test.win('top' || n, 'scopa') from generate_series(1, 100) n;
select test.opens('front_runner', 600, $$select test.ban('top1')$$);
select test.refused('bob', $$equip_item('year_one')$$, 'not_wearable');

update shop_items set price = 0 where id = 'rockets';
select test.gives('cat', $$buy_item('rockets', 0)$$, '{"fees_balance": 0}');
