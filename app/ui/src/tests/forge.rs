use egui::Vec2;
use plafee_engines::connect4::{Cell, Cells};
use plafee_engines::forge::{Action, Event, Forge, Power, Slide, View};
use plafee_engines::{Events, Game, Input, Level, Setup, Viewer, decode, encode};
use plafee_room::{Notice, Occupant};
use serde_json::json;

use super::bench::{Bench, DESKTOP, PHONE};
use crate::look::Language;

fn view(bench: &Bench) -> View {
    decode(&bench.view().view).unwrap()
}

/// A real match, played by [`Bench::advance`] until it is Ann's turn and her view is as wanted.
fn reach(size: Vec2, seats: u8, is_wanted: impl Fn(&View) -> bool) -> Bench {
    let steps_from = |seed: u8| {
        let setup = Setup::parse(&Forge::INFO, seats, &[]).unwrap();
        let mut game = Forge::new(&setup, [seed; 32]).unwrap();
        for step in 0.. {
            let seat = game.view(Viewer::Watcher).turn?;
            let view = game.view(Viewer::Seat(seat));
            if seat == 0 && is_wanted(&view) {
                return Some((step, seed));
            }
            let legal = Forge::legal(&view);
            game.apply(Input::Seat(seat, legal[step % legal.len()]), 0, &mut Events::default())
                .unwrap();
        }
        None
    };
    let (steps, seed) = (0..=u8::MAX).filter_map(steps_from).min().expect("some seed leads there");
    let mut bench =
        Bench::home(size, Language::English).enter("forge", seats.into(), &[]).start(seed);
    (0..steps).for_each(|_| bench.advance());
    bench
}

/// Makes the move that the table has sent, which the engine must accept.
fn play(bench: &mut Bench) -> Action {
    let sent = bench.sent_action().unwrap();
    bench.apply(&Input::Seat(0, sent.clone()));
    decode(&sent).unwrap()
}

#[test]
fn a_match_is_played_to_its_end_in_each_format() {
    for (size, seats, teams) in
        [(DESKTOP, 2, "off"), (PHONE, 3, "off"), (PHONE, 4, "off"), (DESKTOP, 4, "on")]
    {
        let mut bench = Bench::home(size, Language::English)
            .enter("forge", seats, &[("teams", teams)])
            .start(5);
        while !bench.is_over() {
            if bench.view().prompt.is_none() {
                bench.advance();
                continue;
            }
            for start in ["Column ", "Drop in", "Flip", "Block", "Aim at", "Destroy the"] {
                if bench.controls().iter().any(|name| name.starts_with(start)) {
                    bench.click(start);
                }
            }
            play(&mut bench);
        }
        bench.harness.run_steps(18);
        assert!(bench.shows("Rematch"));
    }
}

#[test]
fn only_ones_own_next_token_is_shown() {
    let mut bench = reach(PHONE, 2, |view| view.next_power == Some(Power::PassThrough));
    assert!(bench.shows("Next token: Pass-through"));
    bench.click("Column 4");
    play(&mut bench);
    assert!(bench.shows("Ann, tokens left: 15, powers played: Pass-through"));

    let mut bench = Bench::lobby("forge", 2, &[]);
    bench.change(|record| record.plan.seats[0] = Occupant::Bot(Level::Easy));
    let bench = bench.start(1);
    assert!(bench.shows("The reserves are hidden") && !bench.shows("Next token"));
}

#[test]
fn a_destruction_takes_one_click_or_on_a_small_board_two() {
    for (size, seats) in [(DESKTOP, 2), (PHONE, 4)] {
        let mut bench = reach(size, seats, |view| view.aiming == Some(Power::Destruction));
        assert!(bench.shows("Choose a token to destroy") && !bench.shows("token of Ann"));
        let (cell, _) = view(&bench).columns.tokens().find(|&(_, seat)| seat == 1).unwrap();
        if size == PHONE {
            bench.tap(&format!("Column {}:", cell.column));
            bench.click(&format!("Aim at {}", cell.column));
            assert_eq!(bench.sent_action(), None);
        }
        bench.click(&format!(
            "Destroy the token of Ben in column {}, row {}",
            cell.column, cell.row
        ));
        assert_eq!(play(&mut bench), Action::Destroy(cell));
        assert!(!bench.shows("Destroy the"));
    }
}

