use std::collections::BTreeSet;

use egui::accesskit::Role;
use egui::{Event as Pointer, Key, Modifiers, PointerButton, Rect, Vec2, vec2};
use egui_kittest::kittest::NodeT;
use plafee_engines::uno::{Action, Card, Cards, Colour, Effect, Event, Phase, Uno, View};
use plafee_engines::{Game, Input, RoomAction, decode, encode};
use plafee_room::{Notice, Occupant};

use super::bench::{Bench, DESKTOP, PHONE};
use crate::look::Language;
use crate::theme::TARGET;

fn card(name: &str) -> Card {
    name.parse().unwrap()
}

fn cards(names: &str) -> Cards {
    decode(&encode(&names.split(' ').map(card).collect::<Vec<_>>())).unwrap()
}

/// A duel in which it is Ann's turn, with this hand over a red 5.
pub(super) fn holding(size: Vec2, hand: &str, change: impl FnOnce(&mut View)) -> Bench {
    let mut bench = Bench::home(size, Language::English).enter("uno", 2, &[]).start(1);
    bench.restate(|table| {
        let mut view = View { hand: cards(hand), ..decode(&table.view).unwrap() };
        (view.table.top, view.table.colour) = (card("red_5"), Colour::Red);
        view.players[0].cards = view.hand.len();
        change(&mut view);
        view.pile = 107 - view.players[0].cards - view.players[1].cards + view.mysteries;
        table.view = encode(&view);
    });
    bench
}

fn sent(bench: &mut Bench) -> Option<Action> {
    bench.sent_action().map(|action| decode(&action).unwrap())
}

fn play(name: &str, colour: Option<Colour>) -> Option<Action> {
    Some(Action::Play { card: card(name), colour })
}

fn offers(bench: &Bench, start: &str) -> bool {
    bench.controls().iter().any(|name| name.starts_with(start))
}

fn tell(bench: &mut Bench, events: &[Event]) {
    let mut view = bench.view().clone();
    view.events = events.iter().map(encode).collect();
    bench.hear(Notice::Table(view.into()));
}

/// Thirty different cards. The reds, the fives and the wild fit.
fn thirty() -> String {
    let numbers = Colour::ALL.iter().flat_map(|it| (2..=8).map(|n| format!("{}_{n}", it.id())));
    numbers.chain(["blue_skip".into(), "wild".into()]).collect::<Vec<_>>().join(" ")
}

/// The cards of the hand that are in sight.
fn in_sight(bench: &Bench) -> Vec<(String, Rect)> {
    let held = |name: &str| {
        Some(name.strip_prefix("Play ").or(name.strip_prefix("In hand: "))?.to_owned())
    };
    let buttons =
        bench.nodes().into_iter().filter(|(_, node)| node.accesskit_node().role() == Role::Button);
    buttons.filter_map(|(name, node)| Some((held(&name)?, node.rect()))).collect()
}

#[test]
fn only_cards_that_fit_are_offered_by_click_or_by_key() {
    let hand = "red_3 green_5 blue_9";
    let mut bench = holding(DESKTOP, hand, |_| {});
    assert!(bench.shows("Top card: red 5. The colour is red.") && bench.shows("In hand: blue 9"));
    assert!(!offers(&bench, "In hand") && !offers(&bench, "Pass"));
    bench.click("Play red 3");
    assert_eq!(sent(&mut bench), play("red_3", None));
    let mut bench = holding(DESKTOP, hand, |_| {});
    bench.press(Key::Num2);
    assert_eq!(sent(&mut bench), play("green_5", None));
    let mut bench = holding(PHONE, hand, |_| {});
    bench.click("Pile of 97 cards");
    assert_eq!(sent(&mut bench), Some(Action::Draw));
}

#[test]
fn a_wild_waits_for_its_colour_through_other_peoples_calls() {
    for size in [DESKTOP, PHONE] {
        let mut bench = holding(size, "blue_1 blue_9 wild", |_| {});
        bench.click("Play Wild");
        bench.press(Key::Escape);
        assert!(!bench.shows("Which colour?"));
        bench.click("Play Wild");
        tell(&mut bench, &[Event::Called { seat: 1, protects: false }]);
        assert_eq!(sent(&mut bench), None);
        bench.click("Choose blue, 2 in hand");
        assert_eq!(sent(&mut bench), play("wild", Some(Colour::Blue)));
    }
}

#[test]
fn keys_draw_call_and_name_a_colour() {
    for (key, action) in
        [(Key::U, Action::Uno), (Key::C, Action::ContreUno), (Key::D, Action::Draw)]
    {
        let mut bench = holding(PHONE, "blue_1 wild", |_| {});
        bench.strike(key);
        assert_eq!(sent(&mut bench), Some(action));
    }
    let mut bench = holding(DESKTOP, "blue_1 wild", |_| {});
    bench.strike(Key::Num1);
    assert_eq!(
        (sent(&mut bench), bench.focused().unwrap().as_str()),
        (None, "Choose blue, 1 in hand")
    );
    bench.strike(Key::Num3);
    assert_eq!(sent(&mut bench), play("wild", Some(Colour::Green)));
    bench.click("Message");
    bench.strike(Key::C);
    assert_eq!(sent(&mut bench), None);
}

