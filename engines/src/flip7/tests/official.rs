//! The deal, turns, scores and the end of a match.

use serde_json::json;

use super::*;

#[test]
fn the_official_deck_has_94_cards() {
    let deck = serde_json::to_value(RuleSet::Official.deck()).unwrap();
    let expected = json!({
        "0": 1, "1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10,
        "11": 11, "12": 12, "+2": 1, "+4": 1, "+6": 1, "+8": 1, "+10": 1, "x2": 1,
        "freeze": 3, "flip_three": 3, "second_chance": 3,
    });
    assert_eq!((deck, RuleSet::Official.deck().total()), (expected, 94));
}

#[test]
fn a_card_that_no_deck_has_cannot_be_read() {
    for id in ["13", "+3", "x3", ""] {
        assert!(serde_json::from_value::<Card>(json!(id)).is_err(), "{id}");
    }
    assert!(crate::decode::<Card>(&[22]).is_err());
}

#[test]
fn example_1_only_the_numbers_are_doubled() {
    for pile in ["3 7 12 x2 +4", "+4 3 x2 7 12"] {
        let mut game = stacked(1, pile, &[]);
        play(&mut game, &[Hit, Hit, Hit, Hit, Stay]);
        assert_eq!(totals(&game), [48]);
    }
}

#[test]
fn example_2_a_flip_7_ends_the_round_for_everyone() {
    let mut game = position(&["0 1 2 5 8 9 +6", "10 4"], "11");
    play(&mut game, &[Hit]);
    assert_eq!((phase(&game), totals(&game)), (Phase::RoundOver, vec![57, 14]));
}

#[test]
fn example_5_a_shared_lead_means_another_round_for_everyone() {
    let mut game = with_totals(position(&["5", "5", "10"], "1 2 3"), &[200, 200, 180]);
    play(&mut game, &[Stay; 3]);
    assert_eq!((game.outcome(), totals(&game)), (None, vec![205, 205, 190]));
    wait(&mut game);
    play(&mut game, &[Stay; 3]);
    assert_eq!((game.outcome().unwrap().winners, totals(&game)), (vec![0], vec![208, 206, 192]));
}

#[test]
fn the_flip_7_bonus_is_not_doubled() {
    let mut game = position(&["0 1 2 3 4 5 x2"], "6");
    play(&mut game, &[Hit]);
    assert_eq!(totals(&game), [21 * 2 + 15]);
}

#[test]
fn a_bust_loses_the_modifiers_too_and_keeps_its_cards_in_the_row() {
    let mut game = position(&["5 +10", "1"], "5");
    play(&mut game, &[Hit]);
    assert_eq!(standing(&game, 0), (Status::Busted, 0));
    assert_eq!(game.round.player(0).row, cards("5 +10 5"));
}

#[test]
fn the_deal_comes_one_card_at_a_time_after_a_pause() {
    let mut game = stacked(2, "4 9", &[]);
    assert_eq!(send(&mut game, Input::Seat(0, Hit)), Err(Refusal::CardsComing));
    game.apply(Input::Room(RoomAction::Time), 2000, &mut Events::default()).unwrap();
    assert_eq!((phase(&game), game.deadline()), (Phase::Dealing { seat: 1 }, Some(3300)));
    let (card, cause, effect) = (Card::Number(9), Cause::Deal, Effect::Kept);
    assert_eq!(wait(&mut game), [Event::Drew { seat: 1, card, cause, effect, points: 9 }]);
    assert_eq!((phase(&game), game.deadline()), (Phase::Turn { seat: 0 }, None));
}

#[test]
fn each_hit_takes_one_card_and_gets_a_new_prompt() {
    let mut game = position(&["1"], "2 3");
    let before = game.prompt(0);
    play(&mut game, &[Hit]);
    assert!(game.prompt(0).is_some() && game.prompt(0) != before);
    assert_eq!(game.round.pile, cards("3"));
}

#[test]
fn the_opening_seat_moves_on_and_the_pile_is_not_shuffled_between_rounds() {
    let mut game = stacked(3, "1 2 3 4 5 6", &[]);
    play(&mut game, &[Stay; 3]);
    assert_eq!(send(&mut game, Input::Seat(0, Hit)), Err(Refusal::BetweenRounds));
    assert_eq!(wait(&mut game), [Event::RoundStarted { round: 2, opener: 1 }]);
    play(&mut game, &[]);
    assert_eq!([0, 1, 2].map(|seat| standing(&game, seat).1), [6, 4, 5]);
    assert_eq!((phase(&game), game.round.discards), (Phase::Turn { seat: 1 }, counts("1 2 3")));
}

