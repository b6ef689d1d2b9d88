use plafee_engines::connect4::Action;
use plafee_engines::{Input, encode};
use plafee_room::{Intent, Order};

use super::bench::{Bench, PHONE};
use crate::arcade::Request;
use crate::look::Language;

/// Ann clicks `mine` and Ben answers in `his`, until she has played `turns` times.
fn stack(bench: &mut Bench, mine: u8, his: u8, turns: usize) {
    for _ in 0..turns {
        bench.click(&format!("Column {mine}"));
        let action = bench.sent_action().unwrap();
        bench.apply(&Input::Seat(0, action));
        if !bench.is_over() {
            bench.apply(&Input::Seat(1, encode(&Action::Drop(his))));
        }
    }
}

#[test]
fn four_in_a_column_leads_to_the_results_and_a_rematch() {
    let mut bench = Bench::lobby("connect4", 2, &[]).start(1);
    stack(&mut bench, 1, 2, 4);
    assert!(bench.shows("You win!") && bench.shows("Fair play"));
    bench.click("Rematch");
    assert_eq!(bench.requests(), [Request::Send(Intent::Owner(Order::Start))]);
    let bench = bench.start(2);
    assert!(bench.shows("Column 1: empty") && !bench.shows("You win!"));
}

#[test]
fn a_phone_shows_the_winning_line_before_the_results() {
    let mut bench = Bench::home(PHONE, Language::English).enter("connect4", 2, &[]).start(1);
    stack(&mut bench, 1, 2, 4);
    assert!(bench.shows("Column 1: Ann, Ann, Ann, Ann") && !bench.shows("Rematch"));
    bench.harness.run_steps(16);
    bench.click("Lobby");
    assert!(bench.shows("Friends join with this code"));
}

#[test]
fn a_full_column_cannot_be_chosen() {
    let mut bench = Bench::lobby("connect4", 2, &[]).start(1);
    stack(&mut bench, 3, 3, 3);
    let columns = bench.controls().into_iter().filter(|name| name.starts_with("Column"));
    assert_eq!(columns.count(), 6);
    assert!(bench.shows("Column 3: Ann, Ben, Ann, Ben, Ann, Ben"));
}
