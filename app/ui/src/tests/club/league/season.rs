//! What players, moderators and admins do over a season.

use egui::Key;
use plafee_club::league::{RetryKey, SubsByHand};
use plafee_runtime::Opening;

use super::Winter;
use crate::look::Language::English;
use crate::tests::bench::{DESKTOP, PHONE};
use crate::tests::club::rig::{PASSWORD, TestHub, Visitor};

#[test]
fn an_admin_founds_a_season_whose_link_leads_a_visitor_to_join() {
    let hub = TestHub::start();
    let _accounts = [hub.player("Sam"), hub.player("Ann")];
    hub.sql("select admin_set_role('Sam', 'admin')");
    let mut ann = Visitor::new(Some(&hub), PHONE, English);
    ann.choose("Ranking");
    ann.wait_for("Nobody has scored yet");
    assert!(!ann.shows("League"));

    let mut sam = Visitor::signed_in(&hub, "Sam", DESKTOP, English);
    sam.choose("League");
    for (field, text) in
        [("Season's name", "Frost"), ("Streamer's", "sam"), ("Start", "2099-02-30")]
    {
        sam.fill(field, text);
    }
    sam.choose("Create the season");
    sam.wait_for("Start: type a date");
    sam.fill("Start", "2099-12-01");
    sam.choose("Create the season");
    sam.wait_for("1 Dec 2099 to 1 Mar 2100");
    sam.choose("Desk");
    sam.choose("Links");
    let Ok(Opening::Club(link)) = sam.copied_by("Copy the season's link").parse() else {
        panic!("not a club's link")
    };

    let overlay = sam.copied_by("Copy the link: Duels");
    assert!(overlay.starts_with(&format!("{}/overlays/duel#key=1.1.", hub.url())), "{overlay}");
    sam.choose("Replace the links");
    sam.choose("Yes, do it");
    sam.wait_until(|sam| !sam.shows("Yes, do it"));
    sam.wait_until(|sam| sam.copied_by("Copy the link: Duels").contains("#key=1.2."));
    assert!(!sam.shows("key="));

    ann.arcade().club.follow(link);
    ann.wait_for("Hosted by Sam, with 0 players.");
    assert!(ann.shows("Play up to 60 games") && !ann.shows("Standings"));
    ann.choose("Sign in to join");
    ann.fill("E-mail", "ann@example.org");
    ann.fill("Password", PASSWORD);
    ann.choose("Sign in");
    ann.fill("In-game name", " <b>Zoé</b>  #12 ");
    ann.strike(Key::Enter);
    ann.wait_for("Games left: 60");
    assert!(ann.shows("<b>Zoé</b> #12, Player") && !ann.shows("Desk"));

    sam.choose("Settings");
    sam.fill("Games for each player", "30");
    sam.choose("Save");
    ann.wait_for("Games left: 30");
    sam.choose("Players");
    sam.choose("<b>Zoé</b> #12");
    sam.choose("Moderator");
    ann.wait_for("Desk");
    sam.press(Key::Escape);
    sam.choose("Settings");
    sam.choose("Close the season");
    assert_eq!(hub.sql("select closed_at is null from private.league_seasons"), "t");
    sam.choose("Yes, do it");
    ann.wait_for("1. <b>Zoé</b> #12");

    let cards =
        "select rarity, points, target, is_retired from private.league_cards where not is_launch";
    sam.choose("Admin");
    sam.fill("Card's name", "Thin Ice");
    sam.choose("Penalty");
    sam.choose("Goes to: previous");
    sam.fill("Points", "7");
    sam.choose("Add the card");
    sam.wait_for("Points: type a whole number from 1 to 6.");
    sam.choose("Rarity: next");
    sam.choose("Add the card");
    sam.choose("Retire Thin Ice");
    assert_eq!(hub.sql(cards), "rare|-7|leader|f");
    sam.choose("Yes, do it");
    sam.wait_until(|sam| !sam.shows("Thin Ice"));
    assert_eq!(hub.sql(cards), "rare|-7|leader|t");

    let mut passer_by = Visitor::new(Some(&hub), PHONE, English);
    passer_by.choose("League");
    passer_by.choose("1. <b>Zoé</b> #12");
    passer_by.wait_for("Rank: 1");
    assert!(!passer_by.shows("Flakes: "));
}

