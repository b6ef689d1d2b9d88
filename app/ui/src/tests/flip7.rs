use egui_kittest::kittest::Queryable;
use plafee_engines::flip7::{Action, Card, Cause, Effect, Event, Phase, Status, View, Waiting};
use plafee_engines::{Input, Prompt, RoomAction, decode, encode};
use plafee_room::{Intent, Notice, Occupant, Order, Plan};

use super::bench::{Bench, DESKTOP, PHONE};
use crate::arcade::Request;
use crate::look::Language;

fn view(bench: &Bench) -> View {
    decode(&bench.view().view).unwrap()
}

/// Ann's first prompt at a table of `seats`, with every row emptied and then this change.
fn facing(seats: usize, options: &[(&str, &str)], change: impl FnOnce(&mut View)) -> Bench {
    let mut bench = Bench::home(PHONE, Language::English).enter("flip7", seats, options).start(1);
    let mut view = View { phase: Phase::Turn { seat: 0 }, ..view(&bench) };
    change(&mut view);
    bench.restate(|table| {
        (table.view, table.prompt) = (encode(&view), Some(Prompt(0)));
    });
    bench
}

fn offered(bench: &Bench, start: &str) -> Vec<String> {
    let mut names = bench.controls();
    names.retain(|name| name.starts_with(start));
    names.sort();
    names
}

#[test]
fn a_match_is_played_to_its_end_under_each_rule_set_and_at_each_size() {
    for (size, rules) in [(DESKTOP, "official"), (PHONE, "official"), (PHONE, "plafee")] {
        let options = [("rules", rules), ("target", "50")];
        let mut bench = Bench::home(size, Language::English).enter("flip7", 3, &options).start(4);
        let mut sheets = 0;
        while !bench.is_over() {
            let view = view(&bench);
            let ann = &view.players[0];
            match view.phase {
                Phase::Turn { seat: 0 } => {
                    bench.click(if ann.points < 20 { "Hit" } else { "Stay" })
                }
                Phase::Giving { seat: 0, .. } => bench.click("Give "),
                Phase::RoundOver => {
                    bench.harness.run_steps(8);
                    assert!(
                        bench.shows(&format!("Ann: +{}, for a total of {}", ann.points, ann.total))
                    );
                    sheets += 1;
                }
                _ => {}
            }
            match bench.view().prompt {
                Some(_) => {
                    let action = bench.sent_action().unwrap();
                    bench.apply(&Input::Seat(0, action));
                }
                None => bench.advance(),
            }
        }
        bench.harness.run_steps(18);
        assert!(sheets > 0 && bench.shows("Rematch"), "{rules}");
    }
}

#[test]
fn the_wheel_hides_a_card_until_it_stops_but_never_holds_up_a_move() {
    let mut bench = Bench::lobby("flip7", 2, &[("rules", "plafee")]).start(1);
    bench.apply(&Input::Seat(0, encode(&Action::Hit)));
    let card = view(&bench).players[0].row[0];
    assert!(bench.shows("Row of Ann: empty") && !bench.shows("Ann draws"));
    assert_eq!(offered(&bench, "Stay").len(), 1);
    assert!(bench.shows("The wheel is spinning") && !bench.shows("Your turn"), "that would tell");
    bench.harness.run_steps(4);
    assert!(bench.shows("Row of Ann, worth") && bench.shows("Ann draws"), "{card}");
    bench.harness.run_steps(12);
    assert!(bench.is_at_rest());
}

#[test]
fn the_windows_title_waits_for_the_wheel() {
    let mut bench = Bench::lobby("flip7", 2, &[("rules", "plafee")]).start(1);
    bench.apply(&Input::Seat(0, encode(&Action::Hit)));
    let is_call = |command: &egui::ViewportCommand| matches!(command, egui::ViewportCommand::Title(title) if title.contains("Your turn"));
    let calls = (0..8).filter(|_| {
        bench.harness.step();
        let output = &bench.harness.output().viewport_output[&egui::ViewportId::ROOT];
        output.commands.iter().any(is_call) && !bench.shows("The wheel is spinning")
    });
    assert_eq!(calls.count(), 1);
}

#[test]
fn an_empty_row_may_stay_only_in_the_variant() {
    let mut bench = facing(2, &[], |_| {});
    bench.press(egui::Key::Num2);
    assert_eq!((bench.sent_action(), offered(&bench, "Stay")), (None, vec![]));
    bench.press(egui::Key::Num1);
    assert_eq!(bench.sent_action(), Some(encode(&Action::Hit)));

    let mut bench = facing(2, &[("rules", "plafee")], |_| {});
    bench.press(egui::Key::Num2);
    assert_eq!(bench.sent_action(), Some(encode(&Action::Stay)));
}

