use egui::{Key, Vec2};
use plafee_sound::{Cue, Order};

use super::rig::{TestHub, Visitor};
use crate::cosmetics::{Shelf, has_art, item_name};
use crate::look::Language::{self, English, French};
use crate::look::{Animations, Look};
use crate::tests::bench::{DESKTOP, PHONE};
use crate::theme::Theme;

fn grant(hub: &TestHub, nickname: &str, fees: i32) {
    let kind = if fees > 0 { "admin_grant" } else { "admin_removal" };
    hub.sql(&format!(
        "insert into fees_transactions (player_id, amount, kind)
         select id, {fees}, '{kind}' from profiles where nickname = '{nickname}'"
    ));
}

fn shopper(hub: &TestHub, fees: i32, size: Vec2, language: Language) -> Visitor {
    hub.player("Ann");
    grant(hub, "Ann", fees);
    Visitor::signed_in(hub, "Ann", size, language)
}

fn can_use(visitor: &Visitor, start: &str) -> bool {
    visitor.controls().iter().any(|name| name.starts_with(start))
}

#[test]
fn an_item_is_bought_worn_and_taken_off() {
    let hub = TestHub::start();
    let mut ann = shopper(&hub, 1200, DESKTOP, English);
    let worn = || hub.sql("select string_agg(item_id, ' ' order by item_id) from equipped_items");
    ann.choose("Shop");
    ann.choose("Gold Ring: 300 FEES");
    ann.wait_for("Purchases are final. You will have 900 FEES left.");
    assert_eq!(worn(), "");
    ann.choose("Buy for 300 FEES");
    ann.wait_for("Gold Ring: Worn");
    assert!(ann.heard().iter().any(|order| matches!(order, Order::Play(Cue::Coin, _))));
    while !ann.shows("First Receipt") {
        ann.choose("Next (");
    }
    while ann.shows("New trophy!") {
        ann.press(Key::Escape);
    }
    assert_eq!(worn(), "gold_ring");

    ann.choose("Gold Ring: Worn");
    ann.choose("Take off");
    ann.wait_for("Gold Ring: Owned");
    assert_eq!(worn(), "");
    ann.choose("Gold Ring: Owned");
    ann.choose("Wear");
    ann.wait_for("Gold Ring: Worn");

    ann.choose("Own Words: 500");
    for words in ["   ", "héros", "sixsix", "<b>"] {
        ann.fill("Your words", words);
        assert!(!can_use(&ann, "Buy"), "{words:?} can be bought");
    }
    ann.fill("Your words", " gg 2! ");
    ann.choose("Buy for 500");
    ann.wait_for("Own Words: Worn");
    assert_eq!(hub.sql("select max(custom_text) from owned_items"), "GG 2!");

    ann.choose("Sunset Pink: 400");
    ann.choose("Buy for 400");
    ann.wait_until(|ann| ann.arcade().look.theme.id == "sunset_pink");
    ann.choose("House Green: Free");
    ann.choose("Wear");
    ann.wait_until(|ann| ann.arcade().look.theme.id == "house_green");
    assert_eq!(worn(), "gold_ring own_words");
    assert_eq!(hub.sql("select fees_balance from profiles"), "0");
}

#[test]
fn a_refused_purchase_says_why_and_costs_nothing() {
    let hub = TestHub::start();
    let mut ann = shopper(&hub, 400, PHONE, English);
    ann.choose("Shop");
    for (item, reason) in [
        ("Blaze: 700", "You need 300 more FEES."),
        ("Year One: Locked, 250", "For accounts that are 365 days old."),
    ] {
        ann.choose(item);
        ann.wait_for(reason);
        assert!(!can_use(&ann, "Buy"));
        ann.choose("Close");
    }

    ann.choose("Rockets: 200");
    hub.sql("update shop_items set price = 350 where id = 'rockets'");
    ann.choose("Buy for 200");
    ann.wait_for("The price has changed");
    ann.wait_for("You will have 50 FEES left.");
    // As if she had spent it on another device.
    grant(&hub, "Ann", -100);
    ann.choose("Buy for 350");
    ann.wait_for("You do not have enough FEES.");
    ann.wait_for("You need 50 more FEES.");
    ann.choose("Close");

    ann.choose("Silver Ring: 150");
    hub.sql("update shop_items set on_sale = false where id = 'silver_ring'");
    ann.choose("Buy for 150");
    ann.wait_until(|ann| !ann.shows("Silver Ring") && ann.shows("no longer on sale"));
    assert_eq!(
        hub.sql("select fees_balance, (select count(*) from owned_items) from profiles"),
        "300|0"
    );
}