#[test]
fn a_card_that_does_not_fit_is_sent_for_the_host_to_say_why() {
    let mut bench = holding(PHONE, "red_3 blue_9", |_| {});
    bench.tap("In hand: blue 9");
    assert_eq!(sent(&mut bench), play("blue_9", None));
}

#[test]
fn cards_keep_their_places_as_the_window_is_resized() {
    let mut bench = holding(DESKTOP, "red_3 blue_9", |_| {});
    bench.harness.run_steps(6);
    bench.harness.set_size(DESKTOP * 0.9);
    bench.settle();
    assert!(!bench.harness.ctx.repaint_causes().iter().any(|it| it.file.ends_with("motion.rs")));
}

#[test]
fn the_named_colour_and_the_direction_are_told_in_words() {
    let bench = holding(PHONE, "blue_1", |view| {
        (view.table.top, view.table.colour, view.table.clockwise) =
            (card("wild"), Colour::Green, false);
    });
    assert!(bench.shows("Top card: Wild. The colour is green.") && bench.shows("anticlockwise"));
}

#[test]
fn each_prompt_offers_its_own_answers() {
    let prompts = [
        (Phase::Drawn, 0, "Play red 3", "Pass", Action::Pass),
        (Phase::Stack, 6, "Play blue +2", "Draw them all", Action::Draw),
        (Phase::Challenge, 4, "Accept", "Challenge", Action::Challenge),
    ];
    for size in [DESKTOP, PHONE] {
        for (phase, pending, other, button, action) in prompts {
            let mut bench = holding(size, "red_3 red_4 blue_draw_two", |view| {
                (view.table.phase, view.table.pending, view.drawn) =
                    (phase, pending, Some(card("red_3")));
            });
            assert!(offers(&bench, other) && !offers(&bench, "Play red 4"), "{phase:?}");
            assert_eq!(bench.shows(&format!("Ann faces +{pending}")), pending > 0);
            bench.click(button);
            assert_eq!(sent(&mut bench), Some(action));
        }
    }
}

#[test]
fn calls_are_made_out_of_turn_and_a_double_click_calls_once() {
    let mut bench =
        holding(PHONE, "red_3", |view| (view.table.turn, view.players[1].cards) = (1, 1));
    bench.restate(|table| table.prompt = None);
    bench.click("UNO!");
    assert_eq!(sent(&mut bench), Some(Action::Uno));
    let (_, node) = bench.nodes().into_iter().find(|(name, _)| name == "Contre-UNO!").unwrap();
    let pos = node.rect().center();
    for _ in 0..2 {
        let button = |pressed| Pointer::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        bench.harness.input_mut().events.extend([
            Pointer::PointerMoved(pos),
            button(true),
            button(false),
        ]);
        bench.harness.step();
    }
    assert_eq!(sent(&mut bench), Some(Action::ContreUno));

    let bench = holding(PHONE, "red_3 red_4 red_6", |view| {
        (view.players[1].cards, view.players[1].called) = (1, true)
    });
    assert!(bench.shows("Ben holds 1 card and has called UNO"));
    assert!(
        offers(&bench, "Contre-UNO") && !offers(&bench, "Contre-UNO!") && !offers(&bench, "UNO!")
    );
}

#[test]
fn a_mystery_card_and_a_challenged_hand_are_shown_for_a_while() {
    let mut bench = holding(DESKTOP, "red_3 red_4 red_6", |_| {});
    let times_told = |bench: &Bench, words: &str| {
        let places = bench.nodes().into_iter().filter(|(name, _)| name.contains(words));
        places.map(|(_, node)| node.rect().left() as i32).collect::<BTreeSet<_>>().len()
    };
    tell(&mut bench, &[Event::Mystery { seat: 1, effect: Effect::DrawTen }]);
    assert_eq!(times_told(&bench, "Mystery card! Ben must draw ten."), 2);
    bench.harness.run_steps(16);
    assert_eq!(times_told(&bench, "Mystery card!"), 1, "it stays among the last moves");

    tell(&mut bench, &[Event::HandShown { seat: 1, cards: cards("red_1 wild") }]);
    assert!(bench.shows("Ben's hand") && bench.shows("Ben held red 1 and Wild."));
    bench.click("Close");
    assert!(!bench.shows("Ben's hand"));
}