#[test]
fn an_action_card_is_offered_only_to_those_who_may_take_it() {
    let giving = |card| {
        facing(4, &[], |view| {
            view.phase = Phase::Giving { seat: 0, card };
            view.players[0].row = vec![Card::SecondChance];
            view.players[2].status = Status::Busted;
        })
    };
    let mut bench = giving(Card::Freeze);
    assert_eq!(
        offered(&bench, "Give"),
        ["Ann", "Ben", "Bot 3"].map(|name| format!("Give Freeze to {name}"))
    );
    assert_eq!(offered(&bench, "Hit"), [""; 0]);
    bench.click("Give Freeze to Ann");
    assert_eq!(bench.sent_action(), Some(encode(&Action::GiveTo(0))));

    let mut bench = giving(Card::SecondChance);
    assert_eq!(offered(&bench, "Give").len(), 2);
    bench.click("Give Second Chance to Bot 3");
    assert_eq!(bench.sent_action(), Some(encode(&Action::GiveTo(3))));
}

#[test]
fn a_flip_three_shows_the_cards_to_come_and_those_that_wait_for_it() {
    let bench = facing(8, &[], |view| {
        view.phase = Phase::Flipping { seat: 1, cards_left: 1 };
        view.waiting = [Card::FlipThree, Card::Freeze].map(|card| Waiting { seat: 1, card }).into();
    });
    assert!(bench.shows("Flip Three: 1 more for Ben"));
    assert!(bench.shows("Ben has yet to give Flip Three and Freeze"));
}

#[test]
fn eight_seats_on_a_phone_can_each_be_given_a_card() {
    for seat in 0..8 {
        let mut bench =
            facing(8, &[], |view| view.phase = Phase::Giving { seat: 0, card: Card::FlipThree });
        let name = bench.view().players[usize::from(seat)].name.clone();
        bench.click(&format!("Give Flip Three to {name}"));
        assert_eq!(bench.sent_action(), Some(encode(&Action::GiveTo(seat))));
    }
}

#[test]
fn a_second_click_on_hit_gives_nothing_away() {
    let mut bench = Bench::lobby("flip7", 2, &[]).start(1);
    let giving = View { phase: Phase::Giving { seat: 0, card: Card::Freeze }, ..view(&bench) };
    bench.restate(|table| (table.view, table.prompt) = (encode(&giving), Some(Prompt(0))));
    bench.harness.get_by_label("Hit").click();
    bench.harness.run_steps(3);
    assert_eq!((bench.sent_action(), offered(&bench, "Give").len()), (None, 2));
}

#[test]
fn a_lead_shared_at_the_target_is_explained() {
    let mut bench = facing(2, &[], |view| {
        view.phase = Phase::RoundOver;
        view.players.iter_mut().for_each(|player| player.total = 205);
    });
    bench.harness.run_steps(6);
    assert!(bench.shows("The lead is shared"));
}

#[test]
fn practice_is_reached_from_home_tells_the_risk_and_can_be_left() {
    let mut bench = Bench::home(DESKTOP, Language::English);
    bench.click("Flip 7");
    bench.click("Practise alone");
    let plan = Plan { seats: vec![Occupant::Empty], ..Plan::new("flip7".parse().unwrap()) };
    assert_eq!(bench.requests(), [Request::Host { plan, at_once: true }]);

    let mut bench = facing(1, &[], |view| view.players[0].row = vec![Card::Number(12)]);
    assert!(bench.shows("Practice") && bench.shows("Risk of a repeat: 13%"), "12 cards of 94");
    assert!(bench.shows("Official rules · Practice") && !bench.shows("Standard"));
    for control in ["Room menu", "Stop the match", "Stop it"] {
        bench.click(control);
    }
    assert_eq!(bench.requests(), [Request::Send(Intent::Owner(Order::Stop))]);
    bench.apply(&Input::Room(RoomAction::Stop));
    for control in ["Room menu", "Leave", "Leave"] {
        bench.click(control);
    }
    assert!(bench.shows("Got a code?"));
}

#[test]
fn events_that_name_no_real_seat_leave_the_table_right() {
    let mut bench = facing(2, &[], |view| view.players[1].row = vec![Card::TimesTwo; 90]);
    let (mut table, seat, card) = (bench.view().clone(), 200, Card::Freeze);
    let events = [
        Event::Drew { seat, card, cause: Cause::Hit, effect: Effect::Busted, points: u32::MAX },
        Event::Gave { seat, to: seat, card },
        Event::RoundScored { points: vec![1; 300], totals: Vec::new() },
    ];
    table.events = events.iter().map(encode).collect();
    bench.hear(Notice::Table(table.into()));
    bench.harness.run_steps(8);
    assert!(bench.shows("Row of Ann: empty") && bench.shows("Row of Ben, worth 0: ×2, ×2"));
}
