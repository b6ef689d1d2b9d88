//! Every game, from its lobby to its result, with no pointer.

use egui::{Key, Shape, Vec2};
use plafee_engines::Input;
use plafee_room::{Intent, Order};

use super::bench::{Bench, DESKTOP, PHONE};
use crate::arcade::Request;
use crate::look::Language;

impl Bench {
    /// The keyboard is on a control that works and wears the ring. Returns its name.
    fn ringed(&mut self) -> String {
        let name = self.focused().expect("the keyboard is somewhere");
        assert!(self.controls().contains(&name), "the keyboard is stuck on {name:?}");
        let place = self.nodes().into_iter().find(|(it, _)| *it == name).unwrap().1.rect();
        let focus = self.arcade().look.theme.focus;
        let is_ring = |shape: &Shape| matches!(shape, Shape::Rect(it) if it.stroke.color == focus && it.rect == place.expand(2.0));
        assert!(
            self.harness.output().shapes.iter().any(|it| is_ring(&it.shape)),
            "{name:?} has no ring"
        );
        name
    }
}

/// Presses Enter wherever the keyboard has been led, which must be on one of `moves`.
fn finish(size: Vec2, game: &str, seats: usize, options: &[(&str, &str)], moves: &[&str]) {
    let mut bench = Bench::home(size, Language::English).enter(game, seats, options);
    bench.strike(Key::ArrowDown);
    assert_eq!(bench.ringed(), "Start");
    bench.strike(Key::Enter);
    assert_eq!(bench.requests(), [Request::Send(Intent::Owner(Order::Start))]);
    let (mut bench, mut played) = (bench.start(2), 0);
    while !bench.is_over() {
        if bench.view().prompt.is_none() {
            bench.advance();
            continue;
        }
        if bench.shows("The wheel is spinning") {
            bench.harness.run_steps(3);
        }
        let name = bench.ringed();
        assert!(moves.iter().any(|start| name.starts_with(start)), "the keyboard is on {name:?}");
        let has = |control: &str| bench.controls().iter().any(|name| name == control);
        bench.strike(match () {
            _ if has("UNO!") => Key::U,
            _ if has("Stay") && played % 3 == 2 => Key::Num2,
            _ => Key::Enter,
        });
        match bench.sent_action() {
            Some(action) => bench.apply(&Input::Seat(0, action)),
            None => bench.settle(),
        }
        played += 1;
        assert!(played < 500, "{name:?} leads nowhere");
    }
    bench.harness.run_steps(18);
    assert!(played > 3 && bench.shows("Results"));
    assert_eq!(bench.ringed(), "Rematch");
}

#[test]
fn flip7_is_finished() {
    finish(PHONE, "flip7", 2, &[("target", "50")], &["Hit", "Give "]);
}

#[test]
fn scopa_is_finished() {
    finish(PHONE, "scopa", 2, &[], &["Play ", "Capture "]);
}

#[test]
fn connect_four_is_finished() {
    finish(DESKTOP, "connect4", 2, &[], &["Column "]);
}

#[test]
fn forge_is_finished_on_a_large_board_and_a_small_one() {
    finish(DESKTOP, "forge", 2, &[], &["Column ", "Flip.", "Block.", "Destroy "]);
    finish(PHONE, "forge", 4, &[], &["Drop in", "Flip ", "Block ", "Aim at", "Destroy "]);
}

#[test]
fn uno_is_finished() {
    finish(PHONE, "uno", 2, &[], &["Play ", "Choose ", "Draw "]);
}

#[test]
fn truth_roulette_is_finished() {
    finish(PHONE, "truth", 3, &[], &["Be the chef", "Begin", "Valid", "Spin", "Finish"]);
}

#[test]
fn arrows_move_along_the_columns_and_a_dialog_gives_the_keyboard_back() {
    let mut bench = Bench::lobby("connect4", 2, &[]).start(1);
    assert_eq!(bench.focused(), None, "a mouse needs no ring");
    bench.strike(Key::ArrowDown);
    bench.strike(Key::ArrowRight);
    assert_eq!(bench.ringed(), "Column 5: empty");
    for _ in 0..30 {
        if bench.focused().as_deref() != Some("Leave the room") {
            bench.strike(Key::Tab);
        }
    }
    bench.strike(Key::Enter);
    bench.settle();
    assert_eq!(bench.ringed(), "Cancel");
    bench.strike(Key::Escape);
    bench.settle();
    assert_eq!((bench.ringed().as_str(), bench.requests()), ("Leave the room", vec![]));
}

#[test]
fn the_rules_scroll_by_keyboard() {
    let mut bench = Bench::home(PHONE, Language::English).enter("uno", 2, &[]);
    bench.click("Rules");
    let before = bench.place_of("Action cards").top();
    bench.strike(Key::PageDown);
    bench.settle();
    assert!(bench.place_of("Action cards").top() < before - 200.0);
}