#[test]
fn each_of_thirty_cards_can_be_read_and_chosen_on_a_phone() {
    let mut bench = holding(PHONE, &thirty(), |_| {});
    let mut seen = BTreeSet::new();
    loop {
        let page = in_sight(&bench);
        for (name, rect) in &page {
            assert!(rect.size().min_elem() >= TARGET - 0.01, "{name} is too small");
            assert!(rect.left() >= 0.0 && rect.right() <= PHONE.x, "{name} is off screen");
            let overlaps =
                |(other, at): &(String, Rect)| other != name && at.intersects(rect.shrink(0.5));
            assert!(!page.iter().any(overlaps), "{name} is covered");
        }
        seen.extend(page.into_iter().map(|(name, _)| name));
        if !offers(&bench, "More cards") {
            break;
        }
        bench.click("More cards");
    }
    assert_eq!(seen.len(), 30, "{seen:?}");
    bench.assert_fits("thirty cards");
    bench.tap("Play Wild");
    bench.assert_fits("the choice of a colour");
    bench.tap("Choose red");
    assert_eq!(sent(&mut bench), play("wild", Some(Colour::Red)));
}

#[test]
fn a_finger_dragged_over_a_hand_scrolls_it_and_plays_nothing() {
    for (distance, comes_back) in [(150.0, false), (10.0, false), (150.0, true)] {
        let mut bench = holding(PHONE, &thirty(), |_| {});
        let from = in_sight(&bench).iter().find(|(name, _)| name == "red 7").unwrap().1.center();
        let far = from - vec2(distance, 0.0);
        let to = if comes_back { from } else { far };
        bench.touch(&[from, far, to]);
        assert_eq!(sent(&mut bench), None);
        assert_eq!(offers(&bench, "Earlier cards"), distance > TARGET && !comes_back);
    }
}

#[test]
fn a_card_just_drawn_is_brought_into_sight() {
    let bench = holding(PHONE, &thirty(), |view| {
        (view.table.phase, view.drawn) = (Phase::Drawn, Some(card("wild")))
    });
    assert!(offers(&bench, "Play Wild"));
}

/// Plays Ann's seat by clicks. Returns how many sheets of scores were shown.
fn play_out(bench: &mut Bench) -> usize {
    let mut sheets = 0;
    while !bench.is_over() {
        let view: View = decode(&bench.view().view).unwrap();
        if view.table.phase == Phase::RoundOver {
            bench.harness.run_steps(4);
            assert!(
                bench
                    .shows(&format!("Total: {}", view.players[usize::from(view.table.turn)].score))
            );
            sheets += 1;
        }
        if bench.view().prompt.is_none() {
            // The first legal action calls when it should, then plays a card if it can.
            let seat = view.table.turn;
            let first = Uno::legal(&decode(&bench.view_of(seat)).unwrap()).first().map(encode);
            bench.apply(&first.map_or(Input::Room(RoomAction::Time), |it| Input::Seat(seat, it)));
            continue;
        }
        let controls = bench.controls();
        let wanted = ["Choose ", "UNO!", "Play ", "Challenge", "Draw "];
        bench.click(
            wanted.iter().find(|start| controls.iter().any(|it| it.starts_with(*start))).unwrap(),
        );
        if let Some(action) = bench.sent_action() {
            bench.apply(&Input::Seat(0, action));
        }
    }
    sheets
}

#[test]
fn a_match_is_played_to_its_end_at_both_sizes() {
    for (size, seats, option) in [(DESKTOP, 2, "challenge"), (PHONE, 3, "stacking")] {
        let mut bench =
            Bench::home(size, Language::English).enter("uno", seats, &[(option, "on")]).start(2);
        assert_eq!(play_out(&mut bench), 0);
        bench.harness.run_steps(20);
        assert!(bench.shows("Rematch"));
    }
}

#[test]
fn a_match_to_500_has_a_sheet_after_each_round() {
    let mut bench =
        Bench::home(PHONE, Language::English).enter("uno", 8, &[("match_to_500", "on")]).start(2);
    assert!(play_out(&mut bench) > 0);
}

#[test]
fn a_watcher_sees_no_hand_and_events_that_name_no_seat_change_nothing() {
    let mut bench = Bench::lobby("uno", 3, &[]);
    bench.change(|record| record.plan.seats[0] = Occupant::Bot(plafee_engines::Level::Easy));
    let mut bench = bench.start(1);
    let top = bench
        .nodes()
        .into_iter()
        .map(|(name, _)| name)
        .find(|it| it.starts_with("Top card"))
        .unwrap();
    let events = [
        Event::Played { seat: 200, card: card("wild"), colour: Colour::Red },
        Event::Swapped { seat: 0, with: 99 },
        Event::Caught { seat: 8, by: 9 },
        Event::HandShown { seat: 77, cards: Cards::default() },
    ];
    tell(&mut bench, &events);
    assert!(
        bench.shows(&top)
            && bench.shows("Bot 0 holds 7 cards")
            && bench.shows("with 2 mystery cards")
    );
    assert!(!bench.shows("In hand") && !offers(&bench, "UNO") && !offers(&bench, "Pile"));
}
