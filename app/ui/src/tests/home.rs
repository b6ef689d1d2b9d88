use egui::Key;
use plafee_engines::Level;
use plafee_room::{Notice, Occupant, Plan, RoomError};

use super::bench::{ANN, Bench, CODE, DESKTOP, PHONE};
use crate::arcade::Request;
use crate::look::Language;
use crate::screens::Home;

fn home() -> Bench {
    Bench::home(DESKTOP, Language::English)
}

#[test]
fn hosting_is_two_clicks() {
    let mut bench = home();
    bench.click("Scopa");
    bench.click("Host a room");
    let plan = Plan::new("scopa".parse().unwrap());
    assert_eq!(bench.requests(), [Request::Host { plan, at_once: false }]);
}

#[test]
fn playing_against_bots_takes_the_chosen_seats_and_level() {
    let mut bench = home();
    for control in ["Connect Four", "Players: next", "Bot level: next", "Play against bots"] {
        bench.click(control);
    }
    let mut plan = Plan::new("connect4".parse().unwrap());
    plan.seats = vec![Occupant::Empty, Occupant::Bot(Level::Hard), Occupant::Bot(Level::Hard)];
    assert_eq!(bench.requests(), [Request::Host { plan, at_once: true }]);
}

#[test]
fn a_code_joins_in_any_case_and_spacing() {
    let mut bench = home();
    bench.type_into("Room code", "k7 qf m2xd");
    bench.press(Key::Enter);
    assert_eq!(bench.requests(), [Request::Join(CODE.parse().unwrap())]);
}

#[test]
fn a_pasted_link_joins() {
    let mut bench = home();
    let link = bench.record.invite().to_string();
    bench.click("Room code");
    bench.harness.event(egui::Event::Paste(format!("<{link}>\n")));
    bench.settle();
    bench.click("Join");
    assert_eq!(bench.requests(), [Request::Join(link.parse().unwrap())]);
}

#[test]
fn a_mistyped_character_is_named_at_once_and_a_short_code_when_tried() {
    let mut bench = home();
    bench.type_into("Room code", "K70");
    assert!(bench.shows("Character 3, \"0\", is wrong"));
    bench.press(Key::Backspace);
    assert!(!bench.shows("is wrong") && !bench.shows("has 8 characters"));
    bench.click("Join");
    assert!(bench.shows("this one has 2"));
    assert_eq!(bench.requests(), []);
}

#[test]
fn the_name_is_remembered_on_leaving_its_field() {
    let mut bench = home();
    bench.type_into("Your name", "ie");
    bench.press(Key::Tab);
    assert_eq!(bench.arcade().home.name, "Annie");
    assert!(bench.requests().contains(&Request::RememberName));
}

#[test]
fn a_newcomer_on_a_phone_can_give_a_name_without_scrolling() {
    let mut bench = Bench::home(PHONE, Language::English);
    bench.arcade().home = Home::new(String::new());
    bench.settle();
    bench.type_into("Your name", "Zoé");
    assert_eq!(bench.arcade().home.name, "Zoé");
}

#[test]
fn a_room_that_was_never_left_is_offered_again() {
    let mut bench = home();
    assert!(!bench.shows("Rejoin"));
    bench.arcade().home.last_room = Some(bench.record.clone());
    bench.settle();
    assert!(bench.shows(CODE) && bench.shows("Scopa · Ann and Ben"));
    bench.click("Rejoin");
    bench.click("Forget this room");
    assert_eq!(bench.requests(), [Request::Rejoin, Request::ForgetLastRoom]);
    assert!(!bench.shows(CODE));
}

#[test]
fn joining_says_how_it_is_going_and_why_it_failed() {
    let mut bench = home();
    bench.arcade().enter(ANN, CODE.parse().ok());
    bench.settle();
    assert!(bench.shows("Looking for the room") && bench.shows(CODE));
    bench.hear(Notice::SlowToReach);
    assert!(bench.shows("a hub is the cure"));
    bench.hear(Notice::Queued);
    assert!(bench.shows("you are in line"));
    bench.hear(Notice::Closed(Err(RoomError::WrongCode)));
    assert!(bench.shows("Check the last four characters"));
    bench.click("Back to the arcade");
    assert!(bench.shows("Got a code?"));
}

#[test]
fn a_cabinet_opens_by_keyboard_alone_and_in_french() {
    let mut bench = Bench::home(DESKTOP, Language::French);
    bench.press(Key::Tab);
    bench.press(Key::Enter);
    assert!(bench.shows("Ouvrir un salon"));
    bench.press(Key::Escape);
    assert!(!bench.shows("Ouvrir un salon"));
}
