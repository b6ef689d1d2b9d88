use egui_kittest::kittest::Queryable;
use plafee_engines::scopa::{Action, Card, Cards, Event, Suit, View};
use plafee_engines::{Input, decode, encode};
use plafee_room::Notice;

use super::bench::Bench;

fn cards(suit: Suit, values: &[u8]) -> Cards {
    values.iter().map(|&value| Card::new(value, suit).unwrap()).collect()
}

/// Ann holds the 6, the 9 and the 10 of cups, over these coins.
fn facing(coins: &[u8], options: &[(&str, &str)]) -> Bench {
    let mut bench = Bench::lobby("scopa", 2, options).start(1);
    bench.restate(|table| {
        let (hand, lying) = (cards(Suit::Cups, &[6, 9, 10]), cards(Suit::Coins, coins));
        table.view = encode(&View { hand, table: lying, ..decode(&table.view).unwrap() });
    });
    bench
}

fn play(cups: u8, coins: &[u8]) -> Option<Vec<u8>> {
    Some(encode(&Action { card: Card::new(cups, Suit::Cups)?, capture: cards(Suit::Coins, coins) }))
}

#[test]
fn a_card_shows_what_it_would_capture_and_takes_it_in_one_click() {
    let mut bench = facing(&[2, 4, 8], &[]);
    bench.harness.get_by_label("Play 6 of cups").hover();
    bench.settle();
    assert!(bench.shows("Captures the 2 of coins and 4 of coins"));
    bench.click("Play 6 of cups");
    assert_eq!(bench.sent_action(), play(6, &[2, 4]));
}

#[test]
fn a_finger_sees_the_capture_at_its_first_tap_and_makes_it_at_the_second() {
    for second in ["Play 6 of cups", "Capture 4 of coins"] {
        let mut bench = facing(&[2, 4, 8], &[]);
        bench.tap("Play knight of cups");
        assert!(bench.shows("Captures nothing"));
        bench.tap("Play 6 of cups");
        assert!(bench.shows("Captures the 2 of coins and 4 of coins. Tap it again"));
        assert_eq!(bench.sent_action(), None);
        bench.tap(second);
        assert_eq!(bench.sent_action(), play(6, &[2, 4]));
    }
}

#[test]
fn the_keyboard_sees_the_capture_of_the_card_that_it_is_on() {
    let mut bench = facing(&[2, 4, 8], &[]);
    bench.strike(egui::Key::Escape);
    assert!(bench.shows("Captures the 2 of coins and 4 of coins"));
    bench.strike(egui::Key::ArrowRight);
    assert!(bench.shows("Captures nothing"));
}

#[test]
fn among_several_captures_the_player_chooses_on_the_table() {
    let mut bench = facing(&[1, 2, 4, 5, 8], &[]);
    bench.click("Play 6 of cups");
    assert_eq!(bench.sent_action(), None);
    assert!(!bench.shows("Capture jack of coins"));
    bench.click("Keep 6 of cups");
    assert!(!bench.shows("Capture 5 of coins"));
    bench.click("Play 6 of cups");
    bench.click("Capture 5 of coins");
    assert_eq!(bench.sent_action(), play(6, &[1, 5]));
}

#[test]
fn with_missed_captures_nothing_is_given_away() {
    let options = [("missed_captures", "on")];
    let mut bench = facing(&[2, 4, 8], &options);
    bench.click("Play 6 of cups");
    assert!(bench.shows("Capture jack of coins") && !bench.shows("Captures"));
    bench.click("Capture 2 of coins");
    assert_eq!(bench.sent_action(), None);
    bench.click("Capture 4 of coins");
    assert_eq!(bench.sent_action(), play(6, &[2, 4]));

    let mut bench = facing(&[2, 4, 8], &options);
    bench.click("Play 6 of cups");
    bench.click("Lay it down");
    assert_eq!(bench.sent_action(), play(6, &[]));
}

#[test]
fn a_match_is_played_to_its_end_with_a_sheet_after_each_hand() {
    let mut bench = Bench::lobby("scopa", 4, &[("teams", "on")]).start(2);
    let mut sheets = 0;
    while !bench.is_over() {
        if bench.view().status.pause_left.is_some() {
            bench.harness.run_steps(6);
            assert!(bench.shows("Primiera, Ann + Bot 2"));
            sheets += 1;
        }
        if bench.view().prompt.is_none() {
            bench.advance();
            continue;
        }
        bench.press(egui::Key::Num1);
        while bench.controls().iter().any(|name| name.starts_with("Capture")) {
            bench.click("Capture");
        }
        let action = bench.sent_action().unwrap();
        bench.apply(&Input::Seat(0, action));
    }
    assert!(sheets > 0 && bench.shows("Rematch"));
}

#[test]
fn events_that_name_no_real_seat_or_card_leave_the_table_right() {
    let mut bench = facing(&[2], &[]);
    let (mut view, card) = (bench.view().clone(), Card::SETTEBELLO);
    let played =
        Event::Played { seat: 200, card, capture: cards(Suit::Clubs, &[1, 2]), scopa: true };
    view.events = vec![encode(&played), vec![255; 3]];
    bench.hear(Notice::Table(view.into()));
    bench.harness.run_steps(8);
    assert!(bench.shows("On the table: 2 of coins") && !bench.shows("On the table: ace of clubs"));
}