#[test]
fn an_empty_row_must_hit_but_any_card_is_enough_to_stay_on() {
    let mut game = position(&["", "1"], "");
    assert_eq!(send(&mut game, Input::Seat(0, Stay)), Err(Refusal::EmptyRow));
    for row in ["0", "x2", "+2", "second_chance"] {
        assert_eq!(legal(&position(&[row, "1"], "")), [Hit, Stay]);
    }
}

#[test]
fn a_reshuffle_takes_the_discards_but_no_row_and_no_played_action() {
    let mut game = position(&["5", "6", "7"], "5 freeze");
    game.round.discards = counts("9 9");
    let events = play(&mut game, &[Hit, Hit, GiveTo(2), Hit]);
    assert!(events.contains(&Event::Reshuffled { pile_size: 2 }));
    assert_eq!((game.view(Viewer::Watcher).pile, standing(&game, 1).1), (counts("9"), 15));
    play(&mut game, &[Stay]);
    wait(&mut game);
    assert_eq!(game.round.discards, counts("5 5 6 9 7 freeze"));
}

#[test]
fn with_no_card_left_everyone_keeps_their_points() {
    let mut game = with_totals(position(&["5", "0"], ""), &[199, 0]);
    assert_eq!(play(&mut game, &[Hit])[0], Event::OutOfCards);
    assert_eq!((totals(&game), stays(&game, 0), stays(&game, 1)), (vec![204, 0], (0, 0), (0, 0)));
}

#[test]
fn the_target_follows_the_rules_unless_it_is_set() {
    let target = |options| stacked(2, "", options).view(Viewer::Watcher).target;
    assert_eq!((target(&[]), target(VARIANT)), (Some(200), Some(100)));
    for (total, ends) in [(44, false), (45, true)] {
        let mut game = with_totals(stacked(2, "5 1", &[("target", "50")]), &[total, 0]);
        play(&mut game, &[Stay, Stay]);
        assert_eq!(game.outcome().map(|outcome| outcome.counts), ends.then_some(true));
    }
}

#[test]
fn only_endless_play_can_be_stopped_and_it_counts_for_nothing() {
    let stop = |game: &mut Flip7| send(game, Input::Room(RoomAction::Stop));
    assert_eq!(stop(&mut stacked(2, "", &[])), Err(Refusal::UnwantedRoomAction));

    let endless = stacked(2, "5 1 2 12", &[("target", "endless")]);
    let mut game = with_totals(endless, &[900, 910]);
    play(&mut game, &[Stay, Stay]);
    wait(&mut game);
    play(&mut game, &[]);
    assert_eq!(stop(&mut game), Ok(vec![Event::MatchOver { winner: Some(1) }]));
    assert_eq!((totals(&game), game.outcome().unwrap().counts), (vec![905, 911], false));
    assert_eq!(stop(&mut game), Err(Refusal::MatchOver));
}

#[test]
fn solo_practice_is_endless_and_has_no_winner() {
    let mut game = with_totals(position(&["5"], ""), &[900]);
    play(&mut game, &[Stay]);
    assert!(game.is_endless() && game.outcome().is_none());
    send(&mut game, Input::Room(RoomAction::Stop)).unwrap();
    let outcome = game.outcome().unwrap();
    assert_eq!(
        (outcome.winners, outcome.counts, outcome.seats[0].score),
        (vec![], false, Some(905))
    );
}

#[test]
fn stays_on_zero_and_on_one_card_are_counted_but_being_frozen_is_neither() {
    let rows = ["1 2", "0", "second_chance x2", "+4", "0", "7"];
    let mut game = with_totals(position(&rows, "freeze freeze"), &[200]);
    play(&mut game, &[Hit, GiveTo(4), Stay, Stay, Stay, Hit, GiveTo(5), Stay]);
    let counted = [0, 1, 2, 3, 4, 5].map(|seat| stays(&game, seat));
    assert_eq!(counted, [(0, 0), (1, 0), (1, 0), (0, 1), (0, 0), (0, 0)]);
}