#[test]
fn a_moderator_enters_games_by_keyboard_and_mends_them() {
    let winter = Winter::start();
    let (hub, games) =
        (&winter.hub, "select count(*), sum(score) filter (where not is_void) from league_games");
    let (_, moderator) = winter.enrol("Ann", "Ann");
    hub.run(winter.desk.set_moderator(moderator, true)).unwrap();
    winter.enrol("Zoe", "Zoé#77");
    winter.enrol("Zack", "Zack");
    let mut ann = Visitor::signed_in(hub, "Ann", DESKTOP, English);
    ann.choose("League");
    ann.choose("Desk");
    ann.wait_until(|ann| ann.focused().as_deref() == Some("Player"));

    ["zoe", "61", "1"].into_iter().for_each(|line| ann.type_line(line));
    ann.wait_for("Kills: type a whole number from 0 to 60.");
    ann.fill("Kills", "12");
    ann.strike(Key::Enter);
    // The second Enter of an impatient moderator makes no second game.
    ann.harness.key_press(Key::Enter);
    ann.harness.key_press(Key::Enter);
    ann.wait_for("Zoé#77: 12 kills, 1st · 32 points · 370 flakes");
    ann.wait_until(|ann| ann.focused().as_deref() == Some("Player"));
    ["za", "5", ""].into_iter().for_each(|line| ann.type_line(line));
    ann.wait_for("Zack: 5 kills · 5 points · 50 flakes");
    ann.wait_until(|ann| ann.focused().as_deref() == Some("Player"));
    ["ann", "60", "1"].into_iter().for_each(|line| ann.type_line(line));
    ann.wait_for("You cannot do that for yourself.");
    assert_eq!(hub.sql(games), "2|37");

    ann.choose("Zack: 5 kills, 5");
    ann.wait_until(|ann| ann.controls().contains(&"Correct it".to_owned()));
    ann.fill("Placement", "3");
    ann.choose("Correct it");
    ann.choose("Zack: 5 kills, 3rd, 13");
    ann.choose("Void it");
    ann.choose("Zack: 5 kills, 3rd, 13, Void");
    assert_eq!(hub.sql(games), "2|32");
    ann.choose("Restore it");
    ann.wait_until(|ann| !ann.shows("Void"));
    ann.choose("Zoé#77: 12 kills");
    ann.choose("Delete the game");
    ann.choose("Yes, do it");
    ann.wait_until(|ann| !ann.shows("Zoé#77"));
    assert_eq!(hub.sql(games), "1|13");

    ann.choose("Journal");
    ann.wait_for("Deleted game 1 of Zoé#77: 12 kills, 1st, Ann");
    ann.choose("Standings");
    ann.wait_for("1. Zack, 13, Games 1/60");
    assert!(ann.shows("Line of Zack: 13 points"));
}

#[test]
fn a_player_takes_gifts_gets_a_card_and_duels() {
    let winter = Winter::start();
    let hub = &winter.hub;
    let ((_, member), (ben, rival)) = (winter.enrol("Ann", "Ann"), winter.enrol("Ben", "Ben"));
    let mut ann = Visitor::signed_in(hub, "Ann", PHONE, English);
    ann.choose("League");
    ann.choose("Flakes");
    ann.wait_for("You need one counted game first.");
    winter.enter(member, 12, Some(1));
    winter.enter(rival, 60, Some(1));
    ann.choose("Take my gift: 40");
    ann.wait_for("410 flakes");

    let mut sam = Visitor::signed_in(hub, "Sam", DESKTOP, English);
    for step in ["League", "Desk", "Codes"] {
        sam.choose(step);
    }
    sam.fill("Flakes each", "49,900");
    sam.fill("Uses", "1");
    sam.choose("Make a code");
    let code = sam.copied_by("Copy ");
    ann.fill("Gift code", "WRONG");
    ann.choose("Use the code");
    ann.wait_for("That is not a gift code");
    ann.fill("Gift code", &code.to_lowercase());
    ann.choose("Use the code");
    ann.wait_for("Gift code, +49,590");
    ann.wait_for("Common: Personal 32%, Finisher 0%");
    assert!(ann.shows("310 lost to the cap"));

    sam.choose("Subs");
    sam.fill("How many", "95");
    sam.choose("Add the subs");
    sam.wait_for("Community: 5 to go");
    let gifts = SubsByHand { subs: 5, payer: Some(rival), tier: 1, gifted: true };
    hub.run(winter.desk.add_subs(&gifts, &RetryKey::fresh())).unwrap();
    sam.wait_for("Avalanche! Games pay ×2");
    ann.choose("Boosters");
    ann.wait_for("Personal: 1 · Next: Ben");
    assert!(!ann.shows("Open a"));
    sam.choose("Openings");
    sam.choose("Pass on a booster of Ben");
    sam.wait_until(|sam| sam.controls().contains(&"Give it to them".to_owned()));
    sam.fill("Player", "an");
    sam.choose("Give it to them");
    sam.wait_for("Personal: 1 · Next: Ann");
    sam.choose("Open a Personal");
    sam.wait_for("Done");
    let card = hub
        .sql("select name from private.league_cards where id = (select card_id from league_hands)");
    assert!(sam.shows(&format!("{card} for Ann")));
    ann.choose("Done");

    ann.choose("Duels");
    ann.fill("Stake", "99");
    ann.choose("Open a duel");
    ann.wait_for("Stake: type a whole number from 100 to 50,000.");
    ann.fill("Stake", "300");
    ann.wait_for("If you win, the cap destroys 300 flakes.");
    ann.choose("Open a duel");
    ann.wait_for("Cancel my duel for 300");
    let duel =
        hub.run(async { ben.accept_duel(ben.duels().await?.open[0].duel.id).await }).unwrap();
    let winner = if duel.host_won == Some(true) { "Ann" } else { "Ben" };
    ann.wait_for(&format!("{winner} wins the pot of 600 flakes!"));
    ann.choose("Done");

    hub.run(ben.open_duel(100, &RetryKey::fresh())).unwrap();
    ann.choose("Take on Ben for 100");
    ann.choose("Accept the duel");
    ann.wait_for("wins the pot of 200 flakes!");
    let last = hub.sql("select rolls[array_length(rolls, 1)][1] || '–' || rolls[array_length(rolls, 1)][2] from private.league_duels where stake = 100");
    assert!(ann.shows(&last));
}
