//! The PLAFEE variant.

use serde_json::json;

use super::*;

/// Seat 0's points after each card, if it hits through the whole pile.
fn running_score(pile: &str) -> (Flip7, Vec<u32>) {
    let mut game = stacked(2, pile, VARIANT);
    let mut scores = Vec::new();
    while !game.round.pile.is_empty() {
        send(&mut game, Input::Seat(0, Hit)).unwrap();
        scores.push(standing(&game, 0).1);
    }
    (game, scores)
}

#[test]
fn the_variant_deck_has_62_cards() {
    let deck = serde_json::to_value(RuleSet::Plafee.deck()).unwrap();
    let expected = json!({
        "0": 1, "1": 2, "2": 3, "3": 4, "4": 5, "5": 6, "6": 7, "7": 8, "x2": 9,
        "+2": 6, "+4": 3, "+6": 1, "+8": 1, "+10": 1,
        "flip_three": 1, "freeze": 2, "second_chance": 2,
    });
    assert_eq!((deck, RuleSet::Plafee.deck().total()), (expected, 62));
}

#[test]
fn example_6_each_doubling_acts_on_the_score_so_far() {
    assert_eq!(running_score("5 x2 +4 x2 3").1, [5, 10, 14, 28, 31]);
}

#[test]
fn example_7_flip_three_takes_three_points_down_to_zero() {
    let (game, scores) = running_score("2 flip_three 6");
    assert_eq!((scores, game.round.discards), (vec![2, 0, 6], counts("flip_three")));
    assert_eq!(running_score("7 flip_three").1, [7, 4]);
}

#[test]
fn example_8_second_chance_clears_the_row_and_the_turn_goes_on() {
    let (game, scores) = running_score("7 second_chance +10 7");
    assert_eq!((scores, phase(&game)), (vec![7, 7, 17, 0], Phase::Turn { seat: 0 }));
    assert_eq!(game.round.player(0).row, []);
    assert_eq!(game.round.discards, counts("7 second_chance +10 7"));
}

#[test]
fn a_doubling_on_zero_is_wasted() {
    assert_eq!(running_score("x2 5").1, [0, 5]);
}

#[test]
fn seven_numbers_earn_nothing_and_stop_nothing() {
    assert_eq!(running_score("0 1 2 3 4 5 6 7").1.last(), Some(&28));
}

#[test]
fn second_chance_works_once_a_round() {
    let (game, _) = running_score("second_chance second_chance");
    assert_eq!(game.round.discards, counts("second_chance"));

    let (mut game, _) = running_score("7 second_chance 7 second_chance 5 5");
    assert_eq!((standing(&game, 0), phase(&game)), ((Status::Busted, 0), Phase::Turn { seat: 1 }));
    play(&mut game, &[Stay]);
    wait(&mut game);
    assert!(!game.round.player(0).second_chance_spent);
}

#[test]
fn there_is_no_deal_and_an_empty_row_may_stay() {
    let mut game = with_totals(stacked(2, "4", VARIANT), &[0, 96]);
    play(&mut game, &[Stay, Hit, Stay]);
    assert_eq!((totals(&game), stays(&game, 0), stays(&game, 1)), (vec![0, 100], (1, 0), (0, 1)));
}

#[test]
fn a_freeze_passes_the_turn_and_its_drawer_is_passed_over_once() {
    let mut game = stacked(2, "5 freeze freeze", VARIANT);
    play(&mut game, &[Hit, Hit]);
    assert_eq!((standing(&game, 0), phase(&game)), ((Status::Active, 5), Phase::Turn { seat: 1 }));
    let events = play(&mut game, &[Hit]);
    assert_eq!(events[1..], [Event::PassedOver { seat: 0 }, Event::PassedOver { seat: 1 }]);
    assert_eq!(
        (phase(&game), game.round.discards),
        (Phase::Turn { seat: 0 }, counts("freeze freeze"))
    );
}

#[test]
fn a_freeze_costs_the_last_active_player_nothing() {
    let mut game = stacked(2, "freeze freeze", VARIANT);
    let events = play(&mut game, &[Hit, Stay, Hit]);
    assert_eq!((events.len(), phase(&game)), (3, Phase::Turn { seat: 0 }));
    assert!(!game.round.player(0).misses_turn);
}