#[test]
fn every_item_has_art_and_names_and_any_other_has_a_place() {
    let hub = TestHub::start();
    let catalogue = hub.sql("select shelf, id, name from shop_items");
    let [english, french] = [English, French].map(|language| Look::new(Theme::MODERN, language));
    assert!(catalogue.lines().count() >= 30);
    for line in catalogue.lines() {
        let [shelf, id, name] = line.split('|').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let shelf = Shelf::of(shelf).unwrap();
        assert!(has_art(shelf, id), "{id} has no art");
        assert!(!has_art(shelf, "novelty"));
        assert_eq!(item_name(&english, id).as_deref(), Some(name));
        assert!(item_name(&french, id).is_some(), "{id} has no French name");
    }

    hub.sql(
        "insert into shop_items (id, shelf, name, price)
         select distinct 'new_' || shelf, shelf, 'Novelty', 5 from shop_items",
    );
    for (language, tab, tile, advice) in [
        (English, "Shop", "Novelty: 5 FEES", "Sign in to buy it."),
        (French, "Boutique", "Novelty", "Connecte-toi"),
    ] {
        let mut visitor = Visitor::new(Some(&hub), PHONE, language);
        visitor.choose(tab);
        visitor.wait_for(tile);
        assert_eq!(visitor.controls().iter().filter(|name| name.starts_with(tile)).count(), 7);
        visitor.assert_fits_everywhere("the shop");
        visitor.choose(tile);
        visitor.wait_for(advice);
        visitor.assert_fits_everywhere("an item");
    }
}

#[test]
fn previews_ask_for_frames_only_while_animations_are_on() {
    let hub = TestHub::start();
    let mut visitor = Visitor::new(Some(&hub), Vec2::new(1280.0, 2000.0), English);
    visitor.choose("Shop");
    visitor.wait_for("Light Show");
    let delay = |visitor: &Visitor| {
        visitor.harness.output().viewport_output[&egui::ViewportId::ROOT]
            .repaint_delay
            .as_secs_f32()
    };
    visitor.harness.run_steps(8);
    assert!(delay(&visitor) < 0.1);
    visitor.arcade().settings.animations = Some(Animations::Off);
    visitor.wait_until(|visitor| delay(visitor) > 10.0);
}

#[test]
fn the_wallet_tells_its_story_in_french_and_takes_a_sponsor() {
    let hub = TestHub::start();
    let (ann, ben, _cy) = (hub.player("Ann"), hub.player("Ben"), hub.player("Cyd"));
    hub.win(&ann, "connect4", 3);
    hub.run(ann.buy_item("silver_ring", 150, None)).unwrap();
    hub.run(ben.set_sponsor("Ann")).unwrap();
    hub.sql("update club_settings set paid_wins_per_day = 3, daily_streak_fees = 1500");
    let mut ann = Visitor::signed_in(&hub, "Ann", PHONE, French);
    ann.choose("Solde");
    for words in [
        "Solde : 30 FEES",
        "Gagné : 180 FEES",
        "Dépensé : 150 FEES",
        "Victoires payées : 3 sur 3",
        "ne rapportent rien avant minuit",
        "Série : 1 sur 7 jours",
        "Achat : Anneau d’argent : -150 FEES",
        "Victoire : Puissance 4 : +60 FEES",
        "Gagner 7 jours de suite : 1",
        "Filleul, en route",
    ] {
        ann.wait_for(words);
    }
    ann.assert_fits_everywhere("the wallet");

    ann.arcade().settings.language = Some(English);
    for (nickname, answer) in [
        ("Nobody", "No player has that nickname."),
        ("ann", "You cannot sponsor yourself."),
        ("Ben", "Your own recruit cannot be your sponsor."),
        (" cyd ", "Cyd: Your sponsor"),
    ] {
        ann.fill("Sponsor’s nickname", nickname);
        ann.choose("Name as sponsor");
        ann.wait_for(answer);
    }
    assert!(!can_use(&ann, "Name as sponsor"));
    ann.assert_fits_everywhere("the wallet");
}