#[test]
fn a_flip_is_aimed_by_key_and_named_on_its_column() {
    let mut bench = reach(DESKTOP, 2, |view| view.aiming == Some(Power::GravityFlip));
    assert!(bench.shows("Choose a column to flip"));
    bench.press(egui::Key::Num7);
    assert_eq!(play(&mut bench), Action::Flip(7));
    assert!(bench.shows("Column 7: empty (flipped by Ann)"));
    bench.harness.run_steps(12);
    assert!(bench.is_at_rest());
}

#[test]
fn a_block_is_aimed_by_click_and_closes_its_column() {
    let mut bench = reach(PHONE, 4, |view| view.aiming == Some(Power::ColumnBlock));
    bench.tap("Block. Column 9:");
    assert_eq!(bench.sent_action(), None, "a finger only aims at so narrow a column");
    bench.click("Aim further right");
    bench.click("Block 10");
    assert_eq!(play(&mut bench), Action::Block(10));

    let bench = reach(DESKTOP, 2, |view| !view.blocked.is_empty() && view.aiming.is_none());
    let closed = format!("Column {}:", view(&bench).blocked[0].column);
    assert!(bench.shows("(blocked by Ben)"));
    assert!(!bench.controls().iter().any(|name| name.starts_with(&closed)));
}

#[test]
fn a_narrow_column_takes_a_second_tap() {
    let mut bench = reach(PHONE, 4, |_| true);
    for column in ["Column 5:", "Column 2:"] {
        bench.tap(column);
        assert_eq!(bench.sent_action(), None);
    }
    bench.tap("Column 2:");
    assert_eq!(play(&mut bench), Action::Drop(2));
}

#[test]
fn a_double_turn_asks_for_another_drop() {
    let mut bench = reach(DESKTOP, 2, |view| view.next_power == Some(Power::DoubleTurn));
    for column in [2, 6] {
        bench.click(&format!("Column {column}"));
        assert_eq!(play(&mut bench), Action::Drop(column));
    }
    assert!(bench.shows("Ann plays again."));
}

#[test]
fn lines_for_both_sides_are_explained() {
    let mut bench = Bench::lobby("forge", 2, &[]).start(1);
    let row: Vec<_> = (1..=4).map(|column| Cell { column, row: 1 }).collect();
    let reserve = json!({"tokens_left": 12, "powers_played": []});
    let ended: View = serde_json::from_value(json!({
        "format": "duel", "columns": [[0, 1], [0, 1], [0, 1], [0, 1], [], [], []], "you": 0,
        "reserves": [reserve, reserve], "flipped": [], "blocked": [],
        "win": {"seat": 0, "cells": row},
    }))
    .unwrap();
    bench.restate(|table| (table.view, table.prompt) = (encode(&ended), None));
    assert!(bench.shows("A line for Ann. The dashed line came with it"));
}

#[test]
fn events_that_name_no_real_seat_or_cell_leave_the_table_right() {
    let mut bench = Bench::lobby("forge", 2, &[]).start(1);
    let (mut table, seat, cell) = (bench.view().clone(), 200, Cell { column: 255, row: 255 });
    let slide =
        Slide { from: Cells::try_from(vec![Cell { column: 1, row: 1 }]).unwrap(), rows: i8::MIN };
    let events = [
        Event::PassedThrough { column: 0, slide },
        Event::Dropped { seat, cell, power: Some(Power::PassThrough), upwards: true },
        Event::Destroyed { seat, cell, owner: seat, slide },
        Event::Flipped { seat, column: 0, slide },
        Event::Passed { seat },
    ];
    table.events = events.iter().map(encode).collect();
    bench.hear(Notice::Table(table.into()));
    bench.harness.run_steps(12);
    bench.click("Column 1: empty");
    assert_eq!(play(&mut bench), Action::Drop(1));
}
