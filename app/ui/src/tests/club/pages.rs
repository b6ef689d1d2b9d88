use super::rig::{TestHub, Visitor};
use crate::look::Language::{English, French};
use crate::tests::bench::{DESKTOP, PHONE};

#[test]
fn results_show_on_the_profile_the_boards_and_in_the_trophies() {
    let hub = TestHub::start();
    let (ann, ben) = (hub.player("Ann"), hub.player("Ben"));
    hub.win(&ann, "scopa", 2);
    hub.win(&ben, "connect4", 21);
    let mut visitor = Visitor::signed_in(&hub, "Ann", DESKTOP, English);
    for words in ["Level 3", "150 more points to level 4", "FEES: 100", "300 points in 30 days"] {
        visitor.wait_for(words);
    }
    assert!(visitor.shows("Scopa, Played 2 · won 2 · lost 0, Favourite"));

    visitor.choose("Trophies");
    visitor.wait_for("Double Digits, Silver: Win 10 matches. 2 / 10");
    assert!(visitor.shows("New Broom, Bronze: Win at Scopa. Won on"));
    visitor.choose("Hall of fame");
    visitor.wait_for("2. Ann, 3 trophies");

    visitor.choose("Ranking");
    visitor.wait_for("2. Ann, 300 2 wins");
    visitor.wait_for("Your rank: 2");
    visitor.choose("Confirmed only");
    visitor.wait_for("Nobody has scored yet");
    visitor.choose("Confirmed only");
    visitor.choose("1. Ben, 2,660");
    visitor.wait_for("Profile of Ben");
    let wins = |visitor: &mut Visitor| {
        visitor.nodes().iter().filter(|(name, _)| name.starts_with("Win · ")).count()
    };
    visitor.wait_until(|visitor| wins(visitor) == 20);
    visitor.choose("Older");
    visitor.wait_until(|visitor| wins(visitor) == 1);
    visitor.choose("Back");
    visitor.choose("Game: next");
    visitor.choose("Game: next");
    visitor.wait_for("1. Ann, 300");

    let mut passer_by = Visitor::new(Some(&hub), PHONE, French);
    passer_by.choose("Trophées");
    passer_by.wait_for("1. Ben, ");
    let mut french = Visitor::signed_in(&hub, "Ben", PHONE, French);
    let pages = [
        ("Profil", "Victoire · "),
        ("Rangs", "Ton rang"),
        ("Trophées", "Gagné le"),
        ("Panthéon", "Collectionneurs"),
        ("Compte", "Cet appareil"),
    ];
    for (page, sign) in pages {
        french.choose(page);
        french.wait_for(sign);
        french.assert_fits_everywhere(page);
    }

    let look = &passer_by.arcade().look;
    let descriptions = hub.sql("select description from trophies");
    let untranslated: Vec<_> =
        descriptions.lines().filter(|it| look.catalogue(it) == *it).collect();
    assert_eq!(untranslated, [""; 0]);
    assert_eq!(look.catalogue("An admin's own words"), "An admin's own words");
}
